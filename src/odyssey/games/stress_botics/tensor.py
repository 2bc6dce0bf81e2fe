"""An observation as a fixed number of values from 0 to 1. Betabots are listed from the viewer's own seat onward."""

from collections.abc import Iterable, Sequence
from typing import cast

from odyssey.core.game import Game
from odyssey.core.observation import Observation

from .game import StressBoticsGame
from .rules import terms as T
from .rules.ruleset import Ruleset
from .rules.steps import STAGE_IDS, STEP_IDS
from .schema.ids import ACTION_IDS, CYLINDROID_IDS, DOING_IDS, HEADING_IDS, LETTER_IDS, PHASE_IDS, SHIP_IDS, TERM_IDS
from .schema.view import BetabotView, StepView, View

_RESOURCES = TERM_IDS[: T.RESOURCES]
_COLOURS = TERM_IDS[: T.CUBES]
# Counts with no limit in the rules are cut off at these.
_MOST_ROUNDS = 20
_MOST_STRESS = 60
_MOST_POINTS = 100
_NO_STEP: StepView = {"kind": "", "seat": -1}


class _Values(list[float]):
    def share(self, count: float, most: float) -> None:
        self.append(min(1.0, max(0.0, count / most)) if most else 0.0)

    def flags(self, *truths: object) -> None:
        self.extend(1.0 if truth else 0.0 for truth in truths)

    def one_of(self, value: object, ids: Iterable[object]) -> None:
        self.extend([1.0 if one == value else 0.0 for one in ids])

    def counts(self, values: Sequence[object], ids: Iterable[object], most: int = 1) -> None:
        self.extend([min(1.0, values.count(one) / most) for one in ids])


def size(game: Game) -> int:
    return len(encode(game, game.new_state().observe(0)))


def encode(game: Game, observation: Observation) -> list[float]:
    rules, view = cast(StressBoticsGame, game).rules, cast(View, observation.view)
    seats = [(observation.seat + offset) % rules.players for offset in range(rules.players)]
    values = _Values()
    _round(values, rules, view, seats)
    _planet(values, rules, view)
    _ships(values, rules, view, seats)
    _console(values, rules, view, seats)
    _cards(values, rules, view)
    for seat in seats:
        values.one_of(view["order"].index(seat), range(rules.players))
        _betabot(values, rules, view["bots"][seat])
    own = view["bots"][observation.seat]
    values.counts(own["hand"] or [], rules.card_ids)
    for slot in range(T.PROGRAM_SLOTS):
        values.one_of(_at(own["program"] or [], slot), rules.card_ids)
    values.one_of(own["secondary"], rules.secondary_ids)
    return list(values)


def _at(items: Sequence[str], position: int) -> str | None:
    return items[position] if position < len(items) else None


def _round(values: _Values, rules: Ruleset, view: View, seats: list[int]) -> None:
    pending = view["pending"]
    step, turn = (pending["steps"] or [_NO_STEP])[-1], pending["turn"]
    values.share(view["round"], _MOST_ROUNDS)
    values.one_of(view["phase"], PHASE_IDS)
    values.one_of(step["kind"], STEP_IDS)
    values.one_of(step["seat"], seats)
    values.one_of(step.get("what"), [*TERM_IDS, *CYLINDROID_IDS, *SHIP_IDS, *STAGE_IDS, *rules.item_ids])
    values.share(step.get("count", 0), 6)
    values.counts(step.get("drawn", []), ACTION_IDS)
    values.one_of(turn and turn["card"], rules.card_ids)
    values.one_of(turn and turn["doing"], DOING_IDS)
    values.share(turn["uses"] if turn else 0, 2)
    values.share(turn["spent"] if turn else 0, 8)
    values.flags(turn and turn["boosted"], turn and turn["captive_used"])
    values.counts(pending["cargo"], TERM_IDS[: T.GOODS], 12)


def _planet(values: _Values, rules: Ruleset, view: View) -> None:
    values.one_of(view["pressure"], range(1, 5))
    for letter in view["letters"]:
        values.one_of(letter, LETTER_IDS)
    values.flags(view["core"]["side"] == "B")
    values.one_of(view["core"]["tick"], range(max(rules.planet.ticks)))
    values.share(view["core"]["lava"], rules.core_lava)
    values.counts(view["core"]["exits"], rules.place_ids[T.MAIN : T.MANUAL])
    for vault in view["vaults"].values():
        values.flags(vault["flipped"])
        values.counts(vault["loose"], _RESOURCES, 3)
    for left in view["tunnels"].values():
        values.counts(left, _RESOURCES, 3)


def _ships(values: _Values, rules: Ruleset, view: View, seats: list[int]) -> None:
    for number, ship in enumerate(view["ships"].values()):
        values.share(ship["step"], rules.ships[number].length)
        values.share(ship["demands"], rules.ships[number].demands)
        values.one_of(ship["letter"], LETTER_IDS)
        for seat in ship["markers"].values():
            values.one_of(seat, seats)
    values.counts([ship["objective"] for ship in view["ships"].values()], rules.objective_ids)


def _console(values: _Values, rules: Ruleset, view: View, seats: list[int]) -> None:
    console, her, elite = rules.place_ids[T.CONSOLE : T.CONTROL], view["alphabot"], view["elite"]
    values.one_of(view["hatch"]["tile"], rules.hatch_ids)
    values.flags(view["hatch"]["open"], her["sidestepped"], her["damaged"])
    values.share(len(view["belt"]), len(rules.belt))
    for space in range(2):
        values.one_of(_at(view["belt"], space), CYLINDROID_IDS[:3])
    for kind in CYLINDROID_IDS:
        places = [one["at"] for one in view["cylindroids"] if one["kind"] == kind]
        values.counts(places, rules.place_ids[T.VAULT : T.ENTRY], T.COMBAT_ROOM)
    values.counts(view["boxes"], console, T.COMBAT_ROOM)
    values.one_of(elite and elite["at"], console)
    values.share(elite["hits"] if elite else 0, rules.elite_hits)
    values.one_of(her["vault"], [*rules.place_ids[T.MAIN : T.MANUAL], "surface"])
    values.one_of(her["at"], console)
    values.one_of(her["heading"], HEADING_IDS)
    values.one_of(her["delivered_by"], seats)
    values.share(her["shields"], rules.her_full_shields)
    for colour, spaces in zip(_COLOURS, rules.her_tracks, strict=True):
        values.share(her["batteries"][colour], spaces)
    values.counts(her["tank"], _RESOURCES, rules.her_tank_size)


def _cards(values: _Values, rules: Ruleset, view: View) -> None:
    decks, offers = [view["decks"][name] for name in ACTION_IDS[: rules.action_decks]], view["offers"]
    values.counts([deck["top"] for deck in decks], rules.card_ids)
    for number, deck in enumerate(decks):
        values.share(deck["size"], len(rules.full_decks[number]))
    values.counts(view["used"]["events"], rules.event_ids)
    values.counts(view["used"]["standard"] + view["used"]["aggressive"], rules.ai_ids)
    values.one_of(offers["standby"], rules.item_ids)
    values.counts(offers["server"] + offers["board"], rules.item_ids)


def _betabot(values: _Values, rules: Ruleset, bot: BetabotView) -> None:
    values.one_of(bot["at"], rules.place_ids)
    values.share(bot["stress"], _MOST_STRESS)
    values.share(bot["shields"], rules.full_shields)
    values.share(bot["score"] + _MOST_STRESS, _MOST_STRESS + _MOST_POINTS)
    for position in range(T.TRACK_LENGTH):
        values.one_of(_at(bot["batteries"], position), _COLOURS)
    values.one_of(bot["boost"], _COLOURS)
    for contents, spaces in zip([*bot["tanks"], bot["hazard"]], rules.tank_sizes, strict=True):
        values.counts(contents, _RESOURCES, spaces)
    values.share(bot["markers"], rules.markers)
    values.counts(bot["cargo"], LETTER_IDS)
    for captive in bot["captives"]:
        values.one_of(captive, CYLINDROID_IDS[:3])
    values.counts(bot["items"], rules.item_ids)
    values.counts(bot["friendly"], rules.vault_ids)
    values.one_of(bot["slot"], range(T.PROGRAM_SLOTS))
    values.one_of(bot["program_size"], range(T.PROGRAM_SLOTS + 1))
    values.share(bot["hand_size"], 12)
    values.flags(bot["ready"])
