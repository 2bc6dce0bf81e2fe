"""How a game ended."""

from dataclasses import dataclass

from odyssey.core.facts import Outcome


@dataclass(frozen=True)
class Result:
    winners: list[int]
    scores: list[int]
    reason: str
    text: str = ""
    """The ending in a sentence."""

    def to_json(self) -> Outcome:
        return {"winners": list(self.winners), "scores": list(self.scores), "reason": self.reason, "text": self.text}
