"""A game of Stress Botics in progress: the table, joined to the referee, the words and the advice."""

from __future__ import annotations

from typing import final

from odyssey.core.dealer import Dealer
from odyssey.core.errors import IllegalAction
from odyssey.core.events import Event
from odyssey.core.facts import as_json
from odyssey.core.json_types import Json
from odyssey.core.result import Result
from odyssey.core.state import State
from odyssey.core.streams import Streams
from odyssey.games.stress_botics.advice.decisions import decision_of
from odyssey.games.stress_botics.rules import scoring
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.actions.catalogue import Catalogue
from odyssey.games.stress_botics.rules.events.facts import fact_of, public_part, reveals
from odyssey.games.stress_botics.rules.events.notes import unpack
from odyssey.games.stress_botics.rules.loading import table_from_view
from odyssey.games.stress_botics.rules.position import position_of
from odyssey.games.stress_botics.rules.referee import Referee
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.rules.view import view_of
from odyssey.games.stress_botics.schema.events import Happened
from odyssey.games.stress_botics.schema.view import View
from odyssey.games.stress_botics.words.events import sentence
from odyssey.games.stress_botics.words.names import Wording, result_text
from odyssey.games.stress_botics.words.reasons import refusal_text
from odyssey.games.stress_botics.words.scores import score_sheet


@final
class StressBoticsState(Table):
    def __init__(
        self, game: Dealer[State], referee: Referee, wording: Wording, streams: Streams, like: StressBoticsState | None
    ) -> None:
        super().__init__(game, referee.rules, streams, like)
        self.referee = referee
        self.actions: Catalogue = referee.actions
        self._wording = wording

    def to_act(self) -> list[int]:
        if not self.pending:
            return []
        step = self.asked()
        return [bot.seat for bot in self.bots if not bot.ready] if step.kind == S.PROGRAM else [step.seat]

    def actor(self) -> int:
        if not self.pending:
            return T.NONE
        if self.asked().kind == S.PROGRAM:
            for bot in self.bots:
                if not bot.ready:
                    return bot.seat
        return self.asked().seat

    def choices(self, seat: int) -> list[int]:
        return self.referee.legal(self, seat)

    def allows(self, seat: int, action: int) -> bool:
        return self.referee.allows(self, seat, action)

    def play(self, seat: int, action: int) -> None:
        self.referee.play(self, seat, action)

    def refusal(self, seat: int, action: int) -> IllegalAction:
        why = self.referee.why_not(self, seat, action)
        text = refusal_text(self.referee, self, self.wording(), seat, action, why)
        return IllegalAction(self.referee.rule_behind(self, action, why), text)

    def result(self) -> Result | None:
        if self.phase != T.OVER:
            return None
        scores = [scoring.score(self, bot) for bot in self.bots]
        winners = scoring.winners(scores)
        return Result(winners, scores, "points", result_text(winners, max(scores)))

    def decision(self, seat: int) -> Json | None:
        if not self.choices(seat):
            return None
        known = StressBoticsState(self.game, self.referee, self._wording, Streams("view", {}), None)
        known.look_like(view_of(self, seat))
        return as_json(decision_of(self.referee, self.wording(), known, seat))

    def look_like(self, view: View) -> None:
        """Fill a bare table from a view. It can then hold no secret, and it keeps no events."""
        self.recording = False
        table_from_view(self, view)
        self.referee.run(self)

    def view_for(self, viewer: int) -> Json:
        view = view_of(self, viewer)
        for bot in self.bots:
            seen = view["bots"][bot.seat]
            seen["score_sheet"] = score_sheet(self, bot, seen["secondary"] is not None)
        return as_json(view)

    def position(self) -> Json:
        return as_json(position_of(self))

    def describe(self, note: object) -> Event:
        noted = unpack(note)
        whole = fact_of(self.rules, noted)
        public = public_part(whole)
        # As declared types, the type checker would compare every pair of events here, which takes it a minute.
        if public is not None and as_json(public) is as_json(whole):
            return Event(whole["type"], self._fields(whole), None, None, reveals(noted))
        shown = None if public is None else self._fields(public)
        secret = {key: value for key, value in self._fields(whole).items() if key == "text" or key not in (shown or {})}
        return Event(whole["type"], shown, secret, [noted.seat], reveals(noted))

    def _fields(self, event: Happened) -> Json:
        fields = {key: value for key, value in as_json(event).items() if key not in ("n", "type", "text")}
        return fields | {"text": sentence(self.wording(), event)}

    def wording(self) -> Wording:
        return self._wording.lettered(self.letters)

    def copy_table(self) -> StressBoticsState:
        return StressBoticsState(self.game, self.referee, self._wording, self.streams, self)
