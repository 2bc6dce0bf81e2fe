"""Every card, tile and item of the pinned edition does what its data says."""

from collections import Counter

import pytest

from tests.games.stress_botics.scenes import EDITION, Scene, at, event_phase, goods, phase_five, pinned, turn

START = {"stress": 10, "shields": 6, "batteries": []}
ITEMS = EDITION["items"]


def holding(*costs):
    """A betabot with just these amounts, each kind in a tank of its own."""
    things = Counter()
    for cost in costs:
        things += Counter({term.replace("any-cube", "carbon"): count for term, count in cost.items()})
    hazard = [term for term in things.elements() if term in ("gas", "acid")]
    batteries = [term.removesuffix("-battery") for term in things.elements() if term.endswith("battery")]
    tanks = [
        [term] * count
        for term, count in things.items()
        if term in ("carbon", "titanium", "silicon", "beta", "exo", "lava")
    ]
    return START | {"tanks": tanks, "hazard": hazard, "batteries": batteries}


def assert_gained(bot, *gains):
    """From START. `Scene.settle` chooses carbon where there is a choice."""
    gain = sum((Counter(gain) for gain in gains), Counter())
    assert bot["shields"] == START["shields"] + gain.pop("shields", 0) - gain.pop("damage", 0)
    assert bot["stress"] == START["stress"] + gain.pop("stress", 0) - gain.pop("calm", 0)
    assert bot["hand_size"] == gain.pop("cards", 0)
    expected = [{"any-cube": "carbon", "any-battery": "carbon-battery"}.get(term, term) for term in gain.elements()]
    assert sorted(goods(bot) + [f"{colour}-battery" for colour in bot["batteries"]]) == sorted(expected)


@pytest.mark.parametrize("side", ["front", "back"])
@pytest.mark.parametrize("name", EDITION["vaults"])
def test_each_side_of_each_vault(name, side):
    tile, vaults = EDITION["vaults"][name][side], {name: {"flipped": side == "back"}}
    assert tile.get("yields") or tile["offers"]
    for pressure, gain in enumerate(tile.get("yields", []), 1):
        assert_gained(
            turn("mine-1", START | {"at": name}, vaults=vaults, pressure=pressure).do("mine").settle().me, gain
        )
    for number, offer in enumerate(tile.get("offers", []), 1):
        me = holding(offer.get("cost", {})) | {"at": name}
        assert_gained(turn("connect-1", me, vaults=vaults).do(f"produce {number}").settle().me, offer["gain"])


def test_the_flipped_core():
    flipped = {"core": {"side": "B"}}
    assert_gained(turn("mine-1", START | {"at": "core"}, **flipped).do("mine").settle().me, EDITION["core"]["mine"])
    for number, offer in enumerate(EDITION["core"]["offers"], 1):
        me = holding(offer.get("cost", {})) | {"at": "core"}
        assert_gained(turn("connect-1", me, **flipped).do(f"produce {number}").settle().me, offer["gain"])


@pytest.mark.parametrize("name", EDITION["hatches"])
def test_each_hatch(name):
    tile = EDITION["hatches"][name]
    assert sum(tile["on-top"].values()) == 1
    for place, extra in (("console-n", {}), ("hatch", tile["on-top"])):
        scene = turn(f"{tile['action']}-1", START | {"at": place}, hatch={"tile": name})
        assert_gained(scene.do("mine" if tile["action"] == "mine" else "work hatch").settle().me, tile["gain"], extra)


@pytest.mark.parametrize("name", EDITION["boxes"])
def test_each_box_card(name):
    scene = turn("connect-1", START | {"at": "hatch"}, boxes=["console-n"], decks={"boxes": [name]})
    assert_gained(scene.do("open box console-n").settle().me, EDITION["boxes"][name]["gain"])


@pytest.mark.parametrize("colour", ["red", "yellow", "purple"])
def test_each_scrap(colour):
    for number, gain in enumerate(EDITION["cylindroids"][colour]["scrap"], 1):
        scene = turn("mine-boosted-1", START | {"at": "refinery"}, cylindroids=at(colour, "refinery"))
        assert_gained(scene.do(f"attack {colour} at refinery", f"scrap {number}").settle().me, gain)


def test_each_way_to_keep_each_action_card():
    for name, card in EDITION["cards"].items():
        for cost in card["keep"]:
            scene = Scene(holding(cost) | {"program": [name]}, game=pinned(4)).do("reveal")
            assert scene.table["pending"]["turn"]["uses"] == (2 if card.get("boosted") else 1)
            assert scene.decision["kind"] == card["action"]
            me = scene.do(f"keep for {next(iter(cost))}").me
            assert_gained(me, {"cards": 1, "stress": cost.get("stress", 0), "damage": cost.get("shields", 0)})


@pytest.mark.parametrize("name", EDITION["events"])
def test_each_event_card(name):
    card, table = EDITION["events"][name], event_phase(name, core={"tick": 5}).table
    assert [ship["step"] for ship in table["ships"].values()] == card["ships"]
    assert table["core"]["tick"] == {"clockwise": 6, "anticlockwise": 4}[card["core"]]
    assert (table["pressure"], table["hatch"]["open"]) == (2 + card["pressure"], card["hatch"] == "open")
    for vault, tile in EDITION["vaults"].items():
        assert table["vaults"][vault]["loose"] == [card["produce"]] * (card["produce"] in tile["pictures"])
        assert table["vaults"][vault]["flipped"] == (vault == card.get("flip"))
    assert [one["at"] for one in table["cylindroids"]] == [
        EDITION["belt"][letter] for letter in card["spawn"].strip("x")
    ]


@pytest.mark.parametrize("name", EDITION["ai-cards"])
def test_each_ai_card(name):
    card = EDITION["ai-cards"][name]
    shields, was_open = 5 if card["deck"] == "standard" else 2, card.get("hatch") != "open"
    bots = [START | {"at": place} for place in ("console-se", "console-w", "core")]
    scene = phase_five(*bots, alphabot={"shields": shields}, hatch={"open": was_open}, decks={card["deck"]: [name]})
    assert_gained(scene.bots[0], card.get("betabots", {}), card.get("exposed", {}))
    assert_gained(scene.bots[1], card.get("betabots", {}))
    assert_gained(scene.bots[2])
    her, heading = scene.table["alphabot"], card.get("heading", "straight")
    step = {"left": "console-nw", "straight": "hatch", "right": "console-sw"}[heading]
    assert (her["heading"], her["at"]) == (heading, step if card.get("steps") else "console-w")
    assert (Counter(her["tank"]), her["shields"]) == (card.get("stores", {}), shields + card.get("repairs", 0))
    assert len(scene.table["boxes"]) == card.get("boxes", 0)
    next_round = scene.events("round")[0]["n"]
    assert [event["open"] for event in scene.events("hatch") if event["n"] < next_round] == [not was_open] * (
        "hatch" in card
    )


@pytest.mark.parametrize("name", EDITION["objectives"])
def test_each_line_of_each_objective(name):
    objective = EDITION["objectives"][name]
    ship = objective["ship"]
    for line in objective["lines"]:
        for wanted in line["takes"]:
            me = holding({wanted: 1}, {"carbon-battery": 2}) | {"at": "manual-1", "stress": 0}
            ships = {ship: {"objective": name, "step": EDITION["ships"][ship]["a"]["step"]}}
            scene = turn("connect-boosted-1", me, ships=ships).do(f"deliver {ship}")
            load = next(one for one in scene.decision["actions"] if one["detail"].get("goods") == wanted)
            scene.do(load["name"], "send")
            assert scene.me["deliveries"] == [
                {"ship": ship, "letter": "A", "cargo": [wanted], "points": line["points"]}
            ]


@pytest.mark.parametrize("name", EDITION["secondaries"])
def test_each_secondary_objective(name):
    first, second = EDITION["secondaries"][name]["parts"]
    for parts, bonus in (([], 0), ([first], 0), ([second], 0), ([first, second], 4)):
        me = holding(*[part["needs"] for part in parts]) | {"secondary": name}
        assert (
            Scene(me, phase="over").state.result().scores[0] == 3 - 10 + sum(part["points"] for part in parts) + bonus
        )


@pytest.mark.parametrize("name", ITEMS)
def test_each_item_is_bought_scored_and_worked(name):
    item, owner = ITEMS[name], {"items": [name]}
    card, place, offers = (
        ("connect-1", "item-shop", {"board": [name]})
        if "advanced" in item
        else ("interact-1", "hatch", {"standby": name})
    )
    scene = turn(card, holding(item["cost"]) | {"at": place}, offers=offers).do(f"equip {name}").settle()
    assert_gained(scene.me, item.get("on-install", {}))
    assert [line["points"] for line in scene.me["score_sheet"] if line["source"] == "items"] == [item["points"]]
    assert_gained(phase_five(START | owner).me, item.get("each-round", {}))
    if offer := item.get("connect"):
        assert_gained(
            turn("connect-1", holding(offer.get("cost", {})) | owner).do("activate 1").settle().me, offer["gain"]
        )


def _delivers_at_16(me):
    me |= {"at": "manual-1", "hazard": ["gas"], "stress": 16, "cargo": ["A"]}
    return turn("connect-boosted-1", me, ships={"probe": {"step": 4}}).legal("deliver ")


# For each item with a lasting effect: something to try, and its outcome without the item and with it.
PERKS = {
    "spring-heels": (lambda me: "main-3" in turn("move-1", me).legal("move "), False, True),
    "twin-processor": (lambda me: turn("move-1", me).me["program_limit"], 2, 3),
    "card-rack": (lambda me: Scene(me | {"hand": 6}, phase="status").decision["kind"], "discard", "draw"),
    "long-antenna": (lambda me: Scene(me, phase="programming").do("draw move").seat, 1, 0),
    "padded-shell": (lambda me: turn("move-1", me | {"at": "core"}).do("force main-6").me["shields"], 6, 7),
    "core-drill": (lambda me: turn("move-1", me | {"at": "core"}).do("force main-6").me["shields"], 6, 8),
    "diamond-bit": (lambda me: len(turn("mine-1", me | {"at": "gas-vault"}).do("mine").me["hazard"]), 2, 3),
    "brave-face": (_delivers_at_16, set(), {"probe"}),
    "air-cushion": (lambda me: turn("move-1", me).do("move automatic-3").me["stress"], 5, 1),
    "comfort-blanket": (
        lambda me: turn("move-2", me | {"tanks": [["carbon"]]}).do("keep for carbon").me["stress"],
        2,
        0,
    ),
    "stun-prod": (lambda me: turn("mine-1", me).legal("attack "), set(), {"green", "orange"}),
    "sealed-liners": (lambda me: len(turn("mine-1", me | {"at": "gas-vault"}).do("mine").legal("store in")), 0, 5),
}


@pytest.mark.parametrize("name", [name for name, item in ITEMS.items() if "perks" in item])
def test_each_lasting_effect(name):
    outcome, without, with_it = PERKS[name]
    assert (outcome({}), outcome({"items": [name]})) == (without, with_it)


def test_card_text_comes_from_the_data():
    parts = pinned(edition={"boxes": {"rare-find": {"gain": {"any-battery": 2, "calm": 1, "damage": 3}}}}).components()
    expected = "Gain 1 exomatter and 2 batteries of any colour, lose 1 stress and take 3 damage."
    assert parts["boxes"]["rare-find"]["text"] == expected
    assert (
        parts["items"]["matter-press"]["text"]
        == "Connect: pay 2 cubes of any colour to gain 1 exomatter. Worth 5 points."
    )
    assert parts["cards"]["move-3"]["text"] == "Boost with a titanium battery. Keep for 1 titanium, or 1 shield."
    assert parts["objectives"]["fume-survey"]["text"].startswith("Up to 10 gas or acid, at 2 points each.")
    for kind in ("events", "ai_cards", "hatches", "boxes", "items", "objectives", "secondaries"):
        texts = [thing["text"] for thing in parts[kind].values()]
        assert len(set(texts)) == len(texts)
