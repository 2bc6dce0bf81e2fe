"""What browsers do of their own accord: scrollbars, forced colours, translation, growing old."""

import os
import shutil

import pytest
from playwright.sync_api import expect

import odyssey.server
from odyssey.core.registry import game_ids
from tests.browser.pages import next_choice, press_listed
from tests.browser.served import Server
from tests.browser.steps import GAME, at_table, banner, button

pytestmark = pytest.mark.browser

SCROLLBARS = True

# As Chrome's translator does it: each text node gives way to a <font> of the translator's own.
_TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(text => !text.parentElement.closest('font, svg'))) {
    const font = Object.assign(document.createElement('font'), {textContent: `«${text.data}»`});
    text.before(font);
    text.remove();
  }
}"""


def test_a_dialogs_scrollbar_scrolls_it_and_its_backdrop_closes_it(server, device):
    page = device(server.table(GAME, ["human"] * 3).url(None))
    button(page, "Rules").click()
    dialog = page.get_by_role("dialog")
    assert dialog.evaluate("box => box.offsetWidth - box.clientWidth") > 5
    expect(dialog).to_contain_text("1.1")
    page.screenshot()  # The compositor works a scrollbar, and must have drawn it first.
    x = dialog.evaluate("box => box.getBoundingClientRect().right") - 7
    page.mouse.move(x, 60)
    page.mouse.down()
    page.mouse.move(x, 400, steps=8)
    page.mouse.up()
    expect(dialog).not_to_have_js_property("scrollTop", 0)
    page.mouse.click(100, 400)
    expect(dialog).to_have_count(0)


def test_forced_colours_leave_the_boards_as_they_are_drawn_and_colour_the_words(server, device):
    colours = "things => things.map(getComputedStyle).map(style => [style.backgroundColor, style.fill, style.color])"
    page = device()
    for game, drawn in [(GAME, ".hal-pips i, .hal-face"), ("stress-botics", ".sb-meter i, .sb-vault .sb-count")]:
        page.emulate_media(forced_colors="none")
        page.goto(server.table(game, ["human"] * 3).url(0))
        page.locator(drawn).first.wait_for()
        usual = page.locator(drawn).evaluate_all(colours)
        page.emulate_media(forced_colors="active", color_scheme="light")
        expect(page.locator(".feed").first).to_have_css("background-color", "rgb(255, 255, 255)")
        assert page.locator(drawn).evaluate_all(colours) == usual


def test_a_translated_page_stays_current_and_keeps_what_has_not_changed(server, device):
    table = server.table(GAME, ["human"] * 3)
    page, plain = device(table.url(0)), device(table.url(0))
    choice = next_choice(page)
    while choice["kind"] == "show":
        page.evaluate(_TRANSLATE)
        press_listed(page, choice["actions"][0])
        choice = next_choice(page, choice)
    expect(page.locator("h1")).to_contain_text("«")
    for part in (".bar-status p", "#moves", ".hal-hals-cards", ".hal-goal", ".log"):
        words = page.locator(part).text_content().replace("«", "").replace("»", "")
        expect(plain.locator(part)).to_have_text(words)


def test_a_browser_that_is_too_old_is_told_so(server, device):
    page = device()
    page.add_init_script("delete AbortSignal.timeout")
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(page.get_by_role("alert")).to_contain_text("Firefox 121")


def test_nothing_leans_on_css_zoom_or_on_a_file_type_that_ios_does_not_know(server, device):
    page = device()
    zoomed = "things => things.filter(thing => getComputedStyle(thing).zoom !== '1').length"
    for game in game_ids():
        page.goto(server.table(game, ["human"] * 3).url(0))
        assert at_table(page).locator("body *").evaluate_all(zoomed) == 0
    for path in (f"/new/{GAME}", f"/edit/{GAME}"):
        page.goto(server.url + path)
        expect(page.locator("[type=file]").first).to_be_attached()
        expect(page.locator("[type=file][accept]")).to_have_count(0)


def upgrade(static):
    """Gives every script another name, as a new build does."""
    scripts = list(static.glob("assets/*.js"))
    for file in [static / "index.html", *scripts]:
        text = file.read_text(encoding="utf-8")
        for script in scripts:
            text = text.replace(script.name, f"new-{script.name}")
        file.unlink()
        file.with_name(f"new-{file.name}" if file in scripts else file.name).write_text(text, encoding="utf-8")


def test_a_page_left_open_across_an_upgrade_says_so_or_reloads(device, tmp_path, monkeypatch):
    built = os.environ.get("ODYSSEY_STATIC") or f"{odyssey.server.__path__[0]}/static"
    static = shutil.copytree(built, tmp_path / "static", ignore=shutil.ignore_patterns("*.br"))
    monkeypatch.setenv("ODYSSEY_STATIC", str(static))
    with Server(tmp_path) as server:
        playing = at_table(device(server.table(GAME, ["human"] * 3).url(0)))
        front = device(server.url)
        lessons = front.locator("a[href^='/learn']").first
        lessons.wait_for()
        upgrade(static)

        lessons.click()
        expect(front.locator("a[href^='/learn/2001/']").first).to_be_visible()

        playing.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        banner(playing, "upgrade").get_by_role("button", name="Reload").click()
        expect(banner(playing, "upgrade")).to_have_count(0)
        at_table(playing)
