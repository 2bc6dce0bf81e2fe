"""Whatever a crew bot says is read as what it meant, is true, and is acted on."""

import random

import pytest

import odyssey
from odyssey.bots.conversation import converse
from odyssey.core.text import Banter
from odyssey.games.hal.bots.policy.outlook import Observer
from odyssey.games.hal.bots.policy.weights import Style
from odyssey.games.hal.bots.speech import asides
from odyssey.games.hal.bots.speech.quips import QUIPS
from odyssey.games.hal.bots.speech.speaker import Manner, remarks_of
from tests.games.hal.bots.chatter import chatter
from tests.games.hal.kit import scramble
from tests.games.hal.scenes import pinned_game

CREWS = [["bowman", "poole"], ["bowman", "kaminsky", "whitehead"], ["bowman", "hunter", "poole", "kaminsky"]]
GAMES = pytest.mark.parametrize(
    "seeds", [range(4), pytest.param(range(4, 18), marks=pytest.mark.long)], ids=["short", "long"]
)


def pestered_game(seed, said=lambda state, seat, line: state.say(seat, line), bot="steady"):
    """Bots in every seat, while somebody who has Bowman's voice says things at random."""
    crew, rng = CREWS[seed % 3], random.Random(seed)
    game = odyssey.load("2001", players=len(crew) + 1, characters=crew)
    state, bots = game.new_state(seed), [odyssey.bot(bot, game, seed, 4) for _ in range(game.players)]
    talkers = {seat: bots[seat] for seat in range(2, game.players)}
    while (seat := state.actor()) >= 0 and state.turns < 50:
        if rng.random() < 0.4:
            chatter(state, 1 if rng.random() < 0.9 else 0, rng)
        converse(state, talkers, talkers, lambda speaker, line: said(state, speaker, line))
        state.apply(seat, bots[seat].choose(state.observe(seat)))
    return state


def every_aside():
    for name, value in vars(asides).items():
        if name.isupper():
            yield from [value] if isinstance(value, str) else value.values() if isinstance(value, dict) else value


def test_no_aside_reads_as_a_claim_or_changes_one():
    read = pinned_game(4).talk.read
    for template in every_aside():
        aside = template.format(run="4-5-6", system="gravity", count=5, limit=7)
        assert read(2, f"Bowman, {aside}") == [], aside
        for line in ("I won't open door 3.", "I have the 7.", "Hunter, you should repair gravity."):
            assert read(2, f"{line} {aside}") == read(2, line), aside


def test_no_aside_reads_as_the_answer_to_an_open_question():
    misread = []
    for template in every_aside():
        state, aside = pinned_game(4).new_state(1), template.format(run="4-5-6", system="gravity", count=5, limit=7)
        state.say(1, "Poole, do you have a life support repair?")
        state.say(2, f"Bowman, {aside}")
        misread += [aside] if state.history()[-1].public["claims"] else []
    assert misread == []


def test_no_quip_would_read_as_a_claim():
    lines = [line.format("Dave") for lines in QUIPS.values() for line in lines]
    assert [line for line in lines if pinned_game(4).talk.read(2, line)] == []


@GAMES
def test_every_line_reads_back_as_the_claims_that_were_meant_and_those_about_cards_are_true(seeds):
    kinds, observers = set(), {}

    def check(state, seat, line):
        observer = observers.setdefault((state.game, seat), Observer(state.game, Style()))
        outlook = observer.outlook(state.observe(seat))
        remarks = [] if isinstance(line, Banter) else remarks_of(outlook, Manner())
        meant = [claim for remark in remarks for claim in remark.meaning()]
        state.say(seat, line)
        assert state.history()[-1].public["claims"] == meant, line
        hand = state.view(seat)["crew"][seat - 1]["hand"]
        for claim in meant:
            kinds.add(claim["kind"])
            if claim["kind"] in ("have", "offer", "lack"):
                assert (claim["card"] in hand) == (claim["kind"] != "lack"), line

    for seed in seeds:
        pestered_game(seed, check)
    assert kinds >= {"have", "lack", "need", "will", "wont", "do", "plan"}


def deed_of(event):
    """The action that a promise would have named."""
    if event["type"] == "disconnect":
        return f"disconnect {event['cards'][0].removeprefix('logic-')}"
    things = [event.get(key) for key in {"move": ["to"], "give": ["to", "card"], "ask": ["to"]}.get(event["type"], [])]
    things += [event.get(key) for key in {"open": ["door"], "cancel": ["card"]}.get(event["type"], [])]
    return " ".join(map(str, [event["type"].removesuffix("-turn"), *things]))


@GAMES
def test_a_promise_is_kept_or_taken_back_aloud(seeds):
    kept = 0
    for seed in seeds:
        state, promises, is_gagged = pestered_game(seed, bot=["steady", "expert", "easy"][seed // 2 % 3]), {}, 0
        for event in state.events(2):
            if event.get("card") == "lip-read" and event.get("from") != "hidden":
                is_gagged += 1 if event["type"] == "show" else -1
            if is_gagged:
                promises.clear()
            if event.get("seat") != 2:
                continue
            for claim in event.get("claims", []):
                action = claim.get("action", "")
                if claim["kind"] == "will":
                    promises = {one: age for one, age in promises.items() if not one[:4] == action[:4] == "move"}
                    promises[action] = 0
                elif claim["kind"] in ("wont", "lack", "offer"):
                    ends = f" {claim.get('card')}"
                    withdrawn = [one for one in promises if (action and one.startswith(action)) or one.endswith(ends)]
                    promises = {one: age for one, age in promises.items() if one not in withdrawn}
            kept += promises.pop(deed_of(event), None) is not None
            if event["type"] == "turn":
                promises = {one: age + 1 for one, age in promises.items()}
                assert max(promises.values(), default=0) <= 5, (seed, promises)
    assert kept >= len(seeds)


@GAMES
def test_what_a_bot_says_and_does_amid_talk_depends_on_no_card_that_it_cannot_see(seeds):
    checked = []

    def check(state, seat, line):
        if len(state.history()) % 4 == 0:
            game, rng = state.game, random.Random(len(checked))
            other = game.from_position(scramble(game, state.position(), seat, rng), 7)
            other.replace_history(state.history())
            for name in ("easy", "steady", "expert"):
                said = [odyssey.bot(name, game, 1).talk(world.observe(seat)) for world in (state, other)]
                assert said[0] == said[1]
            checked.append(other.position() != state.position())
        state.say(seat, line)

    for seed in seeds[:4]:
        pestered_game(seed, check)
    assert sum(checked) >= 10
