"""The nouns of one table: every way of naming its edition's cards, spaces, doors, systems and crew."""

from collections.abc import Iterable
from typing import Final

from odyssey.games.hal.schema.components import Thing
from odyssey.games.hal.talk.names import HAL, Names
from odyssey.games.hal.talk.reading.phrases import Phrases, expand
from odyssey.games.hal.talk.reading.spelling import split

ANY_REPAIR: Final = "repair-*"
ANY_LOGIC: Final = "logic-*"
ANY_PHONE: Final = "phone"
UNSAID_IN_ACTIONS: Final = frozenset(["a", "an", "the", "my", "card", "hal", "'s", "close", "malfunction", "support"])

# What players call things besides their names. A nickname counts only where the edition has that id.
_SYSTEMS: Final = {
    "life": "life, ls, lifesupport, life (sup|supp), oxygen, o 2",
    "gravity": "grav, gravi",
    "memory": "mem",
    "comms": "comm, coms, com, communication, communications, radio",
}
_SPACES: Final = {"pod-bay": "bay, podbay, hangar", "core": "hal ['s] core, hals core, logic core", "pod": "eva pod"}
_CARDS: Final = {
    "repair-wild": "wild, wildcard, joker, (any|universal) system repair, repair wild, joker repair, wild card repair, "
    "wildcard repair",
    "open": "opener, door opener, open door card, door (open|opening) card, door card, key, "
    "door (open|opening) (one|ones), open door (one|ones), card (for|of|to) (open|opening) [a|the] [door|doors]",
    "recover": "recovery",
    "lip-read": "lipread, lip (reading|reader), lipreading, lips, lip",
}
_ORDINALS: Final = {
    "1": "first|1st", "2": "second|2nd", "3": "third|3rd", "4": "fourth|4th", "5": "fifth|5th", "6": "sixth|6th",
}  # fmt: skip
_PHONE: Final = "phone|picturephone|picture phone|videophone|telephone|pp"
_REPAIR: Final = "repair|repairs|fix|fixes|rep|reps"


def _phrase(text: str) -> tuple[str, ...]:
    return tuple(word for word in split(text.replace("-", " ")) if word[0].isalnum())


def _spellings(thing_id: str, thing: Thing, nicknames: dict[str, str]) -> list[tuple[str, ...]]:
    return [_phrase(thing["name"]), _phrase(thing_id), *expand(nicknames.get(thing_id, ""))]


def _add(table: Phrases[str], phrases: Iterable[tuple[str, ...]], meaning: str) -> None:
    for phrase in phrases:
        table.add(phrase, meaning)


class Lexicon:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.systems: Phrases[str] = Phrases()
        self.spaces: Phrases[str] = Phrases()
        self.crew_cards: Phrases[str] = Phrases()
        """Logic cards are here only if they have a name other than their number."""
        self.hal_cards: Phrases[str] = Phrases()
        self.doors: Phrases[str] = Phrases()
        self.seats: Phrases[int] = Phrases()
        self.phones = [space_id for space_id, space in names.spaces.items() if space.get("kind") == "phone"]
        self.repair_cards = {system: card for card in names.repairs if (system := names.cards[card].get("system"))}
        self.actions = {
            tuple(word for word in _phrase(name) if word not in UNSAID_IN_ACTIONS): name
            for name in sorted(names.actions)
        }
        self._add_spaces()
        self._add_cards()
        self._add_systems()
        self._add_doors()
        self._add_seats()

    def words(self) -> set[str]:
        tables = (self.systems, self.spaces, self.crew_cards, self.hal_cards, self.doors)
        return self.seats.words().union(*(table.words() for table in tables))

    def _add_spaces(self) -> None:
        for space_id, space in self.names.spaces.items():
            _add(self.spaces, _spellings(space_id, space, _SPACES), space_id)
        for space_id in self.phones:
            letter = _phrase(space_id)[-1]
            _add(self.spaces, expand(f"({_PHONE}) {letter}, {letter} phone, phone{letter}"), space_id)
        if self.phones:
            _add(self.spaces, expand(f"({_PHONE}|phones|picturephones)"), ANY_PHONE)

    def _add_cards(self) -> None:
        for card_id, card in self.names.cards.items():
            if "number" in card and _phrase(card["name"]) == ("logic", str(card["number"])):
                continue
            table = self.hal_cards if card.get("deck") == "hal" else self.crew_cards
            spellings = _spellings(card_id, card, _CARDS)
            _add(table, spellings, card_id)
            _add(table, ((*phrase[:-1], f"{phrase[-1]}s") for phrase in spellings if phrase), card_id)
        _add(self.crew_cards, expand(f"({_REPAIR})"), ANY_REPAIR)
        _add(self.crew_cards, expand("logic, logics, numbers, number cards"), ANY_LOGIC)

    def _add_systems(self) -> None:
        for system_id, system in self.names.systems.items():
            spellings = _spellings(system_id, system, _SYSTEMS)
            called = "|".join(" ".join(phrase) for phrase in spellings)
            _add(self.systems, spellings, system_id)
            _add(self.spaces, spellings, system["space"])
            if system_id in self.names.cards:
                _add(self.hal_cards, expand(f"({called}) [malfunction]"), system_id)
            if card := self.repair_cards.get(system_id):
                pattern = f"({called}) ({_REPAIR}|card|cards|one|ones), "
                pattern += f"({_REPAIR}) [card|cards] [for|of|for the|of the] ({called})"
                pattern += f", (card|one) (for|of|to) [repair|repairing|fix|fixing|mend|mending] [the] ({called})"
                _add(self.crew_cards, expand(pattern), card)

    def _add_doors(self) -> None:
        for door_id, door in self.names.doors.items():
            called = "pod|pod bay|podbay|bay" if door_id == "pod" else " ".join(_phrase(door_id))
            pattern = f"(door|d|gate) [number|no|nr] ({called})"
            if door_id in _ORDINALS:
                pattern += f", ({_ORDINALS[door_id]}) door"
            if not door_id.isdigit():
                pattern += f", ({called}) ['s] (door|doors|hatch), door (to|of) [the] ({called})"
            _add(self.doors, [_phrase(door["name"]), *expand(pattern)], door_id)
        for card_id, card in self.names.cards.items():
            _add(
                self.hal_cards,
                (name for name, door in self.doors.meanings.items() if door == card.get("door")),
                card_id,
            )

    def _add_seats(self) -> None:
        for seat, name in enumerate(self.names.seats):
            for phrase in (_phrase(name), ("seat", str(seat)), ("@", str(seat)), ("player", str(seat))):
                self.seats.add(phrase, seat)
        self.seats.add(("hal", "9000"), HAL)
        for character_id, character in self.names.characters.items():
            if seat := character.get("seat") or 0:
                first, last = _phrase(self.names.familiar(seat)), _phrase(character["name"])
                for phrase in (_phrase(character_id), first, first + last, last[-1:], ("dr", *last), ("mr", *last)):
                    self.seats.add(phrase, seat)
                if len(last) == 1 and last[0].isalpha():
                    for length in range(3, len(last[0])):
                        # "Kam" and "Whit" are names, as "Whitehead" is. The grammar's own words never are.
                        self.seats.add((last[0][:length],), seat)
