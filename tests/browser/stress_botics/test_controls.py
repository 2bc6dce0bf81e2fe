"""The board's controls and drawings, in set positions."""

import pytest
from playwright.sync_api import expect

from odyssey.games.stress_botics.words.prompts import KINDS
from tests.browser.pages import check_screen, control, screenshot, sideways_scroll, touch
from tests.browser.stress_botics import situations
from tests.browser.stress_botics.situations import SITUATIONS
from tests.browser.stress_botics.staging import Stage
from tests.games.stress_botics.scenes import Scene, pinned, turn

pytestmark = pytest.mark.browser

_OFFERED = """[...document.querySelectorAll('.sb-board .lit')]
  .flatMap(lit => [lit.dataset.control, ...(lit.dataset.leadsTo ?? '').split('|')]).filter(Boolean)"""


def anchor(page, name):
    return page.locator(f'[data-anchor="{name}"]')


def tip(page):
    return page.get_by_role("tooltip")


def test_the_situations_cover_every_kind_of_decision_and_action():
    decisions = [make().decision for make, _ in SITUATIONS.values()]
    assert {decision["kind"] for decision in decisions} == set(KINDS)
    families = {action["detail"]["family"] for decision in decisions for action in decision["actions"]}
    assert families == {*pinned().referee.actions.families, "use", "pick"}


@pytest.mark.parametrize("narrow", [pytest.param(False, marks=pytest.mark.long), True], ids=["wide", "phone"])
def test_every_kind_of_decision_has_its_controls_on_the_board(server, device, narrow):
    stage = Stage(server, device, narrow=narrow)
    page = stage.show(situations.drawing().state)
    for name, (make, action) in SITUATIONS.items():
        scene = make()
        stage.show(scene.state)
        assert set(page.evaluate(_OFFERED)) == scene.legal(), name
        assert sideways_scroll(page) == 0, name
        screenshot(page, f"stress-botics-{name}")
        stage.play(action, touch)


def test_the_things_themselves_can_be_touched_as_well_as_their_buttons(server, device):
    stage = Stage(server, device)
    for make, part, action in [
        (situations.mining, "planet", "mine"),
        (situations.mining, "planet", "pick up carbon"),
        (situations.moving, "planet", "pass through ore-vault"),
        (situations.moving, "boost", "boost from slot"),
        (situations.fighting, "console", "attack green"),
        (situations.fighting, "console", "attack elite"),
        (situations.connecting, "console", "disarm console-nw"),
        (situations.delivering, "ships", "deliver probe"),
        (situations.paying_from_heaps, "tanks", "pay lava from 1"),
        (situations.paying_from_heaps, "tanks", "pay lava from 2"),
    ]:
        stage.show(make().state)
        stage.play(action, lambda page, name, part=part: control(anchor(page, part), name).click())


def test_a_finger_sees_a_moves_path_and_cost_before_it_commits(server, device):
    stage = Stage(server, device, narrow=True, has_touch=True)
    page = stage.show(turn("move-1", {"at": "ore-vault"}).state)
    pad = control(page, "move automatic-1")
    expect(pad.locator(".sb-cost")).to_have_text("2")
    pad.tap()
    expect(tip(page)).to_contain_text("Gain 5 stress.")
    expect(page.locator(".sb-route")).to_be_visible()
    assert stage.played == []
    pad.tap()
    page.locator("[data-confirm]").tap()
    expect(page.get_by_role("img", name="Blue: 5 stress")).to_be_visible()


def test_a_melt_is_shown_beforehand_and_a_far_space_says_why_not(server, device):
    stage = Stage(server, device)
    page = stage.show(situations.mining().do("mine").state)
    expect(page.locator(".sb-tank:has(.sb-melts)")).to_have_attribute("data-anchor", "tank-2")
    control(page, "store in 2").hover()
    expect(tip(page)).to_contain_text("Lava melts 2 resources in tank 2, and makes 1 bonus lava.")
    stage.show(turn("move-1", {"at": "ore-vault"}).state)
    anchor(page, "place-refinery").click()
    expect(page.locator(".notice")).to_contain_text("Rule 7.1")


def test_vaults_show_their_yield_now_and_tanks_fill_by_size(server, device):
    stage = Stage(server, device)
    for pressure, gives in [(2, "2 beta matter"), (3, "2 carbon")]:  # Rule 8.2.
        page = stage.show(turn("connect-1", situations.STOCKED, pressure=pressure).state)
        expect(page.get_by_role("img", name=f"Ore vault. Mine gives {gives}")).to_be_visible()
    anchor(page, "place-ore-vault").focus()
    expect(tip(page)).to_contain_text("house rule")

    def area(name):
        box = page.get_by_role("img", name=name).locator(".sb-unit > rect").bounding_box()
        return (box["width"] + 2) * (box["height"] + 2)

    cube = area("1 silicon in tank 4")
    assert [round(area(name) / cube) for name in ("1 beta matter in tank 3", "1 exomatter in tank 3")] == [2, 4]


def test_the_planner_says_what_is_lacking_and_what_the_cargo_scores(server, device):
    me = {"hazard": ["gas", "acid", "acid"], "tanks": [["beta"]], "batteries": ["carbon"], "stress": 3}
    page = Stage(server, device).show(turn("move-1", me, ships={"probe": {"step": 4}}).state)
    expect(anchor(page, "ship-probe")).to_contain_text("your cargo 7")  # Rule 10.4: three at 2, and one at 1.
    check_screen(page, "stress-botics-table")
    page.get_by_role("button", name="Delivery planner").click()
    here = page.locator("[data-plan=probe] .sb-window.now")
    expect(here).to_contain_text("Here now")
    lacking = here.locator(".sb-check:not(.met)")
    expect(lacking).to_have_text(["Lacking: Your track would have 1 of the 2 batteries needed"])
    check_screen(page, "stress-botics-planner", within="dialog")
    page.keyboard.press("Escape")
    anchor(page, "score").click()
    expect(page.locator('[data-total="0"]')).to_have_text("1")  # Rule 13.2: eight shields, less 3 stress.


def test_automatic_phases_play_out_a_step_at_a_time_and_can_be_skipped(server, device):
    scene = Scene(phase="maintenance", order=[1, 2, 0], pending={"next": 2}, pressure=2)
    stage = Stage(server, device, motion=True)
    page = stage.show(scene.state)
    page.clock.install()
    page.clock.pause_at(2**31)
    control(page, "done").click()
    told = page.locator(".sb-narrator.telling p")
    expect(told).to_have_text("Alphabot resolves Deep scan.")
    expect(anchor(page, "pressure")).to_have_accessible_name("Pressure 2")
    for _ in range(60):
        page.clock.run_for(200)
        if told.inner_text().startswith("Round 4"):
            break
    expect(anchor(page, "phase")).to_contain_text("Round 4 Events")
    expect(anchor(page, "pressure")).to_have_accessible_name("Pressure 2")
    page.get_by_role("button", name="Skip", exact=True).click()
    expect(told).to_have_count(0)
    expect(anchor(page, "pressure")).to_have_accessible_name("Pressure 3")


def test_a_phone_brings_forward_the_panel_that_is_needed(server, device):
    stage = Stage(server, device, narrow=True)
    page = stage.show(situations.mining().state)
    front = page.locator(".sb-tab.selected")
    expect(front).to_have_text("Planet")
    stage.play("mine", touch)
    expect(front).to_have_text("Board")
    for name in ("ship-probe-A", "place-hatch", "deck-move", "seat-1", "tank-hazard"):
        page.evaluate("name => document.dispatchEvent(new CustomEvent('show-anchor', {detail: name}))", name)
        expect(anchor(page, name)).to_be_in_viewport()
    check_screen(page, "stress-botics-store")


ODD_EDITION = {
    "betabot": {"tank-size": 19, "hazard-size": 20, "exo-size": 3, "shields": 24, "markers": 6},
    "core": {"a": {"ticks": 24, "openings": [0, 4, 8, 9, 16]}},
    "ships": {"probe": {"length": 30, "a": {"step": 1}, "b": {"step": 2}, "c": {"step": 29}}},
    "vaults": {"ore-vault": {"name": "<b>The exceedingly deep ore vault</b>", "colour": "mauve"}},
    "objectives": {
        "fume-survey": {
            "lines": [
                {"takes": takes, "up-to": 20, "points": 99}
                for takes in (["carbon", "titanium", "silicon", "beta", "exo"], ["lava"], ["gas"], ["acid"])
            ]
        }
    },
}
_OVERFLOWING = """[...document.querySelectorAll('.sb-board, .sb-column, .sb-dock, .sb-dock > *')]
  .filter(box => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
  .map(box => box.className)"""


@pytest.mark.parametrize(
    ("players", "options"),
    [(4, {}), pytest.param(2, {"variant": "base"}, marks=pytest.mark.long), (3, {"edition": ODD_EDITION})],
    ids=["four", "base", "odd-edition"],
)
def test_the_whole_table_fits_a_wide_screen(server, device, players, options):
    bots = [{"at": "core"} | situations.STOCKED] * players
    page = Stage(server, device, players=players).show(turn("move-1", *bots, game=pinned(players, **options)).state)
    expect(anchor(page, "ship-probe")).to_contain_text("your cargo")
    screenshot(page, f"stress-botics-fit-{players}")
    may_scroll = {"sb-column sky"} if "edition" in options else set()
    assert set(page.evaluate(_OVERFLOWING)) <= may_scroll
    expect(anchor(page, "deck-move")).to_be_in_viewport(ratio=0.99)
    box = page.locator(".sb-board").bounding_box()
    assert box["y"] + box["height"] <= 900
    is_base = "variant" in options
    expect(page.locator(".sb-deck")).to_have_count(3 if is_base else 4)  # Rule 14.1.
    expect(page.locator(".sb-tunnel")).to_have_count(1 if is_base else 2)
    expect(page.locator(".sb-planet b")).to_have_count(0)


def test_a_spectator_sees_no_secret_and_a_revealed_view_shows_them_all(server, device):
    scene = turn("move-1", {"hand": ["connect-1"]}, {"hand": ["mine-2"], "program": ["move-3"]})
    stage = Stage(server, device, seat=None)
    page = stage.show(scene.state)
    secrets = page.locator(":is(.sb-hand, .sb-slot:not(.playing)) [data-card]")
    expect(anchor(page, "slot-1").locator("[data-card]")).to_have_attribute("data-card", "move-1")
    anchor(page, "seat-1").click()
    expect(page.get_by_role("dialog")).to_contain_text("face down")
    expect(secrets.or_(page.locator(".touch.lit"))).to_have_count(0)
    stage.revealed = True
    stage.show(scene.state)
    anchor(page, "seat-1").click()
    expect(secrets).to_have_count(3)
    check_screen(page, "stress-botics-revealed", within="dialog")
