"""Makes this version's kept database, which every later version must open: `python -m tests.server.keep_database`.

Run it once for each release, and never again for that version. Beside the database goes a list of its tables, with
their tokens and what each viewer had been told.
"""

import json
import tempfile
from hashlib import sha256
from pathlib import Path

from odyssey import __version__
from odyssey.server.storage.copying import back_up
from odyssey.server.storage.opening import locate
from tests.server.clients import GAMES, Party, create, ok, quick_start
from tests.server.planting import mid_turn, moment, plant, two_at_once
from tests.server.serving import ServerThread, eventually

FOLDER = Path(__file__).parents[1] / "fixtures" / "databases"


def told(party):
    """What must never change: each viewer's events, who is to act on which decision, and the result."""
    return [
        {
            "events": sha256(json.dumps(seen["events"], sort_keys=True).encode()).hexdigest(),
            "decision": seen["decision"] and seen["decision"]["id"],
            **{key: seen[key] for key in ("status", "seat", "event_count", "waiting", "result")},
        }
        for seen in party.everything()
    ]


def finished(server, game):
    party = create(server, game, ["human", "bot:random", "human"])
    party.play()
    ok(party.seats[0].post("/talk", text="Good game, Zoë 🛰"))
    return party


def abandoned(server, game):
    party = create(server, game)
    party.play(20)
    party.abandon()
    return party


def among_friends(server, game):
    party = quick_start(server, game, ["me", "friend", "bot:steady"], name="Ann")
    ok(party.seats[0].post("/talk", text="Hello"))
    party.play(15)
    party.actor()
    ok(party.seats[0].post("/proposals", kind="abandon"))
    return party


def after_an_undo(server, game):
    state, (seat, action) = moment(game, mid_turn)
    party = plant(server, state)
    party.seats[seat].act(action)
    ok(party.seats[seat].post("/undo"))
    party.seats[seat].act(action)
    return party


def mid_simultaneous_step(server, game):
    state, ((seat, action), _) = moment(game, two_at_once)
    party = plant(server, state)
    party.seats[seat].act(action)
    return party


def lobby(server, game):
    party = Party(server, ok(server.http.post("/api/lobbies", json={"game": game, "players": 3}), 201))
    invited = party.holder(party.created["invite"])
    return Party(server, party.created | {"tokens": [invited.join(name=name).token for name in "ABC"]})


def main():
    scenes = (finished, abandoned, after_an_undo, mid_simultaneous_step, lobby, among_friends)
    with tempfile.TemporaryDirectory() as folder, ServerThread(Path(folder) / "tables.db") as server:
        parties = {f"{game} {scene.__name__}": scene(server, game) for game in GAMES for scene in scenes}
        for party in parties.values():  # No bot may still be at work, or the list would fall behind the database.
            party.watcher.wait_for(lambda table: not any(table["seats"][seat]["bot"] for seat in table["waiting"]))
        eventually(lambda: not server.services.driver.driving)
        tables = {name: {"created": party.created, "told": told(party)} for name, party in parties.items()}
        FOLDER.mkdir(parents=True, exist_ok=True)
        (database := FOLDER / f"{__version__}.db").unlink(missing_ok=True)
        back_up(locate(server.db), database)
    database.with_suffix(".json").write_text(json.dumps(tables, indent=1) + "\n", encoding="utf-8")
    print(f"Kept {len(tables)} tables in {database}.")


if __name__ == "__main__":
    main()
