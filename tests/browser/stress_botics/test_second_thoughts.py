"""Quick clicks that are meant, and cards that come back."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import caught_up, control, next_choice, touch, waiting_seats
from tests.browser.stress_botics.staging import GAME, Stage
from tests.games.stress_botics.scenes import EDITION, turn

pytestmark = pytest.mark.browser


def test_five_steady_clicks_on_lava_load_five(server, device):
    ships = {"shuttle": {"step": EDITION["ships"]["shuttle"]["a"]["step"]}}
    scene = turn("connect-boosted-1", {"at": "manual-1", "tanks": [["lava"] * 7]}, ships=ships).do("deliver shuttle")
    stage = Stage(server, device)
    page = stage.show(scene.state)

    for count in range(1, 6):
        page.wait_for_timeout(400)
        stage.play(
            "load lava from 1", lambda page, name, n=count: control(page, name).dispatch_event("click", {"detail": n})
        )
    assert scene.table["pending"]["cargo"] == ["lava"] * 5


def test_with_undo_off_a_programmed_card_can_be_taken_out_and_the_base_game_is_named(server, device):
    table = server.table(GAME, ["human", "human"], settings={"undo": False}, options={"variant": "base"})
    while drawing := {
        seat: seen for seat, seen in waiting_seats(table, [0, 1]).items() if seen["decision"]["kind"] == "draw"
    }:
        seat, seen = drawing.popitem()
        table.ask(
            seat, "POST", "/actions", decision=seen["decision"]["id"], action=seen["decision"]["actions"][0]["name"]
        )
    page = device(table.url(0))
    expect(page.locator(".bar-title")).to_contain_text("Base game")
    first, second = table.ask(0)["view"]["bots"][0]["hand"][:2]
    choice = caught_up(page, table, 0)
    for card in (first, second):
        touch(page, f"program {card}")
        choice = next_choice(page, choice)
    page.locator("[data-anchor=slot-1]").click()
    expect(page.locator("[data-anchor=slot-1] [data-card]")).to_have_attribute("data-card", second)
    expect(control(page, f"program {first}")).to_be_visible()
    assert table.ask(0)["view"]["bots"][0]["program"] == [second]
