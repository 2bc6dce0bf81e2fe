"""Alerts, against stand-ins on loopback. No server here lists a real service, and `conftest` lets none reach one."""

import re
import time

import pytest
from yarl import URL

from odyssey import InvalidInput
from odyssey.server.alerts import herald
from odyssey.server.alerts.addresses import subscription_from
from odyssey.server.alerts.hosts import Hosts, parsed
from odyssey.server.schemas.alerts import Alerts, Subscribe
from odyssey.server.storage.copying import back_up, restore
from odyssey.server.storage.opening import locate
from tests.server.alert_services import Reader, Service, signed_claims
from tests.server.clients import create, ok, quick_start, refused
from tests.server.planting import moment, one_then_another, plant
from tests.server.serving import ServerThread, eventually

WEBHOOK = "/api/webhooks/123/tok-EN_9"


@pytest.fixture
def service():
    with Service() as running:
        yield running


@pytest.fixture
def server(tmp_path, service, monkeypatch):
    monkeypatch.setattr(herald, "GLANCE_SECONDS", 0.02)
    monkeypatch.setattr(herald, "RETRY_SECONDS", (0.02, 0.02))
    with ServerThread(tmp_path / "tables.db", alert_hosts=(service.url,)) as running:
        yield running


def about_to_wait_on_someone(server, game="2001"):
    """The party, the person whose move comes next, and what makes it come."""
    state, ((seat, action), (other, _)) = moment(game, one_then_another)
    party = plant(server, state)
    return party, party.seats[other], lambda: party.at(server).seats[seat].act(action)


def alerts_of(holder):
    return Alerts.model_validate(ok(holder.get("/alerts")))


def subscribe_to_push(holder, service, reader):
    asked = {"address": f"{service.url}/push/a%2Fb?x=1", "server_key": alerts_of(holder).push_key, **reader.keys}
    return ok(holder.post("/alerts", kind="push", **asked))["id"]


def subscribe_to_ntfy(holder, service, topic="my-topic"):
    return ok(holder.post("/alerts", kind="ntfy", address=f" {service.url}/{topic}/ "))["id"]


def settled(server):
    eventually(lambda: not server.services.herald._errands)


def test_a_push_arrives_signed_and_decrypts_and_holds_no_secret(server, service, game):
    party, waiter, move = about_to_wait_on_someone(server, game)
    subscribe_to_push(waiter, service, reader := Reader())
    move()
    post = service.next()
    table = waiter.table()
    assert post.path == "/push/a%2Fb?x=1" and int(post.headers["TTL"]) > 0 and len(post.body) <= 4096
    claims = signed_claims(post, alerts_of(waiter).push_key)
    assert claims["aud"] == service.url and 0 < claims["exp"] - time.time() <= 24 * 3600
    assert reader.read(post) == {
        "title": f"Your move in {ok(waiter.get('/about'))['title']}",
        "body": f"The game is waiting for {table['seats'][table['seat']]['title']}.",
        "path": f"/t/{party.id}",
        "tag": party.id,
    }
    settled(server)
    assert service.posts.empty()


def test_ntfy_gets_json_at_its_root_with_a_link_that_holds_no_token(server, service):
    party, waiter, move = about_to_wait_on_someone(server)
    subscribe_to_ntfy(waiter, service)
    move()
    post = service.next()
    message = post.json()
    assert post.path == "/" and set(message) <= {"topic", "message", "title", "tags", "priority", "click"}
    assert (message["topic"], message["click"]) == ("my-topic", f"{server.url}/t/{party.id}")
    assert message["title"].startswith("Your move") and waiter.token.encode() not in post.body


def test_a_players_name_in_discord_mentions_nobody_and_links_nowhere(server, service):
    party = quick_start(server, "2001", ["me", "friend", "friend"], name="@everyone <@1> [a](b://c) **")
    ok(party.seats[1].post("/alerts", kind="discord", address=f"{service.url}{WEBHOOK}?thread_id=7"))
    ok(party.seats[0].post("/proposals", kind="abandon"))
    post = service.next()
    message = post.json()
    assert post.path == f"{WEBHOOK}?thread_id=7&wait=true" and set(message) == {"content", "allowed_mentions", "flags"}
    assert message["allowed_mentions"] == {"parse": []} and len(message["content"]) <= 2000
    title, text, link = message["content"].split("\n")
    assert title.startswith("**Your answer is needed") and link == f"{server.url}/t/{party.id}"
    assert "everyone" in text and not re.search(r"@\w|(?<!\\)[<\[*:]", text)


def test_the_end_and_the_rematch_are_told_and_the_subscription_goes_along(server, service):
    party = create(server, "2001")
    party.abandon()
    subscribe_to_ntfy(party.seats[0], service)
    rematch = ok(party.seats[1].post("/rematch"))["id"]
    assert service.next().json()["title"].startswith(("A rematch", "Your move"))
    party.id = rematch
    party.seats = [party.holder(seat.token) for seat in party.seats]
    party.abandon()
    eventually(lambda: service.next().json()["title"].startswith("Game over"))


def test_someone_whose_clock_ran_out_is_told(server, service):
    party = create(server, "2001", settings={"clock": 2})
    subscribe_to_ntfy(party.actor(), service)
    assert service.next().json()["title"].startswith("A bot has your seat")
    party.host.request("DELETE")


@pytest.mark.parametrize("then", ["leaves", "dawdles"])
def test_someone_who_is_there_is_alerted_only_when_they_leave_or_do_nothing(server, service, monkeypatch, then):
    _, waiter, move = about_to_wait_on_someone(server)
    subscribe_to_ntfy(waiter, service)
    with waiter.socket() as socket:
        socket.next()
        move()
        time.sleep(0.3)
        assert service.posts.empty()
        if then == "dawdles":
            monkeypatch.setattr(herald, "REMINDER_SECONDS", 0)
            assert service.next()
    assert then == "dawdles" or service.next()


def test_a_service_that_hangs_delays_no_move(server, service):
    party, waiter, move = about_to_wait_on_someone(server)
    subscribe_to_ntfy(waiter, service)
    service.answering.clear()
    move()
    service.next()
    party.play(3)
    assert server.metric("odyssey_alerts_total") == 0


@pytest.mark.parametrize(("statuses", "tries", "kept"), [([410], 1, 0), ([404], 1, 0), ([503], 2, 1), ([400], 1, 1)])
def test_an_expired_subscription_is_dropped_and_a_passing_fault_is_tried_again(server, service, statuses, tries, kept):
    _, waiter, move = about_to_wait_on_someone(server)
    subscribe_to_push(waiter, service, Reader())
    service.statuses = statuses.copy()
    move()
    service.next()
    settled(server)
    assert (service.posts.qsize() + 1, len(alerts_of(waiter).subscriptions)) == (tries, kept)


def test_no_redirect_is_followed_and_a_test_says_what_went_wrong(server, service):
    holder = create(server, "2001").seats[0]
    which = subscribe_to_ntfy(holder, service)
    service.statuses, service.location = [307], f"{service.url}/elsewhere"
    assert "status 307" in refused(holder.post(f"/alerts/{which}/test"), 409)["message"]
    ok(holder.post(f"/alerts/{which}/test"))
    assert [service.next().path for _ in range(2)] == ["/", "/"] and service.posts.empty()


def test_a_host_that_is_not_listed_is_refused_by_name_now_and_later(tmp_path, service):
    with Service() as unlisted:
        with ServerThread(tmp_path / "tables.db", alert_hosts=(service.url,)) as server:
            holder = create(server, "2001").seats[0]
            refusal = refused(holder.post("/alerts", kind="ntfy", address=f"{unlisted.url}/topic"), 422)
            assert unlisted.url in refusal["message"] and "--alert-host" in refusal["message"]
            which = subscribe_to_ntfy(holder, service)
        with ServerThread(tmp_path / "tables.db", alert_hosts=("none",)) as server:
            assert "list" in refused(holder.at(server).post(f"/alerts/{which}/test"), 409)["message"]
            assert alerts_of(holder.at(server)).push_key is None
        assert service.posts.empty() and unlisted.posts.empty()


def test_subscriptions_are_a_persons_own_and_few_and_end_with_their_keys(server, service):
    party = create(server, "2001")
    mine, other = party.seats[:2]
    before = party.everything()
    ids = [subscribe_to_ntfy(mine, service, f"secret-{number}") for number in (0, *range(8))]
    refused(mine.post("/alerts", kind="ntfy", address=f"{service.url}/ninth"), 409)
    assert party.everything() == before and "secret" not in mine.get("/alerts").text
    refused(party.watcher.get("/alerts"), 403)
    refused(other.post(f"/alerts/{ids[0]}/test"), 404)
    for holder, left in ((other, 8), (mine, 7)):
        ok(holder.request("DELETE", f"/alerts/{ids[0]}"))
        assert len(alerts_of(mine).subscriptions) == left
    assert alerts_of(party.holder(ok(mine.post("/token"))["token"])).subscriptions == []


def test_a_backup_brings_its_push_key_to_a_server_that_has_another(server, service, db, tmp_path):
    holder = create(server, "2001").seats[0]
    which, key = subscribe_to_push(holder, service, reader := Reader()), alerts_of(holder).push_key
    back_up(locate(server.db), tmp_path / "backup.db")
    with ServerThread(db.replace("tables.db", "other.db"), alert_hosts=(service.url,)) as other:
        assert alerts_of(create(other, "2001").seats[0]).push_key != key
        restore(tmp_path / "backup.db", locate(other.db), replace=False)
        ok(holder.at(other).post(f"/alerts/{which}/test"))
    assert signed_claims(post := service.next(), key) and reader.read(post)


# These only read text: there is no server, and nothing that could connect.


def accepted(kind, address, hosts=("default",), **keys):
    return subscription_from(Subscribe(kind=kind, address=address, **keys), Hosts(hosts), "").url


def test_addresses_read_as_people_paste_them():
    assert {accepted("ntfy", text) for text in ("Go_1", " ntfy.sh/Go_1\n", "HTTPS://NTFY.SH:443/Go_1/#x")} == {
        "https://ntfy.sh/Go_1"
    }
    assert accepted("discord", f"discord.com{WEBHOOK}") == f"https://discord.com{WEBHOOK}"
    assert accepted("push", "https://web.push.apple.com/x", **Reader().keys)


@pytest.mark.parametrize(
    ("kind", "address", "cause"),
    [
        ("ntfy", "http://ntfy.sh/topic", "to 'http://ntfy.sh'"),
        ("ntfy", "https://ntfy.sh:8443/topic", "to 'https://ntfy.sh:8443'"),
        ("ntfy", "https://ntfy.sh.test/topic", "to 'https://ntfy.sh.test'"),
        ("ntfy", "https://127.0.0.1/topic", "to 'https://127.0.0.1'"),
        ("ntfy", "https://ntfy.sh@127.0.0.1/topic", "An ntfy topic"),
        ("ntfy", "my topic", "An ntfy topic"),
        ("ntfy", "", "An ntfy topic"),
        ("ntfy", "https://ntfy.sh/v1/account", "An ntfy topic"),
        ("ntfy", "https://ntfy.sh/topic?email=a", "An ntfy topic"),
        ("ntfy", "file:///topic", "An ntfy topic"),
        ("ntfy", "https://[/topic", "An ntfy topic"),
        ("discord", "https://discord.com/channels/1/2", "A Discord webhook"),
        ("push", "https://fcm.googleapis.com/no-keys", "push subscription"),
    ],
)
def test_a_wrong_address_is_refused_with_the_cause(kind, address, cause):
    with pytest.raises(InvalidInput, match=re.escape(cause)):
        accepted(kind, address)


def test_the_operators_list_replaces_the_usual_one():
    hosts = Hosts([" *.Club.test ", "http://127.0.0.1:8080/"])
    allowed = ["https://a.club.test", "http://127.0.0.1:8080"]
    others = ["https://ntfy.sh", "https://myclub.test", "https://club.test", "http://127.0.0.1:8081"]
    assert [url for url in allowed + others if hosts.allow(URL(url))] == allowed
    for wrong in ("*", "club.test/path", "ftp://club.test", ""):
        with pytest.raises(InvalidInput, match="--alert-host"):
            Hosts([wrong])


@pytest.mark.parametrize("stray", ["\x00", "\x01", "\x7f", " ", "%00", "\\", "*", ";"])
def test_a_host_with_a_stray_character_is_on_no_list(stray):
    hosts, address = Hosts(["*.club.test"]), f"https://other.test{stray}.club.test/topic"
    assert parsed(address) is None
    assert not hosts.allow(URL.build(scheme="https", host=f"other.test{stray}.club.test", encoded=True))
    with pytest.raises(InvalidInput, match="An ntfy topic"):
        accepted("ntfy", address, ["*.club.test"])


@pytest.mark.parametrize("site", ["https://my_ntfy-2.club.test", "https://bücher.test", "http://[::1]:8080"])
def test_every_usual_kind_of_host_can_be_listed(site):
    assert Hosts([site]).allow(parsed(f"{site}/topic"))
