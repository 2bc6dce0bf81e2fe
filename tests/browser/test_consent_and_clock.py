import pytest
from playwright.sync_api import expect

from tests.browser.hal.tables import BOWMAN, HAL, play_hal, send, steered
from tests.browser.steps import GAME, at_table, banner, button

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
    expect(banner(page, "stand-in")).to_contain_text("Your time ran out")
    assert table.ask(HAL)["seats"][HAL]["bot"] is not None
    button(page, "Take it back").click()
    expect(banner(page, "stand-in")).to_have_count(0)
    assert table.ask(HAL)["seats"][HAL]["bot"] is None
