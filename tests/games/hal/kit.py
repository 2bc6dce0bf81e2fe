"""What the conformance suite needs to know about 2001."""

import copy
from collections import Counter

SETUPS = [
    {"players": 3},
    {"players": 4, "characters": ["bowman", "kaminsky", "whitehead"]},
    {"players": 5},
    {"players": 5, "characters": ["bowman", "kaminsky", "hunter", "poole"], "abilities": False},
]

DOOR_CARDS = [f"door-{door}" for door in (1, 2, 3, 4, 5, 6, "pod")]
LOGIC_CARDS = [f"logic-{number}" for number in range(1, 13)]


def check_conserved(game, position):
    edition = game.setup()["edition"]
    hal, piles, crew = position["hal"], position["crew_cards"], position["crew"]
    hals_cards = Counter(hal["shown"] + hal["hidden"] + hal["deck"] + hal["discard"] + hal["trash"])
    assert hals_cards + Counter(position["malfunctions"]) == Counter(edition["hal"]["cards"]) + Counter(DOOR_CARDS)
    held = [card for member in crew for card in member["hand"]]
    crew_cards = Counter(held + piles["deck"] + piles["discard"] + piles["trash"])
    assert crew_cards == Counter(edition["crew"]["cards"]) + Counter(LOGIC_CARDS)

    assert sorted(hal["trash"]) == sorted(f"door-{door}" for door in position["doors"])
    assert piles["trash"].count("open") == list(position["doors"].values()).count("opened")
    assert (edition["hal"]["hand-size"] - hal["size"]) * 3 == sum(card in LOGIC_CARDS for card in piles["trash"])
    assert sum(member["at"] == "pod" for member in crew) <= 1
    assert len(hal["shown"]) <= edition["hal"]["shown"]
    if _step(position) in ("play", "act") and not _is_over(game, position):
        assert len(hal["shown"]) == edition["hal"]["shown"]
        assert len(hal["shown"] + hal["hidden"]) == hal["size"]
        has_memory = position["malfunctions"]["memory"] < edition["thresholds"]["memory"]
        limit = edition["crew"]["hand-limit" if has_memory else "hand-limit-without-memory"]
        assert all(len(member["hand"]) <= limit for member in crew)


def scramble(game, position, seat, rng):
    other = copy.deepcopy(position)
    if _is_over(game, position):
        return other
    hal, piles, step = other["hal"], other["crew_cards"], _step(position)
    holder = other["crew"][other["monolith"] - 1]

    # Everyone has just seen these cards played, or knows that they are held.
    in_play = {"pick-scan": "scan", "scanned": "scan", "pick-target": "target", "name": "target"}.get(step)
    promised = None
    if step == "spend" and "repair" not in other["pending"].get("used", []):
        spendable = [game.action_name(action) for action in game.from_position(position).choices(other["monolith"])]
        promised = rng.choice(spendable).removeprefix("spend ") if seat != other["monolith"] else None
    pinned = [(pile, card) for pile, card in ((hal["discard"], in_play), (holder["hand"], promised)) if card]
    for pile, card in pinned:
        pile.remove(card)

    _mix([hal["deck"], hal["discard"]] + [hal["hidden"]] * (seat != 0), rng)
    hands = [member["hand"] for place, member in enumerate(other["crew"], 1) if place != seat]
    is_looking = step == "take" and seat == other["monolith"]
    _mix([piles["deck"], *hands] + [piles["discard"]] * (not is_looking), rng)
    rng.shuffle(piles["discard"])
    for pile, card in pinned:
        pile.append(card)
    return other


def _mix(piles, rng):
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]


def _step(position):
    return position.get("pending", {"step": "play"})["step"]


def _is_over(game, position):
    return game.from_position(position).result() is not None
