"""Undo, absent players, and all that is settled by agreement."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import APIRouter, Path, Response

from odyssey.server.routes.access import Caller, Token, done, reply
from odyssey.server.schemas.base import Done
from odyssey.server.schemas.play import Outcome, Propose, Reissue, Reissued, StandIn, Vote
from odyssey.server.tables import absence, consent
from odyssey.server.tables.draft import Draft
from odyssey.server.tokens import digest_of, new_token

router = APIRouter(prefix="/api/tables/{id}", tags=["together"])

T = TypeVar("T")


async def _address_the_table(caller: Caller, make: Callable[[Draft, int], T]) -> T:
    """These add a line to everyone's log, so they are limited as talk is."""

    def checked(draft: Draft, seat: int) -> T:
        caller.count_notice(draft.table)
        outcome = make(draft, seat)
        consent.stop_waiting_for_the_absent(draft)
        return outcome

    caller.services.rates.talk.spend(caller.digest)
    return await caller.change_as_seat(checked)


@router.post("/undo", response_model=Outcome)
async def undo(caller: Token) -> Response:
    """Take back your last choice, or ask to if another person has acted since."""
    return reply({"done": await _address_the_table(caller, consent.ask_to_undo)})


@router.post("/proposals", response_model=Outcome)
async def propose(caller: Token, asked: Propose) -> Response:
    """Ask the others to abandon the game, or to let a bot play an absent seat."""

    def ask(draft: Draft, seat: int) -> bool:
        if asked.kind == "abandon":
            return consent.ask_to_abandon(draft, seat)
        return consent.ask_to_replace(draft, seat, asked.seat)

    return reply({"done": await _address_the_table(caller, ask)})


@router.post("/proposals/{proposal}", response_model=Outcome)
async def vote(caller: Token, proposal: Annotated[int, Path()], vote: Vote) -> Response:
    """Agree to a proposal, refuse it, or withdraw your own."""
    agreed = await caller.change(lambda draft: consent.vote(draft, caller.viewer(draft.table), proposal, vote.agree))
    return reply({"done": agreed})


@router.put("/stand-in", response_model=Done)
async def hand_to_bot(caller: Token, asked: StandIn | None = None) -> Response:
    """Let a bot play your seat."""
    bot = absence.known_bot((asked and asked.bot) or absence.STAND_IN)
    await _address_the_table(caller, lambda draft, seat: absence.hand_to_bot(draft, seat, bot))
    return done()


@router.delete("/stand-in", response_model=Done)
async def take_seat_back(caller: Token) -> Response:
    """Take your seat back from a bot."""
    await caller.change_as_seat(absence.take_seat_back)
    return done()


@router.post("/resign", response_model=Done)
async def resign(caller: Token) -> Response:
    """Leave the game for good."""

    def leave(draft: Draft, seat: int) -> None:
        absence.resign(draft, seat)
        consent.stop_waiting_for_the_absent(draft)

    await caller.change_as_seat(leave)
    return done()


@router.post("/reissue", response_model=Reissued)
async def reissue(caller: Token, asked: Reissue) -> Response:
    """For the host: a new invitation to a seat whose link is lost. Once agreed, it ends the old token."""
    invite = new_token()

    def ask(draft: Draft) -> bool:
        caller.require_host(draft.table)
        caller.count_notice(draft.table)
        return consent.ask_to_reissue(draft, asked.seat, digest_of(invite))

    caller.services.rates.talk.spend(caller.digest)
    return reply({"done": await caller.change(ask), "invite": invite})
