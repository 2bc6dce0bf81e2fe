"""Properties of whole games: the two statements of the rules agree, and events and editions hold what they should."""

import io
import random
import re
from collections import Counter

import pytest
from rich.console import Console

import odyssey
from tests.games.hal.scenes import HAL, edition_with, logic, member, pinned_game, scene

CREW = ("bowman", "kaminsky", "whitehead", "hunter")


def eager_moves(state, rng):
    """Random play that leans to the rarer actions. Yields the seat to act, before each."""
    while state.to_act() and state.turns < 150:
        seat = rng.choice(state.to_act())
        yield seat
        legal = state.legal_actions(seat)
        verbs = [state.game.action_name(action).split()[0] for action in legal]
        liking = {"end": 0.1, "give": 0.5, "move": 2, "draw": 1}
        state.apply(seat, rng.choices(legal, [liking.get(verb, 9) / verbs.count(verb) for verb in verbs])[0])


def rich_start(game, seed):
    hands = [logic(1, 2, 3, 4, 5, 6), ["recover", "cancel", "open", "repair-wild"], ["cancel", "repair-life"], []]
    crew = [member(at, *hand) for at, hand in zip(("core", "core", "memory", "phone-a"), hands, strict=True)]
    return game.from_position({"turn": "crew", "crew": crew, "malfunctions": {"memory": 3}}, seed)


def test_exactly_the_listed_actions_are_allowed_at_every_kind_of_step():
    game, steps = pinned_game(5, characters=CREW), set()
    for seed in range(4):
        state = rich_start(game, seed)
        for seat in eager_moves(state, random.Random(seed)):
            allowed = [action for action in range(game.num_actions) if state.allows(seat, action)]
            assert state.legal_actions(seat) == allowed
            assert [action for action in range(game.num_actions) if state.allows(seat, action)] == allowed
            assert game.from_position(state.position()).position() == state.position()
            steps.add(state.decision(seat)["kind"])
    assert len(steps) == 13


def test_an_action_that_was_legal_a_moment_ago_is_checked_afresh():
    play = scene("crew", member("core", "open", "open"), doors={"3": "closed"})
    assert "open 3" in play.legal() and play.refusal("open 3", seat=2).rule == "1.6"
    assert play.do("open 3").refusal("open 3").rule == "6.3"


def test_always_taking_the_first_action_finishes_a_game():
    for players in (3, 4, 5):
        state = odyssey.load("2001", players=players).new_state(7)
        while state.to_act() and state.turns < 1000:
            state.apply(state.actor(), state.legal_actions(state.actor())[0])
        assert state.result()


def hand_from_events(events, seat):
    hand = Counter()
    for event in events:
        kind, is_mine = event["type"], event.get("seat") == seat
        is_taken = (event.get("hit") and event["target"] == seat) or (kind == "cancel" and seat == HAL)
        if is_mine and kind in ("deal", "draw"):
            hand.update(event["cards"])
        elif (is_mine and kind == "take") or (kind == "give" and event["to"] == seat):
            hand[event["card"]] += 1
        elif (is_mine and kind in ("play", "discard", "scan", "give", "spend")) or is_taken:
            hand[event["card"]] -= 1
        elif is_mine and kind in ("open", "cancel", "recover", "disconnect"):
            hand.subtract(event["cards"] if kind == "disconnect" else [kind])
    return hand


@pytest.mark.parametrize("seed", range(6))
def test_a_seat_can_rebuild_its_hand_and_the_deck_sizes_from_its_events(seed):
    state = pinned_game(5, characters=CREW).new_state(seed)
    list(eager_moves(state, random.Random(seed)))
    position = state.position()
    hands = [position["hal"]["shown"] + position["hal"]["hidden"], *(one["hand"] for one in position["crew"])]
    assert [hand_from_events(state.events(seat), seat) for seat in range(5)] == [Counter(hand) for hand in hands]
    decks = {True: 47, False: 38}
    for event in state.events(None):
        if event["type"] in ("deal", "draw", "reshuffle"):
            decks[event["seat"] == HAL] += event["count"] * (1 if event["type"] == "reshuffle" else -1)
    assert decks == {True: len(position["hal"]["deck"]), False: len(position["crew_cards"]["deck"])}


@pytest.mark.parametrize(
    ("crew", "forced"), [(member("pod"), True), (member("pod", "open"), False), (member("pod", "repair-life"), False)]
)
def test_ending_a_turn_is_forced_only_if_no_hand_of_that_size_could_do_more(crew, forced):
    play = scene("crew", crew, doors={"pod": "closed"}, malfunctions={"life": 1})
    assert play.state.decision(1)["forced"] == forced
    assert scene("crew", crew, doors={"pod": "closed"}).state.decision(1)["forced"]


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"ship.loop": ["pod-bay", "gravity", "phone-a", "memory", "phone-b", "comms"]}, "ship.loop.*core"),
        ({"ship.doors.2": ["core", "comms"]}, "ship.doors.2.*not neighbours"),
        ({"ship.doors.2": ["gravity", "pod-bay"]}, "ship.doors.2.*door 1"),
        ({"hal.hand-size": 4}, "hal.hand-size"),
        ({"hal.cards.life": 6, "hal.cards.comms": 3}, "hal.cards.*cannot win"),
        ({"crew.starting-hand": 7}, "crew.starting-hand"),
        ({"crew.draw.system": 0, "crew.draw.phone": 0}, "crew.draw"),
        ({"characters.poole.name": "hal"}, "characters.poole.name"),
    ],
)
def test_an_edition_that_cannot_be_played_is_refused(changes, key):
    with pytest.raises(odyssey.InvalidInput, match=key):
        odyssey.load("2001", edition=edition_with(changes))


def test_any_edition_that_passes_plays_and_saves_at_every_step():
    rng, played = random.Random(3), 0
    edition = edition_with({})
    numbers = [f"{side}.cards.{card}" for side in ("hal", "crew") for card in edition[side]["cards"]]
    numbers += [f"crew.{key}" for key, value in edition["crew"].items() if isinstance(value, int)]
    numbers += [f"crew.draw.{key}" for key in edition["crew"]["draw"]]
    numbers += ["hal.hand-size", "hal.shown", "thresholds.memory", "thresholds.life", "characters.hunter.extra-draw"]
    for seed in range(30):
        changes = {key: rng.choice([0, 1, 1, 2, 3, 4, 6]) for key in rng.sample(numbers, 5)}
        changes |= {"hal.cards.scan": 0, "hal.cards.target": 1} if seed % 3 == 0 else {}
        try:
            game = odyssey.load("2001", players=5, edition=edition_with(changes), characters=CREW)
        except odyssey.InvalidInput:
            continue
        played += 1
        state = game.new_state(seed)
        for seat in eager_moves(state, rng):
            assert state.decision(seat)["actions"]
            assert game.from_position(state.position()).position() == state.position()
        assert all(event["text"] for event in state.events(1))
    assert played >= 10


def test_every_value_of_the_built_in_edition_is_marked_stated_or_house():
    table_is_marked = True  # The format, game and name are not rules.
    for line in (pinned_game().folder() / "edition.toml").read_text(encoding="utf-8").splitlines():
        is_marked = bool(re.search(r"\S +# (stated|house) \d\.\d+", line))
        if line.startswith("["):
            table_is_marked = is_marked
        elif line and not line.startswith("#"):
            assert is_marked or table_is_marked, line


def test_the_terminal_board_fits_80_columns_and_shows_only_the_viewers_cards():
    crew = member("core", "logic-7", "open", "open"), member("core", "logic-9"), member("core"), member("core")
    play = scene("crew", *crew, doors={"3": "closed", "4": "opened"}, malfunctions={"gravity": 5})
    console = Console(file=io.StringIO(), width=120)
    console.print(play.game.terminal.draw(play.game, play.state.view(1)))
    board = console.file.getvalue()
    assert max(map(len, board.splitlines())) <= 80
    assert all(words in board for words in ("logic-7, open ×2", "door 3 CLOSED", "5/4 TERMINATED", "Whitehead"))
    assert "logic-9" not in board and "target" not in board


def test_measures_count_what_each_seat_used():
    crew = member("core", *logic(1, 2, 3)), member("core", "open", character="kaminsky")
    play = scene("crew", *crew, crew_cards={"deck": ["cancel"]})
    before = play.game.measures.standing(play.state)
    play.do("disconnect 1", "discard hidden target", "draw")
    assert play.game.measures.standing(play.state)[1] > before[1]
    play.do("play hidden memory", "ask 1", "give 2 cancel", "end")
    measures = play.game.measures.measure(play.state)
    assert [seat.uses["action"] for seat in measures.seats] == [
        {"play hidden": 1},
        {"disconnect": 1, "draw": 1},
        {"ask": 1},
    ]
    assert measures.seats[1].uses["card"] == dict.fromkeys(logic(1, 2, 3), 1)
    assert (measures.seats[2].groups["character"], measures.figures["disconnects"]) == ("kaminsky", 1)


def test_the_lab_counts_the_turns_that_begin_with_talk_shut():
    game, rng = pinned_game(4), random.Random(3)
    shares = []
    for seed in range(6):
        state, began, shut = game.new_state(seed), 0, 0
        while (seat := state.actor()) >= 0:
            state.apply(seat, rng.choice(state.legal_actions(seat)))
            new = sum(event["type"] == "turn" for event in state.events(None)) - began
            began, shut = began + new, shut + new * ("lip-read" in state.position()["hal"]["shown"])
        shares.append(shut / began)
        assert game.measures.measure(state).figures["share of turns with talk shut"] == shares[-1]
    assert max(shares) > 0
