"""A mangled edition gives a playable game or a clear refusal: never a crash, and never a hang."""

import copy
import random
from collections import Counter

import pytest

import odyssey
from odyssey.core.editions.mistakes import EditionError
from odyssey.core.registry import game_class
from odyssey.learning.episode import DECISION_LIMIT
from tests.conformance.harness import every_game, random_moves

ODD_VALUES = [0, 1, -1, 10**9, 1.5, True, "", "nonsense", [], {}]


def places(value):
    """Every (holder, key) under a value."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def mutate(edition, rng):
    everywhere = list(places(edition))
    holder, key = rng.choice(everywhere)
    value, how = holder[key], rng.random()
    if how < 0.1:
        del holder[key]
    elif how < 0.2:
        holder[key] = rng.choice(ODD_VALUES)
    elif type(value) is int:
        holder[key] = rng.choice([0, 1, value - 1, value + 1, value * 2, value + 10])
    elif isinstance(value, list):
        holder[key] = rng.choice([value[::-1], value + value, value[:1], []])
    else:
        same_kind = [other[name] for other, name in everywhere if type(other[name]) is type(value) and name == key]
        holder[key] = copy.deepcopy(rng.choice(same_kind))


def play(game, rng):
    state = game.new_state(rng.getrandbits(32))
    bots = [odyssey.bot("steady", game), odyssey.bot("expert", game, simulations=2)]
    for count, (seat, _) in enumerate(random_moves(state, rng)):
        assert count < DECISION_LIMIT * 5
        if count % 50 == 10:
            assert state.decision(seat)["actions"]
            assert game.from_position(state.position()).view(seat) == state.view(seat)
            assert all(bot.choose(state.observe(seat)) in state.legal_actions(seat) for bot in bots)
    assert state.events(0) and game.components()
    assert state.result() is not None or state.turns >= game.turn_limit


@every_game
@pytest.mark.parametrize("seeds", [range(60), pytest.param(range(60, 1000), marks=pytest.mark.long)], ids=str)
def test_an_edition_with_changed_values_plays_or_is_refused(game_id, seeds):
    outcomes = Counter()
    for seed in seeds:
        rng = random.Random(seed)
        edition = odyssey.load(game_id).setup()["edition"]
        for _ in range(rng.randint(1, 4)):
            mutate(edition, rng)
        try:
            game = odyssey.load(game_id, players=rng.choice(game_class(game_id).player_counts), edition=edition)
        except odyssey.InvalidInput as refusal:
            assert len(str(refusal).split()) > 4
            outcomes["refused"] += 1
        else:
            play(game, rng)
            outcomes["played"] += 1
    assert outcomes["played"] > 5 and outcomes["refused"] > 5


@every_game
def test_a_file_with_changed_characters_reads_or_is_refused_with_its_name(game_id, tmp_path):
    clean, path, refused = (game_class(game_id).folder() / "edition.toml").read_bytes(), tmp_path / "typo.toml", 0
    for seed in range(40):
        rng, text = random.Random(seed), bytearray(clean)
        for _ in range(3):
            at = rng.randrange(len(text))
            text[at : at + rng.randrange(4)] = rng.choice([b"", *(bytes([code]) for code in b"[]{}\"'=.,#\n\0\xff 9")])
        path.write_bytes(text)
        try:
            odyssey.load(game_id, edition=path)
        except EditionError as refusal:
            assert all(mistake.file == str(path) and mistake.cause for mistake in refusal.mistakes)
            refused += 1
    assert refused > 5
