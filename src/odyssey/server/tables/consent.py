"""What needs other people's agreement: how a request is put, answered and carried.

A request about the game (undo, abandon, pause, resume) needs everyone else whom it touches. A request about a person
(replace, reissue) needs that person, or else the other players as witnesses. Anyone involved may refuse, and a list
of voters that has emptied with nobody agreeing carries nothing.
"""

from odyssey.server.refusals import Refusal, conflict, forbidden
from odyssey.server.tables import absence, keys
from odyssey.server.tables.document import Document, Proposal
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.people import Viewer
from odyssey.server.tables.undo import cannot_undo, plan_undo, take_back


def put(draft: Draft, proposal: Proposal) -> bool:
    """Ask the table. True if the thing is done, and false if others have still to agree."""
    document = draft.document
    asker = None if proposal.by is None else document.person_at(proposal.by)
    proposal.waiting = _still_to_ask(document, proposal)
    same = next((open_ for open_ in document.proposals if _is_the_same(document, open_, proposal)), None)
    if same is not None and proposal.invite is None:
        if asker in _may_agree(document, same):
            return _agree(draft, same, asker)
        if set(proposal.waiting) >= set(same.waiting):
            return False
    if same is not None:
        document.proposals.remove(same)
        document.end_key(same.invite, "superseded")
    document.proposals_made += 1
    proposal.id = document.proposals_made
    document.proposals.append(proposal)
    if asker is not None and asker == document.subject_of(proposal):
        return _agree(draft, proposal, asker)
    if _is_carried(document, proposal):
        return _carry_out(draft, proposal)
    draft.notice("proposal", proposal.text, proposal.by)
    return False


def vote(draft: Draft, viewer: Viewer, proposal_id: int, agree: bool) -> bool:
    document = draft.document
    proposal = next((asked for asked in document.proposals if asked.id == proposal_id), None)
    if proposal is None:
        raise conflict("no-such-proposal", "That request is no longer open.")
    if not may_refuse(document, proposal, viewer):
        raise forbidden("That request is for others to answer.")
    if agree:
        return may_agree(document, proposal, viewer) and _agree(draft, proposal, viewer.person)
    who = "The host" if viewer.seat is None else draft.seats[viewer.seat].label
    withdrawn = viewer.seat is None or viewer.person == document.person_at(proposal.by)
    _drop(draft, proposal, f"{who} {'withdrew' if withdrawn else 'refused'} the request.")
    return False


def may_agree(document: Document, proposal: Proposal, viewer: Viewer) -> bool:
    return viewer.person in _may_agree(document, proposal)


def may_refuse(document: Document, proposal: Proposal, viewer: Viewer) -> bool:
    if viewer.seat is None:
        return viewer.role == "host" and proposal.by is None
    return viewer.person in {document.person_at(proposal.by), *_may_agree(document, proposal), *proposal.agreed}


def settle(draft: Draft) -> None:
    """Bring the open requests up to date with who is still playing, and with the time."""
    document = draft.document
    while proposal := next((asked for asked in document.proposals if _is_settled(draft, asked)), None):
        if _has_expired(draft, proposal) or (_has_support(document, proposal) and _is_carried(document, proposal)):
            _carry_out(draft, proposal)
        else:
            _drop(draft, proposal, "Nobody is left to answer the request, so it has lapsed.")


def give_new_link(draft: Draft, seat: int, invite: str) -> None:
    """The table is told, even where nobody had to be asked."""
    keys.reissue(draft.document, seat, invite)
    draft.notice("reissued", f"{draft.seats[seat].label} was given a new link. The old one has ended.", seat)


def _is_settled(draft: Draft, proposal: Proposal) -> bool:
    proposal.waiting = _still_to_ask(draft.document, proposal)
    return _has_expired(draft, proposal) or _is_carried(draft.document, proposal)


def _still_to_ask(document: Document, proposal: Proposal) -> list[int]:
    """Worked out afresh at each change, so that someone who comes back or sits down meanwhile has their say."""
    asker = document.person_at(proposal.by)
    match proposal.kind:
        case "reissue":
            # A new link opens a hand, so giving a witness's seat to a bot does not get round them.
            people = document.holders() - {asker, document.subject_of(proposal)}
        case "undo":
            people = document.holders().intersection(proposal.waiting)
        case "replace":
            people = document.voters(besides=asker).intersection(proposal.waiting)
        case _:
            people = document.voters(besides=asker)
    return sorted(people.difference(proposal.agreed))


def _has_support(document: Document, proposal: Proposal) -> bool:
    # A host with no seat may have sat down as a guest, and would then be their own witness.
    is_seatless = not document.seats_of(document.person_at(proposal.by))
    return len(proposal.agreed) >= (2 if is_seatless and not document.creator_holds_all_seats else 1)


def _has_expired(draft: Draft, proposal: Proposal) -> bool:
    return proposal.expires is not None and proposal.expires <= draft.now


def _is_the_same(document: Document, one: Proposal, other: Proposal) -> bool:
    if one.kind == other.kind == "reissue":
        return document.subject_of(one) == document.subject_of(other)
    return (one.kind, one.seat) == (other.kind, other.seat)


def _may_agree(document: Document, proposal: Proposal) -> set[int]:
    subject = document.subject_of(proposal)
    return {*proposal.waiting} if subject is None else {*proposal.waiting, subject}


def _is_carried(document: Document, proposal: Proposal) -> bool:
    subject = document.subject_of(proposal)
    if subject is None:
        return not proposal.waiting
    return subject in proposal.agreed or (not proposal.waiting and _has_support(document, proposal))


def _agree(draft: Draft, proposal: Proposal, person: int | None) -> bool:
    assert person is not None
    proposal.waiting = [other for other in proposal.waiting if other != person]
    proposal.agreed = sorted({*proposal.agreed, person})
    return _is_carried(draft.document, proposal) and _carry_out(draft, proposal)


def _drop(draft: Draft, proposal: Proposal, text: str) -> None:
    draft.document.proposals.remove(proposal)
    draft.document.end_key(proposal.invite, "not-agreed")
    draft.notice("refused", text)


def _carry_out(draft: Draft, proposal: Proposal) -> bool:
    draft.document.proposals.remove(proposal)
    match proposal.kind, proposal.seat, proposal.invite:
        case "abandon", _, _:
            draft.abandon("The game was abandoned.")
        case "pause" | "resume", _, _:
            absence.set_paused(draft, proposal.kind == "pause")
        case "undo", int(seat), _:
            return _undo_as_agreed(draft, seat, proposal)
        case "replace", int(seat), _:
            absence.replace(draft, seat)
        case "reissue", int(seat), str(invite):
            give_new_link(draft, seat, invite)
    return True


def _undo_as_agreed(draft: Draft, seat: int, proposal: Proposal) -> bool:
    plan = plan_undo(draft.table, seat)
    try:
        if isinstance(plan, str) or not plan.consent <= set(proposal.agreed):
            raise cannot_undo("Play has moved on.")
        take_back(draft, seat, plan)
    except Refusal:
        draft.notice("refused", "Play has moved on, so the move stands.")
        return False
    return True
