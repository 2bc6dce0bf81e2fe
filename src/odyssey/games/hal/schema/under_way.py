"""What abilities add to a turn in progress, in the rules' own numbers, with -1 for none. Only the rules read it."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from odyssey.games.hal.schema.ids import CREW_CARD_IDS, MOST_DOORS, MOST_SPACES, SYSTEM_IDS

_Seat = Annotated[int, Field(ge=-1, le=4)]
_System = Annotated[int, Field(ge=0, le=len(SYSTEM_IDS))]
_Amount = Annotated[int, Field(ge=0, le=9999)]


class CauseData(TypedDict):
    """The fields of `rules.characters.task.Cause`."""

    seat: Annotated[int, Field(ge=0, le=4)]
    card: Annotated[int, Field(ge=-1, lt=len(CREW_CARD_IDS))]
    hals_card: Annotated[int, Field(ge=-1, le=30)]
    system: _System
    door: Annotated[int, Field(ge=-1, lt=MOST_DOORS)]
    left_space: Annotated[int, Field(ge=-1, lt=MOST_SPACES)]
    amount: _Amount
    other: _Seat


class TaskData(TypedDict):
    """The fields of `rules.characters.task.Task`."""

    holder: Annotated[int, Field(ge=1, le=4)]
    ability: str
    cause: CauseData
    option: Annotated[int, Field(ge=-1, le=99)]
    times: _Amount
    place: _Amount
    actor: _Seat
    left: _Amount
    teammate: _Seat


class UnderWay(TypedDict, total=False):
    """The fields of `rules.tabletop.Tabletop`. A key is left out where the step and `used` already tell it."""

    turn_is_spent: bool
    cards_so_far: _Amount
    repairing: _System
    decider: Annotated[int, Field(ge=1, le=4)]
    agenda: Annotated[list[TaskData], Field(max_length=200)]
    interrupted: CauseData
    extra_hal_turns: Annotated[int, Field(ge=-1, le=3)]
    next_monolith: Annotated[int, Field(ge=1, le=4)]
    hal_missed_a_turn: bool
    hal_had_an_extra_turn: bool
