"""The delivery planner, from a seat's observation alone. `schema/aids.py` declares what it holds."""

from typing import cast

from odyssey.core.facts import as_json
from odyssey.core.game import Game
from odyssey.core.json_types import Json
from odyssey.core.observation import Observation
from odyssey.games.stress_botics.advice.planner import advice, plans, secondary_plan
from odyssey.games.stress_botics.game import StressBoticsGame
from odyssey.games.stress_botics.schema.aids import Aids
from odyssey.games.stress_botics.schema.view import View


def aids(game: Game, observation: Observation) -> Json:
    view, seat = cast(View, observation.view), observation.seat
    known = cast(StressBoticsGame, game).as_known(observation)
    ships = plans(known.referee, known, seat)
    planned: Aids = {
        "score": view["bots"][seat]["score"],
        "score_sheet": view["bots"][seat]["score_sheet"],
        "advice": advice(known, seat, ships),
        "ships": ships,
        "secondary": secondary_plan(known, known.bots[seat]),
    }
    return as_json(planned)
