"""What a crew bot says, in the short forms that anyone may use (4.3). Each line is said once, when it is news."""

from typing import Final

from odyssey.games.hal.bots.knowledge.card_memory import EVERYONE, Request
from odyssey.games.hal.bots.knowledge.hearsay import NOWHERE
from odyssey.games.hal.bots.knowledge.journeys import NEVER
from odyssey.games.hal.bots.policy.outlook import Outlook
from odyssey.games.hal.bots.policy.run_plan import in_run
from odyssey.games.hal.rules.pieces.cards import LOGIC_CARDS, OPEN_CARD, run_from
from odyssey.games.hal.rules.pieces.packed import Cards
from odyssey.games.hal.rules.pieces.ship import POD, POD_BAY
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.referee import obstacle_to_talk
from odyssey.games.hal.rules.steps import ACTING, HAL, OVER
from odyssey.games.hal.schema.ids import CREW_CARD_IDS

_MOST_LINES_A_TURN: Final = 6


def may_speak(outlook: Outlook) -> bool:
    table = outlook.table
    return outlook.seat != HAL and table.step != OVER and obstacle_to_talk(table, outlook.seat) is Why.OK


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
    hand = outlook.cards
    card = CREW_CARD_IDS[asked.thing]
    if hand.will_part_with(asked.thing):
        return f"will give {asked.asker} {card}"
    if hand.held.has(asked.thing):
        return f"will disconnect {hand.plan.run_of(asked.thing) + 1}"
    is_found = any(cards.has(asked.thing) for cards in outlook.hearsay.holds)
    return f"lack {card}" if asked.is_personal or not is_found else None


def _answer_summons(outlook: Outlook, asked: Request) -> str | None:
    table, seat = outlook.table, outlook.seat
    if outlook.hearsay.summons[seat] != asked.thing:
        return None
    if outlook.journeys.of(table, seat, outlook.crew.deeds.can_open()).turns(table.at[seat], asked.thing) == NEVER:
        return f"lack {CREW_CARD_IDS[OPEN_CARD]}"
    return f"will move {table.rules.ship.space_ids[asked.thing]}"


def news(outlook: Outlook, willing: Cards) -> str | None:
    """A logic card that the seat had named and has lost unseen, or one that it has gained and is willing to name."""
    hand = outlook.cards
    told = outlook.memory.hearsay.holds[outlook.seat] & LOGIC_CARDS
    for card in ((told & hand.plan.live) - hand.held).members():
        return f"lack {CREW_CARD_IDS[card]}"
    for card in ((hand.held & hand.plan.live & willing) - told).members():
        return f"have {CREW_CARD_IDS[card]}"
    return None


def request(outlook: Outlook) -> str | None:
    """At the start of its turn, a seat asks for the last card of its run, and for a meeting to hand it over."""
    table, seat, hand = outlook.table, outlook.seat, outlook.cards
    if table.step != ACTING or table.decider != seat or table.done:
        return None
    if table.at[seat] == POD:
        return _call_for_rescue(outlook)
    for first in hand.plan.starts.members():
        if in_run(hand.held, first) == 2:
            line = _ask_for(outlook, (run_from(first) - hand.held).first())
            if line is not None:
                return line
    return None


def _call_for_rescue(outlook: Outlook) -> str | None:
    table = outlook.table
    is_shut_in = table.doors_in_the_way(outlook.seat).has(table.rules.ship.pod_door)
    helpers = [seat for seat in range(1, table.players) if seat != outlook.seat and is_quiet(outlook, seat)]
    if is_shut_in and helpers and outlook.hearsay.summons[helpers[0]] == NOWHERE:
        return f"@{helpers[0]} meet {table.rules.ship.space_ids[POD_BAY]}"
    return None


def _ask_for(outlook: Outlook, card: int) -> str | None:
    table, seat, memory = outlook.table, outlook.seat, outlook.memory
    holder = EVERYONE
    for teammate in range(1, table.players):
        if outlook.cards.plan.holds[teammate].has(card):
            holder = teammate
    if holder == EVERYONE:
        for teammate in range(1, table.players):
            is_unasked = teammate != seat and (teammate, card) not in memory.asked
            if is_unasked and is_quiet(outlook, teammate) and not outlook.hearsay.discarded.has(card):
                return f"@{teammate} need {CREW_CARD_IDS[card]}"
        return None
    if (holder, card) not in memory.asked:
        return f"@{holder} need {CREW_CARD_IDS[card]}"
    space = outlook.crew.survey()
    turns = outlook.journeys.of(table, holder, False).turns(table.at[holder], space)
    if 1 < turns < NEVER and space != POD and outlook.hearsay.summons[holder] == NOWHERE:
        return f"@{holder} meet {table.rules.ship.space_ids[space]}"
    return None


def is_quiet(outlook: Outlook, seat: int) -> bool:
    """Whether a teammate has drawn for a while and told the table next to nothing."""
    memory = outlook.memory
    return len(outlook.table.hands[seat]) > 0 and memory.turns_of[seat] >= 2 + 3 * memory.claims[seat]
