"""What an owner's edition adds to the board: locks, kept box cards, larger tanks and cards resolved by hand."""

import pytest
from playwright.sync_api import expect

import odyssey
from tests.browser.pages import screenshot, sideways_scroll, touch
from tests.browser.stress_botics.staging import Stage
from tests.games.stress_botics.scenes import turn

pytestmark = pytest.mark.browser

BOX = {
    "extends": "built-in",
    "items": {
        "juggler": {
            "name": "Juggler",
            "cost": {},
            "points": 1,
            "text": "Once a round, turn any cube into an exomatter.",
        },
        "big-tank": {"name": "Big tank", "cost": {}, "points": 1, "abilities": [{"change": {"tank-1-size": 4}}]},
    },
    "boxes": {
        "breath": {"name": "Deep breath", "abilities": [{"cost": {"this-card": True}, "waive": ["stress-limit"]}]},
    },
    "events": {"tremor": {"produce": ["carbon", "gas"]}},
}


@pytest.mark.parametrize("narrow", [False, True], ids=["wide", "phone"])
def test_an_owners_cards_are_seen_and_played(server, device, narrow):
    me = {"at": "lava-vault", "items": ["juggler", "big-tank"], "kept": ["breath"], "tanks": [["carbon"] * 13]}
    game = odyssey.load("stress-botics", edition=BOX)
    scene = turn("move-1", me | {"shields": 0}, game=game, event="tremor", alphabot={"shields": 3})
    stage = Stage(server, device, narrow=narrow)
    page = stage.show(scene.state)
    expect(page.locator(".sb-barrier")).to_have_count(3)
    assert sideways_scroll(page) == 0
    screenshot(page, "stress-botics-typed-cards")
    stage.play("use breath", touch)
    page.get_by_text("by hand…").click()
    expect(page.get_by_role("dialog")).to_contain_text("turn any cube into an exomatter")
    screenshot(page, "stress-botics-by-hand")
    stage.play(
        "use juggler gain exo", lambda page, _: page.get_by_role("dialog").get_by_text("Gain 1 exomatter").click()
    )
