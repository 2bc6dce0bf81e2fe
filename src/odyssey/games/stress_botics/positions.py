"""Starting a game from a position: check it, lay it out, and deal whatever it leaves out."""

from pydantic import ValidationError

from odyssey.core.errors import did_you_mean, quoted
from odyssey.core.json_types import Json
from odyssey.core.text import as_id
from odyssey.core.validation import first_mistake

from .rules import event_phase, flow, loading, scoring, setup, status
from .rules import steps as S
from .rules import terms as T
from .rules.state import StressBoticsState
from .rules.table import Table
from .schema.position import Position
from .schema.position_checks import check_shape, check_table, colours_off_the_belt, impossible
from .schema.step_checks import check_steps


def load_position(table: StressBoticsState, position: Json) -> StressBoticsState:
    """Lay a position out on an empty table."""
    try:
        data = Position.model_validate(position, context=table.box).model_dump(exclude_unset=True, warnings=False)
    except ValidationError as error:
        raise first_mistake(error, "position") from None
    check_shape(table.box, data)
    data["bots"] = (data.get("bots", []) + [{}] * table.players)[: table.players]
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
    check_steps(table)
    table.recording = True
    if "pending" not in data and table.phase == T.STATUS:
        status.begin(table)
    flow.run(table)
    return table


def _draw_objectives(table: Table, data: Json) -> None:
    for ship, name in enumerate(T.SHIP_IDS):
        if "objective" not in data.get("ships", {}).get(name, {}):
            table.objectives[ship] = setup.draw_objective(table, ship)


def _complete_table(table: Table, data: Json) -> None:
    box = table.box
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
            del table.belt[len(box.belt) - box.belt_elite :]
    for ship, name in enumerate(T.SHIP_IDS):
        given = data.get("ships", {}).get(name, {})
        if table.phase == T.OVER and "step" not in given:
            table.ship_steps[ship] = box.ships[ship].length
        if "demands" not in given:
            taken = sum(made.ship == ship for bot in table.bots for made in bot.deliveries)
            gone = table.ship_steps[ship] >= box.ships[ship].length
            table.demands[ship] = 0 if gone else max(0, table.demands[ship] - taken)
    if event_phase.all_ships_gone(table):
        table.phase = T.OVER


def _complete_betabots(table: Table, given: list[Json]) -> None:
    box = table.box
    for place, seat in enumerate(table.order):
        bot, start = table.bots[seat], box.start_places[place]
        if "at" not in given[seat] and start != table.her_vault and table.free_room(start) > 0:
            bot.at = start
        if "stress" not in given[seat]:
            bot.stress = box.start_stress[place]
        if "friendly" not in given[seat]:
            bot.friendly = setup.deal_tokens(table)
    named = [box.secondary_ids.index(bot["secondary"]) if "secondary" in bot else T.NONE for bot in given]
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
    raise impossible(key, f"{table.box.deck_ids[decks[0]][card]} is in two places")


def _claim_pile(table: Table, deck: int, names: list[str], key: str) -> list[int]:
    ids = table.box.deck_ids[deck]
    belong = [ids[card] for card in table.box.full_decks[deck]]
    names = [name if name in belong else as_id(name) for name in names]
    for name in names:
        if name not in belong:
            raise impossible(key, f"{quoted(name)} is not a card of this deck.{did_you_mean(name, belong)}")
        _claim(table, range(deck, deck + 1), ids.index(name), key)
    return loading.numbers(ids, names)


def _complete_decks(table: Table, data: Json) -> None:
    """`table.decks` start whole. What the position names is taken out, and what it leaves open is dealt."""
    tops: list[list[int]] = []
    for deck, name in enumerate(T.DECK_IDS):
        _claim_pile(table, deck, data.get("used", {}).get(name, []), f"used.{name}")
        tops.append(_claim_pile(table, deck, data.get("decks", {}).get(name, []), f"decks.{name}"))
    if "used" not in data:
        for deck, card in ((T.EVENT_DECK, table.event), (T.HATCH_DECK, table.hatch)):
            if card in table.decks[deck]:
                table.decks[deck].remove(card)
    item_decks = range(T.ITEM_DECK, T.DECKS)
    for bot in table.bots:
        for item in scoring.items_owned(bot):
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
        key, first = ("board", T.FIRST_SOLD) if at >= T.FIRST_SOLD else ("server", T.FIRST_SERVED)
        if "standby" not in offers if at == T.STANDBY else at - first >= len(offers.get(key, [])):
            table.offers[at] = setup.next_item(table, at)
    table.decks = [top + rest for top, rest in zip(tops, table.decks, strict=True)]


def _complete_hands(table: Table, given: list[Json]) -> None:
    action_decks = range(T.EVENT_DECK)
    if table.card != T.NONE:
        _claim(table, action_decks, table.card, "pending.turn.card")
    piles = [
        (f"bots[{bot.seat}].{key}", given[bot.seat].get(key, []), pile)
        for bot in table.bots
        for key, pile in (("hand", bot.hand), ("program", bot.program))
    ]
    for key, wanted, pile in piles:
        if isinstance(wanted, list):
            pile += loading.numbers(table.box.card_ids, wanted)
            for card in pile:
                _claim(table, action_decks, card, key)
    if undealt := [bot for bot in table.bots if "hand" not in given[bot.seat]]:
        setup.deal_hands(table, undealt)
    for key, wanted, pile in piles:
        if isinstance(wanted, int):
            spare = [card for deck in action_decks for card in table.decks[deck]]
            if wanted > len(spare):
                raise impossible(key, f"only {len(spare)} cards are left to deal")
            table.shuffle("deal", spare)
            pile += spare[:wanted]
            for card in pile:
                _claim(table, action_decks, card, key)
