"""An ability as it is typed in an edition, and the checks on it."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Final, Literal, TypeVar, cast

from pydantic import ConfigDict, Field, GetCoreSchemaHandler, StrictBool, TypeAdapter, with_config
from pydantic_core import CoreSchema
from typing_extensions import TypedDict

from odyssey.core.abilities.vocabulary import YOU, Count, Effect, Names, OneOrMore, Term, Value, Vocabulary
from odyssey.core.editions.model import Problem
from odyssey.core.editions.spelling import Shape
from odyssey.core.editions.toml_text import KeyPath
from odyssey.core.errors import quoted

MOST_ABILITIES: Final = 12
"""On one card."""
MOST_USES: Final = 20
"""Of one ability in one turn, whatever its card says. This is what stops abilities that set each other off."""
ALTERING: Final = frozenset(["change", "set", "waive", "forbid"])
"""The keys that alter the rules for a time."""

Whom = Literal["you", "others", "everyone"]
Period = Literal["turn", "round", "game"]
Start = Literal["next-turn", "next-round"]
Clauses = dict[str, Value]


class OptionData(TypedDict, total=False):
    cost: Clauses
    do: list[Clauses]


AbilityData = TypedDict(
    "AbilityData",
    {
        "when": str,
        "by": Whom,
        "use": str,
        "if": Clauses,
        "if-any": Clauses,
        "unless": Clauses,
        "cost": Clauses,
        "do": list[Clauses],
        "choose": list[OptionData],
        "optional": bool,
        "change": dict[str, int],
        "set": dict[str, int],
        "waive": list[str],
        "forbid": list[str],
        "for": Whom,
        "lasts": Period,
        "until": str,
        "from": Start,
        "score": int,
        "for-each": str,
        "per": int,
        "up-to": int,
        "limit": dict[Period, int],
        "shares-limit": bool,
    },
    total=False,
)


# It is not beside `Usage`, because Pydantic cannot read a TypedDict from a compiled module.
class UsageData(TypedDict, total=False):
    """As a position holds it: for each period, the uses of each ability by its id."""

    turn: dict[str, int]
    round: dict[str, int]
    game: dict[str, int]
    lasting: list[str]


TermT = TypeVar("TermT", bound=Term)


def by_id(terms: Iterable[TermT]) -> dict[str, TermT]:
    return {term.id: term for term in terms}


def is_triggered(ability: AbilityData) -> bool:
    return "when" in ability


def is_activated(ability: AbilityData) -> bool:
    """Whatever has a cost, a limit or something to do, and no event to set it off, is used when its holder likes."""
    return not is_triggered(ability) and any(key in ability for key in ("use", "cost", "limit", "do", "choose"))


def is_conditional(ability: AbilityData) -> bool:
    return any(key in ability for key in ("if", "if-any", "unless"))


def is_once_a_turn(ability: AbilityData, vocabulary: Vocabulary) -> bool:
    """So is one that is used by choice, unless it has a limit of its own or uses up an action."""
    moment = by_id(vocabulary.moments)[ability.get("use", vocabulary.moments[0].id)]
    return is_activated(ability) and not ability.get("limit") and not moment.has_uses


def _table(name: str, fields: Mapping[str, object]) -> Any:
    made = cast(Any, TypedDict)(name, dict(fields), total=False)
    return with_config(ConfigDict(extra="forbid"))(made)


def _labelled(kind: Any, label: str, description: str | None = None, **limits: Any) -> Any:
    """A form shows the label in place of the key."""
    return Annotated[kind, Field(description=description, json_schema_extra={"x-label": label}, **limits)]


def _among(terms: Iterable[Term], *more: Term) -> Any:
    says = {term.id: gloss(term) for term in (*more, *terms)}
    return Annotated[cast(Any, Literal)[tuple(says)], Field(json_schema_extra=cast(Any, {"x-says": says}))]


def gloss(term: Term) -> str:
    """A term's clause with no value in it, for a form or the manual."""
    parts = term.says.replace("{}", "…").replace("}", "{").split("{")
    return "".join(part.rpartition("|")[2] for part in parts)


def _clauses(name: str, terms: Iterable[Effect], **more: object) -> Any:
    return _table(name, {**{term.id: _labelled(term.takes, gloss(term)) for term in terms}, **more})


def _list_of(kind: Any, most: int, least: int = 1) -> Any:
    return Annotated[list[kind], Field(min_length=least, max_length=most), OneOrMore]


def _ability_type(words: Vocabulary, scores: bool) -> Any:
    whole = Annotated[int, Field(ge=0, le=99)]
    between = _table("Between", {"at-least": whole, "at-most": whole})
    conditions = _table(
        "Conditions",
        {term.id: _labelled(term.takes, gloss(term)) for term in words.conditions}
        | {term.id: _labelled(between, f"the number of {gloss(term)}") for term in words.counts},
    )
    who = _labelled(_among(words.targets, Term(YOU, YOU)), "Who", "Who does it. Without this, the card's holder does.")
    option = {
        "cost": _labelled(_clauses("AbilityCost", words.costs), "Pay", "What must first be paid, in full."),
        "do": _labelled(_list_of(_clauses("Step", words.effects, who=who), 8), "Steps", "What then happens, in order."),
    }
    changes = {term.id: _labelled(int, term.says, ge=-99, le=99) for term in words.numbers}
    settings = {term.id: _labelled(int, term.says, ge=term.least, le=term.most) for term in words.numbers}
    times = Annotated[int, Field(ge=1, le=MOST_USES)]
    limit = {period: _labelled(times, f"times a {period}") for period in ("turn", "round", "game")}
    start = {"from": _labelled(Start, "Works from the", "It does not work in the turn or round in which you get it.")}
    bans = (
        {"forbid": _labelled(_list_of(_among(words.bans), 12), "Forbid", "What can no longer be done.")}
        if words.bans
        else {}
    )
    ability = _table(
        "Ability",
        {
            "when": _labelled(_among(words.triggers), "When", "The event that sets it off."),
            "by": _labelled(Whom, "Whose", "Whose event that must be. Without this, the holder's own."),
            "use": _labelled(_among(words.moments), "Used", "When its holder may choose to use it."),
            "if": _labelled(conditions, "Only if", "All of these must hold."),
            "if-any": _labelled(conditions, "Only if any", "At least one of these must hold."),
            "unless": _labelled(conditions, "Unless", "None of these may hold."),
            **option,
            "choose": _labelled(
                _list_of(_table("Option", option), 6), "Choose one", "Alternatives, of which the holder takes one."
            ),
            "optional": _labelled(
                StrictBool, "May be turned down", "Whether the holder may turn it down. One with a cost always may."
            ),
            "change": _labelled(
                _table("Changes", changes),
                "Change a number",
                "Numbers of the rules, and how much each goes up or down.",
            ),
            "set": _labelled(
                _table("Settings", settings), "Set a number", "Numbers of the rules, and what each becomes."
            ),
            "waive": _labelled(
                _list_of(_among(words.waivers), 12), "Lift a condition", "Conditions of the rules that no longer hold."
            ),
            **bans,
            "for": _labelled(Whom, "For whom", "For whom the rules are altered. Without this, the holder."),
            "lasts": _labelled(
                Period, "Lasts for the", "How long that holds once used or set off. Without this, the turn."
            ),
            "until": _labelled(
                _among(words.triggers), "Holds through", "The event with which that ends, once it has held for it."
            ),
            **(start if words.cards_arrive else {}),
            "score": _labelled(int, "Points", "Points at the end of the game.", ge=-99, le=99),
            "for-each": _labelled(
                _among(words.counts), "For each", "What the amounts or the points are multiplied by."
            ),
            "per": _labelled(int, "In groups of", "Count only every so many of them.", ge=1, le=99),
            "up-to": _labelled(int, "Up to", "Count no more than this many times.", ge=1, le=99),
            "limit": _labelled(
                _table("Limit", limit),
                "How often",
                "How often it can happen. One that is used, but not in place of an action, is once a turn.",
            ),
            "shares-limit": _labelled(
                StrictBool, "Shares its limit", "The card's abilities that have this count their uses together."
            ),
        },
    )
    starts: dict[str, Any] = {
        "Change a number": {"change": {}},
        "Lift a condition": {"waive": [words.waivers[0].id]},
        "React to an event": {"when": words.triggers[0].id, "do": [{}]},
        "Be used by choice": {"use": words.moments[0].id, "do": [{}]},
    } | ({"Score points": {"score": 1}} if scores else {})
    starts |= {"Forbid something": {"forbid": [words.bans[0].id]}} if words.bans else {}
    return Annotated[ability, Field(json_schema_extra={"x-starts": starts})]


class Language:
    """A game's abilities. A card declares them as `abilities: Annotated[list[AbilityData], LANGUAGE] = []`."""

    def __init__(self, vocabulary: Vocabulary, scores: bool = True) -> None:
        self.vocabulary = vocabulary
        self.scores = scores
        """Whether the game has points."""
        self._type = _list_of(_ability_type(vocabulary, scores), MOST_ABILITIES, least=0)
        self._asked = {term.id: term for term in vocabulary.conditions} | by_id(vocabulary.counts)

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        return handler.generate_schema(self._type)

    @cached_property
    def shape(self) -> Shape:
        schema = TypeAdapter(self._type).json_schema()
        return Shape(schema, [schema])

    def problems(self, abilities: list[AbilityData], path: KeyPath, names: Names) -> Iterator[Problem]:
        """What is wrong with a card's abilities, though each key alone is right. `path` leads to the list."""
        for place, ability in enumerate(abilities):
            for key, cause in (*self._misfits(ability), *self._out_of_place(ability)):
                yield Problem((*path, place, *key), cause)
        sharing = [place for place, ability in enumerate(abilities) if ability.get("shares-limit")]
        if sharing and not abilities[sharing[0]].get("limit"):
            yield Problem((*path, sharing[0], "shares-limit"), "the first ability that has this needs limit beside it")
        for place in sharing[1:]:
            for own in sorted(abilities[place].keys() & {"limit", "from"}):
                yield Problem((*path, place, own), "a shared limit is that of the first ability that shares it")
        yield from _unknown_ids(abilities, self.shape, path, names)

    def _misfits(self, ability: AbilityData) -> Iterator[Problem]:
        """Keys that make no sense together."""
        has = {key for key, value in ability.items() if value != {}}
        lasting, happens = has & ALTERING, is_triggered(ability) or is_activated(ability)
        if not (lasting or has & {"do", "choose", "score"}):
            yield Problem((), "this ability does nothing: give it change, set, waive, do, choose or score")
        if "score" in has and not self.scores:
            yield Problem(("score",), "this game has no points")
        elif "score" in has and (lasting or happens):
            yield Problem(("score",), "points are counted at the end, so they need an ability of their own")
        for first, second in (("when", "use"), ("choose", "do"), ("choose", "cost")):
            if {first, second} <= has:
                yield Problem((second,), f"an ability has {first} or {second}, not both")
        needs = {"by": {"when"}, "optional": {"when"}, "per": {"for-each"}, "up-to": {"for-each"}}
        altering = set(ALTERING if self.vocabulary.bans else ALTERING - {"forbid"})
        needs |= dict.fromkeys(("for", "lasts", "until"), altering)
        for key, others in needs.items():
            if key in has and not has & others:
                yield Problem((key,), f"this needs {' or '.join(sorted(others))} beside it")
        for key in ("lasts", "until", "from", "shares-limit"):
            if key in has and not happens:
                yield Problem((key,), "this needs when or use beside it, since a standing ability always holds")
        if "for-each" in has and not has & {"change", "do", "choose", "score"}:
            yield Problem(("for-each",), "this needs change, do, choose or score beside it")
        if "by" in has and "when" in has and not by_id(self.vocabulary.triggers)[ability["when"]].of_another:
            yield Problem(("by",), f"{quoted(ability['when'])} is nobody's doing")
        for path, step in steps_of(ability):
            if len(step.keys() - {"who"}) != 1:
                yield Problem(path, "each step has one effect, in braces of its own: do = [{ a = 1 }, { b = 1 }]")

    def _out_of_place(self, ability: AbilityData) -> Iterator[Problem]:
        """Terms that ask about an event that is not this ability's, or that would give a secret away."""
        lasting = not ALTERING.isdisjoint(ability)
        asked: dict[KeyPath, str] = {("if", term): term for term in ability.get("if", {})}
        asked |= {("if-any", term): term for term in ability.get("if-any", {})}
        asked |= {("unless", term): term for term in ability.get("unless", {})}
        if "for-each" in ability:
            asked["for-each",] = ability["for-each"]
        events = {path: self._asked[term].events for path, term in asked.items()}
        targets = by_id(self.vocabulary.targets)
        for path, step in steps_of(ability):
            if (who := str(step.get("who", YOU))) != YOU:
                events[*path, "who"] = targets[who].events
        for path, allowed in events.items():
            if allowed and ability.get("when") not in allowed:
                yield Problem(path, f"this is about an event, so it needs when = {' or '.join(map(repr, allowed))}")
            elif allowed and lasting and path == ("for-each",):
                yield Problem(path, "a change that lasts cannot be counted from one event")
        for path, term in asked.items():
            counted_for_long = lasting and isinstance(self._asked[term], Count) and path == ("for-each",)
            if self._asked[term].secret and path[0] == "if-any":
                yield Problem(path, "this is a secret, so it can only be asked with if or unless")
            elif self._asked[term].secret and (counted_for_long or not (is_activated(ability) or "score" in ability)):
                yield Problem(path, "this would show the others a secret, so it can only be asked when a card is used")


def steps_of(ability: AbilityData) -> Iterator[tuple[KeyPath, Clauses]]:
    for place, step in enumerate(ability.get("do", [])):
        yield ("do", place), step
    for number, option in enumerate(ability.get("choose", [])):
        for place, step in enumerate(option.get("do", [])):
            yield ("choose", number, "do", place), step


def _unknown_ids(value: object, shape: Shape, path: KeyPath, names: Names) -> Iterator[Problem]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _unknown_ids(item, shape.inside(key), (*path, key), names)
    elif (kind := shape.names_kind()) and value not in names[kind]:
        yield Problem(path, f"there is no {kind} {quoted(value)}. This edition has {', '.join(names[kind])}")
