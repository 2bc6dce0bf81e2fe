"""The text of cards, tiles and items, generated from their data."""

from collections.abc import Sequence
from functools import lru_cache

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.pieces.amounts import Amounts
from odyssey.games.stress_botics.rules.pieces.cards import AiCard, Card, EventCard, Hatch, Objective, Offer
from odyssey.games.stress_botics.schema.ids import ACTION_IDS, HEADING_IDS, SHIP_IDS
from odyssey.games.stress_botics.words.names import TERM_WORDS, Wording, counted

_VERBS = {T.CARDS: "draw", T.SHIELDS: "regain", T.CALM: "lose", T.STRESS: "gain", T.DAMAGE: "take"}
STRESSES_WORDS = ["the others", "you", "everyone"]


def listed(parts: Sequence[str], word: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {word} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def amount(term: int, count: int) -> str:
    """Such as "2 carbon", "1 shield" or "2 batteries of any colour"."""
    word = TERM_WORDS[term]
    if word.endswith("battery"):
        text = f"{count} {word if count == 1 else word[:-1] + 'ies'}"
    else:
        text = counted(count, word) if term in (T.ANY_CUBE, T.ANY_RESOURCE, T.CARDS, T.SHIELDS) else f"{count} {word}"
    if term == T.ANY_RESOURCE:
        return f"{text} of any kind"
    return f"{text} of any colour" if term in (T.ANY_CUBE, T.ANY_BATTERY) else text


def cost_text(cost: Amounts) -> str:
    """Such as "1 carbon and 2 stress"."""
    return listed([amount(term, cost.amounts[term]) for term in cost.terms]) or "nothing"


def gain_text(gain: Amounts) -> str:
    """Such as "gain 1 lava and take 2 damage"."""
    goods = [amount(term, gain.amounts[term]) for term in gain.terms if term not in _VERBS]
    rest = [f"{_VERBS[term]} {amount(term, gain.amounts[term])}" for term in gain.terms if term in _VERBS]
    return listed([f"gain {listed(goods)}", *rest] if goods else rest) or "gain nothing"


def trade_text(cost: Amounts, gain: Amounts) -> str:
    return f"pay {cost_text(cost)} to {gain_text(gain)}" if cost.terms else gain_text(gain)


def offer_text(offer: Offer) -> str:
    return trade_text(offer.cost, offer.gain)


def sentence(text: str) -> str:
    return f"{capital(text)}."


def card_name(card: Card) -> str:
    kind = f"{'Pre-boosted ' if card.boosted else ''}{ACTION_IDS[card.action].title()}"
    return f"{card.name} ({kind})" if card.name else kind


def reward_text(gain: Amounts, points: int) -> str:
    scored = [f"score {counted(points, 'point')}"] if points else []
    return listed([gain_text(gain), *scored] if gain.terms or not points else scored)


@lru_cache(maxsize=1024)
def keep_text(card: Card) -> str:
    return f"keep for {', or '.join(cost_text(cost) for cost in card.keep)}" if card.keep else "it cannot be kept"


def objective_lines(objective: Objective) -> list[str]:
    lines = []
    for line, up_to in enumerate(objective.up_to):
        takes = [goods for goods in range(T.GOODS) if objective.line_of[goods] == line]
        words = listed([TERM_WORDS[goods].replace("battery", "batteries") for goods in takes], "or")
        words = "batteries" if takes == list(range(T.BATTERY, T.GOODS)) else words
        lines.append(f"Up to {up_to} {words}, at {counted(objective.points[takes[0]], 'point')} each.")
    return lines


def hatch_text(hatch: Hatch) -> str:
    return f"{ACTION_IDS[hatch.action].title()}: {gain_text(hatch.gain)}. From on top: {gain_text(hatch.gain_on_top)}."


def event_text(say: Wording, card: EventCard) -> str:
    ships = listed([f"{name} {steps}" for name, steps in zip(SHIP_IDS, card.ships, strict=True)])
    spawns = listed([letter for letter, spawn in (("A", card.spawns_a), ("B", card.spawns_b)) if spawn])
    advances = "Every ship advances 1" if card.ships == [1, 1, 1] else f"Ships advance: {ships}"
    produced = listed([TERM_WORDS[resource] for resource in card.produce])
    parts = [
        "Every ship advances 1, but not in the first round" if say.rules.base else advances,
        f"The core turns {'clockwise' if card.turn > 0 else 'anticlockwise'}",
        f"Pressure {('falls', 'stays', 'rises')[card.pressure + 1]}",
        *([capital(f"{produced} {'is' if len(card.produce) == 1 else 'are'} auto-produced")] if produced else []),
        *[f"The tile of {say.place(say.rules.vault_ids[vault])} flips" for vault in card.flip],
        f"Spawn at {spawns}" if spawns else "Nothing spawns",
        f"The hatch {'opens' if card.hatch_open else 'closes'}",
    ]
    return ". ".join(parts) + "."


def ai_text(card: AiCard) -> str:
    parts = [
        card.betabots.terms and f"Betabots in her vault {gain_text(card.betabots)}.",
        card.exposed.terms
        and f"Betabots in her vault, but not on her space or in her hull, {gain_text(card.exposed)}.",
        card.stores.terms and f"She puts {cost_text(card.stores)} in her tank.",
        card.repairs and f"She regains {counted(card.repairs, 'shield')}.",
        card.boxes and f"She leaves a box on {counted(card.boxes, 'entry space')}.",
        card.sets_hatch and f"She {'opens' if card.hatch_open else 'closes'} the hatch.",
        card.heading != T.NONE and f"She heads {HEADING_IDS[card.heading]}.",
        card.steps and f"She takes {counted(card.steps, 'step')}.",
    ]
    return " ".join(part for part in parts if isinstance(part, str))
