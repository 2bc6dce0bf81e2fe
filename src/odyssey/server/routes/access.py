"""Who is asking, and whether they may."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from hmac import compare_digest
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Path, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from odyssey.server.encoding import encode
from odyssey.server.rates import Rate
from odyssey.server.refusals import Refusal, conflict, forbidden
from odyssey.server.schemas.base import Error
from odyssey.server.services import Services
from odyssey.server.tables import consent
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.people import Viewer
from odyssey.server.tables.table import Table
from odyssey.server.tokens import digest_of

T = TypeVar("T")
TableId = Annotated[str, Path(alias="id")]

_MEANINGS = {
    401: "No token, a wrong one, or an unknown table",
    403: "This token or origin may not do that",
    404: "There is no such thing",
    409: "The table is not in a state for that",
    413: "The body is too large",
    422: "The request is malformed, or the rules forbid it",
    429: "Too many requests: see Retry-After",
    503: "The database is not answering, and nothing was changed",
}
ERRORS: dict[int | str, dict[str, Any]] = {
    status: {"model": Error, "description": meaning} for status, meaning in _MEANINGS.items()
}


def reply(value: object, status: int = 200) -> Response:
    """Answers are built by hand for speed. The tests hold them to the schemas."""
    body = value if isinstance(value, bytes) else encode(value)
    return Response(body, status, media_type="application/json")


def done() -> Response:
    return reply(b'{"ok":true}')


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def bearer_of(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" and token.strip() else None


def holds_key(request: Request) -> bool:
    key = services_of(request).settings.key
    return key is not None and compare_digest(digest_of(bearer_of(request) or ""), digest_of(key))


async def count_stranger(request: Request) -> None:
    """A dependency for routes that need no token: they are limited by address."""
    services_of(request).rates.strangers.spend(address_of(request))


class _Key(HTTPBearer):
    async def __call__(self, request: Request) -> None:  # type: ignore[override]
        if services_of(request).settings.key is not None and not holds_key(request):
            await count_stranger(request)
            raise Refusal(401, "key-needed", "This server asks for its key. Its host can tell you what it is.")


require_key = _Key(scheme_name="key", description="The server's key, if it has one.")


async def admit(services: Services, table_id: str, digest: str, address: str, or_ended: bool = False) -> "Caller":
    """Check a token, and count its request. With `or_ended`, one that has lately ended is let in as a stranger."""
    try:
        table, viewer = await _identify(services, table_id, digest)
    except Refusal as refusal:
        if refusal.status != 503:
            services.rates.strangers.spend(address)
        known = services.hall.tables.get(table_id)
        if or_ended and known is not None and known.version and digest in known.document.ended:
            return Caller(services, table_id, digest, address, account=digest)
        raise
    caller = Caller(services, table_id, digest, address, account=f"{table_id} {viewer.role} {viewer.seat}")
    caller.spend(services.rates.requests)
    if viewer.person is not None and not table.document.persons[viewer.person].arrived:
        await caller.change(lambda draft: _arrive(draft, digest))
    return caller


async def _identify(services: Services, table_id: str, digest: str) -> tuple[Table, Viewer]:
    table = services.hall.tables.get(table_id)
    if table is not None and table.version:
        try:
            return table, table.document.identify(digest)
        except Refusal:
            pass  # Another process may have issued the token a moment ago.
    async with services.hall.open(table_id, fresh=True) as table:
        return table, table.document.identify(digest)


def _arrive(draft: Draft, digest: str) -> None:
    if (person := draft.document.identify(digest).person) is not None:
        draft.document.persons[person].arrived = True


@dataclass
class Caller:
    """A token that was good a moment ago. Whatever acts on it checks it again, against the version that it acts on."""

    services: Services
    table_id: str
    digest: str
    address: str
    account: str
    """What its rates are counted by: the seat or the role, so that a new token does not start them afresh."""

    def spend(self, rate: Rate) -> None:
        rate.spend(self.account)

    def table(self) -> AbstractAsyncContextManager[Table]:
        """The newest version of the table."""
        return self.services.hall.open(self.table_id, fresh=True)

    def viewer(self, table: Table) -> Viewer:
        return table.document.identify(self.digest)

    def seat(self, table: Table) -> int:
        seat = self.viewer(table).seat
        if seat is None:
            raise forbidden("Only a seated player may do that. This link is for watching.")
        return seat

    def require_host(self, table: Table) -> None:
        if self.viewer(table).role != "host":
            raise forbidden("Only the host's token may do that.")

    def count_notice(self, table: Table) -> None:
        """For talk, undos and hints. Moves are bounded by the game itself."""
        if table.journal.is_full(self.services.limits.table_steps):
            raise conflict("log-full", "This table's log is full, so it takes no more talk, undos or hints.")

    async def change(self, make: Callable[[Draft], T]) -> T:
        async with self.services.hall.open(self.table_id) as table:
            return await self.services.hall.change(table, make)

    async def change_slowly(self, make: Callable[[Draft], Awaitable[T]]) -> T:
        async with self.services.hall.open(self.table_id) as table:
            return await self.services.hall.change_slowly(table, make)

    async def change_as_seat(self, make: Callable[[Draft, int], T]) -> T:
        return await self.change(lambda draft: make(draft, self.seat(draft.table)))

    async def run_table(self, make: Callable[[Draft], T]) -> T:
        """A change to who plays or to what is agreed. A full log refuses none, and just goes without their notices."""

        def settled(draft: Draft) -> T:
            draft.log_is_full = draft.table.journal.is_full(self.services.limits.table_steps)
            outcome = make(draft)
            consent.settle(draft)
            return outcome

        return await self.change(settled)

    async def run_table_as_seat(self, make: Callable[[Draft, int], T]) -> T:
        return await self.run_table(lambda draft: make(draft, self.seat(draft.table)))


class _Token(HTTPBearer):
    or_ended = False

    async def __call__(self, request: Request, table_id: TableId) -> Caller:  # type: ignore[override]
        services, address, token = services_of(request), address_of(request), bearer_of(request)
        if token is None:
            services.rates.strangers.spend(address)
            raise Refusal(401, "unauthorized", "This needs a token, sent as `Authorization: Bearer TOKEN`.")
        return await admit(services, table_id, digest_of(token), address, self.or_ended)


class _TokenOrEnded(_Token):
    or_ended = True


_TOKENS = "A seat's, spectator's or host's token, or an invitation."
check_token = _Token(scheme_name="token", description=_TOKENS)
Token = Annotated[Caller, Depends(check_token)]
TradedToken = Annotated[Caller, Depends(_TokenOrEnded(scheme_name="token", description=_TOKENS))]
"""For a request that ends its own token, and may be sent again because its reply was lost."""
