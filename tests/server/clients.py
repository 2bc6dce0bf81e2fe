"""Using a table as a script would. Every answer is held to its schema on the way."""

import json
import random
from contextlib import contextmanager

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from odyssey.core.registry import game_ids
from odyssey.server.schemas.table import Table
from tests.server.serving import PATIENCE, eventually

GAMES = game_ids()


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response, status, code=None):
    body = ok(response, status)
    assert body["message"] and body["error"] == (code or body["error"])
    assert set(body) <= {"error", "message", "rule"}
    return body


def checked(table):
    assert set(table) <= set(Table.model_fields)
    Table.model_validate(table)
    return table


class Holder:
    """Someone with a token."""

    def __init__(self, server, table_id, token):
        self.server, self.id, self.token = server, table_id, token

    def at(self, server):
        return Holder(server, self.id, self.token)

    def request(self, method, path="", **more):
        headers = {"Authorization": f"Bearer {self.token}"} | more.pop("headers", {})
        return self.server.http.request(method, f"/api/tables/{self.id}{path}", headers=headers, **more)

    def get(self, path="", **params):
        return self.request("GET", path, params=params)

    def post(self, path, **body):
        return self.request("POST", path, json=body)

    def table(self):
        return checked(ok(self.get()))

    def events(self, after=0):
        return ok(self.get("/events", after=after))["events"]

    def first_move(self):
        decision = self.table()["decision"]
        return {"decision": decision["id"], "action": decision["actions"][0]["name"]}

    def act(self, action=None):
        """Take the named action, or the first, and return what was sent."""
        move = self.first_move() | ({"action": action} if action else {})
        ok(self.post("/actions", **move))
        return move

    def join(self, **wish):
        return Holder(self.server, self.id, ok(self.post("/join", **wish))["token"])

    def wait_for(self, check):
        return eventually(lambda: check(table := self.table()) and table)

    @contextmanager
    def socket(self, **hello):
        with open_socket(self.server, self.id) as connection:
            connection.send(json.dumps({"token": self.token, **hello}))
            yield Socket(connection)


def open_socket(server, table_id, **options):
    url = f"{server.url.replace('http', 'ws', 1)}/api/tables/{table_id}/live"
    return connect(url, **{"proxy": None, "max_size": None, "max_queue": None, "open_timeout": PATIENCE} | options)


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def next(self):
        return checked(json.loads(self.connection.recv(PATIENCE)))

    def until(self, check):
        while not check(table := self.next()):
            pass
        return table

    def rest(self):
        """The messages up to its closing, and the close code."""
        messages = []
        try:
            while True:
                messages.append(self.connection.recv(PATIENCE))
        except ConnectionClosed as closed:
            return messages, closed.rcvd and closed.rcvd.code


class Party:
    """Everyone at one table, from the answer that created it."""

    def __init__(self, server, created):
        self.server, self.id, self.created = server, created["id"], created
        self.seats = [token and self.holder(token) for token in created.get("tokens", [])]
        self.host = self.holder(created["host_token"])
        self.watcher = self.holder(created["watch_token"])

    def holder(self, token):
        return Holder(self.server, self.id, token)

    def at(self, server):
        return Party(server, self.created)

    def actor(self):
        """The first person to act, once there is one; None at the end."""

        def playable(table):
            return [seat for seat in table["waiting"] if self.seats[seat] and not table["seats"][seat]["bot"]]

        table = self.watcher.wait_for(lambda table: table["result"] or playable(table))
        return None if table["result"] else self.seats[playable(table)[0]]

    def play(self, moves=10**6, seed=0):
        rng = random.Random(seed)
        for _ in range(moves):
            if (actor := self.actor()) is None:
                break
            decision = actor.table()["decision"]
            ok(actor.post("/actions", decision=decision["id"], action=rng.choice(decision["actions"])["name"]))

    def abandon(self):
        for seat in filter(None, self.seats):
            if ok(seat.post("/proposals", kind="abandon"))["done"]:
                return

    def everything(self):
        """All that each viewer can read."""
        return [holder.get(after=0).json() for holder in [*filter(None, self.seats), self.watcher]]


def create(server, game, seats=("human",) * 3, route="/api/tables", **more):
    return Party(server, ok(server.http.post(route, json={"game": game, "seats": list(seats), **more}), 201))


def open_lobby(server, game, players=3):
    """The party, and whoever holds its invitation."""
    party = Party(server, ok(server.http.post("/api/lobbies", json={"game": game, "players": players}), 201))
    return party, party.holder(party.created["invite"])


def quick_start(server, game, seats, **more):
    """With every friend seated."""
    party = create(server, game, seats, "/api/quick-start", **more)
    for number, invite in enumerate(party.created["invites"]):
        if invite:
            party.seats[number] = party.holder(invite).join(name=f"Friend {number}")
            party.created["tokens"][number] = party.seats[number].token
    return party
