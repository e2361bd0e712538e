"""The effect of an unused hook."""

from __future__ import annotations

from typing import TYPE_CHECKING

from doorwalker.rules.step import Effect
from doorwalker.rules.text import Text

if TYPE_CHECKING:
    from doorwalker.rules.state import Cause, State


class Nothing(Effect, frozen=True, tag="None"):
    """Nothing happens."""

    def resolve(self, state: State, cause: Cause) -> None:
        pass

    def describe(self, played: bool) -> Text:
        return ["do nothing"]


NOTHING = Nothing()
