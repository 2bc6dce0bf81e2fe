"""Set positions on the real page: its table is answered from an engine state, in place of the server's own game."""

import json
import re

from playwright.sync_api import expect

GAME = "stress-botics"


class Stage:
    """One page, on which any number of states of one set-up can be shown and played in turn."""

    def __init__(self, server, device, seat=0, players=3, **screen):
        table = server.table(GAME, ["human"] * players)
        self.seat = seat
        self.revealed = False
        self.played = []
        self._blank = table.ask(seat)
        self._about = table.ask(seat, path="/about")
        self._url = table.url(seat)
        self._socket = None
        self._decision = 0
        self._events = []
        self.page = device(**screen)
        self.page.route(re.compile(f"/api/tables/{table.id}"), self._answer)
        self.page.route_web_socket(re.compile("/live$"), self._connect)

    def show(self, state):
        self.state = state
        self._decision += 1
        if self._socket is None:
            self._note(state.events(self.seat))
            self.page.goto(self._url)
            while self._socket is None:
                self.page.wait_for_timeout(10)
        else:
            self.page.keyboard.press("Escape")
            self.page.mouse.click(0, 0)
            self._socket.send(json.dumps(self._table()))
        self._wait()
        return self.page

    def play(self, action, by):
        """Checks that `by(page, action)` sends this action and no other."""
        self.played.clear()
        with self.page.expect_response(re.compile("/actions$")):
            by(self.page, action)
        assert self.played == [action]
        self._wait()

    def _wait(self):
        asked = self._table()["decision"]
        screen = f'[data-decision="{self._decision}"]' if asked else ".table-screen:not([data-decision])"
        expect(self.page.locator(f"{screen}:not([data-busy]) .sb-board")).to_be_visible()

    def _note(self, events):
        """The page's history only ever grows, whichever state it is shown."""
        for event in events:
            self._events.append(event | {"n": len(self._events) + 1})

    def _table(self):
        state, seat = self.state, self.seat
        decision = None if seat is None else state.decision(seat)
        result = state.result()
        return self._blank | {
            "view": state.view(seat),
            "revealed": state.revealed_view() if result or self.revealed else None,
            "result": result and result.to_json(),
            "decision": decision and decision | {"id": self._decision, "forced": False},
            "waiting": state.to_act(),
            "seats": [one | {"present": True} for one in self._blank["seats"]],
            "events": self._events,
            "event_count": len(self._events),
        }

    def _connect(self, socket):
        self._socket = socket

    def _apply(self, action):
        self.played.append(action)
        known = len(self.state.events(self.seat))
        self.state.apply(self.seat, self.state.game.parse_action(action))
        self._note(self.state.events(self.seat)[known:])
        self._decision += 1
        self._socket.send(json.dumps(self._table()))

    def _answer(self, route):
        game, path = self.state.game, route.request.url.split("?")[0].rpartition("/")[2]
        if path == "about":
            route.fulfill(json=self._about | {"components": game.components()})
        elif path == "aids":
            route.fulfill(json={"aids": game.aids.aids(game, self.state.observe(self.seat))})
        elif path == "why":
            refusal = self.state.refusal(self.seat, game.parse_action(route.request.post_data_json["action"]))
            route.fulfill(json={"allowed": False, "reason": refusal.reason, "rule": refusal.rule})
        elif path == "actions":
            self._apply(route.request.post_data_json["action"])
            route.fulfill(json={"ok": True})
        else:
            route.fulfill(json=self._table())
