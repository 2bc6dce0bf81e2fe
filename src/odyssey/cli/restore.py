"""`odyssey restore`"""

from pathlib import Path
from typing import Annotated

import typer

from odyssey.cli.serve import DatabaseOption
from odyssey.server.settings import default_database


def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or a server's SQLite file.")],
    db: DatabaseOption = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Put back tables that the database holds already, losing later moves.")
    ] = False,
) -> None:
    """Add a backup's tables to a SQLite or PostgreSQL database."""
    from odyssey.server.storage import copying
    from odyssey.server.storage.opening import locate

    target = locate(default_database() if db is None else db)
    count = copying.restore(file, target, replace)
    print(f"Restored {count} table{'' if count == 1 else 's'} to {target}.")
