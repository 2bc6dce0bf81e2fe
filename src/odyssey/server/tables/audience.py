"""Telling a table's open sockets what has changed."""

import logging

from odyssey.server.logs import log
from odyssey.server.refusals import Refusal
from odyssey.server.tables.listener import Listener
from odyssey.server.tables.rendering import eyes_of, table_json, with_events
from odyssey.server.tables.table import Table


def count_present(table: Table) -> None:
    digests = {listener.digest for listener in table.listeners}
    present = sum(1 << number for number, seat in enumerate(table.document.seats) if seat.token in digests)
    if present != table.present_here:
        table.present_here = present
        table.rendered = {}


def announce(table: Table) -> None:
    count_present(table)
    for listener in list(table.listeners):
        try:
            _offer(table, listener)
        except Refusal as refusal:
            _drop(table, listener, refusal)
        except Exception as error:
            # The move is stored, so a view that cannot be drawn must not turn its answer into a failure.
            log(logging.ERROR, "view-failed", error, table=table.id)
            _drop(table, listener, Refusal(500, "server-error", "The table could not be shown."))


def dismiss(table: Table, why: Refusal) -> None:
    for listener in list(table.listeners):
        _drop(table, listener, why)
    table.present_here = 0


def _offer(table: Table, listener: Listener) -> None:
    """Queue the table, if it has changed in any way that this viewer can see."""
    viewer = table.document.identify(listener.digest)
    body = table_json(table, viewer)
    if body == listener.last_table:
        return
    listener.last_table = body
    if listener.after is None:
        listener.send(body)
    else:
        listener.send(with_events(body, table, viewer, listener.after))
        listener.after = table.journal.count(eyes_of(viewer))


def _drop(table: Table, listener: Listener, why: Refusal) -> None:
    table.listeners.discard(listener)
    listener.end(why)
