"""What is known to come next from each deck."""

from functools import lru_cache

from doorwalker.rules.board import cards_on_board, closer_waits, has_unseen_hazards, hazards_on_board
from doorwalker.rules.effects.revealing import Reveal
from doorwalker.rules.fields import parts_of
from doorwalker.rules.state import State
from doorwalker.rules.template import Card
from doorwalker.rules.turn import forget_the_turn
from doorwalker.rules.world import World
from doorwalker.view.faces import Face
from doorwalker.view.hand import face_now
from doorwalker.view.reach import in_reach
from doorwalker.view.shape import Shown

UNNAMED = "The board"


class BoardView(Shown, frozen=True):
    """Next first, each face as on a fresh turn. `then` names what follows the hazards, if none is unseen."""

    name: str
    hazards: list[Face]
    cards: list[Face]
    then: str | None


def board_view(state: State) -> BoardView | None:
    """A world whose own rule reveals cards always has a board. Where only cards do, it shows while it holds any."""
    name = _name_of_own_board(state.world, state.act)
    hazards, cards = hazards_on_board(state), cards_on_board(state)
    if not name and not ((hazards or cards) and _can_reveal(state.world)):
        return None
    faces = ([_face_on_arrival(state, card) for card in side] for side in (hazards, cards))
    return BoardView(name or UNNAMED, next(faces), next(faces), _what_follows(state))


@lru_cache(maxsize=64)
def _name_of_own_board(world: World, act: int) -> str | None:
    rules = (each.rule for topic in world.standing[act].values() for each in topic)
    revealing = (rule for rule in rules if any(isinstance(part, Reveal) for part in parts_of(rule)))
    return next((rule.name or UNNAMED for rule in revealing), None)


@lru_cache(maxsize=64)
def _can_reveal(world: World) -> bool:
    return any(isinstance(part, Reveal) for part in in_reach(world)[1])


def _face_on_arrival(state: State, card: Card) -> Face:
    held, arrived = state.clone(), card.with_marks(())
    forget_the_turn(held)
    (held.hazards if card.template.is_hazard else held.cards).append(arrived)
    if card.marks:
        held.applied[card.id] = dict(card.marks)
    return face_now(held, arrived)


def _what_follows(state: State) -> str | None:
    if has_unseen_hazards(state):
        return None
    if closer_waits(state):
        return state.world.ruleset.closer
    return f"Act {state.act + 2}" if state.act + 1 < len(state.world.acts) else None
