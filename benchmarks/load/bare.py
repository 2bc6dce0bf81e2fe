"""The peer: a bare FastAPI route that commits one row, as durably as the server does.

`/inline` commits on the event loop and `/threaded` on a thread. The benchmark takes whichever is quicker.
"""

import sqlite3
import sys
import threading

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel


class Move(BaseModel):
    decision: int
    action: str


def main(db, port):
    app, lock = FastAPI(), threading.Lock()
    connection = sqlite3.connect(db, check_same_thread=False)
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (id, action)")

    @app.post("/threaded")
    def commit(move: Move):
        with lock, connection:
            connection.execute("INSERT INTO moves VALUES (?, ?)", [move.decision, move.action])
        return {"ok": True}

    @app.post("/inline")
    async def commit_inline(move: Move):
        return commit(move)

    uvicorn.run(app, port=int(port), access_log=False, log_level="warning")


if __name__ == "__main__":
    main(*sys.argv[1:])
