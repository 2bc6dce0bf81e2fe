"""Every way in which the server says no."""

from math import ceil

from odyssey.core.errors import IllegalAction, InvalidInput
from odyssey.core.json_types import Json


class Refusal(Exception):
    """A request that changed nothing, with its HTTP status, its permanent code and the cause in plain words."""

    def __init__(
        self, status: int, code: str, message: str, rule: str | None = None, retry_after: float | None = None
    ) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.message = message
        self.rule = rule
        self.retry_after = retry_after

    def body(self) -> Json:
        body = {"error": self.code, "message": self.message}
        return body if self.rule is None else body | {"rule": self.rule}

    def headers(self) -> dict[str, str]:
        if self.retry_after is not None:
            return {"Retry-After": str(max(1, ceil(self.retry_after)))}
        return {"WWW-Authenticate": "Bearer"} if self.status == 401 else {}


REFUSED = (Refusal, IllegalAction, InvalidInput)


def as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, IllegalAction):
        return Refusal(422, "illegal-action", error.reason, rule=error.rule)
    return Refusal(422, "invalid-input", str(error))


def unauthorized() -> Refusal:
    # One answer for a wrong token and an unknown table, so that ids cannot be probed.
    cause = "This link opens no table here. It is mistyped, or its table has been deleted."
    return Refusal(401, "unauthorized", f"{cause} Copy it again, or ask another player for a new link.")


def forbidden(message: str) -> Refusal:
    return Refusal(403, "forbidden", message)


def conflict(code: str, message: str) -> Refusal:
    return Refusal(409, code, message)


def too_many(message: str, retry_after: float) -> Refusal:
    return Refusal(429, "too-many-requests", message, retry_after=retry_after)


def unavailable(code: str, message: str) -> Refusal:
    return Refusal(503, code, message, retry_after=2)


def damaged() -> Refusal:
    return Refusal(500, "table-damaged", "This table's stored data cannot be read. Restore it from a backup.")
