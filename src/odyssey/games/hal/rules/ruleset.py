"""An edition, a crew and the options, boiled down to the plain numbers that the rules read. Never changed in play."""

from typing import final

from odyssey.games.hal.rules.actions import PICK, action_count, aimed_at
from odyssey.games.hal.rules.ship import SPACE_COUNT, Link, Route, doors_beside, routes_from


@final
class Character:
    """A seat's specialty (6.5) and ability (7.3). With abilities off, the last five are all zero or false."""

    def __init__(
        self,
        id: str,
        name: str,
        specialty: int,
        all_repairs_wild: bool = False,
        extra_move: int = 0,
        extra_draw: int = 0,
        bay_and_core_draw: int = 0,
        may_ask: bool = False,
        cancels_anywhere: bool = False,
    ) -> None:
        self.id = id
        self.name = name
        self.specialty = specialty
        self.all_repairs_wild = all_repairs_wild
        self.extra_move = extra_move
        self.extra_draw = extra_draw
        self.bay_and_core_draw = bay_and_core_draw
        self.may_ask = may_ask
        self.cancels_anywhere = cancels_anywhere


@final
class Ruleset:
    def __init__(
        self,
        *,
        characters: list[Character],
        links: list[Link],
        hal_cards: list[int],
        crew_cards: list[int],
        thresholds: list[int],
        draws: list[int],
        opening_turns: int,
        hal_hand_size: int,
        shown_cards: int,
        starting_hand: int,
        hand_limit: int,
        hand_limit_without_memory: int,
        move: int,
        move_without_gravity: int,
        phone_draw_without_comms: int,
        specialty_repair: int,
        disconnects_to_win: int,
    ) -> None:
        self.characters = characters
        """By seat. HAL's is a name and nothing more."""
        self.names: list[str] = [character.name for character in characters]
        self.players: int = len(characters)
        self.action_count: int = action_count(len(characters))
        self.picks: list[int] = [aimed_at(PICK, seat) for seat in range(1, len(characters))]
        self.links = links
        self.routes: list[list[Route]] = [routes_from(space, links) for space in range(SPACE_COUNT)]
        self.doors_beside: list[int] = [doors_beside(space, links) for space in range(SPACE_COUNT)]
        self.hal_cards = hal_cards
        """HAL's whole deck, one item a card."""
        self.crew_cards = crew_cards
        self.thresholds = thresholds
        """By system: the malfunctions that terminate it."""
        self.draws = draws
        """By space: the cards drawn there."""
        self.opening_turns = opening_turns
        self.hal_hand_size = hal_hand_size
        self.shown_cards = shown_cards
        self.starting_hand = starting_hand
        self.hand_limit = hand_limit
        self.hand_limit_without_memory = hand_limit_without_memory
        self.move = move
        self.move_without_gravity = move_without_gravity
        self.phone_draw_without_comms = phone_draw_without_comms
        self.specialty_repair = specialty_repair
        self.disconnects_to_win = disconnects_to_win
