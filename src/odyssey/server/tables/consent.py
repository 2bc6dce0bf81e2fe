"""What needs other people's agreement: some undos, abandoning, a bot for an absent seat, and a new link for a seat."""

from odyssey.core.errors import InvalidInput
from odyssey.server.refusals import Refusal, conflict, forbidden
from odyssey.server.schemas.table import ProposalKind
from odyssey.server.tables.absence import STAND_IN
from odyssey.server.tables.document import Document, Proposal, Seat, Viewer
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.undo import cannot_undo, plan_undo, take_back

_VOTE_KEPT_SECONDS = 24 * 3600
"""In a game over days, whoever is alone online could otherwise replace the rest, then undo or abandon unasked."""


def seat_at(draft: Draft, number: int | None) -> Seat:
    if number is None or number >= len(draft.seats):
        raise InvalidInput(f"Name a seat from 0 to {len(draft.seats) - 1}.")
    return draft.seats[number]


def ask_to_undo(draft: Draft, by: int) -> bool:
    """Like the other requests, true if it is done and false if others have still to agree."""
    draft.playing()
    plan = plan_undo(draft.table, by)
    if isinstance(plan, str):
        raise cannot_undo(plan)
    if not plan.consent:
        take_back(draft, by, plan)
        return True
    return _propose(draft, "undo", by, f"{draft.seats[by].label} asks to take back a move.", plan.consent, seat=by)


def ask_to_abandon(draft: Draft, by: int) -> bool:
    others = _others_than(draft, by)
    return _propose(draft, "abandon", by, f"{draft.seats[by].label} asks to abandon the game.", others)


def ask_to_replace(draft: Draft, by: int, number: int | None) -> bool:
    """Those who are here decide, so that a second absent player cannot hold up the first one's replacement."""
    others = _others_than(draft, by)
    seat = seat_at(draft, number)
    if seat.bot is not None:
        raise conflict("bot-is-playing", "A bot is playing that seat already.")
    present = {other.holder for place, other in enumerate(draft.seats) if draft.table.is_present(place)}
    # Someone who has left the page open counts as here, and is outvoted only by two people or more.
    voters = (others & present) - {seat.holder}
    if seat.holder is not None and seat.holder in present & others and not voters:
        voters = {seat.holder}
    text = f"{draft.seats[by].label} asks for a bot to play {seat.label} until they are back."
    return _propose(draft, "replace", by, text, voters, seat=number)


def ask_to_reissue(draft: Draft, number: int, invite: str) -> bool:
    draft.playing()
    seat = seat_at(draft, number)
    if seat.resigned or (seat.token is None and seat.invite is None):
        raise conflict("not-a-person", "That seat has no link: a bot plays it for good.")
    if seat.holder is None:
        # Nobody has sat there yet, so there is nobody to protect.
        seat.invite = invite
        return True
    voters = draft.document.holders() - {seat.holder, draft.document.host_holder}
    if not voters and draft.table.is_present(number) and seat.holder != draft.document.host_holder:
        voters = {seat.holder}
    text = f"The host asks to give {seat.label} a new link, which ends the old one."
    return _propose(draft, "reissue", None, text, voters, seat=number, invite=invite)


def may_refuse(document: Document, proposal: Proposal, viewer: Viewer) -> bool:
    if viewer.seat is None:
        return viewer.role == "host" and proposal.by is None
    involved = [document.seats[seat].holder for seat in (proposal.by, proposal.seat) if seat is not None]
    return document.seats[viewer.seat].holder in [*involved, *proposal.waiting, *proposal.agreed]


def vote(draft: Draft, viewer: Viewer, proposal_id: int, agree: bool) -> bool:
    document = draft.document
    proposal = next((asked for asked in document.proposals if asked.id == proposal_id), None)
    if proposal is None:
        raise conflict("no-such-proposal", "That request is no longer open.")
    if not may_refuse(document, proposal, viewer):
        raise forbidden("That request is for others to answer.")
    holder = None if viewer.seat is None else draft.seats[viewer.seat].holder
    if not agree:
        document.proposals.remove(proposal)
        who = "The host" if viewer.seat is None else draft.seats[viewer.seat].label
        draft.notice("refused", f"{who} {'withdrew' if viewer.seat == proposal.by else 'refused'} the request.")
        return False
    if holder in proposal.waiting:
        proposal.waiting.remove(holder)
        proposal.agreed.append(holder)
    return _carry_out_if_agreed(draft, proposal)


def stop_waiting_for_the_absent(draft: Draft) -> None:
    """Someone whose seats are now all played by bots no longer holds up a request.

    A new link is the exception, since it opens a hand: a host could otherwise replace the voters first.
    """
    document = draft.document
    for proposal in list(document.proposals):
        voters = document.holders() if proposal.kind == "reissue" else document.voters(draft.now)
        if proposal in document.proposals and not voters.issuperset(proposal.waiting):
            proposal.waiting = [holder for holder in proposal.waiting if holder in voters]
            _carry_out_if_agreed(draft, proposal)


def _others_than(draft: Draft, by: int) -> set[int]:
    draft.playing()
    if draft.seats[by].resigned:
        raise conflict("resigned", "You have resigned from this game.")
    return draft.document.voters(draft.now) - {draft.seats[by].holder}


def _propose(
    draft: Draft,
    kind: ProposalKind,
    by: int | None,
    text: str,
    voters: set[int],
    seat: int | None = None,
    invite: str | None = None,
) -> bool:
    document = draft.document
    same = next((asked for asked in document.proposals if (asked.kind, asked.seat) == (kind, seat)), None)
    if same is not None and by is not None and draft.seats[by].holder in same.waiting:
        return vote(draft, Viewer("seat", by), same.id, agree=True)
    if same is not None and invite is None and voters.issuperset(same.waiting):
        return False
    if same is not None:
        document.proposals.remove(same)
    document.proposals_made += 1
    proposal = Proposal(
        id=document.proposals_made, kind=kind, by=by, text=text, waiting=sorted(voters), seat=seat, invite=invite
    )
    document.proposals.append(proposal)
    if voters:
        draft.notice("proposal", text, by)
    return _carry_out_if_agreed(draft, proposal)


def _carry_out_if_agreed(draft: Draft, proposal: Proposal) -> bool:
    if proposal.waiting:
        return False
    draft.document.proposals.remove(proposal)
    if proposal.seat is None:
        draft.abandon("The game was abandoned.")
        return True
    if proposal.kind == "undo":
        return _undo_as_agreed(draft, proposal.seat, proposal)
    seat = draft.seats[proposal.seat]
    if proposal.kind == "replace":
        seat.bot = seat.bot or STAND_IN
        seat.votes_until = 0.0 if proposal.agreed else draft.now + _VOTE_KEPT_SECONDS
        draft.notice("stand-in", f"A bot plays {seat.label} until they are back.", proposal.seat)
    else:
        seat.token, seat.invite = None, proposal.invite
        draft.notice("reissued", f"The host gave {seat.label} a new link. The old one has ended.", proposal.seat)
    stop_waiting_for_the_absent(draft)
    return True


def _undo_as_agreed(draft: Draft, seat: int, proposal: Proposal) -> bool:
    plan = plan_undo(draft.table, seat)
    try:
        if isinstance(plan, str) or not plan.consent & draft.document.voters(draft.now) <= set(proposal.agreed):
            raise cannot_undo("Play has moved on.")
        take_back(draft, seat, plan)
    except Refusal:
        draft.notice("refused", "Play has moved on, so the move stands.")
        return False
    return True
