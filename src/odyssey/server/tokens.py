"""Tokens and table ids. A token is shown once, to the one who asked for it; only its digest is kept."""

import re
import secrets
from hashlib import sha256

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID = re.compile(r"[a-z0-9]{1,32}")


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest_of(token: str) -> str:
    # A token is 192 random bits, so it needs no salt and no slow hash.
    return sha256(token.encode(errors="replace")).hexdigest()[:32]


def new_table_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(12))


def could_be_table_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None
