"""An ability, worked out once from its data into the form that a game's rules run."""

from collections.abc import Iterator
from typing import Final, final

from mypy_extensions import mypyc_attr

from odyssey.core.abilities.schema import MOST_USES, AbilityData, Clauses, OptionData, is_activated, is_once_a_turn
from odyssey.core.abilities.vocabulary import YOU, Value, Vocabulary

OTHERS: Final = "others"
TURN: Final = "turn"
ROUND: Final = "round"
GAME: Final = "game"
MOST_WAITING: Final = 100
"""No more abilities are set off while this many wait."""
_MOST_IN_A_ROUND: Final = 99


@mypyc_attr(allow_interpreted_subclasses=True)
class Situation:
    """One player's place in a game, and any event being reacted to. A game answers its own terms from it."""

    def holds(self, condition: str, value: Value) -> bool:
        """A condition that takes true or false is asked with true."""
        raise NotImplementedError

    def count(self, thing: str) -> int:
        raise NotImplementedError


@final
class Test:
    """One clause of `if` or `unless`, or the whole of `if-any`."""

    def __init__(self, term: str, value: Value, is_count: bool, wanted: bool) -> None:
        self.term = term
        self.is_count = is_count
        self.value: Value = True if value is False else value
        self.wanted = wanted != (value is False)
        self.least = value.get("at-least", 0) if isinstance(value, dict) else 0
        self.most = value.get("at-most", -1) if isinstance(value, dict) else -1
        self.alternatives: list[Test] = []

    def passes(self, situation: Situation) -> bool:
        if self.alternatives:
            return any(test.passes(situation) for test in self.alternatives)
        if not self.is_count:
            return situation.holds(self.term, self.value) == self.wanted
        count = situation.count(self.term)
        return (count >= self.least and (self.most < 0 or count <= self.most)) == self.wanted


@final
class Step:
    """One effect or one cost."""

    def __init__(self, term: str, value: Value, who: str) -> None:
        self.term = term
        self.value = value
        self.who = who

    def scaled(self, times: int) -> Value:
        """Its value, with any amounts multiplied."""
        if isinstance(self.value, dict):
            return {thing: amount * times for thing, amount in self.value.items()}
        return self.value if isinstance(self.value, bool | str | list) else self.value * times


@final
class Option:
    """One way of taking an ability: pay the costs, then do the steps."""

    def __init__(self, ability: "Ability", data: OptionData) -> None:
        self.ability = ability
        self.data = data
        self.name = ""
        """Its own in the edition, for an action's name: the card's id, and more where the card has several."""
        self.costs = [Step(term, value, YOU) for term, value in data.get("cost", {}).items()]
        self.steps = [_step(clauses) for clauses in data.get("do", [])]


def _step(clauses: Clauses) -> Step:
    term = next(key for key in clauses if key != "who")
    return Step(term, clauses[term], str(clauses.get("who", YOU)))


@final
class Ability:
    def __init__(self, card: str, place: int, data: AbilityData, vocabulary: Vocabulary, by_hand: bool = False) -> None:
        self.card = card
        self.id = f"{card}.{place + 1}"
        self.data = data
        self.by_hand = by_hand
        """Whether it is one of the plain effects of a card that is resolved by hand. Bots leave these unused."""

        self.trigger = data.get("when", "")
        self.moment = data.get("use", vocabulary.moments[0].id) if is_activated(data) else ""
        self.by: str = data.get("by", YOU)
        counts = [term.id for term in vocabulary.counts]
        self.tests = [Test(term, value, term in counts, True) for term, value in data.get("if", {}).items()]
        self.tests += [Test(term, value, term in counts, False) for term, value in data.get("unless", {}).items()]
        if data.get("if-any"):
            either = Test("if-any", True, False, True)
            either.alternatives = [Test(term, value, term in counts, True) for term, value in data["if-any"].items()]
            self.tests.append(either)
        self.limits: dict[str, int] = {str(period): times for period, times in data.get("limit", {}).items()}
        self.limits.setdefault(TURN, 1 if is_once_a_turn(data, vocabulary) else MOST_USES)
        self.tally = self.id
        """The id under which its uses are counted."""
        self.rests_for: str = str(data.get("from", "")).removeprefix("next-")
        """The turn or the round in which its card arrives, if it does not work then."""
        if self.rests_for:
            self.limits.setdefault(self.rests_for, _MOST_IN_A_ROUND)

        only: OptionData = {"cost": data.get("cost", {}), "do": data.get("do", [])}
        self.options = [Option(self, option) for option in data.get("choose", [only])]
        self.is_optional = data.get("optional", False) or any(option.costs for option in self.options)

        self.changes = {vocabulary.number_place(term): by for term, by in data.get("change", {}).items()}
        self.settings = {vocabulary.number_place(term): to for term, to in data.get("set", {}).items()}
        self.waivers = [*data.get("waive", []), *data.get("forbid", [])]
        self.whom: str = data.get("for", YOU)
        self.until: str = data.get("until", "")
        self.lasts: str = data.get("lasts", GAME if self.until else TURN)

        self.points = data.get("score", 0)
        self.counted = data.get("for-each", "")
        self.per = data.get("per", 1)
        self.up_to = data.get("up-to", 99)

    def is_standing(self) -> bool:
        return self.alters_rules() and not self.trigger and not self.moment

    def alters_rules(self) -> bool:
        return bool(self.changes) or bool(self.settings) or bool(self.waivers)

    def ends_with(self, trigger: str, holder: int, seat: int) -> bool:
        """Whether its change is over after an event of this seat's. A seat below 0 is nobody."""
        return self.until == trigger and (seat < 0 or takes_in(self.whom, holder, seat))

    def asks_first(self) -> bool:
        """Whether its holder has a decision to make when it is set off."""
        return self.is_optional or len(self.options) > 1

    def applies(self, situation: Situation) -> bool:
        for test in self.tests:  # noqa: SIM110
            if not test.passes(situation):
                return False
        return True

    def times(self, situation: Situation) -> int:
        """What its amounts are multiplied by. At 0, its steps are not done."""
        return min(situation.count(self.counted) // self.per, self.up_to) if self.counted else 1

    def score(self, situation: Situation) -> int:
        return self.points * self.times(situation) if self.points and self.applies(situation) else 0


def takes_in(whom: str, holder: int, seat: int) -> bool:
    """Whether "you", "others" or "everyone", said on the holder's card, means this seat."""
    return seat == holder if whom == YOU else seat != holder or whom != OTHERS


def abilities_of(card: str, typed: list[AbilityData], vocabulary: Vocabulary, by_hand: bool = False) -> list[Ability]:
    """A card's abilities. One that is resolved by hand also has every plain effect, to use at will."""
    abilities = [Ability(card, place, data, vocabulary) for place, data in enumerate(typed)]
    sharing = [one for one in abilities if one.data.get("shares-limit")]
    for one in sharing:
        one.tally, one.limits = sharing[0].id, sharing[0].limits
    offered = [option for one in abilities if one.moment or one.asks_first() for option in one.options]
    for number, option in enumerate(offered):
        option.name = card if len(offered) == 1 else f"{card} {number + 1}"
    if by_hand:
        plain = list(_plain_effects(vocabulary))
        data: AbilityData = {"choose": [option for _, option in plain], "limit": {"turn": MOST_USES}}
        abilities.append(Ability(card, len(typed), data, vocabulary, by_hand=True))
        for option, (name, _) in zip(abilities[-1].options, plain, strict=True):
            option.name = f"{card} {name}"
    return abilities


def _plain_effects(vocabulary: Vocabulary) -> Iterator[tuple[str, OptionData]]:
    for effect in vocabulary.effects:
        for value in effect.by_hand:
            yield f"{effect.id} {_spelled(value)}".strip(), {"do": [{effect.id: value}]}
    for cost in vocabulary.costs:
        for value in cost.by_hand:
            yield f"pay {cost.id} {_spelled(value)}".strip(), {"cost": {cost.id: value}}


def _spelled(value: Value) -> str:
    if isinstance(value, dict):
        return " ".join(thing if amount == 1 else f"{amount} {thing}" for thing, amount in value.items())
    if isinstance(value, list):
        return " ".join(value)
    return "" if value == 1 else str(value)
