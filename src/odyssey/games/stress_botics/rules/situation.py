"""The answers to what a card can ask. `schema.vocabulary.questions` says what each means. None reads a secret."""

from collections.abc import Callable
from typing import Final, final

from odyssey.core.abilities.ability import Situation
from odyssey.core.abilities.vocabulary import Value
from odyssey.games.stress_botics.rules import terms as T
from odyssey.games.stress_botics.rules.agenda import Cause
from odyssey.games.stress_botics.rules.betabot import Betabot
from odyssey.games.stress_botics.rules.pieces.console import in_range
from odyssey.games.stress_botics.rules.tabletop import Tabletop
from odyssey.games.stress_botics.schema.ids import ACTION_IDS, PHASE_IDS, SHIP_IDS, TERM_IDS


@final
class Seen(Situation):
    def __init__(self, table: Tabletop, bot: Betabot, cause: Cause) -> None:
        self.table = table
        self.bot = bot
        self.cause = cause

    def holds(self, condition: str, value: Value) -> bool:
        if not isinstance(value, list):
            return _FACTS[condition](self.table, self.bot)
        return any(self._is(condition, name) for name in value)

    def count(self, thing: str) -> int:
        if thing in _GOODS:
            return self.bot.has(_GOODS[thing])
        return self.cause.amount if thing == "amount" else _COUNTS[thing](self.table, self.bot)

    def _is(self, condition: str, name: str) -> bool:
        table, bot = self.table, self.bot
        if condition == "at":
            return is_in(table, bot, bot.at, name)
        if condition == "alphabot-at":
            return is_in(table, bot, table.her_place, name)
        if condition == "playing":
            return table.acting_seat() == bot.seat and ACTION_IDS[table.rules.cards[table.card].action] == name
        if condition == "phase":
            return PHASE_IDS[table.phase] == name
        if condition == "most" or condition == "sole-most" or condition == "fewest":
            own, theirs = (
                self.count(name),
                [Seen(table, one, self.cause).count(name) for one in table.bots if one is not bot],
            )
            return own <= min(theirs) if condition == "fewest" else own - max(theirs) >= int(condition == "sole-most")
        if condition == "has-item":
            return any(item != T.NONE and _is_copy(table.rules.item_ids[item], name) for item in bot.items)
        if condition == "hatch-tile":
            return _is_copy(table.rules.hatch_ids[table.hatch], name)
        if condition == "locked":
            return table.shut.has(table.rules.lock_ids.index(name))
        if condition == "only-delivery-to":
            made = [one.seat for one in table.bots for delivery in one.deliveries if SHIP_IDS[delivery.ship] == name]
            return made == [bot.seat]
        if condition == "delivered-to":
            return any(SHIP_IDS[made.ship] == name for made in bot.deliveries)
        if condition == "ship-overhead":
            sector = table.sector_of(bot.at)
            return sector != T.NONE and table.letter_under(SHIP_IDS.index(name)) == table.letters[sector]
        return _is_meant(self.cause.subject, name)


def _is_copy(card_id: str, name: str) -> bool:
    return card_id == name or card_id.startswith(f"{name}-copy-")


def _is_meant(subject: str, name: str) -> bool:
    if name in _CHOSEN:
        return subject in _CHOSEN[name]
    return subject == name or (subject == "armed" and name == "red")


def is_in(table: Tabletop, bot: Betabot, place: int, name: str) -> bool:
    """Whether a place is the one named, or among a group as the betabot sees it. The console is part of her vault."""
    ids = table.rules.place_ids
    if ids[place] == name or ids[table.space_of(place)] == name:
        return True
    if name in _KINDS_OF_PLACE:
        first, end = _KINDS_OF_PLACE[name]
        return first <= place < end or (name == "main-vault" and place >= T.CONSOLE)
    return name in _GROUPS and _GROUPS[name](table, bot, place)


def _is_adjacent(table: Tabletop, bot: Betabot, place: int) -> bool:
    if bot.at >= T.CONSOLE and place >= T.CONSOLE:
        return place != bot.at and in_range(bot.at, place)
    return table.space_of(place) in table.routes.neighbours[table.space_of(bot.at)]


def _has_letter(table: Tabletop, place: int, letter: int) -> bool:
    return table.sector_of(place) != T.NONE and table.letters[table.sector_of(place)] == letter


def _is_vault(table: Tabletop, place: int, extracts: bool) -> bool:
    return T.VAULT <= place < T.CONSOLE and table.rules.vaults[place - T.VAULT].extracts == extracts


def _rivals_within(table: Tabletop, bot: Betabot, reach: int) -> int:
    return len([one for one in table.bots if one is not bot and (one.at == bot.at or in_range(bot.at, one.at, reach))])


def _rivals_at(table: Tabletop, bot: Betabot, group: str) -> int:
    return len([one for one in table.bots if one is not bot and _GROUPS[group](table, bot, one.at)])


def _is_acting(table: Tabletop, bot: Betabot) -> bool:
    """While an ability is in hand, whatever is done is that ability's doing (15.5)."""
    return table.acting_seat() == bot.seat and not (table.agenda and table.agenda[0].option != T.NONE)


def _cards(table: Tabletop, bot: Betabot) -> int:
    """While programs are being made, nobody can tell a card in one from a card in hand."""
    return len(bot.hand) + (len(bot.program) if table.phase == T.PROGRAMMING else 0)


def _tanks(bot: Betabot, full: bool) -> int:
    filled, sizes = bot.tanks.filled, bot.tanks.sizes
    return len([tank for tank in range(T.HAZARD) if (filled[tank] >= sizes[tank] if full else filled[tank] == 0)])


_GOODS: Final = {TERM_IDS[goods]: goods for goods in range(T.GOODS)}
_CHOSEN: Final = {
    "any-cube": TERM_IDS[: T.CUBES],
    "any-resource": TERM_IDS[: T.RESOURCES],
    "any-battery": TERM_IDS[T.BATTERY : T.GOODS],
}

_KINDS_OF_PLACE: Final = {
    "anywhere": (T.CORE, T.PLACES),
    "main-vault": (T.MAIN, T.MANUAL),
    "delivery-space": (T.MANUAL, T.TUNNEL),
    "manual-space": (T.MANUAL, T.AUTOMATIC),
    "automatic-space": (T.AUTOMATIC, T.TUNNEL),
    "tunnel": (T.TUNNEL, T.VAULT),
    "side-vault": (T.VAULT, T.CONSOLE),
    "console": (T.CONSOLE, T.PLACES),
    "combat-space": (T.CONSOLE, T.ENTRY),
    "entry-space": (T.ENTRY, T.HATCH),
    "hull": (T.CONTROL, T.PLACES),
}

_GROUPS: Final[dict[str, Callable[[Tabletop, Betabot, int], bool]]] = {
    "here": lambda table, bot, place: place == bot.at,
    "adjacent": _is_adjacent,
    "in-range": lambda table, bot, place: in_range(bot.at, place),
    "own-vault": lambda table, bot, place: table.space_of(place) == table.space_of(bot.at),
    "own-sector": lambda table, bot, place: table.sector_of(place) == table.sector_of(bot.at) != T.NONE,
    "rival": lambda table, bot, place: any(one is not bot and one.at == place for one in table.bots),
    "extraction-vault": lambda table, bot, place: _is_vault(table, place, True),
    "production-vault": lambda table, bot, place: _is_vault(table, place, False),
    "sector-a": lambda table, bot, place: _has_letter(table, place, 0),
    "sector-b": lambda table, bot, place: _has_letter(table, place, 1),
    "sector-c": lambda table, bot, place: _has_letter(table, place, 2),
    "alphabot": lambda table, bot, place: place == table.her_place,
    "next-to-alphabot": lambda table, bot, place: in_range(place, table.her_place),
    "beside-alphabot": lambda table, bot, place: place != table.her_place and in_range(place, table.her_place),
    "alphabots-sector": lambda table, bot, place: table.sector_of(place) == table.sector_of(table.her_place),
}

_FACTS: Final[dict[str, Callable[[Tabletop, Betabot], bool]]] = {
    "boosted": lambda table, bot: table.acting_seat() == bot.seat and table.boosted,
    "your-turn": lambda table, bot: table.acting_seat() == bot.seat,
    "own-action": lambda table, bot: _is_acting(table, bot) and not table.captive_used,
    "captive-action": lambda table, bot: _is_acting(table, bot) and table.captive_used,
    "sheltered": lambda table, bot: table.sheltered(bot),
    "status-flipped": lambda table, bot: bot.is_status_flipped(),
    "boost-slot-filled": lambda table, bot: bot.boost != T.NONE,
    "first": lambda table, bot: table.order[0] == bot.seat,
    "last": lambda table, bot: table.order[-1] == bot.seat,
    "most-stress": lambda table, bot: all(one.stress <= bot.stress for one in table.bots),
    "least-stress": lambda table, bot: all(one.stress >= bot.stress for one in table.bots),
    "hatch-open": lambda table, bot: table.hatch_open,
    "core-flipped": lambda table, bot: table.core_side == 1,
    "elite-present": lambda table, bot: table.elite_at != T.NONE,
    "alphabot-damaged": lambda table, bot: table.damaged(),
    "alphabot-aggressive": lambda table, bot: table.aggressive,
    "alphabot-surfaced": lambda table, bot: table.surfaced(),
}

_COUNTS: Final[dict[str, Callable[[Tabletop, Betabot], int]]] = {
    "stress": lambda table, bot: bot.stress,
    "shields": lambda table, bot: bot.shields,
    "missing-shields": lambda table, bot: max(0, bot.full_shields - bot.shields),
    "batteries": lambda table, bot: len(bot.batteries),
    "battery-sets": lambda table, bot: min([bot.batteries.count(colour) for colour in range(T.CUBES)]),
    "cubes": lambda table, bot: sum(bot.tanks.held[: T.CUBES]),
    "cube-sets": lambda table, bot: min(bot.tanks.held[: T.CUBES]),
    "resources": lambda table, bot: sum(bot.tanks.held),
    "resource-kinds": lambda table, bot: T.RESOURCES - bot.tanks.held.count(0),
    "hazards": lambda table, bot: bot.tanks.held[T.GAS] + bot.tanks.held[T.ACID],
    "empty-tanks": lambda table, bot: _tanks(bot, False),
    "full-tanks": lambda table, bot: _tanks(bot, True),
    "captives": lambda table, bot: T.HOLDS - bot.captives.count(T.NONE),
    "red-captives": lambda table, bot: bot.captives.count(T.RED),
    "yellow-captives": lambda table, bot: bot.captives.count(T.YELLOW),
    "purple-captives": lambda table, bot: bot.captives.count(T.PURPLE),
    "captive-colours": lambda table, bot: len({colour for colour in bot.captives if colour != T.NONE}),
    "items": lambda table, bot: len(bot.items_owned()),
    "advanced-items": lambda table, bot: len([one for one in bot.items_owned() if table.rules.items[one].advanced]),
    "covered-items": lambda table, bot: len(bot.covered),
    "box-cards": lambda table, bot: len(bot.kept),
    "cards": _cards,
    "programmed": lambda table, bot: 0 if table.phase == T.PROGRAMMING else len(bot.program),
    "deliveries": lambda table, bot: len(bot.deliveries),
    "ships-served": lambda table, bot: len({made.ship for made in bot.deliveries}),
    "delivered-goods": lambda table, bot: sum([len(made.cargo) for made in bot.deliveries]),
    "markers": lambda table, bot: bot.markers,
    "cargo-cards": lambda table, bot: len(bot.cargo_cards),
    "rivals-here": lambda table, bot: _rivals_within(table, bot, 0),
    "rivals-in-range": lambda table, bot: _rivals_within(table, bot, 1),
    "rivals-in-vault": lambda table, bot: _rivals_at(table, bot, "own-vault"),
    "rivals-in-sector": lambda table, bot: _rivals_at(table, bot, "own-sector"),
    "cylindroids-in-range": lambda table, bot: len([one for one in table.cylindroids if in_range(bot.at, one.at)]),
    "cylindroids": lambda table, bot: len(table.cylindroids),
    "pressure": lambda table, bot: table.pressure,
    "round": lambda table, bot: table.round,
    "players": lambda table, bot: table.players,
    "ships-gone": lambda table, bot: len([ship for ship in range(T.SHIPS) if table.is_gone(ship)]),
    "alphabot-shields": lambda table, bot: table.her_shields,
    "alphabot-vaults": lambda table, bot: min(T.MAINS, table.vaults_reached()),
    "alphabot-batteries": lambda table, bot: sum(table.her_batteries),
    "alphabot-carbon": lambda table, bot: table.her_batteries[T.CARBON],
    "alphabot-titanium": lambda table, bot: table.her_batteries[T.TITANIUM],
    "alphabot-silicon": lambda table, bot: table.her_batteries[T.SILICON],
    "alphabot-tank": lambda table, bot: len(table.loose[T.HER_TANK]),
}
