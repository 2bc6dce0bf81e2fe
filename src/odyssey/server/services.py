"""The parts of one running server, put together."""

from collections import Counter

from odyssey.server.advisers import Advisers
from odyssey.server.alerts.herald import Herald
from odyssey.server.alerts.hosts import Hosts
from odyssey.server.background import Background
from odyssey.server.bots.driver import Driver
from odyssey.server.bots.pool import Pool
from odyssey.server.caretaker import Caretaker
from odyssey.server.metrics import Metrics
from odyssey.server.rates import Rates
from odyssey.server.settings import Settings
from odyssey.server.storage.choosing import open_store
from odyssey.server.tables.draft import Draft
from odyssey.server.tables.hall import Hall
from odyssey.server.tables.upkeep import keep_expiring


class Services:
    def __init__(self, settings: Settings) -> None:
        """Opens the database, and raises InvalidInput if it cannot be used."""
        self.settings = settings
        self.limits = settings.limits
        self.metrics = Metrics()
        self.rates = Rates(self.limits)
        self.store = open_store(settings.db, self.metrics)
        self.background = Background()
        self.hall = Hall(self.store, self.metrics, self.background)
        self.advisers = Advisers(self.limits)
        self.sockets = 0
        self.greeting: Counter[str] = Counter()
        """By address, the sockets that have not shown a token yet."""
        self._thinkers = Pool(settings.workers, self.limits.bot_seconds)
        self.driver = Driver(self.hall, self._thinkers, settings, self.metrics, self.background)
        self.herald = Herald(Hosts(settings.alert_hosts), self.hall, self.rates.alerts, self.metrics, self.background)
        self.hall.on_stored = self._after_change
        self.metrics.sockets.set_function(lambda: self.sockets)

    def start(self) -> None:
        self.store.listen(self.hall.heard_of_change)
        self.background.run(Caretaker(self.hall, self.driver, self.background).keep_watch())
        if self.settings.expire_days is not None:
            self.background.run(keep_expiring(self.hall, self.settings.expire_days))

    async def stop(self) -> None:
        await self.background.stop()
        await self.advisers.close()
        await self.herald.close()
        self._thinkers.close()
        await self.store.close()

    def _after_change(self, draft: Draft) -> None:
        self.driver.after_change(draft)
        self.herald.after_change(draft)
