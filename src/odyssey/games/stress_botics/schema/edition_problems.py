"""Why an edition whose values are each valid might still not be playable."""

from collections.abc import Iterator

from odyssey.core.editions.model import Problem
from odyssey.core.errors import did_you_mean
from odyssey.games.stress_botics.schema.ids import (
    ACTION_IDS,
    CONSOLE_IDS,
    CYLINDROID_IDS,
    MAIN_IDS,
    OPEN_SPACE_IDS,
    SHIP_IDS,
    SOURCE_IDS,
    TERM_IDS,
    copy_ids,
)
from odyssey.games.stress_botics.schema.language import LANGUAGE, misuses
from odyssey.games.stress_botics.schema.sections import Sections

_MOST_CARDS = 120
_MOST_BY_HAND = 40


def problems(edition: Sections) -> Iterator[Problem]:
    for check in (_vaults, _map, _start, _ships, _cards, _alphabot_and_belt, _locks, _behaviour, _copies, _abilities):
        yield from check(edition)


def _vaults(edition: Sections) -> Iterator[Problem]:
    taken: dict[tuple[int, int], str] = {}
    for name, vault in edition.vaults.items():
        key = ("vaults", name)
        if name in (*OPEN_SPACE_IDS, *CONSOLE_IDS, *SOURCE_IDS, "surface"):
            yield Problem(key, "this id already names another place")
        if (other := taken.setdefault((vault.sector, vault.position), name)) != name:
            yield Problem((*key, "position"), f"{other} is already at this position of sector {vault.sector}")
        if vault.colour and vault.sells_items:
            yield Problem((*key, "sells-items"), "only a production vault (one with no colour) can sell items")
        for face, side in (("front", vault.front), ("back", vault.back)):
            if vault.colour and (len(side.yields) != 4 or side.offers):
                yield Problem((*key, face), "an extraction vault needs four yields, one a pressure, and no offers")
            if not vault.colour and (side.yields or not (side.offers or vault.sells_items)):
                yield Problem((*key, face), "a production vault needs offers or items to sell, and no yields")


def _map(edition: Sections) -> Iterator[Problem]:
    spaces = [name for name in (*OPEN_SPACE_IDS, *edition.vaults) if name != "core" and "tunnel-" not in name[:7]]
    links: dict[str, set[str]] = {space: set() for space in spaces}
    for number, (one, other) in enumerate(edition.planet.pathways):
        key = ("planet", "pathways", number)
        if unknown := [end for end in (one, other) if end not in links]:
            yield Problem(key, f"a pathway cannot end at {unknown[0]!r}.{did_you_mean(unknown[0], spaces)}".rstrip("."))
        elif one == other:
            yield Problem(key, "a pathway joins two different spaces")
        else:
            links[one].add(other)
            links[other].add(one)
    for name, tunnel in (("primary", edition.tunnels.primary), ("secondary", edition.tunnels.secondary)):
        for end, space in (("open-end", tunnel.open_end), ("locked-end", tunnel.locked_end)):
            if space not in links:
                yield Problem(("tunnels", name, end), f"a tunnel cannot end at {space!r}")
    reached = {"main-1"}
    while beyond := {space for near in reached for space in links[near]} - reached:
        reached |= beyond
    if cut_off := [space for space in spaces if space not in reached]:
        yield Problem(("planet", "pathways"), f"no pathways lead from main-1 to {', '.join(cut_off)}")
    for name, side in (("a", edition.core.a), ("b", edition.core.b)):
        if max(side.openings) >= side.ticks:
            yield Problem(("core", name, "openings"), f"the ticks of this side are 0 to {side.ticks - 1}")


def _start(edition: Sections) -> Iterator[Problem]:
    start, betabot = edition.start, edition.betabot
    for place in dict.fromkeys(start.places):
        vault = edition.vaults.get(place)
        if vault is None and place not in ("core", *MAIN_IDS[1:]):
            yield Problem(("start", "places"), f"{place!r} is not the core, a side vault or an empty main vault")
        elif vault is not None and start.places.count(place) > (2 if vault.colour else 1):
            yield Problem(("start", "places"), f"{place} has no room for so many betabots")
    if start.shields > betabot.shields:
        yield Problem(("start", "shields"), f"full shields are {betabot.shields}")
    if len(start.batteries) > (room := betabot.battery_room + start.shields // betabot.shields_per_battery):
        yield Problem(("start", "batteries"), f"the track holds {room} at the starting shields")
    if betabot.third_card > betabot.fourth_card:
        yield Problem(("betabot", "third-card"), "the third card cannot need more batteries than the fourth")


def _ships(edition: Sections) -> Iterator[Problem]:
    for number, name in enumerate(SHIP_IDS):
        ship = getattr(edition.ships, name)
        steps = [ship.a.step, ship.b.step, ship.c.step]
        if len(set(steps)) < 3 or max(steps) >= ship.length:
            yield Problem(("ships", name), "its letters need three different steps, all before the end orbit")
        if ship.base_shortening >= min(steps):
            yield Problem(("ships", name, "base-shortening"), "this would put a letter off the track")
        if not any(card.ships[number] for card in edition.events.values() if not card.calm):
            yield Problem(("events",), f"the {name} never arrives: no card but a calm one advances it")
        if not any(objective.ship == name for objective in edition.objectives.values()):
            yield Problem(("objectives",), f"the {name} has no objective")
    for name, objective in edition.objectives.items():
        taken = [goods for line in objective.lines for goods in line.takes]
        if len(set(taken)) < len(taken):
            yield Problem(("objectives", name, "lines"), "each resource or battery may be named only once")


def _cards(edition: Sections) -> Iterator[Problem]:
    for action in ACTION_IDS:
        for players in (2, 3, 4):
            deck = [card for card in edition.cards.values() if card.action == action and card.players <= players]
            needed = max(1, players * sum(kind == action for kind in edition.start.hand))
            if sum(card.copies for card in deck if card.starting or not card.boosted) < needed:
                yield Problem(("cards",), f"too few regular {action} cards: {players} players need {needed}")
                break
    for name, card in edition.cards.items():
        leading = [min(cost, key=TERM_IDS.index) for cost in card.keep]
        if len(set(leading)) < len(leading):
            yield Problem(("cards", name, "keep"), "each way to keep a card must start with something different")
    for name, event in edition.events.items():
        for vault in event.flip:
            if vault not in edition.vaults:
                hint = did_you_mean(vault, edition.vaults)
                yield Problem(("events", name, "flip"), f"there is no vault {vault!r}.{hint}".rstrip("."))
    for kind in ("standard", "aggressive"):
        if not any(card.deck == kind for card in edition.ai_cards.values()):
            yield Problem(("ai-cards",), f"the {kind} deck has no card")


def _alphabot_and_belt(edition: Sections) -> Iterator[Problem]:
    if edition.alphabot.start_shields > edition.alphabot.shields:
        yield Problem(("alphabot", "start-shields"), f"her full shields are {edition.alphabot.shields}")
    length = sum(getattr(edition.cylindroids, colour).count for colour in CYLINDROID_IDS[:3])
    for key, spaces in (("boxes", edition.belt.boxes), ("elite", [edition.belt.elite])):
        if any(space > length for space in spaces):
            yield Problem(("belt", key), f"the belt has {length} spaces, one for each cylindroid")
    for colour, spaces_on_track in zip(TERM_IDS, edition.alphabot.tracks, strict=False):
        if len(getattr(edition.alphabot.rewards, colour)) > spaces_on_track:
            cause = f"this track has {spaces_on_track} spaces: lengthen it in alphabot.tracks"
            yield Problem(("alphabot", "rewards", colour), cause)


def _locks(edition: Sections) -> Iterator[Problem]:
    spaces = [*OPEN_SPACE_IDS[2:], *edition.vaults]
    pathways = [set(ends) for ends in edition.planet.pathways]
    for name, lock in edition.locks.items():
        if not (lock.places or lock.pathways):
            yield Problem(("locks", name), "a lock needs places or pathways to shut")
        for place in lock.places:
            if place not in spaces:
                yield Problem(("locks", name, "places"), f"{place!r} cannot be locked. These can: {', '.join(spaces)}")
            elif place in MAIN_IDS and (lock.alphabot_reaches or 7) > int(place[-1]):
                cause = f"Alphabot walks into {place}, so this needs alphabot-reaches = {place[-1]} or less"
                yield Problem(("locks", name), cause)
        for number, ends in enumerate(lock.pathways):
            if set(ends) not in pathways:
                yield Problem(("locks", name, "pathways", number), "planet.pathways has no such pathway")


def _behaviour(edition: Sections) -> Iterator[Problem]:
    kinds = {("cylindroids", kind): getattr(edition.cylindroids, kind) for kind in CYLINDROID_IDS}
    for key, behaviour in [*kinds.items(), (("elite",), edition.elite)]:
        if behaviour.then == "arms" and key[-1] != "red":
            yield Problem((*key, "then"), "only a red cylindroid can arm")
        if behaviour.steals == "battery" and behaviour.steals_from != "betabots":
            yield Problem((*key, "steals"), "only betabots have batteries to steal")


def _copies(edition: Sections) -> Iterator[Problem]:
    for table, cards in [*edition.tables_of_cards().items(), ("hatches", edition.hatches)]:
        ids = [one for name, card in cards.items() for one in copy_ids(name, getattr(card, "copies", 1))]
        if len(ids) > _MOST_CARDS:
            yield Problem((table,), f"there are {len(ids)} with their copies, and the limit is {_MOST_CARDS}")
        for name in cards:
            if ids.count(name) > 1:
                yield Problem((table, name), "this id is also that of another card's copy")


def _abilities(edition: Sections) -> Iterator[Problem]:
    names, by_hand = edition.names(), 0
    seen = {"captive": "the action `use captive`"}
    for table, cards in edition.tables_of_cards().items():
        for name, card in cards.items():
            path = (table, name, "abilities")
            yield from LANGUAGE.problems(card.abilities, path, names)
            for place, ability in enumerate(card.abilities):
                yield from (Problem((*path, place, *key), cause) for key, cause in misuses(ability, table))
            if (card.abilities or card.text or table == "items") and seen.setdefault(name, table) != table:
                yield Problem((table, name), f"this card needs an id of its own, and this is taken by {seen[name]}")
            by_hand += getattr(card, "copies", 1) if card.text else 0
            if card.text and by_hand > _MOST_BY_HAND:
                yield Problem((table, name, "text"), f"at most {_MOST_BY_HAND} cards can be resolved by hand")
