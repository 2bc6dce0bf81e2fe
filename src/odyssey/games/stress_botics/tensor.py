"""An observation as a fixed number of values from 0 to 1. Betabots are listed from the viewer's own seat onward."""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.observation import Observation

from .game import StressBoticsGame
from .rules import steps as S
from .rules import terms as T
from .rules.box import Box

_RESOURCES = T.TERM_IDS[: T.RESOURCES]
_COLOURS = T.TERM_IDS[: T.CUBES]
# Counts with no limit in the rules are cut off at these.
_MOST_ROUNDS = 20
_MOST_STRESS = 60
_MOST_POINTS = 100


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
    box, view = cast(StressBoticsGame, game).box, observation.view
    seats = [(observation.seat + offset) % box.players for offset in range(box.players)]
    values = _Values()
    _round(values, box, view, seats)
    _planet(values, box, view)
    _ships(values, box, view, seats)
    _console(values, box, view, seats)
    _cards(values, box, view)
    for seat in seats:
        values.one_of(view["order"].index(seat), range(box.players))
        _betabot(values, box, view["bots"][seat])
    own = view["bots"][observation.seat]
    values.counts(own["hand"], box.card_ids)
    for slot in range(T.PROGRAM_SLOTS):
        values.one_of(_at(own["program"], slot), box.card_ids)
    values.one_of(own["secondary"], box.secondary_ids)
    return list(values)


def _at(items: Sequence[Any], position: int) -> Any:
    return items[position] if position < len(items) else None


def _round(values: _Values, box: Box, view: Json, seats: list[int]) -> None:
    pending = view["pending"]
    step, turn = (pending["steps"] or [{}])[-1], pending["turn"] or {}
    values.share(view["round"], _MOST_ROUNDS)
    values.one_of(view["phase"], T.PHASE_IDS)
    values.one_of(step.get("kind"), S.STEP_IDS)
    values.one_of(step.get("seat"), seats)
    values.one_of(step.get("what"), [*T.TERM_IDS, *T.CYLINDROID_IDS, *T.SHIP_IDS, *S.STAGE_IDS, *box.item_ids])
    values.share(step.get("count", 0), 6)
    values.counts(step.get("drawn", []), T.ACTION_IDS)
    values.one_of(turn.get("card"), box.card_ids)
    values.one_of(turn.get("doing"), T.DOING_IDS)
    values.share(turn.get("uses", 0), 2)
    values.share(turn.get("spent", 0), 8)
    values.flags(turn.get("boosted"), turn.get("captive_used"))
    values.counts(pending["cargo"], T.TERM_IDS[: T.GOODS], 12)


def _planet(values: _Values, box: Box, view: Json) -> None:
    values.one_of(view["pressure"], range(1, 5))
    for letter in view["letters"]:
        values.one_of(letter, T.LETTER_IDS)
    values.flags(view["core"]["side"] == "B")
    values.one_of(view["core"]["tick"], range(max(box.planet.ticks)))
    values.share(view["core"]["lava"], box.core_lava)
    values.counts(view["core"]["exits"], box.place_ids[T.MAIN : T.MANUAL])
    for vault in view["vaults"].values():
        values.flags(vault["flipped"])
        values.counts(vault["loose"], _RESOURCES, 3)
    for left in view["tunnels"].values():
        values.counts(left, _RESOURCES, 3)


def _ships(values: _Values, box: Box, view: Json, seats: list[int]) -> None:
    for number, ship in enumerate(view["ships"].values()):
        values.share(ship["step"], box.ships[number].length)
        values.share(ship["demands"], box.ships[number].demands)
        values.one_of(ship["letter"], T.LETTER_IDS)
        for seat in ship["markers"].values():
            values.one_of(seat, seats)
    values.counts([ship["objective"] for ship in view["ships"].values()], box.objective_ids)


def _console(values: _Values, box: Box, view: Json, seats: list[int]) -> None:
    console, her, elite = box.place_ids[T.CONSOLE : T.CONTROL], view["alphabot"], view["elite"] or {}
    values.one_of(view["hatch"]["tile"], box.hatch_ids)
    values.flags(view["hatch"]["open"], her["sidestepped"], her["damaged"])
    values.share(len(view["belt"]), len(box.belt))
    for space in range(2):
        values.one_of(_at(view["belt"], space), T.CYLINDROID_IDS[:3])
    for kind in T.CYLINDROID_IDS:
        places = [one["at"] for one in view["cylindroids"] if one["kind"] == kind]
        values.counts(places, box.place_ids[T.VAULT : T.ENTRY], T.COMBAT_ROOM)
    values.counts(view["boxes"], console, T.COMBAT_ROOM)
    values.one_of(elite.get("at"), console)
    values.share(elite.get("hits", 0), box.elite_hits)
    values.one_of(her["vault"], [*box.place_ids[T.MAIN : T.MANUAL], "surface"])
    values.one_of(her["at"], console)
    values.one_of(her["heading"], T.HEADING_IDS)
    values.one_of(her["delivered_by"], seats)
    values.share(her["shields"], box.her_full_shields)
    for colour, spaces in zip(_COLOURS, box.her_tracks, strict=True):
        values.share(her["batteries"][colour], spaces)
    values.counts(her["tank"], _RESOURCES, box.her_tank_size)


def _cards(values: _Values, box: Box, view: Json) -> None:
    decks, offers = [view["decks"][name] for name in T.ACTION_IDS[: box.action_decks]], view["offers"]
    values.counts([deck["top"] for deck in decks], box.card_ids)
    for number, deck in enumerate(decks):
        values.share(deck["size"], len(box.full_decks[number]))
    values.counts(view["used"]["events"], box.event_ids)
    values.counts(view["used"]["standard"] + view["used"]["aggressive"], box.ai_ids)
    values.one_of(offers["standby"], box.item_ids)
    values.counts(offers["server"] + offers["board"], box.item_ids)


def _betabot(values: _Values, box: Box, bot: Json) -> None:
    values.one_of(bot["at"], box.place_ids)
    values.share(bot["stress"], _MOST_STRESS)
    values.share(bot["shields"], box.full_shields)
    values.share(bot["score"] + _MOST_STRESS, _MOST_STRESS + _MOST_POINTS)
    for position in range(T.TRACK_LENGTH):
        values.one_of(_at(bot["batteries"], position), _COLOURS)
    values.one_of(bot["boost"], _COLOURS)
    for contents, spaces in zip([*bot["tanks"], bot["hazard"]], box.tank_sizes, strict=True):
        values.counts(contents, _RESOURCES, spaces)
    values.share(bot["markers"], box.markers)
    values.counts(bot["cargo"], T.LETTER_IDS)
    for captive in bot["captives"]:
        values.one_of(captive, T.CYLINDROID_IDS[:3])
    values.counts(bot["items"], box.item_ids)
    values.counts(bot["friendly"], box.vault_ids)
    values.one_of(bot["slot"], range(T.PROGRAM_SLOTS))
    values.one_of(bot["program_size"], range(T.PROGRAM_SLOTS + 1))
    values.share(bot["hand_size"], 12)
    values.flags(bot["ready"])
