"""The ways to win other than by the Door."""

from doorwalker.rules.effects.vitals import SurviveWorld
from doorwalker.rules.fields import parts_of


def endings_in(written: object) -> set[str]:
    """Their names, within anything that an author wrote."""
    return {part.ending for part in parts_of(written) if isinstance(part, SurviveWorld) and part.ending}
