"""Cards that an owner might find in the box, each typed as an edition and then played."""

import pytest

from odyssey.core.editions.mistakes import EditionError
from odyssey.core.rulebook import rules_page
from tests.games.stress_botics.bots.tables import play
from tests.games.stress_botics.scenes import Scene, at, event_phase, goods, phase_five, turn
from tests.games.stress_botics.typed_cards import ATTACK, CORE, GADGET, HATCH, ITEM, ORE, text_of


def test_an_item_with_which_lava_does_not_melt(item):
    game = item('{ waive = "melting" }')
    me = GADGET | {"at": "core", "tanks": [["carbon"]]}
    assert turn("mine-1", me, game=game).do("mine", "store in 1").me["tanks"][0] == ["lava", "lava", "carbon"]
    assert text_of(game, "items", "gadget") == "Lava does not melt what is in your tanks. Worth 0 points."


def test_an_item_with_which_one_tank_holds_four_more(item):
    me = GADGET | {"at": "core", "tanks": [["lava"] * 10] * 4}
    scene = turn("mine-boosted-1", me, game=item("{ change = { tank-1-size = 4 } }")).do("mine")
    assert scene.me["tank_sizes"] == [14, 10, 10, 10, 7] and scene.me["filled"] == [12, 10, 10, 10, 0]


def test_an_item_that_gives_a_battery_for_a_capture(item):
    game = item('{ when = "capture", do = [{ gain = { any-battery = 1 } }] }')
    scene = turn(ATTACK, GADGET | ORE, game=game, cylindroids=at("red", "ore-vault"))
    scene.do("attack red at ore-vault", "capture 1", "choose carbon-battery")
    assert scene.me["batteries"] == ["carbon", "titanium", "silicon", "carbon"]


def test_an_item_that_scores_for_each_captive_even_when_covered(item):
    game, captives = item('{ score = 2, for-each = "captives" }'), {"captives": ["red", "purple"]}
    scene = Scene(captives | {"covered": ["gadget"]}, captives, game=game, phase="over")
    assert scene.state.result().scores[:2] == [4 + 4, 4]
    assert sum(line["points"] for line in scene.me["score_sheet"]) == 8


def test_an_item_that_goes_to_the_core_for_a_connect_and_a_battery(item):
    game = item('{ use = "connect", cost = { any-battery = 1 }, do = [{ go-to = "core" }] }')
    scene = turn("connect-1", GADGET, game=game)
    assert scene.offered("activate 1")["label"] == "Activate your gadget: pay 1 battery of any colour to go to the core"
    scene.do("activate 1", "pay titanium-battery")
    assert (scene.me["at"], scene.me["batteries"], scene.decision["kind"]) == ("core", ["carbon", "silicon"], "finish")


BREATH = """
[boxes.breath]
name = "Deep breath"
abilities = [{ use = "turn", cost = { this-card = true }, waive = ["stress-limit"] }]
"""


def far_too_stressed(game):
    me = {"at": "manual-1", "stress": 30, "hazard": ["gas"] * 7, "kept": ["breath"]}
    return turn("connect-boosted-1", me, game=game, ships={"probe": {"step": 4}})


def test_a_kept_box_card_that_once_ignores_a_stress_limit(typed):
    game = typed(BREATH)
    opener = turn("connect-1", {"at": "console-n"}, game=game, boxes=["console-n"], decks={"boxes": ["breath"]})
    assert opener.do("open box console-n").me["kept"] == ["breath"]
    scene = far_too_stressed(game)
    assert scene.refusal("deliver probe").rule == "10.2"
    scene.do("use breath", "deliver probe", "load all", "send")
    assert (scene.me["deliveries"][0]["points"], scene.me["kept"], scene.me["cargo"]) == (14, [], ["B", "C"])


def test_an_event_that_produces_two_resources_and_flips_two_tiles(typed):
    game = typed('[events.rockfall]\nproduce = ["gas", "lava"]\nflip = ["ore-vault", "repair-bay"]')
    vaults = event_phase("rockfall", game=game).table["vaults"]
    assert (vaults["gas-vault"]["loose"], vaults["lava-vault"]["loose"]) == (["gas"], ["lava"])
    assert {name for name, vault in vaults.items() if vault["flipped"]} == {"ore-vault", "repair-bay"}


def test_rule_15_2_an_events_ability_is_each_betabots_but_changes_the_table_once(typed):
    steps = "[{ stress = 2 }, { pressure = -1 }]"
    game = typed(f'[events.rockfall]\nabilities = [{{ when = "enters-play", if = {{ at = "core" }}, do = {steps} }}]')
    scene = event_phase("rockfall", {"at": "core"}, ORE, {"at": "core"}, game=game, pressure=3)
    assert ([bot["stress"] for bot in scene.bots], scene.table["pressure"]) == ([2, 0, 2], 3 + 1 - 1)
    assert "For each betabot: when this card" in text_of(game, "events", "rockfall")


def test_an_ai_card_that_destroys_the_cylindroids_next_to_her(typed):
    game = typed(
        '[ai-cards.deep-scan]\nabilities = [{ when = "enters-play", do = [{ destroy = "next-to-alphabot" }] }]'
    )
    scene = phase_five(game=game, cylindroids=at("yellow", "console-nw", "console-sw", "console-ne"))
    assert scene.table["cylindroids"] == at("yellow", "console-ne")
    assert "For each betabot" not in text_of(game, "ai_cards", "deep-scan")


def test_maintenance_that_trades_cubes_for_a_shield_or_makes_one_free_battery(typed):
    game = typed("""
        [board-rules.patch]
        name = "Patch"
        abilities = [{ use = "maintenance", cost = { any-cube = 2 }, do = [{ shields = 1 }], limit = { round = 9 } }]
        [board-rules.trickle]
        name = "Trickle"
        abilities = [{ use = "maintenance", do = [{ gain = { any-battery = 1 } }], limit = { round = 1 } }]
    """)
    scene = Scene({"tanks": [["carbon"] * 4]}, game=game, phase="maintenance")
    scene.do("use patch", "use patch", "use trickle", "choose silicon-battery")
    assert (scene.me["shields"], goods(scene.me), len(scene.me["batteries"])) == (10, [], 4)
    assert not scene.legal("use ") and "Trickle: Once a round, in your maintenance" in rules_page(game)


def test_rule_15_1_a_stress_track_that_takes_a_program_slot(typed):
    rule = "{ if = { stress = { at-least = 20 } }, change = { program = -1 } }"
    game = typed(f'[board-rules.frazzled]\nname = "Frazzled"\nabilities = [{rule}]')
    hand = {"hand": ["move-1", "move-2"], "stress": 20}
    scene = Scene(hand, {"stress": 19}, {"ready": True}, game=game, phase="programming").do("program move-1")
    assert [bot["program_limit"] for bot in scene.bots] == [1, 2, 2] and scene.refusal("program move-2").rule == "3.9"


def test_her_tracks_with_a_reward_on_each_space(typed):
    game = typed("[alphabot.rewards]\ncarbon = [{ shields = 2 }, { gas = 1 }]")

    def charged(held):
        me = HATCH | {"boost": "carbon", "stress": 5}
        bot = turn("interact-1", me, game=game, alphabot={"batteries": {"carbon": held}}).do("boost from slot").me
        return bot["shields"], bot["hazard"], bot["stress"]

    assert [charged(held) for held in range(3)] == [(10, [], 5), (8, ["gas"], 5), (8, [], 4)]


def test_rule_2_8_a_vault_that_opens_when_alphabot_reaches_the_third_main_vault(typed):
    game = typed('[locks.gas]\nplaces = "gas-vault"\nalphabot-reaches = 3')
    table = {"alphabot": {"vault": "main-2", "at": "console-e"}, "decks": {"standard": ["march-on"]}}
    scene = turn("interact-1", HATCH, ORE | {"program": ["move-1", "move-2"]}, game=game, **table)
    assert turn("move-1", ORE, game=game, **table).refusal("move gas-vault").rule == "2.8"
    assert scene.do("ai card", "discard", "reveal", "move gas-vault").bots[1]["at"] == "gas-vault"


def test_an_item_that_costs_an_exomatter_and_two_batteries_in_three_copies(typed):
    game = typed(ITEM.replace("{}", "{ exo = 1, any-battery = 2 }") + "copies = 3")
    copies = ["gadget", "gadget-copy-2", "gadget-copy-3"]
    scene = turn("interact-1", HATCH | {"tanks": [["exo"]]}, game=game, offers={"server": copies})
    assert set(copies) <= scene.legal("equip ")
    scene.do("equip gadget-copy-2", "pay carbon-battery", "pay silicon-battery", "install 2")
    assert (goods(scene.me), scene.me["batteries"], scene.me["items"][1]) == ([], ["titanium"], "gadget-copy-2")


def test_a_ship_that_passes_its_letters_backwards(typed):
    game = typed("[ships.probe]\na.step = 8\nc.step = 4")
    seen = [event_phase("rockfall", game=game, ships={"probe": {"step": step}}) for step in (3, 5, 7)]
    assert [scene.table["ships"]["probe"]["letter"] for scene in seen] == ["C", "B", "A"]
    me = {"at": "manual-3", "hazard": ["gas"]}
    scene = turn("connect-boosted-1", me, game=game, ships={"probe": {"step": 4}})
    assert scene.do("deliver probe", "load all", "send").me["deliveries"][0]["letter"] == "C"


# Other cards of the same kinds


def test_rule_15_5_a_free_action_leaves_the_cards_own_as_it_was(item):
    scene = turn("move-1", GADGET | {"at": "core"}, game=item('{ when = "reveal", do = [{ action = "mine" }] }'))
    assert scene.legal() == {"mine", "done"}
    assert scene.do("mine", "store in 1", "move main-4").me["tanks"][0] == ["lava"] * 2


def test_rule_15_4_a_rival_of_the_holders_choice_hands_over_a_cube(item):
    game = item('{ use = "mine", do = [{ hand-over = { any-cube = 1 }, who = "rival" }] }')
    scene = turn("mine-1", GADGET, {"tanks": [["carbon", "silicon", "silicon"]]}, game=game)
    scene.do("use gadget", "pick rival green", "store in 1")
    assert (goods(scene.me), goods(scene.bots[1])) == (["silicon"], ["carbon", "silicon"])


def test_rule_15_6_a_look_at_a_deck_is_the_lookers_secret(item):
    scene = turn("move-1", GADGET, game=item('{ do = [{ look-at = "events" }] }')).do("use gadget")
    own, other = (scene.state.events(seat)[-1] for seat in (0, 1))
    assert "Rockfall" in own["text"] and "rockfall" not in str(other).lower()


def test_rule_15_3_abilities_that_set_each_other_off_stop_at_twenty(item):
    game = item('{ when = "gain-stress", do = [{ calm = 1 }] }, { when = "lose-stress", do = [{ stress = 1 }] }')
    scene = turn("move-1", GADGET | {"at": "gas-vault"}, game=game).do("move manual-1")
    assert len(scene.events("calm")) == 20 and scene.decision["kind"] == "finish"


def test_rule_15_7_a_printed_card_is_resolved_by_hand_in_the_open_and_never_by_a_bot(typed):
    game = typed(ITEM + 'text = "Juggle for a prize."')
    scene = turn("move-1", GADGET, game=game).do("use gadget gain exo", "store in 1", "use gadget points")
    assert (goods(scene.me), scene.me["bonus"], game.resolved_by_hand()) == (["exo"], 1, ["Gadget"])
    assert "Blue resolves Gadget by hand." in [event["text"] for event in scene.state.events(None)]
    for bot in ("steady", "expert"):
        assert not any(name.startswith("use") for name in play(turn("move-1", GADGET, game=game), bot, simulations=8))


def test_a_bot_uses_abilities_that_it_has_never_seen(typed, item):
    assert play(far_too_stressed(typed(BREATH)), until="send")[:2] == ["use breath", "deliver probe"]
    offer = '{ when = "reveal", cost = { stress = %d }, do = [{ points = 3 }] }'
    assert [play(turn("move-1", GADGET, game=item(offer % price)))[0] for price in (1, 9)] == ["use gadget", "decline"]


@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        ("{ change = { sped = 1 } }", "speed"),
        ('{ when = "capture", do = [{ go-to = "moon" }] }', "there is no place 'moon'. This edition has"),
        ('{ if = { at = "core" }, change = { tank-size = 2 } }', "cannot hang on"),
        ('{ use = "turn", do = [{ delay-ship = "probe" }] }', "could keep the game from ending"),
        ('{ use = "turn", do = [{ swap-places = true }] }', "needs a who"),
    ],
)
def test_a_mistaken_ability_is_refused_with_its_line(item, ability, cause):
    with pytest.raises(EditionError, match=r"line 6") as refused:
        item(ability)
    assert cause in str(refused.value)


@pytest.mark.parametrize(
    ("order", "seats"),
    [("most-stress", [1, 2, 0]), ("least-stress", [0, 2, 1]), ("fewest-points", [1, 0, 2]), ("rotate", [1, 2, 0])],
)
def test_a_status_check_that_sets_the_turn_order_another_way(typed, order, seats):
    bots = {"stress": 0, "shields": 2}, {"stress": 9}, {"stress": 1}
    assert phase_five(*bots, game=typed(f'[status-check]\norder = "{order}"')).table["order"] == seats


def test_an_item_that_doubles_with_a_boost_as_any_connect_does(item):
    game = item('{ use = "connect", do = [{ calm = 1 }] }')
    scene = turn("connect-boosted-1", GADGET | {"stress": 5}, game=game).do("activate 1", "activate 1")
    assert scene.me["stress"] == 3


def test_an_item_for_the_next_mine_only(item):
    game = item('{ limit = { game = 1 }, change = { core-yield = 2 }, until = "mine" }')
    scene = turn("mine-boosted-1", GADGET | CORE, game=game).do(
        "use gadget", "mine", "store in 1", "mine", "store in 2"
    )
    assert [len(tank) for tank in scene.me["tanks"][:2]] == [4, 2]


@pytest.mark.parametrize(("when", "attacked", "fired_at"), [("attacked", 1, 0), ("fired-at", 0, 1)])
def test_an_attack_is_not_a_captives_shot(item, when, attacked, fired_at):
    game = item(f'{{ when = "{when}", do = [{{ lose = {{ shields = 1 }}, who = "that-betabot" }}] }}')
    me = CORE | {"shields": 8, "captives": [None, "purple", None]}
    assert turn(ATTACK, me, GADGET | CORE, game=game).do("attack green").me["shields"] == 8 - attacked
    assert turn(ATTACK, me, GADGET | CORE, game=game).do("use captive 2", "zap green").me["shields"] == 8 - fired_at


@pytest.mark.parametrize(("effect", "got"), [("steal", ["silicon"]), ("spoil", [])])
def test_a_cube_of_your_choice_from_a_rival_across_the_console(item, effect, got):
    game = item(f'{{ do = [{{ {effect} = "cube", who = "rival-in-vault" }}] }}')
    rival = {"at": "console-se", "tanks": [["carbon", "carbon", "silicon"]]}
    scene = turn("mine-1", GADGET | {"at": "console-nw"}, rival, CORE, game=game)
    scene.do("use gadget", "pick goods silicon", *["store in 1"] * len(got))
    assert [bot["tanks"][0] for bot in scene.state.position()["bots"][:2]] == [got, ["carbon", "carbon"]]


def test_a_box_card_that_cannot_be_used_in_the_turn_in_which_it_is_found(typed):
    game = typed(
        '[boxes.cell]\nname = "Cell"\n'
        'abilities = [{ from = "next-turn", cost = { this-card = true }, do = [{ points = 2 }] }]'
    )
    me = {"at": "console-s", "program": ["connect-1", "move-1"]}
    scene = Scene(me, game=game, phase="actions", order=[0, 1, 2], boxes=["console-s"], decks={"boxes": ["cell"]})
    assert "use cell" not in scene.do("reveal", "open box console-s").legal()
    assert scene.do("discard", "reveal", "use cell").me["bonus"] == 2
    assert "After the turn in which you get this, you may give up this card to" in text_of(game, "boxes", "cell")


@pytest.mark.parametrize(("condition", "points"), [("own-action", [1, 1, 1]), ("captive-action", [0, 0, 1])])
def test_a_cards_own_action_is_neither_a_free_one_nor_a_captives(item, condition, points):
    scoring = f'{{ when = "mine", if = {{ {condition} = true }}, do = [{{ points = 1 }}] }}'
    game = item(f'{scoring}, {{ do = [{{ action = "mine" }}] }}')
    scene = turn("mine-1", GADGET | CORE | {"captives": ["yellow"]}, game=game)
    ways = [[], ["use gadget"], ["use captive 1"]]
    assert [scene.do(*way, "mine", "store in 1").me["bonus"] for way in ways] == points


def test_points_on_alphabots_track(typed):
    game = typed("[alphabot]\nrewards.silicon = [{ points = 3 }]")
    scene = turn("interact-1", {"at": "console-w", "boost": "silicon"}, game=game).do("boost from slot")
    assert scene.me["bonus"] == 3
    assert game.components()["numbers"]["alphabot"]["rewards"]["silicon"][0] == "score 3 points"


@pytest.mark.parametrize(
    ("condition", "scores"), [("most", [5, 5, 0]), ("sole-most", [0, 0, 0]), ("fewest", [0, 0, 5])]
)
def test_points_for_a_majority(typed, condition, scores):
    rule = f'[board-rules.zoo]\nname = "Zoo"\nabilities = [{{ if = {{ {condition} = "captives" }}, score = 5 }}]'
    boards = ({"captives": ["red"]}, {"captives": ["red"]}, {})
    with_it, without = (Scene(*boards, game=typed(text), phase="over").state.result().scores for text in (rule, ""))
    assert [one - other for one, other in zip(with_it, without, strict=True)] == scores


def test_the_words_of_a_threshold_an_item_and_a_shared_card(typed):
    game = typed(
        f"{ITEM}abilities = [{{ if = {{ stress = {{ at-least = 10 }} }}, change = {{ speed = 1 }} }}]\n"
        '[ai-cards.review]\nname = "Review"\ndeck = "standard"\n'
        'abilities = [{ when = "enters-play", do = [{ calm = 2, who = "most-stressed" }] }]'
    )
    assert game.faces()["items.gadget"][0].startswith("Costs nothing. If you have 10 or more stress, your speed")
    assert "For each" not in text_of(game, "ai_cards", "review")


@pytest.mark.parametrize(
    ("ban", "card", "verb"),
    [
        ("moving", "move-1", "move"),
        ("mining", "mine-1", "mine"),
        ("attacking", ATTACK, "attack"),
        ("boosting", "mine-1", "boost"),
        ("using-captives", "mine-1", "use captive"),
        ("keeping", "move-1", "keep"),
    ],
)
def test_a_card_that_forbids_an_action(item, ban, card, verb):
    game, me = item(f'{{ forbid = "{ban}" }}'), CORE | {"captives": ["yellow"], "boost": "carbon"}
    free, bound = (set(turn(card, me | cards, CORE, game=game).legal()) for cards in ({}, GADGET))
    assert bound < free and free - bound >= {action for action in free if action.startswith(verb)} != set()


def test_once_a_game_either_of_two_changes(item):
    game = item(
        "{ limit = { game = 1 }, shares-limit = true, change = { speed = 1 } },"
        '{ use = "turn", shares-limit = true, change = { armour = 1 } }'
    )
    scene = turn("move-1", GADGET, game=game)
    assert {"use gadget 1", "use gadget 2"} <= set(scene.legal())
    assert not {"use gadget 1", "use gadget 2"} & set(scene.do("use gadget 2").legal())


def test_a_bot_that_cannot_move_does_not_try(item):
    names = play(turn("move-1", GADGET | CORE | {"program": ["move-1", "mine-1"]}, game=item('{ forbid = "moving" }')))
    assert names and not any(name.startswith(("move", "force", "pass")) for name in names)


def test_an_item_that_softens_wild_and_captive_cylindroids_but_not_attacks(item):
    game, me = item("{ change = { cylindroid-damage = -1 } }"), CORE | {"captives": [None, "purple", None]}
    assert phase_five(ORE | GADGET, game=game, cylindroids=at("armed", "ore-vault")).me["shields"] == 8 - (2 - 1)
    assert turn(ATTACK, me, GADGET | CORE, game=game).do("use captive 2", "zap green").bots[1]["shields"] == 8
    assert turn(ATTACK, me, GADGET | CORE, game=game).do("attack green").bots[1]["shields"] < 8
    scene = turn(ATTACK, ORE | GADGET, game=game, cylindroids=at("armed", "ore-vault"))
    assert scene.do("attack armed at ore-vault").me["shields"] == 8 - (2 - 1)


def test_an_action_card_for_a_mine_or_a_move_that_cannot_be_kept(typed):
    card = 'action = "mine"\nkeep = []\nabilities = [{ use = "mine", do = [{ action = "move" }] }]'
    game = typed(f"[cards.either]\n{card}")
    assert "mine" in turn("either", CORE, game=game).legal() and "cannot be kept" in text_of(game, "cards", "either")
    scene = turn("either", CORE, game=game).do("use either", "move console-s")
    assert not [action for action in scene.legal() if action.startswith(("mine", "keep", "use either"))]
    assert "cannot be kept" in scene.refusal("keep for carbon").reason
    assert "cannot be kept" in scene.state.decision(0)["prompt"]


def test_a_delivery_space_with_stress_of_its_own(typed):
    rule = '[board-rules.glare]\nname = "Glare"\nabilities = [{ if = { at = "%s" }, change = { arrival-stress = 2 } }]'
    here, elsewhere = (
        turn("move-1", {"at": "automatic-1"}, game=typed(rule % space)).do("move manual-1").me["stress"]
        for space in ("manual-1", "manual-2")
    )
    assert here == elsewhere + 2


@pytest.mark.parametrize("fate", ["capture", "disintegrate", "scrap"])
def test_a_bot_chooses_the_fate_that_its_card_rewards(item, fate):
    game = item(f'{{ when = "{fate}", do = [{{ points = 12 }}] }}')
    scene = turn(ATTACK, ORE | GADGET, game=game, cylindroids=at("yellow", "ore-vault"))
    assert play(scene.do("attack yellow at ore-vault"))[0].startswith(fate)


def test_the_lab_counts_a_capture():
    scene = turn(ATTACK, ORE, cylindroids=at("yellow", "ore-vault")).do("attack yellow at ore-vault", "capture 1")
    figures = scene.game.measures.measure(scene.state).figures
    assert (figures["captures"], figures["steers"], figures["elite came by round 9"]) == (1, 0, 0)


def test_a_blast_on_the_next_spaces_but_not_ones_own(item):
    game, here = item('{ do = [{ damage = 2, who = "rivals-beside" }] }'), {"at": "console-n"}
    scene = turn("move-1", GADGET | here, here, {"at": "console-ne"}, game=game).do("use gadget")
    assert [bot["shields"] for bot in scene.bots] == [8, 8, 6]


@pytest.mark.parametrize(("place", "points"), [("console-w", 0), ("console-nw", 1), ("console-n", 0)])
def test_points_for_standing_beside_alphabot(item, place, points):
    game = item('{ when = "reveal", if = { at = "beside-alphabot" }, do = [{ points = 1 }] }')
    assert turn("move-1", GADGET | {"at": place}, game=game).me.get("bonus", 0) == points


def test_a_key_that_works_only_while_its_lock_is_shut(typed):
    key = 'abilities = [{ if = { locked = "gate" }, limit = { turn = 2 }, do = [{ unlock = "gate" }] }]'
    game = typed(f'{ITEM}{key}\n[locks.gate]\nplaces = ["crystal-vault"]\nalphabot-reaches = 6')
    assert "use gadget" not in turn("move-1", GADGET, game=game).do("use gadget").legal()


@pytest.mark.parametrize(("earlier", "points"), [([], 3), ([{"ship": "shuttle", "letter": "B", "cargo": ["gas"]}], 0)])
def test_points_for_the_first_delivery_to_a_ship(item, earlier, points):
    game = item('{ when = "deliver", if = { only-delivery-to = "shuttle" }, do = [{ points = 3 }] }')
    me = GADGET | {"at": "manual-1", "hazard": ["gas"] * 2}
    ships = {"shuttle": {"step": 6, "objective": "life-support"}}
    scene = turn("connect-boosted-1", me, {"deliveries": earlier}, game=game, ships=ships)
    assert scene.do("deliver shuttle", "load all", "send").me.get("bonus", 0) == points
