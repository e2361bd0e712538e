"""All that a player may know of one moment."""

from collections import Counter
from typing import Literal

from doorwalker.rules import text
from doorwalker.rules.actions import Action, Play, legal_actions
from doorwalker.rules.state import State, Status
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text
from doorwalker.view.hand import HandCard, hand_view
from doorwalker.view.preview import Preview, preview
from doorwalker.view.shape import Shown

# Only a card that picks many others can come near this; the moves past it are sent without a preview.
MAX_PREVIEWS = 150


class Pile(Shown, frozen=True):
    """`on_top` lists the cards that the player saw put there, top first. `rest` is sorted by name."""

    size: int
    on_top: list[str]
    rest: list[tuple[str, int]]


class Move(Shown, frozen=True):
    action: Action
    preview: Preview | None


class Option(Shown, frozen=True):
    text: Text
    card: str | None


class Question(Shown, frozen=True):
    prompt: str
    source: str | None
    source_id: int | None
    options: list[Option]


class Table(Shown, frozen=True):
    """`waiting` tells what earlier cards have stored up for a later card or hand."""

    status: Status
    turn: int
    collapse_turn: int
    act: int
    act_names: list[str]
    stage: Literal["acts", "walker", "door"]
    hp: int
    max_hp: int
    energy: int
    max_energy: int
    brace: int
    guard: int
    progress_dealt: int
    hand_size: int
    hand: list[HandCard]
    piles: dict[str, Pile]
    waiting: list[Text]
    choice: Question | None
    moves: list[Move]


def table_view(state: State, previews: bool = True) -> Table:
    """Without `previews` there are no moves either: the table is only looked at."""
    constants, acts = state.world.constants, state.world.ruleset.acts
    actions = legal_actions(state)
    previewed = {*actions[:MAX_PREVIEWS], *(action for action in actions if not isinstance(action, Play))}
    return Table(
        state.status,
        state.turn,
        constants.collapse_turn,
        min(state.act, len(acts) - 1),
        [act.name or f"Act {number}" for number, act in enumerate(acts, 1)],
        _stage(state),
        state.hp,
        max(constants.max_hp, state.hp),
        state.energy,
        max(constants.max_energy, state.energy),
        state.brace,
        state.keyword_guard,
        state.progress_dealt_this_turn,
        constants.hand_size,
        hand_view(state, {action.card for action in actions if isinstance(action, Play)}),
        {
            "draw": _pile(state.player_draw, state.player_known),
            "played": _pile(state.played),
            "discard": _pile(state.player_discard),
            "world": _pile(state.world_draw, state.world_known),
        },
        _waiting(state),
        _question(state),
        [Move(action, preview(state, action) if action in previewed else None) for action in actions if previews],
    )


def _is_last_act(state: State) -> bool:
    return state.act + 1 >= len(state.world.acts)


def _stage(state: State) -> Literal["acts", "walker", "door"]:
    closer = state.world.closer
    if any(card.template is closer for card in state.hazards):
        return "walker"
    return "door" if _is_last_act(state) and all(card.template is not closer for card in state.world_draw) else "acts"


def _pile(cards: list[Card], known: int = 0) -> Pile:
    names = [card.name for card in reversed(cards)]
    return Pile(len(names), names[:known], sorted(Counter(names[known:]).items()))


def _waiting(state: State) -> list[Text]:
    lines: list[Text] = [["Next hazard: ", text.keyword(due.keyword, due.amount)] for due in state.waiting_keywords]
    for kind, queue in (("destroy", state.waiting_destroys), ("redraw", state.waiting_redraws)):
        if queue:
            lines.append(["Next hand: ", text.Term(kind, kind), f" {sum(due.amount for due in queue)}"])
    if _is_last_act(state) and not state.world_draw:
        lines.append(["No act is left: every turn now deals ", text.card(state.world.ruleset.threat)])
    return lines


def _question(state: State) -> Question | None:
    if not (choice := state.choice):
        return None
    source = choice.cause.card
    options = [
        Option([*words, "."], each.shown_card()) for words, each in zip(choice.wordings(), choice.options, strict=True)
    ]
    return Question(choice.prompt, source.name if source else None, source.id if source else None, options)
