"""A client that does as little as it can, since it shares the machine with the server."""

import asyncio
import json
import time
from contextlib import asynccontextmanager, closing

from websockets.asyncio.client import connect


class Line:
    """One HTTP/1.1 connection."""

    def __init__(self, port):
        self._port = port
        self._streams = None

    async def request(self, method, path, token, body=None):
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        content = b"" if body is None else json.dumps(body).encode()
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
        writer.write(
            f"{head}Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n".encode() + content
        )
        head = await reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
        return int(head[9:12]), await reader.readexactly(length)

    @classmethod
    async def once(cls, port, *request):
        with closing(cls(port)) as line:
            return await line.request(*request)

    async def move(self, stage):
        seat, decision, action = stage.moves.pop(0)
        path, body = f"/api/tables/{stage.id}/actions", {"decision": decision, "action": action}
        status, answer = await self.request("POST", path, stage.tokens[seat], body)
        assert status == 200, answer

    def close(self):
        if self._streams:
            self._streams[1].close()


class Screens:
    """A socket for each seat of a table, as the browser opens them."""

    def __init__(self, stage):
        self.stage = stage
        self.updated_at = 0.0
        """When any of them last got a message."""
        self.latest = [b""] * len(stage.tokens)
        self.on_update = lambda path, token: None
        self._sockets = []
        self._readers = []

    async def open(self, port):
        for seat, token in enumerate(self.stage.tokens):
            url = f"ws://127.0.0.1:{port}/api/tables/{self.stage.id}/live"
            socket = await connect(url, proxy=None, ping_interval=None, max_size=None, open_timeout=120)
            await socket.send(json.dumps({"token": token, "after": 0}))
            self.latest[seat] = await socket.recv(decode=False)
            self._sockets.append(socket)
            self._readers.append(asyncio.create_task(self._read(seat, socket)))

    async def _read(self, seat, socket):
        while True:
            self.latest[seat] = await socket.recv(decode=False)
            self.updated_at = time.perf_counter()
            self.on_update(f"/api/tables/{self.stage.id}", self.stage.tokens[seat])

    async def are_up_to_date(self, line):
        for token, latest in zip(self.stage.tokens, self.latest, strict=True):
            _, body = await line.request("GET", f"/api/tables/{self.stage.id}", token)
            if not latest.startswith(body[:-1]):
                return False
        return True

    def close(self):
        for reader, socket in zip(self._readers, self._sockets, strict=True):
            reader.cancel()
            socket.transport.abort()


@asynccontextmanager
async def watching(port, stages):
    screens, at_a_time = [Screens(stage) for stage in stages], asyncio.Semaphore(8)

    async def open_in_turn(table):
        async with at_a_time:
            await table.open(port)

    try:
        await asyncio.gather(*map(open_in_turn, screens))
        await asyncio.sleep(1)
        yield screens
    finally:
        for table in screens:
            table.close()
        await asyncio.sleep(1)
