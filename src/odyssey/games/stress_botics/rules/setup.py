"""The set-up (1.4 to 1.6). Each part is a function of its own, so that a position can leave any of them out."""

from . import notes as N
from . import terms as T
from .betabot import Betabot
from .table import Table


def set_up(table: Table) -> None:
    table.shuffle("letters", table.letters)
    table.shuffle("order", table.order)
    table.shuffle("belt", table.belt)
    log_order(table)
    for ship in range(T.SHIPS):
        table.objectives[ship] = draw_objective(table, ship)
    secondaries = shuffled_secondaries(table)
    for place in range(table.players):
        bot = table.bots[table.order[place]]
        bot.at = table.box.start_places[place]
        bot.stress = table.box.start_stress[place]
        bot.friendly = deal_tokens(table)
        bot.secondary = secondaries[place]
        table.log(N.SECONDARY, bot.seat, bot.secondary)
    deal_hands(table, table.bots)
    for deck in range(T.DECKS):
        shuffle_deck(table, deck, table.decks[deck])
    table.hatch = table.turn_up(T.HATCH_DECK)
    for position in range(len(table.offers)):
        table.offers[position] = next_item(table, position)


def log_order(table: Table) -> None:
    code = 0
    for place in range(table.players):
        code |= table.order[place] << 2 * place
    table.log(N.ORDER, code)


def draw_objective(table: Table, ship: int) -> int:
    objectives = table.box.objectives
    choices = [number for number in range(len(objectives)) if objectives[number].ship == ship]
    table.shuffle("objectives", choices)
    return choices[0]


def shuffled_secondaries(table: Table) -> list[int]:
    secondaries = list(range(len(table.box.secondaries)))
    table.shuffle("secondaries", secondaries)
    return secondaries


def deal_tokens(table: Table) -> int:
    """A bit for each extraction vault whose AI token is friendly (7.8)."""
    vaults = [vault for vault in range(T.VAULTS) if table.box.vaults[vault].extracts]
    table.shuffle("tokens", vaults)
    friendly = 0
    for vault in vaults[: table.box.friendly_tokens]:
        friendly |= 1 << vault
    return friendly


def deal_hands(table: Table, bots: list[Betabot]) -> None:
    """A regular Move and a regular Mine card each, in the open, from decks that are then shuffled."""
    for deck in range(T.MINE + 1):
        regular = [card for card in table.decks[deck] if not table.box.cards[card].boosted]
        table.shuffle("deal", regular)
        for number in range(min(len(bots), len(regular))):
            table.decks[deck].remove(regular[number])
            bots[number].hand.append(regular[number])
            table.log(N.DEAL, bots[number].seat, regular[number])


def shuffle_deck(table: Table, deck: int, cards: list[int]) -> None:
    """The calm events go on top (4.1)."""
    if len(cards) > 1:
        table.shuffle(T.DECK_IDS[deck], cards)
    if deck == T.EVENT_DECK:
        events = table.box.events
        cards[:] = [card for card in cards if events[card].calm] + [card for card in cards if not events[card].calm]


def next_item(table: Table, position: int) -> int:
    """The item that fills a position of `table.offers`, if its deck has one left."""
    deck = table.decks[T.ADVANCED_DECK if position >= T.FIRST_SOLD else T.ITEM_DECK]
    return deck.pop(0) if deck else T.NONE
