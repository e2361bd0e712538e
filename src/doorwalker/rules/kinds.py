"""The unions of all effects and all steps, for decoding. They are collected, so no list needs upkeep."""

from functools import cache, reduce
from importlib import import_module
from operator import or_
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any

from doorwalker.rules.step import Effect, Option, Step

EFFECTS = "doorwalker.rules.effects"


def concrete(base: type[Any]) -> list[Any]:
    """Every class below `base` that can be resolved."""
    for module in iter_modules(import_module(EFFECTS).__path__):
        import_module(f"{EFFECTS}.{module.name}")
    import_module("doorwalker.rules.turn")
    found: list[type[Step]] = base.__subclasses__()
    for kind in found:
        found += kind.__subclasses__()
    return sorted((kind for kind in found if kind.resolve is not Step.resolve), key=lambda kind: kind.__name__)


if TYPE_CHECKING:
    AnyEffect = Effect
    AnyOption = Option
    AnyStep = Step
else:

    @cache
    def __getattr__(name: str) -> Any:
        """Built on first use, since effects that nest other effects are annotated with these."""
        bases = {"AnyEffect": Effect, "AnyOption": Option, "AnyStep": Step}
        if name not in bases:
            raise AttributeError(name)
        return reduce(or_, concrete(bases[name]))
