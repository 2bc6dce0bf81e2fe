"""Games played in advance, so that a table can be stored at any point of one and the client need not think."""

import random
from dataclasses import dataclass, replace

import odyssey
from odyssey.server.storage import queries
from odyssey.server.storage.opening import connected, locate, prepare
from odyssey.server.tables import play
from odyssey.server.tables.draft import Draft
from odyssey.server.tokens import digest_of, new_table_id, new_token
from tests.server.planting import seated_draft

PLAYERS = 4


@dataclass
class Script:
    tokens: list[str]
    writes: list[queries.Write]
    """The first deals, and each later one is a move."""
    moves: list[tuple[int, int, str]]
    """Seat, decision id and action."""


@dataclass
class Stage:
    """A stored table, and the moves that are left of its script."""

    id: str
    tokens: list[str]
    moves: list[tuple[int, int, str]]


def rehearse(game_id, seed):
    """A random game, as the server would store it."""
    game, rng = odyssey.load(game_id, players=PLAYERS), random.Random(seed)
    draft, created = seated_draft(game.new_state(seed))
    script, table = Script(created["tokens"], [], []), draft.table
    while True:
        script.writes.append(draft.as_write())
        draft.adopt(script.writes[-1])
        if table.document.result:
            return script
        draft, seat = Draft.of(table), rng.choice(table.state.to_act())
        move = seat, draft.seats[seat].decision, game.action_name(rng.choice(table.state.legal_actions(seat)))
        script.moves.append(move)
        play.answer(draft, *move)


def store(db, points, talk=0):
    """A new table for each (script, moves made). `talk` lengthens each log by that many lines."""
    prepare(locate(str(db)))
    line = '{"step":{"seat":0,"talk":"Hm","events":[{"type":"talk","public":{"seat":0,"text":"Hm"}}]},"said":null}'
    stages = []
    with connected(locate(str(db))) as connection:
        for script, made in points:
            writes, tokens = script.writes[: made + 1], [new_token() for _ in script.tokens]
            document = writes[-1].document
            for old, new in zip(script.tokens, tokens, strict=True):
                document = document.replace(digest_of(old), digest_of(new))
            write = replace(
                writes[0],
                id=new_table_id(),
                document=document,
                snapshot=writes[-1].snapshot,
                anchor=next(write.anchor for write in reversed(writes) if write.anchor),
                entries=[entry for write in writes for entry in write.entries] + [line] * talk,
            )
            queries.write(connection, write)
            stages.append(Stage(write.id, tokens, script.moves[made:]))
        connection.commit()
    return stages
