"""Every effect and every cost, each used on one table. Whatever a row does not name must stay as it was."""

from unittest.mock import ANY

import pytest

from odyssey.games.hal.rules.abilities.effects.catalogue import EFFECTS
from odyssey.games.hal.schema.language import VOCABULARY
from tests.games.hal.scenes import HAL, busy_table

MINE = "logic-1 logic-2 open repair-wild"
DISCARDS = "logic-12 repair-comms"
REFILLED = {"hidden": "comms door-2 memory target", "hal deck": "lip-read life comms"}


def summary(play):
    position = play.position
    hal, piles, crew = position["hal"], position["crew_cards"], position["crew"]
    lists = {
        **{name: sorted(one["hand"]) for name, one in zip(("mine", "poole", "hunter"), crew, strict=True)},
        "at": [one["at"] for one in crew],
        "deck": piles["deck"][:3],
        "discards": sorted(piles["discard"]),
        "trash": piles["trash"],
        "shown": sorted(hal["shown"]),
        "hidden": sorted(hal["hidden"]),
        "hal deck": hal["deck"][:3],
        "hal discards": sorted(hal["discard"]),
        "closed": [door for door, state in position["doors"].items() if state == "closed"],
        "malfunctions": map(str, position["malfunctions"].values()),
    }
    return {key: " ".join(items) for key, items in lists.items()}


def drawn(*cards):
    return " ".join(sorted([*MINE.split(), *cards]))


def fixed(counts, *returned):
    return {"malfunctions": counts, "hal discards": " ".join(sorted([*returned, "scan"]))}


def damaged(counts):
    return {"malfunctions": counts, "hal deck": ANY, "hal discards": ""}


ONE_DRAWN = {"mine": drawn("logic-5"), "deck": "repair-life logic-6 logic-7"}
TWO_DRAWN = {"mine": drawn("logic-5", "repair-life"), "deck": "logic-6 logic-7 logic-8"}
OPEN_GONE = "logic-1 logic-2 repair-wild"
CHANGES = [
    ("draw = 2", "", TWO_DRAWN),
    ("draw-up-to = 5", "", ONE_DRAWN),
    (
        "keep-one-of = 2",
        "choose card logic-5",
        TWO_DRAWN | {"mine": drawn("logic-5"), "discards": f"{DISCARDS} repair-life"},
    ),
    ('draw-if = "logic"', "", ONE_DRAWN),
    ('draw-if = "repair"', "", {}),
    (
        'draw-until = "repair"',
        "",
        TWO_DRAWN | {"mine": drawn("repair-life"), "discards": "logic-12 logic-5 repair-comms"},
    ),
    ('search-deck = "logic"', "choose card logic-3", {"mine": drawn("logic-3"), "deck": ANY}),
    ("recover = 1", "take repair-comms", {"mine": drawn("repair-comms"), "discards": "logic-12"}),
    ("take-top-discard = 1", "", {"mine": drawn("logic-12"), "discards": "repair-comms"}),
    ("take-random-discard = 2", "", {"mine": drawn("logic-12", "repair-comms"), "discards": ""}),
    ('take-back = "repair"', "", {"mine": drawn("repair-comms"), "discards": "logic-12"}),
    ('take-from-trash = "open"', "", {"mine": drawn("open"), "trash": ""}),
    ("discard = 1", "discard open", {"mine": OPEN_GONE, "discards": "logic-12 open repair-comms"}),
    ('discard-random = 1, who = "teammate-here"', "", {"poole": "", "discards": f"cancel {DISCARDS}"}),
    ("discard-hand = true", "", {"mine": "", "discards": "logic-1 logic-12 logic-2 open repair-comms repair-wild"}),
    (
        'redraw = true, who = "teammate-here"',
        "",
        {"poole": "logic-5", "discards": f"cancel {DISCARDS}", "deck": ONE_DRAWN["deck"]},
    ),
    ("return-to-deck = 1", "choose card open", {"mine": OPEN_GONE, "deck": "open logic-5 repair-life"}),
    ('give = "teammate"', "choose seat 3, choose card open", {"mine": OPEN_GONE, "hunter": "logic-9 open"}),
    ('take-from = "teammate-at-phone"', "choose card logic-9", {"mine": drawn("logic-9"), "hunter": ""}),
    ('take-random-from = "teammate-here"', "", {"mine": drawn("cancel"), "poole": ""}),
    (
        'trade = "teammate-here"',
        "choose card open, choose card cancel",
        {"mine": f"cancel {OPEN_GONE}", "poole": "open"},
    ),
    ('swap-hands = "teammate-here"', "", {"mine": "cancel", "poole": MINE}),
    ('swap-places = "teammate"', "", {"at": "phone-a gravity gravity"}),
    ('join = "teammate"', "", {"at": "phone-a gravity phone-a"}),
    ('summon = "teammate-nearby"', "", {"at": "gravity gravity gravity"}),
    ("order-hal-deck = 2", "choose hal-card door-2", {"hal deck": "lip-read door-2 life"}),
    ("order-crew-deck = 3", "choose card logic-5, choose card repair-life", {"deck": "logic-6 repair-life logic-5"}),
    ("bury-hal-deck = 1", "", {"hal deck": "lip-read life comms"}),
    ("bury-crew-deck = 2", "", {"deck": TWO_DRAWN["deck"]}),
    ("discard-hal-deck = 1", "", {"hal deck": "lip-read life comms", "hal discards": "door-2 scan"}),
    ("discard-crew-deck = 1", "", {"deck": ONE_DRAWN["deck"], "discards": "logic-12 logic-5 repair-comms"}),
    ("reshuffle-hal = true", "", {"hal deck": ANY, "hal discards": ""}),
    ("reshuffle-crew = true", "", {"deck": ANY, "discards": ""}),
    ("cancel = 1", "choose hal-card life", REFILLED | {"shown": "gravity scan", "hal discards": "life scan"}),
    ('cancel-named = "scan"', "", REFILLED | {"shown": "gravity life", "hal discards": "scan scan"}),
    ("bury-shown = 1", "choose hal-card life", REFILLED | {"shown": "gravity scan"}),
    (
        "guess-hidden = true",
        "choose hal-card target",
        REFILLED | {"hidden": "comms door-2 memory", "hal discards": "scan target"},
    ),
    ("guess-hidden = true", "choose hal-card life", {}),
    (
        "cancel-hidden = 3",
        "",
        {"hidden": "door-2 life lip-read", "hal deck": ANY, "hal discards": "comms memory scan target"},
    ),
    (
        "hal-discards = 1",
        "choose hal-card target",
        REFILLED | {"hidden": "comms door-2 memory", "hal discards": "scan target"},
    ),
    ("hal-shows = 1", "choose hal-card target", {"shown": "gravity life scan target", "hidden": "comms memory"}),
    ('move = 2, who = "teammate-here"', "choose space core", {"at": "gravity core phone-a"}),
    ('go-to = "pod"', "", {"at": "pod gravity phone-a"}),
    ('go-anywhere = true, who = "each-teammate"', "choose space pod, choose space core", {"at": "gravity pod core"}),
    ('go-to = "core", who = "everyone"', "", {"at": "core core core"}),
    ('go-to = "core", who = "everyone-here"', "", {"at": "core core phone-a"}),
    ('go-to = "core", who = "each-teammate-here"', "", {"at": "gravity core phone-a"}),
    ("open-door = 2", "", {"closed": "5"}),
    ("open-any-door = 1", "choose door 5", {"closed": "1"}),
    ("fix-here = 2", "", fixed("2 1 1 1", "gravity", "gravity")),
    ("fix-nearby = 1", "", fixed("2 2 1 1", "gravity")),
    ("fix-any = 5", "choose system life", fixed("0 3 1 1", "life", "life")),
    ("fix-each = 1", "", fixed("1 2 0 0", "life", "gravity", "memory", "comms")),
    ("fix-life = 1", "", fixed("1 3 1 1", "life")),
    ("fix-gravity = 1", "", fixed("2 2 1 1", "gravity")),
    ("fix-memory = 1", "", fixed("2 3 0 1", "memory")),
    ("fix-comms = 1", "", fixed("2 3 1 0", "comms")),
    ("damage-any = 1", "choose system comms", damaged("2 3 1 2")),
    ("damage-here = 1", "", damaged("2 4 1 1")),
    ("damage-life = 2", "", damaged("4 3 1 1")),
    ("damage-gravity = 1", "", damaged("2 4 1 1")),
    ("damage-memory = 1", "", damaged("2 3 2 1")),
    ("damage-comms = 1", "", damaged("2 3 1 2")),
]
PAYMENTS = [
    ("spend = { open = 1 }", {"mine": OPEN_GONE, "discards": "logic-12 open repair-comms"}),
    ("trash = { open = 1 }", {"mine": OPEN_GONE, "trash": "open open"}),
    ('reveal = "open"', {}),
]
EVERYONE = {HAL, 1, 2, 3, None}
SIGHTS = [
    ("reveal-hand = true", "", MINE, EVERYONE),
    ('see-hand = "teammate-here"', "", "cancel", {1, 2}),
    ('show-hand = "teammate-at-phone"', "", MINE, {1, 3}),
    ("peek-hal-deck = 2", "", "door-2 lip-read", {1}),
    ("peek-crew-deck = 1", "", "logic-5", {1}),
    ("reveal-hal-deck = 1", "", "door-2", EVERYONE),
    ("reveal-crew-deck = 2", "", "logic-5 repair-life", EVERYONE),
    ("peek-hal-discards = true", "", "scan", {1}),
    ("peek-crew-discards = true", "", DISCARDS, {1}),
    ("peek-hidden = 3", "", "memory comms target", {HAL, 1}),
    ("reveal-hidden = 3", "", "memory comms target", EVERYONE),
    ("hal-reveals = true", "choose hal-card comms", "comms", EVERYONE),
]
TURNS = [
    ("extra-turn = true", [1, 1, HAL, 2]),
    ("skip-hals-turn = true", [1, 2, HAL, 3]),
    ("take-monolith = true", [1, HAL, 1, HAL]),
    ("extra-hal-turn = true", [1, HAL, HAL, 2]),
    ("end-turn = true", [HAL, 2, HAL, 3]),
]
SCANNED = "end, play shown scan, pick 2"
ANSWERS = [
    ("scanned", "take-that-card = true", f"{SCANNED}, discard cancel", {"mine": drawn("cancel"), "poole": ""}),
    ("picked", "stop-card = true", SCANNED, {"poole": "cancel"}),
    ("picked", "step-in = true", f"{SCANNED}, discard open", {"mine": OPEN_GONE, "poole": "cancel"}),
    ("hal-would-play", "stop-card = true", "end, play shown life", fixed("2 3 1 1", "life")),
    ("malfunction", "fix-that = 2", "end, play shown life", fixed("1 3 1 1", "life", "life")),
    ("malfunction", "go-to-that = true", "end, play hidden comms", {"at": "comms gravity phone-a"}),
    ("door-closes", "open-that-door = true", "end, play hidden comms, end, play hidden door-2", {"closed": "1 5"}),
    ("give", 'draw = 1, who = "that-teammate"', "give 2 open", {"poole": "cancel logic-5 open"}),
    ("move", 'summon = "teammate-left-behind"', "move core", {"at": "core core phone-a"}),
]


def used(step, answers):
    return busy_table(f"{{ do = [{{ {step} }}] }}").do("use bowman").then(answers)


def by_term(rows, place=0):
    return pytest.mark.parametrize("row", rows, ids=[row[place].split()[0] for row in rows])


@by_term(CHANGES)
def test_an_effect_changes_what_it_says_and_nothing_else(row):
    step, answers, changes = row
    play = used(step, answers)
    assert summary(play) == summary(busy_table()) | changes
    assert not play.state.agenda


@by_term(PAYMENTS)
def test_a_cost_that_names_a_card_shows_it_to_everyone(row):
    cost, changes = row
    play = busy_table(f'{{ cost = {{ {cost} }}, waive = "too-far" }}').do("use bowman")
    assert play.legal() == {"choose card open"}
    assert summary(play.do("choose card open")) == summary(busy_table()) | changes
    assert play.state.events(None)[-1]["cards"] == ["open"]


@by_term(SIGHTS)
def test_a_look_shows_cards_only_to_the_seats_that_it_names(row):
    step, answers, cards, witnesses = row
    play = used(step, answers)
    for viewer in EVERYONE:
        seen = play.state.events(viewer)[-1].get("cards")
        assert (seen and sorted(seen)) == (sorted(cards.split()) if viewer in witnesses else None)
    assert summary(play) == summary(busy_table())


@by_term(TURNS)
def test_an_effect_on_the_order_of_turns(row):
    step, expected = row
    play, turns = used(step, ""), []
    for _ in expected:
        turns += play.to_act
        play.do("end" if "end" in play.legal() else min(play.legal() & {"play hidden memory", "play hidden comms"}))
    assert turns == expected


@by_term(ANSWERS, 1)
def test_an_effect_on_part_of_an_event(row):
    when, step, actions, changes = row
    whose = 'by = "others", ' if when in ("scanned", "picked") else ""
    play = busy_table(f'{{ when = "{when}", {whose}do = [{{ {step} }}] }}').then(actions)
    assert changes.items() <= summary(play).items()
    assert play.state.view(None)["step"]["kind"] in ("act", "show")


def test_every_effect_and_cost_has_a_meaning_and_a_test():
    typed = [row[0] for row in CHANGES + PAYMENTS + SIGHTS + TURNS] + [row[1] for row in ANSWERS]
    assert {step.split()[0] for step in typed} == {term.id for term in VOCABULARY.effects + VOCABULARY.costs}
    assert {step.split()[0] for step in typed} == EFFECTS.keys()
