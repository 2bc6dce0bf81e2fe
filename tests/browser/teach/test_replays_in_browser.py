import json
import random
import re

import pytest
from playwright.sync_api import expect

from odyssey.records.recording import record_text
from tests.browser.hal.tables import SHORT
from tests.browser.pages import check_screen, overlap
from tests.teach.samples import whole_game

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)> & <b>hi</b>"


def open_file(page, content, name="game.json"):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "application/json", "buffer": content})


def expect_move(page, move):
    expect(page.locator(".transport")).to_have_attribute("data-move", str(move))


def test_a_saved_game_is_stepped_played_and_scrubbed_from_any_seat(server, device):
    record = whole_game("2001", MARKUP)
    record["seats"][0]["name"] = "<i>Ann</i> (HAL)"
    saved, last = record_text(record).encode(), len(record["steps"])
    page = device(f"{server.url}/replay")
    open_file(page, saved)
    status = page.locator(".bar-status")
    page.get_by_role("button", name="Next move").click()
    expect(status).to_have_text(f"<i>Ann</i> (HAL): “{MARKUP}”")
    expect(page.locator("img, .screen i:text('Ann')")).to_have_count(0)

    page.keyboard.press("End")
    expect(status).to_have_text(record["result"]["text"])
    page.keyboard.press("ArrowLeft")
    expect_move(page, last - 1)
    page.get_by_role("slider").fill("20")
    expect_move(page, 20)
    page.get_by_role("button", name="Play", exact=True).click()
    expect_move(page, 22)
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("slider").fill("20")
    check_screen(page, "replay-2001", within=".table-head")

    for viewer, hal_hides, hands in [("1", 1, 1), ("0", 0, 0), ("spectator", 1, 0), ("all", 0, 0)]:
        page.get_by_label("Whose view").select_option(viewer)
        expect(page.locator(".banner")).to_have_count(0)
        expect(page.locator("[data-anchor=hand]")).to_have_count(hands)
        expect(page.locator("[data-anchor=seat-0].unknown")).to_have_count(hal_hides)
        expect_move(page, 20)

    with page.expect_download() as download:
        page.get_by_role("button", name="Save").click()
    assert download.value.path().read_bytes() == saved


@pytest.mark.long
def test_a_stress_botics_game_is_drawn_to_its_final_scores(server, device):
    record = whole_game("stress-botics")
    page = device(f"{server.url}/replay")
    open_file(page, record_text(record).encode())
    slider = page.get_by_role("slider")
    for move in range(0, len(record["steps"]), len(record["steps"]) // 12):
        slider.fill(str(move))
        expect_move(page, move)
        expect(page.locator("[data-anchor=planet]")).to_be_visible()
    check_screen(page, "replay-stress-botics", within=".table-head")
    page.get_by_role("button", name="To the end").click()
    for seat, score in enumerate(record["result"]["scores"]):
        expect(page.locator(f"[data-anchor=seat-{seat}]")).to_contain_text(str(score).replace("-", "−"))
    page.get_by_role("button", name="Chart and review").click()
    expect(page.locator(".chart polyline")).to_have_count(3)
    check_screen(page, "replay-chart", within="dialog")


def test_a_bad_file_gets_a_clear_message_and_another_can_be_tried(server, device):
    page = device(f"{server.url}/replay", narrow=True)
    text = record_text(whole_game("2001")).encode()
    for content, words in [
        (text[:5000], "“game.json” cannot be opened. The record is damaged or is not JSON"),
        (b"{}", "This is not a saved game"),
        (b" " * (8 * 2**20 + 1), "too large: the limit is 8 MB"),
    ]:
        open_file(page, content)
        expect(page.get_by_role("alert")).to_contain_text(words)
    check_screen(page, "replays")
    open_file(page, text.decode().encode("utf-16"))
    expect_move(page, 0)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Open it again")


def test_a_finished_table_is_replayed_and_each_costly_move_leads_to_its_moment(server, device):
    table = server.table("2001", ["human"] * 3)
    page = device(f"{server.url}/replay/{table.id}#{table.token(1)}")
    expect(page.get_by_role("alert")).to_contain_text("waits until the game is over")

    chance = random.Random(0)
    for _ in range(14):
        seat = table.ask(None)["waiting"][0]
        decision = table.ask(seat)["decision"]
        table.ask(seat, "POST", "/actions", decision=decision["id"], action=chance.choice(decision["actions"])["name"])
    next(seat for seat in range(3) if table.ask(seat, "POST", "/proposals", kind="abandon")["done"])
    page.goto(table.url(1))
    page.get_by_role("link", name="Replay and review").click()
    expect_move(page, 0)

    # The expert's own verdicts vary with the deal, so one that is known stands beside its real chances.
    mover = table.ask(1, "GET", "/record")["steps"][9]["seat"]
    mistake = {"step": 9, "seat": mover, "played": "Wait", "better": "Hurry", "cost": 0.12, "reason": "Time is short."}
    review = table.ask(1, "GET", "/review") | {"mistakes": [mistake, mistake | {"cost": 0.05}]}
    page.route("**/review", lambda route: route.fulfill(body=json.dumps(review)))
    page.get_by_role("button", name="Chart and review").click()
    page.get_by_role("button", name="Review this game").click()
    expect(page.get_by_role("slider", name="Winning chances")).to_be_visible()
    check_screen(page, "replay-review", within="dialog")
    first, second = (flag.bounding_box() for flag in page.locator(".chart .chart-mark").all())
    assert not overlap(first, second)
    page.get_by_role("link", name=re.compile("12% to win")).click()
    expect_move(page, 9)
    expect(page.get_by_label("Whose view")).to_have_value(str(mover))
    expect(page.locator(".verdict")).to_contain_text("Better: Hurry Why: Time is short.")
    expect(page).to_have_url(re.compile(rf"/replay/{table.id}/9\?view={mover}#"))
    page.reload()
    expect_move(page, 9)

    page.goto(f"{server.url}/replay")
    expect(page.get_by_role("link", name=re.compile("^2001"))).to_be_visible()


def test_a_reloaded_replay_keeps_its_move_and_its_view(server, device):
    table = server.table("2001", ["bot:random"] * 3, edition=SHORT)
    page = device(table.url(None))
    page.locator("[data-result]").wait_for()
    page.goto(f"{server.url}/replay/{table.id}/5#{table.watch_token}")
    page.get_by_label("Whose view").select_option("1")
    expect(page).to_have_url(re.compile(r"/5\?view=1#"))
    page.reload()
    expect(page.get_by_label("Whose view")).to_have_value("1")
    expect(page.locator("[data-anchor=seat-0].unknown")).to_be_visible()
    expect_move(page, 5)
