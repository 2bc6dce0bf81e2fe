"""Issuing and ending a person's keys. They begin and end together: every seat's, and the host's."""

import hmac
from base64 import urlsafe_b64encode
from collections.abc import Collection
from typing import NamedTuple

from odyssey.server.tables.document import Document
from odyssey.server.tables.people import Ending, Person, Seat, Viewer
from odyssey.server.tokens import digest_of, new_token


class Keys(NamedTuple):
    """The tokens that one request hands out."""

    seats: dict[int, str]
    host: str | None


class Mint:
    """Makes a request's tokens from a secret that came with it. Sent again after a lost reply, it gets the same."""

    def __init__(self, digest: str, secret: str | None) -> None:
        self._seed = f"{digest} {secret or new_token()}".encode(errors="replace")

    def token(self, place: int) -> str:
        return urlsafe_b64encode(hmac.digest(self._seed, b"%d" % place, "sha256")[:24]).decode()

    def digest(self, place: int) -> str:
        return digest_of(self.token(place))

    def keys_at(self, document: Document) -> Keys | None:
        """Those of its tokens that are keys to this table now."""
        tokens = {self.digest(place): self.token(place) for place in range(len(document.seats) + 1)}
        seats = {
            number: token
            for digest, token in tokens.items()
            for number, seat in enumerate(document.seats)
            if seat.token == digest
        }
        host = tokens.get(document.host)
        return Keys(seats, host) if seats or host else None


def issue_token(seat: Seat) -> str:
    token = new_token()
    seat.token = digest_of(token)
    return token


def issue_invite(seat: Seat) -> str:
    invite = new_token()
    seat.invite = digest_of(invite)
    return invite


def plan_renewal(document: Document, viewer: Viewer, mint: Mint) -> dict[str, str]:
    """For each key that signing out replaces, its successor. The host's key gets only its own."""
    numbers = sorted(document.seats_of(viewer.person), key=lambda number: number != viewer.seat)
    old = [document.seats[number].token for number in numbers]
    if viewer.role == "host" or viewer.person == document.host_holder:
        old.append(document.host)
    return {digest: mint.digest(place) for place, digest in enumerate(filter(None, old))}


def renew(document: Document, successors: dict[str, str]) -> None:
    """Replace whichever of these keys open this table. What the old devices had asked for goes with them."""
    renewed: set[int | None] = set()
    for number, seat in enumerate(document.seats):
        if seat.token in successors:
            document.end_key(seat.token, "signed-out")
            seat.token = successors[seat.token]
            renewed.add(number)
            _forget_devices(document, seat.holder)
    if document.host in successors:
        document.end_key(document.host, "signed-out")
        document.host = successors[document.host]
        renewed.add(None)
    _withdraw_reissues(document, renewed)


def reissue(document: Document, number: int, invite: str) -> None:
    """End every key of a seat's holder, and leave one invitation that gets them all back."""
    holder = document.seats[number].holder
    held = document.seats_of(holder) or [number]
    for place in held:
        _lock(document, document.seats[place], "reissued")
    if holder is not None and holder == document.host_holder:
        reissue_host(document, "")
    _forget_devices(document, holder)
    _withdraw_reissues(document, set(held))
    document.seats[number].invite = invite


def reissue_host(document: Document, digest: str) -> None:
    document.end_key(document.host, "reissued")
    document.host = digest
    _withdraw_reissues(document, {None})


def redeem(document: Document, number: int, mint: Mint) -> None:
    """Trade a seat's invitation for keys to all that its holder has. A seat that had no holder gets one."""
    seat = document.seats[number]
    document.end_key(seat.invite, "used")
    seat.invite = None
    seat.holder = seat.holder or document.new_person()
    document.persons[seat.holder].arrived = True
    numbers = sorted(document.seats_of(seat.holder), key=lambda held: held != number)
    for place, held in enumerate(numbers):
        document.seats[held].token = mint.digest(place)
    if seat.holder == document.host_holder and not document.host:
        document.host = mint.digest(len(numbers))


def carry_back(earlier: Document, later: Document, person: int, invite: str) -> None:
    """Give a person who has just traded an invitation the same keys to an earlier game of the series."""
    held = [seat for seat in earlier.seats if seat.holder == person or seat.invite == invite]
    for seat, number in zip(held, later.seats_of(person), strict=False):
        if seat.token != later.seats[number].token:
            _lock(earlier, seat, "reissued" if seat.token else "used")
            seat.holder, seat.token = person, later.seats[number].token
            earlier.persons[person] = Person()
    if person == earlier.host_holder and earlier.host != later.host:
        reissue_host(earlier, later.host)


def vacate(document: Document, number: int, why: Ending) -> None:
    """Empty a seat in the lobby. Someone with nothing left at the table is forgotten."""
    seat = document.seats[number]
    document.seats[number] = Seat(title=seat.title)
    others = document.seats_of(seat.holder)
    if seat.invite and others:
        # The invitation is the only way back to those seats.
        document.seats[others[0]].invite, seat.invite = seat.invite, None
    _lock(document, seat, why)
    if seat.holder is not None and seat.holder != document.host_holder and not others:
        del document.persons[seat.holder]


def _lock(document: Document, seat: Seat, why: Ending) -> None:
    document.end_key(seat.token, why)
    document.end_key(seat.invite, "superseded" if why == "reissued" else why)
    seat.token = seat.invite = None


def _withdraw_reissues(document: Document, seats: Collection[int | None]) -> None:
    """Drop the new links that were asked for by these seats' old keys (None is the host's), or in place of them."""
    for proposal in [asked for asked in document.proposals if asked.invite]:
        if proposal.by in seats or proposal.seat in seats:
            document.proposals.remove(proposal)
            document.end_key(proposal.invite, "not-agreed")


def _forget_devices(document: Document, person: int | None) -> None:
    """Their alerts end, and so does their word on any new link, which somebody else may have given with their key."""
    if person is not None:
        document.persons[person].alerts = []
        for proposal in document.proposals:
            if proposal.invite and person in proposal.agreed:
                proposal.agreed.remove(person)
