"""All that can be looked up during a run. It is the same from the first turn to the last."""

from doorwalker.rules.effects.keywords import ApplyKeyword
from doorwalker.rules.modifiers import describe_modifier
from doorwalker.rules.ruleset import Modifier
from doorwalker.rules.step import Effect
from doorwalker.rules.text import Text
from doorwalker.rules.world import World
from doorwalker.view.faces import Face, face_of
from doorwalker.view.glossary import Entry, KeywordEntry, base_rules, keyword_entry, terms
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


def modifier_view(modifier: Modifier) -> ModifierView:
    return ModifierView(modifier.name, modifier.flavor, modifier.picture, describe_modifier(modifier))


def _effects(world: World) -> list[Effect]:
    roots = [effect for triggers in world.triggers.values() for effect, _ in triggers]
    for template in world.templates.values():
        roots += [*template.hooks.values(), *(variant.effect for variant in template.variants)]
    return [effect for root in roots for effect in root.walk()]


def compendium(world: World) -> Compendium:
    ruleset = world.ruleset
    applied = {effect.keyword for effect in _effects(world) if isinstance(effect, ApplyKeyword)}
    return Compendium(
        {name: face_of(template, world) for name, template in world.templates.items()},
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
    )
