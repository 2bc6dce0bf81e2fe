"""Connecting to PostgreSQL as libpq's own programs do. Importing it needs the optional driver."""

import json
import os
import re
from typing import Any
from urllib.parse import quote, unquote

import psycopg
import sqlalchemy as sa
from psycopg.abc import Buffer
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.string import StrDumperUnknown

from odyssey.core.errors import InvalidInput

# They are set after connecting: as `options` they would displace PGOPTIONS, or be displaced by the URL's.
_TIMEOUTS = """
    SELECT set_config(name, wanted, false)
    FROM (VALUES ('statement_timeout', '15s'), ('idle_in_transaction_session_timeout', '10s')) AS ours (name, wanted)
    JOIN pg_settings USING (name) WHERE source <> 'client'
"""
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")


def parameters_of(where: str) -> dict[str, str]:
    """From a URL, or from `host=... dbname=...`. No message quotes it, since it may hold a password."""
    where = re.sub(r"^postgres(ql)?(\+\w+)?://", "postgresql://", where, flags=re.IGNORECASE)
    # People seldom escape a slash in a password.
    where = re.sub(
        r"^(postgresql://[^:/@]*:)([^@]*)@", lambda url: f"{url[1]}{quote(unquote(url[2]), safe='')}@", where
    )
    try:
        parameters = {name: str(value) for name, value in conninfo_to_dict(where).items()}
        if re.fullmatch(r"[\d,]*", parameters.get("port", "")):
            return parameters
    except psycopg.Error:
        pass
    raise InvalidInput(
        "That PostgreSQL address should read postgresql://USER:PASSWORD@HOST:PORT/NAME, or host=HOST dbname=NAME."
    )


def engine_for(parameters: dict[str, str], patient: bool, **settings: Any) -> sa.Engine:
    defaults = {"connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", "3"), "keepalives_idle": "10"}
    arguments = {**defaults, "tcp_user_timeout": "15000", **parameters, "client_encoding": "utf8"}

    def connect() -> psycopg.Connection[Any]:
        connection = psycopg.connect(psycopg.conninfo.make_conninfo("", **arguments))
        if connection.info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
            connection.adapters.register_dumper(str, _AsciiDumper)
        if not patient:
            connection.execute(_TIMEOUTS)
            connection.commit()
        return connection

    return sa.create_engine("postgresql+psycopg://", creator=connect, pool_pre_ping=True, **settings)


class _AsciiDumper(StrDumperUnknown):
    """For a database whose encoding lacks most letters. All that players write is stored in JSON, which has escapes."""

    def dump(self, obj: str) -> Buffer | None:
        return super().dump(_NOT_ASCII.sub(lambda letters: json.dumps(letters[0])[1:-1], obj))
