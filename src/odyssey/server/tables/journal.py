"""A table's log, digested: what each viewer has been told, which decisions are answered, what could be undone.

A stored entry is {"step"} in the record format, with {"decision", "person", "forced", "waiting"} for a move and
{"said": its id or null} for a person's talk. The first entry is {"start"}.
"""

import json
from dataclasses import dataclass
from sys import intern

from odyssey.core.events import SPECTATOR
from odyssey.core.json_types import Json
from odyssey.records.reading import SIZE_LIMIT, STEP_LIMIT
from odyssey.records.recording import credited
from odyssey.server.encoding import encode, to_keep

_LONGEST_GAME = STEP_LIMIT - 100
_LARGEST_GAME = SIZE_LIMIT * 3 // 4
"""The rest is for the edition and the last position."""


@dataclass(slots=True, eq=False)
class Move:
    step: int
    """Its index among the record's steps."""
    seat: int
    action: str
    by_person: bool
    forced: bool
    waiting: list[int]
    """The seats that were to act just before it."""
    reveals: bool
    revealed_to: set[int]
    """The viewers who saw it draw or reveal something."""
    numbers: dict[int, list[int]]
    """For each viewer who saw any of its events, their numbers."""


def reveals_in_public(step: Json) -> bool:
    return any("reveals" in event and "public" in event for event in step["events"])


class Journal:
    def __init__(self, players: int) -> None:
        self.length = 0
        self.size = 0
        """The bytes that its steps take in a record."""
        self.answered: list[dict[int, str]] = [{} for _ in range(players)]
        """For each seat, the action that it gave for each decision."""
        self.said: set[tuple[int, str]] = set()
        self.recent: list[Move] = []
        """The moves that stand since the last public draw or reveal."""
        self.undos = 0
        # Events are kept as JSON without their numbers, and shared by all who saw the same thing.
        self._told: dict[int, list[bytes]] = {viewer: [] for viewer in range(SPECTATOR, players)}
        self._unheard: dict[int, set[int]] = {viewer: set() for viewer in self._told}
        self._heard: dict[int, bytearray] = {}

    def is_full(self, most_steps: int) -> bool:
        """Whether it takes only moves from now on, which leaves room for the game to end."""
        return self.length >= min(most_steps, _LONGEST_GAME) or self.size >= SIZE_LIMIT // 2

    def is_at_its_end(self) -> bool:
        """The rules may set no limit and bots never tire, but a game's record must still open."""
        return self.length >= _LONGEST_GAME or self.size >= _LARGEST_GAME

    def count(self, viewer: int) -> int:
        return len(self._told[viewer])

    def events_after(self, viewer: int, after: int) -> bytes:
        """A JSON list of the viewer's later events."""
        later = enumerate(self._told[viewer][after:], after + 1)
        return b"[%b]" % b",".join([b'{"n":%d,%b' % (number, event[1:]) for number, event in later])

    def latest(self, count: int) -> list[Json]:
        """The last public events."""
        return [json.loads(event) for event in self._told[SPECTATOR][-count:]]

    def heard_by_bot(self, seat: int) -> bytes:
        """The seat's events, a line each, as if nothing had been undone and the table had given no notices."""
        if seat not in self._heard:
            unheard = self._unheard[seat]
            lines = (event + b"\n" for number, event in enumerate(self._told[seat], 1) if number not in unheard)
            self._heard[seat] = bytearray(b"".join(lines))
        return bytes(self._heard[seat])

    def add(self, entry: Json) -> None:
        step = entry.get("step") or entry["start"]
        self.size += len(encode(step))
        if "undo" in step:
            self._add_undo(step)
        elif "action" in step:
            self._add_move(entry, step)
        else:
            for event in credited(step):
                self._tell(event, for_bots="start" in entry or "talk" in step)
            if entry.get("said") is not None:
                self.said.add((step["events"][0]["public"]["seat"], entry["said"]))
        self.length += 1

    def _add_move(self, entry: Json, step: Json) -> None:
        self.answered[step["seat"]][entry["decision"]] = intern(step["action"])
        numbers: dict[int, list[int]] = {}
        revealed_to: set[int] = set()
        for event in credited(step):
            for viewer in self._tell(event, for_bots=True):
                numbers.setdefault(viewer, []).append(self.count(viewer))
                if "reveals" in event:
                    revealed_to.add(viewer)
        if reveals_in_public(step):
            self.recent = []
            return
        self.recent.append(
            Move(
                step=self.length - 1,
                seat=step["seat"],
                action=step["action"],
                by_person=entry["person"],
                forced=entry["forced"],
                waiting=entry["waiting"],
                reveals=any("reveals" in event for event in step["events"]),
                revealed_to=revealed_to,
                numbers=numbers,
            )
        )

    def _add_undo(self, step: Json) -> None:
        kept = step.get("kept", [])
        undone = [move for move in self.recent if move.step >= step["undo"] and move.step not in kept]
        self.recent = [move for move in self.recent if move not in undone]
        self.undos += 1
        self._heard.clear()
        (event,) = step["events"]
        for viewer, told in self._told.items():
            if "public" in event or viewer in event["witnesses"]:
                numbers = [number for move in undone for number in move.numbers.get(viewer, [])]
                told.append(to_keep({"type": "undo", **(event.get("public") or event["secret"]), "undone": numbers}))
                self._unheard[viewer].update(numbers, [len(told)])

    def _tell(self, event: Json, for_bots: bool) -> list[int]:
        """Add a stored event to the lists of those who see it, and return who they are."""
        plain = {"type": event["type"], **event.get("public", {})}
        versions = dict.fromkeys(self._told, to_keep(plain)) if "public" in event else {}
        if "secret" in event:
            versions.update(dict.fromkeys(event["witnesses"], to_keep(plain | event["secret"])))
        for viewer, version in versions.items():
            self._told[viewer].append(version)
            if not for_bots:
                self._unheard[viewer].add(self.count(viewer))
            elif viewer in self._heard:
                self._heard[viewer] += version + b"\n"
        return list(versions)
