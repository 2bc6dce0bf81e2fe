import pytest
from playwright.sync_api import expect

from tests.browser.pages import overlap, screenshot
from tests.browser.stress_botics.staging import Stage
from tests.games.stress_botics.scenes import EDITION, pinned, turn

pytestmark = pytest.mark.browser

DRAWN_SIZES = "labels => labels.map(label => parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a)"


@pytest.mark.parametrize("narrow", [False, True])
def test_the_planets_places_are_named_once_in_letters_that_can_be_read(server, device, narrow):
    page = device(server.table("stress-botics", ["human"] * 2).url(None), narrow=narrow)
    expect(page.locator(".sb-vault-name:visible")).to_have_count(9)
    labels = page.locator(".sb-planet :is(.sb-vault-name, .sb-caption):visible")
    assert min(labels.evaluate_all(DRAWN_SIZES)) >= 10


def test_betabots_leave_a_main_vaults_number_in_sight(server, device):
    page = Stage(server, device).show(turn("move-1", {"at": "main-3"}, {"at": "main-3"}, {"at": "main-6"}).state)
    screenshot(page, "stress-botics-main-vaults")
    pieces = [piece.bounding_box() for piece in page.locator(".sb-planet .sb-target").all()]
    assert len(pieces) >= 3
    for vault in ("main-3", "main-6"):
        number = page.locator(f"[data-anchor=place-{vault}] .sb-numeral").bounding_box()
        # A text's box is taller than its digit.
        digit = number | {"y": number["y"] + number["height"] / 4, "height": number["height"] / 2}
        assert not any(overlap(digit, piece) for piece in pieces), vault
    cost = page.locator("[data-anchor=place-lava-vault] .sb-cost").bounding_box()
    assert not any(overlap(cost, piece) for piece in pieces)


def fingers(page, *strokes):
    """Each stroke is one finger's (x, y, x to, y to)."""
    screen = page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 4]):
        points = [{"x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4} for x, y, to_x, to_y in strokes]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_timeout(150)  # Lifted at speed, a finger starts a fling, which the next tap only stops.
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


def test_the_planet_zooms_by_a_pinch_and_pans_by_a_drag_which_plays_nothing(server, device):
    stage = Stage(server, device, narrow=True, has_touch=True)
    page = stage.show(turn("move-1", {"at": "ore-vault"}).state)
    core = page.locator("[data-anchor=core]")
    whole = core.bounding_box()
    x, y = whole["x"] + whole["width"] / 2, whole["y"] + whole["height"] / 2
    fingers(page, (x - 40, y, x - 80, y), (x + 40, y, x + 80, y))
    near = core.bounding_box()
    assert near["width"] == pytest.approx(2 * whole["width"], rel=0.03)
    fingers(page, (x, y, x + 60, y - 80))
    moved = core.bounding_box()
    assert (moved["x"] - near["x"], moved["y"] - near["y"]) == pytest.approx((60, -80), abs=2)
    assert stage.played == []
    page.get_by_role("button", name="Show all of the planet").tap()
    expect(page.get_by_role("button", name="Zoom in on the planet")).to_be_visible()
    assert core.bounding_box() == whole


def test_a_pathway_across_the_ring_runs_clear_of_every_other(server, device):
    game = pinned(edition={"planet": {"pathways": [*EDITION["planet"]["pathways"], ["main-2", "main-5"]]}})
    page = Stage(server, device).show(turn("move-1", game=game).state)
    screenshot(page, "stress-botics-pathway")
    # Half way along, it is neither on the main vaults' ring nor under a space.
    radius, is_covered = page.locator('[data-pathway="main-2 main-5"]').evaluate(
        """path => {
             const middle = path.getPointAtLength(path.getTotalLength() / 2);
             const {x, y} = middle.matrixTransform(path.getScreenCTM());
             return [Math.hypot(middle.x, middle.y), !!document.elementFromPoint(x, y).closest('.sb-space')];
           }"""
    )
    ring = page.locator("[data-anchor=place-main-2]").evaluate(
        "space => (({e, f}) => Math.hypot(e, f))(space.transform.baseVal[0].matrix)"
    )
    assert radius > ring + 30 and not is_covered
