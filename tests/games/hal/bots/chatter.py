"""A person who says anything at all, true or not, in any seat."""

from odyssey.games.hal.schema.claims import BARE_VERBS, OBJECTS
from odyssey.games.hal.talk.saying import say

BARE_KINDS = ["query", "yes", "no", "why", "what-plan", "what-now", "what-need", "help", "hush", "speak", "speak"]


def any_claim(game, seat, rng):
    names = game.talk.names
    kind = rng.choice([*OBJECTS, *OBJECTS, "do", "do", "do", "query", *BARE_KINDS])
    claim = {"kind": kind}
    key = OBJECTS.get(kind, "card" if kind == "query" and rng.random() < 0.7 else None)
    if key == "action":
        verb = rng.choice(list(BARE_VERBS))
        claim[key] = rng.choice([verb, *(name for name in game.action_names if name.split()[0] == verb)])
        if claim[key] == "repair" and rng.random() < 0.7:
            claim["system"] = rng.choice(list(names.systems))
        if rng.random() < 0.05:
            claim = {"kind": kind, key: rng.choice(game.action_names)}
    elif key is not None:
        claim[key] = rng.choice(list({"card": names.cards, "space": names.spaces, "run": range(1, 11)}[key]))
    if rng.random() < 0.6:
        claim["to"] = rng.choice([other for other in range(game.players) if other != seat])
    return claim


def chatter(state, seat, rng):
    """One line of up to three claims."""
    if state.talk_refusal(seat) is None:
        claims = [any_claim(state.game, seat, rng) for _ in range(rng.choice([1, 1, 1, 2, 3]))]
        state.say(seat, say(state.game.talk.names, claims, rng.randrange(100)), claims)
