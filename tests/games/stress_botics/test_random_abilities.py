"""Random abilities: each edition is refused clearly, or keeps every promise that the built-in one does."""

import json
import random

import pytest

import odyssey
from odyssey.core.editions.mistakes import EditionError
from odyssey.games.stress_botics.rules.abilities.effects.catalogue import EFFECTS
from odyssey.games.stress_botics.rules.agenda import NO_CAUSE
from odyssey.games.stress_botics.rules.numbers import Ban, Number, Waiver
from odyssey.games.stress_botics.rules.situation import Seen
from odyssey.games.stress_botics.schema.language import LANGUAGE, VOCABULARY, misuses
from odyssey.records.recording import Recorder
from odyssey.records.replay import check
from tests.abilities.random_cards import random_ability, sensible_abilities
from tests.conformance.harness import seeds, viewers
from tests.conformance.test_secrecy import all_that_reaches, twins
from tests.games.stress_botics.advice_checks import check_previews
from tests.games.stress_botics.kit import check_cards
from tests.games.stress_botics.scenes import with_item

HOUSE = odyssey.load("stress-botics").edition
NAMES = HOUSE.names()


def random_behaviour(rng):
    return {
        "range": rng.randint(0, 2),
        "targets": rng.choice(["first", "last", "everyone", "most-stressed", "nearest", "most-resources", "nobody"]),
        "walks": rng.choice(["always", "otherwise"]),
        "stress": rng.randint(0, 1),
        "steals": rng.choice(["nothing", "cube", "resource"]),
        "steals-from": rng.choice(["betabots", "vaults", "alphabot"]),
        "walks-toward": rng.choice(["nowhere", "alphabot", "betabot", "hatch"]),
    }


def random_game(rng):
    """Items are free, so that they come into play."""

    def card(table, count):
        abilities = sensible_abilities(LANGUAGE, NAMES, rng, count)
        return {"abilities": [one for one in abilities if not any(misuses(one, table))]}

    edition = {
        "extends": "built-in",
        "remove": [f"items.{name}.cost" for name in HOUSE.items],
        "board-rules": {f"rule-{n}": {"name": f"Rule {n}"} | card("board-rules", 6) for n in range(2)},
        "items": {name: card("items", 3) | {"cost": {}} for name in HOUSE.items},
        "boxes": {name: card("boxes", 2) for name in HOUSE.boxes},
        "events": {name: card("events", 2) for name in rng.sample(list(HOUSE.events), 9)},
        "ai-cards": {name: card("ai-cards", 1) for name in rng.sample(list(HOUSE.ai_cards), 9)},
        "cards": {name: card("cards", 1) for name in rng.sample(list(HOUSE.cards), 20)},
        "cylindroids": {colour: random_behaviour(rng) for colour in ("red", "yellow", "purple")},
    }
    if rng.random() < 0.2:
        edition["items"]["stress-ball"]["text"] = "Do as you please."
    variant = rng.choice(["odyssey", "odyssey", "base"])
    return odyssey.load("stress-botics", players=rng.choice([2, 3, 4]), edition=edition, variant=variant)


def eager_choice(state, seat, rng):
    legal = state.legal_actions(seat)
    verbs = [state.game.action_name(action).split()[0] for action in legal]
    weights = {"discard": 0.3, "keep": 0.3, "take": 0.2, "ready": 0.3, "shift": 0.3, "use": 3, "equip": 9, "open": 9}
    return rng.choices(legal, [weights.get(verb, 1) / verbs.count(verb) for verb in verbs])[0]


def check_secrecy(state, seat, rng):
    viewer = rng.choice([seat, rng.choice(viewers(state.game))])
    pair, probes = twins(state, viewer, rng), rng.sample(range(state.game.num_actions), 12)
    assert all_that_reaches(pair[0], viewer, probes) == all_that_reaches(pair[1], viewer, probes)


def check_saved(state):
    restored = state.game.restore(json.loads(json.dumps(state.snapshot())))
    assert (restored.snapshot(), restored.to_act()) == (state.snapshot(), state.to_act())
    assert [restored.legal_actions(seat) for seat in state.to_act()] == [state.legal_actions(s) for s in state.to_act()]
    check_cards(state.game, state.position())


def play_and_check(seed, share=0.02):
    """Gives the finished game. Steady makes some of the moves, so it meets abilities that it has never seen."""
    rng = random.Random(seed)
    game = random_game(rng)
    recorder, steady = Recorder(game.new_state(seed)), odyssey.bot("steady", game)
    state = recorder.state
    while state.to_act():
        seat = rng.choice(state.to_act())
        if rng.random() < share * (3 if state.agenda else 1):
            check_saved(state)
            check_previews(state, seat, rng)
            check_secrecy(state, seat, rng)
            assert 0 <= state.observe(seat).tensor().min() <= state.observe(seat).tensor().max() <= 1
        by_steady = rng.random() < 5 * share
        recorder.apply(seat, steady.choose(state.observe(seat)) if by_steady else eager_choice(state, seat, rng))
    check_saved(state)
    assert game.faces() and all(event["text"] for viewer in viewers(game) for event in state.events(viewer))
    assert check(json.loads(json.dumps(recorder.record(["bot:random"] * game.players))))
    return state


@seeds(2, 16)
def test_random_abilities_play_to_the_end_in_secret_with_true_previews_and_replay(seeds):
    assert all(play_and_check(seed).result() for seed in seeds)


def test_a_senseless_ability_is_refused_with_its_place():
    rng, refused = random.Random(1), 0
    for _ in range(25):
        ability = random_ability(LANGUAGE, NAMES | {"lock": ["none"]}, rng)
        if any(LANGUAGE.problems([ability], (), NAMES)) or any(misuses(ability, "items")):
            with pytest.raises(EditionError, match=r"items.gadget.abilities\[0\]\S*: \S+ \w+"):
                with_item(ability)
            refused += 1
    assert refused


def test_the_rules_give_each_word_of_the_vocabulary_its_meaning():
    numbers = {name.lower().replace("_", "-"): place for name, place in vars(Number).items() if name.isupper()}
    assert numbers == {number.id: place for place, number in enumerate(VOCABULARY.numbers)}
    assert {one for name, one in vars(Waiver).items() if name.isupper()} == {one.id for one in VOCABULARY.waivers}
    assert {one for name, one in vars(Ban).items() if name.isupper()} == {one.id for one in VOCABULARY.bans}
    assert len({one.id for one in (*VOCABULARY.bans, *VOCABULARY.waivers)}) == len(VOCABULARY.bans + VOCABULARY.waivers)
    assert set(EFFECTS) == {effect.id for effect in VOCABULARY.effects}


def test_every_question_has_an_answer_and_every_trigger_is_set_off_somewhere():
    state = odyssey.load("stress-botics", edition={"extends": "built-in", "start": {"stress": [0] * 4}}).new_state(1)
    seen = Seen(state, state.bots[0], NO_CAUSE)
    counts = {count.id: seen.count(count.id) for count in VOCABULARY.counts}
    assert (counts["shields"], counts["batteries"], counts["markers"], counts["cards"]) == (8, 3, 3, 2)
    true = {one.id for one in VOCABULARY.conditions if one.takes is bool and seen.holds(one.id, True)}
    assert {"most-stress", "least-stress"} <= true and "alphabot-damaged" not in true
    rules = "".join(path.read_text(encoding="utf-8") for path in (state.game.folder() / "rules").rglob("*.py"))
    assert [trigger.id for trigger in VOCABULARY.triggers if f'"{trigger.id}"' not in rules] == ["enters-play"]
