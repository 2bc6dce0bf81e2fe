"""All that a decision needs is in sight, on any phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.hal.tables import BOWMAN, SHORT, play_hal, send, steered
from tests.browser.pages import PHONES, caught_up, out_of_sight, resize, screenshot, smallest_text

pytestmark = pytest.mark.browser


def test_the_hand_the_choices_and_the_crew_are_in_sight_and_cards_can_be_read(server, device):
    edition = steered(crew={"starting-hand": 6}, crew_cards={"recover": 9, "repair-memory": 9})
    table = server.table("2001", ["human"] * 5, edition=edition)
    play_hal(table)
    while (seat := table.ask(None)["view"]["step"]["seats"][0]) != BOWMAN:
        send(table, seat, "end")
        play_hal(table)
    page = device(table.url(BOWMAN), narrow=True)
    caught_up(page, table, BOWMAN)
    page.locator(".hal-hand .lit").first.click()
    expect(page.locator(".hal-offer")).to_have_count(3)
    for size in PHONES:
        resize(page, *size)
        screenshot(page, "2001-giving")
        assert out_of_sight(page, ".hal-hand .touch, .hal-offers > *, .hal-member, .hal-tray-words") == [], size
        assert smallest_text(page, ".hal-face-title:visible") >= 11


def test_the_ending_shows_every_hand_or_that_there_is_more(server, device):
    page = device(server.table("2001", ["bot:random"] * 5, edition=SHORT).url(None), narrow=True)
    expect(page.locator(".hal-reveal")).to_have_count(5)
    assert out_of_sight(page, ".hal-reveal") == []
    resize(page, 320, 440)
    page.get_by_role("button", name="More").click()
    expect(page.locator(".ending-more")).not_to_have_js_property("scrollTop", 0)
