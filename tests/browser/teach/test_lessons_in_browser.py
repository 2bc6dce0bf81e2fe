"""Lessons in Chromium, played as a learner would: by touching whatever the coach points at."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import check_screen, control, screenshot, sideways_scroll
from tests.teach.samples import LESSONS

pytestmark = pytest.mark.browser

# The first point under the coach's ring at which a touch would land on a control, and not on something over it.
_POINTED_AT = """async () => {
  const moment = () => new Promise(on => setTimeout(on, 20));
  for (const until = Date.now() + 20000; Date.now() < until; await moment()) {
    const ring = document.querySelector('.pointer.to-touch')?.getBoundingClientRect();
    if (!ring) continue;
    const [x, y] = [ring.left + ring.width / 2, ring.top + ring.height / 2];
    const thing = document.elementFromPoint(x, y)?.closest('.stage :is(.lit, [data-say])');
    if (thing && !thing.matches('.selected')) return {x, y, last: thing.matches('[data-control], [data-say]')};
  }
  throw new Error('Nothing to touch under the ring: ' + document.querySelector('.coach').innerText);
}"""


def coach_at(page, step):
    return page.locator(f".coach[data-step='{step}']")


def press(page, name):
    page.locator(".table-head").get_by_role("button", name=name, exact=True).click()


def follow_the_ring(page):
    for _ in range(3):
        spot = page.evaluate(_POINTED_AT)
        page.mouse.click(spot["x"], spot["y"])
        if spot["last"]:
            return
    pytest.fail("The ring did not lead to a move.")


def take_step(page, place, step, name=None):
    coach = coach_at(page, place)
    coach.wait_for()
    if step.unaided:
        press(page, "Show me")
    for anchor in step.point[:1]:
        page.locator(f"[data-points-at='{anchor}'], [data-points-at='touch']").first.wait_for()
    if name:
        screenshot(page, f"{name}-{place:02}")
    if step.talk and not page.locator(f'[data-say="{step.talk[0]}"]').count():
        box = page.get_by_label("Say something")
        expect(box).to_be_in_viewport()
        box.fill(step.talk[0])
        expect(page.locator(".talk-claim").first).to_be_in_viewport()
        screenshot(page, f"{name}-{place:02}-typed")
        box.press("Enter")
    elif step.kind in ("action", "talk"):
        follow_the_ring(page)
    else:
        press(page, step.answer or "Next")


def play_through(page, lesson, start=0, stop=None, name=None):
    steps = lesson.script.steps
    stop = len(steps) - 1 if stop is None else stop
    for place in range(start, stop):
        take_step(page, place, steps[place], name)
    coach_at(page, stop).wait_for()


@pytest.mark.parametrize("narrow", [True, pytest.param(False, marks=pytest.mark.long)], ids=["phone", "desktop"])
@pytest.mark.parametrize("name", LESSONS)
def test_following_the_coach_finishes_the_lesson(server, device, name, narrow):
    page = device(f"{server.url}/learn/{name}", narrow=narrow)
    play_through(page, LESSONS[name], name=f"lesson-{LESSONS[name].id}")
    screenshot(page, f"lesson-{LESSONS[name].id}-end")
    expect(page.get_by_role("button", name="Play a real game")).to_be_in_viewport(ratio=1)
    assert sideways_scroll(page) == 0


def test_a_wrong_or_lost_move_gets_a_reason_and_the_lesson_goes_on(server, device):
    page = device(f"{server.url}/learn/2001/crew")
    page.locator("[data-control='move phone-a']").click()
    expect(page.locator(".notice")).to_contain_text("press Next")
    press(page, "Next")
    control(page, "move gravity").click()
    expect(page.locator(".notice")).to_contain_text("a picturephone draws two")
    check_screen(page, "lesson-wrong-move", within=".table-head, .notice")
    page.locator("[data-control='move core']").click()
    expect(page.locator(".notice")).to_contain_text("Rule 6.2")
    page.context.set_offline(True)
    control(page, "move phone-a").click()
    expect(page.locator(".notice")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    control(page, "move phone-a").click()
    expect(coach_at(page, 2)).to_be_visible()


@pytest.mark.long
def test_the_planner_answers_the_coachs_question_and_a_slip_brings_help(server, device):
    lesson = LESSONS["stress-botics/on-your-own"]
    page = device(f"{server.url}/learn/stress-botics/on-your-own", narrow=True)
    page.locator("[data-anchor=planner]").click()
    expect(page.locator("[data-plan=shuttle]")).to_contain_text(
        "Your stress would be 18 on arrival, and the limit is 16"
    )
    page.keyboard.press("Escape")
    press(page, "Too far")
    expect(page.locator(".notice")).to_contain_text("two steps away")
    check_screen(page, "lesson-question", within=".table-head")
    play_through(page, lesson, stop=2)
    expect(page.get_by_role("button", name="Show me")).to_be_visible()
    expect(page.locator(".pointer")).to_have_count(0)
    control(page, "slot battery 1").click()
    expect(page.locator(".notice")).to_contain_text("Silicon is the yellow battery")
    follow_the_ring(page)
    expect(coach_at(page, 3)).to_be_visible()


@pytest.mark.long
def test_a_finger_on_a_small_phone_reaches_all_that_it_must(server, device):
    page = device(has_touch=True, narrow=True, motion=True)
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{server.url}/learn/stress-botics/first-delivery")
    lesson = LESSONS["stress-botics/first-delivery"]
    play_through(page, lesson, stop=3)
    for place in (3, 4):
        # Both buttons lie in one spot, and the table ignores the second half of a double tap.
        page.wait_for_timeout(600)
        spot = page.evaluate(_POINTED_AT)
        page.touchscreen.tap(spot["x"], spot["y"])
        if page.locator(".tip-again").count():
            page.touchscreen.tap(spot["x"], spot["y"])
        if place == 4:
            expect(page.locator(".coach")).to_contain_text("This part plays itself")
            page.locator(".stage").get_by_role("button", name="Skip").tap()
        coach_at(page, place + 1).wait_for()
    expect(page.locator("[data-points-at='ship-probe-A']")).to_be_in_viewport()
    screenshot(page, "lesson-small-phone")


def test_progress_is_remembered_and_can_be_taken_back(server, device):
    page = device(f"{server.url}/learn")
    check_screen(page, "lessons")
    page.locator("[data-game='2001']").get_by_role("link", name="Start learning").click()
    play_through(page, LESSONS["2001/crew"], stop=3)
    page.goto(f"{server.url}/learn/2001")
    expect(page.get_by_role("link", name="Play as the crew")).to_contain_text("Begun")
    page.get_by_role("link", name="Carry on").click()
    coach_at(page, 3).wait_for()
    expect(page.locator("[data-anchor=hand]")).to_contain_text("4 of at most")
    press(page, "Back")
    coach_at(page, 2).wait_for()
    expect(page.locator("[data-anchor=hand]")).to_contain_text("2 of at most")
    press(page, "Restart")
    coach_at(page, 0).wait_for()

    # Moves kept from an older form of the lesson no longer fit it.
    page.evaluate("""localStorage['odyssey.1.lesson.2001.crew'] = '{"moves": [{"kind": "action", "text": "end"}]}'""")
    page.reload()
    coach_at(page, 0).wait_for()
    page.goto(f"{server.url}/learn/2001/nothing")
    expect(page.get_by_role("heading", name="There is no such lesson")).to_be_visible()


@pytest.mark.long
def test_the_others_moves_are_shown_one_at_a_time(server, device):
    page = device(f"{server.url}/learn/2001/crew", motion=True)
    play_through(page, LESSONS["2001/crew"], stop=4)
    follow_the_ring(page)
    expect(page.locator(".coach")).to_contain_text("Poole moves to Picturephone A")
    press(page, "Skip")
    expect(coach_at(page, 5)).to_contain_text("shut the door")


def test_a_lesson_by_keyboard_alone_leads_to_a_real_game(server, device):
    page = device(f"{server.url}/learn/2001/hal")
    for place, step in enumerate(LESSONS["2001/hal"].script.steps[:-1]):
        coach_at(page, place).wait_for()
        if step.do:
            for _ in range(25):
                if page.evaluate("document.activeElement.dataset.control") == step.do[0]:
                    break
                page.keyboard.press("ArrowRight")
        else:
            expect(page.get_by_role("button", name="Next", exact=True)).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Next lesson")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Play a real game")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/t/"))
    expect(page.locator("[data-decision-kind=show]")).to_be_visible()
    page.goto(f"{server.url}/learn/2001")
    expect(page.get_by_role("link", name="Play as HAL")).to_contain_text("Done")


def test_a_double_click_on_next_takes_one_step(server, device):
    page = device(f"{server.url}/learn")
    page.locator("a[href^='/learn/stress-botics/']").first.click()
    press(page, "Next")
    expect(page.locator(".coach")).to_have_attribute("data-step", "1")
    page.get_by_role("button", name="Next", exact=True).dispatch_event("click", {"detail": 2})
    page.wait_for_timeout(300)
    expect(page.locator(".coach")).to_have_attribute("data-step", "1")
