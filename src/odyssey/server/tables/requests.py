"""What can be asked of a table, by whom and when, and who must agree. Each returns whether the thing is done."""

from odyssey.server.refusals import conflict, forbidden
from odyssey.server.tables import consent
from odyssey.server.tables.absence import patience, require_unresigned
from odyssey.server.tables.document import Proposal
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.people import Viewer
from odyssey.server.tables.undo import cannot_undo, plan_undo, take_back


def undo(draft: Draft, by: int) -> bool:
    draft.playing()
    plan = plan_undo(draft.table, by)
    if isinstance(plan, str):
        raise cannot_undo(plan)
    if not plan.consent:
        take_back(draft, by, plan)
        return True
    text = f"{draft.seats[by].label} asks to take back a move."
    return consent.put(draft, Proposal(kind="undo", by=by, text=text, waiting=sorted(plan.consent), seat=by))


def abandon(draft: Draft, by: int) -> bool:
    require_unresigned(draft, by)
    text = f"{draft.seats[by].label} asks to abandon the game."
    return consent.put(draft, Proposal(kind="abandon", by=by, text=text))


def pause(draft: Draft, by: int, paused: bool) -> bool:
    """Starting the clock again needs agreement too, or it could be run down while the others sleep."""
    require_unresigned(draft, by)
    if draft.document.settings.clock is None:
        raise conflict("no-clock", "This table has no clock.")
    if draft.document.paused == paused:
        return True
    who = draft.seats[by].label
    text = f"{who} asks to pause the clock." if paused else f"{who} asks to start the clock again."
    return consent.put(draft, Proposal(kind="pause" if paused else "resume", by=by, text=text))


def replace(draft: Draft, by: int, number: int | None) -> bool:
    """Those who are here decide, so that a second absent player cannot hold up the first one's replacement."""
    require_unresigned(draft, by)
    seat = draft.document.seat_at(number)
    if seat.bot is not None:
        raise conflict("bot-is-playing", "A bot is playing that seat already.")
    if seat.decision is None:
        raise conflict("not-waited-for", f"The game is not waiting for {seat.label}, so no bot is needed there.")
    witnesses = draft.document.voters(besides=draft.seats[by].holder) - {seat.holder}
    here = witnesses & {other.holder for place, other in enumerate(draft.seats) if draft.table.is_present(place)}
    proposal = Proposal(
        kind="replace",
        by=by,
        text=f"{draft.seats[by].label} asks for a bot to play {seat.label} until they are back.",
        # Nobody has sat in a seat with no holder, so there is nobody to protect.
        waiting=[] if seat.holder is None else sorted(here or witnesses),
        seat=number,
        expires=round(draft.now + patience(draft, seat), 3),
    )
    return consent.put(draft, proposal)


def reissue(draft: Draft, viewer: Viewer, number: int, invite: str) -> bool:
    """Whoever asks will hold the invitation, and with it a hand. So every other player is a witness, here or not."""
    document = draft.document
    if viewer.role not in ("seat", "host"):
        raise forbidden("Only a player or the host may ask for a new link.")
    if document.status == "lobby":
        raise conflict("not-started", "In a lobby, the host can empty the seat, and the invite link takes it again.")
    if document.rematch is not None:
        raise conflict("rematched", "This table has a rematch. Ask for the new link there.")
    seat = document.seat_at(number)
    if not seat.is_for_person:
        raise conflict("not-a-person", "That seat has no link: a bot plays it for good.")
    if seat.holder is None and viewer.role != "host":
        raise forbidden("Only the host may invite someone new.")
    asker = document.person_at(viewer.seat)
    witnesses = document.holders() - {seat.holder, asker}
    hosts_own = viewer.role == "host" and (seat.holder == asker or document.creator_holds_all_seats)
    if seat.holder is None or (hosts_own and not witnesses):
        consent.give_new_link(draft, number, invite)
        return True
    who = "The host" if viewer.seat is None else draft.seats[viewer.seat].label
    text = f"{who} asks for a new link to the seat of {seat.label}. It ends the old one, and shows that seat's secrets."
    proposal = Proposal(kind="reissue", by=viewer.seat, text=text, seat=number, invite=invite)
    return consent.put(draft, proposal)
