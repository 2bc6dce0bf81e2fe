"""How a game ended."""

from dataclasses import dataclass

from odyssey.core.facts import Outcome, as_json
from odyssey.core.json_types import Json


@dataclass(frozen=True)
class Result:
    winners: list[int]
    scores: list[int]
    reason: str
    text: str = ""
    """The ending in a sentence."""

    def outcome(self) -> Outcome:
        return {"winners": list(self.winners), "scores": list(self.scores), "reason": self.reason, "text": self.text}

    def to_json(self) -> Json:
        return as_json(self.outcome())
