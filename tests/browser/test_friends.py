import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import HOME_NETWORK_NAME
from tests.browser.pages import Traffic, check_screen, next_choice, press_listed
from tests.browser.served import Server
from tests.browser.steps import (
    GAME,
    ask_as,
    at_table,
    banner,
    button,
    can,
    open_menu,
    play_until,
    say,
    set_up_with,
    sit,
)

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)><b>Cy</b>"


def test_three_people_go_from_one_link_to_a_rematch_with_a_reload_an_undo_and_a_bot_takeover(server, device):
    ann = device(server.url)
    button(ann.locator(f"[data-game='{GAME}']"), "Play with friends").click()
    button(ann, "3 players").click()
    expect(ann.locator("[data-seat]")).to_have_count(3)
    expect(ann.locator("[data-network-help]")).to_contain_text("--host 0.0.0.0")
    expect(ann.get_by_role("img", name="QR code").locator("path")).to_be_visible()
    link = ann.get_by_label("The invite link").input_value()
    sit(ann, "Ann", 0)
    bo, cy = device(link), device(link)
    expect(bo.locator("[data-seat='0']")).to_contain_text("Ann · here")
    check_screen(bo, "lobby-guest")
    sit(bo, "Bo", 1)
    sit(cy, MARKUP, 2)
    expect(bo.locator("[data-network-help], .qr")).to_have_count(0)
    cy.get_by_label("Character in seat 2").select_option("hunter")
    expect(ann.locator("[data-seat='2']")).to_contain_text(f"Hunter{MARKUP} · here")
    check_screen(ann, "lobby-host")
    button(ann, "Start the game").click()
    everyone = [at_table(page) for page in (ann, bo, cy)]

    say(ann, MARKUP)
    expect(bo.locator(".talk-line")).to_contain_text(MARKUP)
    assert [page.locator("img[src=x], b:text-is('Cy')").count() for page in everyone] == [0, 0, 0]

    mover = play_until(server, everyone, can("move"))
    before = ask_as(server, mover)["view"]
    mover.reload()
    choice = next_choice(mover)
    press_listed(mover, next(action for action in choice["actions"] if action.startswith("move")))
    expect(mover.locator("[data-action^='move']")).to_have_count(0)
    button(mover, "Undo").click()
    expect(mover.locator("[data-action^='move']").first).to_be_visible()
    assert ask_as(server, mover)["view"] == before

    play_until(server, everyone, lambda table: table["waiting"] == [2] and table["seat"] == 2 and can("end")(table))
    cy_address = cy.url
    cy.goto("about:blank")
    menu = open_menu(bo)
    expect(menu.locator("[data-seat='2']")).to_contain_text("away")
    check_screen(bo, "table-menu", "dialog")
    button(menu, "Let a bot stand in").click()
    expect(banner(ann, "proposal")).to_be_visible()
    check_screen(ann, "proposal", ".table-head")
    button(ann, "Agree").click()
    expect(banner(bo, "proposal")).to_have_count(0)
    assert ask_as(server, bo)["seats"][2]["bot"] is not None
    cy.goto(cy_address)
    button(cy, "Take it back").click()
    expect(banner(cy, "stand-in")).to_have_count(0)
    assert ask_as(server, bo)["seats"][2]["bot"] is None

    button(open_menu(ann), "Abandon the game").click()
    ann.locator("[data-confirm]").click()
    for page in (bo, cy):
        button(page, "Agree").click()
    expect(ann.locator("[data-result=abandoned]")).to_contain_text("No winner")
    button(bo, "Rematch as Hunter").click()
    for page in (ann, cy):
        button(page, "Join the rematch").click()
    for page in everyone:
        expect(page.locator("[data-result]")).to_have_count(0)
    tables = [ask_as(server, at_table(page)) for page in everyone]
    assert len({table["id"] for table in tables}) == 1
    assert sorted(table["seat"] for table in tables) == [0, 1, 2]
    assert tables[0]["seat"] != 0


def test_a_friends_link_works_once_over_plain_http(device, tmp_path):
    with Server(tmp_path, "--public-url", f"http://{HOME_NETWORK_NAME}:{{port}}") as server:
        home = f"http://{HOME_NETWORK_NAME}:{server.port}"
        first_tab = at_table(set_up_with(server, device, home, HAL="friend"))
        host, address = first_tab.context.new_page(), first_tab.url
        first_tab.close()
        traffic = Traffic(host)
        host.goto(address)
        assert host.evaluate("[isSecureContext, 'clipboard' in navigator, 'randomUUID' in crypto]") == [False] * 3
        link = host.get_by_label("The link for HAL").input_value()
        assert link.startswith(home)
        button(host, "Copy").click()
        expect(host.get_by_text("Copied.")).to_be_visible()
        check_screen(host, "invite-a-friend", "dialog")

        friend = device(link)
        friend.get_by_label("Your name").fill("Bo")
        check_screen(friend, "invitation")
        button(friend, "Take my seat").click()
        assert next_choice(friend)["actions"][0].startswith("show")
        expect(host.get_by_role("dialog")).to_contain_text("Bo · here")
        secret = friend.url.partition("#")[2]
        assert secret not in json.dumps(traffic.messages()) + host.evaluate("JSON.stringify(localStorage)")
        latecomer = device(link)
        expect(latecomer.get_by_role("alert")).to_contain_text("works once, and has been used")


@pytest.mark.long
def test_a_seat_moves_to_another_device_and_a_spectator_only_watches(server, device):
    desk = set_up_with(server, device, HAL="me", Bowman="bot:random")
    menu = open_menu(desk)
    menu.get_by_text("Move my seat to another device").click()
    menu.get_by_text("Invite a spectator").click()
    phone = device(menu.get_by_label("Your seat's link").input_value(), narrow=True)
    watcher = at_table(device(menu.get_by_label("The spectators' link").input_value()))
    assert next_choice(phone)["actions"][0].startswith("show")
    expect(watcher.locator(".bar-title p")).to_contain_text("Watching")
    expect(watcher.locator("[data-action], .talk-form, .touch.lit")).to_have_count(0)

    open_menu(phone).get_by_text("Move my seat to another device").click()
    button(phone, "Sign my other devices out").click()
    expect(desk.get_by_role("alert")).to_contain_text("signed out from another device")
    expect(banner(phone, "signed-out")).to_be_visible()
    assert next_choice(phone)["actions"][0].startswith("show")

    phone.reload()
    button(open_menu(phone), "Resign").click()
    expect(phone.get_by_role("dialog", name="Resign?")).to_contain_text("ends now with no winner")
    phone.locator("[data-confirm]").click()
    expect(watcher.locator("[data-result=resigned]")).to_contain_text("No winner")
    button(open_menu(phone), "Delete the table").click()
    phone.locator("[data-confirm]").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Take a seat.")
    expect(phone.locator(".my-game")).to_have_count(0)
    expect(watcher.get_by_role("heading", level=1)).to_have_text("This link does not work")


@pytest.mark.long
def test_a_lobby_guest_can_stand_up_be_removed_and_come_back_by_the_same_link(server, device):
    lobby = server.ask("POST", "/api/lobbies", game=GAME, players=3)
    link = f"{server.url}/t/{lobby['id']}#{lobby['invite']}"
    page = device(link)

    def as_host(path, **body):
        server.ask("POST", f"/api/tables/{lobby['id']}/lobby/{path}", lobby["host_token"], **body)

    page.get_by_label("Your name").fill("Bo")
    page.keyboard.press("Enter")
    expect(page.locator("[data-seat='0']")).to_contain_text("Bo (you)")
    page.get_by_label("Your name").fill("Di")
    page.keyboard.press("Enter")
    expect(page.locator("[data-seat='0']")).to_contain_text("Di (you)")
    button(page.locator("[data-seat='2']"), "Move here").click()
    button(page.locator("[data-seat='2']"), "Stand up").click()
    expect(button(page, "Sit here")).to_have_count(3)
    sit(page, "Bo", 2)
    button(page.locator("[data-seat='1']"), "Take this too").click()
    expect(page.get_by_text("Bo (you)")).to_have_count(2)
    button(page.locator("[data-seat='1']"), "Stand up").click()
    expect(page.get_by_text("Bo (you)")).to_have_count(1)
    as_host("fill", seat=2, bot="easy")
    expect(page.get_by_role("alert")).to_contain_text("The host removed you")
    button(page, "Open the table without a seat").click()
    sit(page, "Bo", 1)

    page.goto(link)
    expect(banner(page, "seated")).to_be_visible()
    as_host("fill", seat=0, bot="random")
    as_host("start")
    expect(page.locator(".bar-title p")).to_contain_text("Bo (Bowman)")

    latecomer = device(link)
    expect(banner(latecomer, "latecomer")).to_contain_text("you are watching")
    button(latecomer, "Watch").click()
    expect(banner(latecomer, "latecomer")).to_have_count(0)
