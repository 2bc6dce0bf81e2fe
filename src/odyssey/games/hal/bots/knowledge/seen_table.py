"""An observation in the rules' own terms. A card that the seat cannot see is UNSEEN."""

from typing import Final, cast

from odyssey.core.game import Game
from odyssey.core.observation import Observation
from odyssey.core.streams import Streams
from odyssey.games.hal.game import HalGame
from odyssey.games.hal.rules.view import table_from_view
from odyssey.games.hal.schema.events import Event
from odyssey.games.hal.schema.ids import CREW_CARD_IDS
from odyssey.games.hal.schema.view import View
from odyssey.games.hal.state import HalState, bare_state

CREW_CARD_NUMBERS: Final = {card: number for number, card in enumerate(CREW_CARD_IDS)}


def view_in(observation: Observation) -> View:
    return cast(View, observation.view)


def events_in(observation: Observation) -> list[Event]:
    return cast(list[Event], observation.events)


def game_in_view(game: Game, view: View) -> HalGame:
    """A position may seat other characters than the game's options do."""
    assert isinstance(game, HalGame)
    characters = [member["character"] for member in view["crew"]]
    if characters == game.characters:
        return game
    return HalGame(game.players, game.edition, {"characters": characters, "abilities": game.options.abilities})


def empty_table(game: Game) -> HalState:
    assert isinstance(game, HalGame)
    table = bare_state(game, game.referee, Streams("0", {}))
    table.recording = False
    return table


def seen_table(game: Game, view: View) -> HalState:
    table = empty_table(game_in_view(game, view))
    table_from_view(table, view)
    return table
