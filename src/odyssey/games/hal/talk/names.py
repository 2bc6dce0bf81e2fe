"""What things are called at one table, taken from its edition."""

from typing import Final, NotRequired, cast

from typing_extensions import TypedDict

from odyssey.core.game import Game

HAL: Final = 0


class Thing(TypedDict):
    """The part of a component's description that talk needs."""

    name: str
    kind: NotRequired[str]
    deck: NotRequired[str]
    number: NotRequired[int]
    system: NotRequired[str | None]
    space: NotRequired[str]
    door: NotRequired[str]
    between: NotRequired[list[str]]
    threshold: NotRequired[int]
    seat: NotRequired[int | None]
    first_name: NotRequired[str | None]


class _Link(TypedDict):
    between: list[str]


class _Components(TypedDict):
    spaces: dict[str, Thing]
    links: list[_Link]
    doors: dict[str, Thing]
    systems: dict[str, Thing]
    cards: dict[str, Thing]
    characters: dict[str, Thing]
    limits: dict[str, int]


class Names:
    def __init__(self, game: Game) -> None:
        components = cast(_Components, game.components())
        self.spaces = components["spaces"]
        self.links = [link["between"] for link in components["links"]]
        self.doors = components["doors"]
        self.systems = components["systems"]
        self.cards = components["cards"]
        self.characters = components["characters"]
        self.seats = game.seat_names
        self.actions = frozenset(game.action_names)
        self.run_length = components["limits"].get("run_length", 3)
        self.disconnects_to_win = components["limits"]["disconnects_to_win"]
        self.logic = {card["number"]: card_id for card_id, card in self.cards.items() if "number" in card}
        """The logic cards, by number."""
        self.repairs = [card_id for card_id, card in self.cards.items() if card.get("kind") == "repair"]
        self.first_names = {
            seat: first
            for character in self.characters.values()
            if (seat := character.get("seat")) and (first := character.get("first_name"))
        }

    def familiar(self, seat: int) -> str:
        return self.first_names.get(seat, self.seats[seat])

    def space(self, space_id: str) -> str:
        """As it stands in a sentence: "the core", but "Gravity"."""
        space = self.spaces[space_id]
        is_common_noun = space_id in ("pod", "pod-bay", "core") and space["name"].lower() == space_id.replace("-", " ")
        return f"the {space['name'].lower()}" if is_common_noun else space["name"]

    def door(self, door_id: str) -> str:
        return f"door {door_id}" if door_id.isdigit() else f"the {door_id.replace('-', ' ')} door"

    def system(self, system_id: str) -> str:
        return self.systems[system_id]["name"].lower()

    def card(self, card_id: str) -> str:
        """As it stands in a sentence: "Logic 7", but "an Open card"."""
        card = self.cards[card_id]
        if "number" in card:
            return card["name"]
        return f"{'an' if card['name'][0] in 'AEIOU' else 'a'} {card['name']} card"

    def run(self, lowest: int) -> str:
        return "-".join(str(lowest + step) for step in range(self.run_length))

    def is_run(self, lowest: int) -> bool:
        return all(lowest + step in self.logic for step in range(self.run_length))

    def nearest(self, start: str, wanted: list[str]) -> str:
        """The one of the wanted spaces that is fewest links away, whatever doors are closed."""
        reached = [start]
        for space in reached:
            if space in wanted:
                return space
            reached += [far for link in self.links if space in link for far in link if far not in reached]
        return wanted[0]
