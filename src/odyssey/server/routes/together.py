"""Undo, absent players, and all that is settled by agreement."""

from typing import Annotated

from fastapi import APIRouter, Path, Response

from odyssey.server.routes.access import Token, done, reply
from odyssey.server.schemas.base import Done
from odyssey.server.schemas.play import Outcome, Propose, Reissue, Reissued, StandIn, StandInTalk, Vote
from odyssey.server.tables import absence, consent, requests
from odyssey.server.tables.draft import Draft
from odyssey.server.tokens import digest_of, new_token

router = APIRouter(prefix="/api/tables/{id}", tags=["together"])


@router.post("/undo", response_model=Outcome)
async def undo(caller: Token) -> Response:
    """Take back your last choice, or ask to if another person has acted since."""

    def ask(draft: Draft, seat: int) -> bool:
        caller.count_notice(draft.table)
        return requests.undo(draft, seat)

    caller.spend(caller.services.rates.talk)
    return reply({"done": await caller.change_as_seat(ask)})


@router.post("/proposals", response_model=Outcome)
async def propose(caller: Token, asked: Propose) -> Response:
    """Ask the others to abandon the game, to pause or restart the clock, or to let a bot play an absent seat."""

    def ask(draft: Draft, seat: int) -> bool:
        if asked.kind == "abandon":
            return requests.abandon(draft, seat)
        if asked.kind == "replace":
            return requests.replace(draft, seat, asked.seat)
        return requests.pause(draft, seat, asked.kind == "pause")

    caller.spend(caller.services.rates.talk)
    return reply({"done": await caller.run_table_as_seat(ask)})


@router.post("/proposals/{proposal}", response_model=Outcome)
async def vote(caller: Token, proposal: Annotated[int, Path()], vote: Vote) -> Response:
    """Agree to a proposal, refuse it, or withdraw your own."""
    agreed = await caller.run_table(lambda draft: consent.vote(draft, caller.viewer(draft.table), proposal, vote.agree))
    return reply({"done": agreed})


@router.put("/stand-in", response_model=Done)
async def hand_to_bot(caller: Token, asked: StandIn | None = None) -> Response:
    """Let a bot play your seat, and talk for it."""
    bot = absence.known_bot((asked and asked.bot) or absence.STAND_IN)
    caller.spend(caller.services.rates.talk)
    await caller.run_table_as_seat(lambda draft, seat: absence.hand_to_bot(draft, seat, bot))
    return done()


@router.delete("/stand-in", response_model=Done)
async def take_seat_back(caller: Token) -> Response:
    """Take your seat back from a bot."""
    await caller.run_table_as_seat(absence.take_seat_back)
    return done()


@router.put("/stand-in/talk", response_model=Done)
async def let_stand_in_talk(caller: Token, asked: StandInTalk) -> Response:
    """Say beforehand whether a bot that takes your seat without your asking may talk, and so name your cards."""

    def allow(draft: Draft, seat: int) -> None:
        draft.seats[seat].stand_in_may_talk = asked.allowed

    caller.spend(caller.services.rates.talk)
    await caller.change_as_seat(allow)
    return done()


@router.post("/resign", response_model=Done)
async def resign(caller: Token) -> Response:
    """Leave the game for good."""
    await caller.run_table_as_seat(absence.resign)
    return done()


@router.post("/reissue", response_model=Reissued)
async def reissue(caller: Token, asked: Reissue) -> Response:
    """A new invitation for someone whose link is lost. Once agreed, it ends all their keys."""
    invite = new_token()

    def ask(draft: Draft) -> bool:
        return requests.reissue(draft, caller.viewer(draft.table), asked.seat, digest_of(invite))

    caller.spend(caller.services.rates.talk)
    return reply({"done": await caller.run_table(ask), "invite": invite})
