"""The parts that the shell lends a board, tried on a real one."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import check_screen, control, next_choice
from tests.browser.steps import GAME, ask_as, at_table, button, can, play_until

pytestmark = pytest.mark.browser


def crew_to_move(server, device, settings=None, **options):
    table = server.table(GAME, ["bot:random", "human", "bot:random"], settings=settings)
    page = at_table(device(table.url(1), **options))
    play_until(server, [page], can("move"))
    expect(page.locator("[data-action^='move']").first).to_be_attached()
    return table, page


def test_an_illegal_touch_says_why_and_leads_to_its_rule(server, device):
    table, page = crew_to_move(server, device)
    before = table.ask(1)
    unlit = page.locator("[data-control^='move']:not(.lit)").last
    refusal = table.ask(1, "POST", "/why", action=unlit.get_attribute("data-control"))
    unlit.press("Enter")
    expect(page.locator(".notice")).to_contain_text(refusal["reason"])
    button(page, f"Rule {refusal['rule']}").click()
    expect(page.locator(f"[data-rule='{refusal['rule']}']")).to_be_focused()
    check_screen(page, "rules-at-the-table", "dialog")
    assert table.ask(1)["view"] == before["view"]


def test_things_explain_themselves_on_hover_focus_and_long_press(server, device):
    table = server.table(GAME, ["human"] * 3)
    page = device(table.url(0), has_touch=True)
    card = control(page, next_choice(page)["actions"][0])
    tip = page.get_by_role("tooltip")

    card.hover()
    expect(tip).to_contain_text("Rule ")
    page.mouse.move(0, 0)
    expect(tip).to_have_count(0)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".touch.lit:focus")).to_have_count(1)
    expect(tip).to_contain_text("Rule ")
    page.keyboard.press("Escape")
    expect(tip).to_have_count(0)

    card.dispatch_event("pointerdown", {"pointerType": "touch"})
    expect(tip).to_contain_text("Rule ")
    card.dispatch_event("click", {"detail": 1})
    page.wait_for_timeout(200)
    assert table.ask(0)["view"]["hal"]["shown"] == []


def test_the_keyboard_plays_and_events_are_announced(server, device):
    table = server.table(GAME, ["human"] * 3)
    page = device(table.url(0))
    first = next_choice(page)
    page.keyboard.press("Alt+m")
    page.keyboard.press("Enter")
    next_choice(page, first)
    expect(page.locator("[data-action]:focus")).to_have_count(1)
    event = table.ask(0, path="/events")["events"][-1]
    expect(page.locator("[data-announcer]")).to_contain_text(event["text"])


def test_arrows_go_through_the_list_and_reach_the_board_from_it_and_from_any_button(server, device):
    page = device(server.table(GAME, ["human"] * 3).url(0))
    actions = next_choice(page)["actions"]
    page.keyboard.press("Alt+m")
    page.keyboard.press("ArrowUp")
    expect(page.locator(":focus")).to_have_attribute("data-action", actions[-1])
    page.keyboard.press("Escape")
    expect(page.locator(".touch.lit:focus")).to_be_in_viewport()
    button(page, "Rules").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".touch.lit:focus")).to_have_count(1)


def test_a_refusal_does_not_lie_over_the_ending(server, device):
    table, page = crew_to_move(server, device)
    page.locator("[data-control^='move']:not(.lit)").last.press("Enter")
    page.locator(".notice").wait_for()
    table.ask(1, "POST", "/resign")
    page.locator("[data-result]").wait_for()
    assert page.locator(".notice").count() == 0


def test_a_key_is_heard_in_the_very_frame_that_draws_the_table(server, device):
    page = device()
    page.add_init_script("""new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-action]')) return;
      observer.disconnect();
      document.body.dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyM', altKey: true, bubbles: true}));
      window.focusedAtOnce = document.activeElement.matches('[data-action]');
    }).observe(document, {childList: true, subtree: true})""")
    page.goto(server.table(GAME, ["human"] * 3).url(0))
    next_choice(page)
    assert page.evaluate("focusedAtOnce")


def rewriting_decisions(page, **changes):
    """The page gets the real table, but with each decision, or each of its actions, changed."""

    def rewrite(text):
        table = json.loads(text)
        if decision := table["decision"]:
            decision["forced"] = changes.get("forced", False) and not table["view"]["hal"]["shown"]
            for action in decision["actions"]:
                action.update(changes.get("action", {}))
        return json.dumps(table)

    def relay(socket):
        socket.connect_to_server().on_message(lambda text: socket.send(rewrite(text)))

    page.route_web_socket("**/live", relay)
    page.route("**/api/tables/*?after=*", lambda route: route.fulfill(body=rewrite(route.fetch().text())))
    return page


def test_a_forced_decision_takes_no_click(server, device):
    table = server.table(GAME, ["human"] * 3)
    page = rewriting_decisions(device(), forced=True)
    page.goto(table.url(0))
    next_choice(page)
    assert len(table.ask(0)["view"]["hal"]["shown"]) == 1


def test_a_finger_sees_the_preview_first_and_a_warning_is_confirmed(server, device):
    table = server.table(GAME, ["human"] * 3)
    page = rewriting_decisions(device(has_touch=True), action={"preview": ["All see it."], "warning": "No way back."})
    page.goto(table.url(0))
    choice = next_choice(page)
    card = control(page, choice["actions"][0])
    expect(page.locator("[data-action]").first).to_contain_text("Warning: No way back.")

    card.tap()
    expect(page.get_by_role("tooltip")).to_contain_text("All see it.")
    card.tap()
    expect(page.get_by_role("dialog")).to_contain_text("No way back.")
    check_screen(page, "warning", "dialog")
    button(page, "Go back").click()
    assert table.ask(0)["view"]["hal"]["shown"] == []
    card.click()
    page.locator("[data-confirm]").click()
    next_choice(page, choice)
    assert len(table.ask(0)["view"]["hal"]["shown"]) == 1


def test_a_hint_gives_odds_and_can_be_played(server, device):
    _, page = crew_to_move(server, device, settings={"hints": True})
    asked = ask_as(server, page)["decision"]
    button(page, "Hint").click()
    best = page.locator("[data-hint]").first
    expect(best).to_contain_text("%")
    assert best.get_attribute("data-hint") in [action["name"] for action in asked["actions"]]
    check_screen(page, "hints", "dialog")
    hints, ship = page.get_by_role("dialog").bounding_box(), page.locator(".hal-frame").bounding_box()
    assert hints["x"] >= ship["x"] + ship["width"] * 0.95

    # Another look at the same hints is not another hint.
    button(page, "Close").click()
    button(page, "Hint").click()
    expect(best).to_contain_text("to win")
    expect(page.locator(".log-line:has(.icon)")).to_have_text(["Bowman took a hint."])
    with page.expect_response("**/actions") as played:
        best.click()
    assert played.value.ok


def test_a_refused_hint_says_why_and_can_be_asked_for_again(server, device):
    _, page = crew_to_move(server, device, settings={"hints": True})
    page.route("**/hints", lambda route: route.fulfill(status=409, json={"message": "Not just now."}), times=1)
    button(page, "Hint").click()
    expect(page.get_by_role("dialog")).to_contain_text("Not just now.")
    expect(page.get_by_role("dialog")).not_to_contain_text("thinking")
    button(page, "Close").click()
    button(page, "Hint").click()
    expect(page.locator("[data-hint]").first).to_be_visible()
