"""Editions that bring a situation about quickly, and a simple way of choosing moves."""

import tomlkit

HAL = 0
BOWMAN = 1
CREW_CARDS = ("open", "repair-life", "repair-gravity", "repair-memory", "repair-comms", "repair-wild")
CREW_CARDS += ("recover", "cancel")
HAL_CARDS = ("life", "gravity", "memory", "comms", "scan", "target", "lip-read")


def edition(hal_cards, crew_cards, life, hal=None, crew=None, draw=None, bowman=None):
    """Every house number that these tests lean on is given here, so that tuning cannot change them."""
    return tomlkit.dumps(
        {
            "extends": "built-in",
            "name": "Test edition",
            "hal": {
                "opening-turns": {"1": 1, "2": 1, "3": 1, "4": 1},
                "cards": dict.fromkeys(HAL_CARDS, 0) | hal_cards,
                **(hal or {}),
            },
            "crew": {
                "cards": dict.fromkeys(CREW_CARDS, 0) | crew_cards,
                "draw": {"pod-bay": 0, "core": 0} | (draw or {}),
                **(crew or {}),
            },
            "thresholds": {"life": life},
            "characters": {"bowman": {"bay-and-core-draw": 0} | (bowman or {})},
        }
    )


SHORT = edition(
    {"life": 20, "scan": 3, "target": 3},
    {"open": 3, "repair-wild": 1, "cancel": 1},
    life=4,
    crew={"starting-hand": 3, "disconnects-to-win": 2},
)
"""A game of ten turns or so."""


def steered(**changes):
    """HAL always holds a life support malfunction and needs twenty; the crew reach any space, and draw six there."""
    crew = {"hand-limit": 12, "move": 6} | changes.pop("crew", {})
    settings = {"hal_cards": {"life": 20}, "crew_cards": {}, "life": 20, "hal": {"hand-size": 12}} | changes
    return edition(crew=crew, draw={"pod-bay": 6}, **settings)


def verb(action):
    return action.split()[0]


_PREFERENCES = ("disconnect", "repair", "spend", "open", "move", "draw", "play shown life", "play hidden life")


def choose(actions, rng):
    """A plausible move, so that a game goes somewhere and ends."""
    for preference in _PREFERENCES:
        if preferred := [action for action in actions if action.startswith(preference)]:
            return rng.choice(preferred)
    return rng.choice(actions)


def names(decision):
    return [action["name"] for action in decision["actions"]]


def send(table, seat, action):
    """Plays for a seat that has no page."""
    table.ask(seat, "POST", "/actions", decision=table.ask(seat)["decision"]["id"], action=action)


def play_hal(table, *preferences):
    """Answers HAL's decisions until it is the crew's turn, by default with malfunctions on life support."""
    while decision := table.ask(HAL)["decision"]:
        actions = names(decision)
        liked = [action for card in (*preferences, "life") for action in actions if action.endswith(card)]
        table.ask(HAL, "POST", "/actions", decision=decision["id"], action=(liked or actions)[0])
