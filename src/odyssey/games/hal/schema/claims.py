"""What a line of talk can claim (4.3). Nothing here knows or asks whether a claim is true."""

from collections.abc import Iterable
from typing import Final, Literal, NotRequired

from typing_extensions import TypedDict

Kind = Literal[
    "have",  # card: I have the 7.
    "lack",  # card: I have no Open.
    "need",  # card: Can you bring me the 7?
    "offer",  # card: Hunter, need the 4?
    "query",  # card, or none for a whole hand: Who has the 6?
    "meet",  # space: Meet me at the core.
    "will",  # action: I'll fix gravity.
    "wont",  # action: I can't get to the pod.
    "shall",  # action: Should I draw?
    "do",  # action: Poole, open the pod door.
    "dont",  # action: Don't use 3-4-5.
    "plan",  # run: Let's go for 4-5-6.
    "yes",  # An answer. What it implies follows it as further claims.
    "no",
    "why",  # Why did you do that?
    "what-plan",  # What's the plan? Where are you going?
    "what-now",  # What should I do?
    "what-need",  # What do you need?
    "help",  # I'm stuck!
    "hush",  # Stop naming cards.
    "speak",  # We can name cards again.
]


class Claim(TypedDict):
    kind: Kind
    card: NotRequired[str]
    """A card's id. Beside the action `recover`, it is the card to take back."""
    space: NotRequired[str]
    action: NotRequired[str]
    """An action's name ("move core", "give 2 logic-7", "disconnect 4"), or a bare verb ("open")."""
    system: NotRequired[str]
    """Beside the action `repair`, the system to repair."""
    run: NotRequired[int]
    """The lowest number in a run of logic cards."""
    to: NotRequired[int]
    """The seat that the line names as its listener. Everyone still hears it."""


class Understanding(TypedDict):
    """What a talk event holds beside its `seat` and its `text`, which is always as typed."""

    claims: list[Claim]
    readings: NotRequired[list[str]]
    """Each claim in a few words, for showing beside the line. Claims with the same words are shown as one."""
    claim: NotRequired[Claim]
    """The first claim of one of the FIRST_KINDS."""
    sentence: NotRequired[str]
    """`claim` as a sentence."""
    banter: NotRequired[bool]
    """A bot said it only for fun."""
    unclear_to: NotRequired[int]
    """A seat that was asked or told something by name, none of which was understood."""


class Said(Understanding):
    seat: int
    text: str


OBJECTS: Final[dict[Kind, str]] = {
    **dict.fromkeys(("have", "lack", "need", "offer"), "card"),
    **dict.fromkeys(("will", "wont", "shall", "do", "dont"), "action"),
    "meet": "space",
    "plan": "run",
}
"""The key that each kind must have."""

FIRST_KINDS: Final = frozenset(["have", "lack", "need", "meet", "will"])
"""The kinds that an event's `claim` may have."""

BARE_VERBS: Final = {
    "move": "move",
    "give": "give a card",
    "ask": "ask for a card",
    "repair": "repair",
    "open": "open a door",
    "cancel": "cancel one of HAL's cards",
    "recover": "recover a card",
    "disconnect": "disconnect",
    "draw": "draw",
    "end": "end my turn",
    "done": "finish my repair",
}
"""The verbs that may stand for an action, each with its words."""


def first_claim(claims: Iterable[Claim]) -> Claim | None:
    """An event's `claim`, which has a kind, one object and perhaps a listener, and nothing else."""
    for claim in claims:
        if claim["kind"] in FIRST_KINDS:
            plain = claim.copy()
            plain.pop("system", None)
            if claim["kind"] == "will":
                plain.pop("card", None)
            return plain
    return None


def claims_of(said: Understanding) -> list[Claim]:
    """A line that an earlier release stored has no `claims`, and at most a `claim`."""
    return said.get("claims") or ([said["claim"]] if "claim" in said else [])
