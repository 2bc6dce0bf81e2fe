"""The socket on which a viewer is sent the table whenever it changes for them."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from odyssey.server.encoding import encode
from odyssey.server.refusals import Refusal, too_many
from odyssey.server.routes.access import Caller, TableId, address_of, admit, services_of
from odyssey.server.schemas.table import Hello
from odyssey.server.services import Services
from odyssey.server.tables.listener import TOO_SLOW, Listener
from odyssey.server.tables.table import Table
from odyssey.server.tokens import digest_of

router = APIRouter()

_HEARTBEAT_SECONDS = 15
_REASON_BYTES = 120
_GONE = (WebSocketDisconnect, RuntimeError, OSError)


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, table_id: TableId) -> None:
    services = services_of(socket)
    services.sockets += 1
    try:
        await socket.accept()
        await _serve(services, socket, table_id)
    except Refusal as refusal:
        reason = refusal.message.encode()[:_REASON_BYTES].decode(errors="ignore")
        with suppress(TimeoutError, *_GONE):
            await asyncio.wait_for(socket.close(4000 + refusal.status, reason), 1)
    except WebSocketDisconnect:
        pass
    finally:
        services.sockets -= 1


async def _serve(services: Services, socket: WebSocket, table_id: str) -> None:
    limits, address = services.limits, address_of(socket)
    if services.sockets > limits.sockets:
        raise too_many("This server has as many connections as it may.", 5)
    with _greeting(services, address):
        hello = await _read_hello(socket, limits.hello_seconds)
        digest = digest_of(hello.token)
        caller = await admit(services, table_id, digest, address)
    async with services.hall.open(table_id, fresh=True) as table:
        _make_room(services, table, digest)
        listener = Listener(digest, hello.after, limits.unsent_bytes)
        table.listeners.add(listener)
        try:
            services.hall.announce(table)
            # A notice from another process is ignored while a table has no sockets, and one may just have come.
            services.hall.heard_of_change(table_id)
            await _converse(caller, socket, listener, hello.heartbeat)
        finally:
            table.listeners.discard(listener)
            services.hall.announce(table)


@contextmanager
def _greeting(services: Services, address: str) -> Iterator[None]:
    if services.greeting[address] >= services.limits.sockets_a_link:
        raise too_many("Too many connections from this address have shown no token.", 5)
    services.greeting[address] += 1
    try:
        yield
    finally:
        services.greeting[address] -= 1
        if not services.greeting[address]:
            del services.greeting[address]


async def _read_hello(socket: WebSocket, seconds: int) -> Hello:
    try:
        message = await asyncio.wait_for(socket.receive(), seconds)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate_json(message.get("text") or message.get("bytes") or "")
    except TimeoutError:
        raise Refusal(408, "no-hello", "No token was sent in time.") from None
    except ValidationError:
        raise Refusal(422, "malformed", 'The first message must be {"token": TOKEN}.') from None


def _make_room(services: Services, table: Table, digest: str) -> None:
    is_seat = table.document.identify(digest).seat is not None
    most = services.limits.sockets_a_seat if is_seat else services.limits.sockets_a_link
    if sum(listener.digest == digest for listener in table.listeners) >= most:
        raise too_many("This link has as many connections as it may. Close a tab.", 5)


async def _converse(caller: Caller, socket: WebSocket, listener: Listener, heartbeat: bool) -> None:
    """Until the viewer leaves, or the table ends the connection with a refusal."""
    services = caller.services

    async def write() -> None:
        with suppress(*_GONE):
            while True:
                try:
                    async with asyncio.timeout(_HEARTBEAT_SECONDS if heartbeat else None):
                        message = await listener.next_message()
                except TimeoutError:
                    message = encode({"heartbeat": time.time()})
                await socket.send_text(message.decode())

    async def read() -> None:
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                caller.spend(services.rates.requests)
        except Refusal as refusal:
            listener.end(refusal)

    tasks = [asyncio.create_task(write()), asyncio.create_task(read())]
    try:
        await asyncio.wait([listener.ended, *tasks], return_when=asyncio.FIRST_COMPLETED)  # type: ignore[type-var]
    finally:
        for task in tasks:
            task.cancel()
    if listener.ended.done():
        why = listener.ended.result()
        if why.code == TOO_SLOW:
            services.metrics.slow_readers.inc()
        raise why
