"""The SQLite file that holds a profile: its format, its transactions, its backups and its repair."""

from doorwalker.game.store.store import Store

__all__ = ["Store"]
