"""What things are called at one table, taken from its edition."""

from typing import Final, cast

from odyssey.core.game import Game
from odyssey.games.hal.schema.components import Components

HAL: Final = 0
RUN_LENGTH: Final = 3


class Names:
    def __init__(self, game: Game) -> None:
        components = cast(Components, game.components())
        self.spaces = components["spaces"]
        self.links = [link["between"] for link in components["links"]]
        self.doors = components["doors"]
        self.systems = components["systems"]
        self.cards = components["cards"]
        self.characters = components["characters"]
        self.seats = game.seat_names
        self.actions = frozenset(game.action_names)
        self.disconnects_to_win = components["limits"]["disconnects_to_win"]
        self.logic = {card["number"]: card_id for card_id, card in self.cards.items() if "number" in card}
        """The logic cards, by number."""
        self.repairs = [card_id for card_id, card in self.cards.items() if card["kind"] == "repair"]
        self.first_names = {
            seat: first
            for character in self.characters.values()
            if (seat := character["seat"]) and (first := character["first_name"])
        }

    def number(self, card_id: str) -> int | None:
        """None for anything but a logic card."""
        return self.cards[card_id].get("number") if card_id in self.cards else None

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
        return "-".join(str(lowest + step) for step in range(RUN_LENGTH))

    def is_run(self, lowest: int) -> bool:
        return all(lowest + step in self.logic for step in range(RUN_LENGTH))

    def nearest(self, start: str, wanted: list[str]) -> str:
        """The one of the wanted spaces that is fewest links away, whatever doors are closed."""
        reached = [start]
        for space in reached:
            if space in wanted:
                return space
            reached += [far for link in self.links if space in link for far in link if far not in reached]
        return wanted[0]
