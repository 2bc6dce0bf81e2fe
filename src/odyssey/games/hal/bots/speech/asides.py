"""The sentences with which a crew bot explains itself. None of them reads as a claim, or tells of a hidden card."""

from typing import Final

from odyssey.games.hal.bots.policy.tasks import Excuse
from odyssey.games.hal.rules.reasons import Why

OBSTACLES: Final[dict[Why | Excuse, str]] = {
    Excuse.CUT_OFF: "closed doors are in my way.",
    Excuse.TOO_FAR: "it would take me too long.",
    Excuse.WOULD_LOSE: "the cards left over would be too few to finish the job.",
    Excuse.KEEPS_THE_CARD: "that card is more use where it is.",
    Why.ALREADY_THERE: "that's where I am.",
    Why.POD_TAKEN: "that place is taken.",
    Why.NOT_TOGETHER: "the pod is too small for two.",
    Why.YOURSELF: "that would get us nowhere.",
    Why.LIP_READ: "HAL's Lip Read rules it out.",
    Why.NO_MALFUNCTIONS: "there's nothing wrong with it.",
    Why.NO_REPAIR_CARD: "my hand isn't up to that job.",
    Why.CARD_NOT_HELD: "my hand isn't up to it.",
    Why.NOT_CLOSED: "that way is clear already.",
    Why.NOT_SHOWN: "HAL isn't showing that.",
    Why.NO_RUN: "my hand isn't up to it yet.",
    Why.CANNOT_ASK: "that isn't one of my abilities.",
    Why.NO_DISCARDS: "the discard pile is bare.",
}
NO_PART_OF_A_TURN: Final = "that isn't something to plan a turn around."
NOT_ALLOWED: Final = "the rules don't allow it."

CHANGE_OF_MIND: Final = ["change of plan.", "I've changed my mind.", "scratch that.", "sorry, change of plan."]
OVERDUE: Final = "it's taking too long."
DIRE: Final = "the ship depends on it."
SECRET_ERRAND: Final = "something else can't wait, and HAL is listening."
ALREADY_PROMISED: Final = "that card is promised already."
AFTER_THE_EMERGENCY: Final = "it may be a turn late."
WHOLE_RUN: Final = "that makes {run}."
SHARED_RUN: Final = "that makes {run} between us."
RUN_SO_FAR: Final = [
    "nobody has named any of it yet, though.",
    "that leaves two cards to find.",
    "that leaves just one card to find.",
    "it only has to reach one hand.",
]
"""By how many cards of the run have been named."""
FOR_THE_CARDS: Final = "more cards would do us most good."
STATE_OF: Final = "{system} is at {count} of {limit}."
OTHER_WORK: Final = "it doesn't fit with the rest of our plans."
NO_GAIN: Final = "it would gain us nothing."
WILLING: Final = "it seemed a fair use of my turn."
GOOD_FOR: Final = {
    "move": "it looks the most useful place to be, as far as I can tell.",
    "draw": FOR_THE_CARDS,
    "disconnect": "a finished run is safest once it's played.",
    "give": "a run has to end up in one hand.",
    "meet": "cards can only change hands on the same space.",
    "open": "that door is in our way.",
    "cancel": "that card of HAL's would cost us dearly.",
    "recover": "there may be something useful in the discards.",
    "plan": "that run looks the nearest to finished.",
    "need": "it would be more use to me.",
}
"""By a verb, or by the kind of a claim that has none."""
NEXT_TURN: Final = "that's for your next turn."
TRASHED: Final = "that one is in the trash."
GAUGE: Final = "it's at {count} of {limit}."
DISPUTED: Final = "one of us is mistaken."
PUZZLED: Final = [
    "I didn't follow that. Short and plain works best with me.",
    "I didn't understand that. Cards, places and actions are what I know.",
]
KEEPING_QUIET: Final = "that's all I'll say while HAL might use it."
SAYING_NOTHING: Final = "that's best kept quiet while HAL might use it."
EMPTY_HANDED: Final = "my hand is bare."
NOTHING_WANTED: Final = "nothing in particular, for now."
NO_THANKS: Final = "it's better off where it is."
NO_TURN_YET: Final = "my first turn is still to come."
RUN_IS_BROKEN: Final = "part of that run is in the trash."
RUN_IS_IN_THE_WAY: Final = "it would spoil a better run."
BETTER_IDEA: Final = "that looks better to me."
AT_A_LOSS: Final = "it's hard to say from here."
TOO_MANY_QUESTIONS: Final = "one thing at a time."
NOTED: Final = "noted."
HALS_OWN_CARD: Final = "that's one of HAL's cards."
