"""A world's cards, keywords, meters and rules as plain lines of text."""

from collections.abc import Callable, Iterator

from doorwalker.rules.text import plain
from doorwalker.rules.world import World
from doorwalker.view.compendium import compendium
from doorwalker.view.faces import Face
from doorwalker.view.glossary import own_rules


def listing(world: World, is_wanted: Callable[[str], bool]) -> Iterator[str]:
    shown = compendium(world)
    for name, face in shown.cards.items():
        if not face.face_down and is_wanted(world.templates[name].base):
            yield heading(face)
            yield from (f"  {rule.label}{': ' * bool(rule.label)}{plain(rule.text)}" for rule in face.rules)
    for kind, entries in (("keyword", shown.keywords), ("meter", shown.meters), ("family", shown.families)):
        yield from (f"{name} ({kind})  {entry.text}" for name, entry in entries.items() if is_wanted(name))
    yield from (f"{entry.title} (rule)  {entry.text}" for entry in own_rules(world))


def heading(face: Face) -> str:
    price = (
        f"hazard, cost {face.cost}" if face.kind == "hazard" else f"{'all' if face.spends_all else face.cost} Energy"
    )
    keywords = [badge.name + f" {badge.value}" * (badge.value > 1) for badge in face.keywords]
    return f"{face.name} ({', '.join([price, *filter(None, [face.family]), *keywords])})"
