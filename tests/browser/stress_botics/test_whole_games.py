"""Whole games of Stress Botics, through the board's own controls."""

import gzip
import random

import pytest
import tomlkit
from playwright.sync_api import expect

from tests.browser.pages import (
    caught_up,
    check_screen,
    choices,
    next_choice,
    press,
    sideways_scroll,
    touch,
    waiting_seats,
)
from tests.browser.stress_botics.staging import GAME

pytestmark = pytest.mark.browser

_TRACK = {"length": 4, "base-shortening": 0, "a": {"step": 1}, "b": {"step": 2}, "c": {"step": 3}}
SHORT = tomlkit.dumps(
    {"extends": "built-in", "name": "Short orbits", "ships": dict.fromkeys(("probe", "shuttle", "freighter"), _TRACK)}
)
"""A game of three or four rounds."""

long = pytest.mark.long
LENGTHS = pytest.mark.parametrize(
    "edition", [pytest.param(SHORT, id="short"), pytest.param(None, id="full", marks=long)]
)
_QUITTING = ("take back", "ready", "discard", "keep", "leave", "decline")


def choose(actions, rng):
    """Any move but giving up, and maintenance kept short."""
    if "done" in actions and rng.random() < 0.6:
        return "done"
    return rng.choice([action for action in actions if not action.startswith(_QUITTING)] or actions)


def check_ending(page, table, seat):
    """The score sheet has the server's scores, and its lines add up to them."""
    scores = table.ask(seat)["result"]["scores"]
    expect(page.locator("[data-result]")).to_be_visible()
    columns = page.locator(".ending [data-total]").evaluate_all(
        """totals => totals.map(total => [
             Number(total.dataset.total),
             ...[...total.closest('table').querySelectorAll(`:is(tbody, tfoot) td:nth-child(${total.cellIndex + 1})`)]
               .map(cell => Number(cell.firstChild.textContent.replace('−', '-')))])"""
    )
    assert {scorer: (sum(lines), total) for scorer, *lines, total in columns} == {
        scorer: (score, score) for scorer, score in enumerate(scores)
    }


@long
@pytest.mark.parametrize(("players", "narrow"), [(2, True), (4, False)], ids=["2-phone", "4-wide"])
def test_a_whole_game_against_bots(server, device, players, narrow):
    table = server.table(GAME, ["human", *["bot:easy"] * (players - 1)])
    page = device(table.url(0), narrow=narrow, motion=narrow)
    rng = random.Random(players)
    for choice in choices(page):
        assert sideways_scroll(page) == 0
        touch(page, choose(choice["actions"], rng))
    check_ending(page, table, 0)


@LENGTHS
def test_a_whole_base_game_by_keyboard_alone(server, device, edition):
    table = server.table(GAME, ["human", "bot:easy"], edition=edition, options={"variant": "base"})
    page = device(table.url(0))
    rng = random.Random(3)
    for choice in choices(page):
        press(page, choose(choice["actions"], rng))
    check_ending(page, table, 0)
    check_screen(page, "stress-botics-ending", within=".ending")


@pytest.mark.parametrize("to_the_end", [False, pytest.param(True, marks=long)], ids=["one-program", "whole-game"])
def test_two_people_program_at_once(server, device, to_the_end):
    table = server.table(GAME, ["human", "human", "bot:easy"])
    pages = {0: device(table.url(0)), 1: device(table.url(1), narrow=True)}
    rng = random.Random(4)
    together = 0
    while waiting := waiting_seats(table, pages):
        if not to_the_end and table.ask(0)["view"]["phase"] == "actions":
            break
        asked = {seat: caught_up(pages[seat], table, seat) for seat in waiting}
        if len(asked) == 2:
            together += 1
            assert {choice["kind"] for choice in asked.values()} == {"program"}
            expect(pages[0].locator('[data-anchor="seat-1"] .sb-programmed i')).to_have_count(0)  # Rule 5.4.
        for seat, choice in asked.items():
            touch(pages[seat], choose(choice["actions"], rng))
        for seat, choice in asked.items():
            expect(pages[seat].locator(f'[data-decision="{choice["id"]}"]')).to_have_count(0)
    assert together >= 3
    for seat, page in pages.items():
        if to_the_end:
            check_ending(page, table, seat)
        else:
            expect(page.locator(".sb-round")).to_contain_text("Actions")


def test_a_first_load_is_under_250_kb_compressed(server, device):
    table = server.table(GAME, ["human", "bot:easy", "bot:easy"])
    page = device()
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(table.url(0))
    next_choice(page)
    expect(page.locator(".sb-worth").first).to_be_visible()
    page.evaluate("document.fonts.ready")
    assert any("/assets/board" in request.url for request in requests)
    assert sum(len(gzip.compress(request.response().body())) for request in requests) < 250_000
