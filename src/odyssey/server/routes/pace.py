"""How quickly a table's bots play."""

from fastapi import APIRouter, Response

from odyssey.server.routes.access import Token, done
from odyssey.server.schemas.base import Done
from odyssey.server.schemas.table import ChangePace
from odyssey.server.tables.draft import Draft

router = APIRouter(prefix="/api/tables/{id}", tags=["together"])


@router.put("/pace", response_model=Done)
async def change_pace(caller: Token, asked: ChangePace) -> Response:
    """For a player or the host. The table is told, since a fast table's bots also think less."""

    def change(draft: Draft) -> None:
        seat = None if caller.viewer(draft.table).role == "host" else caller.seat(draft.table)
        draft.playing()
        if draft.document.settings.pace != asked.pace:
            draft.document.settings.pace = asked.pace
            who = "The host" if seat is None else draft.seats[seat].label
            draft.notice("pace", f"{who} set the bots' pace to {asked.pace}.", seat)

    caller.spend(caller.services.rates.talk)
    await caller.run_table(change)
    return done()
