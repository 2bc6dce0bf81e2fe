"""Choosing a level, and being told which to try next."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONES, check_screen, out_of_sight, resize
from tests.browser.steps import ask_as, at_table, button, open_menu

pytestmark = pytest.mark.browser


def bots_at(server, page):
    return [seat["bot"] for seat in ask_as(server, at_table(page))["seats"]]


def chosen_level(within):
    return within.get_by_role("group", name="Level").get_by_role("button", pressed=True)


def test_two_losses_lead_down_a_level_which_is_then_the_default(server, device):
    page = device(server.url, narrow=True)
    card = page.locator("[data-game=stress-botics]")
    expect(chosen_level(card)).to_have_text("Gentle")
    button(card, "Tough").click()
    button(card, "Play one rival").click()
    for reason, name in [("Another loss leads down to Fair.", "Tough"), ("your last 2 games at Tough.", "Fair")]:
        expect(page.locator(".table-screen:not(:has(.ending)) .bar-title")).to_contain_text("Tough level")
        assert bots_at(server, page) == [None, "level-3"]
        ask_as(server, page, "POST", "/resign")
        expect(page.locator(".next-level")).to_contain_text(reason)
        for size in PHONES:
            resize(page, *size)
            assert out_of_sight(page, ".next-level .button, .ending [data-total]") == [], size
        if name == "Fair":
            check_screen(page, "next-level", ".ending")
        button(page, f"Play at {name}").click()
    expect(page.locator(".bar-title")).to_contain_text("Fair level")
    expect(open_menu(page)).to_contain_text("Fair bot")
    page.keyboard.press("Escape")
    assert bots_at(server, page) == [None, "level-2"]

    page.get_by_role("link", name="Odyssey Table: front page").click()
    expect(chosen_level(card)).to_have_text("Fair")
    expect(chosen_level(page.locator("[data-game='2001']"))).to_have_text("Gentle")


def test_a_chosen_level_follows_you_to_set_up_and_the_lobby_until_a_game_starts(server, device):
    page = device(server.url)
    card = page.locator("[data-game=stress-botics]")
    button(card, "Tough").click()
    card.get_by_role("link", name="Set up a game").click()
    expect(chosen_level(page.locator(".sheet"))).to_have_text("Tough")
    button(page, "Open a lobby instead").click()
    button(page.locator("[data-seat='0']"), "Sit here").click()
    expect(button(page, "Stand up")).to_be_visible()
    page.reload()
    expect(chosen_level(page)).to_have_text("Tough")
    button(page, "Start the game").click()
    expect(page.locator(".bar-title")).to_contain_text("Tough level")
    page.get_by_role("link", name="Odyssey Table: front page").click()
    expect(chosen_level(card)).to_have_text("Gentle")


def test_set_up_and_the_lobby_seat_the_level_against_you_and_a_teammate_beside_you(server, device):
    page = device(f"{server.url}/new/2001")
    button(page, "Fair").click()
    page.get_by_label("Who plays Poole").select_option("bot:random")
    button(page, "Start the game").click()
    assert bots_at(server, page) == ["level-2", None, "random", "steady"]

    page.goto(server.url)
    button(page, "Play with friends").first.click()
    button(page.locator("[data-seat='1']"), "Sit here").click()
    expect(button(page, "Stand up")).to_be_visible()
    button(page, "Tough").click()
    button(page, "Start the game").click()
    assert bots_at(server, page) == ["level-3", None, "steady", "steady"]
