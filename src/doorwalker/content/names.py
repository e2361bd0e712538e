"""The names that a file may refer to: its own, as far as they can be read, and those that it inherits."""

from collections.abc import Iterable
from typing import Any

from doorwalker.content.files import Content
from doorwalker.rules.cards import HazardCard
from doorwalker.rules.modifiers import CONSTANT_WORDING


def section(raw: Any, key: str) -> dict[str, Any]:
    """A part of a file that has not been checked yet."""
    part = raw.get(key) if isinstance(raw, dict) else None
    return part if isinstance(part, dict) else {}


def names_in_reach(raw: Any, inherited: Content, pictures: Iterable[str]) -> dict[str, set[str]]:
    kinds = {name: "world" if isinstance(c, HazardCard) else "player" for name, c in inherited.card_templates.items()}
    kinds |= {
        name: str(c.get("kind")) if isinstance(c, dict) else "" for name, c in section(raw, "cardTemplates").items()
    }
    # A card whose kind is unreadable fits either deck, so that one slip is reported once.
    return {
        "card": set(kinds),
        "hazard": {name for name, kind in kinds.items() if kind != "player"},
        "player card": {name for name, kind in kinds.items() if kind != "world"},
        "keyword": {*inherited.keywords, *section(raw, "keywords")},
        "pool": {*inherited.pools, *section(raw, "pools")},
        "constant": set(CONSTANT_WORDING),
        "picture": set(pictures),
    }


def merged(*contents: Content) -> Content:
    """Later names win."""
    return Content(
        keywords={name: keyword for content in contents for name, keyword in content.keywords.items()},
        card_templates={name: card for content in contents for name, card in content.card_templates.items()},
        pools={name: pool for content in contents for name, pool in content.pools.items()},
    )
