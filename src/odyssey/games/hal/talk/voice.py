"""HAL's banter. It is made from what every seat has seen and heard, so it can give nothing away."""

import re
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple, cast
from zlib import crc32

from odyssey.core.observation import Observation
from odyssey.core.text import Banter
from odyssey.games.hal.schema.claims import Claim, claims_of
from odyssey.games.hal.schema.events import Event, Talked, Targeted
from odyssey.games.hal.schema.view import View
from odyssey.games.hal.talk.names import HAL, RUN_LENGTH, Names
from odyssey.games.hal.talk.remarks import REMARKS, Topic

# How many of the crew's turns HAL lets pass after one line, before it remarks on a thing of each sort.
AT_ONCE: Final = 0
NOTABLE: Final = 2
OVERHEARD: Final = 3
ROUTINE: Final = 5

_FRESH: Final = 14
"""How many events back a thing is still worth a remark."""

_COSTS_NO_CARD: Final = ("turn", "move", "draw", "reshuffle", "end-turn")

_CALLS_HAL: Final = re.compile(
    r"^\W*((hey|hi|hello|ok|oh|dear|please|so|well)\W+)?hal\b"
    r"(?!'s|\s+(has|is|was|will|can|could|might|may|just|knows|hears|keeps|took|got|and|\w+ed|(?!wh|pls"
    r"|thanks)\w+s)\b(?! you))"
    r"|(,|\b(you|hi|hello|hey|thanks|please|up|it|doors?|morning|sorry))\s*hal\W*$",
    re.IGNORECASE,
)
_PUT_TO_HAL: Final[dict[Topic, str]] = {
    "asked-for-door": r"doors?|hatch|let (me|us) (in|out)",
    "asked-for-cards": r"cards?|hand|hiding|hidden|holding|what (do you have|have you got)|(do you have|got) an?",
    "asked-why": r"why|how could you",
    "insulted": r"hate|worst|stupid|idiot|jerk|evil|mean|toaster|shut up|damn|screw|suck|rude|monster|cheat\w*"
    r"|going down",
    "thanked": r"thanks?|thx|well played|nice|good (one|move|game)|gg",
    "begged": r"please|pls|stop|mercy|sorry|do not|don'?t|spare",
    "greeted": r"hello|hi|hey|morning|evening|how are you|you there",
}


class Notice(NamedTuple):
    """Something that HAL could remark on, with the words for the blanks in its remarks."""

    patience: int
    topic: Topic
    blanks: dict[str, str]


class Voice:
    def __init__(self, names: Names) -> None:
        self._names = names

    def line(self, observation: Observation) -> Banter | None:
        """What HAL says now, if anything. It uses no wording twice in a game, unless it is spoken to."""
        events, view = cast(list[Event], observation.events), cast(View, observation.view)
        since, turns = _since_hal_spoke(events)
        notices = [
            notice
            for place in reversed(range(max(since, len(events) - _FRESH), len(events)))
            for notice in self._notices(events, place, view)
            if notice.patience <= turns
        ]
        if not notices:
            return None
        said = "\n".join(event["text"] for event in events if event["type"] == "talk" and event["seat"] == HAL)
        luck = crc32(f"{len(events)} {view['monolith']} {view['hal']['shown']}".encode())
        for _, topic, blanks in sorted(notices, key=lambda notice: notice.patience):
            wordings = [wording for wording in REMARKS[topic] if longest_stretch(wording) not in said]
            if not wordings and topic in (*_PUT_TO_HAL, "asked", "addressed"):
                wordings = [min(REMARKS[topic], key=lambda wording: said.rfind(longest_stretch(wording)))]
            if wordings:
                return Banter(wordings[luck % len(wordings)].format_map(blanks))
        return None

    def _notices(self, events: Sequence[Event], place: int, view: View) -> Iterator[Notice]:
        """Only fields that are public are looked at. What is no longer so is passed over."""
        event, names = events[place], self._names
        if event["type"] == "end":
            yield Notice(AT_ONCE, "won" if HAL in event["winners"] else "end", {})
            return
        if view["result"] is not None:
            return
        who = {"who": names.familiar(event["seat"])}
        if event["type"] == "talk":
            yield from self._overheard(event)
        elif event["type"] == "begin":
            yield Notice(AT_ONCE, "begin", {})
        elif event["type"] == "disconnect":
            is_last_but_one = event["disconnects"] == names.disconnects_to_win - 1
            run = "-".join(str(names.cards[card]["number"]) for card in event["cards"])
            yield Notice(AT_ONCE, "nearly-disconnected" if is_last_but_one else "disconnect", who | {"run": run})
        elif event["type"] == "terminate" and view["systems"][event["system"]]["terminated"]:
            yield Notice(AT_ONCE, "terminate", {"system": names.system(event["system"])})
        elif event["type"] == "restore" and not view["systems"][event["system"]]["terminated"]:
            yield Notice(NOTABLE, "restore", who | {"system": names.system(event["system"])})
        elif event["type"] == "repaired":
            yield Notice(ROUTINE, "repair", who | {"system": names.system(event["system"])})
        elif event["type"] == "play" and "door" in event and view["doors"][event["door"]] == "closed":
            yield Notice(NOTABLE, "close", {"door": names.door(event["door"])})
        elif event["type"] == "play" and "system" in event:
            count, limit = (view["systems"][event["system"]][key] for key in ("malfunctions", "threshold"))
            if count == limit - 1:
                gauge = {"system": names.system(event["system"]), "count": str(count), "limit": str(limit)}
                yield Notice(OVERHEARD, "danger", gauge)
        elif event["type"] == "show" and event["card"] == "lip-read" and view["silenced"]:
            yield Notice(NOTABLE, "lip-read", {})
        elif event["type"] == "target":
            yield self._aimed(event, events[:place])
        elif event["type"] == "scan":
            yield Notice(ROUTINE, "scan", who | {"card": names.card(event["card"])})
        elif event["type"] == "cancel":
            yield Notice(NOTABLE, "cancel", who | {"card": f"my {names.cards[event['card']]['name']}"})
        elif event["type"] == "open":
            yield Notice(OVERHEARD, "open", who | {"door": names.door(event["door"])})
        elif event["type"] == "give":
            yield Notice(ROUTINE, "give", who | {"other": names.familiar(event["to"])})
        elif event["type"] == "recover":
            yield Notice(ROUTINE, "recover", who)
        elif event["type"] == "move" and event["to"] == "core" == view["crew"][event["seat"] - 1]["at"]:
            yield Notice(ROUTINE, "core", who)

    def _aimed(self, event: Targeted, before: Sequence[Event]) -> Notice:
        blanks = {"who": self._names.familiar(event["target"]), "card": self._names.card(event["card"])}
        if _stands_by_claim(before, event["target"], event["card"]):
            return Notice(AT_ONCE, "told-and-hit" if event["hit"] else "told-and-missed", blanks)
        return Notice(NOTABLE, "hit" if event["hit"] else "miss", blanks)

    def _overheard(self, line: Talked) -> Iterator[Notice]:
        names, claims = self._names, claims_of(line)
        who = {"who": names.familiar(line["seat"])}
        if _CALLS_HAL.search(line["text"]) and not line.get("banter"):
            yield Notice(AT_ONCE, _what_is_put_to_hal(line["text"]), who)
        held = {names.cards[claim["card"]].get("number") for claim in claims if claim["kind"] == "have"}
        for lowest in names.logic:
            if held.issuperset(range(lowest, lowest + RUN_LENGTH)):
                yield Notice(NOTABLE, "have-run", who | {"run": names.run(lowest)})
        for claim in claims:
            if topic := _topic_of(claim):
                yield Notice(NOTABLE if topic in ("hush", "help") else OVERHEARD, topic, who | self._blanks(claim))

    def _blanks(self, claim: Claim) -> dict[str, str]:
        if "card" in claim:
            return {"card": self._names.card(claim["card"])}
        if "space" in claim:
            return {"space": self._names.space(claim["space"])}
        return {"run": self._names.run(claim["run"])} if "run" in claim else {}


def _topic_of(claim: Claim) -> Topic | None:
    kind, verb = claim["kind"], claim.get("action", "").partition(" ")[0]
    match kind:
        case "have" | "need" | "query" if "card" in claim:
            return kind
        case "meet" | "plan" | "hush" | "help" | "why":
            return kind
        case "will":
            return "will-disconnect" if verb == "disconnect" else "will-repair" if verb == "repair" else None
    return "order" if kind == "do" and "to" in claim else None


def _what_is_put_to_hal(text: str) -> Topic:
    for topic, words in _PUT_TO_HAL.items():
        if re.search(rf"\b({words})\b", text, re.IGNORECASE):
            return topic
    return "asked" if "?" in text else "addressed"


def _since_hal_spoke(events: Sequence[Event]) -> tuple[int, int]:
    """The place after HAL's last line, and how many turns the crew have begun since, up to the most that matter."""
    turns = 0
    for place in reversed(range(len(events))):
        event = events[place]
        if event["type"] == "talk" and event["seat"] == HAL:
            return place + 1, turns
        turns += event["type"] == "turn" and event["seat"] != HAL
        if turns >= ROUTINE and place < len(events) - _FRESH:
            break
    return 0, turns


def _stands_by_claim(events: Sequence[Event], seat: int, card: str) -> bool:
    """Whether the seat said that it had the card, and has since had no way to part with it honestly."""
    for event in reversed(events):
        if event["type"] == "talk" and event["seat"] == seat:
            for claim in reversed(claims_of(event)):
                if claim.get("card") == card and claim["kind"] in ("have", "lack"):
                    return claim["kind"] == "have"
        elif event["type"] == "target":
            if event["target"] == seat and event["card"] == card:
                return False
        elif event["type"] != "end" and event["seat"] == seat and event["type"] not in _COSTS_NO_CARD:
            return False
    return False


def longest_stretch(wording: str) -> str:
    """The words by which a remark is known again, however its blanks were filled."""
    return max(re.split(r"\{\w*\}", wording), key=len)
