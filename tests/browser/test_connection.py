import pytest
from playwright.sync_api import expect

from tests.browser.pages import check_screen, next_choice, press_listed
from tests.browser.served import Server
from tests.browser.steps import GAME, at_table, banner

pytestmark = pytest.mark.browser


def shown_cards(table):
    return table.ask(None)["view"]["hal"]["shown"]


def card_of(action):
    return action.removeprefix("show ")


def test_pages_outlive_a_killed_server_and_the_move_made_meanwhile_is_played_once(device, tmp_path):
    with Server(tmp_path) as server:
        table = server.table(GAME, ["human"] * 3)
        hal, crew = device(table.url(0)), at_table(device(table.url(1)))
        first = next_choice(hal)
        press_listed(hal, first["actions"][0])
        second = next_choice(hal, first)

        server.kill()
        for page in (hal, crew):
            expect(banner(page, "connection")).to_contain_text("Reconnecting")
        press_listed(hal, second["actions"][0])
        expect(banner(hal, "connection")).to_contain_text("is kept")
        hal.get_by_label("Say something").fill("Are you there?")
        hal.keyboard.press("Enter")
        expect(hal.locator(".notice")).to_contain_text("That was not said")
        expect(hal.get_by_label("Say something")).to_have_value("Are you there?")
        check_screen(hal, "connection-lost", ".table-head, .notice")

        server.start()
        for page in (hal, crew):
            expect(banner(page, "connection")).to_have_count(0)
        next_choice(hal, second)
        assert shown_cards(table) == [card_of(first["actions"][0]), card_of(second["actions"][0])]
        hal.get_by_label("Say something").press("Enter")
        expect(crew.locator(".talk-line")).to_contain_text(["Are you there?"])


def test_a_move_whose_answer_is_lost_and_a_double_click_each_play_once(server, device):
    table = server.table(GAME, ["human"] * 3)
    page = device(table.url(0))
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json)
        response = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=response)

    page.route("**/actions", lose_the_first_answer)
    first = next_choice(page)
    press_listed(page, first["actions"][0])
    second = next_choice(page, first)
    assert sent == [sent[0], sent[0]]
    assert len(shown_cards(table)) == 1

    # The second click lands on the next decision's button, which has slid under the pointer.
    press_listed(page, second["actions"][0])
    other = next(action for action in next_choice(page, second)["actions"] if action != second["actions"][0])
    page.locator(f'[data-action="{other}"]').dispatch_event("click", {"detail": 2})
    page.wait_for_timeout(200)
    assert len(sent) == 3
    assert len(shown_cards(table)) == 2


def test_a_move_that_the_game_has_outrun_is_reported(server, device):
    table = server.table(GAME, ["human"] * 3)
    page = device(table.url(0))
    choice = next_choice(page)
    page.route("**/actions", lambda route: route.abort())
    press_listed(page, choice["actions"][0])
    expect(banner(page, "connection")).to_contain_text("is kept")
    table.ask(0, "POST", "/actions", decision=int(choice["id"]), action=choice["actions"][1])
    page.unroute("**/actions")
    expect(page.locator(".notice")).to_contain_text("was not played")
    assert shown_cards(table) == [card_of(choice["actions"][1])]


def test_play_goes_on_where_sockets_are_blocked(server, device):
    table = server.table(GAME, ["human"] * 3)
    page = device()
    page.route_web_socket("**/live", lambda socket: socket.close())
    page.goto(table.url(1))
    at_table(page)
    table.ask(0, "POST", "/talk", text="Can you hear me?")
    expect(page.locator(".talk-line")).to_contain_text("Can you hear me?")
