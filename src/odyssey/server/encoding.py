"""JSON, as it is stored and sent."""

import orjson

decode = orjson.loads


def encode(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS)


def as_text(value: object) -> str:
    return encode(value).decode()


def to_keep(value: object) -> bytes:
    """For bytes that stay in memory: orjson's own hold on to a buffer many times the size of a small value."""
    return bytes(memoryview(encode(value)))
