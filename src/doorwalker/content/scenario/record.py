"""Writing a run down as a scenario. It holds the seed and the actions, and so no deck order."""

from collections.abc import Iterable
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from doorwalker.content.scenario.file import Expected, Move, ScenarioAction, ScenarioFile
from doorwalker.content.scenario.play import set_up
from doorwalker.rules.actions import Action, Choose, Discard, Play
from doorwalker.rules.engine import apply
from doorwalker.rules.ruleset import Ruleset
from doorwalker.rules.state import State
from doorwalker.rules.world import World

T = TypeVar("T")


def opening_of(ruleset: Ruleset, seed: str, usual: Ruleset) -> ScenarioFile:
    """A scenario that opens this run. It spells out whatever differs from `usual`, the world as it is installed."""

    def unusual(mine: dict[str, T], theirs: dict[str, T]) -> dict[str, T]:
        return {name: value for name, value in mine.items() if value != theirs.get(name)}

    return ScenarioFile(
        ruleset.world_id,
        seed=seed,
        keywords=unusual(ruleset.keywords, usual.keywords),
        card_templates=unusual(ruleset.card_templates, usual.card_templates),
        pools=unusual(ruleset.pools, usual.pools),
        hp=ruleset.start_hp,
        deck=None if ruleset.deck == usual.deck else ruleset.deck,
        modifiers=ruleset.modifiers,
        withheld=ruleset.withheld,
    )


def record(opening: ScenarioFile, world: World, actions: Iterable[Action], title: str) -> bytes:
    """The file's text: the opening, the actions, and what they led to as the expectation."""
    state, moves = set_up(opening, world).state, []
    for action in actions:
        moves.append(_written(state, action))
        state, _ = apply(state, action)
    hand = tuple(card.name for card in state.hand)
    expect = Expected(status=state.status, turn=state.turn, hp=state.hp, energy=state.energy, hand=hand)
    file = replace(opening, title=title, actions=tuple(moves), expect=expect)
    return msgspec.json.format(msgspec.json.encode(file), indent=1) + b"\n"


def _written(state: State, action: Action) -> ScenarioAction:
    def reference(card_id: int) -> str:
        name = next(card.name for card in state.hand if card.id == card_id)
        return name if sum(card.name == name for card in state.hand) == 1 else f"{name}#{card_id}"

    match action:
        case Play(card, target, branch, cards):
            aimed = None if target is None else reference(target)
            return Move(reference(card), aimed, branch, tuple(map(reference, cards)))
        case Discard(card):
            return Move(discard=reference(card))
        case Choose(option):
            return Move(choose=option)
    return "endTurn"
