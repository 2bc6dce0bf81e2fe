import os
import warnings

import aiohttp
import pytest

from tests.server.clients import GAMES
from tests.server.postgres import NoPostgres, Postgres, programs
from tests.server.serving import ServerThread


@pytest.fixture(scope="session", autouse=True)
def alerts_stay_on_loopback():
    """Whatever a server's own guard lets through, its courier can reach only 127.0.0.1, and looks up no name."""
    connect, strays = aiohttp.TCPConnector.connect, []

    async def on_loopback_only(connector, request, *more, **named):
        if request.url.raw_host != "127.0.0.1" or request.proxy:
            strays.append(request.url.raw_host)
            raise OSError("tests stay on loopback")
        return await connect(connector, request, *more, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(aiohttp.TCPConnector, "connect", on_loopback_only)
        yield
    assert strays == []


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server on SQLite, for the tests that only make tables of their own on it."""
    with ServerThread(tmp_path_factory.mktemp("server") / "tables.db") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    try:
        programs()
    except NoPostgres as missing:
        if os.environ.get("CI"):
            pytest.fail(str(missing))
        warnings.warn(f"POSTGRESQL WAS NOT TESTED. {missing}", stacklevel=1)
        pytest.skip(str(missing))
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def db(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("postgres").empty_database()
