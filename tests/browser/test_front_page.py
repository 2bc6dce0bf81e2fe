import json
import random
import re

import pytest
from playwright.sync_api import expect

import odyssey
from odyssey.core.registry import game_ids
from odyssey.records.reading import read_record
from tests.browser.pages import Traffic, check_screen, choices, press_listed
from tests.browser.served import Server
from tests.browser.steps import GAME, ask_as, at_table, button, open_menu

pytestmark = pytest.mark.browser


def test_one_click_starts_a_game_that_my_games_resumes(server, device):
    page = device(server.url)
    expect(button(page, "Play as crew")).to_be_visible()
    check_screen(page, "front")
    button(page, "Play as HAL").click()
    at_table(page)
    expect(page).to_have_title("● Your move · " + odyssey.load(GAME).title + " · Odyssey Table")
    assert [seat["bot"] is None for seat in ask_as(server, page)["seats"]] == [True, False, False, False]

    page.get_by_role("link", name="Odyssey Table: front page").click()
    expect(page.locator(".my-game")).to_contain_text("Your move")
    check_screen(page, "front-with-games")
    page.locator(".my-game a").click()
    at_table(page)
    assert ask_as(server, page)["seat"] == 0


def test_a_whole_game_from_the_plain_list_ends_with_a_record_and_a_rematch(server, device):
    table = server.table(GAME, ["bot:steady", "human", "bot:random"])
    page = device(table.url(1))
    rng = random.Random(3)
    for choice in choices(page):
        press_listed(page, "end" if "end" in choice["actions"] else rng.choice(choice["actions"]))

    result = table.ask(1)["result"]
    expect(page.locator("[data-result]")).to_contain_text(result["text"])
    expect(page.locator("[data-result] h2")).to_have_text("You win" if 1 in result["winners"] else "You lose")
    check_screen(page, "ending")
    with page.expect_download() as download:
        button(page, "Save the record").click()
    assert read_record(download.value.path())
    assert json.loads(download.value.path().read_text())["result"]["reason"] == result["reason"]

    button(page, "Look at the board").click()
    expect(page.locator("[data-result]")).to_have_attribute("data-result", result["reason"])
    button(page, "Result").click()
    button(page, "Rematch as Poole").click()
    expect(page.locator("[data-result]")).to_have_count(0)
    assert table.ask(1)["rematch"] in at_table(page).url


def test_set_up_chooses_the_side_character_opponents_and_options(server, device):
    page = device(f"{server.url}/new/{GAME}")
    button(page, "3 players").click()
    page.get_by_label("Character in seat 2").select_option("kaminsky")
    page.get_by_label("Who plays Kaminsky").select_option("me")
    page.get_by_label("Who plays HAL").select_option("bot:easy")
    page.get_by_label("Who plays Bowman").select_option("bot:random")
    page.get_by_label("Turn clock").select_option("600")
    page.get_by_label("Hints").check()
    check_screen(page, "set-up")
    button(page, "Start the game").click()

    table = ask_as(server, at_table(page))
    assert table["seat"] == 2
    assert [(seat["title"], seat["bot"]) for seat in table["seats"]] == [
        ("HAL", "easy"),
        ("Bowman", "random"),
        ("Kaminsky", None),
    ]
    assert table["settings"] == {"clock": 600, "aids": True, "hints": True, "undo": True, "pace": "normal"}
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^(10:00|9:\d\d)$"))


def test_an_edition_is_refused_with_its_cause_then_mended_and_named_at_the_table(server, device):
    page = device(f"{server.url}/new/{GAME}")

    def upload(text):
        file = {"name": "box.toml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        page.get_by_label("Upload an edition file").set_input_files(file)

    upload(f'extends = "{GAME}"\r\nnmae = "Zoë\'s box"\r\n')
    expect(page.get_by_role("alert")).to_contain_text("box.toml was not used.")
    expect(page.get_by_role("alert")).to_contain_text("Line 2 nmae: there is no such key. Did you mean 'name'?")
    upload(f'extends = "{GAME}"\nnmae = "x"\n[hal.cards]\nlife = "many"\n')
    expect(page.get_by_role("alert")).to_contain_text("box.toml was not used: it has 2 mistakes.")
    mistakes = page.get_by_role("alert").get_by_role("listitem")
    expect(mistakes).to_contain_text(["Line 2 nmae:", "Line 4 hal.cards.life:"])
    expect(mistakes.last).to_be_in_viewport()
    check_screen(page, "edition-mistakes", "[role=alert]")
    expect(page.locator("[data-edition]")).to_have_text("House edition")
    upload(f'extends = "{GAME}"\r\nname = "Zoë\'s <b>box</b>"\r\n')
    expect(page.locator("[data-edition]")).to_have_text("Zoë's <b>box</b>")
    button(page, "Start the game").click()
    expect(at_table(page).locator(".bar-title")).to_contain_text("Zoë's <b>box</b>")
    expect(open_menu(page).locator("[data-edition]")).to_have_text("Zoë's <b>box</b>")


def test_the_rules_are_searched_by_word_and_number_with_house_rules_marked(server, device):
    page = device(f"{server.url}/rules/{GAME}")
    expect(page.locator("[data-rule='1.7'] .house-mark")).to_be_visible()
    expect(page.locator("[data-rule='1.1'] .house-mark")).to_have_count(0)
    check_screen(page, "rules")
    search = page.get_by_role("searchbox")
    search.fill("6.9")
    expect(page.locator("[data-rule]")).to_have_count(1)
    search.fill(" LIP-read ")
    expect(page.locator("[data-rule='4.2']")).to_be_visible()
    expect(page.locator("[data-rule='1.1']")).to_have_count(0)
    search.fill("(zebra[")
    expect(page.get_by_role("status")).to_have_text("No rules match.")


@pytest.mark.parametrize("game", game_ids())
def test_a_games_first_load_is_under_250_kb_and_all_from_this_host(server, device, game):
    table = server.table(game, ["human"] * odyssey.load(game).players)
    page = device()
    traffic = Traffic(page)
    page.goto(table.url(0))
    at_table(page).wait_for_load_state("networkidle")
    sizes = page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 30_000 < sum(sizes) < 250_000
    assert all(url.startswith(f"{server.url}/") for url in traffic.urls())
    assert not any(table.token(0) in url.partition("#")[0] for url in traffic.urls())


def test_a_bad_address_gets_a_clear_page(server, device):
    table = server.table(GAME, ["human"] * 3)
    page = device()
    for path, heading in [
        (f"/t/{table.id}", "This link is not whole"),
        (f"/t/{table.id}#wrong", "This link does not work"),
        (f"/t/nowhere#{table.token(0)}", "This link does not work"),
        ("/new/chess", "This server has no such game"),
        ("/nowhere", "There is no such page"),
    ]:
        page.goto(server.url + path)
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    check_screen(page, "bad-link")
    page.goto(table.url(0) + ").")
    at_table(page)


@pytest.mark.long
def test_a_server_with_a_key_asks_for_it(device, tmp_path):
    with Server(tmp_path, "--key", "club-night") as server:
        page = device(server.url)
        button(page, "Play with friends").first.click()
        expect(page.get_by_role("alert")).to_contain_text("key")
        page.get_by_label("The server's key").fill("club-night ")
        button(page, "Play with friends").first.click()
        expect(page.get_by_label("The invite link")).to_be_visible()
