"""Steps that the shell's own tests share."""

import random
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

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
