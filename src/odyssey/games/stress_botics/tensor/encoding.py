"""Joins the fields that are read off the table to the one that is remembered."""

from typing import cast, final

from mypy_extensions import i64

from odyssey.core.json_types import Json
from odyssey.core.state import State
from odyssey.core.streams import Streams
from odyssey.core.tensors.encoder import NO_MARKS, Encoder
from odyssey.core.tensors.marks import Mark, one_fewer, one_more
from odyssey.core.tensors.sheet import Sheet
from odyssey.games.stress_botics.game import StressBoticsGame
from odyssey.games.stress_botics.rules.events.notes import Kind, unpack
from odyssey.games.stress_botics.schema.view import View
from odyssey.games.stress_botics.state import StressBoticsState
from odyssey.games.stress_botics.tensor.abilities import Abilities
from odyssey.games.stress_botics.tensor.betabots import Betabots, Secrets, from_viewer, viewers_order
from odyssey.games.stress_botics.tensor.board import Cards, Console, Planet, Round, Ships


@final
class StressBoticsEncoder(Encoder):
    def __init__(self, game: StressBoticsGame, talk: bool, recall: bool) -> None:
        super().__init__(game, talk, recall)
        layout, rules = self.layout, game.rules
        self._rules = rules
        self._round = Round(layout, rules)
        self._planet = Planet(layout, rules)
        self._ships = Ships(layout, rules)
        self._console = Console(layout, rules)
        self._cards = Cards(layout, rules)
        self._betabots = Betabots(layout, rules)
        self._secrets = Secrets(layout, rules)
        self._abilities = Abilities(layout, rules)

        self.first_remembered = layout.size
        about = "The cards that each betabot was seen to take, and has not revealed or discarded"
        self._taken = layout.declare("seen.taken", about, viewers_order(rules), rules.card_ids) if recall else None

    def fill(self, sheet: Sheet, state: State, seat: i64) -> None:
        table = cast(StressBoticsState, state)
        self._round.fill(sheet, table, seat)
        self._planet.fill(sheet, table)
        self._ships.fill(sheet, table, seat)
        self._console.fill(sheet, table, seat)
        self._cards.fill(sheet, table)
        self._betabots.fill(sheet, table, seat)
        self._secrets.fill(sheet, table.bots[seat])
        self._abilities.fill(sheet, table, seat)

    def table_seen(self, view: Json) -> State:
        table = cast(StressBoticsGame, self.game).bare_state(Streams("view", {}))
        table.look_like(cast(View, view))
        return table

    def marks(self, event: Json, seat: int) -> list[Mark]:
        """Cards are drawn and discarded face up."""
        if self._taken is None or event["type"] not in ("deal", "draw", "keep", "reveal", "discard"):
            return []
        change = one_fewer if event["type"] in ("reveal", "discard") else one_more
        row = from_viewer(self._rules, seat, event["seat"])
        return [change(self._taken, row, self._rules.card_ids.index(event["card"]))]

    def marks_of_note(self, state: State, note: object) -> list[list[Mark]]:
        noted = unpack(note)
        if noted.kind not in (Kind.DEAL, Kind.DRAW, Kind.KEEP, Kind.REVEAL, Kind.DISCARD):
            return NO_MARKS
        return self.marks_kept(state, note, (noted.kind, noted.seat, noted.what))
