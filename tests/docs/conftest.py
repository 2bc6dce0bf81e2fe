from tests.server.conftest import postgres  # noqa: F401
