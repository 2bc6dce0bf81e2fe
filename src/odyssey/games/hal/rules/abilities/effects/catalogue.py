"""Every effect and every cost, by its id in `schema.vocabulary.deeds`."""

from typing import Final

from odyssey.games.hal.rules.abilities.effects import against_hal, decks, hands, ship, teammates, turns
from odyssey.games.hal.rules.abilities.effects.effect import Effect
from odyssey.games.hal.rules.abilities.effects.ship import Where
from odyssey.games.hal.rules.characters.script import EFFECT_IDS
from odyssey.games.hal.rules.characters.task import Task
from odyssey.games.hal.schema.ids import SYSTEM_IDS

EFFECTS: Final[dict[str, Effect]] = {
    "draw": hands.Draw(up_to=False),
    "draw-up-to": hands.Draw(up_to=True),
    "keep-one-of": decks.KeepOne(),
    "draw-if": decks.TurnUp(goes_on=False),
    "draw-until": decks.TurnUp(goes_on=True),
    "search-deck": decks.Search(),
    "recover": hands.Recover(),
    "take-top-discard": hands.TakeTopDiscard(),
    "take-random-discard": hands.TakeRandomDiscard(),
    "take-back": hands.TakeBack(),
    "take-that-card": hands.TakeBack(),
    "take-from-trash": hands.TakeFromTrash(),
    "discard": hands.Discard(),
    "discard-random": hands.DiscardRandom(),
    "discard-hand": hands.DiscardHand(redraws=False),
    "redraw": hands.DiscardHand(redraws=True),
    "return-to-deck": hands.ReturnToDeck(),
    "reveal-hand": hands.RevealHand(),
    "spend": hands.Spend(),
    "trash": hands.Trash(),
    "reveal": hands.Reveal(),
    "give": teammates.Give(is_reversed=False),
    "take-from": teammates.Give(is_reversed=True),
    "take-random-from": teammates.TakeAtRandom(),
    "trade": teammates.Trade(is_reversed=False),
    "swap-hands": teammates.SwapHands(),
    "see-hand": teammates.SeeHand(),
    "show-hand": teammates.SeeHand(is_reversed=True),
    "swap-places": teammates.SwapPlaces(),
    "join": teammates.Join(),
    "summon": teammates.Join(is_reversed=True),
    "peek-hal-deck": decks.Peek(is_hals=True, for_all=False),
    "peek-crew-deck": decks.Peek(is_hals=False, for_all=False),
    "reveal-hal-deck": decks.Peek(is_hals=True, for_all=True),
    "reveal-crew-deck": decks.Peek(is_hals=False, for_all=True),
    "order-hal-deck": decks.Order(is_hals=True),
    "order-crew-deck": decks.Order(is_hals=False),
    "bury-hal-deck": decks.Bury(is_hals=True),
    "bury-crew-deck": decks.Bury(is_hals=False),
    "discard-hal-deck": decks.DiscardTop(is_hals=True),
    "discard-crew-deck": decks.DiscardTop(is_hals=False),
    "peek-hal-discards": decks.PeekDiscards(is_hals=True),
    "peek-crew-discards": decks.PeekDiscards(is_hals=False),
    "reshuffle-hal": decks.Reshuffle(is_hals=True),
    "reshuffle-crew": decks.Reshuffle(is_hals=False),
    "cancel": against_hal.Cancel(),
    "cancel-named": against_hal.Cancel(),
    "bury-shown": against_hal.BuryShown(),
    "guess-hidden": against_hal.GuessHidden(),
    "cancel-hidden": against_hal.CancelHidden(),
    "hal-discards": against_hal.HalDiscards(),
    "peek-hidden": against_hal.PeekHidden(for_all=False),
    "reveal-hidden": against_hal.PeekHidden(for_all=True),
    "hal-reveals": against_hal.HalReveals(),
    "hal-shows": against_hal.HalShows(),
    "stop-card": against_hal.StopCard(),
    "step-in": against_hal.StepIn(),
    "move": ship.Move(),
    "go-to": ship.GoTo(),
    "go-anywhere": ship.GoTo(),
    "go-to-that": ship.GoToThatSystem(),
    "open-door": ship.OpenDoor(Where.HERE),
    "open-any-door": ship.OpenDoor(Where.ANYWHERE),
    "open-that-door": ship.OpenDoor(Where.OF_THE_EVENT),
    "fix-here": ship.Fix(Where.HERE),
    "fix-nearby": ship.Fix(Where.NEARBY),
    "fix-any": ship.Fix(Where.ANYWHERE),
    "fix-each": ship.FixEach(),
    "fix-that": ship.Fix(Where.OF_THE_EVENT),
    **{f"fix-{system_id}": ship.Fix(system) for system, system_id in enumerate(SYSTEM_IDS)},
    "damage-any": ship.Damage(Where.ANYWHERE),
    "damage-here": ship.Damage(Where.HERE),
    **{f"damage-{system_id}": ship.Damage(system) for system, system_id in enumerate(SYSTEM_IDS)},
    "extra-turn": turns.ExtraTurn(),
    "skip-hals-turn": turns.SkipHalsTurn(),
    "take-monolith": turns.TakeMonolith(),
    "extra-hal-turn": turns.ExtraHalTurn(),
    "end-turn": turns.EndTurn(),
}
_BY_NUMBER: Final = [EFFECTS[effect] for effect in EFFECT_IDS]


def effect_of(task: Task) -> Effect:
    """That of the cost or the step in hand."""
    return _BY_NUMBER[task.deed().effect]
