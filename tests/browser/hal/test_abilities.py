"""Typed abilities, and a card that is resolved by hand, played through the board's own controls."""

import pytest
from playwright.sync_api import expect

from tests.browser.hal.tables import BOWMAN, play_hal, send, steered
from tests.browser.pages import caught_up, check_screen, next_choice, out_of_sight, screenshot, serious_faults, touch

pytestmark = pytest.mark.browser

ABILITIES = [
    {"use": "move", "do": [{"swap-places": "teammate"}]},
    {"do": [{"peek-hal-deck": 2}]},
    {"limit": {"game": 1}, "cost": {"discard": 1}, "do": [{"order-crew-deck": 3}]},
    {"when": "draw", "optional": True, "do": [{"fix-any": 1}]},
]


def bowmans_turn(server, device, card, narrow):
    """His teammates have left the pod bay."""
    table = server.table("2001", ["human"] * 4, edition=steered(bowman=card, hal={"hand-size": 6}))
    away = {2: "core", 3: "comms"}
    play_hal(table)
    while (seat := table.ask(None)["view"]["step"]["seats"][0]) != BOWMAN or away:
        if seat in away:
            send(table, seat, f"move {away.pop(seat)}")
        send(table, seat, "end")
        play_hal(table)
    page = device(table.url(BOWMAN), narrow=narrow)

    def play(action):
        caught_up(page, table, BOWMAN)
        decision = table.ask(BOWMAN)["decision"]
        name = next(one["name"] for one in decision["actions"] if one["name"].startswith(action))
        touch(page, name)
        expect(page.locator(f'[data-decision="{decision["id"]}"]')).to_have_count(0)

    caught_up(page, table, BOWMAN)
    return table, page, play


def test_each_kind_of_ability_is_played_on_a_phone(server, device):
    table, page, play = bowmans_turn(server, device, {"abilities": ABILITIES}, narrow=True)
    check_screen(page, "2001-abilities")
    assert out_of_sight(page, ".hal-offer") == []
    play("use bowman 1")
    check_screen(page, "2001-choose-a-teammate")
    play("choose seat 3")
    expect(page.locator('[data-control="move comms"]')).to_contain_class("occupied")
    play("use bowman 2")
    expect(page.locator(".hal-glimpse .hal-card")).to_have_count(2)
    check_screen(page, "2001-glimpse")
    play("use bowman 3")
    play("discard")
    check_screen(page, "2001-order")
    play("choose card")
    play("choose card")
    play("draw")
    check_screen(page, "2001-offer")
    life = table.ask(None)["view"]["systems"]["life"]["malfunctions"]
    play("use bowman 4")
    assert table.ask(None)["view"]["systems"]["life"]["malfunctions"] == life - 1


@pytest.mark.parametrize("narrow", [True, pytest.param(False, marks=pytest.mark.long)])
def test_a_printed_card_is_resolved_by_hand(server, device, narrow):
    table, page, _ = bowmans_turn(server, device, {"text": "Hum a tune, and take a card."}, narrow=narrow)
    page.locator('[data-leads-to*="|use bowman draw|"]').click()
    expect(page.locator("dialog blockquote")).to_have_text("Hum a tune, and take a card.")
    screenshot(page, "2001-by-hand")
    assert not serious_faults(page, "dialog")
    page.locator('dialog [data-control="use bowman draw"]').click()
    expect(page.get_by_text("Bowman resolves their card by hand").first).to_be_attached()
    assert table.ask(None)["view"]["crew"][0]["hand_count"] == 3


def test_a_touched_card_goes_to_the_same_teammate_in_a_give_of_two(server, device):
    card = {"abilities": [{"change": {"give-cards": 1}}]}
    table = server.table("2001", ["human"] * 4, edition=steered(bowman=card, crew={"starting-hand": 3}))
    play_hal(table)
    while (seat := table.ask(None)["view"]["step"]["seats"][0]) != BOWMAN:
        send(table, seat, "end")
        play_hal(table)

    def hands():
        """Each as its holder sees it. All three are in the pod bay, so either teammate could be given a card."""
        return [sorted(table.ask(seat)["view"]["crew"][seat - 1]["hand"]) for seat in (BOWMAN, 2, 3)]

    (first, kept, second), passed_over, receiver = hands()
    page = device(table.url(BOWMAN))
    asked = caught_up(page, table, BOWMAN)
    touch(page, f"give 3 {first}")
    assert next_choice(page, asked)["kind"] == "give-more"
    page.get_by_role("region", name="Your hand").locator(f'[data-control="give 3 {second}"]').first.click()
    expect(page.locator('[data-decision-kind="act"]')).to_be_visible()
    assert hands() == [[kept], passed_over, sorted([*receiver, first, second])]
