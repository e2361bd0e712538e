"""Seeded worlds that use the whole card language. They follow the real types, so a new effect joins by itself."""

import random
from functools import cache

import msgspec
from msgspec import inspect as types
from msgspec.structs import replace

from doorwalker.content.checks.errors import lint_content
from doorwalker.content.checks.form import Inspection
from doorwalker.content.files import Content
from doorwalker.content.names import sections_of
from doorwalker.rules import kinds
from doorwalker.rules.cards import HazardCard, Keyword, Meter, PlayerCard
from doorwalker.rules.language.standing import CONSTANT_WORDING, AnyRule
from doorwalker.rules.ruleset import Act, ActCard, Modifier
from doorwalker.rules.world import World
from tests.support import FROZEN

HAZARDS, CARDS = ["A", "B", "C", "D"], ["P", "Q", "R", "S"]
NAMES = {
    "hazard": HAZARDS,
    "player card": CARDS,
    "card": HAZARDS + CARDS,
    "keyword": ["Wet", "Dry"],
    "valued keyword": ["Wet", "Wet:2", "Dry"],
    "pool": ["kit", "pests"],
    "meter": ["Tide"],
    "family": ["Kin"],
    "constant": list(CONSTANT_WORDING),
}
POOLS = {"kit": CARDS, "pests": HAZARDS}
LEFT_OUT = {"insetKey", "flavor", "help", "note", "says", "name", "color", "icon", "picture"}
CHANCE_OF_AN_OPTIONAL_FIELD = 0.3
HIDDEN_ABOVE_THE_TIDE = {
    "kind": "Patch",
    "cards": "this",
    "faceDown": True,
    "when": {"count": {"keyword": "Wet", "on": "this"}, "atLeast": {"base": 1, "per": {"meter": "Tide"}}},
}
type_info = cache(types.type_info)


class Author:
    def __init__(self, seed):
        self.chance = random.Random(seed)

    def value(self, kind, depth):
        chance = self.chance
        match kind:
            case types.Metadata(type=inner, extra=extra):
                return chance.choice(NAMES[extra["refers"]]) if extra else self.value(inner, depth)
            case types.UnionType(types=options):
                options = [each for each in options if getattr(each, "tag", "") != "Use" and each != types.NoneType()]
                is_effect = len(options) > 20
                simple = [each for each in options if not isinstance(each, types.StructType)]
                if is_effect and depth < 0:
                    return {"kind": "Damage", "amount": 1}
                return self.value(
                    chance.choice(simple if simple and (depth < 0 or chance.random() < 0.4) else options), depth
                )
            case types.StructType():
                return self.struct(kind, depth - 1)
            case types.VarTupleType(item_type=item, min_length=least):
                return [self.value(item, depth) for _ in range(max(least or 0, chance.randint(1, 2)))]
            case types.DictType(key_type=key, value_type=item):
                return {self.value(key, depth): self.value(item, depth)}
            case types.LiteralType(values=values):
                return chance.choice(values)
            case types.IntType(ge=least):
                return chance.choice([1, 1, 2, 3, -1 if least < 0 else 2])
            case types.BoolType():
                return chance.random() < 0.5
        return "Text"

    def struct(self, kind, depth):
        """Tried until its fields agree with each other."""
        while True:
            chosen = [
                field
                for field in kind.fields
                if field.required
                or (field.encode_name not in LEFT_OUT and self.chance.random() < CHANCE_OF_AN_OPTIONAL_FIELD)
            ]
            if depth < -2 and kind.cls.__name__ == "Condition":
                return {"count": "hp", "atMost": 6}
            written = {field.encode_name: self.value(field.type, depth) for field in chosen}
            written |= {"kind": kind.tag} if kind.tag else {}
            try:
                msgspec.convert(written, kind.cls)
            except msgspec.ValidationError:
                continue
            return written

    def checked(self, section, kind, **fixed):
        """An entry of a file that `check` would let through."""
        while True:
            entry = self.value(type_info(kind), 3) | {
                key: self.value(type_info(each), 2) for key, each in fixed.items()
            }
            raw = {section: {"X": entry}, "pools": POOLS}
            file = Inspection("", raw, Content, NAMES)
            lint_content(file, raw, Content())
            if not file.problems:
                return entry


def random_world(seed, dark=False):
    """In a `dark` one, most hazards bear a keyword that turns them face down as the meter moves."""
    author = Author(seed)
    cards = {name: author.checked("cardTemplates", HazardCard, onEndOfTurn=kinds.AnyEffect) for name in HAZARDS}
    cards |= {name: author.checked("cardTemplates", PlayerCard) for name in CARDS}
    keywords = {name: author.checked("keywords", Keyword) for name in NAMES["keyword"]}
    meters = {"Tide": author.checked("meters", Meter)}
    if dark:
        keywords["Wet"]["rules"] = [*keywords["Wet"].get("rules", ()), HIDDEN_ABOVE_THE_TIDE]
        meters["Tide"] |= {"min": 0, "start": 1, "max": 3, "perTurn": author.chance.choice([-1, 0, 1])}
        for name in HAZARDS[:3]:
            cards[name] |= {"keywords": [author.chance.choice(["Wet:2", "Wet:2", "Wet"])], "discardable": True}
            cards[name]["canExile"] = True
    written = {"cardTemplates": cards, "keywords": keywords, "meters": meters, "pools": POOLS, "families": {"Kin": {}}}
    own = sections_of(msgspec.convert(written, Content))
    rules = [author.checked("keywords", Keyword, rules=tuple[AnyRule, ...])["rules"] for _ in range(3)]
    world_rules, act_rules, keepsake_rules = (msgspec.convert(each, tuple[AnyRule, ...]) for each in rules)
    dealt = tuple(ActCard(name, 1) for name in HAZARDS)
    return World(
        replace(
            FROZEN,
            **{section: getattr(FROZEN, section) | entries for section, entries in own.items()},
            threat="A",
            acts=(Act(dealt), Act((*dealt, ActCard(FROZEN.closer, 1)), rules=act_rules)),
            deck=(*CARDS, *CARDS[:2], "Jab", "Jab"),
            rules=world_rules,
            keepsakes={"charm": Modifier("Charm", rules=keepsake_rules)},
            own_meters=("Tide",),
        )
    )
