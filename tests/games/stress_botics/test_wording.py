"""The words that keep a new player from a mistake."""

from tests.games.stress_botics.scenes import Scene, turn

ON_A = {"probe": {"step": 4}, "freighter": {"step": 9, "demands": 0}}
COURIER = {"at": "repair-bay", "hazard": ["gas"] * 2}


def advice(scene, seat=0):
    return scene.game.aids.aids(scene.game, scene.state.observe(seat))["advice"]


def test_a_sector_goes_by_the_letter_that_it_has_at_this_table():
    for letters in ("ABC", "CAB"):
        scene = turn("move-1", {"at": "ore-vault"}, letters=list(letters))
        space = f"the manual delivery space of sector {letters[0]}"
        assert scene.offered("move manual-1")["label"] == f"Move to {space}"
        assert space in scene.offered("move automatic-1")["preview"][0]
        assert space in scene.do("move manual-1").events("move")[-1]["text"]


def test_the_second_use_of_a_boosted_card_is_announced():
    scene = turn("mine-boosted-1", {"at": "ore-vault"})
    assert "more" not in scene.decision["prompt"]
    assert scene.do("mine").settle().decision["prompt"] == "Your boosted Mine has one more use."


def test_mining_more_than_fits_is_warned_of():
    assert (
        "No room for 2 acid" in turn("mine-1", {"at": "acid-vault", "hazard": ["acid"] * 7}).offered("mine")["warning"]
    )
    assert "warning" not in turn("mine-1", {"at": "acid-vault"}).offered("mine")


def test_a_boost_that_takes_a_battery_needed_for_delivering_is_warned_of():
    def slotting(batteries):
        return Scene({"batteries": ["carbon"] * batteries}, phase="maintenance").offered("slot battery 1")

    assert "a delivery needs" in slotting(2)["warning"]
    assert "warning" not in slotting(3)


def test_a_preview_says_when_a_lost_shield_costs_a_point():
    def keeping(shields):
        return turn("move-1", {"shields": shields}).offered("keep for shields")["preview"]

    assert keeping(8) == ["Lose 1 shield.", "Your shields then score 1 point less."]
    assert keeping(9) == ["Lose 1 shield."]


def test_the_advice_names_what_stands_in_the_way():
    assert "but" not in advice(turn("move-1", COURIER, ships=ON_A))
    short = advice(turn("move-1", COURIER | {"batteries": ["carbon"]}, ships=ON_A))
    assert short.endswith(", but your track would have 1 of the 2 batteries needed.")


def test_the_advice_counts_the_cargo_that_is_aboard():
    scene = turn("move-1", COURIER | {"tanks": [["lava"]]}, ships=ON_A).do("move automatic-1", "load gas from hazard")
    assert advice(scene) == "The cargo aboard the probe scores 2 points once you send it."
    assert "aboard" not in advice(scene, 1)


def test_a_closed_letter_gives_only_the_reason_that_closed_it():
    scene = turn("move-1", {"cargo": ["B", "C"]})
    window = scene.game.aids.aids(scene.game, scene.state.observe(0))["ships"][0]["letters"][0]
    assert window["text"] == "Closed: you no longer hold cargo card A."
