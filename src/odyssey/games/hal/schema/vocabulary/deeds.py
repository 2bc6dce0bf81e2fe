"""What a card can do, what it can cost, and who does it. `rules.abilities.effects` has the meaning of each."""

from typing import Annotated, Final, Literal

from pydantic import Field

from odyssey.core.abilities.vocabulary import Amount, Effect, Target, any_of, one_of
from odyssey.games.hal.schema.ids import SYSTEM_NAMES
from odyssey.games.hal.schema.vocabulary.names import CARD_GROUPS, TEAMMATES
from odyssey.games.hal.schema.vocabulary.occasions import (
    BEFORE_HALS_CARD,
    OF_ANYONE,
    WITH_A_DISCARD,
    WITH_A_DOOR,
    WITH_A_SYSTEM,
)

_YES: Final = Literal[True]
_TEAMMATE: Final = one_of("teammate")
_CARD_GROUP: Final = Literal[tuple(CARD_GROUPS)]
_SO_MANY_OF_A_KIND: Final = Annotated[dict[_CARD_GROUP, Amount], Field(min_length=1, max_length=1)]  # type: ignore[valid-type]
_ONE: Final = (1,)
_SO: Final = (True,)
_ANYONE: Final = ("teammate",)

_DISCARD: Final = Effect("discard", "discard {a card|{} cards}", by_hand=_ONE)
_DISCARD_RANDOM: Final = Effect("discard-random", "discard {a card|{} cards} at random")
_DISCARD_HAND: Final = Effect("discard-hand", "discard every card in hand", _YES)
_REVEAL_HAND: Final = Effect("reveal-hand", "show everyone every card in hand", _YES, by_hand=_SO)
_END_TURN: Final = Effect("end-turn", "end the turn without drawing", _YES)
_EXTRA_HAL_TURN: Final = Effect("extra-hal-turn", "give HAL an extra turn", _YES, by_hand=_SO)
_DAMAGE: Final = (
    Effect("damage-any", "add {} {malfunction|malfunctions} to any system", by_hand=_ONE),
    Effect("damage-here", "add {} {malfunction|malfunctions} to the system on this space"),
    *(
        Effect(f"damage-{system}", f"add {{}} {{malfunction|malfunctions}} to {name}")
        for system, name in SYSTEM_NAMES.items()
    ),
)

_WITH_CARDS: Final = (
    Effect("draw", "draw {a card|{} cards}", by_hand=_ONE),
    Effect("draw-up-to", "draw up to a hand of {}"),
    Effect("keep-one-of", "look at the top {card|{} cards} of the crew's deck, keep one and discard the rest"),
    Effect("draw-if", "turn up the top card of the crew's deck, and take it if it is a {}", any_of("card")),
    Effect("draw-until", "turn up the crew's deck until the first {}, take it and discard the rest", any_of("card")),
    Effect("search-deck", "take one {} from the crew's deck, and shuffle it", any_of("card"), by_hand=(["any"],)),
    Effect("recover", "look through the discards and take {a card|{} cards}", by_hand=_ONE),
    Effect("take-top-discard", "take the top {card|{} cards} of the crew's discards"),
    Effect("take-random-discard", "take {} of the crew's discards at random"),
    Effect("take-back", "take one {} from the discards for all to see, if there is one", any_of("card")),
    Effect("take-that-card", "take that card from the discards", _YES),
    Effect("take-from-trash", "take one {} out of the trash", any_of("card"), by_hand=(["any"],)),
    _DISCARD,
    _DISCARD_RANDOM,
    _DISCARD_HAND,
    Effect("redraw", "discard every card in hand and draw as many", _YES),
    Effect("return-to-deck", "put {a card|{} cards} from hand on top of the crew's deck", by_hand=_ONE),
    _REVEAL_HAND,
)
_WITH_A_TEAMMATE: Final = (
    Effect("give", "give a card to {}", _TEAMMATE, by_hand=_ANYONE),
    Effect("take-from", "get a card of the giver's choice from {}", _TEAMMATE, by_hand=_ANYONE),
    Effect("take-random-from", "take a card at random from {}", _TEAMMATE),
    Effect("trade", "trade a card with {}", _TEAMMATE),
    Effect("swap-hands", "swap hands with {}", _TEAMMATE),
    Effect("see-hand", "look at the cards held by {}", _TEAMMATE, by_hand=_ANYONE),
    Effect("show-hand", "show every card in hand to {}", _TEAMMATE),
    Effect("swap-places", "swap places with {}", _TEAMMATE, by_hand=_ANYONE),
    Effect("join", "go straight to {}", _TEAMMATE),
    Effect("summon", "bring over {}", _TEAMMATE, by_hand=_ANYONE),
)
_WITH_A_DECK: Final = (
    Effect("peek-hal-deck", "look at the top {card|{} cards} of HAL's deck", by_hand=(1, 3)),
    Effect("peek-crew-deck", "look at the top {card|{} cards} of the crew's deck", by_hand=(1, 3)),
    Effect("reveal-hal-deck", "show everyone the top {card|{} cards} of HAL's deck"),
    Effect("reveal-crew-deck", "show everyone the top {card|{} cards} of the crew's deck"),
    Effect(
        "order-hal-deck", "look at the top {card|{} cards} of HAL's deck and put them back in any order", by_hand=(3,)
    ),
    Effect(
        "order-crew-deck",
        "look at the top {card|{} cards} of the crew's deck and put them back in any order",
        by_hand=(3,),
    ),
    Effect("bury-hal-deck", "put the top {card|{} cards} of HAL's deck under it", by_hand=_ONE),
    Effect("bury-crew-deck", "put the top {card|{} cards} of the crew's deck under it", by_hand=_ONE),
    Effect("discard-hal-deck", "discard the top {card|{} cards} of HAL's deck, unseen", by_hand=_ONE),
    Effect("discard-crew-deck", "discard the top {card|{} cards} of the crew's deck, unseen"),
    Effect("peek-hal-discards", "look through HAL's discards", _YES),
    Effect("peek-crew-discards", "look through the crew's discards", _YES),
    Effect("reshuffle-hal", "shuffle HAL's discards into its deck", _YES),
    Effect("reshuffle-crew", "shuffle the crew's discards into their deck", _YES, by_hand=_SO),
)
_AGAINST_HAL: Final = (
    Effect("cancel", "discard {} of HAL's shown cards", by_hand=_ONE),
    Effect("cancel-named", "discard one {} that HAL shows", any_of("card of HAL's")),
    Effect("bury-shown", "put {} of HAL's shown cards under its deck"),
    Effect("guess-hidden", "name a card, which HAL must discard if it is among its hidden cards", _YES, by_hand=_SO),
    Effect("cancel-hidden", "discard {} of HAL's hidden cards at random, unseen", by_hand=_ONE),
    Effect("hal-discards", "make HAL discard {a hidden card|{} hidden cards} of its choice"),
    Effect("peek-hidden", "look at {} of HAL's hidden cards at random", by_hand=_ONE),
    Effect("reveal-hidden", "show everyone {} of HAL's hidden cards at random", by_hand=_ONE),
    Effect("hal-reveals", "make HAL let everyone see a hidden card of its choice", _YES),
    Effect("hal-shows", "make HAL add {a hidden card|{} hidden cards} of its choice to those shown", by_hand=_ONE),
    Effect("stop-card", "stop HAL's card, which is discarded with no effect", _YES),
    Effect("step-in", "be picked instead", _YES),
)
_ON_THE_SHIP: Final = (
    Effect("move", "move up to {} {space|spaces}", by_hand=_ONE),
    Effect("go-to", "go straight to {}", any_of("space")),
    Effect("go-anywhere", "go straight to any space", _YES, by_hand=_SO),
    Effect("go-to-that", "go straight to that system's space", _YES),
    Effect("open-door", "open {a closed door|{} closed doors} beside this space"),
    Effect("open-any-door", "open {a closed door|{} closed doors} anywhere", by_hand=_ONE),
    Effect("open-that-door", "open that door", _YES),
    Effect("fix-here", "remove {} {malfunction|malfunctions} from the system on this space"),
    Effect("fix-nearby", "remove {} {malfunction|malfunctions} from a system on or next to this space"),
    Effect("fix-any", "remove {} {malfunction|malfunctions} from any one system", by_hand=_ONE),
    Effect("fix-each", "remove {} {malfunction|malfunctions} from each system"),
    Effect("fix-that", "remove {} {malfunction|malfunctions} from that system"),
    *(
        Effect(f"fix-{system}", f"remove {{}} {{malfunction|malfunctions}} from {name}")
        for system, name in SYSTEM_NAMES.items()
    ),
    *_DAMAGE,
)
_ON_THE_TURNS: Final = (
    Effect("extra-turn", "take a turn after this one, in place of HAL's", _YES, by_hand=_SO),
    Effect("skip-hals-turn", "make HAL miss its next turn", _YES, by_hand=_SO),
    Effect("take-monolith", "take the crew's next turn, with the monolith", _YES),
    _EXTRA_HAL_TURN,
    _END_TURN,
)
_GROUPS: Final = {
    "Your hand": _WITH_CARDS,
    "Teammates": _WITH_A_TEAMMATE,
    "The decks": _WITH_A_DECK,
    "HAL's hand": _AGAINST_HAL,
    "The ship": _ON_THE_SHIP,
    "Turns": _ON_THE_TURNS,
}
EFFECTS: Final = tuple(effect for group in _GROUPS.values() for effect in group)
EFFECT_HEADINGS: Final = {effect.id: heading for heading, group in _GROUPS.items() for effect in group}

NAMED_COSTS: Final = (
    Effect("spend", "reveal and discard {}", _SO_MANY_OF_A_KIND, by_hand=({"any": 1},)),
    Effect("trash", "trash {}", _SO_MANY_OF_A_KIND, by_hand=({"any": 1},)),
    Effect("reveal", "show everyone one {} from hand", any_of("card")),
)
"""These name cards, so only their holder knows whether they can be paid."""
COSTS: Final = (
    *NAMED_COSTS,
    *(
        Effect(effect.id, effect.says, effect.takes)
        for effect in (_DISCARD, _DISCARD_RANDOM, _DISCARD_HAND, _REVEAL_HAND, *_DAMAGE, _EXTRA_HAL_TURN, _END_TURN)
    ),
)

NEEDED_EVENTS: Final = {
    "take-that-card": WITH_A_DISCARD,
    "stop-card": BEFORE_HALS_CARD,
    "step-in": ("picked",),
    "open-that-door": WITH_A_DOOR,
    "fix-that": WITH_A_SYSTEM,
    "go-to-that": WITH_A_SYSTEM,
    "that-teammate": OF_ANYONE,
    "teammate-left-behind": ("move", "arrive"),
}
"""The effects and teammates that are part of an event, and the events that have such a part."""

TARGETS: Final = (
    *(Target(target, says, NEEDED_EVENTS.get(target, ())) for target, says in TEAMMATES.items()),
    Target("each-teammate", "each teammate"),
    Target("each-teammate-here", "each teammate on your space"),
    Target("everyone-here", "everyone on your space"),
    Target("everyone", "every crew member"),
)
