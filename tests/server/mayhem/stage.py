"""The real routes on a real database, where time passes and bots move only when told to, so that a seed replays."""

from functools import cache

import httpx

from odyssey.server.app import describe_api
from odyssey.server.caretaker import expire
from odyssey.server.services import Services
from odyssey.server.settings import Limits, Settings
from odyssey.server.tables import play, upkeep
from tests.server.serving import ROOMY

_api = cache(describe_api)


class Stage:
    def __init__(self, db):
        self.now = 2e9
        self._settings = Settings(db=str(db), limits=Limits(**ROOMY), workers=1)
        self._http = httpx.AsyncClient(transport=httpx.ASGITransport(_api()), base_url="http://127.0.0.1")
        self._open()

    def _open(self):
        self._services = _api().state.services = Services(self._settings)
        self._services.hall.on_stored = lambda draft: None

    async def close(self):
        await self._services.stop()

    async def restart(self):
        await self.close()
        self._open()

    async def send(self, method, path, token=None, **body):
        """The answer, or None if it is refused."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        response = await self._http.request(method, f"/api{path}", headers=headers, json=body or None)
        assert response.status_code < 500, response.text
        return response.json() if response.is_success else None

    async def pass_time(self, table_id, seconds):
        self.now += seconds
        await self._change(table_id, expire)

    async def move_bot(self, table_id, seat, rng):
        def move(draft):
            play.make_move(draft, seat, rng.choice(draft.playing().legal_actions(seat)), by_person=False)

        await self._change(table_id, move)

    async def reissue_as_operator(self, table_id, seat):
        async with self._services.hall.open(table_id, fresh=True) as table:
            _, token = await upkeep.reissue(self._services.hall, table, lambda document: seat)
        return token

    async def _change(self, table_id, make):
        async with self._services.hall.open(table_id, fresh=True) as table:
            return await self._services.hall.change(table, make)
