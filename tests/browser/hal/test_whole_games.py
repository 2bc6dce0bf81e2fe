"""Whole games of 2001, through the board's own controls."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser.hal.tables import BOWMAN, HAL, SHORT, choose
from tests.browser.pages import Traffic, caught_up, check_screen, choices, press, sideways_scroll, touch, waiting_seats

pytestmark = pytest.mark.browser

LENGTHS = pytest.mark.parametrize(
    "edition", [pytest.param(SHORT, id="short"), pytest.param(None, id="full", marks=pytest.mark.long)]
)
_WATCH_FOR_FLIGHTS = """new MutationObserver(() => window.flew ||= !!document.querySelector('.hal-flyer'))
  .observe(document.body, {childList: true, subtree: true})"""


def check_ending(page, table, seat):
    """The page names the server's result, and shows every hand that was secret."""
    state = table.ask(seat)
    expect(page.locator("[data-result]")).to_have_attribute("data-result", state["result"]["reason"])
    hands = [state["view"]["hal"]["hidden"], *(member["hand"] for member in state["view"]["crew"])]
    drawn = page.locator(".hal-reveal").evaluate_all(
        "rows => rows.map(row => [...row.querySelectorAll('[data-card]')].map(card => card.dataset.card))"
    )
    assert [set(row) for row in drawn] == [set(hand) for hand in hands]


@LENGTHS
def test_a_whole_game_as_crew(server, device, edition):
    table = server.table("2001", ["bot:steady", "human", "bot:steady", "bot:steady"], edition=edition)
    page = device(table.url(BOWMAN), motion=True)
    page.evaluate(_WATCH_FOR_FLIGHTS)
    rng = random.Random(1)
    for choice in choices(page):
        touch(page, choose(choice["actions"], rng))
    check_ending(page, table, BOWMAN)
    assert page.evaluate("window.flew") is True


@LENGTHS
def test_a_whole_game_as_hal_on_a_phone(server, device, edition):
    table = server.table("2001", ["human", "bot:steady", "bot:steady"], edition=edition)
    page = device(table.url(HAL), narrow=True)
    page.evaluate(_WATCH_FOR_FLIGHTS)
    rng = random.Random(2)
    for choice in choices(page):
        assert sideways_scroll(page) == 0
        touch(page, choose(choice["actions"], rng))
    check_ending(page, table, HAL)
    assert page.evaluate("window.flew") is False  # This device asks for reduced motion.
    check_screen(page, "2001-ending")


@LENGTHS
@pytest.mark.parametrize("seat", [BOWMAN, pytest.param(HAL, marks=pytest.mark.long)])
def test_a_whole_game_by_keyboard_alone(server, device, edition, seat):
    table = server.table("2001", ["human" if place == seat else "bot:steady" for place in range(3)], edition=edition)
    page = device(table.url(seat))
    rng = random.Random(3)
    for choice in choices(page):
        press(page, choose(choice["actions"], rng))
    check_ending(page, table, seat)


def objects_in(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from objects_in(inner)


def check_view(view, seat):
    """Rules 3.1, 3.2 and 6.8."""
    assert [member["seat"] for member in view["crew"] if member["hand"] is not None] == ([seat] if seat else [])
    assert (view["hal"]["hidden"] is not None) == (seat == HAL)
    assert view["hal"]["deck"] is view["hal"]["discard"] is view["crew_cards"]["deck"] is None
    if view["crew_cards"]["discard"] is not None:
        assert (view["step"]["kind"], view["step"]["seats"]) == ("take", [seat])


def check_event(event, seat, card_names):
    """Rules 3.4, 6.4 and 6.8: these name a card only to those who handle it."""
    is_private = event["type"] in ("deal", "draw", "give", "take", "discard") and event.get("from") != "shown"
    is_witness = seat is not None and seat in (event.get("seat"), event.get("to"))
    if (is_private or event["type"] == "recover") and not is_witness:
        assert not {"card", "cards"} & set(event), event
        assert not any(name in event["text"].replace("plays Recover", "") for name in card_names), event


def check_secrecy(messages, table, seat):
    card_names = [card["name"] for card in table.ask(seat, path="/about")["components"]["cards"].values()]
    during_play = [message for message in messages if not message.get("result")]
    parts = [part for message in during_play for part in objects_in(message)]
    views = [part for part in parts if "crew_cards" in part]
    events = [part for part in parts if "n" in part and "type" in part]
    assert len(views) > 3
    assert any(event["type"] == "deal" and event["seat"] != seat for event in events)
    for view in views:
        check_view(view, seat)
    for event in events:
        check_event(event, seat, card_names)
    assert not any({"seed", "streams", "position"} & set(part) for part in parts)
    others = {*table.tokens, table.host_token} - {None, table.token(seat)}
    assert not any(token in json.dumps(messages) for token in others)


@LENGTHS
def test_two_people_play_and_learn_no_secret(server, device, edition):
    table = server.table("2001", ["human", "human", "bot:steady"], edition=edition)
    pages = {HAL: device(), BOWMAN: device(narrow=True)}
    traffic = {seat: Traffic(page) for seat, page in pages.items()}
    for seat, page in pages.items():
        page.goto(table.url(seat))
    rng = random.Random(4)
    while waiting := waiting_seats(table, pages):
        seat = min(waiting)
        choice = caught_up(pages[seat], table, seat)
        touch(pages[seat], choose(choice["actions"], rng))
        expect(pages[seat].locator(f'[data-decision="{choice["id"]}"]')).to_have_count(0)
    for seat, page in pages.items():
        check_ending(page, table, seat)
        check_secrecy(traffic[seat].messages(), table, seat)


def test_a_spectator_sees_no_hand_until_the_end(server, device):
    table = server.table("2001", ["human", "bot:steady", "bot:steady"], edition=SHORT)
    page = device()
    traffic = Traffic(page)
    page.goto(table.url(None))
    expect(page.get_by_role("img", name="HAL holds 6 hidden cards")).to_be_visible()
    expect(page.locator("[data-card], .touch.lit")).to_have_count(0)
    rng = random.Random(5)
    while not (state := table.ask(HAL))["result"]:
        if decision := state["decision"]:
            action = choose([action["name"] for action in decision["actions"]], rng)
            table.ask(HAL, "POST", "/actions", decision=decision["id"], action=action)
        page.wait_for_timeout(20)
    check_ending(page, table, None)
    check_secrecy(traffic.messages(), table, None)
    page.get_by_role("button", name="Look at the board").click()
    deck = state["view"]["hal"]["deck"]
    page.get_by_role("button", name="HAL's deck").click()
    expect(page.locator("dialog [data-card]")).to_have_count(len(set(deck)))
