"""Doorwalker's public Python API. It loads on first use, so that the command starts quickly."""
# ruff: noqa: F405

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Action",
    "Activate",
    "Choose",
    "ContentError",
    "Discard",
    "EndTurn",
    "IllegalAction",
    "Play",
    "State",
    "World",
    "apply",
    "describe",
    "discard_price",
    "effective_cost",
    "legal_actions",
    "load_world",
    "new_run",
    "play_run",
]

if TYPE_CHECKING:
    from doorwalker._api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("doorwalker._api"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
