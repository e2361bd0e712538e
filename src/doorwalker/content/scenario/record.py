"""Writing a run down as a scenario. It holds the seed and the actions, and so no deck order."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from doorwalker.content.files import DeckComposition, MetaFile
from doorwalker.content.names import sections_of
from doorwalker.content.scenario.file import Expected, Move, ScenarioAction, ScenarioFile, Standalone
from doorwalker.content.scenario.play import set_up
from doorwalker.rules import saving
from doorwalker.rules.abilities import abilities
from doorwalker.rules.actions import Action, Activate, Choose, Discard, Play
from doorwalker.rules.engine import IllegalAction, apply
from doorwalker.rules.ruleset import Ruleset
from doorwalker.rules.state import State
from doorwalker.rules.world import World


def opening_of(
    ruleset: Ruleset, seed: str, meta: MetaFile, edition: int, position: ScenarioFile | None = None
) -> ScenarioFile:
    """A scenario that opens this run, from its seed or at `position`, and needs nothing to be installed."""
    acts = DeckComposition(ruleset.acts)
    opening = position or ScenarioFile(world=ruleset.world_id)
    return replace(
        opening,
        seed=seed,
        edition=edition,
        rules=(),
        standalone=Standalone(
            ruleset.constants,
            ruleset.threat,
            acts,
            ruleset.closer,
            ruleset.door,
            meta,
            ruleset.rules,
            ruleset.keepsakes,
            ruleset.own_meters,
            ruleset.shadows,
            ruleset.roles,
        ),
        hp=ruleset.start_hp,
        deck=ruleset.deck if opening.hand is None else None,
        habits=ruleset.habits,
        modifiers=ruleset.modifiers,
        withheld=ruleset.withheld,
        **sections_of(ruleset),
    )


def record(
    opening: ScenarioFile, world: World, actions: Iterable[Action], title: str, end: State | None = None
) -> bytes:
    """The file's text: the opening, the actions, and what they led to as the expectation.

    Raises `IllegalAction` if one is refused, or if they do not lead to `end`.
    """
    state, moves = set_up(opening, world).state, []
    for action in actions:
        before, (state, _) = state, apply(state, action)
        moves.append(_written(before, action))
    if end and not saving.same_position(state, end):
        raise IllegalAction("They lead to another.")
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
        case Activate(at):
            names = [ability.name for ability in abilities(state)]
            return Move(use=names[at] if names.index(names[at]) == at else at)
        case Choose(option):
            return Move(choose=option)
    return "endTurn"
