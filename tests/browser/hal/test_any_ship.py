"""The board follows the edition: its ship, and its characters' names."""

from itertools import combinations

import pytest
import tomlkit
from playwright.sync_api import expect

from tests.browser.hal.tables import BOWMAN, play_hal, send, steered
from tests.browser.pages import NARROW, caught_up, overlap, resize, screenshot, touch

pytestmark = pytest.mark.browser

LOOP = ["pod-bay", "gravity", "phone-a", "core", "memory", "phone-b", "comms"]
ADDED = {"galley": "Galley", "berths": "Hibernation berths", "gym": "Gym", "lab": "Laboratory", "dish": "Dish control"}
SHIPS = {
    "shortcut": {"shortcuts": [["pod-bay", "core"]], "doors": {"7": ["pod-bay", "core"]}},
    "large": {
        "loop": ["pod-bay", "galley", "gravity", "berths", "phone-a", "gym", *LOOP[3:6], "lab", "comms", "dish"],
        "shortcuts": [["pod-bay", "core"], ["galley", "berths"], ["memory", "comms"]],
        "walls": [["dish", "pod-bay"]],
        "closed": ["3"],
        "doors": {"1": ["pod-bay", "galley"], "2": ["gravity", "berths"], "3": ["gym", "core"]}
        | {"6": ["lab", "comms"], "7": ["pod-bay", "core"], "8": ["memory", "comms"]},
        "spaces": {space: {"name": name, "draw": 3} for space, name in ADDED.items()},
    },
}
# Whether each name, measured along its arc, is narrower than its room there.
_OVERRUNS = """rooms => rooms.flatMap(room => [...room.querySelectorAll('.hal-space-name')])
  .filter(name => name.getComputedTextLength() > 2 * Math.PI * 285 / rooms.length).map(name => name.textContent)"""


@pytest.mark.parametrize("ship", [pytest.param("shortcut", marks=pytest.mark.long), "large"])
def test_every_space_door_and_shortcut_is_drawn_clear_of_the_others_and_can_be_used(server, device, ship):
    edition = tomlkit.parse(steered(crew={"move": 1})).unwrap() | {"ship": SHIPS[ship]}
    edition["characters"]["poole"] = {"name": "Vega"}
    table = server.table("2001", ["human"] * 5, edition=tomlkit.dumps(edition))
    play_hal(table)
    while (seat := table.ask(None)["view"]["step"]["seats"][0]) != BOWMAN:
        send(table, seat, "end")
        play_hal(table)
    page = device(table.url(BOWMAN))
    caught_up(page, table, BOWMAN)
    expect(page.locator(".hal-shortcut")).to_have_count(len(SHIPS[ship]["shortcuts"]))
    expect(page.locator(".hal-wall")).to_have_count(len(SHIPS[ship].get("walls", [])))
    expect(page.locator(".hal-standee text")).to_have_text(["YOU", "V", "H", "W"])
    screenshot(page, f"2001-{ship}")
    resize(page, **NARROW)
    screenshot(page, f"2001-{ship}")
    assert page.locator(".hal-space:has(.hal-rim)").evaluate_all(_OVERRUNS) == []
    hubs = [hub.bounding_box() for hub in page.locator(".hal-hub").all()]
    assert not any(overlap(one, other) for one, other in combinations(hubs, 2))
    for space in SHIPS[ship].get("spaces", {}):
        expect(page.locator(f'[data-control="move {space}"]')).to_contain_text("draw 3")
    touch(page, "move core")
    expect(page.locator('[data-control="move core"]')).to_contain_class("occupied")
