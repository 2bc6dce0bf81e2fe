"""Effects on HAL's hand, and on the card that it is playing. HAL refills at once after each loss (3.1)."""

from typing import final

from mypy_extensions import i64

from odyssey.games.hal.rules import effects
from odyssey.games.hal.rules.abilities.effects.effect import Effect, Picks, at_random
from odyssey.games.hal.rules.characters.naming import hals_cards_named
from odyssey.games.hal.rules.characters.task import Cause, Task
from odyssey.games.hal.rules.events import deeds, log
from odyssey.games.hal.rules.hals_cards import protection_from
from odyssey.games.hal.rules.pieces.packed import Cards, set_of
from odyssey.games.hal.rules.reasons import Why
from odyssey.games.hal.rules.steps import HAL
from odyssey.games.hal.rules.table import Table


@final
class Cancel(Effect):
    def __init__(self) -> None:
        super().__init__(Picks.HALS_CARD, repeats=True)

    def choices(self, table: Table, task: Task) -> Cards:
        return table.shown.kinds() & hals_cards_named(task.named()) if task.named() else table.shown.kinds()

    def do(self, table: Table, task: Task, hals_card: i64) -> None:
        effects.cancel_shown_card(table, task.actor, hals_card, without_card=True)


@final
class BuryShown(Effect):
    def __init__(self) -> None:
        super().__init__(Picks.HALS_CARD, repeats=True)

    def choices(self, table: Table, task: Task) -> Cards:
        return table.shown.kinds()

    def do(self, table: Table, task: Task, card: i64) -> None:
        effects.take_shown_card(table, card)
        table.hal_deck.insert(0, card)
        deeds.shifted(table, task.actor, "hal-shown", "under-hal-deck", [card], None)
        effects.refill_hals_hand(table)


@final
class GuessHidden(Effect):
    def __init__(self) -> None:
        super().__init__(Picks.HALS_CARD, repeats=True)

    def is_possible(self, table: Table, task: Task) -> bool:
        return bool(table.hidden)

    def is_foreseeable(self, task: Task) -> bool:
        return task.left == 0

    def choices(self, table: Table, task: Task) -> Cards:
        return set_of(table.rules.hal_cards)

    def do(self, table: Table, task: Task, card: i64) -> None:
        hit = table.hidden.holds(card)
        deeds.guessed(table, task.actor, card, hit)
        if hit:
            table.hidden.remove(card)
            table.hal_discard.append(card)
            effects.refill_hals_hand(table)


class OnHiddenCards(Effect):
    def is_possible(self, table: Table, task: Task) -> bool:
        return bool(table.hidden)

    def chooser(self, task: Task) -> i64:
        return HAL

    def choices(self, table: Table, task: Task) -> Cards:
        return table.hidden.kinds()


@final
class CancelHidden(OnHiddenCards):
    def do(self, table: Table, task: Task, choice: i64) -> None:
        cards = at_random(table, table.hidden.cards(), task.amount())
        for card in cards:
            table.hidden.remove(card)
        table.hal_discard.extend(cards)
        deeds.shifted(table, task.actor, "hal-hidden", "hal-discard", cards, [HAL])
        effects.refill_hals_hand(table)


@final
class HalDiscards(OnHiddenCards):
    def __init__(self) -> None:
        super().__init__(Picks.HALS_CARD, repeats=True, is_secret=True)

    def do(self, table: Table, task: Task, card: i64) -> None:
        table.hidden.remove(card)
        table.hal_discard.append(card)
        log.hal_discarded(table, card, hidden=True)
        if task.left == 1 or not table.hidden:
            task.left = 1
            effects.refill_hals_hand(table)


@final
class PeekHidden(OnHiddenCards):
    def __init__(self, for_all: bool) -> None:
        super().__init__()
        self._for_all = for_all

    def do(self, table: Table, task: Task, choice: i64) -> None:
        cards = sorted(at_random(table, table.hidden.cards(), task.amount()))
        deeds.looked(table, task.actor, "hal-hidden", cards, HAL, self._for_all)


@final
class HalReveals(OnHiddenCards):
    def __init__(self) -> None:
        super().__init__(Picks.HALS_CARD, is_secret=True)

    def do(self, table: Table, task: Task, card: i64) -> None:
        deeds.looked(table, HAL, "hal-hidden", [card], HAL, for_all=True)


@final
class HalShows(OnHiddenCards):
    def __init__(self) -> None:
        super().__init__(Picks.HALS_CARD, repeats=True, is_secret=True)

    def do(self, table: Table, task: Task, card: i64) -> None:
        effects.show_card(table, card)


@final
class StopCard(Effect):
    def is_possible(self, table: Table, task: Task) -> bool:
        return table.interrupted is not None

    def do(self, table: Table, task: Task, choice: i64) -> None:
        play, table.interrupted = table.interrupted, None
        assert play is not None
        is_still_shown = play.seat == HAL
        if is_still_shown:
            table.shown.remove(play.hals_card)
            table.hal_discard.append(play.hals_card)
        deeds.stopped(table, task.actor, play.hals_card, is_still_shown)


@final
class StepIn(Effect):
    def is_possible(self, table: Table, task: Task) -> bool:
        aim = table.interrupted
        if aim is None or aim.seat == HAL or aim.seat == task.actor:
            return False
        return protection_from(table, aim.hals_card, task.actor) is Why.OK

    def do(self, table: Table, task: Task, choice: i64) -> None:
        assert table.interrupted is not None
        card = table.interrupted.hals_card
        table.interrupted = Cause(task.actor, hals_card=card)
        log.picked(table, task.actor, card)
