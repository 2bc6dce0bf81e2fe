"""Lost links, lost replies and lost storage: there is always a way back in."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import check_screen
from tests.browser.steps import GAME, among_friends, ask_as, at_table, banner, button, open_menu, set_up_with, sit

pytestmark = pytest.mark.browser

NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"


def lose_replies(page, pattern):
    """The server gets each request, and the page hears nothing."""
    page.route(pattern, lambda route: route.fetch() and route.abort())


def open_lobby(server, page):
    page.goto(server.url)
    button(page.locator(f"[data-game='{GAME}']"), "Play with friends").click()
    return page.get_by_label("The invite link").input_value()


def test_any_player_gets_the_host_back_in_by_a_link_that_waits_for_the_vote(server, device):
    table = among_friends(server)
    lost, bo, cy = device(table.url(0)), device(table.url(1)), device(table.url(2), narrow=True)
    button(open_menu(bo).locator("[data-seat='0']"), "Reissue a lost link").click()
    found = device(bo.get_by_label("The link for HAL").input_value(), narrow=True)
    expect(found.locator("[data-waiting]")).to_contain_text("waiting for Cy")
    expect(button(found, "Take my seat")).to_be_disabled()
    expect(banner(lost, "proposal")).to_contain_text("That is your seat")
    expect(banner(cy, "proposal")).to_contain_text("Agree only if Ann")
    check_screen(bo, "reissue-asked", "dialog")
    check_screen(cy, "reissue-witness", ".table-head")
    check_screen(found, "invitation-waits")

    button(cy, "Agree").click()
    button(found, "Take my seat").click()
    assert ask_as(server, at_table(found))["seat"] == 0
    expect(button(open_menu(found), "Delete the table")).to_be_visible()
    expect(lost.get_by_role("alert")).to_contain_text("a new one was issued in its place")
    check_screen(lost, "ended-link")


@pytest.mark.long
def test_a_lone_friends_link_says_who_can_reissue_it_and_a_withdrawn_one_says_so(server, device):
    table = among_friends(server, ["me", "friend", "bot:random"])
    ann = device(table.url(0))
    button(open_menu(ann), "Reissue a lost link").click()
    expect(ann.get_by_role("dialog")).to_contain_text(f"odyssey tables reissue {table.id} 1")
    found = device(ann.get_by_label("The link for Bowman").input_value())
    expect(found.locator("[data-waiting]")).to_contain_text("whoever runs the server")
    ann.keyboard.press("Escape")
    button(ann, "Withdraw").click()
    expect(found.get_by_role("alert")).to_contain_text("refused or withdrawn")
    found.goto(table.url(1)[:-3])
    expect(found.get_by_role("alert")).to_contain_text("mistyped or cut short")


def test_a_seat_is_taken_though_the_reply_is_lost_and_the_page_reloaded(server, device):
    made = server.ask("POST", "/api/quick-start", game=GAME, seats=["friend", "me", "bot:random"])
    page = device(f"{server.url}/t/{made['id']}#{made['invites'][0]}")
    lose_replies(page, "**/join")
    button(page, "Take my seat").click()
    expect(page.get_by_role("alert")).to_contain_text("Still trying")
    assert not server.ask("GET", f"/api/tables/{made['id']}", made["watch_token"])["seats"][0]["open"]
    address = page.url
    page.goto("about:blank")
    page.unroute_all(behavior="ignoreErrors")
    page.goto(address)
    assert ask_as(server, at_table(page))["seat"] == 0


@pytest.mark.long
def test_signing_out_brings_both_seats_the_hosts_powers_and_the_rematch_to_one_device(server, device):
    old = set_up_with(server, device, HAL="here")
    button(old, "I am HAL").click()
    first = old.url
    ask_as(server, old, "POST", "/proposals", kind="abandon")
    new = at_table(device(first))
    for page in (old, new):
        page.locator("[data-result]").get_by_text("No winner").wait_for()
        page.locator(".ending .primary").click()
        expect(page.locator("[data-hand-over]")).to_be_visible()

    new.go_back()
    open_menu(new).get_by_text("Move my seat to another device").click()
    button(new, "Sign my other devices out").click()
    expect(old.get_by_role("alert")).to_contain_text("signed out from another device")
    expect(button(old, "Open the table without a seat")).to_have_count(0)
    button(new, "Go to it").click()
    expect(new.locator("[data-hand-over] .buttons button, [data-hand-over] .primary")).to_have_count(2)
    button(new, "Look as Bowman").or_(button(new, "I am Bowman")).click()
    expect(button(open_menu(new), "Delete the table")).to_be_visible()


@pytest.mark.long
def test_a_rematch_is_announced_behind_a_closed_result_and_an_alerts_link_finds_the_seat(server, device):
    table = among_friends(server, ["me", "friend", "bot:random"], settings={"clock": 600})
    for seat in (0, 1):
        table.ask(seat, "POST", "/proposals", kind="abandon")
    page = device(table.url(0))
    button(page, "Look at the board").click()
    rematch = table.ask(1, "POST", "/rematch")["id"]
    expect(banner(page, "rematch")).to_be_visible()
    page.goto(server.url)
    expect(page.locator(".my-game")).to_contain_text("a rematch has started")
    page.goto(f"{server.url}/t/{rematch}")
    expect(page.locator(".bar-title p")).to_contain_text("Ann (Bowman)")


@pytest.mark.long
def test_a_host_who_opens_their_own_invite_link_is_still_the_host(server, device):
    page = device()
    page.goto(open_lobby(server, page))
    sit(page, "Ann", 1)
    button(page, "Start the game").click()
    assert ask_as(server, at_table(page))["mine"]["is_host"]


@pytest.mark.long
def test_a_host_whose_browser_keeps_nothing_is_warned_and_can_still_start(server, device):
    page = device()
    page.add_init_script(NO_STORAGE)
    open_lobby(server, page)
    expect(banner(page, "storage")).to_be_visible()
    sit(page, "Ann", 1)
    page.reload()
    expect(banner(page, "host")).to_be_visible()
    check_screen(page, "lobby-without-storage")
    button(page, "Host here, and sign my other devices out").click()
    button(page, "Start the game").click()
    at_table(page)


@pytest.mark.long
def test_a_player_is_told_when_a_smaller_lobby_changes_their_character(server, device):
    made = server.ask("POST", "/api/lobbies", game=GAME, players=4)
    path = f"/api/tables/{made['id']}"
    server.ask("POST", f"{path}/join", made["invite"], seat=2)
    page = device(f"{server.url}/t/{made['id']}#{made['invite']}")
    sit(page, "Bo", 3)
    was = page.locator("[data-seat='3'] strong").text_content()
    server.ask("PATCH", f"{path}/lobby", made["host_token"], players=3)
    expect(banner(page, "moved")).to_contain_text(f"With 3 players, you are Bowman and no longer {was}.")
