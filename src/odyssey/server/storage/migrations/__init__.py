"""Alembic migrations. A released one is never edited: add another, and raise `schema.REVISION`."""
