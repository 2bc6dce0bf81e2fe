"""The five keys that gave a character an ability in the first edition files, and the abilities that they mean."""

from collections.abc import Callable
from typing import Final

from odyssey.core.abilities.schema import AbilityData

_MEANINGS: Final[dict[str, Callable[[int], list[AbilityData]]]] = {
    "bay-and-core-draw": lambda amount: [{"if": {"at": ["pod-bay", "core"]}, "change": {"draw": amount}}],
    "extra-move": lambda amount: [{"change": {"move": amount}}],
    "extra-draw": lambda amount: [{"change": {"extra-draw": amount}}, {"when": "draw", "do": [{"discard": 1}]}],
    "may-ask": lambda amount: [{"waive": ["cannot-ask"]}],
    "cancels-anywhere": lambda amount: [{"waive": ["not-in-bay-or-core"]}],
}
RELEASED_KEYS: Final = list(_MEANINGS)
_SWITCHES: Final = ("may-ask", "cancels-anywhere")
_AMOUNTS: Final = (1, 2, 3)


def is_released(ability: AbilityData) -> bool:
    return any(_is_meant_by(key, ability) for key in RELEASED_KEYS)


def _is_meant_by(key: str, ability: object) -> bool:
    return any(ability in _MEANINGS[key](amount) for amount in _AMOUNTS)


def replace_key(character: dict[str, object], key: str) -> str:
    """Put abilities in place of a key, and of whatever it gave before. Gives what is wrong with its value, if any."""
    typed = str(character.pop(key)).strip().lower()
    amounts = {"false": 0, "true": 1, "0": 0, "1": 1} if key in _SWITCHES else {str(n): n for n in (0, *_AMOUNTS)}
    amount = amounts.get(typed.removeprefix("+").removesuffix(".0"))
    if amount is None:
        return "should be true or false" if key in _SWITCHES else "should be a whole number from 0 to 3"
    held = character.get("abilities", [])
    abilities = held if isinstance(held, list) else [held]
    place = next((place for place, one in enumerate(abilities) if _is_meant_by(key, one)), len(abilities))
    later = [one for one in abilities[place:] if not _is_meant_by(key, one)]
    character["abilities"] = [*abilities[:place], *(_MEANINGS[key](amount) if amount else []), *later]
    return ""
