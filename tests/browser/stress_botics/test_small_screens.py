"""All that a decision needs is in sight, on a phone or a low laptop."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONES, out_of_sight, resize, screenshot, smallest_text
from tests.browser.stress_botics import situations
from tests.browser.stress_botics.staging import Stage
from tests.games.stress_botics.scenes import EDITION, Scene, turn

pytestmark = pytest.mark.browser


def seven_cards():
    hand = ["move-1", "move-2", "move-3", "mine-boosted-1", "connect-1", "interact-1"]
    scene = Scene({"hand": hand}, phase="programming")
    while scene.decision["kind"] == "draw":
        scene.do(scene.decision["actions"][0]["name"])
    return scene


def test_every_mark_on_seven_cards_and_every_choice_is_in_sight(server, device):
    stage = Stage(server, device, narrow=True)
    for make, needed, count in [
        (seven_cards, ".sb-hand :is(.sb-card-name, .sb-card-boost, .sb-card-keep), .sb-choice", 22),
        (situations.maintaining, ".sb-choice", 5),
        (situations.moving, ".sb-choice", 6),
    ]:
        page = stage.show(make().state)
        assert page.locator(needed).count() >= count
        for size in PHONES:
            resize(page, *size)
            screenshot(page, f"stress-botics-{make.__name__}")
            assert out_of_sight(page, needed) == [], size
            assert smallest_text(page, ".sb-card-name:visible, .sb-choice") >= 11

    resize(page, 320, 330)
    page.locator(".sb-choices").evaluate("box => { box.style.maxHeight = '40px'; box.scrollTop = 30; }")
    expect(page.get_by_role("button", name="More", exact=True)).to_be_attached()
    stage.show(situations.maintaining().state)
    expect(page.locator(".sb-choices")).to_have_js_property("scrollTop", 0)


def test_limits_can_be_read_names_are_whole_and_totals_are_seen(server, device):
    items = list(EDITION["items"])[:10]
    stage = Stage(server, device, narrow=True)
    page = stage.show(turn("move-1", {"at": "core", "covered": items}, event="warm-welcome").state)
    card, name = (page.locator(f".sb-event {part}").bounding_box() for part in ("rect.sb-face", "text:text('Warm')"))
    assert card["x"] <= name["x"] and name["x"] + name["width"] <= card["x"] + card["width"]

    resize(page, 1366, 640)
    assert smallest_text(page, ".sb-limit, .sb-up-to") >= 11
    assert page.locator(".sb-board").evaluate("board => getComputedStyle(board).zoom") == "1"

    state = Scene({"covered": items}, phase="status").state
    while seats := state.to_act():
        state.apply(seats[0], state.legal_actions(seats[0])[-1])
    stage.show(state)
    for size in [(1280, 800), *PHONES]:
        resize(page, *size)
        screenshot(page, "stress-botics-long-sheet")
        expect(page.locator(".ending [data-total]")).to_have_count(3)
        assert out_of_sight(page, ".ending [data-total]") == [], size
