"""Steps that the shell's own tests share."""

import random
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.served import Table

GAME = "2001"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def banner(page, kind):
    return page.locator(f"[data-banner={kind}]")


def at_table(page):
    expect(page.locator(".table-screen")).to_be_visible()
    return page


def open_menu(page):
    button(page, "Table").click()
    return page.get_by_role("dialog", name="This table")


def ask_as(server, page, method="GET", path="", **body):
    """A request with the key in the page's address."""
    address = urlsplit(page.url)
    return server.ask(method, f"/api/tables/{address.path.removeprefix('/t/')}{path}", address.fragment, **body)


def play_until(server, pages, stop):
    """Plays the pages' seats at random, behind their backs, until `stop(table)` holds for one. Returns its page."""
    rng = random.Random(1)
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        for page in pages:
            table = ask_as(server, page)
            if stop(table):
                return page
            assert table["result"] is None, "The game ended first."
            decision = table["decision"]
            if decision and not decision["forced"]:  # The page answers those itself.
                action = rng.choice(decision["actions"])["name"]
                ask_as(server, page, "POST", "/actions", decision=decision["id"], action=action)
        time.sleep(0.01)
    raise AssertionError("The game never got there.")


def can(verb):
    return lambda table: any(action["name"].startswith(verb) for action in (table["decision"] or {}).get("actions", []))


def sit(page, name, seat):
    page.get_by_label("Your name").fill(name)
    page.locator(f"[data-seat='{seat}']").get_by_role("button", name="Sit here").click()
    expect(page.locator(f"[data-seat='{seat}']")).to_contain_text(f"{name} (you)")


def say(page, text):
    page.get_by_label("Say something").fill(text)
    page.keyboard.press("Enter")


def set_up_with(server, device, url=None, name="", **seats):
    """Three players, from the set-up page. The keywords are seats' titles."""
    page = device(f"{url or server.url}/new/{GAME}")
    button(page, "3 players").click()
    page.get_by_label("Your name").fill(name)
    for title, who in ({"HAL": "bot:random", "Poole": "bot:random"} | seats).items():
        page.get_by_label(f"Who plays {title}").select_option(who)
    button(page, "Start the game").click()
    return page


def among_friends(server, seats=("me", "friend", "friend"), game=GAME, **setup):
    """A game that Ann has started, with every friend seated."""
    table = Table(server, **server.ask("POST", "/api/quick-start", game=game, seats=list(seats), name="Ann", **setup))
    names = iter(["Bo", "Cy", "Di"])
    for seat, invite in enumerate(table.invites):
        if invite:
            table.tokens[seat] = server.ask("POST", f"/api/tables/{table.id}/join", invite, name=next(names))["token"]
    return table


def set_hidden(page, hidden):
    """As when a phone is locked, or woken."""
    page.evaluate(
        """hidden => {
             Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
             document.dispatchEvent(new Event('visibilitychange'));
           }""",
        hidden,
    )
