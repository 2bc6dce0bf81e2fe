"""Alerts and pace, as a player sets them. The server may send only to a stand-in on loopback."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import HOME_NETWORK_NAME
from tests.browser.pages import check_screen, screenshot
from tests.browser.served import Server
from tests.server.alert_services import Reader, Service
from tests.server.serving import eventually

GAME = "2001"

# The browser's own push service is never asked. As on Android, a page cannot make a notification by itself.
PHONE = """made => {
  const bytes = text => Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), c => c.charCodeAt(0));
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async () => {
    if (!made) throw new DOMException('push service error', 'AbortError');
    return {endpoint: made.endpoint, getKey: name => bytes(made[name]).buffer};
  };
  window.Notification = new Proxy(Notification, {
    construct() { throw new TypeError('Illegal constructor'); },
    get: (real, name) => real[name],
  });
  document.hasFocus = () => !window.elsewhere;
  window.notes = 0;
  OscillatorNode.prototype.start = () => notes++;
  OscillatorNode.prototype.stop = () => {};
}"""
NOTE_SHOWING = """() => {
  const show = ServiceWorkerRegistration.prototype.showNotification;
  ServiceWorkerRegistration.prototype.showNotification = async function (...what) {
    await show.apply(this, what);
    self.hasShown = true;
  };
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({title, body, data}) => ({title, body, data}))"""


@pytest.fixture(scope="module")
def service():
    with Service() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    flags = ["--alert-host", service.url, "--allow-origin", f"http://{HOME_NETWORK_NAME}:{{port}}"]
    with Server(tmp_path_factory.mktemp("alerts"), *flags) as running:
        yield running


def phone(device, url, subscription=None):
    page = device(narrow=True, permissions=["notifications"])
    page.context.add_init_script(f"({PHONE})({json.dumps(subscription)}); ({NOTE_SHOWING})()")
    page.goto(url)
    return page


def notifications(page, shown_by):
    """Chromium may forget a notification if it is asked for the list while that one is on its way."""
    eventually(lambda: shown_by.evaluate("self.hasShown"))
    return page.evaluate(SHOWN)


def open_menu(page):
    page.get_by_role("button", name="Table", exact=True).click()


def open_alerts(page):
    open_menu(page)
    page.get_by_role("button", name="Tell me when it is my move").click()
    return page.get_by_role("dialog", name="Alerts")


def others_move(table):
    for seat in (0, 2):
        table.ask(seat, "PUT", "/stand-in", bot="random")


def places(table):
    return [place["kind"] for place in table.ask(1, path="/alerts")["subscriptions"]]


def test_a_push_reaches_a_closed_table_and_the_next_game_needs_no_setting_up(server, service, device):
    table, later = (server.table(GAME, ["human"] * 3) for _ in range(2))
    reader = Reader()
    page = phone(device, table.url(1), {"endpoint": f"{service.url}/push/1", **reader.keys})
    dialog = open_alerts(page)
    dialog.get_by_label("Notify me").click()
    expect(dialog.get_by_role("listitem")).to_contain_text("This device")
    screenshot(page, "alerts")

    page.goto(later.url(1))
    eventually(lambda: places(later) == ["push"])
    others_move(table)
    message = reader.read(service.next())
    tools, workers = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda news: workers.extend(news["registrations"]))
    tools.send("ServiceWorker.enable")
    eventually(lambda: page.title() and workers)
    (worker,) = page.context.service_workers
    worker.evaluate(NOTE_SHOWING)
    push = {"origin": server.url, "registrationId": workers[0]["registrationId"], "data": json.dumps(message)}
    tools.send("ServiceWorker.deliverPushMessage", push)
    (shown,) = notifications(page, shown_by=worker)
    assert shown["title"].startswith("Your move in 2001") and shown["data"] == f"/t/{table.id}"

    dialog = open_alerts(page)
    expect(dialog.get_by_role("listitem")).to_contain_text("This device")
    dialog.get_by_label("Notify me").click()
    expect(dialog).to_contain_text("No alert from this game reaches you yet.")
    assert places(later) == []

    page.goto(server.url + shown["data"])
    expect(page).to_have_title(re.compile("Your move"))


def test_an_open_page_on_a_phone_signals_a_turn_once_even_with_no_push_service(server, device):
    table = server.table(GAME, ["human"] * 3)
    page = phone(device, table.url(1))
    dialog = open_alerts(page)
    dialog.get_by_label("Play a sound").check()
    dialog.get_by_label("Notify me").click()
    expect(dialog.locator("[data-no-push]")).to_contain_text("only while this page is open")

    page.reload()
    page.evaluate("""() => {
      AudioContext.prototype.resume = async () => { window.wokenBy ??= window.event?.type; };
      window.elsewhere = true;
    }""")
    open_menu(page)
    assert page.evaluate("window.wokenBy") == "click", "Safari allows sound only if it is woken inside a touch"
    assert "Your move" not in page.title()
    others_move(table)
    expect(page).to_have_title(re.compile("Your move"))
    (shown,) = notifications(page, shown_by=page)
    assert shown["title"].startswith("Your move in ") and shown["body"] == "" and page.evaluate("notes") == 2


def test_a_home_network_is_told_why_there_is_no_push_and_is_offered_ntfy_and_discord(server, service, device):
    table = server.table(GAME, ["human"] * 3)
    page = device(table.url(1).replace("127.0.0.1", HOME_NETWORK_NAME), narrow=True)
    dialog = open_alerts(page)
    expect(dialog.locator("[data-no-push]")).to_contain_text("HTTPS")
    expect(dialog.get_by_label("Notify me")).to_have_count(0)
    topic = dialog.get_by_label("ntfy topic")
    expect(topic).to_have_value(re.compile(r"^odyssey-\w{12}$"))

    topic.fill("http://127.0.0.1:1/mine")
    topic.press("Enter")
    expect(dialog).to_contain_text("does not send alerts to 'http://127.0.0.1:1'")
    topic.fill(f"{service.url}/mine")
    topic.press("Enter")
    dialog.get_by_role("button", name="Send a test").click()
    assert service.next().json()["click"] == f"http://{HOME_NETWORK_NAME}:{server.port}/t/{table.id}"

    dialog.get_by_text("A Discord channel").click()
    dialog.get_by_label("Discord webhook").fill(f"{service.url}/api/webhooks/1/token")
    dialog.get_by_label("Discord webhook").press("Enter")
    expect(dialog.get_by_role("listitem")).to_have_count(2)
    dialog.get_by_text("ntfy, a free app").click()
    check_screen(page, "alerts-home", ".alerts")
    dialog.get_by_role("button", name="Remove").first.click()
    expect(dialog.get_by_role("listitem")).to_have_count(1)
    assert places(table) == ["discord"]


def test_the_site_installs_as_an_app_and_a_player_sets_the_bots_pace(server, device):
    table = server.table(GAME, ["human", "human", "bot:random"])
    page = device(table.url(1))
    open_menu(page)
    page.get_by_label("Bots' pace").select_option("Fast")
    eventually(lambda: table.ask(0)["settings"]["pace"] == "fast")

    tools = page.context.new_cdp_session(page)
    found = tools.send("Page.getAppManifest")
    obstacles = {error["errorId"] for error in tools.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert found["errors"] == [] and obstacles <= {"in-incognito"}
    for icon in json.loads(found["data"])["icons"]:
        width = int.from_bytes(page.request.get(server.url + icon["src"]).body()[16:20])
        assert icon["sizes"] == f"{width}x{width}"
