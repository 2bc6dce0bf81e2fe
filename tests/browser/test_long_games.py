"""What a game over days needs: catching up, notes, results, and one's games on another device."""

import pytest
from playwright.sync_api import expect

from tests.browser.hal.tables import BOWMAN, HAL, play_hal, steered
from tests.browser.pages import check_screen
from tests.browser.steps import among_friends, ask_as, at_table, banner, button, open_menu, set_hidden
from tests.server.serving import eventually

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)>"


def hours_later(route):
    bookmark = route.fetch().json()
    route.fulfill(json=bookmark | {"seconds_ago": 7300} if route.request.method == "GET" else bookmark)


def test_another_device_shows_just_what_happened_since_the_seat_last_looked(server, device):
    table = among_friends(server, edition=steered())
    table.ask(2, "POST", "/talk", text="Seen already")
    desk = device()
    desk.goto(table.url(BOWMAN))
    expect(desk.locator(".talk-line")).to_contain_text("Seen already")
    seen = table.ask(BOWMAN)["event_count"]

    def looks_and_leaves():
        """The page has not looked until it has read its bookmark, of which it gives no sign."""
        set_hidden(desk, False)
        desk.wait_for_timeout(300)
        set_hidden(desk, True)
        desk.wait_for_timeout(100)
        return table.ask(BOWMAN, path="/bookmark")["events"] == seen

    eventually(looks_and_leaves)
    table.ask(2, "POST", "/talk", text=MARKUP)
    play_hal(table)
    later = table.ask(BOWMAN, path=f"/events?after={seen}")["events"]

    phone = device(narrow=True)
    phone.route("**/bookmark", hours_later)
    phone.goto(table.url(BOWMAN))
    expect(banner(phone, "missed")).to_contain_text("You last looked 2 hours ago.")
    check_screen(phone, "missed-banner", ".table-head")
    button(phone, "Catch up").click()
    lines = [f"Cy (Poole): “{MARKUP}”", *(event["text"] for event in later[1:] if event["text"])]
    expect(phone.get_by_role("dialog").get_by_role("listitem")).to_have_text(lines)
    check_screen(phone, "missed", "dialog")
    button(phone, "Back to the game").click()
    expect(banner(phone, "missed")).to_have_count(0)
    phone.unroute_all(behavior="ignoreErrors")


def test_notes_stay_text_and_are_kept_while_they_cannot_be_saved(server, device):
    table = among_friends(server)
    page = device(table.url(BOWMAN))
    notes, status = page.get_by_label("Your notes"), page.get_by_role("dialog").get_by_role("status")
    button(page, "Notes").click()
    notes.fill("🛰" * 4001)
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("4001 characters, and the limit is 4000")

    text = f"HAL may hold Scan.\n{MARKUP}"
    page.route("**/notes", lambda route: route.abort())
    notes.fill(text)
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("cannot be reached")
    page.reload()
    page.unroute_all()
    button(page, "Notes").click()
    expect(status).to_have_text("Saved")
    check_screen(page, "notes", "dialog")
    assert [table.ask(seat, path="/notes")["text"] for seat in range(3)] == ["", text, ""]

    phone = device(table.url(BOWMAN), narrow=True)
    button(open_menu(phone), "My private notes").click()
    expect(phone.get_by_label("Your notes")).to_have_value(text)


@pytest.fixture
def collector(server, device):
    """A device with a win, a loss and a game under way, and those tables."""
    tables = [among_friends(server, ["me", "friend"], "stress-botics") for _ in range(2)]
    tables[0].ask(1, "POST", "/resign")
    tables[1].ask(0, "POST", "/resign")
    tables.append(among_friends(server))
    page = device()
    for table in tables:
        page.goto(table.url(HAL))
        at_table(page)
    return page, tables


def test_my_games_are_told_apart_and_move_no_button_and_results_outlast_their_tables(server, collector):
    page, tables = collector
    page.add_init_script(
        """new MutationObserver(() => {
             if (document.querySelector('.game-card') && !document.querySelector('.my-game')) window.wouldJump = true;
           }).observe(document, {childList: true, subtree: true});
           const ask = fetch;
           window.fetch = (url, how) =>
             new Promise(later => setTimeout(later, url.endsWith('my-tables') ? 400 : 0)).then(() => ask(url, how));"""
    )
    page.goto(server.url)
    expect(page.locator(".my-game-state")).to_have_text(["Your move", "You resigned", "You won"])
    expect(page.locator(".my-game").first).to_contain_text("As HAL, against Bo and Cy")
    assert not page.evaluate("window.wouldJump")
    check_screen(page, "front-with-three-games")

    server.ask("DELETE", f"/api/tables/{tables[0].id}", tables[0].host_token)
    page.get_by_role("link", name="Results and saving").click()
    expect(page.locator(".my-game").last).to_contain_text("Deleted")
    tallies = [f"{label}won 1 of 2" for label in ("All games", "As Blue", "Against Bo")]
    expect(page.locator(".results tr")).to_have_text(tallies)
    button(page, "Carry them to another device").click()
    expect(page.locator(".qr path")).to_be_visible()
    check_screen(page, "my-games")


@pytest.mark.long
def test_all_games_go_to_another_device_by_a_link_or_a_file(server, device, collector):
    page, tables = collector
    page.goto(f"{server.url}/games")
    button(page, "Carry them to another device").click()
    link = page.get_by_label("The link to your games").input_value()
    with page.expect_download() as download:
        button(page, "Save all my games").click()
    saved = download.value.path().read_bytes()

    phone = device(link, narrow=True)
    expect(phone.get_by_role("heading", level=1)).to_have_text("This link carries 3 games")
    check_screen(phone, "carried-games")
    button(phone, "Add them to this device").click()
    expect(phone.locator(".my-game")).to_have_count(3)
    assert "#" not in phone.url
    phone.get_by_label("Paste a link").fill(f" {link}. ")
    button(phone, "Add").click()
    expect(phone.get_by_label("Paste a link")).to_have_value("")
    expect(phone.locator(".my-game")).to_have_count(3)

    tables[0].ask(0, "POST", "/token")
    wiped = device(f"{server.url}/games")

    def upload(content):
        file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
        wiped.get_by_label("Open a saved file").set_input_files(file)

    upload(saved[:100])
    expect(wiped.get_by_role("alert")).to_contain_text("“games.json” was not used. It is not a whole file")
    upload(b"\xef\xbb\xbf" + saved.replace(b"\n", b"\r\n"))
    expect(wiped.get_by_role("status")).to_contain_text("Brought in 2 games. 1 game did not open")
    expect(wiped.locator(".results tr").first).to_contain_text("won 1 of 2")
    wiped.locator(".my-move a").click()
    assert ask_as(server, at_table(wiped))["seat"] == HAL
