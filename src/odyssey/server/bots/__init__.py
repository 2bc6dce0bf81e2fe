"""Bots at a live table: worker processes that think, and the driver that makes their moves."""
