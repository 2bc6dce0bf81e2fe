"""Every number, waiver, trigger, moment, condition and count that a card can name, with the card and without."""

import pytest

from odyssey.games.hal.schema.language import VOCABULARY
from tests.games.hal.scenes import LIP_READ_HAND, busy_table, game_with, logic

MARK = "do = [{ peek-crew-discards = true }]"
"""An effect that changes nothing, and leaves a `look` in the log."""

RUN = {"at": "core", "hand": logic(1, 2, 3)}
TWO_RUNS = {"at": "core", "hand": logic(1, 2, 3, 4, 5, 6), "crew_cards": {"deck": []}}
HUSHED = {"hal": LIP_READ_HAND}
AT_PHONE = {"at": "phone-a", "hand": ["recover", "recover"]}
IN_CORE = {"at": "core", "hand": ["cancel", "cancel"]}
WILD = "repair, spend repair-wild"
SCAN, TARGET = "end, play shown scan", "end, play hidden target"
DOOR_IN_HAND = {"hal": {"hidden": ["door-3", "door-6", "life"]}}


def can(action):
    return lambda play: action in play.legal()


def cannot(action):
    return lambda play: action not in play.legal()


def holds(count):
    return lambda play: len(play.hand(1)) == count


def gravity_is(count):
    return lambda play: play.position["malfunctions"]["gravity"] == count


def broken(system):
    return {"malfunctions": {system: 4}}


NUMBERS = [
    ("moves-a-turn = 1", {}, "move core", can("move memory")),
    ("gives-a-turn = 1", {}, "give 2 open", can("give 2 logic-1")),
    ("repairs-a-turn = 1", {"hand": ["repair-wild"] * 2}, f"{WILD}, done", can("repair")),
    ("opens-a-turn = -1", {}, "", cannot("open 1")),
    ("cancels-a-turn = 1", IN_CORE, "cancel scan, show comms", can("cancel life")),
    ("recovers-a-turn = 1", AT_PHONE, "recover, take logic-12", can("recover")),
    ("disconnects-a-turn = 1", TWO_RUNS, "disconnect 1, discard hidden comms", can("disconnect 4")),
    ("move = 1", {}, "", can("move memory")),
    ("doors-passed = 1", {}, "", can("move pod-bay")),
    ("hand-limit = -3", {}, "end", can("discard open")),
    ("draw = 2", {"hand": []}, "draw", holds(3)),
    ("extra-draw = 1", {"hand": []}, "draw", holds(2)),
    ("give-cards = 1", {}, "give 2 open", can("give 2 logic-1")),
    ("give-range = 1", {}, "", can("give 3 open")),
    ("open-range = 1", {"at": "core"}, "", can("open 5")),
    ("repair-range = 1", {"at": "core"}, "", can("repair memory")),
    ("recover-cards = 1", AT_PHONE, "recover, take logic-12", can("take repair-comms")),
    ("repair = 1", {}, WILD, gravity_is(1)),
    ("matching-repair = 2", {"hand": ["repair-gravity"]}, "repair, spend repair-gravity", gravity_is(0)),
    (
        "specialty-repair = -1",
        {"at": "pod", "hand": ["repair-life"]},
        "repair, spend repair-life",
        lambda play: play.position["malfunctions"]["life"] == 1,
    ),
    ("wild-repair = 1", {}, WILD, gravity_is(1)),
    ("run-length = -1", {"at": "core"}, "", can("disconnect 1")),
    ("run-gaps = 1", {"at": "core", "hand": logic(1, 2, 4)}, "", can("disconnect 1")),
]
AT_SET_UP = [
    ("starting-hand = 2", lambda view, limits: view["crew"][0]["hand_count"], 4),
    *[
        (f"{system}-threshold = 1", lambda view, limits, system=system: view["systems"][system]["threshold"], usual + 1)
        for system, usual in (("life", 7), ("gravity", 4), ("memory", 4), ("comms", 4))
    ],
    ("hal-hand-size = -1", lambda view, limits: view["hal"]["hidden_count"], 5),
    ("hal-shown = 1", lambda view, limits: limits["shown"], 4),
    ("hal-opening-turns = -1", lambda view, limits: view["opening_turns"], 3),
    ("disconnects-to-win = -1", lambda view, limits: limits["disconnects_to_win"], 2),
]
WAIVERS = [
    ("closed-doors", {}, "", can("move pod-bay")),
    ("too-far", {}, "", can("move memory")),
    ("move-before-acting", {}, "open 1", can("move core")),
    ("pod-taken", {"at": "pod-bay", "poole": "pod"}, "", can("move pod")),
    ("in-the-pod", {"at": "pod", "doors": {"pod": "closed"}}, "", can("open pod")),
    ("no-gravity", broken("gravity"), "", can("move core")),
    ("no-memory", broken("memory"), "draw", cannot("discard open")),
    ("no-comms", {"at": "phone-a", "hand": [], **broken("comms")}, "draw", holds(2)),
    ("lip-read", HUSHED, "", can("give 2 open")),
    ("silenced", HUSHED, "", lambda play: play.state.talk_refusal(1) is None),
    ("not-on-same-space", {}, "", can("give 3 open")),
    ("cannot-ask", {}, "", can("ask 2")),
    ("wrong-repair-card", {"hand": ["repair-life"]}, "", can("repair")),
    ("out-of-reach", {}, "", can("repair life")),
    ("malfunctions-return", {}, WILD, lambda play: "gravity" in play.hal["trash"]),
    ("no-open-card", {"hand": []}, "", can("open 1")),
    ("open-is-trashed", {}, "open 1", lambda play: "open" in play.piles["discard"]),
    ("not-beside-door", {}, "", can("open 5")),
    ("no-cancel-card", {"at": "core"}, "", can("cancel scan")),
    ("not-in-bay-or-core", {"hand": ["cancel"]}, "", can("cancel scan")),
    ("cancelled-cards-return", IN_CORE, "cancel life", lambda play: "life" in play.hal["trash"]),
    ("no-recover-card", {"at": "phone-a"}, "", can("recover")),
    ("not-at-phone", {"hand": ["recover"]}, "", can("recover")),
    ("not-in-core", {"hand": logic(1, 2, 3)}, "", can("disconnect 1")),
    ("run-wraps", {"at": "core", "hand": logic(12, 1, 2), "crew_cards": {"discard": []}}, "", can("disconnect 12")),
    ("being-scanned", {}, SCAN, cannot("pick 1")),
    ("scan-reveals", {}, f"{SCAN}, pick 1, discard open", lambda play: "Open" not in str(play.state.events(None))),
    ("being-targeted", {}, TARGET, cannot("pick 1")),
    ("hal-plays-hidden", {}, "end", lambda play: play.legal("play") == {"shown life", "shown gravity", "shown scan"}),
    ("hal-damages-here", {}, "end", lambda play: play.legal("play shown") == {"life", "scan"}),
    ("hal-damages-life", {}, "end", cannot("play shown life")),
    ("hal-damages-gravity", {}, "end", cannot("play shown gravity")),
    ("hal-damages-memory", {}, "end", cannot("play hidden memory")),
    ("hal-damages-comms", {}, "end", cannot("play hidden comms")),
    ("hal-closes-here", {"at": "core", **DOOR_IN_HAND}, "end", lambda play: play.legal("play hidden door-") == {"6"}),
    ("hal-closes-doors", DOOR_IN_HAND, "end", lambda play: not play.legal("play hidden door")),
]
POOLES_TURN = "end, play hidden comms"
TRIGGERS = [
    ("turn-begins", {}, f"{POOLES_TURN}, end, play hidden memory, end, play hidden door-2"),
    ("turn-ends", {}, "draw"),
    ("move", {}, "move core"),
    ("arrive", {}, "move core"),
    ("give", {}, "give 2 open"),
    ("receive", {}, f"{POOLES_TURN}, give 1 cancel"),
    ("repair", {}, f"{WILD}, done"),
    ("spend", {}, f"{WILD}, done"),
    ("restore", broken("gravity"), f"{WILD}, done"),
    ("open", {}, "open 1"),
    ("cancel", IN_CORE, "cancel scan"),
    ("recover", AT_PHONE, "recover, take logic-12"),
    ("disconnect", RUN, "disconnect 1, discard hidden comms"),
    ("draw", {}, "draw"),
    ("skip-draw", {}, "end"),
    ("discard", {"hand": logic(1, 2, 3, 4, 10, 11)}, "draw, discard logic-1"),
    ("hal-turn-begins", {}, "end"),
    ("hal-would-play", {}, SCAN),
    ("hal-plays", {}, "end, play shown life"),
    ("hal-shows", {}, "end, play shown life, show comms"),
    ("malfunction", {}, "end, play shown life"),
    ("terminate", {}, "end, play shown gravity"),
    ("door-closes", DOOR_IN_HAND, "end, play hidden door-3"),
    ("picked", {}, f"{SCAN}, pick 1"),
    ("scanned", {}, f"{SCAN}, pick 1, discard open"),
    ("target-hits", {}, f"{TARGET}, pick 1, name open"),
    ("target-misses", {}, f"{TARGET}, pick 1, name cancel"),
    ("lose-card", {}, f"{TARGET}, pick 1, name open"),
    ("after-scan", {}, f"{SCAN}, pick 1, discard open"),
    ("after-target", {}, f"{TARGET}, pick 1, name cancel"),
]
MOMENTS = [
    ("turn", {}, None, "move core"),
    ("action", {}, "move core", "open 1"),
    ("turn-start", {}, None, "move core"),
    ("move", {}, "move core", "open 1"),
    ("give", {}, "give 2 open", "repair"),
    ("repair", {}, "repair", "open 1"),
    ("open", {}, "open 1", "repair"),
    ("cancel", IN_CORE, "cancel scan", "end"),
    ("recover", AT_PHONE, "recover", "draw"),
    ("disconnect", RUN, "disconnect 1", "end"),
    ("draw", {}, "draw", "play shown scan"),
    ("whole-turn", {}, "draw", "play shown scan"),
]
CONDITIONS = [
    ('at = "gravity"', ({}, ""), ({}, "move core")),
    ('near = "phone-a"', ({}, ""), ({"at": "memory"}, "")),
    ("at-phone = true", ({}, "move phone-a"), ({}, "")),
    ("at-system = true", ({}, ""), ({}, "move core")),
    ("alone = true", ({}, "move core"), ({}, "")),
    ('with = "poole"', ({}, ""), ({}, "move phone-a")),
    ('beside = "poole"', ({}, "move phone-a"), ({}, "move core")),
    ("moved = true", ({}, "move core"), ({}, "open 1")),
    ("acted = true", ({}, "open 1"), ({}, "move core")),
    ("gave = true", ({}, "give 2 open"), ({}, "open 1")),
    ("repaired = true", ({}, f"{WILD}, done"), ({}, "open 1")),
    ("disconnected = true", (RUN, "disconnect 1, discard hidden comms"), (RUN, "")),
    ('terminated = "comms"', (broken("comms"), ""), (broken("gravity"), "")),
    ('shown = "lip-read"', (HUSHED, ""), ({}, "")),
    ('holds = "repair"', ({}, ""), (RUN, "")),
]
LIFE, GRAVITY, HIDDEN = "end, play shown life", "end, play shown gravity", "end, play hidden memory"
A_ROUND = f"{POOLES_TURN}, end, play hidden memory, end, play shown life, show target"
TO_MEMORY = f"move core, {POOLES_TURN}, end, play shown life, show target, end, play hidden door-2, move memory"
CONDITIONS_OF_EVENTS = [
    ("your-turn = true", "arrive", "move core", f"{POOLES_TURN}, move core"),
    ("monolith = true", "arrive", "move core", f"{POOLES_TURN}, move core"),
    ("hals-turn = true", "hal-shows", f"{LIFE}, show comms", f"{POOLES_TURN}, move core, cancel scan, show memory"),
    ('card = "logic"', "scanned", f"{SCAN}, pick 1, discard logic-1", f"{SCAN}, pick 1, discard open"),
    ('hals-card = "life"', "hal-plays", LIFE, GRAVITY),
    ("was-hidden = true", "hal-plays", HIDDEN, LIFE),
    ("would-terminate = true", "hal-would-play", GRAVITY, LIFE),
    ('system = "life"', "malfunction", LIFE, GRAVITY),
    ("cleared = true", "repair", f"{TO_MEMORY}, {WILD}, done", f"{WILD}, done"),
    ("at-specialty = true", "arrive", f"open 1, {A_ROUND}, move pod", "move core"),
    ("here = true", "malfunction", GRAVITY, LIFE),
    ("nearby = true", "arrive", f"{POOLES_TURN}, move phone-a", f"{POOLES_TURN}, move core"),
]
COUNTS = {
    **{"cards-in-hand": 4, "logic-in-hand": 2, "repairs-in-hand": 1, "teammates": 2, "teammates-here": 1},
    **{"teammates-nearby": 2, "teammates-at-phones": 1, "malfunctions": 9, "malfunctions-here": 4},
    **{"life-malfunctions": 2, "gravity-malfunctions": 4, "memory-malfunctions": 3, "comms-malfunctions": 0},
    **{"terminated-systems": 1, "closed-doors": 2, "closed-doors-here": 1, "opened-doors": 1},
    **{"shown-malfunctions": 2, "draw-here": 1, "disconnects": 0, "deck": 29, "discards": 2},
}


def by_term(rows):
    return pytest.mark.parametrize("row", rows, ids=[row[0].split()[0] for row in rows])


def marks(play):
    return sum(event["type"] == "look" for event in play.state.events(None))


@by_term(NUMBERS)
def test_a_card_changes_a_number(row):
    change, table, actions, is_so = row
    assert is_so(busy_table(f"{{ change = {{ {change} }} }}", **table).then(actions))
    assert not is_so(busy_table(**table).then(actions))


@by_term(AT_SET_UP)
def test_a_card_changes_a_number_at_set_up(row):
    change, read, expected = row
    game = game_with(f"{{ change = {{ {change} }} }}")
    assert read(game.new_state(0).view(None), game.components()["limits"]) == expected


@by_term(WAIVERS)
def test_a_card_waives_a_condition(row):
    waiver, table, actions, is_so = row
    assert is_so(busy_table(f'{{ waive = "{waiver}" }}', **table).then(actions))
    assert not is_so(busy_table(**table).then(actions))


@by_term(TRIGGERS)
def test_an_event_sets_an_ability_off_once(row):
    when, table, actions = row
    *before, last = actions.split(", ")
    play = busy_table(f'{{ when = "{when}", {MARK} }}', **table).do(*before)
    assert (marks(play), marks(play.do(last))) == (0, 1)


def test_the_start_a_look_and_a_reshuffle_set_abilities_off():
    starting = game_with('{ when = "game-begins", do = [{ go-to = "core" }] }').new_state(0)
    assert starting.position()["crew"][0]["at"] == "core"
    looking = busy_table(f'{{ when = "look", {MARK} }}', "{ do = [{ peek-hal-deck = 1 }] }")
    assert marks(looking.do("use bowman")) == 2
    running_out = busy_table('{ when = "reshuffle", do = [{ draw = 1 }] }', crew_cards={"deck": [], "discard": 31})
    assert len(running_out.do("draw").hand(1)) == 6


@by_term(MOMENTS)
def test_an_ability_takes_the_place_of_part_of_a_turn(row):
    moment, table, lost, kept = row
    play = busy_table(f'{{ use = "{moment}", {MARK} }}', **table)
    assert lost is None or lost in play.legal()
    assert lost not in play.do("use bowman").legal() and kept in play.legal()


@by_term(CONDITIONS)
def test_an_ability_can_be_used_only_while_its_condition_holds(row):
    condition, *cases = row
    for key, expected in (("if", [True, False]), ("unless", [False, True])):
        ability = f"{{ {key} = {{ {condition} }}, {MARK} }}"
        assert [
            "use bowman" in busy_table(ability, **table).then(actions).legal() for table, actions in cases
        ] == expected


@by_term(CONDITIONS_OF_EVENTS)
def test_an_event_sets_an_ability_off_only_if_its_condition_holds(row):
    condition, when, *cases = row
    whose = 'by = "everyone", ' if when == "arrive" else ""
    ability = f'{{ when = "{when}", {whose}if = {{ {condition} }}, {MARK} }}'
    assert [marks(busy_table(ability).then(actions)) for actions in cases] == [1, 0]


@by_term(list(COUNTS.items()))
def test_a_count(row):
    thing, count = row
    ability = f"{{ if = {{ {thing} = {{ at-least = {count}, at-most = {count} }} }}, {MARK} }}"
    assert "use bowman" in busy_table(ability, malfunctions={"gravity": 4, "memory": 3, "comms": 0}).legal()


@pytest.mark.parametrize(("when", "thing", "drawn"), [("repair", "cards-spent", 2), ("spend", "removed", 3)])
def test_a_count_from_an_event_multiplies_an_amount(when, thing, drawn):
    ability = f'{{ when = "{when}", for-each = "{thing}", do = [{{ draw = 1 }}] }}'
    play = busy_table(ability, at="pod", hand=["repair-life", "repair-wild"], malfunctions={"life": 5})
    assert len(play.then("repair, spend repair-life, spend repair-wild, done").hand(1)) == drawn


def test_a_change_for_others_is_judged_from_their_own_place():
    play = busy_table('{ for = "others", if = { with = "bowman" }, waive = "being-scanned" }').then(SCAN)
    assert play.legal() == {"pick 1", "pick 3"}
    said = "This holds for each teammate: if you share a space with Bowman, Scan cannot pick you."
    assert play.game.components()["characters"]["bowman"]["ability"] == said


def test_a_change_that_lasts_a_round_ends_as_its_holders_next_turn_begins():
    play = busy_table('{ limit = { game = 1 }, change = { move = 1 }, for = "everyone", lasts = "round" }')
    play.then(f"use bowman, {POOLES_TURN}")
    assert "move memory" in play.legal()
    assert "move memory" not in play.then("end, play hidden memory, end, play shown life, show target").legal()


def test_every_term_has_a_test():
    def named(*tables):
        return {row[0].split()[0] for rows in tables for row in rows}

    def ids(terms):
        return {term.id for term in terms}

    assert named(NUMBERS, AT_SET_UP) == ids(VOCABULARY.numbers)
    assert named(WAIVERS) == ids(VOCABULARY.waivers)
    assert named(TRIGGERS) | {"game-begins", "look", "reshuffle"} == ids(VOCABULARY.triggers)
    assert named(MOMENTS) == ids(VOCABULARY.moments)
    assert named(CONDITIONS, CONDITIONS_OF_EVENTS) == ids(VOCABULARY.conditions)
    assert {*COUNTS, "cards-spent", "removed"} == ids(VOCABULARY.counts)
