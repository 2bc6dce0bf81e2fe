"""Holding the sentences of previews and of the planner against what then happens in the real game."""

import re
from collections import Counter

CUBES = ("carbon", "titanium", "silicon")
SMALL_CHOICES = ("store", "choose", "pay", "discount", "install", "relief")
GOODS = {"beta matter": "beta", "exomatter": "exo", "cube": "any-cube", "battery": "any-battery"}
VERBS = {"Gain": "gain", "Put": "gain", "Pay": "pay", "Spend": "pay", "No room for": "no-room", "Lose": "lose"}
VERBS |= {"Regain": "regain", "Draw": "draw", "Discard": "discard", "Score": "score"}
AMOUNT = re.compile(
    rf"({'|'.join(VERBS)}) (up to )?(\d+|a) (.+?)(?: of your choice)?(?: (?:in|from) (?:tank \d|the hazard tank))?"
    r"(?:, as you choose)?\."
)
STOPS = {
    "You then capture, disintegrate or scrap it.": "fate",
    "You then choose your reward from Alphabot.": "reward",
    "You then choose the cargo.": "load",
}
DEAR = re.compile(r"Delivering to the (\w+) would then cost (\d+) cargo cards? and (\d+) shields?\.")
LOSS = re.compile(
    r"Your (shields|stress|secret objective|items and cards) then \D+?(up to )?(\d+) points? (?:less|more)\."
)
PARTS = {"secondary": "secret objective", "items": "items and cards", "cards": "items and cards"}
HIDDEN = ("open-box", "ai-card", "alphabot-vault", "round", "look", "new-hatch", "box-card")


def promised(lines):
    """The least and the most of each (verb, thing) that the lines state."""
    least, most = Counter(), Counter()
    for found in filter(None, map(AMOUNT.fullmatch, lines)):
        verb, up_to, count, thing = found.groups()
        thing = re.sub(r"(card|shield|cube|point)s$", r"\1", thing.replace("batteries", "battery"))
        key = VERBS[verb], GOODS.get(thing, thing.replace(" battery", "-battery"))
        count = 1 if count == "a" else int(count)
        least[key] += 0 if up_to else count
        most[key] += count
    return least, most


def happened(events, seat):
    done = Counter()
    for event in events:
        if event.get("seat") != seat:
            continue
        battery = f"{event.get('colour')}-battery"
        key, count = {
            "store": (("gain", event.get("resource")), event.get("count")),
            "battery": (("gain", battery), 1),
            "pay": (("pay", event.get("resource")), event.get("count")),
            "pay-battery": (("pay", battery), 1),
            "boost": (("pay", battery), 1),
            "battery-lost": (("lose", battery), 1),
            "no-room": (("no-room", event.get("goods")), event.get("count")),
            "stress": (("gain", "stress"), event.get("count")),
            "calm": (("lose", "stress"), event.get("count")),
            "damage": (("lose", "shield"), event.get("shields")),
            "shields": (("regain", "shield"), event.get("shields")),
            "deliver": (("score", "point"), event.get("points")),
            "points": (("score", "point"), max(0, event.get("points", 0))),
            "deliver-alphabot": (("score", "point"), event.get("points")),
        }.get(event["type"], (None, 0))
        if key:
            done[key] += count
    return done


def _family(key):
    """Cubes and batteries of a colour that is still to be chosen are promised together with those that are named."""
    verb, thing = key
    if thing in (*CUBES, "any-cube"):
        return verb, "cubes"
    return (verb, "batteries") if thing.endswith("battery") else key


def _by_family(counts):
    total = Counter()
    for key, count in counts.items():
        total[_family(key)] += count
    return total


def _steps(state):
    return state.view(None)["pending"]["steps"]


def _played_out(state, seat, name, rng):
    """The action and its small choices, made at random: the events, and the step at which that ends."""
    before, game = _steps(state), state.game
    floor = len(before) - (before[-1]["kind"] not in ("act", "maintain", "load"))
    after, start = state.clone(), state.log_length()
    after.apply(seat, game.parse_action(name))
    while after.to_act() == [seat] and (len(steps := _steps(after)) > floor or after.agenda):
        if steps[-1]["kind"] not in ("gain", *SMALL_CHOICES):
            break
        after.apply(seat, rng.choice(after.legal_actions(seat)))
    return after, [event.told_to(seat, 0) for event in after.history(start) if event.is_seen_by(seat)]


def check_previews(state, seat, rng):
    """Every preview of the seat's decision. Returns how many statements of each kind were checked."""
    decision, checked = state.decision(seat), Counter()
    if decision["kind"] in ("draw", "program", "turn", "discard"):
        return checked
    can_keep = any(action["detail"]["family"] == "keep" for action in decision["actions"])
    assert ("To keep it, you would need" if can_keep else "pay to keep") not in decision["prompt"], decision
    for action in decision["actions"]:
        lines = action.get("preview", [])
        after, events = _played_out(state, seat, action["name"], rng)
        types = [event["type"] for event in events]
        end = min([types.index(kind) for kind in (*HIDDEN, "phase") if kind in types], default=len(types))
        done, (least, most) = happened(events[:end], seat), promised(lines)
        where = (state.position(), action, events)
        is_hidden = end < len(types) and types[end] != "phase"
        is_open_ended = any(line.startswith("What follows") for line in lines)
        is_a_part = decision["kind"] in (*SMALL_CHOICES, "reward") and bool(after.agenda or state.agenda or is_hidden)
        # The next round's event, like the next phase, is no effect of the action.
        assert is_open_ended or not is_hidden or is_a_part or types[end] == "round", where
        assert is_hidden or "offer" in types or "What follows depends on a hidden card." not in lines, where
        # What answers one step of several may be followed, with no choice between, by the steps beneath it.
        is_whole = not is_open_ended and decision["kind"] not in (*SMALL_CHOICES, "reward", "maintenance")
        is_whole = is_whole and _steps(state)[0]["kind"] == "act"
        is_whole = is_whole and action["detail"]["family"] not in ("keep", "discard-played")
        if is_whole:
            checked["loss"] += _check_losses(state, after, seat, lines)
        for key in least:
            if key[0] not in ("draw", "discard") and key != ("no-room", "shield") and not key[1].startswith("any-"):
                assert done[key] >= least[key], (key, where)
                checked[{"stress": "stress", "shield": "damage"}.get(key[1], key[0])] += 1
        done, least, most = _by_family(done), _by_family(least), _by_family(most)
        for key in done | least:
            if key[0] not in ("draw", "discard") and key != ("no-room", "shield"):
                assert done[key] >= least[key], (key, where)
                is_open = key[0] == "no-room" and any("may leave no room" in line for line in lines)
                assert done[key] <= most[key] or is_open or not is_whole, (key, where)
        for line in lines:
            if line in STOPS:
                assert after.decision(seat)["kind"] == STOPS[line], where
            elif dear := DEAR.fullmatch(line):
                _check_price(after, seat, dear[1], int(dear[2]), int(dear[3]), rng)
                checked["price"] += 1
    return checked


def _sheet(state, seat):
    points = Counter()
    for line in state.view(seat)["bots"][seat]["score_sheet"]:
        if line["label"] != "Points from abilities":
            points[PARTS.get(line["source"], line["source"])] += line["points"]
    return points


def _check_losses(before, after, seat, lines):
    """Whatever falls on the score sheet was stated, and whatever was stated falls. Returns how many parts fell."""
    stated = {
        found[1]: (0 if found[2] else int(found[3]), int(found[3])) for found in map(LOSS.fullmatch, lines) if found
    }
    lost = _sheet(before, seat) - _sheet(after, seat)
    for part in {*stated, *lost}:
        least, most = stated.get(part, (0, 0))
        assert least <= lost[part] <= most, (part, lines, before.position())
    return len(lost)


def _check_price(state, seat, ship, cargo_cards, shields, rng):
    after, events = _played_out(state, seat, f"deliver {ship}", rng)
    assert [event["type"] for event in events].count("drop-cargo") == cargo_cards
    assert happened(events, seat)["lose", "shield"] == shields and after.decision(seat)["kind"] == "load"


def check_planner(state, seat):
    """Each way to each ship that is on a letter, by giving the betabot a Move and a Connect one step from the space."""
    game, checked = state.game, Counter()
    for ship in game.aids.aids(game, state.observe(seat))["ships"]:
        for window in ship["letters"]:
            for way in ("manual", "automatic") if window["status"] == "now" else ():
                plan = window[way]
                if "force" not in plan["text"] and (arrived := _arrived(state, seat, plan["place"])):
                    checked["approach"] += 1
                    checked["ready"] += plan["ready"]
                    _check_approach(arrived, seat, ship["ship"], plan, way)
    return checked


def _arrived(state, seat, place):
    """The game after a move of one step has ended on a delivery space, or None if the cards for that are not free."""
    game, position = state.game, state.position()
    bot, cards = position["bots"][seat], game.components()["cards"]
    moves = position["decks"]["move"]
    connects = [card for card in position["decks"]["connect"] if cards[card]["boosted"]]
    if not (moves and connects):
        return None
    for other in position["bots"]:
        other.update(hand=other["hand"] + other["program"], program=[], slot=0)
    position["decks"]["connect"].remove(connects[0])
    position.pop("pending", None)
    is_there = bot["at"] == place and place.startswith("manual")
    bot["program"] = connects[:1] if is_there else [moves.pop(), connects[0]]
    if not is_there:
        bot["at"] = place.replace("manual", "automatic") if "manual" in place else place.replace("automatic", "manual")
    after = game.from_position(position)
    for name in [] if is_there else ["reveal", f"move {place}"]:
        after.apply(seat, game.parse_action(name))
    return after


def _check_approach(state, seat, ship, plan, way):
    game = state.game
    assert state.view(seat)["bots"][seat]["stress"] == plan["stress"] or _dropped(state), plan
    if way == "manual":
        for name in ["reveal"] if state.decision(seat)["kind"] == "turn" else ["discard", "reveal"]:
            state.apply(seat, game.parse_action(name))
    if state.allows(seat, game.parse_action(f"deliver {ship}")):
        state.apply(seat, game.parse_action(f"deliver {ship}"))
    step = _steps(state)[-1]
    is_loading = (step["kind"], step.get("what")) == ("load", ship)
    assert (is_loading and not _dropped(state)) == plan["ready"], (plan, state.position())


def _dropped(state):
    return any(event["type"] == "drop-cargo" for event in state.events(None))
