"""Whether anything in a world can cost HP between the dealing of a hand and the player's next move."""

from functools import lru_cache

from msgspec.structs import replace

from doorwalker.rules.fields import parts_of
from doorwalker.rules.language.standing import Adjust, Patch, Trigger
from doorwalker.rules.step import Effect
from doorwalker.rules.world import World

# Only a move of the player's sets these moments and hooks off.
NEEDS_A_MOVE = ("play", "discard", "turnEnd", "effect", "onDiscarded", "onEndOfTurn")


@lru_cache(maxsize=64)
def can_hurt_unasked(world: World) -> bool:
    """It errs towards yes. A Keepsake's own price is left out, since an offer can be declined."""
    ruleset = world.ruleset
    modifiers = (*ruleset.modifiers, *ruleset.keepsakes.values())
    lasting = tuple(replace(each, constants={}).as_rules() for each in modifiers)
    parts = list(
        parts_of((ruleset.card_templates, ruleset.keywords, ruleset.meters, ruleset.acts, ruleset.rules, lasting))
    )
    placed: list[tuple[str, Effect]] = [
        each for template in world.templates.values() for each in template.hooks.items()
    ]
    placed += [each for part in parts if isinstance(part, Patch) for each in part.adds.items()]
    placed += [(part.on, part.do) for part in parts if isinstance(part, Trigger)]
    unasked = (ruleset.meters, *(effect for place, effect in placed if place not in NEEDS_A_MOVE))
    return any(isinstance(part, Effect) and part.hurts for part in parts_of(unasked)) or any(
        isinstance(part, Adjust) and "maxHp" in part.constants for part in parts
    )
