"""Rate limits, as token buckets. Each server process counts for itself."""

from time import monotonic

from odyssey.server.refusals import too_many
from odyssey.server.settings import Limits

_MOST_CALLERS = 50_000


class Rate:
    def __init__(self, burst: int, a_minute: int, what: str) -> None:
        self._burst = burst
        self._a_second = a_minute / 60
        self._what = what
        self._left: dict[str, tuple[float, float]] = {}

    def spend(self, caller: str) -> None:
        """Count one use, or refuse it."""
        now = monotonic()
        left, then = self._left.pop(caller, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._a_second)
        self._left[caller] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > _MOST_CALLERS:
            del self._left[next(iter(self._left))]
        if left < 1:
            raise too_many(f"Too many {self._what}. Wait a moment, then try again.", (1 - left) / self._a_second)

    def refund(self, caller: str, uses: int) -> None:
        if caller in self._left:
            left, then = self._left[caller]
            self._left[caller] = (left + uses, then)


class Rates:
    def __init__(self, limits: Limits) -> None:
        self.requests = Rate(limits.request_burst, limits.requests_a_minute, "requests")
        """By seat, since a club shares one address."""
        self.strangers = Rate(limits.stranger_burst, limits.strangers_a_minute, "requests from this address")
        """By address, for requests that show no good token."""
        self.talk = Rate(limits.talk_burst, limits.talk_a_minute, "messages to the table")
        self.creates = Rate(limits.create_burst, limits.creates_a_minute, "new tables")
        self.alerts = Rate(limits.alert_burst, limits.alerts_a_minute, "alerts to that address")
        self.drafts = Rate(limits.draft_burst, limits.drafts_a_minute, "checks of editions")
        self.advice = Rate(limits.advice_burst, limits.advice_a_minute, "requests for the bots' help")
