"""What the cylindroids and the locks do, in words made from the edition."""

from typing import Final

from odyssey.games.stress_botics.rules.pieces.cards import Behaviour
from odyssey.games.stress_botics.rules.ruleset import Ruleset
from odyssey.games.stress_botics.words.cards import listed
from odyssey.games.stress_botics.words.names import Wording, counted

_VICTIMS: Final = {
    "first": "the first betabot",
    "last": "the last betabot",
    "most-stressed": "the most stressed betabot",
    "least-stressed": "the least stressed betabot",
    "most-shields": "the betabot with the most shields",
    "fewest-shields": "the betabot with the fewest shields",
    "most-batteries": "the betabot with the most batteries",
    "most-resources": "the betabot with the most resources",
    "nearest": "the nearest betabot",
    "everyone": "each betabot",
}
_GOALS: Final = {
    "alphabot": "toward Alphabot",
    "betabot": "toward the nearest betabot",
    "hatch": "toward the hatch",
    "clockwise": "to the next combat space clockwise",
}
_SEQUELS: Final = {"arms": "arms itself", "leaves": "is removed"}


def behaviour_text(rules: Ruleset, kind: int) -> str:
    """What it does in phase 5, as a clause that follows "it"."""
    how = rules.behaviours[kind]
    clauses = [_harm(how), _harm_to_her(how), _theft(how), _step(how)]
    return listed([clause for clause in [*clauses, _SEQUELS.get(how.then, "")] if clause]) or "does nothing"


def _within(how: Behaviour) -> str:
    return {0: "on its space", 1: "in range"}.get(how.range, f"within {counted(how.range, 'space')}")


def _harm(how: Behaviour) -> str:
    harms = [f"{amount} {what}" for amount, what in ((how.damage, "damage"), (how.stress, "stress")) if amount]
    return (
        f"gives {listed(harms)} to {_VICTIMS[how.targets]} {_within(how)}" if harms and how.targets in _VICTIMS else ""
    )


def _harm_to_her(how: Behaviour) -> str:
    if how.hits_alphabot == "never" or not how.to_alphabot:
        return ""
    harm = f"does {how.to_alphabot} damage to Alphabot {_within(how)}"
    return harm if how.hits_alphabot == "always" else f"{harm} if it finds no betabot"


def _theft(how: Behaviour) -> str:
    if how.steals == "nothing" or (how.steals_from == "betabots" and how.targets not in _VICTIMS):
        return ""
    loot = "the top battery" if how.steals == "battery" else f"a {how.steals} of the most plentiful kind"
    if how.steals_from == "vaults":
        return f"takes {loot} from the nearest side vault where any lies"
    owner = _VICTIMS[how.targets] if how.steals_from == "betabots" else "Alphabot's tank"
    return f"takes {loot} from {owner} {_within(how)}"


def _step(how: Behaviour) -> str:
    if how.walks_toward not in _GOALS:
        return ""
    step = f"steps {_GOALS[how.walks_toward]}"
    return step if how.walks == "always" else f"{step} if it finds no betabot"


def lock_text(say: Wording, lock_id: str) -> str:
    lock = say.edition.locks[lock_id]
    shut = [say.place(place) for place in lock.places]
    shut += [f"the pathway from {say.place(one)} to {say.place(other)}" for one, other in lock.pathways]
    goal = "the surface" if lock.alphabot_reaches == 7 else f"main vault {lock.alphabot_reaches}"
    keys = [f"Alphabot reaches {goal}"] if lock.alphabot_reaches else []
    keys += [f"round {lock.round} begins"] if lock.round else []
    return f"A lock shuts {listed(shut)} until {listed(keys, 'or') or 'a card opens it'}."
