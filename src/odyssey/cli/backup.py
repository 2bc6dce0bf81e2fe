"""`odyssey backup`"""

from pathlib import Path
from typing import Annotated

import typer

from odyssey.cli.serve import DatabaseOption
from odyssey.server.settings import default_database


def backup(file: Annotated[Path, typer.Argument(help="The new file to write.")], db: DatabaseOption = None) -> None:
    """Copy every table to one file. The server may keep running."""
    from odyssey.server.storage.copying import back_up
    from odyssey.server.storage.opening import locate

    count = back_up(locate(default_database() if db is None else db), file)
    print(f"Saved {count} table{'' if count == 1 else 's'} to {file}. It holds every secret, so keep it private.")
