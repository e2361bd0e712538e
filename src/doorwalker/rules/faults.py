"""Why an action is refused."""

from doorwalker.rules.template import Card


class IllegalAction(ValueError):
    """An action was refused. The message says why, and nothing has changed."""


class ContentFault(IllegalAction):
    """An action set off effects, cards or rules without end. The message names the card."""


def runaway(source: Card | None, what: str) -> ContentFault:
    return ContentFault(f"{source.name if source else 'A card'} set off {what}. This is a fault in the world.")
