"""Claims, requests, Lip Read and the memory aid."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hal.tables import BOWMAN, HAL, play_hal, send, steered
from tests.browser.pages import PHONES, check_screen, out_of_sight, overlap, resize, screenshot

pytestmark = pytest.mark.browser


def test_hal_overhears_a_one_tap_claim_and_a_bot_answers_a_request(server, device):
    table = server.table("2001", ["human", "human", "bot:steady"], edition=steered())
    play_hal(table)
    crew, hal = device(table.url(BOWMAN)), device(table.url(HAL))
    card = table.ask(BOWMAN)["view"]["crew"][0]["hand"][0]
    name = card.replace("logic-", "Logic ")
    expect(hal.get_by_label(f"{name}. ")).to_be_visible()
    crew.get_by_role("button", name=f"I have {name}", exact=True).click()
    expect(hal.get_by_role("log", name="Table talk")).to_contain_text(f"Bowman I have {name}.")
    expect(hal.locator(".hal-eye")).to_contain_text("HAL hears")
    expect(hal.get_by_label(f"{name}. ")).to_have_accessible_name(re.compile("Claimed by Bowman"))
    expect(crew.get_by_label(f"{name}. In Bowman's hand.")).to_be_visible()

    crew.get_by_role("region", name="The crew").get_by_role("button", name="Poole").click()
    crew.get_by_role("button", name="Request a card").click()
    check_screen(crew, "2001-request", within="dialog")
    crew.get_by_role("dialog").get_by_role("button", name="I need Cancel").click()
    expect(crew.get_by_role("log", name="Table talk")).to_contain_text("Poole, I need a Cancel card.")
    expect(crew.locator('.hal-talk [data-seat="2"]', has_text="Cancel")).to_be_visible()


def test_a_line_is_shown_as_typed_with_the_claims_that_were_kept(server, device):
    table = server.table("2001", ["human"] * 4, edition=steered())
    crew, hal = device(table.url(BOWMAN)), device(table.url(HAL))
    box, reading = crew.get_by_label("Say something"), crew.get_by_label("How your line is read")
    box.fill("I have 2 cards")
    expect(reading).to_have_text("Read as chat, with no claim")
    typed = "got 4 n 5 <b>lol</b>. Hunter, got a 7?"
    box.fill(typed)
    expect(reading.get_by_role("button")).to_have_text(["has Logic 4", "has Logic 5", "to Hunter: asks about Logic 7"])
    reading.get_by_role("button", name="has Logic 5").click()
    expect(box).to_be_focused()
    check_screen(crew, "2001-reading", within=".hal-talk")
    box.press("Enter")
    line = hal.get_by_role("log", name="Table talk").locator(".talk-line")
    expect(line).to_have_text(f"Bowman {typed} Read as: has Logic 4 · to Hunter: asks about Logic 7")
    expect(reading).to_be_empty()


def test_a_phone_shows_a_question_and_the_latest_line_beside_the_board(server, device):
    table = server.table("2001", ["human"] * 4, edition=steered())
    play_hal(table)
    page = device(table.url(BOWMAN), narrow=True, has_touch=True)
    table.ask(2, "POST", "/talk", text="Bowman, can you meet me at the core?")
    table.ask(3, "POST", "/talk", text="I have no idea what I am doing. " * 15)
    strip = page.get_by_role("region", name="Just now")
    expect(strip.locator(".talk-line")).to_contain_text(["I have no idea", "meet me at the core?"])
    for size in [(844, 390), *PHONES]:
        resize(page, *size)
        screenshot(page, "2001-asked")
        assert out_of_sight(page, ".hal-latest :is(.talk-line, button), .hal-member, .hal-dock") == []
    strip.get_by_role("button", name="Yes").tap()
    expect(strip.locator(".talk-line")).to_have_text(["Bowman Yes."])
    said = table.ask(2, "GET", "/events")["events"][-1]
    assert said["claims"] == [{"kind": "yes"}, {"kind": "will", "action": "move core"}]


def test_hal_can_speak_aloud_and_one_switch_ends_all_banter(server, device):
    table = server.table("2001", ["bot:steady", "human", "human"], edition=steered())
    page = device()
    page.add_init_script("window.spoken = []; speechSynthesis.speak = (words) => spoken.push(words.text)")
    page.goto(table.url(BOWMAN))
    hals = page.locator('.hal-talk [data-seat="0"] bdi:last-of-type')
    expect(page.get_by_role("button", name="End turn").or_(page.get_by_text("Poole is taking")).first).to_be_visible()
    page.get_by_label("HAL speaks aloud").check()
    table.ask(2, "POST", "/talk", text="Good morning, HAL")
    expect(hals.last).to_contain_text("Frank")
    page.wait_for_function("line => spoken.includes(line)", arg=hals.last.inner_text())

    page.get_by_label("Banter").uncheck()
    page.reload()
    expect(page.get_by_role("log", name="Table talk")).to_have_text("Poole Good morning, HAL")


@pytest.mark.parametrize("narrow", [False, True])
def test_a_speech_bubble_covers_no_standee(server, device, narrow):
    table = server.table("2001", ["human"] * 5, edition=steered())
    page = device(table.url(BOWMAN), narrow=narrow)
    expect(page.locator(".hal-standee")).to_have_count(4)
    for seat in range(5):  # The crew start side by side.
        words = f"This is seat {seat}, with enough to say to fill a few lines."
        table.ask(seat, "POST", "/talk", text=words)
        bubble = page.locator(".hal-bubble", has_text=words).bounding_box()
        standees = [standee.bounding_box() for standee in page.locator(".hal-standee .hal-halo").all()]
        assert not any(overlap(bubble, standee) for standee in standees)
        assert 0 <= bubble["x"] <= page.viewport_size["width"] - bubble["width"]
        screenshot(page, f"2001-bubble-{seat}")


def test_lip_read_shuts_the_crews_talk_until_it_is_cancelled(server, device):
    # HAL is dealt the whole of this deck, and Bowman most of the crew's.
    cards = {"hal_cards": {"life": 4, "lip-read": 1}, "life": 4, "crew_cards": {"cancel": 20}}
    table = server.table("2001", ["human"] * 2, edition=steered(**cards, crew={"starting-hand": 8}))
    send(table, HAL, "show lip-read")
    play_hal(table)
    page = device(table.url(BOWMAN), narrow=True, has_touch=True)
    expect(page.locator(".hal-eye")).to_contain_text("HAL reads lips")
    expect(page.get_by_role("region", name="Talk")).to_contain_text("The crew cannot talk")
    expect(page.get_by_label("Say something")).to_have_count(0)

    # A finger's first tap shows what would happen, and its second does it.
    lip_read = page.locator('[data-control="cancel lip-read"]')
    lip_read.tap()
    expect(page.get_by_role("tooltip")).to_contain_text("Cancel HAL's Lip Read")
    lip_read.tap()
    expect(page.get_by_label("Say something")).to_be_visible()
