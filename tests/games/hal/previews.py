"""Checking every sentence of a decision's previews against what then really happens."""

import re

from odyssey.games.hal.words.events import sentence

SYSTEMS = {"Life support": "life", "Gravity": "gravity", "Memory": "memory", "Comms": "comms"}
SYSTEM = f"({'|'.join(SYSTEMS)})"


class Outcome:
    """An action, played on a copy of the true game."""

    def __init__(self, state, seat, name):
        self.seat, self.name, self.before = seat, name, state.position()
        self.state, start = state.clone(), state.log_length()
        self.state.apply(seat, state.game.parse_action(name))
        self.events = [event.told_to(-1, 0) for event in self.state.history(start)]
        self.after, self.view = self.state.position(), self.state.view(seat)
        self.waits = self._waits()

    def _waits(self):
        """The decisions that come, playing on through any that an ability's discard calls for."""
        self.settled, waits = self.state.clone(), []
        while self.settled.to_act():
            waits.append((self.settled.view(None)["step"]["kind"], self.settled.to_act()))
            if waits[-1][0] != "sift":
                break
            self.settled.apply(waits[-1][1][0], self.settled.legal_actions(waits[-1][1][0])[-1])
        return waits

    def has(self, kind, **fields):
        return any(event["type"] == kind and fields.items() <= event.items() for event in self.events)

    def comes(self, step, names=None):
        seats = [self.seat] if names is None else [self.seat_of(name) for name in re.split(", | and ", names)]
        return any(kind == step and set(seats) <= set(deciders) for kind, deciders in self.waits)

    def seat_of(self, name):
        return self.state.game.seat_names.index(name)

    def limit(self):
        view = self.settled.view(self.seat)
        return view["crew"][self.seat - 1].get("hand_limit", view["hand_limit"])

    def drawn(self):
        """How many cards drawing would now give."""
        state, draw = self.state.clone(), self.state.game.parse_action("draw")
        if draw not in state.legal_actions(self.seat):
            return 0
        start = state.log_length()
        state.apply(self.seat, draw)
        count = 0
        for event in (event.told_to(-1, 0) for event in state.history(start)):
            if event["type"] not in ("draw", "reshuffle") or event["seat"] != self.seat:
                break
            count += event["count"] * (event["type"] == "draw")
        return count

    def gained(self, deck, pile):
        return len(self.after[deck][pile]) - len(self.before[deck][pile])

    def logged(self):
        """The log's sentences, with and without the cards that chance decided."""
        rules = self.state.rules
        unnamed = [{key: value for key, value in event.items() if key != "cards"} for event in self.events]
        chancy = [sentence(rules, event) for event in unnamed if event["type"] in ("reveal", "shift")]
        return [event["text"] for event in self.events] + chancy


def _door(name):
    return "pod" if "pod" in name else name.split()[-1]


CLAIMS = {
    r"You win\.": lambda it: it.state.result().winners == [it.seat],
    r"HAL is disconnected, and the crew win\.": lambda it: it.state.result().reason == "disconnected",
    r"The logic cards left .* HAL would win at once\.": lambda it: it.state.result().reason == "no-sequence",
    r"The crew cannot talk or give cards\.": lambda it: it.state.talk_refusal(1) or it.state.result(),
    r"The crew cannot talk or give cards, except .*": lambda it: it.has("show", card="lip-read"),
    rf"{SYSTEM} goes to (\d+)(?:, past its limit)? of (\d+)\.": lambda it, system, count, most: (
        it.has("play", system=SYSTEMS[system], malfunctions=int(count))
        and it.view["systems"][SYSTEMS[system]]["threshold"] == int(most)
    ),
    rf"{SYSTEM} is terminated.*": lambda it, system: it.has("terminate", system=SYSTEMS[system]),
    rf"{SYSTEM} works again\.": lambda it, system: it.has("restore", system=SYSTEMS[system]),
    rf"{SYSTEM} has no malfunctions left, so .*": lambda it, system: it.has("spend", removed=0, system=SYSTEMS[system]),
    r"(.*) closes, and the card is trashed\.": lambda it, door: f"door-{_door(door)}" in it.after["hal"]["trash"],
    r"(.*) stays open for good\.": lambda it, door: (
        it.after["doors"][it.name.split()[1]] == "opened"
        and ("trashed" in door)
        == (it.after["crew_cards"]["trash"].count("open") > it.before["crew_cards"]["trash"].count("open"))
    ),
    r"That hand is empty: .*": lambda it: not it.before["crew"][int(it.name.split()[1]) - 1]["hand"],
    r".* cannot have that card: it will miss\.": lambda it: it.has("target", hit=False),
    r"It hits only if (.*) holds one\.": lambda it, name: it.has(
        "target", hit=it.name.split()[1] in it.before["crew"][it.seat_of(name) - 1]["hand"]
    ),
    r"It removes (\d+) malfunctions?, leaving (\d+)\..*": lambda it, removed, left: (
        it.gained("hal", "discard") + it.gained("hal", "trash") == int(removed)
        and it.has("spend", malfunctions=int(left))
    ),
    r"HAL discards it, and refills its hand\.": lambda it: it.has("cancel", card=it.name.split()[1]),
    r"You discard Recover\.": lambda it: it.after["crew_cards"]["discard"][-1] == "recover",
    r"The run is trashed, and HAL's hand size drops to (\d+)\.": lambda it, size: it.after["hal"]["size"] == int(size),
    r"You can draw (\d+) cards? there\.": lambda it, count: it.drawn() == int(count),
    r"You draw nothing there\.": lambda it: it.drawn() == 0,
    r"You must then discard down to (\d+)\.": lambda it, most: it.comes("over-limit") and it.limit() == int(most),
    r"(.*) must then discard down to the hand limit\.": lambda it, names: it.comes("over-limit", names),
    r"You then discard any one card\.": lambda it: it.comes("sift"),
    r"(.*) then discards any one card\.": lambda it, name: it.comes("sift", name),
    r"You then take a card from the discards\.": lambda it: it.comes("take"),
    r"HAL then shows a card\.": lambda it: it.comes("show", "HAL"),
    r"You then pick a crew member, who must .*": lambda it: it.comes("pick-scan"),
    r"You pick a crew member and name a card\..*": lambda it: it.comes("pick-target"),
    r"You then pick a crew member\. .*": lambda it: it.comes("pick-scan") or it.comes("pick-target"),
    r"HAL then picks a crew member\.": lambda it: it.comes("pick-scan", "HAL") or it.comes("pick-target", "HAL"),
    r"You then decide on your ability\.": lambda it: it.comes("offer"),
    r"(.*) then decides on an ability\.": lambda it, name: it.comes("offer", name),
    r"You then make a choice\.": lambda it: it.comes("choose"),
    r"(.*) then makes a choice\.": lambda it, name: it.comes("choose", name),
    r"What follows depends on cards that you cannot see\.": lambda it: True,
}


def check_previews(state, seat, rng, most=4):
    """Gives the patterns that it has found true."""
    choices = [one for one in state.decision(seat)["actions"] if "preview" in one or "warning" in one]
    found = set()
    for choice in rng.sample(choices, min(most, len(choices))):
        outcome = Outcome(state, seat, choice["name"])
        for said in choice.get("preview") or [choice["warning"]]:
            pattern = next((pattern for pattern in CLAIMS if re.fullmatch(pattern, said)), None)
            is_claimed = pattern and CLAIMS[pattern](outcome, *re.fullmatch(pattern, said).groups())
            assert is_claimed or (not state.rules.is_usual and said in outcome.logged()), (choice, outcome.events)
            found.add(pattern)
    return found
