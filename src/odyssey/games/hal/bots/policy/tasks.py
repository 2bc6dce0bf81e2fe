"""An action that has been spoken of, as something to go and do. Whether it can be done, the action itself says."""

from enum import Enum
from typing import Final, final

from odyssey.games.hal.bots.knowledge.hearsay import NOWHERE
from odyssey.games.hal.bots.knowledge.journeys import NEVER, Timetable
from odyssey.games.hal.bots.knowledge.meanings import SPACE_OF_SYSTEM, card_in, destination_in, run_in
from odyssey.games.hal.bots.policy.crew import Crew
from odyssey.games.hal.bots.policy.deeds import would_lose
from odyssey.games.hal.bots.policy.errands import Errand, errand_at, errands_at
from odyssey.games.hal.rules.actions.give import Give
from odyssey.games.hal.rules.pieces.cards import LIFE, LOGIC_COUNT, OPEN_CARD, RUN_LENGTH, SYSTEM_COUNT
from odyssey.games.hal.rules.pieces.packed import EMPTY, NONE, Spaces, set_of
from odyssey.games.hal.rules.pieces.ship import SYSTEM_AT
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import ACTING
from odyssey.games.hal.schema.claims import Claim
from odyssey.games.hal.schema.ids import SYSTEM_IDS
from odyssey.games.hal.state import HalState

_FARTHEST: Final = 3
"""In turns."""
_DIRE_MARGIN: Final = 2


class Excuse(Enum):
    """Why a seat will not do something that the rules would allow."""

    CUT_OFF = "cut-off"
    TOO_FAR = "too-far"
    WOULD_LOSE = "would-lose"
    KEEPS_THE_CARD = "keeps-the-card"
    NO_PART_OF_A_TURN = "no-part-of-a-turn"


@final
class Task:
    def __init__(self, action: int, spaces: Spaces, turns: int, opens_doors: bool) -> None:
        self.action = action
        self.spaces = spaces
        """Where it can be done."""
        self.turns = turns
        """To get there."""
        self.opens_doors = opens_doors
        """Whether that is by opening doors on the way."""
        self.card: int = NONE
        """The one to give, or to take back from the discards."""


def turns_to(timetable: Timetable, start: int, spaces: Spaces) -> int:
    return min([int(timetable.turns(start, space)) for space in spaces.members()])


def numbers_in(table: HalState, claim: Claim) -> list[int]:
    """The actions that a claim's action stands for, which are several if it is a bare verb."""
    action, names = claim["action"], table.actions.names
    return (
        [names.index(action)]
        if action in names
        else [n for n, name in enumerate(names) if name.startswith(f"{action} ")]
    )


def is_part_of_a_turn(table: HalState, claim: Claim) -> bool:
    """Whether a claim's action is one that the crew choose freely, and not HAL's or the answer to some decision."""
    actions = [table.actions.action_of(number) for number in numbers_in(table, claim)]
    return bool(actions) and actions[0].steps.has(ACTING) and run_in(claim) + RUN_LENGTH <= LOGIC_COUNT


def claim_for(table: HalState, number: int, space: int) -> Claim:
    """That the seat will take an action on a space."""
    claim: Claim = {"kind": "will", "action": table.actions.names[number]}
    if table.actions.action_of(number) is table.actions.repair:
        claim["system"] = SYSTEM_IDS[SYSTEM_AT[space]]
    return claim


def task_for(crew: Crew, claim: Claim) -> Task | Why | Excuse:
    """The best way to do what a claim speaks of, or what stands in the way. The crew looks at a turn's start."""
    table = crew.table
    if not is_part_of_a_turn(table, claim):
        return Excuse.NO_PART_OF_A_TURN
    numbers = numbers_in(table, claim)
    spaces = table.rules.ship.spaces
    if "system" in claim:
        spaces = EMPTY.plus(destination_in(claim, table.rules.ship))
    ways = [_way_to(crew, number, spaces) for number in numbers]
    tasks = [way for way in ways if isinstance(way, Task)]
    if not tasks:
        excuses = [way for way in ways if isinstance(way, Excuse)]
        return excuses[0] if excuses else _most_telling([way for way in ways if isinstance(way, Why)])
    task = tasks[0] if len(tasks) == 1 else max(tasks, key=lambda one: (_worth_of(crew, one), -one.turns))
    task.card = card_in(claim)
    return task


def _way_to(crew: Crew, number: int, among: Spaces) -> Task | Why | Excuse:
    table, seat, actions = crew.table, crew.seat, crew.table.actions
    action, target, here = actions.action_of(number), actions.target_of(number), table.at[seat]
    obstacles: dict[int, Why] = {}
    if action is actions.move:
        obstacles[target] = Why.ALREADY_THERE if target == here else action.obstacle_to(table, seat, target)
    else:
        for space in among.members():
            obstacles[space] = _why_not_from(table, seat, number, space)
    spaces = set_of([space for space, why in obstacles.items() if why is Why.OK])
    if not spaces:
        if isinstance(action, Give) and not table.hands[seat].holds(target):
            return Why.CARD_NOT_HELD
        return _most_telling(list(obstacles.values()))
    if action is actions.disconnect and would_lose(table, target):
        return Excuse.WOULD_LOSE
    if isinstance(action, Give) and not crew.cards.will_part_with(target):
        return Excuse.KEEPS_THE_CARD
    turns = turns_to(crew.journeys.of(table, seat, False), here, spaces)
    can_open = table.hands[seat].count(OPEN_CARD) > 1 if action is actions.open else crew.deeds.can_open()
    by_opening = turns_to(crew.journeys.of(table, seat, True), here, spaces) if can_open else NEVER
    if min(turns, by_opening) > _FARTHEST:
        return Excuse.CUT_OFF if min(turns, by_opening) == NEVER else Excuse.TOO_FAR
    # Opening the first door takes a turn of its own.
    return Task(number, spaces, turns, False) if turns <= by_opening + 1 else Task(number, spaces, by_opening, True)


def _why_not_from(table: HalState, seat: int, number: int, space: int) -> Why:
    here = table.at[seat]
    why = Why.OK if space == here else table.actions.move.obstacle_to(table, seat, space)
    table.at[seat] = space
    there = table.actions.action_of(number).why_not(table, seat, table.actions.target_of(number))
    table.at[seat] = here
    return why if there is Why.OK else there


_OF_THE_PLACE: Final = [
    *[Why.IN_POD, Why.NOT_TOGETHER, Why.NO_SYSTEM_HERE, Why.NOT_BESIDE_DOOR, Why.NOT_IN_BAY_OR_CORE, Why.NOT_AT_PHONE],
    *[Why.NOT_IN_CORE, Why.YOURSELF, Why.NO_MALFUNCTIONS, Why.RUN_WRAPS, Why.CARD_NOT_HELD],
]
"""Obstacles that may only show that the wrong space or target was tried, the least telling first."""


def _most_telling(obstacles: list[Why]) -> Why:
    return max(obstacles, key=lambda why: _OF_THE_PLACE.index(why) if why in _OF_THE_PLACE else len(_OF_THE_PLACE))


def _worth_of(crew: Crew, task: Task) -> float:
    errands = [errand for space in task.spaces.members() for errand in errands_at(crew, space)]
    return max([0.0, *[errand.worth for errand in errands if errand.action == task.action]])


def nearest_space(crew: Crew, task: Task) -> int:
    """Of the spaces for a task that are the fewest turns away, the one with most to do."""
    timetable, here = crew.journeys.of(crew.table, crew.seat, task.opens_doors), crew.table.at[crew.seat]
    crew.survey()
    return min(task.spaces.members(), key=lambda space: (max(1, timetable.turns(here, space)), -crew.errands[space]))


def is_dire(table: HalState, space: int) -> bool:
    """Whether HAL is close to winning by the system on a space."""
    for system in range(SYSTEM_COUNT):
        if SPACE_OF_SYSTEM[system] == space:
            others = [other for other in range(LIFE + 1, SYSTEM_COUNT) if other != system]
            is_vital = system == LIFE or all(table.is_terminated(other) for other in others)
            return is_vital and table.rules.thresholds[system] - table.malfunctions[system] <= _DIRE_MARGIN
    return False


def emergency(crew: Crew) -> Errand | None:
    """What the seat would do this turn whatever it had been asked: disconnect, or save the ship."""
    table, actions = crew.table, crew.table.actions
    space = NOWHERE if table.step != ACTING else crew.survey() if crew.may(actions.move) else table.at[crew.seat]
    errand = None if space == NOWHERE else errand_at(crew, space)
    if errand is None:
        return None
    action = actions.action_of(errand.action)
    return errand if action is actions.disconnect or (action is actions.repair and is_dire(table, space)) else None
