"""One device, passed between seats."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import check_screen, next_choice, press_listed
from tests.browser.steps import among_friends, ask_as, banner, button, open_menu, set_hidden, set_up_with

pytestmark = pytest.mark.browser

LONGER_THAN_ANY_TIMER = 2000


@pytest.fixture
def page(server, device):
    return set_up_with(server, device, name="Ann", HAL="here", Poole="here")


def is_covered(page):
    expect(page.locator("[data-hand-over]")).to_be_visible()
    expect(page.locator(".table-screen, [data-action]")).to_have_count(0)


def shows(page, title):
    expect(page.locator(".bar-title p")).to_contain_text(title)


def finish_hals_turn(server, page):
    """Returns the title of the seat that is next."""
    choice = None
    while decision := ask_as(server, page)["decision"]:
        if not decision["forced"]:
            choice = next_choice(page, choice)
            quiet = [action for action in choice["actions"] if not action.endswith(("scan", "target", "lip-read"))]
            with page.expect_response("**/actions"):
                press_listed(page, (quiet or choice["actions"])[0])
    table = ask_as(server, page)
    return table["seats"][table["waiting"][0]]["title"]


def test_a_player_ends_their_own_look_and_only_a_deliberate_press_lifts_the_cover(server, page):
    expect(button(page, "I am HAL")).to_be_enabled()
    check_screen(page, "hand-over")
    button(page, "I am HAL").click()
    title = finish_hals_turn(server, page)
    talk = page.get_by_label("Say something")
    talk.press_sequentially("I am sorry, ")
    page.wait_for_timeout(LONGER_THAN_ANY_TIMER)
    page.keyboard.type("Dave")
    expect(talk).to_have_value("I am sorry, Dave")
    check_screen(page, "pass-the-device", ".table-head")

    # The rest of a double tap comes before any person could have read the cover.
    button(page, f"Pass to {title}").evaluate(
        """async pass => {
             pass.click();
             await new Promise(drawn => setTimeout(drawn));
             for (const lift of document.querySelectorAll('[data-hand-over] button')) lift.click();
           }"""
    )
    expect(button(page, f"I am {title}")).to_be_enabled()
    page.keyboard.press("Space")
    page.keyboard.press("Enter")
    page.mouse.click(100, 400)
    is_covered(page)

    button(page, f"I am {title}").click()
    shows(page, title)
    expect(talk).to_have_value("")
    set_hidden(page, True)
    set_hidden(page, False)
    is_covered(page)
    button(page, "Look as HAL").click()
    expect(talk).to_have_value("I am sorry, Dave")


def test_forgetting_a_game_and_going_back_shows_no_hand_and_loses_no_seat(page):
    button(page, "I am HAL").click()
    page.get_by_role("link", name="Odyssey Table: front page").click()
    page.locator(".my-game button").click()
    expect(page.get_by_role("dialog")).to_contain_text("HAL, Bowman, Poole and the host's powers")
    page.locator("[data-confirm]").click()
    page.go_back()
    is_covered(page)
    expect(page.locator(".problem")).to_contain_text("no key to Bowman and Poole")
    check_screen(page, "hand-over-without-keys")
    page.get_by_role("button", name="Bring every seat here").click()
    button(page, "Look as Poole").click()
    shows(page, "Poole")
    expect(button(open_menu(page), "Delete the table")).to_be_visible()


@pytest.mark.long
def test_one_person_can_skip_the_cover(server, page):
    page.get_by_label("One person plays all these seats").check()
    page.wait_for_timeout(LONGER_THAN_ANY_TIMER)
    is_covered(page)
    button(page, "I am HAL").click()
    shows(page, finish_hals_turn(server, page))
    expect(banner(page, "hand-over")).to_have_count(0)


@pytest.mark.long
def test_a_shared_games_ending_names_the_winner(server, device):
    table = among_friends(server, ["me", "me"], "stress-botics")
    table.ask(1, "POST", "/resign")
    page = device(table.url(0))
    winner = table.ask(0)["seats"][0]["title"]
    expect(page.locator("[data-result] h2")).to_have_text(f"{winner} wins")
    page.goto(server.url)
    expect(page.locator(".my-game-state")).to_have_text(f"{winner} won")
