"""Both games to the end in the other two engines, on the board's own controls."""

import json
import os
import random

import pytest
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.engines import drivers
from tests.browser.hal import tables as hal
from tests.browser.pages import NEXT_CHOICE
from tests.browser.stress_botics import test_whole_games as stress_botics

pytestmark = [pytest.mark.browser, pytest.mark.long]

GAMES = {
    "2001": (["bot:steady", "human", "bot:steady"], hal.SHORT, hal.choose),
    "stress-botics": (["bot:easy", "human"], stress_botics.SHORT, stress_botics.choose),
}
SEAT = 1
SIZES = {"wide": (1280, 860), "narrow": (500, 900)}
_NOTE_FAULTS = """window.faults = [];
  addEventListener('error', event => faults.push(event.message));
  (function eachFrame(wasOver) {
    const isOver = !!document.querySelector('[data-result]');
    if (wasOver && !isOver) faults.push('The result flashed up and went.');
    requestAnimationFrame(() => eachFrame(isOver));
  })(false);"""
# The page may move between aiming and clicking. Such a click could open a sheet that covers the board.
_DROP_MISSES = """addEventListener('click', event => {
    if (window.aimedAt.contains(event.target)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);"""
_STATE = """return [document.querySelector('header').innerText, ...[...document.querySelectorAll(
  'dialog[open], .notice, .tip, .lit, [data-leads-to]')].map(thing => thing.cloneNode().outerHTML)].join('\\n')"""
# A point where the thing itself would take a click. The middle of an arc or a heap may lie on something else.
_POINT_ON = """const thing = window.aimedAt = arguments[0];
  thing.scrollIntoView({block: 'nearest'});
  const {left, top, width, height} = thing.getBoundingClientRect();
  const shares = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9, 0.04, 0.96];
  return shares.flatMap(x => shares.map(y => [left + width * x, top + height * y].map(Math.round)))
    .find(point => thing.contains(document.elementFromPoint(...point)));"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request):
    with getattr(drivers, request.param)() as opened:
        yield opened


def wait(driver, condition):
    return WebDriverWait(driver, 60, 0.03, [StaleElementReferenceException]).until(lambda _: condition())


def find(driver, selector):
    return driver.find_elements(By.CSS_SELECTOR, selector)


def point_at(driver, selector):
    """Moves the mouse onto the last thing that matches and can be reached."""
    points = (driver.execute_script(_POINT_ON, thing) for thing in reversed(find(driver, selector)))
    if not (point := next(filter(None, points), None)):
        return None
    mouse = ActionChains(driver, duration=0)
    mouse.w3c_actions.pointer_action.move_to_location(*point)
    return mouse


def play(driver, choice, action):
    """Clicks whatever leads to the action, then its control, then its warning, until the decision is answered."""
    steps = ["[data-confirm]", f".lit[data-control={json.dumps(action)}]"]
    steps.append(f"[data-leads-to*={json.dumps(f'|{action}|')}]:not(.selected)")

    def answered():
        if not find(driver, f'[data-decision="{choice["id"]}"]:not([data-busy])'):
            return True
        if mouse := next(filter(None, (point_at(driver, step) for step in steps)), None):
            mouse.click().perform()
        return False

    try:
        wait(driver, answered)
    except TimeoutException:
        pytest.fail(f"No click plays {action}. The page has:\n{driver.execute_script(_STATE)}")


def open_table(driver, server, game, size):
    seats, edition, _ = GAMES[game]
    table = server.table(game, seats, edition=edition)
    driver.set_window_size(*SIZES[size])
    driver.get(table.url(SEAT))
    driver.execute_script(_NOTE_FAULTS)
    return table


def next_choice(driver, answered=None):
    return wait(driver, lambda: driver.execute_script(f"return ({NEXT_CHOICE})(arguments[0])", answered))


def screenshot(driver, name):
    if folder := os.environ.get("ODYSSEY_SCREENSHOTS"):
        driver.save_screenshot(f"{folder}/{driver.name}-{name}.png")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game(driver, server, game, size):
    table = open_table(driver, server, game, size)
    driver.execute_script(_DROP_MISSES)
    rng, choice = random.Random(1), next_choice(driver)
    screenshot(driver, f"{game}-{size}")
    while not choice.get("over"):
        play(driver, choice, GAMES[game][2](choice["actions"], rng))
        choice = next_choice(driver, choice["id"])
    screenshot(driver, f"{game}-{size}-ending")
    assert find(driver, "[data-result]")[0].get_attribute("data-result") == table.ask(SEAT)["result"]["reason"]
    assert not find(driver, ".plain-board")
    assert driver.execute_script("return faults") == []
    assert (
        driver.execute_script("const page = document.documentElement; return page.scrollWidth - page.clientWidth") == 0
    )


def test_a_tip_has_its_own_size_and_lies_beside_its_thing_on_a_scaled_board(driver, server):
    open_table(driver, server, "stress-botics", "wide")
    next_choice(driver)
    for subject in ("place-main-4", "ship-probe-B"):
        wait(driver, lambda subject=subject: point_at(driver, f'[data-anchor="{subject}"]')).perform()
    tip = wait(driver, lambda: find(driver, ".tip"))[0]
    screenshot(driver, "tip")
    boxes = "return [...arguments].map(thing => thing.getBoundingClientRect().toJSON())"
    box, thing = driver.execute_script(boxes, tip, find(driver, '[data-anchor="ship-probe-B"]')[0])
    assert box["height"] < 200
    assert min(abs(box["top"] - thing["bottom"]), abs(box["bottom"] - thing["top"])) < 15
