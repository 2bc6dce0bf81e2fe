"""The difference between two positions, so that a record can show every moment without running any rules.

A change is `[path]` (remove the key), `[path, value]` (set it) or `[path, start, count, items]` (in a list, replace
`count` items from `start`).
"""

from typing import Any

from odyssey.core.json_types import Json, copy_json

Change = list[Any]


def changes_between(before: Json, after: Json) -> list[Change]:
    found: list[Change] = []
    _compare(before, after, [], found)
    return found


def _compare(before: Any, after: Any, path: list[str | int], found: list[Change]) -> None:
    if isinstance(before, dict) and isinstance(after, dict):
        found.extend([[*path, key]] for key in before if key not in after)
        for key, value in after.items():
            if key not in before:
                found.append([[*path, key], value])
            elif before[key] != value:
                _compare(before[key], value, [*path, key], found)
    elif isinstance(before, list) and isinstance(after, list):
        if len(before) == len(after) and isinstance(after[0], dict | list):
            for place, (old, new) in enumerate(zip(before, after, strict=True)):
                if old != new:
                    _compare(old, new, [*path, place], found)
        else:
            found.append([path, *_splice(before, after)])
    else:
        found.append([path, after])


def _splice(before: list[Any], after: list[Any]) -> tuple[int, int, list[Any]]:
    shorter = min(len(before), len(after))
    head = next((place for place in range(shorter) if before[place] != after[place]), shorter)
    tail = next((back for back in range(shorter - head) if before[-1 - back] != after[-1 - back]), shorter - head)
    return head, len(before) - head - tail, after[head : len(after) - tail]


def apply_changes(position: Json, changes: list[Change]) -> None:
    """Change a position in place. Raises LookupError, TypeError or ValueError if the changes do not fit it."""
    for (*parents, key), *how in changes:
        holder: Any = position
        for parent in parents:
            holder = holder[parent]
        if not how:
            del holder[key]
        elif len(how) == 1:
            holder[key] = copy_json(how[0])
        else:
            start, count, items = how
            holder[key][start : start + count] = copy_json(items)
