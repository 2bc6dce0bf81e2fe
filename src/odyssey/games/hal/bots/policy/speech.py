"""What a crew bot says, in the short forms that anyone may use (4.3). Each line is said once, when it is news."""

from typing import Final

from odyssey.games.hal.bots.chart import NEVER
from odyssey.games.hal.bots.heard import NOWHERE
from odyssey.games.hal.bots.memory import EVERYONE, Request
from odyssey.games.hal.bots.mind import Outlook
from odyssey.games.hal.bots.runs import in_run
from odyssey.games.hal.rules.cards import CREW_CARD_IDS, LOGIC_CARDS, OPEN_CARD, RUN, has, members
from odyssey.games.hal.rules.ship import POD, POD_BAY, SPACE_COUNT, SPACE_IDS
from odyssey.games.hal.rules.table import ACTING, HAL, OVER

_MOST_LINES_A_TURN: Final = 6


def may_speak(outlook: Outlook) -> bool:
    table = outlook.table
    return outlook.seat != HAL and table.step != OVER and not table.is_lip_reading()


def steady_line(outlook: Outlook) -> str | None:
    if not may_speak(outlook):
        return None
    return answer(outlook) or unsaid(outlook, news(outlook, LOGIC_CARDS) or request(outlook))


def unsaid(outlook: Outlook, line: str | None) -> str | None:
    """Two seats that claim the same card must not argue for ever."""
    said = outlook.memory.said_this_turn
    return None if line in said or len(said) >= _MOST_LINES_A_TURN else line


def answer(outlook: Outlook) -> str | None:
    for asked in outlook.memory.requests:
        line = _answer_need(outlook, asked) if asked.kind == "need" else _answer_summons(outlook, asked)
        if line is not None:
            return f"@{asked.asker} {line}"
    return None


def _answer_need(outlook: Outlook, asked: Request) -> str | None:
    hand = outlook.crew.hand
    card = CREW_CARD_IDS[asked.thing]
    if hand.will_part_with(asked.thing):
        return f"will give {asked.asker} {card}"
    if hand.has(asked.thing):
        return f"will disconnect {hand.plan.run_of(asked.thing) + 1}"
    is_found = any(has(cards, asked.thing) for cards in outlook.heard.holds)
    return f"lack {card}" if asked.is_personal or not is_found else None


def _answer_summons(outlook: Outlook, asked: Request) -> str | None:
    table, seat = outlook.table, outlook.seat
    if outlook.heard.summons[seat] != asked.thing:
        return None
    turns = outlook.chart.turns(table.closed_doors, table.speed(seat), outlook.crew.hand.has(OPEN_CARD))
    if turns[table.at[seat] * SPACE_COUNT + asked.thing] == NEVER:
        return f"lack {CREW_CARD_IDS[OPEN_CARD]}"
    return f"will move {SPACE_IDS[asked.thing]}"


def news(outlook: Outlook, willing: int) -> str | None:
    """A logic card that the seat had named and has lost unseen, or one that it has gained and is willing to name."""
    hand = outlook.crew.hand
    told = outlook.memory.heard.holds[outlook.seat] & LOGIC_CARDS
    for card in members(told & hand.plan.live & ~hand.held):
        return f"lack {CREW_CARD_IDS[card]}"
    for card in members(hand.held & hand.plan.live & willing & ~told):
        return f"have {CREW_CARD_IDS[card]}"
    return None


def request(outlook: Outlook) -> str | None:
    """At the start of its turn, a seat asks for the last card of its run, and for a meeting to hand it over."""
    table, seat, hand = outlook.table, outlook.seat, outlook.crew.hand
    if table.step != ACTING or table.decider != seat or table.used:
        return None
    if table.at[seat] == POD:
        return _call_for_rescue(outlook)
    for first in members(hand.plan.starts):
        if in_run(hand.held, first) == 2:
            line = _ask_for(outlook, members(RUN << first & ~hand.held)[0])
            if line is not None:
                return line
    return None


def _call_for_rescue(outlook: Outlook) -> str | None:
    table = outlook.table
    is_shut_in = table.closed_doors & table.rules.doors_beside[POD] != 0
    helpers = [seat for seat in range(1, table.players) if seat != outlook.seat and is_quiet(outlook, seat)]
    if is_shut_in and helpers and outlook.heard.summons[helpers[0]] == NOWHERE:
        return f"@{helpers[0]} meet {SPACE_IDS[POD_BAY]}"
    return None


def _ask_for(outlook: Outlook, card: int) -> str | None:
    table, seat, memory = outlook.table, outlook.seat, outlook.memory
    holder = EVERYONE
    for teammate in range(1, table.players):
        if has(outlook.crew.hand.plan.holds[teammate], card):
            holder = teammate
    if holder == EVERYONE:
        for teammate in range(1, table.players):
            is_unasked = teammate != seat and (teammate, card) not in memory.asked
            if is_unasked and is_quiet(outlook, teammate) and not has(outlook.heard.discarded, card):
                return f"@{teammate} need {CREW_CARD_IDS[card]}"
        return None
    if (holder, card) not in memory.asked:
        return f"@{holder} need {CREW_CARD_IDS[card]}"
    space = outlook.crew.survey()
    turns = outlook.chart.turns(table.closed_doors, table.speed(holder), False)[table.at[holder] * SPACE_COUNT + space]
    if 1 < turns < NEVER and space != POD and outlook.heard.summons[holder] == NOWHERE:
        return f"@{holder} meet {SPACE_IDS[space]}"
    return None


def is_quiet(outlook: Outlook, seat: int) -> bool:
    """Whether a teammate has drawn for a while and told the table next to nothing."""
    memory = outlook.memory
    return len(outlook.table.hands[seat]) > 0 and memory.turns_of[seat] >= 2 + 3 * memory.claims[seat]
