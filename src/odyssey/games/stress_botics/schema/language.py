"""The ability language of Stress Botics (section 15), and the mistakes that are particular to it."""

from collections.abc import Iterator
from typing import Final

from odyssey.core.abilities.schema import AbilityData, Language, is_activated, is_conditional, is_triggered, steps_of
from odyssey.core.abilities.vocabulary import Vocabulary
from odyssey.core.editions.model import Problem
from odyssey.games.stress_botics.schema.vocabulary.deeds import COSTS, EFFECTS, TARGETS
from odyssey.games.stress_botics.schema.vocabulary.occasions import ENTERS_PLAY, MOMENTS, TRIGGERS
from odyssey.games.stress_botics.schema.vocabulary.questions import CONDITIONS, COUNTS
from odyssey.games.stress_botics.schema.vocabulary.standing import BANS, FIXTURES, NUMBERS, SIZES, WAIVERS

VOCABULARY: Final = Vocabulary(
    NUMBERS,
    WAIVERS,
    TRIGGERS,
    MOMENTS,
    CONDITIONS,
    COUNTS,
    EFFECTS,
    COSTS,
    TARGETS,
    fellow="rival",
    cards_arrive=True,
    bans=BANS,
)
LANGUAGE: Final = Language(VOCABULARY)

_UNCONDITIONAL: Final = {term.id for term in (*SIZES, *FIXTURES)}
_BETWEEN_TWO: Final = ("attacked", "attack-betabot", "fired-at", "fire", "compare-ai")


def misuses(ability: AbilityData, table: str) -> Iterator[Problem]:
    """Each with its key within the ability. `table` is the edition's key for this kind of card."""
    is_standing = not (is_triggered(ability) or is_activated(ability))
    if "for-each" in ability or (is_standing and is_conditional(ability)):
        for term in sorted(_UNCONDITIONAL & {*ability.get("change", {}), *ability.get("set", {})}):
            yield Problem((), f"{term} shapes the board, so it cannot hang on if, unless or for-each")
    if is_standing and is_conditional(ability):
        for term in sorted(_UNCONDITIONAL.intersection(ability.get("waive", []))):
            yield Problem(("waive",), f"{term} shapes the board, so it cannot hang on if or unless")
    if "score" in ability and table in ("cards", "events", "ai-cards"):
        yield Problem(("score",), "nobody holds this card at the end. For points at once: do = [{ points = 1 }]")
    if is_standing and "for" in ability and table in ("events", "ai-cards", "board-rules"):
        yield Problem(("for",), "every betabot has this card already, so leave this out")
    if ability.get("when") == ENTERS_PLAY and table == "board-rules":
        yield Problem(("when",), 'a board rule is always in play. For the first round: when = "round-start"')
    if "from" in ability and (table not in ("items", "boxes") or ability.get("when") == ENTERS_PLAY):
        yield Problem(("from",), "this is only for what an item or a box card does after it has come into play")
    costs = [ability.get("cost", {}), *(option.get("cost", {}) for option in ability.get("choose", []))]
    if table not in ("items", "boxes") and any("this-card" in cost for cost in costs):
        yield Problem((), "only an item or a box card can be used up. Use limit = { game = 1 } instead")
    for path, step in steps_of(ability):
        yield from (Problem((*path, key), cause) for key, cause in _misused_step(ability, dict(step)))


def _misused_step(ability: AbilityData, step: dict[str, object]) -> Iterator[tuple[str, str]]:
    if "delay-ship" in step and "game" not in ability.get("limit", {}):
        yield "delay-ship", "this could keep the game from ending, so it needs a limit such as { game = 1 }"
    for term in ("hand-over", "steal", "spoil", "swap-places"):
        if term in step and step.get("who", "you") == "you":
            yield term, 'this is for a rival to do, so it needs a who, such as who = "rival-in-range"'
    has_another = ability.get("by", "you") != "you" or ability.get("when") in _BETWEEN_TWO
    if step.get("who") == "that-betabot" and not has_another:
        yield "who", f'this needs by = "others", or when = {" or ".join(map(repr, _BETWEEN_TWO))}'
