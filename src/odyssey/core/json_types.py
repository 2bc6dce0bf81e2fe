"""Names for JSON-ready values."""

from typing import Any

Json = dict[str, Any]


def copy_json(value: Any) -> Any:
    """A deep copy of a JSON-ready value, many times quicker than `copy.deepcopy`."""
    if isinstance(value, dict):
        return {key: copy_json(item) for key, item in value.items()}
    if isinstance(value, list):
        return [copy_json(item) for item in value]
    return value
