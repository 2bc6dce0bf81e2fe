"""Keys of the first edition files that today's schema spells another way."""

from collections.abc import Iterator
from typing import Final

from odyssey.core.abilities.schema import AbilityData
from odyssey.core.editions.model import Problem
from odyssey.core.json_types import Json
from odyssey.core.text import as_id

_RAISING: Final = ("speed", "program", "hand-limit", "draw", "armour", "yield", "stress-limit")
_LOWERING: Final = {"soft-landing": "arrival-stress", "easy-keep": "keep-stress"}
_WAIVING: Final = {"drill": "force-damage", "quick-attack": "boost-to-attack", "sealed-tanks": "hazard-tank"}
_PERKS: Final = (*_RAISING, *_LOWERING, *_WAIVING)
_AMOUNTS: Final = range(1, 13)

_LOCKED_VAULTS: Final = ("acid-vault", "item-shop", "refinery")
"""The built-in edition names these in keys that the first files could not know of."""


def upgrade(data: Json) -> Iterator[Problem]:
    for item_id, item in _tables(data, "items").items():
        if "perks" in item:
            yield from (Problem(("items", item_id, "perks", *key), cause) for key, cause in _replace_perks(item))
    for event in _tables(data, "events").values():
        for key in ("produce", "flip"):
            if key in event and not isinstance(event[key], list):
                event[key] = [] if event[key] is None else [event[key]]
    _follow_the_vaults(data)


def remove(data: Json, key: list[str]) -> bool:
    """Take out what an item's `perks`, or one of them, meant. Gives whether the key was such a one."""
    if len(key) not in (3, 4) or (key[0], key[2]) != ("items", "perks") or not set(key[3:]) <= set(_PERKS):
        return False
    item = _tables(data, "items").get(key[1])
    if item is not None:
        item["abilities"] = [one for one in _abilities(item) if not any(_means(p, one) for p in key[3:] or _PERKS)]
    return item is not None


def _ability(perk: str, amount: int) -> AbilityData:
    if perk in _WAIVING:
        return {"waive": [_WAIVING[perk]]}
    return {"change": {_LOWERING[perk]: -amount} if perk in _LOWERING else {perk: amount}}


def _means(perk: str, ability: object) -> bool:
    return any(ability == _ability(perk, amount) for amount in _AMOUNTS)


def _abilities(item: dict[str, object]) -> list[object]:
    held = item.get("abilities", [])
    return held if isinstance(held, list) else [held]


def _replace_perks(item: dict[str, object]) -> Iterator[Problem]:
    perks = item.pop("perks")
    if not isinstance(perks, dict):
        yield Problem((), "should be a table, such as { speed = 1 }")
        return
    for perk, typed in perks.items():
        amount = str(typed).strip().removeprefix("+").removesuffix(".0")
        if perk not in _PERKS:
            yield Problem((perk,), f"there is no such perk. The perks are {', '.join(_PERKS)}; for more, use abilities")
        elif amount not in map(str, _AMOUNTS):
            yield Problem((perk,), "should be a whole number from 1 to 12")
        else:
            item["abilities"] = [
                *(one for one in _abilities(item) if not _means(perk, one)),
                _ability(perk, int(amount)),
            ]


def _follow_the_vaults(data: Json) -> None:
    """A file that takes a built-in vault away takes its lock with it."""
    vaults, locks = _tables(data, "vaults"), _tables(data, "locks")
    for vault in _LOCKED_VAULTS:
        if vault not in vaults and locks.get(vault, {}).get("places") == [vault]:
            del data["locks"][vault]


def _tables(data: Json, key: str) -> dict[str, dict[str, object]]:
    """Those that are tables. The schema refuses any other."""
    found = data.get(key)
    return {as_id(name): one for name, one in found.items() if isinstance(one, dict)} if isinstance(found, dict) else {}
