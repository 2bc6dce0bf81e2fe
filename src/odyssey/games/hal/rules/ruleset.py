"""An edition, a crew and the options, boiled down to the plain numbers that the rules read. Never changed in play."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules.actions import PICK, action_count, aimed_at
from odyssey.games.hal.rules.packed import counters
from odyssey.games.hal.rules.ship import (
    CORE,
    POD_BAY,
    SPACE_COUNT,
    Link,
    Route,
    doors_beside,
    is_phone,
    reach_chart,
    routes_from,
)


@final
class Character:
    """A seat's specialty (6.5) and ability (7.3). With abilities off, the last five are all zero or false."""

    def __init__(
        self,
        id: str,
        name: str,
        specialty: i64,
        all_repairs_wild: bool = False,
        extra_move: i64 = 0,
        extra_draw: i64 = 0,
        bay_and_core_draw: i64 = 0,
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
        opening_turns: i64,
        hal_hand_size: i64,
        shown_cards: i64,
        starting_hand: i64,
        hand_limit: i64,
        hand_limit_without_memory: i64,
        move: i64,
        move_without_gravity: i64,
        phone_draw_without_comms: i64,
        specialty_repair: i64,
        disconnects_to_win: i64,
    ) -> None:
        self.characters: tuple[Character, ...] = tuple(characters)
        """By seat. HAL's is a name and nothing more."""
        self.names: list[str] = [character.name for character in characters]
        self.crew_seats: list[int] = list(range(1, len(characters)))
        self.players: i64 = len(characters)
        self.action_count: i64 = action_count(len(characters))
        self.picks: list[int] = [aimed_at(PICK, seat) for seat in range(1, len(characters))]
        self.links = links
        self.routes: list[list[Route]] = [routes_from(space, links) for space in range(SPACE_COUNT)]
        self.doors_beside = bytes([doors_beside(space, links) for space in range(SPACE_COUNT)])
        self.reach: tuple[bytes, ...] = _reach_charts(characters, links, move)
        self.reach_without_gravity: tuple[bytes, ...] = _reach_charts(characters, links, move_without_gravity)
        self.hal_cards = hal_cards
        """HAL's whole deck, one item a card."""
        self.crew_cards = crew_cards
        self.thresholds = counters(thresholds)
        """By system: the malfunctions that terminate it."""
        self.draws = draws
        """By space: the cards drawn there."""
        self.draw_chart = _draw_chart(characters, draws, None)
        self.draw_chart_without_comms = _draw_chart(characters, draws, phone_draw_without_comms)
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


def _reach_charts(characters: list[Character], links: list[Link], move: int) -> tuple[bytes, ...]:
    """By seat."""
    return tuple(reach_chart(tuple(links), move + character.extra_move) for character in characters)


def _draw_chart(characters: list[Character], draws: list[int], phone_draw: int | None) -> bytes:
    """By seat, and then by space: the cards drawn (6.10, 6.11, 2.5, 7.3)."""
    chart: list[int] = []
    for character in characters:
        for space, count in enumerate(draws):
            if is_phone(space) and phone_draw is not None:
                count = phone_draw
            elif space in (POD_BAY, CORE):
                count += character.bay_and_core_draw
            chart.append(count + character.extra_draw if count else 0)
    return bytes(chart)
