"""Friends who do everything that a table allows, in a seeded order, with the oracle checked after each step."""

from collections import Counter

from tests.server.mayhem.oracle import LEAST_PATIENCE, Friend, Oracle, Request

CLOCK = 3600
PLAYERS = 4
STEPS = {
    "move": 3,
    "join": 5,
    "lose_link": 1,
    "sign_out": 2,
    "ask_for_link": 3,
    "operator": 1.5,
    "vote": 9,
    "hand_to_bot": 1,
    "take_back": 2,
    "allow_talk": 0.7,
    "ask_for_stand_in": 3,
    "ask_everyone": 2.5,
    "wait": 2,
    "resign": 0.5,
    "rematch": 4,
    "write_notes": 1,
    "restart": 0.5,
}


class Evening:
    def __init__(self, stage, rng):
        self.stage, self.rng = stage, rng
        self.seen = Counter()
        self.story = []
        self.issued = {}
        """Every seat's and host's token that there has been, as its keys."""
        self.earlier = {}
        """The games before this one, each with the friends who had sat down there."""
        self.asked = None
        """The request that the present step made."""
        self.clock_used = Counter()
        """By seat, the time that has passed while its clock could have been running."""

    async def call(self, token, method, path="", **body):
        for friend in self.oracle.friends:
            friend.arrived |= token in friend.keys
        return await self.stage.send(method, f"/tables/{self.id}{path}", token, **body)

    async def begin(self, game):
        setup = {"game": game, "settings": {"clock": CLOCK}}
        await (self._gather_in_a_lobby if self.rng.random() < 0.5 else self._start_at_once)(setup)
        self.table = await self.call(self.watch, "GET")

    def _made(self, made, friends, host):
        self.id, self.watch, self.host_key = made["id"], made["watch_token"], made["host_token"]
        self.issued[self.host_key] = None
        self.oracle = Oracle(friends, host)

    async def _start_at_once(self, setup):
        kinds = ["me", "friend", *self.rng.choices(["me", "friend", "bot:random"], [1, 4, 1], k=PLAYERS - 2)]
        self.rng.shuffle(kinds)
        made = await self.stage.send("POST", "/quick-start", seats=kinds, **setup)
        host = Friend("Host", [seat for seat, kind in enumerate(kinds) if kind == "me"])
        self._give(host, {"tokens": list(filter(None, made["tokens"])), "host_token": None})
        guests = [Friend(f"Guest {n}", [n], invite=it, sat_down=False) for n, it in enumerate(made["invites"]) if it]
        self._made(made, [host, *guests], host)

    async def _gather_in_a_lobby(self, setup):
        made = await self.stage.send("POST", "/lobbies", players=PLAYERS, **setup)
        self._made(made, [], None)
        for seat in self.rng.sample(range(PLAYERS), self.rng.randint(2, PLAYERS)):
            for stays in (False, True) if self.rng.random() < 0.4 else (True,):
                as_host = self.oracle.host is None and self.rng.random() < 0.3
                friend = Friend(f"Friend {seat}", [seat])
                keys = await self.call(self.host_key if as_host else made["invite"], "POST", "/join", seat=seat)
                self._give(friend, keys)
                if stays:
                    self.oracle.friends.append(friend)
                    self.oracle.host = friend if as_host else self.oracle.host
                elif self.rng.random() < 0.5:
                    self.seen["left"] += bool(await self.call(keys["token"], "POST", "/lobby/leave"))
                else:
                    self.seen["left"] += bool(
                        await self.call(self.host_key, "POST", "/lobby/fill", seat=seat, bot=None)
                    )
        assert await self.call(self.host_key, "POST", "/lobby/start")

    def _give(self, friend, keys):
        friend.keys, friend.has_keys = keys["tokens"], True
        self.issued |= dict.fromkeys(keys["tokens"])
        if keys["host_token"]:
            assert friend is self.oracle.host, f"{friend} was given the host's key"
            self.host_key = keys["host_token"]
            self.issued[self.host_key] = None

    def _end_keys(self, friend, invite):
        friend.keys, friend.invite = [], invite
        if friend is self.oracle.host:
            self.host_key = None
        self.oracle.keys_changed(friend)

    def _one_of(self, choices):
        return self.rng.choice(choices) if choices else None

    def _someone(self):
        """A person who has their keys, and one of those."""
        friend = self._one_of([friend for friend in self.oracle.friends if friend.keys and friend.has_keys])
        return friend, friend and self.rng.choice(friend.keys)

    async def _seat_of(self, token):
        return (await self.call(token, "GET"))["seat"]

    async def step(self):
        (name,) = self.rng.choices(list(STEPS), list(STEPS.values()))
        friend, token = self._someone()
        if friend is None and name not in ("join", "wait", "restart"):
            name = "operator"
        self.story.append((name, friend))
        self.asked = None
        await getattr(self, name)(friend, token)
        await self.check()

    async def move(self, friend, token):
        seat = self._one_of(self.table["waiting"])
        if seat is not None and self.table["seats"][seat]["bot"]:
            await self.stage.move_bot(self.id, seat, self.rng)
        elif seat is not None and (owner := self.oracle.owner(seat)).keys and owner.has_keys:
            for key in owner.keys:
                if decision := (await self.call(key, "GET"))["decision"]:
                    action = self.rng.choice(decision["actions"])["name"]
                    assert await self.call(key, "POST", "/actions", decision=decision["id"], action=action)
                    break

    async def join(self, *_):
        if friend := self._one_of([friend for friend in self.oracle.friends if friend.invite]):
            await self._redeem(friend)

    async def _redeem(self, friend):
        self._give(friend, await self._trade(friend.invite, "/join"))
        assert not await self.call(friend.invite, "POST", "/join"), "an invitation worked twice"
        friend.invite, friend.sat_down, friend.arrived = None, True, True
        assert self.host_key or friend is not self.oracle.host, "the host came back without the host's powers"
        self.seen["joined"] += 1

    async def _trade(self, token, path):
        secret = f"{self.rng.getrandbits(128):032x}"
        keys = await self.call(token, "POST", path, secret=secret)
        assert keys, "a good key or invitation was refused"
        if self.rng.random() < 0.3:
            assert await self.call(token, "POST", path, secret=secret) == keys, "a lost reply locked somebody out"
        return keys

    async def lose_link(self, friend, token):
        friend.has_keys = False
        self.seen["lost"] += 1

    async def sign_out(self, friend, token):
        keys = await self._trade(token, "/token")
        assert bool(keys["host_token"]) == (friend is self.oracle.host)
        self._give(friend, keys)
        self.oracle.keys_changed(friend)
        self.seen["signed out"] += 1

    async def ask_for_link(self, friend, token):
        subject = self.rng.choice(self.oracle.friends)
        as_host = self.host_key is not None and self.rng.random() < 0.4
        asker = self.oracle.host if as_host else friend
        seat = self.rng.choice(subject.seats)
        if answer := await self.call(self.host_key if as_host else token, "POST", "/reissue", seat=seat):
            self.asked = Request("reissue", asker, self.stage.now, subject, seat, answer["invite"])
            if not as_host:
                self.asked.agreed = {asker} & {subject}
            if answer["done"]:
                notices = (await self.call(self.watch, "GET", "/events"))["events"][self.table["event_count"] :]
                assert "reissued" in [it.get("what") for it in notices], "a new link was not announced"
            if not subject.sat_down:
                assert as_host, "a guest gave away a seat that the host had kept for somebody"
                self.asked, subject.invite = None, answer["invite"]

    async def operator(self, *_):
        friend = self.rng.choice(self.oracle.friends)
        self._end_keys(friend, await self.stage.reissue_as_operator(self.id, self.rng.choice(friend.seats)))
        self.seen["operator"] += 1

    async def vote(self, friend, token):
        if (number := self._one_of(list(self.oracle.requests))) is not None:
            request, agree = self.oracle.requests[number], self.rng.random() < 0.9
            if await self.call(token, "POST", f"/proposals/{number}", agree=agree):
                request.refused |= not agree
                if agree and (friend is not request.asker or friend is request.subject):
                    request.agreed.add(friend)

    async def hand_to_bot(self, friend, token):
        if await self.call(token, "PUT", "/stand-in"):
            self.oracle.chose_bot.add(await self._seat_of(token))

    async def take_back(self, friend, token):
        await self.call(token, "DELETE", "/stand-in")

    async def allow_talk(self, friend, token):
        seat = await self._seat_of(token)
        self.oracle.may_talk ^= {seat}
        assert await self.call(token, "PUT", "/stand-in/talk", allowed=seat in self.oracle.may_talk)

    async def ask_for_stand_in(self, friend, token):
        seat = self.rng.choice([*self.table["waiting"] * 3, *range(PLAYERS)])
        if await self.call(token, "POST", "/proposals", kind="replace", seat=seat):
            request = Request("replace", friend, self.stage.now, self.oracle.owner(seat), seat)
            if self._clock_runs(seat):
                request.patience = max(LEAST_PATIENCE, CLOCK - self.clock_used[seat])
            self._ask(request)

    def _clock_runs(self, seat):
        owner = self.oracle.owner(seat)
        return not self.table["paused"] and owner and owner.keys and owner.arrived

    async def ask_everyone(self, friend, token):
        kind = self.rng.choice(["abandon", "resume" if self.table["paused"] else "pause"])
        if await self.call(token, "POST", "/proposals", kind=kind):
            self._ask(Request(kind, friend, self.stage.now))

    def _ask(self, request):
        """To ask for what somebody else has asked for is to agree to it."""
        for same in self.oracle.requests.values():
            if (same.kind, same.seat) == (request.kind, request.seat) and same.asker is not request.asker:
                same.agreed.add(request.asker)
        self.asked = request

    async def wait(self, *_):
        seconds = self.rng.choice([60, 400, CLOCK + 1, CLOCK + 1, 25 * 3600])
        for seat in filter(self._clock_runs, self.table["waiting"]):
            self.clock_used[seat] += seconds
        await self.stage.pass_time(self.id, seconds)

    async def resign(self, friend, token):
        if await self.call(token, "POST", "/resign"):
            self.oracle.resigned.add(await self._seat_of(token))
            self.seen["resigned"] += 1

    async def rematch(self, friend, token):
        if answer := await self.call(token, "POST", "/rematch"):
            self.earlier[self.id] = [friend for friend in self.oracle.friends if friend.sat_down]
            self.id = answer["id"]
            self.oracle.rematch(PLAYERS, friend)
            self.clock_used.clear()
            self.table = await self.call(self.watch, "GET")
            assert all(seat["holder"] is None or not seat["bot"] for seat in self.table["seats"])
            self.seen["rematch"] += 1

    async def write_notes(self, friend, token):
        text = self.oracle.notes[await self._seat_of(token)] = f"private {self.rng.random()}"
        assert await self.call(token, "PUT", "/notes", text=text)

    async def restart(self, *_):
        await self.stage.restart()
        self.seen["restart"] += 1

    async def check(self):
        before, self.table = self.table, await self.call(self.watch, "GET")
        standing = {proposal["id"] for proposal in self.table["proposals"]}
        requests = self.oracle.requests
        closed = [requests.pop(number) for number in list(requests) if number not in standing]
        if new := standing - requests.keys():
            (number,) = new
            requests[number] = self.asked
        elif self.asked:
            closed.append(self.asked)
        await self._check_new_links(closed)
        self._check_stand_ins(before, closed)
        self._check_the_game(before, closed)
        await self._check_keys()
        await self._check_earlier_games()
        await self._check_a_hand()

    async def _check_new_links(self, closed):
        for request in closed:
            if request.invite and await self.call(request.invite, "GET"):
                assert self.oracle.allows_new_link(request), f"a hand was opened without consent: {request}"
                self._end_keys(request.subject, request.invite)
                self.seen["reissued"] += 1
        for request in self.oracle.requests.values():
            if request.invite:
                assert not await self.call(request.invite, "POST", "/join"), f"a link did not wait: {request}"
                assert not self.oracle.allows_new_link(request), f"an agreed link does not work: {request}"

    def _check_stand_ins(self, before, closed):
        oracle = self.oracle
        for seat in range(PLAYERS):
            if self.table["seats"][seat]["bot"] is None:
                oracle.stood_in.discard(seat)
                oracle.chose_bot.discard(seat)
            elif before["seats"][seat]["bot"] is None and seat not in oracle.chose_bot | oracle.resigned:
                assert seat in before["waiting"], f"seat {seat} was replaced while nobody waited for it"
                asked = [request for request in closed if (request.kind, request.seat) == ("replace", seat)]
                agreed = any(oracle.allows_stand_in(request, self.stage.now) for request in asked)
                assert agreed or self.clock_used[seat] >= CLOCK, f"seat {seat} was replaced without consent"
                self.seen["replaced" if agreed else "timed out"] += 1
            if self.table["seats"][seat]["bot"]:
                oracle.stood_in.add(seat)
            if seat not in self.table["waiting"] or self.table["seats"][seat]["bot"]:
                self.clock_used[seat] = 0

    def _check_the_game(self, before, closed):
        was_abandoned, is_abandoned = ((it["result"] or {}).get("reason") == "abandoned" for it in (before, self.table))
        for kind, happened in (
            ("abandon", is_abandoned and not was_abandoned),
            ("pause", self.table["paused"] and not before["paused"]),
            ("resume", before["paused"] and not self.table["paused"]),
        ):
            if happened:
                asked = [request for request in closed if request.kind == kind]
                assert any(map(self.oracle.allows_for_everyone, asked)), f"{kind} without consent: {asked}"
                self.seen[kind] += 1

    async def _check_keys(self):
        """Of all the keys that there have been, exactly the rightful ones work, each for its owner's seat."""
        tokens = list(self.issued)[-200:]
        answer = await self.stage.send("POST", "/my-tables", tables=[{"id": self.id, "token": it} for it in tokens])
        opened = {token: it["table"]["seat"] for token, it in zip(tokens, answer["tables"], strict=True) if it["table"]}
        for friend in self.oracle.friends:
            seats = sorted(opened.pop(key, -1) for key in friend.keys)
            assert seats == (sorted(friend.seats) if friend.keys else []), f"{friend} is locked out"
        assert opened == ({self.host_key: None} if self.host_key else {}), "an ended key works, or the host's does not"

    async def _check_earlier_games(self):
        keys = [
            {"id": table_id, "token": key}
            for table_id, friends in self.earlier.items()
            for key in filter(None, [self.host_key, *(key for friend in friends for key in friend.keys)])
        ]
        if keys:
            answer = await self.stage.send("POST", "/my-tables", tables=keys[-200:])
            assert all(it["table"] for it in answer["tables"]), "somebody is locked out of an earlier game"

    async def _check_a_hand(self):
        invites = [it.invite for it in [*self.oracle.friends, *self.oracle.requests.values()]]
        if unseated := self._one_of([token for token in [self.host_key, *invites] if token]):
            table = await self.call(unseated, "GET")
            assert (table["view"], table["decision"]) == (self.table["view"], None), "a hand is shown with no key"
        friend, token = self._someone()
        if friend and friend.arrived:
            table = await self.call(token, "GET")
            seat = table["seat"]
            assert "private" not in str(table)
            assert (await self.call(token, "GET", "/notes"))["text"] == self.oracle.notes.get(seat, "")
            if table["seats"][seat]["bot"]:
                assert table["mine"]["bot_talks"] == self.oracle.bot_may_talk(seat), "a stand-in talks unasked"

    async def let_everyone_back_in(self):
        """Whatever has happened, the operator's link gives each person all that was theirs."""
        self.asked, self.host_key = None, await self.stage.reissue_as_operator(self.id, None)
        self.issued[self.host_key] = None
        await self.check()
        for friend in self.oracle.friends:
            self._end_keys(friend, await self.stage.reissue_as_operator(self.id, friend.seats[0]))
            await self.check()
            await self._redeem(friend)
            await self.check()
