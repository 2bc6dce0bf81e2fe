"""When an ability happens: the events that set it off, in the order of `rules.triggers`, or a moment."""

from typing import Final

from odyssey.core.abilities.vocabulary import Moment, Trigger

TRIGGERS: Final = (
    Trigger("game-begins", "the game begins", rule="1.3"),
    Trigger("turn-begins", "you begin a turn", "{} begins a turn", rule="6.1"),
    Trigger("turn-ends", "you end a turn", "{} ends a turn", rule="6.1"),
    Trigger("move", "you take the move step", "{} takes the move step", rule="6.2"),
    Trigger("arrive", "you arrive on a space", "{} arrives on a space", rule="6.2"),
    Trigger("give", "you give a card", "{} gives a card", rule="6.4"),
    Trigger("receive", "you are given a card", "{} is given a card", rule="6.4"),
    Trigger("repair", "you have repaired", "{} has repaired", rule="6.5"),
    Trigger("spend", "you spend a card on a repair", "{} spends a card on a repair", rule="6.5"),
    Trigger("restore", "you make a system work again", "{} makes a system work again", rule="2.4"),
    Trigger("open", "you Open a door", "{} Opens a door", rule="6.6"),
    Trigger("cancel", "you Cancel", "{} Cancels", rule="6.7"),
    Trigger("recover", "you Recover", "{} Recovers", rule="6.8"),
    Trigger("disconnect", "you Disconnect", "{} Disconnects", rule="6.9"),
    Trigger("draw", "you take the draw step", "{} takes the draw step", rule="6.10"),
    Trigger("skip-draw", "you end a turn without drawing", "{} ends a turn without drawing", rule="6.1"),
    Trigger("discard", "you discard a card face down", "{} discards a card face down", rule="3.4"),
    Trigger("look", "you have looked at the top of a deck", "{} has looked at the top of a deck", rule="7.3"),
    Trigger("reshuffle", "the crew's discards become a new deck", rule="3.5"),
    Trigger("hal-turn-begins", "HAL's turn begins", rule="5.1"),
    Trigger("hal-would-play", "HAL is about to play a card", rule="5.1"),
    Trigger("hal-plays", "HAL has played a card", rule="5.1"),
    Trigger("hal-shows", "HAL shows a card", rule="3.1"),
    Trigger("malfunction", "a system gains a malfunction", rule="5.2"),
    Trigger("terminate", "a system is terminated", rule="2.4"),
    Trigger("door-closes", "a door closes", rule="5.3"),
    Trigger(
        "picked",
        "you are picked for a Scan or a Target, before it strikes",
        "{} is picked for a Scan or a Target, before it strikes",
        rule="5.4",
    ),
    Trigger("scanned", "you lose a card to a Scan", "{} loses a card to a Scan", rule="5.4"),
    Trigger("target-hits", "you lose a card to a Target", "{} loses a card to a Target", rule="5.5"),
    Trigger("target-misses", "you are missed by a Target", "{} is missed by a Target", rule="5.5"),
    Trigger("lose-card", "you lose a card to a Scan or a Target", "{} loses a card to a Scan or a Target", rule="5.4"),
    Trigger(
        "after-scan", "a Scan of you is over, card lost or not", "a Scan of {} is over, card lost or not", rule="5.4"
    ),
    Trigger("after-target", "a Target on you is over, hit or miss", "a Target on {} is over, hit or miss", rule="5.5"),
)

OF_ANYONE: Final = tuple(trigger.id for trigger in TRIGGERS if trigger.of_another)
BEFORE_HALS_CARD: Final = ("hal-would-play", "picked")
"""HAL's card waits while these abilities are settled."""
WITH_A_DISCARD: Final = ("spend", "scanned", "target-hits", "lose-card")
WITH_HALS_CARD: Final = (*BEFORE_HALS_CARD, "hal-plays", "hal-shows", "cancel")
WITH_A_SYSTEM: Final = ("repair", "spend", "restore", "malfunction", "terminate", "hal-would-play", "hal-plays")
WITH_A_DOOR: Final = ("door-closes", "hal-plays")
WITH_A_PLACE: Final = tuple(dict.fromkeys([*OF_ANYONE, *WITH_A_SYSTEM, *WITH_A_DOOR]))

MOMENTS: Final = (
    Moment("turn", "in your turn", rule="6.1"),
    Moment("action", "as an action", rule="6.3"),
    Moment("turn-start", "before anything else in your turn", rule="6.1"),
    Moment("move", "in place of moving", has_uses=True, rule="6.2"),
    Moment("give", "in place of Give", has_uses=True, rule="6.4"),
    Moment("repair", "in place of Repair", has_uses=True, rule="6.5"),
    Moment("open", "in place of Open", has_uses=True, rule="6.6"),
    Moment("cancel", "in place of Cancel", has_uses=True, rule="6.7"),
    Moment("recover", "in place of Recover", has_uses=True, rule="6.8"),
    Moment("disconnect", "in place of Disconnect", has_uses=True, rule="6.9"),
    Moment("draw", "in place of drawing", has_uses=True, rule="6.10"),
    Moment("whole-turn", "in place of your whole turn", has_uses=True, rule="6.1"),
)
