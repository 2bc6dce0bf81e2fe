"""The table as one seat sees it, in the rules' own terms. A card that the seat cannot see is UNSEEN."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from odyssey.core.json_types import Json
from odyssey.core.streams import Streams
from odyssey.games.hal.rules.cards import CREW_CARD_IDS, HAL_CARD_IDS, LOGIC_COUNT, SYSTEM_IDS
from odyssey.games.hal.rules.ship import DOOR_IDS, SPACE_IDS
from odyssey.games.hal.rules.state import HalState, bare_state
from odyssey.games.hal.rules.table import ENDING_IDS, NOBODY, STEP_IDS, USED_IDS

if TYPE_CHECKING:
    from odyssey.core.game import Game
    from odyssey.games.hal.game import HalGame

UNSEEN: Final = 30
CREW_CARDS: Final = {card: number for number, card in enumerate(CREW_CARD_IDS)}
HAL_CARDS: Final = {card: number for number, card in enumerate(HAL_CARD_IDS)}
SPACES: Final = {space: number for number, space in enumerate(SPACE_IDS)}


def game_in_view(game: Game, view: Json) -> HalGame:
    """A position may seat other characters than the game's options do."""
    own = cast("HalGame", game)
    characters = [member["character"] for member in view["crew"]]
    if characters == own.characters:
        return own
    return type(own)(own.players, own.edition, {"characters": characters, "abilities": own.options.abilities})


def seen_table(game: HalGame, view: Json) -> HalState:
    table = bare_state(game, game.rules, Streams("0", {}))
    table.recording = False
    hal: Json = view["hal"]
    table.shown.replace(_pile(hal["shown"], 0, HAL_CARDS))
    table.hidden.replace(_pile(hal["hidden"], hal["hidden_count"], HAL_CARDS))
    table.hal_deck = _pile(hal["deck"], hal["deck_count"], HAL_CARDS)[::-1]
    table.hal_discard = _pile(hal["discard"], hal["discard_count"], HAL_CARDS)
    for member in view["crew"]:
        table.hands[int(member["seat"])].replace(_pile(member["hand"], member["hand_count"], CREW_CARDS))
        table.at[member["seat"]] = SPACES[member["at"]]
    piles: Json = view["crew_cards"]
    table.crew_deck = _pile(piles["deck"], piles["deck_count"], CREW_CARDS)[::-1]
    table.crew_discard = _pile(piles["discard"], piles["discard_count"], CREW_CARDS)
    for card in _pile(piles["trash"], 0, CREW_CARDS):
        if card < LOGIC_COUNT:
            table.trashed_logic |= 1 << card
    for system, system_id in enumerate(SYSTEM_IDS):
        table.malfunctions[system] = view["systems"][system_id]["malfunctions"]
    for door, door_id in enumerate(DOOR_IDS):
        if view["doors"][door_id] == "closed":
            table.closed_doors |= 1 << door
        elif view["doors"][door_id] == "opened":
            table.opened_doors |= 1 << door
    _set_the_turn(table, view)
    return table


def _set_the_turn(table: HalState, view: Json) -> None:
    step: Json = view["step"]
    table.disconnects = view["disconnects"]
    table.monolith = view["monolith"]
    table.hals_turn = view["turn"] == "hal"
    table.opening_turns = view["opening_turns"]
    table.wait_for(step["seats"][0] if step["seats"] else NOBODY, STEP_IDS.index(step["kind"]))
    table.subject = NOBODY if step["subject"] is None else step["subject"]
    for part in view["used"]:
        table.used |= 1 << USED_IDS.index(part)
    if view["result"] is not None:
        table.ending = ENDING_IDS.index(view["result"]["reason"])


def _pile(ids: list[str] | None, count: int, numbers: dict[str, int]) -> list[int]:
    return [UNSEEN] * count if ids is None else [numbers[card] for card in ids]
