"""All that can be looked up during a run. It is the same from the first turn to the last."""

from msgspec.structs import replace

from doorwalker.rules.effects.keywords import ApplyKeyword
from doorwalker.rules.fields import parts_of
from doorwalker.rules.language.standing import TIME_WORDING
from doorwalker.rules.modifiers import describe_modifier
from doorwalker.rules.ruleset import Modifier
from doorwalker.rules.text import Text
from doorwalker.rules.world import World
from doorwalker.view.faces import Face, face_of
from doorwalker.view.glossary import Entry, KeywordEntry, base_rules, keyword_entry, meter_entry, terms
from doorwalker.view.reach import in_reach
from doorwalker.view.shape import Shown


class ModifierView(Shown, frozen=True):
    name: str
    flavor: str
    picture: str | None
    text: list[Text]


class Compendium(Shown, frozen=True):
    cards: dict[str, Face]
    keywords: dict[str, KeywordEntry]
    terms: dict[str, Entry]
    pools: dict[str, tuple[str, ...]]
    modifiers: list[ModifierView]
    rules: list[Entry]
    deck: list[str]
    acts: list[list[str]]
    meters: dict[str, KeywordEntry]
    families: dict[str, KeywordEntry]
    keepsakes: dict[str, ModifierView]
    in_reach: list[str]


def modifier_view(modifier: Modifier) -> ModifierView:
    return ModifierView(modifier.name, modifier.flavor, modifier.picture, describe_modifier(modifier))


def _keepsake_view(keepsake: Modifier) -> ModifierView:
    """One that is found on the way does at once what it would have done at the start."""
    view, at_the_start = modifier_view(keepsake), TIME_WORDING["runStart"].capitalize()
    lines = [
        ["At once, and in each later world" if part == at_the_start else part for part in line] for line in view.text
    ]
    return replace(view, text=lines)


def compendium(world: World) -> Compendium:
    ruleset = world.ruleset
    reached, _ = in_reach(world)
    applied = {part.keyword for part in parts_of(ruleset) if isinstance(part, ApplyKeyword)}
    return Compendium(
        {name: face_of(template, world) for name, template in (world.templates | world.backs).items()},
        {
            name: keyword_entry(name, keyword, name in applied or name not in world.authored)
            for name, keyword in ruleset.keywords.items()
        },
        terms(world),
        ruleset.pools,
        [modifier_view(modifier) for modifier in ruleset.modifiers],
        base_rules(world),
        [template.name for template in world.deck],
        [[template.name for template in act] for act in world.acts],
        {name: meter_entry(name, meter) for name, meter in ruleset.meters.items()},
        {name: KeywordEntry(name, each.help, each.icon, each.color, True) for name, each in ruleset.families.items()},
        {key: _keepsake_view(keepsake) for key, keepsake in ruleset.keepsakes.items()},
        [name for name in world.templates if name in reached],
    )
