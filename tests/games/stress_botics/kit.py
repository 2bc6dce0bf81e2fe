"""What the conformance suite needs to know about Stress Botics. It reads the edition, not the engine's tables."""

import copy
from collections import Counter

SETUPS = [
    {"players": 2},
    {"players": 3},
    {"players": 4, "calm_start": False},
    {"players": 2, "variant": "base", "calm_start": False},
    {"players": 3, "variant": "base"},
    {"players": 4, "variant": "base"},
]

ACTIONS = ("move", "mine", "connect", "interact")
CORNERS = ("console-nw", "console-ne", "console-se", "console-sw")


def check_conserved(game, position):
    check_cards(game, position)
    _check_spaces(game, position)
    for seat, bot in enumerate(position["bots"]):
        _check_betabot(game.edition, bot, delivered_her=position["alphabot"]["delivered_by"] == seat)


def check_cards(game, position):
    edition, bots, decks = game.edition.with_every_copy(), position["bots"], position["decks"]
    actions = ACTIONS[:3] if game.options.variant == "base" else ACTIONS
    turn = position.get("pending", {}).get("turn")
    cards = [card for bot in bots for card in bot["hand"] + bot["program"]] + ([turn["card"]] if turn else [])
    for action in actions:
        assert all(edition.cards[card].action == action for card in decks[action])
        cards += decks[action]
    in_play = [name for name, card in edition.cards.items() if card.action in actions and card.players <= game.players]
    assert sorted(cards) == sorted(in_play)

    offers = position["offers"]
    items = [offers["standby"], *offers["server"], *offers["board"], *decks["items"], *decks["advanced"]]
    items += [item for bot in bots for item in bot["items"] + bot["covered"]]
    assert sorted(filter(None, items)) == sorted(edition.items)

    piles = {deck: decks[deck] + used for deck, used in position["used"].items()}
    assert sorted(piles["standard"] + piles["aggressive"]) == sorted(edition.ai_cards)
    assert sorted(piles["boxes"]) == sorted(edition.boxes) and sorted(piles["hatches"]) == sorted(edition.hatches)
    assert sorted(piles["events"]) == sorted(
        name for name, card in edition.events.items() if game.options.calm_start or not card.calm
    )
    assert len({bot["secondary"] for bot in bots}) == game.players


def _check_spaces(game, position):
    edition, bots = game.edition, position["bots"]
    count = getattr(edition.players, ("two", "three", "four")[game.players - 2])
    assert 1 <= position["pressure"] <= 4 and sorted(position["order"]) == list(range(game.players))
    assert 0 <= position["core"]["lava"] <= count.core_lava
    assert (position["core"]["side"] == "B") == (position["core"]["lava"] == 0)

    colours = [one["kind"].replace("armed", "red") for one in position["cylindroids"]] + position["belt"]
    colours += [captive for bot in bots for captive in bot["captives"] if captive]
    assert all(found <= getattr(edition.cylindroids, colour).count for colour, found in Counter(colours).items())

    turn = position.get("pending", {}).get("turn")
    passing = position["pending"]["steps"][0]["seat"] if turn and turn["spent"] else None
    standing = Counter(bot["at"] for seat, bot in enumerate(bots) if seat != passing)
    cylindroids = Counter(one["at"] for one in position["cylindroids"])
    for name, vault in edition.vaults.items():
        assert standing[name] <= (2 if vault.colour else 1) and cylindroids[name] <= edition.cylindroids.vault_room
        assert not Counter(position["vaults"][name]["loose"]) - Counter(vault.pictures)
    things = standing + cylindroids + Counter(position["boxes"]) + Counter([(position["elite"] or {}).get("at")])
    assert all(things[corner] <= 4 for corner in CORNERS)
    assert set(cylindroids) <= {*CORNERS, *edition.vaults}
    assert all(place in CORNERS or found == 1 for place, found in Counter(position["boxes"]).items())

    her = position["alphabot"]
    assert standing[her["vault"]] == 0 and standing["server"] <= 1
    assert standing["control"] <= 1 + (her["batteries"]["titanium"] == edition.alphabot.tracks[1])
    assert 0 <= her["shields"] <= edition.alphabot.shields and len(her["tank"]) <= edition.alphabot.tank

    for (name, ship), demands in zip(position["ships"].items(), count.demands, strict=True):
        letters = [made["letter"] for bot in bots for made in bot["deliveries"] if made["ship"] == name]
        assert len(set(letters)) == len(letters) <= demands
        assert ship["demands"] in (demands - len(letters), 0)


def _check_betabot(edition, bot, delivered_her):
    board = edition.betabot
    sizes = {"beta": board.beta_size, "exo": board.exo_size}
    owned = [edition.items[item] for item in bot["items"] + bot["covered"] if item]
    sealed = any({"waive": ["hazard-tank"]} in item.abilities for item in owned)
    assert bot["stress"] >= 0 and 0 <= bot["shields"] <= board.shields
    assert len(bot["batteries"]) <= min(8, board.battery_room + bot["shields"] // board.shields_per_battery)
    for tank in bot["tanks"]:
        assert sum(sizes.get(resource, 1) for resource in tank) <= board.tank_size
        assert "lava" not in tank or set(tank) <= {"lava", "exo"}
        assert sealed or not {"gas", "acid"} & set(tank)
    assert len(bot["hazard"]) <= board.hazard_size and set(bot["hazard"]) <= {"gas", "acid"}
    assert bot["markers"] + len(bot["deliveries"]) + delivered_her == board.markers
    assert not set(bot["cargo"]) & {made["letter"] for made in bot["deliveries"]}
    assert all(captive in (None, *fits) for captive, fits in zip(bot["captives"], board.holds, strict=True))
    assert bot["slot"] + len(bot["program"]) <= 4


def scramble(game, position, seat, rng):
    """Rivals' cards trade places with any of the decks' but the tops, which is more than a careful seat would allow."""
    other = copy.deepcopy(position)
    edition, decks = game.edition.with_every_copy(), other["decks"]
    rivals = [bot for number, bot in enumerate(other["bots"]) if number != seat]

    for name in ("events", "standard", "aggressive", "boxes", "hatches", "items", "advanced"):
        rng.shuffle(decks[name])
    decks["events"].sort(key=lambda card: not edition.events[card].calm)

    spare = [card for bot in rivals for card in bot["hand"] + bot["program"]]
    spare += [card for action in ACTIONS for card in decks.get(action, [])[1:]]
    rng.shuffle(spare)
    for action in ACTIONS:
        if buried := decks.get(action, [])[1:]:
            decks[action][1:] = [card for card in spare if edition.cards[card].action == action][: len(buried)]
            spare = [card for card in spare if card not in decks[action]]
    rng.shuffle(spare)
    is_programming = [step["kind"] for step in other.get("pending", {}).get("steps", [])] == ["program"]
    for bot in rivals:
        cards = [spare.pop() for _ in bot["hand"] + bot["program"]]
        placed = rng.randint(0, min(2, len(cards))) if is_programming else len(bot["program"])
        bot["program"], bot["hand"] = cards[:placed], cards[placed:]

    if position["phase"] != "over":
        own = None if seat is None else other["bots"][seat]["secondary"]
        unseen = rng.sample([name for name in edition.secondaries if name != own], len(rivals))
        for bot, secondary in zip(rivals, unseen, strict=True):
            bot["secondary"] = secondary
    return other
