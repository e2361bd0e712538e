"""The names that a file may refer to: its own, as far as they can be read, and those that it inherits."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import fields

from doorwalker.content.files import Content
from doorwalker.rules.cards import UPGRADE_MARK, HazardCard
from doorwalker.rules.language.standing import CONSTANT_WORDING
from doorwalker.rules.ruleset import Ruleset

# The section of a file in which each kind of reference is declared.
SECTION_OF: dict[str | None, str] = {
    "card": "cardTemplates",
    "hazard": "cardTemplates",
    "player card": "cardTemplates",
    "pool": "pools",
    "keyword": "keywords",
    "meter": "meters",
    "family": "families",
}


# The attributes of `Content` that hold definitions, with their keys in a file.
SECTIONS = {field.name: field.encode_name for field in fields(Content) if field.name not in ("schema", "effects")}


def sections_of(holder: Content | Ruleset) -> dict[str, Any]:
    return {attribute: getattr(holder, attribute) for attribute in SECTIONS}


def declared(content: Content) -> dict[tuple[str, str], object]:
    """Each definition, by its section and name."""
    return {
        (SECTIONS[at], name): each for at, entries in sections_of(content).items() for name, each in entries.items()
    }


def section(raw: Any, key: str) -> dict[str, Any]:
    """A part of a file that has not been checked yet."""
    part = raw.get(key) if isinstance(raw, dict) else None
    return part if isinstance(part, dict) else {}


def names_in_reach(raw: Any, inherited: Content, pictures: Iterable[str]) -> dict[str, set[str]]:
    kinds = {name: "world" if isinstance(c, HazardCard) else "player" for name, c in inherited.card_templates.items()}
    kinds |= {
        name: str(c.get("kind")) if isinstance(c, dict) else "" for name, c in section(raw, "cardTemplates").items()
    }
    upgradable = [name for name, c in inherited.card_templates.items() if getattr(c, "upgrade", None)]
    upgradable += [name for name, c in section(raw, "cardTemplates").items() if section(c, "upgrade")]
    kinds = {name + UPGRADE_MARK: "player" for name in upgradable} | kinds
    # A card whose kind is unreadable fits either deck, so that one slip is reported once.
    return {
        "card": set(kinds),
        "hazard": {name for name, kind in kinds.items() if kind != "player"},
        "player card": {name for name, kind in kinds.items() if kind != "world"},
        "keyword": {*inherited.keywords, *section(raw, "keywords")},
        "pool": {*inherited.pools, *section(raw, "pools")},
        "meter": {*inherited.meters, *section(raw, "meters")},
        "family": {*inherited.families, *section(raw, "families")},
        "effect": set(section(raw, "effects")),
        "constant": set(CONSTANT_WORDING),
        "picture": set(pictures),
    }


def merged(*contents: Content) -> Content:
    """Later names win."""
    sections: dict[str, Any] = {
        attribute: {name: each for content in contents for name, each in getattr(content, attribute).items()}
        for attribute in SECTIONS
    }
    return Content(**sections)
