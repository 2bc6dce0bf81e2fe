"""The schema as the newest migration leaves it."""

import sqlalchemy as sa

REVISION = "0002"

metadata = sa.MetaData()

# A game's players, options and whole edition, stored once for all the tables that share them.
setups = sa.Table(
    "setups",
    metadata,
    sa.Column("key", sa.String(32), primary_key=True),
    sa.Column("body", sa.Text, nullable=False),
)

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    # Rises by one with each write. A write names the version that it follows, so only one can win.
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("entries", sa.Integer, nullable=False),
    # When some process must look at this table again, for a clock or a bot.
    sa.Column("wake_at", sa.Double, index=True),
    sa.Column("setup", sa.String(32), sa.ForeignKey("setups.key"), nullable=False, index=True),
    sa.Column("document", sa.Text, nullable=False),
    sa.Column("snapshot", sa.Text),
    # The snapshot after the last public draw or reveal, from which an undo plays forward.
    sa.Column("anchor", sa.Text),
)

# A table's log. Rows are only ever added.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("body", sa.Text, nullable=False),
)

# The seats (a bit each) that have a socket open to each process. Used on PostgreSQL only.
presence = sa.Table(
    "presence",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("process", sa.String(32), primary_key=True),
    sa.Column("seats", sa.Integer, nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
)

# The keys that sign pushes. A browser subscribes for one key, so a restored backup brings its own along.
push_keys = sa.Table(
    "push_keys",
    metadata,
    sa.Column("public", sa.String(128), primary_key=True),
    sa.Column("private", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
)

# One row, which the health check rewrites to learn whether a move could be stored.
probe = sa.Table(
    "probe",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("filler", sa.Text, nullable=False),
)
