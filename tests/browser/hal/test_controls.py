"""Every decision of 2001 can be answered on the board, and what cannot be done says why."""

import random
import tomllib

import pytest
from playwright.sync_api import expect

import odyssey
from odyssey.games.hal.schema.ids import STEP_IDS
from tests.browser.hal.tables import BOWMAN, choose, edition, names, play_hal, send, steered, verb
from tests.browser.pages import caught_up, check_screen, control, screenshot, sideways_scroll, touch

pytestmark = pytest.mark.browser

BUSY = edition(
    {"life": 4, "gravity": 4, "memory": 4, "comms": 4, "scan": 6, "target": 6},
    {"open": 3, "repair-wild": 3, "cancel": 3, "recover": 3},
    life=20,
    crew={"starting-hand": 6, "move": 6, "move-without-gravity": 6, "hand-limit-without-memory": 6},
    draw={"phone": 4},
    bowman={"may-ask": True, "extra-draw": 1},
)
_OF_ABILITIES = {"give-more", "offer", "choose"}
"""Steps that only a typed ability brings about. This edition has none."""
_WAYS_IN = {
    "decline": ("ask",),
    "done": ("repair", "play shown gravity", "play shown memory", "play shown comms"),
    "open": ("play shown door", "play hidden door"),
    "scanned": ("play shown scan", "play hidden scan"),
    "name": ("play shown target", "play hidden target"),
    "take": ("recover",),
    "hal-discard": ("disconnect",),
}
_OFFERED = """() => [...document.querySelectorAll('.hal-board .lit')]
  .flatMap(thing => [thing.dataset.control, ...(thing.dataset.leadsTo ?? '').split('|')]).filter(Boolean)"""


def errand(view, seat, wanted, rng):
    """A space where this seat might do something that is still wanted."""
    hand = view["crew"][seat - 1]["hand"]
    has_run = any(all(f"logic-{low + step}" in hand for step in range(3)) for low in range(1, 11))
    broken = [system for system in ("gravity", "memory", "comms") if view["systems"][system]["malfunctions"]]
    spaces = {
        "core": has_run and "hal-discard" in wanted,
        "pod-bay": "cancel" in hand and "cancel" in wanted,
        "phone-a": "recover" in hand and "take" in wanted,
        view["crew"][0]["at"]: bool({"give", "ask", "decline"} & wanted),
        **dict.fromkeys(broken, "repair-wild" in hand and "done" in wanted),
    }
    return rng.choice([space for space, is_useful in spaces.items() if is_useful] or ["phone-a", "phone-b", "memory"])


def next_action(state, seat, wanted, rng):
    """An action that is still wanted or leads to one, else an errand, else anything that keeps the game going."""
    actions = names(state["decision"])
    ways_in = tuple(way for goal in wanted for way in _WAYS_IN.get(goal, ()))
    tempting = [action for action in actions if verb(action) in wanted or action.startswith(ways_in)]
    if midturn := [action for action in tempting if verb(action) not in ("move", "draw", "end")]:
        return rng.choice(midturn)
    if any(verb(action) == "move" for action in actions):
        move = f"move {errand(state['view'], seat, wanted, rng)}"
        if move in actions:
            return move
    return rng.choice(tempting) if tempting else choose([a for a in actions if verb(a) != "disconnect"], rng)


def test_every_kind_of_decision_and_action_has_a_control(server, device):
    # No edition that can be played lets HAL run out of playable cards, so `pass` never comes up.
    game = odyssey.load("2001", 3, tomllib.loads(BUSY))
    verbs = {verb(game.action_name(action)) for action in range(game.num_actions)}
    wanted = (set(STEP_IDS) - _OF_ABILITIES - {"over"}) | (verbs - {"pass"})
    rng = random.Random(6)
    page = device(narrow=True)
    table = opened = None
    for step in range(1500):
        # A game that has gone on for long may have its doors shut for good.
        if step % 50 == 0 or (watched := table.ask(None))["result"]:
            table = server.table("2001", ["human"] * 3, edition=BUSY)
            continue
        seat = watched["view"]["step"]["seats"][0]
        state = table.ask(seat)
        if not (decision := state["decision"]):
            continue  # The open page has just answered a forced decision.
        action = next_action(state, seat, wanted, rng)
        if decision["forced"] or not (novelties := {decision["kind"], verb(action)} & wanted):
            table.ask(seat, "POST", "/actions", decision=decision["id"], action=action)
            continue
        if opened != table.url(seat):
            page.goto("about:blank")  # So that the next is a fresh load, even where only the token differs.
            page.goto(opened := table.url(seat))
        caught_up(page, table, seat)
        assert set(page.evaluate(_OFFERED)) == set(names(decision))
        assert sideways_scroll(page) == 0
        screenshot(page, f"2001-{decision['kind']}")
        with page.expect_response("**/actions") as sent:
            touch(page, action)
        assert sent.value.ok
        assert sent.value.request.post_data_json["action"] == action
        if not (wanted := wanted - novelties):
            break
    assert wanted == set()


def test_the_first_turn_shows_the_goal_and_explains_the_table(server, device):
    table = server.table("2001", ["human"] * 2, edition=steered(crew={"move": 2}))
    play_hal(table)
    page = device(table.url(BOWMAN))
    expect(page.get_by_role("region", name="The goal")).to_contain_text("three logic cards in a row")
    expect(page.locator(".hal-tray")).to_contain_text("Touch a lit room")
    board = page.locator(".hal-board").bounding_box()
    assert board["y"] + board["height"] <= page.viewport_size["height"]
    lit = page.locator(".hal-space.lit").evaluate_all("rooms => rooms.map(room => room.dataset.control)")
    assert sorted(lit) == ["move comms", "move gravity", "move phone-a", "move phone-b", "move pod"]
    check_screen(page, "2001-first-turn")

    page.locator('[data-control="move core"]').click()
    expect(page.get_by_text("The core is 3 spaces away, and you move at most 2.")).to_be_visible()
    page.locator('[data-anchor="door-3"]').hover()
    expect(page.get_by_role("tooltip")).to_contain_text("house rule")
    assert table.ask(BOWMAN)["view"]["crew"][0]["at"] == "pod-bay"


def test_the_dead_end_disconnect_is_warned_of(server, device):
    table = server.table("2001", ["human"] * 2, edition=steered())
    for action in ("draw", "draw", "move core"):
        play_hal(table)
        send(table, BOWMAN, action)
    page = device(table.url(BOWMAN))
    page.locator('[data-anchor="eye"]').click()
    control(page, "disconnect 3").click()
    expect(page.get_by_role("button", name="1 of 3 disconnects")).to_be_visible()
    play_hal(table)
    touch(page, "end")
    expect(page.locator('[data-step="play"]')).to_be_visible()
    play_hal(table)
    caught_up(page, table, BOWMAN)

    control(page, "disconnect 8").click()
    expect(page.get_by_role("dialog")).to_contain_text("HAL would win at once")
    page.keyboard.press("Escape")
    assert table.ask(BOWMAN)["view"]["disconnects"] == 1
    touch(page, "disconnect 8")
    expect(page.locator("[data-result]")).to_have_attribute("data-result", "no-sequence")


def test_a_wasted_repair_is_warned_of(server, device):
    wilds = steered(crew_cards={"repair-wild": 20}, crew={"starting-hand": 6})
    table = server.table("2001", ["human"] * 2, edition=wilds)
    for action in ("draw", "move pod"):
        play_hal(table)
        send(table, BOWMAN, action)
    page = device(table.url(BOWMAN))
    for action, left in (
        ("repair", "2 malfunctions"),
        ("spend repair-wild", "1 malfunction"),
        ("spend repair-wild", "0 malfunctions"),
    ):
        caught_up(page, table, BOWMAN)
        touch(page, action)
        expect(page.locator('[data-step="spend"]').get_by_role("button", name=f"Life support: {left}")).to_be_visible()
    caught_up(page, table, BOWMAN)
    control(page, "spend repair-wild").click()
    expect(page.get_by_role("dialog")).to_contain_text("would be wasted")
    assert table.ask(BOWMAN)["view"]["crew"][0]["hand_count"] == 10


def test_characters_are_chosen_at_set_up(server, device):
    page = device(server.url)
    page.get_by_role("link", name="Set up a game").first.click()
    page.get_by_label("Character in seat 2").select_option("kaminsky")
    page.get_by_label("Character in seat 3").select_option("kaminsky")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".hal-member-name b")).to_have_text(["Bowman", "Hunter", "Kaminsky"])
