"""Noun phrases: lists of cards, runs, spaces, doors and systems. Each reads on from the cursor, or leaves it be."""

from typing import Final

from odyssey.games.hal.talk.names import HAL, RUN_LENGTH
from odyssey.games.hal.talk.reading.english import COPULAS, COUNTED, DETERMINERS, PREPOSITIONS
from odyssey.games.hal.talk.reading.lexicon import ANY_LOGIC, ANY_PHONE, ANY_REPAIR
from odyssey.games.hal.talk.reading.line import Line
from odyssey.games.hal.talk.reading.phrases import PAUSES, any_of, word_set

_LONGEST_LIST: Final = 14
_WIDEST_RANGE: Final = 4
"""Two numbers further apart than this, with a dash between, are just two cards."""

LOGIC: Final = any_of("(logic|logics|l|log|lc) [card|cards] [number|numbers|no|nr] [:]")
SEPARATORS: Final = any_of("and, or, nor, plus, as well as, along with, and or")
PRONOUNS: Final = any_of(
    "it, them, one, that [one|card], those, both [of them], either [one|of them], mine, any, some, "
    "the [right] (card|cards) [for it|for that], a card for (it|that), such [a] card"
)
BETWEEN: Final = any_of("the (middle|in between) [one|card], the (one|card) (in between|between|in the middle)")
RUN_WORDS: Final = any_of(
    "the, a, an, my, our, your, that, (run|series|serie|combo|straight|trio) [of|from], sequence [of], set [of], "
    "with, using, on, for, cards, :, maybe"
)
TOWARDS: Final = any_of(
    "to, at, in, into, on, by, for, toward, towards, near, over, back, up, down, out, straight, right, inside, "
    "the, a, an, @, nearest, closest, other, now, next, around, here, me, all, :, directly, quickly, room, that, this, "
    "please, along, across, one of, (room|space|area) of, first, second, (your|my) (butt|ass|self|behind)"
)
ARTICLES: Final = any_of(
    "the, that, this, a, an, our, my, your, some, those, damn, stupid, bloody, hal ['s], hals, his, its, please"
)
SYSTEM_WORDS: Final = any_of("system, systems, room, malfunction, malfunctions, problem, situation, station")
_NOT_CARDS_BEFORE: Final = word_set("the a my your that it door doors pod hal lip d up mind question minded to fixed")
"""After "open" or "recover", one of these shows that it is no card."""
_NAMING: Final = word_set("the a an my your that number any no")


def cards(line: Line, pronouns: bool = True) -> list[str]:
    """A list such as "logic 4, 5 and an Open". It may hold ANY_REPAIR and ANY_LOGIC."""
    start = line.at
    line.accept(":")
    found = _card(line, is_first=True, follows_number=False)
    if not found:
        line.at = start
        return _cards_meant(line) if pronouns else []
    for _ in range(_LONGEST_LIST):
        before = line.at
        follows_number = line.peek(-1).isdigit() or line.peek(-1) == "one"
        if line.peek() == "," and line.peek(1) in ("just", "only"):
            break
        is_separated = line.accept(",", "-")
        is_separated = bool(line.take(SEPARATORS)) or is_separated
        more = _card(line, is_first=False, follows_number=follows_number and not is_separated)
        if (
            not more
            or (
                (line.words[before] == "," and line.peek() == "i" and line.peek(1) in ("have", "already", "got"))
                and line.peek(2) in PAUSES | {"have"}
            )
            or (line.peek() in COPULAS - {"will", "would", "are"} and is_separated and line.words[before] != "-")
            or (line.peek() in ("anyone", "someone") and line.words[before] == ",")
        ):
            line.at = before
            break
        found += more
    line.last_cards = found = list(dict.fromkeys(found))
    return found


def _cards_meant(line: Line) -> list[str]:
    start = line.at
    held = sorted(line.names.number(claim["card"]) or 0 for claim in line.claims if claim["kind"] == "have")
    if len(held) == 2 and 0 < held[0] == held[1] - 2 and line.take(BETWEEN):
        return [line.names.logic[held[0] + 1]]
    if line.take(PRONOUNS) and (line.at_clause_end() or line.peek() in PREPOSITIONS | {"over", "back"}):
        is_plural = line.words[start] in ("them", "those", "both", "either", "any")
        meant = line.last_cards or cards_asked_about(line)
        if meant and (is_plural or len(meant) == 1):
            return meant
    line.at = start
    return []


def cards_asked_about(line: Line) -> list[str]:
    claims = [claim for claim in line.earlier_claims() if "card" in claim]
    if claims:
        return [claim["card"] for claim in claims if claim["kind"] == claims[-1]["kind"]]
    # "I don't have one", after talk of an action, is about the card that it takes.
    deeds = [claim for claim in [*line.earlier_claims(), *line.claims] if claim["kind"] in ("do", "wont")]
    if not deeds:
        return []
    card = line.lexicon.repair_cards.get(deeds[-1].get("system", ""), deeds[-1]["action"].partition(" ")[0])
    return [card] if card in line.names.cards else []


def _card(line: Line, is_first: bool, follows_number: bool) -> list[str]:
    start = line.at
    _skip_determiners(line, 4)
    is_named = line.peek(-1) in _NAMING and line.at > start
    found = _numbers(line, is_named, is_first, follows_number) or _named_card(line, line.at > start, is_first)
    if found:
        line.accept("card", "cards")
        if line.peek() == "x" and line.peek(1).isdigit():
            line.at += 2
    else:
        line.at = start
    return found


def _skip_determiners(line: Line, most: int) -> None:
    while most and not line.sees(line.lexicon.crew_cards) and line.take(DETERMINERS):
        most -= 1


def _numbers(line: Line, is_named: bool, is_first: bool, follows_number: bool) -> list[str]:
    start = line.at
    is_logic = bool(line.take(LOGIC))
    word = line.peek()
    if (
        word == "one"
        and (is_logic or line.peek(1).isdigit() or (line.peek(1) in (",", "and") and line.peek(2).isdigit()))
    ) or (word == "one" and is_named and line.peek(-1) != "that" and line.peek(1) in (".", "?", ",", "", "and")):
        word = "1"
    is_a_tally = line.peek(-1) in ("other", "last", "first", "those", "these") and word in ("2", "3") and not is_logic
    numbers = [] if is_a_tally and (line.peek(-1) != "last" or line.peek(1) == "cards") else _digits(line, word)
    if numbers:
        line.at += 1
        numbers = _range_from(line, numbers, follows_number or line.peek(-2) == "-")
        is_sure = is_logic or is_named or follows_number or len(numbers) > 1
        if is_sure and line.peek() == "logic" and not line.peek(1).isdigit():
            line.at += 1
        if not _is_a_count(line, numbers[0], is_sure, is_first):
            line.accept("'s")
            return [line.names.logic[number] for number in numbers]
    line.at = start
    return []


def _digits(line: Line, word: str) -> list[int]:
    """One card's number, or a run written without gaps: 456, or 91011."""
    if not (word.isascii() and word.isdigit()) or len(word) > 8:
        return []
    if int(word) in line.names.logic:
        return [int(word)]
    for lowest in (int(word[:1]), int(word[:2])):
        if line.names.is_run(lowest) and word == line.names.run(lowest).replace("-", ""):
            return list(range(lowest, lowest + RUN_LENGTH))
    return []


def _range_from(line: Line, numbers: list[int], is_in_chain: bool) -> list[int]:
    link, last = line.peek(), _digits(line, line.peek(1))
    if link not in ("-", "to", "through") or len(last) != 1 or len(numbers) != 1 or last[0] <= numbers[0]:
        return numbers
    if link == "-" and (is_in_chain or line.peek(2) == "-" or last[0] - numbers[0] > _WIDEST_RANGE):
        return numbers
    line.at += 2
    return [number for number in range(numbers[0], last[0] + 1) if number in line.names.logic]


def _is_a_count(line: Line, number: int, is_sure: bool, is_first: bool) -> bool:
    word = line.peek()
    if is_sure:
        return word in COUNTED and word not in ("cards", "logic", "logics", "of", "out")
    if word == "logic" and line.peek(1).isdigit():
        return False
    if (
        word in COUNTED
        or (word == "card" and number == 1)
        or (word == "left" and is_first)
        or (word == "in" and line.peek(2) == "row")
    ):
        return True
    if (
        word == "percent"
        or (number == 2 and line.peek(-2) in ("drew", "take") and word in PAUSES)
        or (word == "to" and line.peek(1) == "go")
    ):
        return True
    if line.sees(line.lexicon.crew_cards) or line.sees(line.lexicon.systems):
        return number <= 3 or (word.endswith("s") and word != "comms")
    return word.isalpha() and word not in line.grammar and not line.sees_seat()


def _named_card(line: Line, is_determined: bool, is_first: bool) -> list[str]:
    lexicon = line.lexicon
    if line.peek().isdigit() or line.peek() == "one":
        line.at += 1
        line.accept("x")
        _skip_determiners(line, 1)
        is_determined = True
    if line.speaker == HAL and (card := line.take(lexicon.hal_cards)):
        if line.peek() not in ("repair", "repairs"):
            return [card]
        line.at -= 1 + (line.peek(-1) == "support")
    if card := line.take(lexicon.crew_cards):
        if card == ANY_REPAIR and line.peek() == "for" and line.peek(1) in ("it", "that"):
            card = lexicon.repair_cards.get(line.last_mentioned(lexicon.systems) or "", card)
        if (is_determined or not is_first) and card == "open" and line.peek() == "door" and not line.peek(1).isdigit():
            line.at += 1
        if card == "open" and line.peek() in line.names.doors and not is_determined and is_first:
            return []
        is_verb = line.peek() in _NOT_CARDS_BEFORE and not (line.peek() == "to" and (is_determined or is_first))
        is_verb = is_verb and (line.peek(), line.peek(1)) != ("up", "for")
        is_adjective = line.peek().isalpha() and line.peek() not in line.grammar and not line.sees_seat()
        is_adjective = is_adjective and not is_determined
        is_another_card = bool(line.sees(lexicon.crew_cards) or line.sees(lexicon.systems))
        if line.peek(-1) in ("card", "cards") or not (is_verb or (is_adjective and not is_another_card)):
            return [card]
    elif (system := line.take(lexicon.systems)) in lexicon.repair_cards and system is not None:
        is_card = line.at_clause_end() or line.peek().isdigit() or line.peek() in ("to", "for", "from")
        if is_card or line.sees(lexicon.crew_cards) is not None:
            return [lexicon.repair_cards[system]]
    return []


def each_card(line: Line, listed: list[str]) -> list[str]:
    """With "repairs" and "logic cards" spelled out."""
    groups = {ANY_REPAIR: line.names.repairs, ANY_LOGIC: list(line.names.logic.values())}
    return [card for item in listed for card in groups.get(item, [item])]


def particular(listed: list[str]) -> list[str]:
    return [card for card in listed if card not in (ANY_REPAIR, ANY_LOGIC)]


def lowest_of_run(line: Line, listed: list[str]) -> int | None:
    numbers = sorted(line.names.number(card) or -1 for card in listed)
    is_run = bool(numbers) and numbers[0] > 0 and numbers == list(range(numbers[0], numbers[0] + RUN_LENGTH))
    return numbers[0] if is_run else None


def run(line: Line) -> int | None:
    """A whole run, by its lowest number."""
    start = line.at
    line.skip(RUN_WORDS)
    listed = cards(line, pronouns=False)
    lowest = lowest_of_run(line, listed[:RUN_LENGTH])
    if lowest is None:
        line.at = start
    else:
        line.accept("run", "sequence", "set")
    return lowest


def space(line: Line) -> str | None:
    start = line.at
    line.skip(TOWARDS)
    found = None if line.sees(line.lexicon.doors) else line.take(line.lexicon.spaces)
    if found is None and line.accept("there"):
        found = line.last_mentioned(line.lexicon.spaces)
    elif found is None and line.at > start and line.peek(-1) in ("here", "me") and line.at_clause_end():
        found = line.setting.place()
    if found is None or line.peek() in ("repair", "repairs", "card", "cards"):
        line.at = start
        return None
    line.take(SYSTEM_WORDS)
    return nearest_phone(line) if found == ANY_PHONE else found


def nearest_phone(line: Line) -> str:
    place = line.setting.place()
    return line.names.nearest(place, line.lexicon.phones) if place else line.lexicon.phones[0]


def systems(line: Line) -> list[str]:
    """One or more, as in "gravity and comms"."""
    found: list[str] = []
    for _ in line.names.systems:
        start = line.at
        if found and not line.accept("and"):
            break
        line.accept("on", "at", "in")
        line.skip(ARTICLES, 2)
        system = line.take(line.lexicon.systems)
        if (
            system is None
            and not found
            and not line.sees(line.lexicon.doors)
            and (place := line.take(line.lexicon.spaces))
        ):
            system = None if place == ANY_PHONE else line.names.spaces[place]["system"]
        if system is None or (found and line.peek() in COPULAS):
            line.at = start
            break
        line.take(SYSTEM_WORDS)
        found.append(system)
    return found


def doors(line: Line, bare: bool) -> list[str]:
    """One or more. With `bare`, the word "door" may be left out, as in "open 3"."""
    found: list[str] = []
    for _ in range(3):
        start = line.at
        if found and not line.accept("and"):
            break
        line.skip(ARTICLES, 2)
        door = line.take(line.lexicon.doors)
        if door is None and (bare or found):
            line.accept("doors", "number")
            word = "1" if line.peek() == "one" and line.peek(-1) == "number" else line.peek()
            if word in line.names.doors and line.peek(1) not in COUNTED | {"door"}:
                door = word
                line.at += 1
                line.accept("bay")
        if door is None and line.peek() == "door" and line.peek(1) == "one" and "1" in line.names.doors:
            door = "1"
            line.at += 2
        if door is None:
            line.at = start
            break
        found.append(door)
    if found and bare:
        line.accept("open")
    return found
