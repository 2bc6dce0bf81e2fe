from tests.cli.driving import own_folders  # noqa: F401
