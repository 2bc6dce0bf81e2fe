"""What the table calls things."""

from typing import Final, final

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.schema.ids import ACTION_IDS, LETTER_IDS, SEAT_NAMES, TANK_IDS, TERM_IDS, THING_IDS
from odyssey.games.stress_botics.schema.pieces import ActionCard, Card

TERM_WORDS: Final = [
    *["carbon", "titanium", "silicon", "beta matter", "exomatter", "lava", "gas", "acid"],
    *["carbon battery", "titanium battery", "silicon battery"],
    *["cube", "battery", "action card", "shield", "stress", "stress", "damage", "resource"],
]
TANK_WORDS: Final = ["tank 1", "tank 2", "tank 3", "tank 4", "the hazard tank"]
THING_WORDS: Final = [
    *["a red explosive", "a yellow cylindroid", "a purple laser", "an armed explosive", "a box", "the elite"],
]
CAPTIVE_WORDS: Final = ["a Move", "a Mine", "a Connect", "an Interact", "a Mine or a Connect", "a shot"]
"""By the action that a captive gives."""
_CONSOLE_WORDS: Final = [
    *[f"the {corner} combat space" for corner in ("top-left", "top-right", "bottom-right", "bottom-left")],
    *[f"the entry from {way}" for way in ("the crust", "ahead", "the core", "behind")],
    *["the hatch", "Alphabot's control", "Alphabot's server"],
]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if abs(count) == 1 else f"{count} {noun}s"


def face_of(rules: Ruleset, card: str) -> Card:
    """For any card that has abilities."""
    return rules.edition.tables_of_cards()[rules.repertoire.tables[card]][card]


def name_of(rules: Ruleset, card: str) -> str:
    face = face_of(rules, card)
    return (face.name or f"{face.action.title()} card") if isinstance(face, ActionCard) else face.name


def _one(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def result_text(winners: list[int], points: int) -> str:
    names = [SEAT_NAMES[seat] for seat in winners]
    if len(names) == 1:
        return f"{names[0]} wins with {counted(points, 'point')}."
    return f"{', '.join(names[:-1])} and {names[-1]} share the win with {counted(points, 'point')}."


@final
class Wording:
    """The lists are by number, and the methods take ids."""

    def __init__(self, rules: Ruleset, sectors: str = "123") -> None:
        self.rules = rules
        self.edition = edition = rules.edition
        self._lettered: dict[str, Wording] = {}
        self.places: list[str] = [
            "the core",
            *[f"main vault {main + 1}" for main in range(T.MAINS)],
            *[f"the {way} delivery space of sector {n}" for way in ("manual", "automatic") for n in sectors],
            *["the primary tunnel", "the secondary tunnel"],
            *[f"the {edition.vaults[vault].name.lower()}" for vault in rules.vault_ids],
            *_CONSOLE_WORDS,
        ]
        self.cards: list[str] = [
            _one(f"{card.name or ('pre-boosted ' if card.boosted else '') + ACTION_IDS[card.action].title()} card")
            for card in rules.cards
        ]
        named = [
            kind.name for kind in (edition.cylindroids.red, edition.cylindroids.yellow, edition.cylindroids.purple)
        ]
        self.things: list[str] = [_one(name) if name else THING_WORDS[kind] for kind, name in enumerate(named)]
        self.things += THING_WORDS[len(named) :]
        self.items: list[str] = [edition.items[item].name.lower() for item in rules.item_ids]
        sources = [*self.places, "the supply", "her tank", *["the item board"] * 4]
        self._sources = dict(zip(rules.source_ids, sources, strict=True))
        self._cards = dict(zip(rules.card_ids, self.cards, strict=True))

    def lettered(self, letters: list[int]) -> "Wording":
        """The wording for one table, where a sector goes by the letter that it was dealt, as on the board."""
        sectors = "".join([LETTER_IDS[letter] for letter in letters])
        if sectors not in self._lettered:
            self._lettered[sectors] = Wording(self.rules, sectors)
        return self._lettered[sectors]

    def place(self, place: str | None) -> str:
        """A place or any other source. Nowhere is the supply."""
        return self._sources[place or "supply"]

    def card(self, card: str) -> str:
        return self._cards[card]

    def item(self, item: str) -> str:
        return self.edition.items[item].name.lower()

    def holder(self, card: str) -> str:
        return name_of(self.rules, card)

    def term(self, term: str) -> str:
        return TERM_WORDS[TERM_IDS.index(term)]

    def tank(self, tank: str) -> str:
        return TANK_WORDS[TANK_IDS.index(tank)]

    def thing(self, thing: str) -> str:
        return self.things[THING_IDS.index(thing)]
