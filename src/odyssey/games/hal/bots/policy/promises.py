"""Playing as one has said one will."""

from odyssey.games.hal.bots.policy.crew import OUT_OF_REACH, Crew
from odyssey.games.hal.bots.policy.tasks import Task, emergency, turns_to
from odyssey.games.hal.rules.pieces.packed import NONE
from odyssey.games.hal.rules.steps import ACTING, TAKING


def keeping_word(crew: Crew, tasks: list[Task], ruled_out: list[int]) -> int:
    """The seat's choice, given what it has said that it will and will not do. Only an emergency comes first."""
    table = crew.table
    if table.step == TAKING:
        wanted = [task.card for task in tasks if task.action == table.actions.recover.number() and task.card != NONE]
        if wanted and table.allows(crew.seat, table.actions.take.number(wanted[0])):
            return table.actions.take.number(wanted[0])
    if table.step != ACTING:
        return crew.choose()
    urgent = emergency(crew)
    if urgent is not None:
        is_there = urgent.space == table.at[crew.seat]
        return urgent.action if is_there else table.actions.move.number(urgent.space)
    crew.ruled_out = ruled_out
    choice = _towards(crew, tasks) if tasks else crew.choose()
    crew.ruled_out = []
    return choice


def _towards(crew: Crew, tasks: list[Task]) -> int:
    table, seat, actions = crew.table, crew.seat, crew.table.actions
    first, here = tasks[0], table.at[seat]
    if crew.may(actions.move):
        crew.survey()
        timetable = crew.journeys.of(table, seat, first.opens_doors)
        in_reach = [space for space, score in enumerate(crew.scores) if score > OUT_OF_REACH]
        space = min(in_reach, key=lambda one: (turns_to(timetable, one, first.spaces), -crew.scores[one]))
        if space != here:
            return actions.move.number(space)
    last_of_all = (actions.draw.number(), actions.end_turn.number())
    due = [task.action for task in tasks if task.spaces.has(here) and table.allows(seat, task.action)]
    for action in due:
        if action not in last_of_all and actions.action_of(action) is not actions.move:
            return action
    door = _door_in_the_way(crew, first) if first.opens_doors else NONE
    if door != NONE:
        return actions.open.number(door)
    choice = crew.act()
    return next((action for action in due if action in last_of_all), choice) if choice in last_of_all else choice


def _door_in_the_way(crew: Crew, task: Task) -> int:
    """The one that can be opened from here and shortens the way most, or NONE."""
    table, seat, closed = crew.table, crew.seat, crew.table.closed_doors
    here, speed = table.at[seat], table.speed(seat)
    best = NONE
    least = turns_to(crew.journeys.timetable(closed, speed, False), here, task.spaces)
    for door in closed.members():
        if table.allows(seat, table.actions.open.number(door)):
            after = turns_to(crew.journeys.timetable(closed.without(door), speed, False), here, task.spaces)
            if after < least:
                best, least = door, after
    return best
