"""Playing and checking a page as a person would."""

import json
import os
import time
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

WEB = Path(__file__).parents[2] / "web"
WIDE = {"width": 1440, "height": 900}
NARROW = {"width": 390, "height": 844}
PHONES = [(390, 844), (375, 553), (320, 568)]

_FOCUSED = "[document.activeElement.dataset.control, document.activeElement.dataset.leadsTo ?? '']"
NEXT_CHOICE = """answered => {
  if (document.querySelector('[data-result]')) return {over: true};
  const screen = document.querySelector('[data-decision]:not([data-forced], [data-busy])');
  if (!screen || screen.dataset.decision === answered) return null;
  const actions = [...screen.querySelectorAll('[data-action]')].map(button => button.dataset.action);
  return {id: screen.dataset.decision, kind: screen.dataset.decisionKind, actions};
}"""


def next_choice(page, answered=None):
    """Waits for a decision that needs a click, other than `answered`: {"id", "kind", "actions"}, or None at the end."""
    # Not wait_for_function, which needs the eval that the content security policy forbids.
    choice = page.evaluate(
        f"""async answered => {{
          for (const until = Date.now() + 60000; Date.now() < until; await new Promise(on => setTimeout(on, 15))) {{
            const choice = ({NEXT_CHOICE})(answered);
            if (choice) return choice;
          }}
          throw new Error('No decision came: ' + document.querySelector('header')?.innerText);
        }}""",
        answered and answered["id"],
    )
    return None if choice.get("over") else choice


def choices(page):
    """Each decision that needs a click, until the game ends. The caller answers each one."""
    choice = None
    while choice := next_choice(page, choice):
        yield choice


def control(page, action):
    """The board's own lit control for an action."""
    return page.locator(f".lit[data-control={json.dumps(action)}]:visible").first


def touch(page, action):
    """Plays an action through the board's own controls: any touches that lead to it, it, and its warning."""
    leads = page.locator(f"[data-leads-to*={json.dumps(f'|{action}|')}]:not(.selected):visible")
    for _ in range(4):
        control(page, action).or_(leads).first.wait_for()
        if control(page, action).count():
            break
        leads.last.click()
    control(page, action).click()
    if page.locator("[data-confirm]").count():
        page.locator("[data-confirm]").click()


def press(page, action):
    """Plays an action with the arrow keys and Enter."""
    for _ in range(80):
        control, leads_to = page.evaluate(_FOCUSED)
        if control == action:
            page.keyboard.press("Enter")
            if page.locator("[data-confirm]").count():
                while not page.locator("[data-confirm]:focus").count():
                    page.keyboard.press("Tab")
                page.keyboard.press("Enter")
            return
        is_offered = page.locator(f".lit[data-control={json.dumps(action)}]").count()
        page.keyboard.press("Enter" if f"|{action}|" in leads_to and not is_offered else "ArrowRight")
    raise AssertionError(f"The arrow keys never reach {action}.")


def caught_up(page, table, seat):
    """Waits until the page shows the seat's present decision."""
    page.locator(f'[data-decision="{table.ask(seat)["decision"]["id"]}"]:not([data-busy])').wait_for()
    return next_choice(page)


def waiting_seats(table, seats):
    """Waits until some of these seats have a decision that needs a click: {seat: table}. Empty at the end."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        seen = {seat: table.ask(seat) for seat in seats}
        waiting = {seat: state for seat, state in seen.items() if state["decision"] and not state["decision"]["forced"]}
        if waiting or any(state["result"] for state in seen.values()):
            return waiting
        time.sleep(0.03)
    raise AssertionError("Nobody has a decision, and the game is not over.")


def press_listed(page, action):
    """Plays an action from the plain list."""
    page.locator(f"[data-action={json.dumps(action)}]").click()


@cache
def _axe_source():
    return (WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def serious_faults(page, within="html"):
    """What axe-core calls serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    run = "within => axe.run(within, {resultTypes: ['violations'], preload: false}).then(found => found.violations)"
    found = page.evaluate(run, within)
    return [
        f"{fault['id']}: {node['html'][:160]} {node['failureSummary']}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]


def out_of_sight(page, selector):
    """The things that a player would have to scroll for, or that something else covers: each one's words."""
    return page.locator(selector).evaluate_all(
        """things => things.filter(thing => {
             const {left, top, width, height} = thing.getBoundingClientRect();
             const shows = (x, y) => thing.contains(document.elementFromPoint(left + width * x, top + height * y));
             return !(shows(0.5, 0.15) && shows(0.5, 0.85) && shows(0.15, 0.5) && shows(0.85, 0.5));
           }).map(thing => thing.textContent || thing.outerHTML)"""
    )


def smallest_text(page, selector):
    """The size on the screen, in pixels, of the smallest of these words, however they are scaled."""
    sizes = page.locator(selector).evaluate_all(
        """words => words.map(word => parseFloat(getComputedStyle(word).fontSize)
             * (word.getScreenCTM?.().a
                ?? word.getBoundingClientRect().width / parseFloat(getComputedStyle(word).width)))"""
    )
    return round(min(sizes), 1)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


def sideways_scroll(page):
    """How many pixels the page, or an open dialog, can be scrolled sideways."""
    return page.evaluate(
        """Math.max(...[document.documentElement, ...document.querySelectorAll('dialog[open]')]
             .map(box => box.scrollWidth - box.clientWidth))"""
    )


def overlap(one, other):
    """Whether two bounding boxes share any area."""
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def screenshot(page, name, full_page=False):
    """Saved only when ODYSSEY_SCREENSHOTS names a folder."""
    if folder := os.environ.get("ODYSSEY_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}-{page.viewport_size['width']}.png", full_page=full_page)


def check_screen(page, name, within="html"):
    """No serious accessibility fault within a selector, and no sideways scroll on a desktop or a phone."""
    expect(page.locator("main")).to_be_visible()
    size = page.viewport_size
    for viewport in (NARROW if size == WIDE else WIDE, size):
        resize(page, **viewport)
        screenshot(page, name)
        assert sideways_scroll(page) == 0, f"{name} scrolls sideways at {viewport['width']} px"
    faults = serious_faults(page, within)
    assert not faults, "\n".join(faults)


class Traffic:
    """All that the API sends a page from now on. Make it on a blank page: leaving one loses its answers."""

    def __init__(self, page):
        self._frames = []
        self._requests = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: self._frames.append(frame)))
        page.on("requestfinished", lambda request: self._requests.append(request))

    def messages(self):
        """Every socket message and API answer, parsed."""
        answers = [request.response().text() for request in self._requests if "/api/" in request.url]
        return [json.loads(text) for text in self._frames + answers]

    def urls(self):
        return [request.url for request in self._requests]
