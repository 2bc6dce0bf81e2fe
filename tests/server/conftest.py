import os
import warnings

import pytest

from tests.server.clients import GAMES
from tests.server.postgres import NoPostgres, Postgres, programs
from tests.server.serving import ServerThread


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
