"""The keys that sign pushes, and a row whose writing shows that the disk has room."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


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
