import re

import pytest
from playwright.sync_api import expect

from tests.browser.hal.tables import BOWMAN, HAL, play_hal, send, steered
from tests.browser.pages import check_screen
from tests.browser.steps import GAME, among_friends, at_table, banner, button, open_menu

pytestmark = [pytest.mark.browser, pytest.mark.long]

KAMINSKY = 2


def test_an_undo_across_a_friends_answer_waits_for_their_consent(server, device):
    table = server.table(GAME, ["human"] * 3, edition=steered(), options={"characters": ["bowman", "kaminsky"]})
    play_hal(table)
    if table.ask(BOWMAN)["decision"]:
        send(table, BOWMAN, "end")
        play_hal(table)
    before = table.ask(KAMINSKY)["view"]
    send(table, KAMINSKY, f"ask {BOWMAN}")
    send(table, BOWMAN, "decline")
    asker, friend = device(table.url(KAMINSKY)), device(table.url(BOWMAN), narrow=True)

    def ask_and_hear(answer):
        button(asker, "Ask to undo").click()
        expect(banner(asker, "proposal")).to_contain_text("Waiting for Bowman")
        expect(button(asker, "Agree")).to_have_count(0)
        button(friend, answer).click()
        expect(banner(asker, "proposal")).to_have_count(0)
        return table.ask(KAMINSKY)["view"]

    after = table.ask(KAMINSKY)["view"]
    assert ask_and_hear("Refuse") == after != before
    assert ask_and_hear("Agree") == before
    expect(asker.locator(f"[data-action='ask {BOWMAN}']")).to_have_count(1)


def test_a_player_whose_clock_ran_out_is_told_why_a_bot_is_playing(server, device):
    page = device(server.url)  # Before the clock starts, since a first page is slow to open.
    table = server.table(GAME, ["human"] * 4, edition=steered(), settings={"clock": 10})
    page.goto(table.url(HAL))
    expect(at_table(page).get_by_role("timer")).to_be_visible()
    expect(banner(page, "stand-in")).to_contain_text(re.compile("Your time ran out.*tells nobody your cards"))
    assert table.ask(HAL)["seats"][HAL]["bot"] is not None
    button(page, "Take it back").click()
    expect(banner(page, "stand-in")).to_have_count(0)
    assert table.ask(HAL)["seats"][HAL]["bot"] is None


def test_the_clock_is_paused_and_started_again_by_agreement(server, device):
    table = among_friends(server, ["me", "friend", "bot:random"], settings={"clock": 3600})
    ann, bo = device(table.url(HAL)), device(table.url(BOWMAN), narrow=True)
    button(open_menu(ann), "Ask to pause the clock").click()
    expect(banner(ann, "proposal")).to_contain_text("Waiting for Bo")
    expect(ann.get_by_role("timer")).to_be_visible()
    button(bo, "Agree").click()
    expect(ann.locator(".bar .clock")).to_have_text("Clock paused")
    check_screen(bo, "paused", ".table-head")
    button(open_menu(bo), "Ask to start the clock").click()
    button(ann, "Agree").click()
    expect(ann.get_by_role("timer")).to_have_text(re.compile(r"^5\d:\d\d$"))


def test_the_turn_clock_stays_right_when_the_devices_is_corrected_or_has_slept(server, device):
    page = device(server.table(GAME, ["human"] * 3, settings={"clock": 1200}).url(HAL))
    expect(page.get_by_role("timer")).to_be_visible()
    for change in (
        "{ const now = Date.now; Date.now = () => now() + 3 * 3600e3 }",
        "{ const now = performance.now.bind(performance); performance.now = () => now() - 600e3 }",
    ):
        with page.expect_response("**/catalogue"):
            page.evaluate(f"() => {change}")
        expect(page.get_by_role("timer")).to_have_text(re.compile(r"^1[89]:\d\d$"))


def test_a_stand_in_is_offered_only_for_an_awaited_seat_and_its_play_is_marked(server, device):
    table = among_friends(server, edition=steered())
    bo, cy = device(table.url(BOWMAN)), device(table.url(2), narrow=True)
    menu = open_menu(at_table(bo))
    expect(button(menu, "Let a bot stand in")).to_have_count(1)
    menu.get_by_label("Any stand-in may talk for me").click()
    expect(menu.get_by_label("Any stand-in may talk for me")).to_be_checked()
    assert [table.ask(seat)["mine"]["stand_in_may_talk"] for seat in range(3)] == [False, True, False]
    button(menu.locator(f"[data-seat='{HAL}']"), "Let a bot stand in").click()
    expect(banner(cy, "proposal").get_by_role("timer")).to_be_visible()
    check_screen(cy, "stand-in-asked", ".table-head")
    button(cy, "Agree").click()
    expect(bo.locator(".log")).to_contain_text("(By a bot standing in.)")

    table.ask(2, "PUT", "/stand-in")
    table.ask(BOWMAN, "POST", "/talk", text="Poole, what do you have?")
    expect(bo.locator(".talk-line[data-seat='2'] .talk-speaker").first).to_have_text("A bot, for Cy (Poole)")
    expect(banner(cy, "stand-in")).to_contain_text("It may talk for you")


@pytest.mark.parametrize(
    ("game", "seats", "promise", "winners"),
    [
        ("stress-botics", ["me", "friend"], "the other player wins", [1]),
        (GAME, ["me", "friend", "friend"], "a bot plays it for the others", None),
    ],
)
def test_resigning_does_what_its_warning_says(server, device, game, seats, promise, winners):
    table = among_friends(server, seats, game)
    page = device(table.url(0))
    button(open_menu(page), "Resign").click()
    expect(page.get_by_role("dialog", name="Resign?")).to_contain_text(promise)
    with page.expect_response("**/resign"):
        page.locator("[data-confirm]").click()
    after = table.ask(1)
    assert (after["result"] or {}).get("winners") == winners
    assert bool(after["seats"][0]["bot"]) == (winners is None)


@pytest.mark.parametrize(
    ("game", "players", "pending"), [(GAME, 3, "is choosing|is thinking"), ("stress-botics", 2, "Programming")]
)
def test_a_resigned_game_no_longer_shows_its_pending_step(server, device, game, players, pending):
    table = server.table(game, ["human"] + ["bot:random"] * (players - 1))
    board = device(table.url(None)).locator(".stage")
    expect(board).to_contain_text(re.compile(pending))
    table.ask(0, "POST", "/resign")
    expect(board).to_contain_text("resigned")
    expect(board).not_to_contain_text(re.compile(pending))
