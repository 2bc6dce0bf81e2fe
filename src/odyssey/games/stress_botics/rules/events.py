"""Putting notes into words. `notes.py` lists the events and their fields; `Wording` says what each field holds."""

from typing import Any, Final, final

from odyssey.core.events import Event
from odyssey.core.json_types import Json

from . import terms as T
from .box import Box
from .notes import Note

TERM_WORDS: Final = [
    *["carbon", "titanium", "silicon", "beta matter", "exomatter", "lava", "gas", "acid"],
    *["carbon battery", "titanium battery", "silicon battery"],
    *["cube", "battery", "action card", "shield", "stress", "stress", "damage"],
]
TANK_WORDS: Final = ["tank 1", "tank 2", "tank 3", "tank 4", "the hazard tank"]
THING_WORDS: Final = [
    *["a red explosive", "a yellow cylindroid", "a purple laser", "an armed explosive", "a box", "the elite"],
]
_CONSOLE_WORDS: Final = [
    *[f"the {corner} combat space" for corner in ("top-left", "top-right", "bottom-right", "bottom-left")],
    *[f"the entry from {way}" for way in ("the crust", "ahead", "the core", "behind")],
    *["the hatch", "Alphabot's control", "Alphabot's server"],
]
_PHASE_WORDS: Final = [
    *["Phase 1: events.", "Phase 2: programming.", "Phase 3: actions.", "Phase 4: maintenance."],
    *["Phase 5: cylindroid activation.", "Phase 6: status check.", "The end."],
]
_COUNTED: Final = {"shields": "shield", "points": "point", "cards": "card", "resources": "resource"}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if abs(count) == 1 else f"{count} {noun}s"


@final
class Vocabulary:
    """For each number that a field can hold, its value in an event and its words in a sentence."""

    def __init__(self, values: list[Any], words: list[str], nothing: str = "nothing") -> None:
        self.values: list[Any] = [*values, None]  # T.NONE, being -1, finds the last.
        self.words: list[str] = [*words, nothing]


def _titled(ids: list[str], table: Any, lower: bool = False) -> Vocabulary:
    return Vocabulary(ids, [table[one].name.lower() if lower else table[one].name for one in ids])


@final
class Wording:
    def __init__(self, box: Box, sectors: str = "123") -> None:
        self.box = box
        self._lettered: dict[str, Wording] = {}
        edition = box.edition
        self.places: list[str] = [
            "the core",
            *[f"main vault {main + 1}" for main in range(T.MAINS)],
            *[f"the {way} delivery space of sector {n}" for way in ("manual", "automatic") for n in sectors],
            *["the primary tunnel", "the secondary tunnel"],
            *[f"the {edition.vaults[vault].name.lower()}" for vault in box.vault_ids],
            *_CONSOLE_WORDS,
        ]
        self.cards: list[str] = [
            ("a pre-boosted " if card.boosted else "an " if card.action == T.INTERACT else "a ")
            + f"{T.ACTION_IDS[card.action].title()} card"
            for card in box.cards
        ]
        seats = Vocabulary(list(range(len(T.SEAT_NAMES))), T.SEAT_NAMES)
        places = Vocabulary(box.place_ids, self.places, "the supply")
        terms = Vocabulary(T.TERM_IDS, TERM_WORDS)
        tanks = Vocabulary(T.TANK_IDS, TANK_WORDS)
        cards = Vocabulary(box.card_ids, self.cards)
        items = _titled(box.item_ids, edition.items, True)
        from_zero = Vocabulary([0, 1, 2, 3], ["1", "2", "3", "4"])
        self.fields: dict[str, Vocabulary] = {
            "seat": seats,
            "other": seats,
            "place": places,
            "start": places,
            "source": Vocabulary(box.source_ids, [*self.places, "the supply", "her tank", *["the item board"] * 4]),
            "resource": terms,
            "colour": terms,
            "goods": terms,
            "tank": tanks,
            "from_tank": tanks,
            "card": cards,
            "top": cards,
            "item": items,
            "covered": items,
            "slot": from_zero,
            "hold": from_zero,
            "offer": from_zero,
            "thing": Vocabulary(T.THING_IDS, THING_WORDS),
            "ship": Vocabulary(T.SHIP_IDS, T.SHIP_IDS),
            "letter": Vocabulary(T.LETTER_IDS, T.LETTER_IDS),
            "heading": Vocabulary(T.HEADING_IDS, T.HEADING_IDS),
            "phase": Vocabulary(T.PHASE_IDS, _PHASE_WORDS),
            "event": _titled(box.event_ids, edition.events),
            "ai_card": _titled(box.ai_ids, edition.ai_cards),
            "box": _titled(box.box_ids, edition.boxes, True),
            "hatch": _titled(box.hatch_ids, edition.hatches, True),
            "secondary": _titled(box.secondary_ids, edition.secondaries),
            "deck": Vocabulary(T.ACTION_IDS, [action.title() for action in T.ACTION_IDS]),
            "supply": Vocabulary(["track", "slot"], ["track", "boost slot"]),
            "way": Vocabulary(["anticlockwise", "clockwise"], ["anticlockwise", "clockwise"]),
            "open": Vocabulary([False, True], ["closed", "open"]),
            "side": Vocabulary(["front", "back"], ["front", "back"]),
            "bonus": Vocabulary([0, 1], ["", ", and makes one bonus lava"]),
            "mood": Vocabulary(["hostile", "mixed", "friendly"], ["both hostile", "one hostile", "both friendly"]),
        }

    def lettered(self, letters: list[int]) -> "Wording":
        """The wording for one table, where a sector goes by the letter that it was dealt, as on the board."""
        sectors = "".join([T.LETTER_IDS[letter] for letter in letters])
        if sectors not in self._lettered:
            self._lettered[sectors] = Wording(self.box, sectors)
        return self._lettered[sectors]

    def event(self, note: Note) -> Event:
        kind = note.kind
        public: Json = {}
        secret: Json = {}
        words = self._spell_out(note, public, secret)
        if kind.secret:
            secret["text"] = kind.secret.format_map(words)
        if not kind.text:
            return Event(kind.type, None, secret, [note.a], kind.reveals)
        public["text"] = kind.text.format_map(words)
        if kind.secret:
            return Event(kind.type, public, secret, [note.a], kind.reveals)
        return Event(kind.type, public, None, None, kind.reveals)

    def brief(self, note: Note, seat: int) -> str:
        """How a note reads in this seat's preview; empty if it is not worth a line."""
        kind = note.kind
        about_another = kind.brief and kind.fields and kind.fields[0] == "seat" and note.a != seat
        return (kind.text if about_another else kind.brief).format_map(self._spell_out(note, {}, {}))

    def _spell_out(self, note: Note, public: Json, secret: Json) -> dict[str, str]:
        """Fill in an event's fields, and return the words for each."""
        words: dict[str, str] = {}
        held = [note.a, note.b, note.c, note.d]
        fields = note.kind.fields
        for position in range(len(fields)):
            field, number = fields[position], held[position]
            values = public if position < len(note.kind.public_fields) else secret
            vocabulary = self.fields.get(field)
            if vocabulary is not None:
                values[field] = vocabulary.values[number]
                words[field] = vocabulary.words[number]
            elif field == "order":
                order = [number >> 2 * place & 3 for place in range(self.box.players)]
                values[field] = order
                words[field] = ", ".join([T.SEAT_NAMES[seat] for seat in order])
            elif field == "route":
                forced = number & 1 == 1
                routes = self.box.planet.routes(number >> 10)
                path = routes.path(note.b, note.c, forced, number >> 1 & 7 or T.NONE, number >> 4 & 63)
                values["path"] = [self.box.place_ids[place] for place in path]
                values["forced"] = forced
            else:
                values[field] = number
                words[field] = counted(number, _COUNTED[field]) if field in _COUNTED else str(number)
        return words
