"""What the core calls when somebody speaks: the line is read in its setting, and its claims are put on record."""

from collections.abc import Container, Mapping, Sequence
from typing import Final, cast

from pydantic import ConfigDict, TypeAdapter, ValidationError

from odyssey.core.errors import InvalidInput, quoted
from odyssey.core.events import Heard
from odyssey.core.game import Game
from odyssey.core.state import State
from odyssey.games.hal.schema.claims import BARE_VERBS, OBJECTS, Claim, Said, Understanding, claims_of, first_claim
from odyssey.games.hal.talk.names import HAL, Names
from odyssey.games.hal.talk.reading.clauses import MOST_CLAIMS
from odyssey.games.hal.talk.reading.line import Earlier, Setting
from odyssey.games.hal.talk.reading.reader import Reader
from odyssey.games.hal.talk.saying import readings, say
from odyssey.games.hal.talk.voice import Voice

_CLAIMS: Final = TypeAdapter(list[Claim], config=ConfigDict(strict=True, extra="forbid"))
_MEMORY: Final = 60
"""How many events back a line may answer a question. It is about two rounds."""
_CALLS_FOR_AN_ANSWER: Final = frozenset(
    ["query", "need", "offer", "do", "dont", "meet", "shall", "plan", "what-plan", "what-now", "what-need", "hush"]
)


class Talk:
    def __init__(self, game: Game) -> None:
        self.names = Names(game)
        self.reader = Reader(self.names)
        self.voice = Voice(self.names)

    def read(self, seat: int, text: str) -> list[Claim]:
        """The claims of a line that follows nothing."""
        return self.reader.read(seat, text).claims

    def understand(
        self, state: State, seat: int, text: str, kept: object, players: Sequence[str | None], heard: Heard
    ) -> Understanding:
        setting = Setting(lambda: _earlier(heard(_MEMORY), seat), lambda: _place(state, seat), players)
        claims, unclear_to = self.reader.read(seat, text, setting)
        if kept is not None:
            claims = self._checked(kept)
        understanding: Understanding = {"claims": claims}
        if claims:
            understanding["readings"] = readings(self.names, claims)
        elif unclear_to is not None:
            understanding["unclear_to"] = unclear_to
        if (first := first_claim(claims)) is not None:
            understanding["claim"] = first
            understanding["sentence"] = say(self.names, [first])
        return understanding

    def _checked(self, kept: object) -> list[Claim]:
        if isinstance(kept, list) and len(kept) > MOST_CLAIMS:
            raise InvalidInput(f"A line holds at most {MOST_CLAIMS} claims, not {len(kept)}.")
        try:
            claims = _CLAIMS.validate_python(kept)
        except ValidationError as error:
            mistake = error.errors()[0]
            path = "".join(f"[{key}]" if isinstance(key, int) else f".{key[:20]}" for key in mistake["loc"])
            raise InvalidInput(f"Bad claims{path}: {mistake['msg']}.") from None
        for place, claim in enumerate(claims):
            if mistake_in_claim := self._mistake(claim):
                raise InvalidInput(f"Bad claims[{place}]: {mistake_in_claim}.")
        return claims

    def _mistake(self, claim: Claim) -> str | None:
        names, kind = self.names, claim["kind"]
        needed = OBJECTS.get(kind)
        extra = {"repair": "system", "recover": "card"}.get(
            claim.get("action", ""), "card" if kind == "query" else None
        )
        if needed is not None and needed not in claim:
            return f"{quoted(kind)} needs its {needed}"
        known: dict[str, Container[object]] = {"card": names.cards, "space": names.spaces, "system": names.systems}
        for key, value in claim.items():
            if key not in ("kind", "to", needed, extra):
                return f"this claim takes no {key}"
            if key in known and value not in known[key]:
                return f"there is no {key} {quoted(value)}"
        if "action" in claim and claim["action"] not in names.actions and claim["action"] not in BARE_VERBS:
            return f"there is no action {quoted(claim['action'])}"
        if "run" in claim and not names.is_run(claim["run"]):
            return "no run starts at that number"
        return None if 0 <= claim.get("to", 0) < len(names.seats) else "there is no such seat"


def talk_of(game: Game) -> Talk:
    return cast(Talk, game.talk)


def _place(state: State, seat: int) -> str | None:
    return None if seat == HAL else cast(str, state.view(None)["crew"][seat - 1]["at"])


def _earlier(events: Sequence[Mapping[str, object]], seat: int) -> Earlier | None:
    """The latest question that the seat has not answered, and one put to it by name above all. Or the last line."""
    best: tuple[int, Earlier] | None = None
    for said in (cast(Said, event) for event in reversed(events) if event["type"] == "talk"):
        claims = claims_of(said)
        if said.get("banter"):
            continue
        if said["seat"] == seat:
            if claims:
                break
            continue
        asked = [claim.get("to") for claim in claims if claim["kind"] in _CALLS_FOR_AN_ANSWER]
        weight = 2 if seat in asked else 1 if None in asked else 0
        if (weight or said["seat"] != HAL) and (best is None or weight > best[0]):
            best = weight, Earlier(said["seat"], said["text"], claims)
    return None if best is None else best[1]
