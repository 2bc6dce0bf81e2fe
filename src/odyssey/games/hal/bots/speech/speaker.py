"""What a crew bot says when it has the floor: answers first, then banter, a change of mind and its own news."""

from dataclasses import dataclass
from typing import Final

from odyssey.core.game import game_of
from odyssey.core.rng import Rng
from odyssey.core.text import TALK_LIMIT
from odyssey.games.hal.bots.knowledge.dialogue import EVERYONE
from odyssey.games.hal.bots.policy.outlook import Outlook
from odyssey.games.hal.bots.speech import asides, discretion, news
from odyssey.games.hal.bots.speech.answers import answers
from odyssey.games.hal.bots.speech.orders import about, change_of_mind
from odyssey.games.hal.bots.speech.quips import quip
from odyssey.games.hal.bots.speech.remarks import Remark, line_of
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.referee import obstacle_to_talk
from odyssey.games.hal.rules.steps import NOBODY, OVER
from odyssey.games.hal.talk.part import talk_of

_MOST_LINES_A_TURN: Final = 6
"""Answers aside."""


@dataclass(frozen=True)
class Manner:
    asks_for_cards: bool = True
    cunning: Rng | None = None
    """Given a source of chance, the bot weighs each card against what HAL would make of it, and sometimes bluffs."""


def speak(outlook: Outlook, manner: Manner) -> str | None:
    if outlook.table.step == OVER or obstacle_to_talk(outlook.table, outlook.seat) is not Why.OK:
        return None
    remarks = remarks_of(outlook, manner)
    is_answering = any(remark.to != EVERYONE for remark in remarks)
    if not is_answering and (banter := quip(outlook)):
        return banter
    return line_of(talk_of(game_of(outlook.table)).names, remarks, _variety(outlook)) if remarks else None


def remarks_of(outlook: Outlook, manner: Manner) -> list[Remark]:
    """What the seat's next line is to mean."""
    variety = _variety(outlook)
    remarks = answers(outlook, variety)
    while remarks and len(line_of(talk_of(game_of(outlook.table)).names, remarks, variety)) > TALK_LIMIT:
        remarks = remarks[1:] or [Remark([], [asides.TOO_MANY_QUESTIONS], remarks[0].to)]
    if remarks or outlook.memory.dialogue.own_lines_this_turn >= _MOST_LINES_A_TURN:
        return remarks
    remark = change_of_mind(outlook, variety) or _of_its_own(outlook, manner) or news.alarm(outlook)
    return [remark] if remark else []


def _of_its_own(outlook: Outlook, manner: Manner) -> Remark:
    if outlook.memory.dialogue.hushed_by != NOBODY:
        request = news.request(outlook)
        return Remark() if any("card" in claim for claim in request.claims) else request
    if manner.cunning is None:
        remark = news.of_the_hand(outlook, discretion.safe_to_tell(outlook))
    else:
        remark = Remark(about("lack", discretion.worth_denying(outlook, manner.cunning).members()))
        remark = remark or news.of_the_hand(outlook, discretion.worth_telling(outlook))
    return remark or (news.request(outlook) if manner.asks_for_cards else remark)


def _variety(outlook: Outlook) -> int:
    """From public things alone, so that a choice of words is no signal."""
    return outlook.memory.dialogue.lines * 5 + outlook.seat * 2
