"""What a card can ask of the table. `rules.situation` answers."""

from typing import Final

from odyssey.core.abilities.vocabulary import Condition, Count, any_of
from odyssey.games.hal.schema.ids import SYSTEM_NAMES
from odyssey.games.hal.schema.vocabulary.occasions import WITH_A_DISCARD, WITH_A_PLACE, WITH_A_SYSTEM, WITH_HALS_CARD

CONDITIONS: Final = (
    Condition("at", "you are at {}", any_of("space")),
    Condition("near", "you are at or next to {}", any_of("space")),
    Condition("at-phone", "you are at a picturephone"),
    Condition("at-system", "you are on a system's space"),
    Condition("at-specialty", "you are on your specialty's space"),
    Condition("alone", "you are alone on your space"),
    Condition("with", "you share a space with {}", any_of("character")),
    Condition("beside", "you are on or next to the space of {}", any_of("character")),
    Condition("your-turn", "it is your turn"),
    Condition("hals-turn", "it is HAL's turn"),
    Condition("monolith", "you have the monolith"),
    Condition("moved", "you have moved this turn"),
    Condition("acted", "you have taken an action this turn"),
    Condition("gave", "you have taken the Give action this turn"),
    Condition("repaired", "you have repaired this turn"),
    Condition("disconnected", "you have made a Disconnect this turn"),
    Condition("terminated", "{} is terminated", any_of("system")),
    Condition("shown", "HAL shows a {}", any_of("card of HAL's")),
    Condition("holds", "you hold a {}", any_of("card"), secret=True),
    Condition("card", "the card is a {}", any_of("card"), events=(*WITH_A_DISCARD, "target-misses")),
    Condition("hals-card", "HAL's card is a {}", any_of("card of HAL's"), events=WITH_HALS_CARD),
    Condition("was-hidden", "HAL's card was hidden", events=("hal-would-play", "hal-plays")),
    Condition("would-terminate", "the card would terminate its system", events=("hal-would-play",)),
    Condition("system", "the system is {}", any_of("system"), events=WITH_A_SYSTEM),
    Condition("cleared", "the system has no malfunctions left", events=("repair", "spend", "restore")),
    Condition("here", "that is on your space, or is a door beside it", events=WITH_A_PLACE),
    Condition("nearby", "that is on or next to your space", events=WITH_A_PLACE),
)

COUNTS: Final = (
    Count("cards-in-hand", "{card|cards} in your hand"),
    Count("logic-in-hand", "logic {card|cards} in your hand", secret=True),
    Count("repairs-in-hand", "repair {card|cards} in your hand", secret=True),
    Count("teammates", "{teammate|teammates}", is_so="you have {} {teammate|teammates}"),
    Count("teammates-here", "{teammate|teammates} on your space"),
    Count("teammates-nearby", "{teammate|teammates} on or next to your space"),
    Count("teammates-at-phones", "{teammate|teammates} at a picturephone"),
    Count("malfunctions", "{malfunction|malfunctions} on the ship"),
    Count("malfunctions-here", "{malfunction|malfunctions} on your space"),
    *(
        Count(f"{system}-malfunctions", f"{{malfunction|malfunctions}} on {name}")
        for system, name in SYSTEM_NAMES.items()
    ),
    Count("terminated-systems", "terminated {system|systems}"),
    Count("closed-doors", "closed {door|doors}"),
    Count("closed-doors-here", "closed {door|doors} next to you"),
    Count("opened-doors", "{door|doors} opened for good"),
    Count("shown-malfunctions", "malfunction {card|cards} that HAL shows"),
    Count("draw-here", "{card|cards} usually drawn on your space"),
    Count("disconnects", "{Disconnect|Disconnects} made", is_so="the crew have made {} {Disconnect|Disconnects}"),
    Count("deck", "{card|cards} in the crew's deck"),
    Count("discards", "{card|cards} in the crew's discards"),
    Count("cards-spent", "{card|cards} spent on the repair", events=("repair",)),
    Count("removed", "{malfunction|malfunctions} that the card removed", events=("spend",)),
)
SECRET_QUESTIONS: Final = frozenset(
    [*(term.id for term in CONDITIONS if term.secret), *(term.id for term in COUNTS if term.secret)]
)
