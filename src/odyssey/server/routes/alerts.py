"""Where a person is alerted. An address goes in, and never comes out again."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from yarl import URL

from odyssey.core.errors import InvalidInput
from odyssey.core.json_types import Json
from odyssey.server.alerts.addresses import subscription_from
from odyssey.server.alerts.hosts import parsed
from odyssey.server.refusals import Refusal, conflict
from odyssey.server.routes.access import Caller, Token, done, reply
from odyssey.server.schemas.alerts import Alerts, Subscribe, Subscribed, Subscription
from odyssey.server.schemas.base import Done
from odyssey.server.tables.document import Document
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.people import Person

router = APIRouter(prefix="/api/tables/{id}/alerts", tags=["alerts"])

MOST_SUBSCRIPTIONS = 8
SubscriptionId = Annotated[str, Path(alias="subscription")]


def _person_in(document: Document, seat: int) -> Person:
    holder = document.seats[seat].holder
    assert holder is not None
    return document.persons[holder]


def _described(subscription: Subscription) -> Json:
    return {"id": subscription.id, "kind": subscription.kind, "host": URL(subscription.url).host}


def _site_of(request: Request, caller: Caller) -> str:
    """A browser's keys are kept under the address that its page came from."""
    known = (request.headers.get("origin"), caller.services.settings.share_url, str(request.base_url))
    sites = (parsed(address) for address in known if address and len(address) < 300)
    return next((str(site.origin()) for site in sites if site), "")


@router.get("", response_model=Alerts)
async def get_alerts(caller: Token) -> Response:
    """Your subscriptions at this table, and the key with which a browser makes one."""
    herald = caller.services.herald
    async with caller.table() as table:
        person = _person_in(table.document, caller.seat(table))
    key = await (await herald.courier()).push_key() if herald.hosts else None
    return reply({"push_key": key, "subscriptions": list(map(_described, person.alerts))})


@router.post("", response_model=Subscribed)
async def subscribe(caller: Token, request: Request, asked: Subscribe) -> Response:
    """Be alerted at this address when the game waits on you. The same address again replaces itself."""
    herald = caller.services.herald
    caller.spend(caller.services.rates.talk)
    new = subscription_from(asked, herald.hosts, _site_of(request, caller))
    if new.kind == "push" and not await (await herald.courier()).has_key(new.server_key):
        raise InvalidInput("That subscription was not made with this server's key.")

    def add(draft: Draft, seat: int) -> None:
        person = _person_in(draft.document, seat)
        if new not in person.alerts:
            person.alerts = [*(other for other in person.alerts if other.id != new.id), new]
        if len(person.alerts) > MOST_SUBSCRIPTIONS:
            raise conflict("too-many-alerts", f"You are alerted in {MOST_SUBSCRIPTIONS} places already. Remove one.")

    await caller.change_as_seat(add)
    return reply(_described(new))


@router.delete("/{subscription}", response_model=Done)
async def unsubscribe(caller: Token, which: SubscriptionId) -> Response:
    """Stop being alerted there."""

    def remove(draft: Draft, seat: int) -> None:
        person = _person_in(draft.document, seat)
        person.alerts = [other for other in person.alerts if other.id != which]

    await caller.change_as_seat(remove)
    return done()


@router.post("/{subscription}/test", response_model=Done)
async def try_alert(caller: Token, which: SubscriptionId) -> Response:
    """Send an alert there now, and say how it went."""
    async with caller.table() as table:
        seat = caller.seat(table)
        to = next((other for other in _person_in(table.document, seat).alerts if other.id == which), None)
        if to is None:
            raise Refusal(404, "not-found", "You are no longer alerted there.")
        caller.spend(caller.services.rates.advice)
        text = f"Alerts for {table.document.seats[seat].label} will come here."
        failure = await caller.services.herald.send(table, to, "A test of your alerts", text)
    if failure is not None:
        dropped = " That address has ended, and was removed." if failure.is_gone else ""
        raise conflict("alert-failed", f"The alert was not sent: {URL(to.url).host} {failure.cause}.{dropped}")
    return done()
