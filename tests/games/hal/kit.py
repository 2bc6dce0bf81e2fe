"""What the conformance suite needs to know about 2001."""

import copy
from collections import Counter

from odyssey.games.hal.rules.abilities.effects.catalogue import effect_of

SETUPS = [
    {"players": 3},
    {"players": 4, "characters": ["bowman", "kaminsky", "whitehead"]},
    {"players": 5},
    {"players": 5, "characters": ["bowman", "kaminsky", "hunter", "poole"], "abilities": False},
]

LOGIC_CARDS = [f"logic-{number}" for number in range(1, 13)]


def check_conserved(game, position):
    edition = game.setup()["edition"]
    hal, piles, crew = position["hal"], position["crew_cards"], position["crew"]
    hals_cards = Counter(hal["shown"] + hal["hidden"] + hal["deck"] + hal["discard"] + hal["trash"])
    door_cards = Counter(f"door-{door}" for door in [*edition["ship"]["doors"], "pod"])
    assert hals_cards + Counter(position["malfunctions"]) == Counter(edition["hal"]["cards"]) + door_cards
    held = [card for member in crew for card in member["hand"]]
    crew_cards = Counter(held + piles["deck"] + piles["discard"] + piles["trash"])
    assert crew_cards == Counter(edition["crew"]["cards"]) + Counter(LOGIC_CARDS)

    assert Counter(hal["trash"]) >= Counter(f"door-{door}" for door in position["doors"])
    if game.rules.is_usual:
        _check_usual_counts(game, edition, position)


def _check_usual_counts(game, edition, position):
    hal, piles, crew = position["hal"], position["crew_cards"], position["crew"]
    assert len(hal["trash"]) == len(position["doors"])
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
    state, under_way = game.from_position(position), other.get("pending", {}).get("under_way", {})
    decider = state.to_act()[0]
    looking = state.view(decider).get("looking", [])
    if step == "spend" and not under_way.get("cards_so_far", "repair" in other["pending"].get("used", [])):
        promised = _one_of(state, "spend ", rng) if seat != decider else None
    pinned = [(hal["discard"], in_play if in_play in hal["discard"] else None), (holder["hand"], promised)]
    is_secret = step == "choose" and effect_of(state.agenda[0]).is_secret
    if is_secret and seat != decider and (chosen := _one_of(state, "choose card ", rng)):
        pinned.append((piles["deck"] if looking else other["crew"][decider - 1]["hand"], chosen))
        pinned += _rest_of_a_cost(state, other["crew"][decider - 1]["hand"], chosen)
    pinned = [(pile, card) for pile, card in pinned if card]
    seen = {"hal": [], "crew": []}
    if seat == decider and looking:
        side, deck = ("crew", piles["deck"]) if _one_of(state, "choose card ", rng) else ("hal", hal["deck"])
        seen[side], deck[:] = deck[: len(looking)], deck[len(looking) :]
    for pile, card in pinned:
        pile.remove(card)

    _mix([hal["deck"], hal["discard"]] + [hal["hidden"]] * (seat != 0), rng)
    hands = [member["hand"] for place, member in enumerate(other["crew"], 1) if place != seat]
    is_looking = step == "take" and seat == decider
    _mix([piles["deck"], *hands] + [piles["discard"]] * (not is_looking), rng)
    rng.shuffle(piles["discard"])
    for pile, card in pinned:
        pile.append(card)
    hal["deck"][:0], piles["deck"][:0] = seen["hal"], seen["crew"]
    return other


def _one_of(state, verb, rng):
    """What follows the verb in one of the decider's legal actions, or None."""
    names = [state.game.action_name(action) for action in state.legal_actions(state.to_act()[0])]
    return rng.choice([name.removeprefix(verb) for name in names if name.startswith(verb)] or [None])


def _rest_of_a_cost(state, hand, chosen):
    """Whoever has begun to pay with cards of a kind holds enough of them."""
    task = state.agenda[0]
    if not task.is_paying():
        return []
    usable = {state.game.action_name(action).split()[-1] for action in state.legal_actions(task.actor)}
    others = [card for card in hand if card in usable]
    others.remove(chosen)
    return [(hand, card) for card in others[: task.left - 1]]


def _mix(piles, rng):
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]


def _step(position):
    return position.get("pending", {"step": "play"})["step"]


def _is_over(game, position):
    return game.from_position(position).result() is not None
