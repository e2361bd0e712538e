"""What a preview promises, held against what then happens."""

import random
from collections import Counter

from msgspec.structs import replace

from doorwalker.rules import text
from doorwalker.rules.actions import legal_actions
from doorwalker.rules.board import unseen_hazards
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.engine import ContentFault, apply
from doorwalker.rules.keywords import all_on
from doorwalker.rules.state import find
from doorwalker.view.face_down import whatever_is_hidden
from doorwalker.view.foresight import Budget, Foresight, is_veiled
from doorwalker.view.preview import MOVE_STEPS, preview
from doorwalker.view.telling import clause_of


def with_other_faces_down(state, seed):
    """The position in which other unseen hazards with the same backs were dealt. Ids in the deck go with the cards."""
    twin, chance, unseen = state.clone(), random.Random(seed), unseen_hazards(state)
    for held_id, hazard in state.face_down.items():
        deck, back = twin.world_draw, hazard.template.back
        places = [at for at in range(unseen.start, unseen.stop) if deck[at].template.back is back]
        dealt = state.progress.get(held_id, -1)
        places = [at for at in places if effective_cost(state, deck[at].with_id(held_id)).total > dealt]
        if places := [at for at in places if not deck[at].marks and deck[at].name != hazard.name]:
            at = chance.choice(places)
            twin.face_down = twin.face_down | {held_id: deck[at].with_id(held_id)}
            deck[at] = hazard.with_id(-deck[at].id + 10**6)
    return twin


def assert_previews_come_true(state, actions=None):
    """Returns the previews."""
    return [_assert_comes_true(state, action) for action in actions or legal_actions(state)]


def _assert_comes_true(state, action):
    shown = preview(state, action)
    try:
        after, events = apply(state, action)
    except ContentFault:
        assert shown.verdict == "refused" or shown.unknown
        return shown
    foreseen = Foresight(state, action, Budget(MOVE_STEPS))
    assert len(foreseen.events) == len(events) or foreseen.unknown
    for told, happened in zip(foreseen.events, events[: len(foreseen.events)], strict=True):
        if is_veiled(told) and hasattr(told, "card"):
            happened = replace(happened, card=told.card)
        assert text.plain(clause_of(told)) == text.plain(clause_of(happened))
    if after.status != "lost":
        regardless = Counter(
            text.plain(clause_of(event))
            for event in whatever_is_hidden(state, action, foreseen)
            if not is_veiled(event)
        )
        assert regardless <= Counter(text.plain(clause_of(event)) for event in events[len(foreseen.events) :])
    assert shown.hp_span[0] <= after.hp
    assert after.hp <= shown.hp_span[1] or after.choice or not foreseen.spread.complete
    if after.status == "lost":
        assert shown.verdict in ("lethal", "overwhelmed", "risky")
    if shown.verdict in ("wins", "lethal", "overwhelmed") and not after.choice:
        assert after.status == ("won" if shown.verdict == "wins" else "lost")
    if shown.next_hand and after.turn > state.turn and not (after.between_turns or after.choice):
        assert shown.next_hand.cards[0] <= len(after.cards) <= shown.next_hand.cards[1]
    if not shown.unknown:
        assert (shown.hp, shown.energy) == (after.hp, after.energy)
        _assert_changes_hold(state, shown, after)
    return shown


def _assert_changes_hold(state, shown, after):
    changes = {change.id: change for change in shown.changes}
    for held in state.hazards:
        change, stays = changes.get(held.id), find(after.hazards, held.id)
        assert bool(change and change.fate) == (not stays)
        if stays:
            before = effective_cost(state, held).total, all_on(state, held)
            promised = (change.cost, change.keywords) if change else before
            assert promised == (effective_cost(after, stays).total, all_on(after, stays))
