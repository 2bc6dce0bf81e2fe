"""The one thing most worth doing on a space, for a hint to name or a bot to speak of."""

from typing import final

from odyssey.games.hal.bots.policy.crew import Crew
from odyssey.games.hal.rules.reasons import Why


@final
class Errand:
    def __init__(self, worth: float, action: int, space: int) -> None:
        self.worth = worth
        self.action = action
        self.space = space


def errands_at(crew: Crew, space: int) -> list[Errand]:
    """Each kind of action that the seat could take there and would gain by, the best first."""
    table, seat, deeds, actions = crew.table, crew.seat, crew.deeds, crew.table.actions
    errands = [Errand(deeds.weigh_repair(space), actions.repair.number(), space)]
    errands.append(Errand(deeds.weigh_trade(space), deeds.action, space))
    errands.append(Errand(deeds.weigh_open(space), deeds.action, space))
    if actions.disconnect.obstacle_at(table, seat, space) is Why.OK:
        errands.append(Errand(deeds.weigh_disconnect(), deeds.action, space))
    if actions.cancel.obstacle_at(table, seat, space) is Why.OK:
        errands.append(Errand(deeds.weigh_cancel(), deeds.action, space))
    if actions.recover.obstacle_at(table, seat, space) is Why.OK:
        errands.append(Errand(deeds.weigh_recover(), deeds.action, space))
    return sorted([errand for errand in errands if errand.worth > 0.0], key=lambda errand: -errand.worth)


def errand_at(crew: Crew, space: int) -> Errand | None:
    errands = errands_at(crew, space)
    return errands[0] if errands else None
