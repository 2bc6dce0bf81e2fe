"""Limits, origins and headers, each tried on a server of the test's own."""

import gzip
import json
import re
import socket as sockets
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus

from odyssey.server import rates
from odyssey.server.refusals import Refusal
from odyssey.server.settings import Limits
from tests.server.clients import GAMES, Socket, create, ok, open_socket, refused
from tests.server.serving import ROOMY, ServerThread

GAME = GAMES[0]
NEW_TABLE = {"game": GAME, "seats": ["human"] * 3}
NO_REFILL = 1e-6


@pytest.fixture
def serve(tmp_path):
    with ExitStack() as stack:
        yield lambda limits=None, **settings: stack.enter_context(
            ServerThread(tmp_path / "tables.db", limits=ROOMY | (limits or {}), **settings)
        )


def too_many(response):
    refused(response, 429)
    assert int(response.headers["Retry-After"]) >= 1


def test_too_large_a_body_is_413_whether_or_not_it_says_its_length(server):
    seat = create(server, GAME).seats[0]
    body = json.dumps({"text": "x" * 70_000}).encode()
    for content in (body, iter([body[:40_000], body[40_000:]])):
        assert "64" in refused(seat.request("POST", "/talk", content=content), 413)["message"]
    refused(server.http.post("/api/tables", json=NEW_TABLE | {"edition": "#" * 3_000_000}), 413)
    ok(seat.post("/talk", text="x" * 500))


def test_deeply_nested_options_are_refused(server):
    for depth in (100, 400, 900, 980):
        body = json.dumps(NEW_TABLE)[:-1] + ', "options": {"characters": ' + "[" * depth + "]" * depth + "}}"
        refused(server.http.post("/api/tables", content=body, headers={"Content-Type": "application/json"}), 422)


def test_a_bucket_refills_at_its_rate(monkeypatch):
    monkeypatch.setattr(rates, "monotonic", lambda: now)
    now, rate = 0.0, rates.Rate(burst=2, a_minute=6, what="tries")
    rate.spend("ann"), rate.spend("ann"), rate.spend("bea")
    with pytest.raises(Refusal) as refusal:
        rate.spend("ann")
    assert refusal.value.headers() == {"Retry-After": "10"}
    now = 10.0
    rate.spend("ann")
    with pytest.raises(Refusal):
        rate.spend("ann")


def test_the_request_rate_is_by_token_so_one_player_cannot_lock_out_a_club(serve):
    limits = {"request_burst": 5, "requests_a_minute": NO_REFILL, "stranger_burst": 3, "strangers_a_minute": NO_REFILL}
    party = create(serve(limits), GAME)
    assert [party.seats[1].get().status_code for _ in range(6)] == [200] * 5 + [429]
    too_many(party.seats[1].get())
    assert [party.holder(f"guess-{n}").get().status_code for n in range(4)] == [401] * 3 + [429]
    for _ in range(6):  # Real moves earn their requests back.
        party.seats[0].act()


def test_talk_new_tables_and_a_tables_log_are_limited(serve):
    limits = {"talk_burst": 2, "talk_a_minute": NO_REFILL, "create_burst": 4, "creates_a_minute": NO_REFILL}
    server = serve(limits | {"tables": 2, "table_steps": 4})
    party, spare = create(server, GAME), create(server, GAME)
    assert [party.seats[0].post("/talk", text="Hi").status_code for _ in range(3)] == [200, 200, 429]
    assert [party.seats[1].post("/talk", text="Hi").status_code for _ in range(2)] == [200, 409]
    party.play(1)
    assert "as many tables" in refused(server.http.post("/api/tables", json=NEW_TABLE), 429)["message"]
    ok(spare.host.request("DELETE"))
    ok(create(server, GAME).host.request("DELETE"))
    too_many(server.http.post("/api/tables", json=NEW_TABLE))


@pytest.mark.parametrize(("proxies", "status"), [((), 429), (("127.0.0.0/8",), 401)])
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(serve, proxies, status):
    server = serve({"stranger_burst": 1, "strangers_a_minute": NO_REFILL}, trusted_proxies=proxies)
    refused(server.http.get("/api/tables/none", headers={"X-Forwarded-For": "192.0.2.1"}), 401)
    refused(server.http.get("/api/tables/none", headers={"X-Forwarded-For": "192.0.2.2"}), status)


def test_sockets_are_limited_in_number_size_and_silence(serve):
    server = serve({"sockets_a_seat": 1, "sockets": 2, "hello_seconds": 2})
    party = create(server, GAME)
    with party.seats[0].socket() as first:
        first.next()
        with party.seats[0].socket() as second:
            assert second.rest() == ([], 4429)
        with party.seats[1].socket() as other:
            other.next()
            with open_socket(server, party.id) as third:
                assert Socket(third).rest() == ([], 4429)
            other.connection.send("x" * 5000)
            assert other.rest()[1] == 1009
    with open_socket(server, party.id) as silent:
        assert Socket(silent).rest() == ([], 4408)


def test_a_slow_reader_is_dropped_and_slows_nobody(serve):
    server = serve({"unsent_bytes": 20_000}, send_buffer=4096)
    party = create(server, GAME)
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.http.base_url.port))
    with open_socket(server, party.id, sock=narrow, max_queue=1, close_timeout=0) as slow, party.host.socket() as quick:
        slow.send(json.dumps({"token": party.watcher.token}))
        count = quick.next()["event_count"]
        for line in range(1, 151):
            ok(party.seats[0].post("/talk", text="Anyone there?"))
            assert quick.next()["event_count"] == count + line
        assert server.metric("odyssey_slow_readers_total") == 1


def test_other_sites_pages_are_refused(serve):
    server = serve(share_url="https://games.example.org")
    party = create(server, GAME)
    for origin in ("https://other.example", "null", "http://127.0.0.1:1", "http://games.example.org"):
        refused(server.http.post("/api/tables", json=NEW_TABLE, headers={"Origin": origin}), 403, "wrong-origin")
        with pytest.raises(InvalidStatus, match="403"), open_socket(server, party.id, origin=origin):
            pass
    for origin in (server.url, "https://games.example.org"):
        ok(server.http.post("/api/tables", json=NEW_TABLE, headers={"Origin": origin}), 201)
    renamed = {"Host": "other.example", "Origin": "http://other.example"}
    refused(server.http.get("/api/catalogue", headers=renamed), 403, "wrong-host")
    for host in ("localhost:2001", "[::1]:2001", "games.example.org"):
        assert ok(server.http.get("/api/catalogue", headers={"Host": host}))["share_url"] == "https://games.example.org"


def test_a_key_guards_making_tables_and_the_metrics_but_not_play(serve):
    server = serve(key="open sesame")
    assert ok(server.http.get("/api/catalogue"))["key_needed"]
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        for route in ("/api/tables", "/api/quick-start", "/api/lobbies"):
            refused(server.http.post(route, json=NEW_TABLE, headers=headers), 401, "key-needed")
        refused(server.http.get("/metrics", headers=headers), 401)
    server.http.headers["Authorization"] = "Bearer open sesame"
    party = create(server, GAME)
    party.play(2)
    assert server.metric("odyssey_moves_total") == 2
    refused(party.holder("open sesame").get(), 401)


def test_without_a_key_the_metrics_are_for_this_computer_alone(server):
    assert "odyssey_sockets" in server.http.get("/metrics").text
    refused(server.http.get("/metrics", headers={"X-Forwarded-For": "127.0.0.1"}), 403)


def test_pages_are_compressed_cached_and_under_a_strict_policy(serve, tmp_path):
    static = tmp_path / "static"
    server = serve(static=static)
    assert "make run" in server.http.get("/").text
    (static / "assets").mkdir(parents=True)
    (static / "index.html").write_text("<title>Front</title>")
    (static / "assets" / "app-1.js").write_text(script := "let a = 1;\n" * 500)

    for path in ("/", "/t/abc", "/rules/2001/6.5"):
        page = server.http.get(path)
        assert (page.text, page.headers["Cache-Control"]) == ("<title>Front</title>", "no-cache")
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert server.http.get("/", headers={"If-None-Match": page.headers["ETag"]}).status_code == 304

    with server.http.stream("GET", "/assets/app-1.js", headers={"Accept-Encoding": "gzip"}) as asset:
        assert gzip.decompress(b"".join(asset.iter_raw())).decode() == script
    assert "immutable" in asset.headers["Cache-Control"] and asset.headers["Content-Type"].startswith("text/javascript")
    assert (
        "Content-Encoding" not in server.http.get("/assets/app-1.js", headers={"Accept-Encoding": "gzip;q=0"}).headers
    )
    for path in ("/assets/gone.js", "/%2e%2e/tables.db", "/assets/%00"):
        refused(server.http.get(path), 404)
    assert create(server, GAME).watcher.get().headers["Cache-Control"] == "no-store"


def test_the_manual_states_every_limit():
    page = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8").partition("## Limits")[2]
    stated = {}
    for names, values in re.findall(r"^\| (`.*?`) \| ([\d, ]+) \|", page, re.MULTILINE):
        stated.update(zip(re.findall(r"`(.*?)`", names), map(int, values.split(",")), strict=True))
    assert stated == {name.replace("_", "-"): value for name, value in asdict(Limits()).items()}
