"""All that a player may know of one moment."""

from collections import Counter
from typing import Literal

from doorwalker.rules import text
from doorwalker.rules.actions import Action, Discard, Play, legal_actions
from doorwalker.rules.board import unseen_hazards
from doorwalker.rules.effects.decks import AddWorldCardToDeck
from doorwalker.rules.in_force import constants_now
from doorwalker.rules.reading import cards_in
from doorwalker.rules.ruleset import Ruleset, act_names
from doorwalker.rules.state import State, Status, find
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text
from doorwalker.view.abilities import AbilityView, ability_views
from doorwalker.view.board import BoardView, board_view
from doorwalker.view.faces import Face
from doorwalker.view.foresight import Budget
from doorwalker.view.hand import HandCard, face_if_dealt, face_now, hand_view, with_threat_named
from doorwalker.view.lasting import (
    FamilyCount,
    KeywordCount,
    MeterView,
    RuleView,
    ShadowView,
    family_counts,
    keyword_counts,
    meter_views,
    rule_views,
    shadow_view,
)
from doorwalker.view.preview import MOVE_STEPS, Preview, Span, preview, without_foresight
from doorwalker.view.shape import Shown

# Past the first, a move's preview follows only one way that it can turn out. Past the second, it follows none.
TABLE_STEPS, MOST_STEPS = 30_000, 70_000


class Pile(Shown, frozen=True):
    """`on_top` lists the cards that the player knows to be there, top first. `rest` is sorted by name.

    `face_down` of the `rest` are not in the pile but in hand, and nothing tells which.
    """

    size: int
    on_top: list[str]
    rest: list[tuple[str, int]]
    at_bottom: list[str] = []
    face_down: int = 0


class Move(Shown, frozen=True):
    action: Action
    preview: Preview | None


class Option(Shown, frozen=True):
    """`faces` stand for it, and `card` names the face if there is just one. `card_id` is in hand."""

    text: Text
    card: str | None
    faces: list[Face]
    card_id: int | None
    keepsake: str | None


class Question(Shown, frozen=True):
    prompt: str
    source: str | None
    source_id: int | None
    options: list[Option]


class Table(Shown, frozen=True):
    """`waiting` tells what earlier cards have stored up for a later card or hand.

    `progress_kept` is the most Progress that a hazard takes into the next turn. `brings_door` names a card that can be
    played now and would put the Door in the world deck.
    """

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
    meters: list[MeterView]
    families: list[FamilyCount]
    rules: list[RuleView]
    keepsakes: list[str]
    aside: list[str]
    shadow: ShadowView | None
    clears: int
    board: BoardView | None
    abilities: list[AbilityView]
    borne: list[KeywordCount]
    progress_kept: int
    brings_door: str | None


def _held_from_the_start(ruleset: Ruleset) -> list[str]:
    return [key for modifier in ruleset.modifiers for key, each in ruleset.keepsakes.items() if each == modifier]


def table_view(state: State, previews: bool = True) -> Table:
    """Without `previews` there are no moves either: the table is only looked at."""
    constants, acts = constants_now(state), state.world.ruleset.acts
    actions = legal_actions(state)
    moves = _moves(state, actions) if previews else []
    playable = {action.card for action in actions if isinstance(action, Play)}
    return Table(
        state.status,
        state.turn,
        constants.collapse_turn,
        min(state.act, len(acts) - 1),
        act_names(acts),
        _stage(state),
        state.hp,
        max(constants.max_hp, state.hp),
        state.energy,
        max(constants.max_energy, state.energy),
        state.brace,
        state.keyword_guard,
        state.progress_dealt_this_turn,
        constants.hand_size,
        hand_view(state, playable, _hp_after(state, moves)),
        {
            "draw": _pile(state.player_draw, state.player_known),
            "played": _pile(state.played),
            "discard": _pile(state.player_discard),
            "world": _world_deck(state),
            "owned": _pile(cards_in(state, "owned")),
        },
        _waiting(state),
        _question(state),
        moves,
        meter_views(state),
        family_counts(state),
        rule_views(state),
        [*_held_from_the_start(state.world.ruleset), *state.keepsakes],
        [card.name for card in state.aside],
        shadow_view(state),
        state.clears_this_turn,
        board_view(state),
        ability_views(state),
        keyword_counts(state),
        constants.progress_kept,
        next((card.name for card in state.cards if card.id in playable and _brings_door(state, card)), None),
    )


def _brings_door(state: State, card: Card) -> bool:
    added = (effect.template for _, effect in card.template.effects() if isinstance(effect, AddWorldCardToDeck))
    return state.world.ruleset.door in added


def _moves(state: State, actions: list[Action]) -> list[Move]:
    """Ending the turn and discarding come last in the list, and get their share of the work first."""
    moves, spent = [], 0
    for action in reversed(actions):
        budget = Budget(allowed := min(MOVE_STEPS, TABLE_STEPS - spent))
        if spent < MOST_STEPS:
            moves.append(Move(action, preview(state, action, budget)))
        else:
            moves.append(
                Move(
                    action, without_foresight(state, action, "There are too many moves to work this one out.", "risky")
                )
            )
        spent += allowed - budget.steps
    return moves[::-1]


def _hp_after(state: State, moves: list[Move]) -> dict[int, Span]:
    """The least and the most that each discard can leave, by the hazard's id. During a choice, as if none waited."""
    if state.choice or not moves:
        unasked = state.clone()
        unasked.choice, unasked.stack = None, []
        moves = _moves(unasked, [action for action in legal_actions(unasked) if isinstance(action, Discard)])
    return {
        move.action.card: (move.preview.hp_span[0], min(move.preview.hp, move.preview.hp_span[1]))
        for move in moves
        if isinstance(move.action, Discard) and move.preview
    }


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


def _world_deck(state: State) -> Pile:
    deck, unseen = state.world_draw, unseen_hazards(state)
    below = deck[unseen.start - state.world_known_below : unseen.start]
    pile = _pile([*state.face_down.values(), *(card for card in deck if card not in below)], state.world_known)
    return Pile(len(deck), pile.on_top, pile.rest, [card.name for card in reversed(below)], len(state.face_down))


def _waiting(state: State) -> list[Text]:
    lines: list[Text] = []
    waiting = ((due.keyword, due.amount, due.if_new) for due in state.waiting_keywords)
    for (keyword, amount, if_new), times in Counter(waiting).items():
        term, spreads = text.keyword(keyword, amount), if_new and times > 1
        lines += [[f"Next {times} hazards: ", term]] if spreads else [["Next hazard: ", term]] * times
    for kind, queue in (("destroy", state.waiting_destroys), ("redraw", state.waiting_redraws)):
        if queue:
            lines.append(["Next hand: ", text.Term(kind, kind), f" {sum(due.amount for due in queue)}"])
    if _is_last_act(state) and not state.world_draw and constants_now(state).endless_threat:
        lines.append(["No act is left: every turn now deals ", text.card(state.world.ruleset.threat)])
    return lines


def _question(state: State) -> Question | None:
    if not (choice := state.choice):
        return None
    source = choice.cause.card
    options = []
    for words, each in zip(choice.wordings(), choice.options, strict=True):
        cards = each.shown_cards()
        only = cards[0] if len(cards) == 1 else None
        held = find(state.hand, each.card_in_hand())
        is_itself = held and (held.template.is_back or held.name == only)  # an upgrade shows what it will become
        faces = [face_now(state, held)] if held and is_itself else [face_if_dealt(state, name) for name in cards]
        options.append(
            Option(
                [*with_threat_named(state, source, words), "."], only, faces, each.card_in_hand(), each.shown_keepsake()
            )
        )
    return Question(choice.prompt, source.name if source else None, source.id if source else None, options)
