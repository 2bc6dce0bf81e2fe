"""Run by Alembic, inside the transaction that `storage.opening` holds."""

from alembic import context

if __name__ == "env_py":  # The name under which Alembic loads this file. A plain import does nothing.
    context.configure(connection=context.config.attributes["connection"])
    context.run_migrations()
