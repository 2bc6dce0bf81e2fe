"""What `/metrics` reports. Nothing is labelled by table or seat."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Histogram(
            "odyssey_request_seconds",
            "Time to answer a request",
            ["method", "route", "status"],
            buckets=_SECONDS,
            registry=registry,
        )
        self.moves = Counter("odyssey_moves", "Moves stored", ["by"], registry=registry)
        self.conflicts = Counter("odyssey_write_conflicts", "Writes lost to another process", registry=registry)
        self.storage_failures = Counter("odyssey_storage_failures", "Failed uses of the database", registry=registry)
        self.bot_failures = Counter("odyssey_bot_failures", "Bots that crashed or stalled", registry=registry)
        self.bot_waits = Histogram(
            "odyssey_bot_wait_seconds",
            "Time that a bot's step waited for a worker",
            ["awaited_by"],
            buckets=_SECONDS,
            registry=registry,
        )
        self.bot_thinking = Histogram(
            "odyssey_bot_thinking_seconds", "Time allowed to a searching bot", buckets=_SECONDS, registry=registry
        )
        self.alerts = Counter("odyssey_alerts", "Tries at sending an alert", ["kind", "outcome"], registry=registry)
        self.slow_readers = Counter("odyssey_slow_readers", "Sockets dropped for not reading", registry=registry)
        self.sockets = Gauge("odyssey_sockets", "Open sockets", registry=registry)
        self.tables = Gauge("odyssey_tables_in_memory", "Tables held in memory", registry=registry)
