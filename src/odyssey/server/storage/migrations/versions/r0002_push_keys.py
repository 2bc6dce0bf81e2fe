"""The keys that sign pushes, a row whose writing shows that the disk has room, and each rematch's way back."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_tables = sa.table("tables", sa.column("id", sa.String), sa.column("document", sa.Text))


def upgrade() -> None:
    op.create_table(
        "push_keys",
        sa.Column("public", sa.String(128), primary_key=True),
        sa.Column("private", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_table(
        "probe",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("filler", sa.Text, nullable=False),
    )
    _link_rematches_back(op.get_bind())


def _link_rematches_back(connection: sa.Connection) -> None:
    for table_id in connection.scalars(sa.select(_tables.c.id)).all():
        rematch = _document(connection, table_id).get("rematch")
        if isinstance(rematch, str) and (later := _document(connection, rematch)):
            text = json.dumps(later | {"previous": table_id}, separators=(",", ":"))
            connection.execute(sa.update(_tables).where(_tables.c.id == rematch).values(document=text))


def _document(connection: sa.Connection, table_id: str) -> dict[str, Any]:
    """Empty for a deleted or damaged table, which must not keep the others from opening."""
    try:
        document = json.loads(connection.scalar(sa.select(_tables.c.document).where(_tables.c.id == table_id)) or "")
    except ValueError:
        return {}
    return document if isinstance(document, dict) else {}
