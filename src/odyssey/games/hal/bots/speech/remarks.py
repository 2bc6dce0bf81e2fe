"""What a crew bot means to say, and the line that says it."""

from dataclasses import dataclass, field

from odyssey.games.hal.bots.knowledge.dialogue import EVERYONE
from odyssey.games.hal.schema.claims import Claim
from odyssey.games.hal.talk.names import Names
from odyssey.games.hal.talk.saying import Occasion, say
from odyssey.games.hal.words.grammar import capital


@dataclass
class Remark:
    """Claims, and asides: whole sentences that explain the claims and make none of their own."""

    claims: list[Claim] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)
    to: int = EVERYONE
    opening: str = ""
    """An aside that comes before the claims."""
    occasions: list[Occasion] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.claims or self.asides)

    def add(self, other: "Remark") -> None:
        self.claims += [claim for claim in other.claims if claim not in self.claims]
        self.asides += [aside for aside in other.asides if aside not in self.asides]
        self.occasions += other.occasions

    def meaning(self) -> list[Claim]:
        return self.claims if self.to == EVERYONE else [{**claim, "to": self.to} for claim in self.claims]


def line_of(names: Names, remarks: list[Remark], variety: int) -> str:
    sentences: list[str] = []
    for remark in remarks:
        asides = list(remark.asides)
        if remark.claims:
            sentences += [remark.opening, say(names, remark.meaning(), variety, remark.occasions)]
        elif remark.to != EVERYONE:
            asides[0] = f"{names.seats[remark.to]}, {asides[0]}"
        sentences += asides
    return " ".join(capital(sentence) for sentence in sentences if sentence)
