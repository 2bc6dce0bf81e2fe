"""From an invitation to a rematch."""

import pytest

from odyssey.server.schemas.seating import Summaries
from tests.server.clients import GAMES, Holder, create, ok, open_lobby, quick_start, refused


def names(holder):
    return [seat["name"] or seat["bot"] for seat in holder.table()["seats"]]


def test_a_friends_link_works_once_and_the_host_never_holds_the_token(server, game):
    party = create(server, game, ["me", "friend", "me"], "/api/quick-start", name="Ann")
    assert [bool(token) for token in party.created["tokens"]] == [True, False, True]
    invited = party.holder(party.created["invites"][1])
    offer = invited.table()
    assert (offer["role"], offer["offered_seat"], offer["seat"]) == ("invited", 1, None)
    assert offer["view"] == party.watcher.table()["view"] and offer["seats"][1]["open"]
    refused(invited.post("/talk", text="Hello"), 403)

    friend = invited.join(name="  Bea\n")
    table = friend.table()
    assert (table["seat"], table["creator_holds_all_seats"]) == (1, False)
    assert names(friend) == ["Ann", "Bea", "Ann"]
    holders = [seat["holder"] for seat in table["seats"]]
    assert holders[0] == holders[2] != holders[1]
    assert friend.token not in str([party.created, party.everything(), party.host.table()])
    refused(invited.post("/join"), 401)
    for other in (party.host, party.watcher, friend):
        refused(other.post("/join", seat=1), 409)


def test_a_lobby_from_one_link_to_the_start(server, game):
    party, invited = open_lobby(server, game)
    with invited.socket() as socket:
        assert socket.next()["status"] == "lobby"
        ann, bea = party.host.join(name="Ann"), invited.join(name="Bea", seat=2)
        socket.until(lambda table: [seat["name"] for seat in table["seats"]] == ["Ann", None, "Bea"])
        refused(invited.post("/join", name="Cy", seat=2), 409, "seat-taken")
        refused(invited.post("/join", name="Cy", seat=9), 422)
        refused(invited.post("/join", name="x" * 41), 422)
        refused(party.watcher.post("/join", name="Cy"), 403)
        refused(bea.post("/actions", decision=102, action="pass"), 409, "not-started")
        for guest in (bea, invited):
            refused(guest.post("/lobby/start"), 403)
            refused(guest.post("/lobby/fill", seat=0, bot="easy"), 403)
            refused(guest.request("PATCH", "/lobby", json={"players": 4}), 403)

        ok(bea.post("/lobby/name", name="Beatrice"))
        refused(bea.post("/lobby/name", name=" "), 422)
        ok(bea.post("/lobby/move", seat=1))
        ok(party.host.post("/lobby/fill", seat=2, bot="random"))
        refused(invited.post("/join", name="Cy"), 409, "table-full")
        ok(party.host.request("PATCH", "/lobby", json={"players": 4, "settings": {"clock": 600}}))
        cy = invited.join(name="Cy")
        ok(cy.post("/lobby/leave"))
        refused(cy.get(), 401)
        ok(party.host.post("/lobby/start"))
        started = socket.until(lambda table: table["status"] == "playing")
    assert (started["role"], started["settings"]["clock"]) == ("watcher", 600)
    assert names(ann) == ["Ann", "Beatrice", "random", ok(server.http.get("/api/catalogue"))["default_bot"]]
    assert bea.table()["seat"] == 1
    refused(invited.post("/join", name="Late"), 409, "started")
    refused(party.host.post("/lobby/fill", seat=1, bot="easy"), 409, "started")


def test_a_smaller_lobby_keeps_its_people_or_is_refused(server, game):
    party, invited = open_lobby(server, game, players=4)
    people = [invited.join(name=name) for name in "ABCD"]
    refused(party.host.request("PATCH", "/lobby", json={"players": 3}), 409, "table-full")
    ok(people[1].post("/lobby/leave"))
    ok(party.host.request("PATCH", "/lobby", json={"players": 3}))
    assert names(invited) == ["A", "D", "C"]


def test_each_player_picks_their_own_character(server):
    party, invited = open_lobby(server, "2001", players=4)
    hal, _, third = (invited.join(name=name) for name in "ABC")
    ok(third.post("/lobby/pick", option="characters", value="Hunter"))
    assert third.table()["options"]["characters"] == ["bowman", "hunter", "poole"]
    refused(third.post("/lobby/pick", option="characters", value="bowman"), 409, "taken")
    refused(third.post("/lobby/pick", option="characters", value="nobody"), 422)
    refused(third.post("/lobby/pick", option="abilities", value="false"), 422)
    refused(hal.post("/lobby/pick", option="characters", value="poole"), 422)
    ok(party.host.request("PATCH", "/lobby", json={"players": 5}))
    assert [seat["title"] for seat in hal.table()["seats"]] == ["HAL", "Bowman", "Hunter", "Poole", "Whitehead"]


def test_a_lobby_takes_an_edition_that_lacks_a_chosen_character(server):
    party, _ = open_lobby(server, "2001", players=4)
    edition = 'extends = "built-in"\nremove = ["characters.hunter"]\n[characters.poole]\nname = "Vega"'
    ok(party.host.request("PATCH", "/lobby", json={"edition": edition}))
    assert [seat["title"] for seat in party.host.table()["seats"]] == ["HAL", "Bowman", "Vega", "Whitehead"]


def test_an_uploaded_edition_is_played_and_saved(server, game):
    edition = f'\ufeffgame = "{game}"\r\nextends = "{game}"\r\nname = "Our box"\r\n'
    assert ok(server.http.post(f"/api/games/{game}", json={"edition": edition}))["edition"] == "Our box"
    broken = server.http.post(f"/api/games/{game}", json={"edition": edition + "nmae = 1"})
    assert "nmae" in refused(broken, 422)["message"]
    party = create(server, game, edition=edition)
    assert party.watcher.table()["edition"] == ok(party.watcher.get("/about"))["edition"] == "Our box"
    party.abandon()
    assert ok(party.host.get("/record"))["edition"]["name"] == "Our box"

    lobby, _ = open_lobby(server, game)
    built_in = lobby.host.table()["edition"]
    for text, name in ((edition, "Our box"), ("", built_in)):
        ok(lobby.host.request("PATCH", "/lobby", json={"edition": text}))
        assert lobby.host.table()["edition"] == name


def test_a_rematch_moves_everyone_on_one_seat(server, game):
    party = quick_start(server, game, ["me", "friend", "bot:random"], name="Ann", settings={"hints": True})
    ann, friend, _ = party.seats
    refused(ann.post("/rematch"), 409)
    party.abandon()
    refused(party.watcher.post("/rematch"), 403)
    answer = ok(party.host.post("/rematch"))
    assert answer == ok(friend.post("/rematch")) == {"id": ann.table()["rematch"]}
    tables = [Holder(server, answer["id"], holder.token).table() for holder in (ann, friend, party.host)]
    assert [table["seat"] for table in tables] == [1, 2, None]
    assert [seat["name"] or seat["bot"] for seat in tables[0]["seats"]] == ["random", "Ann", "Friend 1"]
    assert (tables[0]["status"], tables[0]["settings"]["hints"]) == ("playing", True)


def bots_at(holder):
    return [seat["bot"] for seat in holder.table()["seats"]]


def rematch_of(server, holder, **body):
    """For someone who plays alone, or whose friends sit at the same device."""
    assert ok(holder.post("/proposals", kind="abandon"))["done"]
    return Holder(server, ok(holder.post("/rematch", **body))["id"], holder.token)


@pytest.mark.parametrize(
    "series",
    [
        ["me level-1 level-1", "level-1 me steady", "level-1 steady me", "me level-1 level-1"],
        ["level-1 random me", "me level-1 random"],
        ["level-1 me me", "me steady me", "me me steady", "level-1 me me"],
    ],
)
def test_a_rematch_keeps_the_level_against_the_people_as_they_change_sides(server, series):
    first, *later = (seats.split() for seats in series)
    party = quick_start(server, "2001", [who if who == "me" else f"bot:{who}" for who in first])
    me = party.seats[first.index("me")]
    for seats in later:
        me = rematch_of(server, me)
        assert [bot or "me" for bot in bots_at(me)] == seats


def test_a_rematch_at_a_level_keeps_the_seat_and_is_for_one_person(server, game):
    me = quick_start(server, game, ["bot:random", "me", "bot:random"]).seats[1]
    beside = "steady" if game == "2001" else "level-1"
    assert bots_at(rematch_of(server, me, level="level-1")) == ["level-1", None, beside]
    party = quick_start(server, game, ["me", "friend", "bot:random"])
    party.abandon()
    refused(party.host.post("/rematch", level="level-1"), 409, "not-alone")


def test_a_lobby_starts_at_a_level(server, game):
    party, invited = open_lobby(server, game)
    ann = invited.join(seat=1)
    refused(party.host.post("/lobby/start", level="expert"), 422)
    ok(party.host.post("/lobby/start", level="level-2"))
    assert bots_at(ann) == ["level-2", None, "steady" if game == "2001" else "level-2"]


def test_an_unused_invitation_moves_on_to_the_rematch_and_works_only_there(server, game):
    party = create(server, game, ["me", "friend", "me"], "/api/quick-start")
    party.abandon()
    late = party.holder(party.created["invites"][1])
    next_id = ok(party.host.post("/rematch"))["id"]
    refused(late.post("/join"), 409)
    assert late.table()["rematch"] == next_id
    assert Holder(server, next_id, late.token).join().table()["seat"] == 2


def test_my_games_in_one_request(server, game):
    party = create(server, game)
    waiting = party.watcher.table()["waiting"]
    held = [{"id": party.id, "token": seat.token} for seat in party.seats]
    held += [{"id": party.id, "token": "wrong"}, {"id": "gone", "token": "wrong"}]
    found = Summaries.model_validate(ok(server.http.post("/api/my-tables", json={"tables": held}))).tables
    assert [it.table.my_turn for it in found[:3]] == [seat in waiting for seat in range(3)]
    assert [(it.table, it.error) for it in found[3:]] == [(None, "unauthorized")] * 2


@pytest.mark.parametrize("friends", [False, True])
def test_only_the_host_deletes_and_not_from_under_friends(server, friends):
    party = quick_start(server, GAMES[0], ["me", "friend" if friends else "me", "me"])
    refused(party.seats[0].request("DELETE"), 403)
    if friends:
        refused(party.host.request("DELETE"), 409, "still-playing")
        party.abandon()
    with party.watcher.socket() as socket:
        socket.next()
        ok(party.host.request("DELETE"))
        assert socket.rest() == ([], 4401)
    refused(party.seats[0].get(), 401)


def test_a_qr_code_has_its_three_finder_squares(server):
    code = ok(server.http.post("/api/qr", json={"text": "http://127.0.0.1:2001/t/abc#token"}))
    dark = {tuple(map(int, square.partition("h")[0].split())) for square in code["path"].split("M")[1:]}
    far = code["size"] - 4 - 7
    for left, top in ((4, 4), (far, 4), (4, far)):
        for x in range(7):
            for y in range(7):
                assert ((left + x, top + y) in dark) == (max(abs(x - 3), abs(y - 3)) != 2)
