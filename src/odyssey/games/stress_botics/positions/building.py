"""Starting a game from a position: check it, lay it out, and deal whatever it leaves out."""

from collections.abc import Callable, Sequence
from typing import cast

from pydantic import ValidationError

from odyssey.core.errors import did_you_mean, quoted
from odyssey.core.json_types import Json
from odyssey.core.text import as_id
from odyssey.core.validation import first_mistake
from odyssey.games.stress_botics.positions.checks import check_shape, check_table, colours_off_the_belt, impossible
from odyssey.games.stress_botics.positions.keys import Position
from odyssey.games.stress_botics.positions.pending import check_steps
from odyssey.games.stress_botics.rules import event_phase, loading, setup, triggers
from odyssey.games.stress_botics.rules import steps as S
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.referee import Referee
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.ids import DECK_IDS, SHIP_IDS
from odyssey.games.stress_botics.schema.written import WrittenBetabot, WrittenPosition


def build_table(referee: Referee, table: Table, position: Json) -> None:
    """Lay a position out on an empty table."""
    try:
        parsed = Position.model_validate(position, context=table.rules)
    except ValidationError as error:
        raise first_mistake(error, "position") from None
    data = cast(WrittenPosition, parsed.model_dump(exclude_unset=True, warnings=False))
    check_shape(table.rules, data)
    bots: list[WrittenBetabot] = [*data.get("bots", []), *[WrittenBetabot()] * table.players][: table.players]
    data = {**data, "bots": bots}
    table.recording = False
    _draw_objectives(table, data)
    loading.lay_out(table, data)
    _complete_table(table, data)
    _complete_betabots(table, data["bots"])
    _complete_decks(table, data)
    check_table(table)
    if "pending" not in data and table.phase == T.PROGRAMMING and any(bot.program or bot.ready for bot in table.bots):
        table.cursor = table.players
        table.push(S.PROGRAM, 0)
    check_steps(referee, table)
    table.recording = True
    if "pending" not in data and table.phase == T.STATUS:
        triggers.set_off(table, "status-check")
    referee.run(table)


def _draw_objectives(table: Table, data: WrittenPosition) -> None:
    for ship, name in enumerate(SHIP_IDS):
        if "objective" not in data.get("ships", {}).get(name, {}):
            table.objectives[ship] = setup.draw_objective(table, ship)


def _complete_table(table: Table, data: WrittenPosition) -> None:
    rules = table.rules
    if "letters" not in data:
        table.shuffle("letters", table.letters)
    if "order" not in data:
        table.shuffle("order", table.order)
    if "belt" not in data:
        for colour in colours_off_the_belt(table):
            if colour in table.belt:
                table.belt.remove(colour)
        table.shuffle("belt", table.belt)
        if table.elite_at != T.NONE:
            del table.belt[len(rules.belt) - rules.belt_elite :]
    for ship, name in enumerate(SHIP_IDS):
        given = data.get("ships", {}).get(name, {})
        if table.phase == T.OVER and "step" not in given:
            table.ship_steps[ship] = rules.ships[ship].length
        if "demands" not in given:
            taken = sum(made.ship == ship for bot in table.bots for made in bot.deliveries)
            gone = table.ship_steps[ship] >= rules.ships[ship].length
            table.demands[ship] = 0 if gone else max(0, table.demands[ship] - taken)
    if event_phase.all_ships_gone(table):
        table.phase = T.OVER


def _complete_betabots(table: Table, given: Sequence[WrittenBetabot]) -> None:
    rules = table.rules
    for place, seat in enumerate(table.order):
        bot, start = table.bots[seat], rules.start_places[place]
        if "at" not in given[seat] and start != table.her_vault and table.free_room(start) > 0:
            bot.at = start
        if "stress" not in given[seat]:
            bot.stress = rules.start_stress[place]
        if "friendly" not in given[seat]:
            bot.friendly = setup.deal_tokens(table)
    named = [rules.secondary_ids.index(bot["secondary"]) if "secondary" in bot else T.NONE for bot in given]
    spare = [one for one in setup.shuffled_secondaries(table) if one not in named] if T.NONE in named else []
    for seat, secondary in enumerate(named):
        if secondary != T.NONE and secondary in named[:seat]:
            raise impossible(f"bots[{seat}].secondary", "another betabot has this objective")
        table.bots[seat].secondary = spare.pop() if secondary == T.NONE else secondary


def _claim(table: Table, decks: range, card: int, key: str) -> None:
    """Take a card out of its deck, since the position has it somewhere else."""
    for deck in decks:
        if card in table.decks[deck]:
            table.decks[deck].remove(card)
            return
    raise impossible(key, f"{table.rules.deck_ids[decks[0]][card]} is in two places")


def _claim_pile(table: Table, deck: int, names: Sequence[str], key: str) -> list[int]:
    ids = table.rules.deck_ids[deck]
    belong = [ids[card] for card in table.rules.full_decks[deck]]
    names = [name if name in belong else as_id(name) for name in names]
    for name in names:
        if name not in belong:
            raise impossible(key, f"{quoted(name)} is not a card of this deck.{did_you_mean(name, belong)}")
        _claim(table, range(deck, deck + 1), ids.index(name), key)
    return loading.numbers(ids, names)


def _complete_decks(table: Table, data: WrittenPosition) -> None:
    """`table.decks` start whole. What the position names is taken out, and what it leaves open is dealt."""
    tops: list[list[int]] = []
    for deck, name in enumerate(DECK_IDS):
        _claim_pile(table, deck, data.get("used", {}).get(name, []), f"used.{name}")
        tops.append(_claim_pile(table, deck, data.get("decks", {}).get(name, []), f"decks.{name}"))
    if "used" not in data:
        for deck, card in ((T.EVENT_DECK, table.event), (T.HATCH_DECK, table.hatch)):
            if card in table.decks[deck]:
                table.decks[deck].remove(card)
    kept = [box for bot in table.bots for box in bot.kept]
    for box in kept:
        if kept.count(box) > 1 or box in tops[T.BOX_DECK]:
            raise impossible("bots", f"{table.rules.box_ids[box]} is in two places")
    table.decks[T.BOX_DECK] = [box for box in table.decks[T.BOX_DECK] if box not in kept]
    item_decks = range(T.ITEM_DECK, T.DECKS)
    for bot in table.bots:
        for item in bot.items_owned():
            _claim(table, item_decks, item, f"bots[{bot.seat}].items")
    for item in table.offers:
        if item != T.NONE:
            _claim(table, item_decks, item, "offers")
    _complete_hands(table, data["bots"])
    for deck in range(T.DECKS):
        setup.shuffle_deck(table, deck, table.decks[deck])
    if table.hatch == T.NONE:
        table.hatch = table.turn_up(T.HATCH_DECK) if table.decks[T.HATCH_DECK] else 0
    offers = data.get("offers", {})
    for at in range(len(table.offers)):
        given, first = (
            (offers.get("board", []), T.FIRST_SOLD)
            if at >= T.FIRST_SOLD
            else (offers.get("server", []), T.FIRST_SERVED)
        )
        if "standby" not in offers if at == T.STANDBY else at - first >= len(given):
            table.offers[at] = setup.next_item(table, at)
    table.decks = [top + rest for top, rest in zip(tops, table.decks, strict=True)]


def _complete_hands(table: Table, given: Sequence[WrittenBetabot]) -> None:
    """Cards that the position names come first, then the starting hands, then those of which it gives a number."""
    if table.card != T.NONE:
        _claim(table, range(T.EVENT_DECK), table.card, "pending.turn.card")
    piles: list[tuple[str, list[str] | int, Callable[[int], None]]] = []
    for bot, wanted in zip(table.bots, given, strict=True):
        piles.append((f"bots[{bot.seat}].hand", wanted.get("hand", []), bot.hand.add))
        piles.append((f"bots[{bot.seat}].program", wanted.get("program", []), bot.program.append))
    for key, cards, put in piles:
        if isinstance(cards, list):
            _hand_out(table, loading.numbers(table.rules.card_ids, cards), key, put)
    if undealt := [bot for bot in table.bots if "hand" not in given[bot.seat]]:
        setup.deal_hands(table, undealt)
    for key, count, put in piles:
        if isinstance(count, int):
            spare = [card for deck in table.decks[: T.EVENT_DECK] for card in deck]
            if count > len(spare):
                raise impossible(key, f"only {len(spare)} cards are left to deal")
            table.shuffle("deal", spare)
            _hand_out(table, spare[:count], key, put)


def _hand_out(table: Table, cards: list[int], key: str, put: Callable[[int], None]) -> None:
    for card in cards:
        _claim(table, range(T.EVENT_DECK), card, key)
        put(card)
