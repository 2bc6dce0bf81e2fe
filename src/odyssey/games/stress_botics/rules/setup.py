"""The set-up (1.4 to 1.6). Each part is a function of its own, so that a position can leave any of them out."""

from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.events import log
from odyssey.games.stress_botics.rules.pieces.packed import SmallSet, set_of
from odyssey.games.stress_botics.rules.table import Table
from odyssey.games.stress_botics.schema.ids import DECK_IDS


def set_up(table: Table) -> None:
    table.count_powers()
    table.shuffle("letters", table.letters)
    table.shuffle("order", table.order)
    table.shuffle("belt", table.belt)
    log.order(table)
    for ship in range(T.SHIPS):
        table.objectives[ship] = draw_objective(table, ship)
    secondaries = shuffled_secondaries(table)
    for place in range(table.players):
        bot = table.bots[table.order[place]]
        bot.at = table.rules.start_places[place]
        bot.stress = table.rules.start_stress[place]
        bot.friendly = deal_tokens(table)
        bot.secondary = secondaries[place]
        log.secondary(table, bot.seat, bot.secondary)
    deal_hands(table, table.bots)
    for deck in range(T.DECKS):
        shuffle_deck(table, deck, table.decks[deck])
    table.hatch = table.turn_up(T.HATCH_DECK)
    for position in range(len(table.offers)):
        table.offers[position] = next_item(table, position)


def draw_objective(table: Table, ship: int) -> int:
    objectives = table.rules.objectives
    choices = [number for number in range(len(objectives)) if objectives[number].ship == ship]
    table.shuffle("objectives", choices)
    return choices[0]


def shuffled_secondaries(table: Table) -> list[int]:
    secondaries = list(range(len(table.rules.secondaries)))
    table.shuffle("secondaries", secondaries)
    return secondaries


def deal_tokens(table: Table) -> SmallSet:
    """The extraction vaults whose AI token is friendly (7.8)."""
    vaults = [T.VAULT + vault for vault in range(T.VAULTS) if table.rules.vaults[vault].extracts]
    table.shuffle("tokens", vaults)
    return set_of(vaults[: table.rules.friendly_tokens])


def deal_hands(table: Table, bots: list[Betabot]) -> None:
    """In the open: starting cards, which are extra to the decks (5.1), or else regular ones."""
    cards = table.rules.cards
    for deck in table.rules.start_hand:
        regular = [card for card in table.decks[deck] if cards[card].starting]
        if len(regular) < len(bots):
            regular = [card for card in table.decks[deck] if cards[card].starting or not cards[card].boosted]
        table.shuffle("deal", regular)
        for number in range(min(len(bots), len(regular))):
            table.decks[deck].remove(regular[number])
            bots[number].hand.add(regular[number])
            log.deal(table, bots[number].seat, regular[number])


def shuffle_deck(table: Table, deck: int, cards: list[int]) -> None:
    """The calm events go on top (4.1)."""
    if len(cards) > 1:
        table.shuffle(DECK_IDS[deck], cards)
    if deck == T.EVENT_DECK:
        events = table.rules.events
        cards[:] = [card for card in cards if events[card].calm] + [card for card in cards if not events[card].calm]


def next_item(table: Table, position: int) -> int:
    """The item that fills a position of `table.offers`, if its deck has one left."""
    deck = table.decks[T.ADVANCED_DECK if position >= T.FIRST_SOLD else T.ITEM_DECK]
    return deck.pop(0) if deck else T.NONE
