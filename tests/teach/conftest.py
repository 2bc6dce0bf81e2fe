import pytest

from tests.server.serving import ServerThread


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerThread(tmp_path_factory.mktemp("teach") / "tables.db") as running:
        yield running
