"""Every named reason is given somewhere, in true words, and is never given where it is false."""

import random
from types import SimpleNamespace

import pytest

from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.schema.language import VOCABULARY
from tests.conformance.harness import seeds
from tests.games.hal.scenes import HAL, LIP_READ_HAND, busy_table, logic, pinned_game
from tests.games.hal.test_engine import CREW, eager_moves, rich_start

DRAW = "do = [{ draw = 1 }]"
SCAN, TARGET = "end, play shown scan", "end, play hidden target"
IN_POD, IN_CORE = {"at": "pod"}, {"at": "core"}


def case(why, rule, refused, says, after="", card=None, seat=None, **table):
    return pytest.param(why, rule, refused, says, after, card, seat, table, id=why.id)


CASES = [
    case(Why.GAME_OVER, "8.1", "draw", "The game is over.", "end, play shown life", seat=1, malfunctions={"life": 6}),
    case(Why.NOT_YOUR_TURN, "1.6", "draw", "It is not your turn to decide. Bowman is taking a turn.", seat=2),
    case(
        Why.NOT_YOUR_DECISION,
        "5.4",
        "draw",
        "It is not your turn to decide. HAL is choosing whom to scan.",
        SCAN,
        seat=2,
    ),
    case(Why.DECIDE_FIRST, "6.5", "draw", "First finish your repair.", "repair"),
    case(Why.ONLY_HAL, "1.1", "pass", "Only HAL can do that."),
    case(Why.NOT_REPAIRING, "6.5", "spend repair-wild", "You are not in the middle of a repair."),
    case(Why.NOT_RECOVERING, "6.8", "take logic-12", "Only Recover lets you take a card from the discards."),
    case(
        Why.NO_CALL_TO_DISCARD,
        "6.3",
        "discard open",
        "You discard only when a rule makes you: it is not one of your actions.",
    ),
    case(Why.NOT_ASKED, "7.3", "decline", "Nobody has asked you for a card."),
    case(Why.NOTHING_TO_CHOOSE, "7.3", "choose seat 2", "No ability is calling for a choice.", card=DRAW),
    case(Why.NOT_SHOWN, "5.1", "play shown memory", "Memory Malfunction is not among your shown cards.", "end"),
    case(Why.NOT_HIDDEN, "5.1", "play hidden scan", "Scan is not among your hidden cards.", "end"),
    case(
        Why.UNPLAYABLE,
        "5.6",
        "play shown lip-read",
        "Lip Read has no action, so it cannot be played.",
        "end",
        hal=LIP_READ_HAND,
    ),
    case(Why.MUST_PLAY, "5.7", "pass", "You must play a card if you can.", "end"),
    case(Why.CANNOT_BE_SCANNED, "7.3", "pick 1", "Bowman cannot be scanned.", SCAN, 'waive = "being-scanned"'),
    case(Why.CANNOT_BE_TARGETED, "7.3", "pick 1", "Bowman cannot be targeted.", TARGET, 'waive = "being-targeted"'),
    case(
        Why.HIDDEN_CARDS_BARRED,
        "7.3",
        "play hidden comms",
        "A crew member's ability keeps you from playing a hidden card.",
        "end",
        'waive = "hal-plays-hidden"',
    ),
    case(
        Why.CARD_BARRED,
        "7.3",
        "play shown life",
        "A crew member's ability keeps you from playing that card.",
        "end",
        'waive = "hal-damages-life"',
    ),
    case(Why.CARD_NOT_HELD, "6.4", "give 2 recover", "You have no Recover card."),
    case(Why.ALREADY_DONE, "6.3", "give 2 logic-1", "You may give a card only once a turn.", "give 2 open"),
    case(Why.IN_POD, "2.3", "open pod", "In the pod you can only move and repair.", doors={"pod": "closed"}, **IN_POD),
    case(
        Why.NO_MEMORY,
        "2.5",
        "draw",
        "Memory is terminated. First discard down to the hand limit.",
        "draw, play hidden memory",
        malfunctions={"memory": 3},
    ),
    case(Why.ALREADY_MOVED, "6.1", "move memory", "You have already moved this turn.", "move core"),
    case(
        Why.ALREADY_ACTED,
        "6.1",
        "move core",
        "Moving comes before actions, and you have already acted this turn.",
        "open 1",
    ),
    case(Why.ALREADY_THERE, "6.2", "move gravity", "You are already there. To stay, skip the move."),
    case(Why.DOOR_IN_THE_WAY, "6.2", "move comms", "Door 1 is closed."),
    case(Why.TOO_FAR, "6.2", "move memory", "Memory is 3 spaces away, and you move at most 2."),
    case(
        Why.NO_GRAVITY,
        "2.5",
        "move core",
        "The core is 2 spaces away, and with gravity terminated you move only 1.",
        malfunctions={"gravity": 4},
    ),
    case(Why.POD_TAKEN, "2.3", "move pod", "The pod holds only one, and Poole is in it.", at="pod-bay", poole="pod"),
    case(Why.LIP_READ, "4.2", "give 2 open", "No card can change hands while HAL shows Lip Read.", hal=LIP_READ_HAND),
    case(Why.YOURSELF, "6.4", "give 1 open", "That is you: choose a teammate."),
    case(Why.NOT_TOGETHER, "6.4", "give 3 open", "Hunter is not on your space."),
    case(
        Why.ANOTHER_TEAMMATE,
        "7.3",
        "give 3 cancel",
        "This card can go only to Bowman.",
        "ask 2",
        'waive = "cannot-ask"',
    ),
    case(Why.CANNOT_ASK, "7.3", "ask 2", "You do not have the ability to ask for a card."),
    case(Why.NO_SYSTEM_HERE, "6.5", "repair", "There is no system to repair at the core.", **IN_CORE),
    case(Why.NO_MALFUNCTIONS, "6.5", "repair", "Gravity has no malfunctions.", malfunctions={"gravity": 0}),
    case(Why.NO_REPAIR_CARD, "6.5", "repair", "You have no card that repairs gravity.", hand=["repair-life"]),
    case(Why.WRONG_REPAIR, "6.5", "spend open", "Open does not repair gravity.", "repair"),
    case(
        Why.OUT_OF_REACH,
        "6.5",
        "repair life",
        "Life support is out of your reach.",
        card="change = { repair-range = 1 }",
    ),
    case(
        Why.SYSTEM_IS_HERE,
        "6.5",
        "repair gravity",
        "That system is on your own space, so there is no need to name it.",
        card=DRAW,
    ),
    case(Why.NOTHING_SPENT, "6.11", "done", "A repair spends at least one card.", "repair"),
    case(Why.NO_OPEN_CARD, "6.6", "open 1", "You have no Open card.", hand=[]),
    case(Why.NOT_BESIDE_DOOR, "6.6", "open 5", "You are not next to door 5."),
    case(Why.NOT_CLOSED, "6.6", "open 2", "Door 2 is not closed."),
    case(Why.NO_CANCEL_CARD, "6.7", "cancel scan", "You have no Cancel card.", **IN_CORE),
    case(
        Why.NOT_IN_BAY_OR_CORE, "6.7", "cancel scan", "You can cancel only in the pod bay or the core.", hand=["cancel"]
    ),
    case(Why.NO_RECOVER_CARD, "6.8", "recover", "You have no Recover card.", at="phone-a"),
    case(Why.NOT_AT_PHONE, "6.8", "recover", "You can recover only at a picturephone.", hand=["recover"]),
    case(
        Why.NO_DISCARDS,
        "6.8",
        "recover",
        "There are no discards to look through.",
        card='waive = "no-recover-card"',
        at="phone-a",
        crew_cards={"discard": []},
    ),
    case(
        Why.NOT_DISCARDED,
        "6.8",
        "take open",
        "There is no Open card among the discards.",
        "recover",
        at="phone-a",
        hand=["recover"],
    ),
    case(Why.NOT_IN_CORE, "6.9", "disconnect 1", "You can disconnect only in the core.", hand=logic(1, 2, 3)),
    case(Why.RUN_WRAPS, "6.11", "disconnect 12", "A run cannot wrap from 12 to 1.", **IN_CORE),
    case(Why.NO_RUN, "6.9", "disconnect 1", "You need three logic cards in a row, and you lack Logic 3.", **IN_CORE),
    case(Why.NOTHING_DRAWN_HERE, "6.11", "draw", "You draw nothing in the core. End your turn instead.", **IN_CORE),
    case(
        Why.NO_COMMS,
        "2.5",
        "draw",
        "Nothing is drawn here while comms is terminated. End your turn instead.",
        card="change = { draw = -1 }",
        at="phone-a",
        malfunctions={"comms": 4},
    ),
    case(
        Why.NOT_YOUR_ABILITY,
        "7.3",
        "use bowman",
        "That ability is on another character's card.",
        "end, play hidden comms",
        DRAW,
    ),
    case(
        Why.NOT_SET_OFF,
        "7.3",
        "use bowman",
        "That ability waits for an event, and is offered when it happens.",
        card=f'when = "open", optional = true, {DRAW}',
    ),
    case(
        Why.TURN_BEGUN,
        "7.3",
        "use bowman",
        "That ability comes before anything else in your turn, and you have already begun.",
        "move core",
        f'use = "turn-start", {DRAW}',
    ),
    case(
        Why.CONDITION_UNMET,
        "7.3",
        "use bowman",
        "Your card's condition does not hold: “Once a turn, if you are at the core, you may draw a card.”",
        card=f'if = {{ at = "core" }}, {DRAW}',
    ),
    case(
        Why.USED_UP,
        "7.3",
        "use bowman",
        "You have used that ability as often as your card allows for now.",
        "use bowman",
        DRAW,
    ),
    case(
        Why.CANNOT_PAY,
        "7.3",
        "use bowman",
        "You cannot pay that ability's cost in full.",
        card=f"cost = {{ discard = 5 }}, {DRAW}",
    ),
    case(Why.NO_EFFECT, "7.3", "use bowman", "That ability would do nothing now.", card="do = [{ draw-up-to = 4 }]"),
    case(
        Why.NOT_OPTIONAL,
        "7.3",
        "decline",
        "Your card does not let you turn this ability down.",
        "open 1",
        f'when = "open", choose = [{{ {DRAW} }}, {{ {DRAW} }}]',
    ),
    case(
        Why.NOT_A_CHOICE,
        "7.3",
        "choose door 2",
        "That is not one of the choices that the ability gives you.",
        "use bowman",
        "do = [{ open-any-door = 1 }]",
    ),
]


@pytest.mark.parametrize(("why", "rule", "refused", "says", "after", "card", "seat", "table"), CASES)
def test_a_reason_is_given_with_its_rule_in_true_words(why, rule, refused, says, after, card, seat, table):
    play = busy_table(*([f"{{ {card} }}"] if card else []), **table).then(after)
    seat = play.to_act[0] if seat is None else seat
    assert play.game.referee.why_not(play.state, seat, play.game.parse_action(refused)) is why
    refusal = play.refusal(refused, seat)
    assert (refusal.rule, refusal.reason) == (rule, says)


def test_talk_is_refused_with_a_true_reason():
    refusal = busy_table(hal=LIP_READ_HAND).state.talk_refusal(1)
    assert (refusal.rule, refusal.reason) == ("4.2", "The crew cannot communicate while HAL shows Lip Read.")


def test_every_reason_that_can_refuse_has_a_case():
    untested = set(Why) - {case.values[0] for case in CASES} - {Why.OK, Why.SILENCED}
    only_waived = {why for why in Why if why.id.startswith(("hal-damages", "hal-closes")) or why.id.endswith("return")}
    assert untested == only_waived | {Why.SCAN_REVEALS, Why.OPEN_IS_TRASHED}
    assert {why.id for why in untested} <= {waiver.id for waiver in VOCABULARY.waivers}


LOOP = ["pod-bay", "gravity", "phone-a", "core", "memory", "phone-b", "comms"]
SYSTEM_AT = {"pod": "life", "gravity": "gravity", "memory": "memory", "comms": "comms"}
BESIDE = {"pod": {"pod", "pod-bay"}, **{str(door): set(LOOP[door - 1 : door + 1]) for door in range(1, 7)}}


def distance(one, other):
    if "pod" in (one, other):
        return 1 + distance(*("pod-bay" if space == "pod" else space for space in (one, other)))
    apart = abs(LOOP.index(one) - LOOP.index(other))
    return min(apart, len(LOOP) - apart)


def repairs(it, card):
    return card in (f"repair-{SYSTEM_AT[it.at]}", "repair-wild") or (it.who == "whitehead" and "repair" in card)


IS_TRUE = {
    Why.NOT_YOUR_TURN: lambda it: it.seat != (HAL if it.position["turn"] == "hal" else it.position["monolith"]),
    Why.NOT_YOUR_DECISION: lambda it: it.seat not in it.to_act,
    Why.DECIDE_FIRST: lambda it: it.step != "act",
    Why.ONLY_HAL: lambda it: it.verb in ("show", "play", "pass", "pick", "name") or it.words[1] in ("shown", "hidden"),
    Why.NOT_REPAIRING: lambda it: it.verb in ("spend", "done") and it.step != "spend",
    Why.NOT_RECOVERING: lambda it: it.verb == "take" and it.step != "take",
    Why.NO_CALL_TO_DISCARD: lambda it: it.verb == "discard" and it.step == "act",
    Why.NOT_ASKED: lambda it: it.verb == "decline" and it.step != "answer",
    Why.NOT_SHOWN: lambda it: it.thing not in it.position["hal"]["shown"] and "hidden" not in it.words,
    Why.NOT_HIDDEN: lambda it: it.thing not in it.position["hal"]["hidden"] and "shown" not in it.words,
    Why.UNPLAYABLE: lambda it: it.thing == "lip-read",
    Why.MUST_PLAY: lambda it: it.verb == "pass",
    Why.CARD_NOT_HELD: lambda it: it.verb in ("give", "spend", "discard") and it.thing not in it.hand,
    Why.ALREADY_DONE: lambda it: it.verb.replace("ask", "give") in it.used,
    Why.IN_POD: lambda it: it.at == "pod" and it.verb not in ("move", "repair"),
    Why.NO_MEMORY: lambda it: it.position["malfunctions"]["memory"] >= 4 and len(it.hand) > 4,
    Why.ALREADY_MOVED: lambda it: "move" in it.used,
    Why.ALREADY_ACTED: lambda it: set(it.used) - {"move"},
    Why.ALREADY_THERE: lambda it: it.thing == it.at,
    Why.DOOR_IN_THE_WAY: lambda it: distance(it.at, it.thing) <= 2 and "closed" in it.position["doors"].values(),
    Why.TOO_FAR: lambda it: distance(it.at, it.thing) > 2,
    Why.NO_GRAVITY: lambda it: distance(it.at, it.thing) == 2 and it.position["malfunctions"]["gravity"] >= 4,
    Why.POD_TAKEN: lambda it: it.thing == "pod" and "pod" in it.places,
    Why.LIP_READ: lambda it: "lip-read" in it.position["hal"]["shown"],
    Why.YOURSELF: lambda it: int(it.words[1]) == it.seat,
    Why.NOT_TOGETHER: lambda it: it.places[int(it.words[1]) - 1] != it.at,
    Why.ANOTHER_TEAMMATE: lambda it: int(it.words[1]) != it.position["monolith"],
    Why.CANNOT_ASK: lambda it: it.who != "kaminsky",
    Why.NO_SYSTEM_HERE: lambda it: it.at not in SYSTEM_AT,
    Why.NO_MALFUNCTIONS: lambda it: not it.position["malfunctions"][SYSTEM_AT[it.at]],
    Why.NO_REPAIR_CARD: lambda it: not any(repairs(it, card) for card in it.hand),
    Why.WRONG_REPAIR: lambda it: not repairs(it, it.thing),
    Why.NOTHING_SPENT: lambda it: "repair" not in it.used,
    Why.NO_OPEN_CARD: lambda it: "open" not in it.hand,
    Why.NOT_BESIDE_DOOR: lambda it: it.at not in BESIDE[it.thing],
    Why.NOT_CLOSED: lambda it: it.position["doors"].get(it.thing) != "closed",
    Why.NO_CANCEL_CARD: lambda it: "cancel" not in it.hand,
    Why.NOT_IN_BAY_OR_CORE: lambda it: it.at not in ("pod-bay", "core") and it.who != "whitehead",
    Why.NO_RECOVER_CARD: lambda it: "recover" not in it.hand,
    Why.NOT_AT_PHONE: lambda it: not it.at.startswith("phone"),
    Why.NOT_DISCARDED: lambda it: it.thing not in it.position["crew_cards"]["discard"],
    Why.NOT_IN_CORE: lambda it: it.at != "core",
    Why.RUN_WRAPS: lambda it: int(it.thing) > 10,
    Why.NO_RUN: lambda it: not set(logic(*range(int(it.thing), int(it.thing) + 3))) <= set(it.hand),
    Why.NOTHING_DRAWN_HERE: lambda it: it.at in ("pod", "pod-bay", "core"),
}
"""Read off a position of the pinned edition, by the rulebook and without the rules' own code."""


def check_reasons(state, seat):
    position, game = state.position(), state.game
    pending, me = position.get("pending", {}), position["crew"][seat - 1]
    it = SimpleNamespace(position=position, seat=seat, to_act=state.to_act(), used=pending.get("used", []))
    it.at, it.hand, it.who, it.places = me["at"], me["hand"], me["character"], [one["at"] for one in position["crew"]]
    it.step = state.view(None)["step"]["kind"]
    for number, name in enumerate(game.action_names):
        it.words = name.split()
        it.verb, it.thing, why = it.words[0], it.words[-1], game.referee.why_not(state, seat, number)
        assert why is Why.OK or IS_TRUE[why](it), (name, why, position)


@seeds(2, 60)
def test_over_whole_games_every_reason_given_is_true(seeds):
    for seed in seeds:
        state, rng = rich_start(pinned_game(5, characters=CREW), seed), random.Random(seed)
        for seat in eager_moves(state, rng):
            check_reasons(state, rng.choice([seat, seat, seat, rng.randrange(5)]))
