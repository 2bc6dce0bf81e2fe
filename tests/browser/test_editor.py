"""The edition editor, on a phone."""

from playwright.sync_api import expect

import odyssey
from tests.browser.pages import check_screen, touch
from tests.browser.steps import ask_as, at_table, button, can, open_menu, play_until
from tests.browser.stress_botics.staging import Stage
from tests.games.stress_botics.scenes import turn


def field(page, key):
    return page.locator(f'[data-key="{key}"]')


def adder(page, key):
    return page.locator(f'[data-add="{key}"]')


def checked(page):
    expect(page.locator("[data-checked=true]")).to_be_visible()
    return page


def test_a_draft_outlives_a_mistake_a_lost_connection_a_reload_and_starting_over(server, device):
    page = device(f"{server.url}/edit/2001", narrow=True)
    check_screen(checked(page), "editor")
    page.get_by_role("link", name="Start the checklist").click()
    field(page, "hal.cards.scan").fill("many")
    expect(page.locator(".value", has=field(page, "hal.cards.scan"))).to_contain_text("Should be a whole number")
    check_screen(page, "editor-mistake")

    page.route("**/editor/check", lambda request: request.abort())
    field(page, "hal.cards.scan").fill("14")
    expect(page.get_by_text("Your draft is safe")).to_be_visible()
    page.unroute("**/editor/check")
    page.reload()
    expect(field(page, "hal.cards.scan")).to_have_value("14")
    button(page, "Matches my box").click()
    page.get_by_role("link", name="Your box").click()
    expect(page.get_by_text("1 of")).to_be_visible()

    button(page, "Start over").click()
    page.reload()
    button(page, "Undo").click()
    with page.expect_download() as saved:
        button(checked(page), "Save a file").click()
    assert saved.value.path().read_text() == 'game = "2001"\nextends = "built-in"\n\n[hal.cards]\nscan = 14\n'


def test_a_file_opens_with_its_mistakes_in_place_and_the_table_shows_what_differs(server, device):
    page = device(f"{server.url}/edit/2001", narrow=True)
    text = 'extends = "2001"\r\n[thresholds]\r\nlife = 5\r\ngravty = 3\r\n'
    file = {"name": "box.toml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.get_by_label("Open an edition file").set_input_files(file)
    expect(button(page, "Play this edition")).to_be_disabled()
    page.get_by_role("link", name="Did you mean 'gravity'?").click()
    button(page, "Remove Gravty").click()
    page.go_back()
    button(page, "Play this edition").click()
    expect(page.locator("[data-edition]")).to_have_text("House edition, changed")
    check_screen(page, "set-up-with-a-draft")
    button(page, "Start the game").click()
    button(open_menu(at_table(page)), "1 difference").click()
    expect(page.locator(".edition-changes")).to_have_text("thresholds.life5 in place of 7")
    check_screen(page, "edition-differences", ".edition-changes")


def set_up_with_draft(page):
    page.get_by_role("link", name="Done").click()
    page.locator(".desk").get_by_role("link", name="Your box").click()
    button(checked(page), "Play this edition").click()
    return page


def test_a_character_is_entered_on_a_phone_and_then_played(server, device):
    page = device(f"{server.url}/edit/2001/characters", narrow=True)
    adder(page, "characters").fill("Navigator")
    button(page, "Add").click()
    ability = "characters.navigator.abilities.0"
    adder(page, "characters.navigator").select_option("abilities")
    adder(page, "characters.navigator.abilities").select_option("Be used by choice")
    field(page, f"{ability}.use").select_option("move")
    adder(page, f"{ability}.do.0").select_option("go-to")
    field(page, f"{ability}.do.0.go-to.0").select_option("core")
    expect(page.locator(".face")).to_contain_text("In place of moving, you may go straight to the core")
    check_screen(page, "editor-ability")
    set_up_with_draft(page).get_by_label("Character in seat 2").select_option("navigator")
    page.get_by_label("Who plays Navigator").select_option("me")
    button(page, "Start the game").click()
    play_until(server, [at_table(page)], can("use navigator"))
    with page.expect_response("**/actions"):
        touch(page, "use navigator")
    expect(page.locator('[data-action^="move "]')).to_have_count(0)
    assert ask_as(server, page)["view"]["crew"][1]["at"] == "core"
    check_screen(page, "edited-character-in-play")


def test_an_item_is_entered_on_a_phone_and_then_bought_and_used(server, device, tmp_path):
    page = device(f"{server.url}/edit/stress-botics/items", narrow=True)
    adder(page, "items").fill("Teapot")
    button(page, "Add").click()
    ability = "items.teapot.abilities.0"
    adder(page, "items.teapot").select_option("abilities")
    adder(page, "items.teapot.abilities").select_option("Be used by choice")
    adder(page, f"{ability}.do.0").select_option("calm")
    field(page, f"{ability}.do.0.calm").fill("3")
    expect(page.locator(".face")).to_contain_text("lose 3 stress")
    check_screen(page, "editor-item")
    button(set_up_with_draft(page), "Start the game").click()
    assert "teapot" in ask_as(server, at_table(page), path="/about")["components"]["items"]

    # Which items are for sale is dealt at random, so the saved file is played from a set position.
    page.goto(f"{server.url}/edit/stress-botics")
    with page.expect_download() as saved:
        button(checked(page), "Save a file").click()
    saved.value.save_as(tmp_path / "box.toml")
    game = odyssey.load("stress-botics", edition=tmp_path / "box.toml")
    scene = turn("interact-1", {"at": "console-w", "stress": 5}, game=game, offers={"standby": "teapot"})
    stage = Stage(server, device, narrow=True)
    stage.show(scene.state)
    stage.play("equip teapot", touch)
    stage.play("install 2", touch)
    stage.play("use teapot", touch)
    assert scene.me["stress"] == 5 - 3
