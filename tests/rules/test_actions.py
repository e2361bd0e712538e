"""The list of legal actions, and every reason for a refusal."""

import pytest

from doorwalker.rules.actions import END_TURN, Choose, Discard, Play, legal_actions
from doorwalker.rules.engine import EFFECT_LIMIT, ContentFault, IllegalAction, apply
from doorwalker.rules.saving import encode
from tests.support import Table, card, damage, effect, hazard, modal, on_top, progress, sequence


def refused(state, action, error=IllegalAction):
    before = encode(state)
    with pytest.raises(error) as caught:
        apply(state, action)
    assert encode(state) == before
    return str(caught.value)


def test_the_list_holds_each_concrete_action_once():
    table = Table("Rock", "Exit", "Tap", "Breathe", "Heave", energy=0)
    assert legal_actions(table.state) == [
        *[Play(2, target=0), Play(2, target=1)],
        *[Play(3, branch=0), Play(3, branch=1)],
        *[Discard(0), END_TURN],
    ]


def test_only_the_branch_that_deals_progress_needs_a_hazard():
    table = Table("Tap", "Either", Either=card(modal(progress(1), damage(1))))
    assert legal_actions(table.state) == [Play(1, branch=1), END_TURN]


def test_a_card_that_picks_needs_enough_other_cards():
    assert legal_actions(Table("Rummage").state) == [END_TURN]
    assert legal_actions(Table("Rummage", "Key").state)[0] == Play(0, cards=(1,))


def test_every_set_of_picks_is_listed_with_every_target_but_never_a_card_that_cannot_be_destroyed():
    trade = card(sequence(progress(1), effect("DestroyCardInHand", min=1, max=2)))
    table = Table("Trade", "Idle", "Idle", "Key", "Rock", "Rock", Trade=trade)
    listed = {(a.target, a.cards) for a in legal_actions(table.state) if isinstance(a, Play) and a.card == 0}
    assert listed == {(target, cards) for target in (4, 5) for cards in [(1,), (2,), (1, 2)]}


def test_picks_may_be_named_in_any_order():
    assert Table("Burn", "Idle", "Tap").play("Burn", cards=[2, 1]).cards == []


def test_playing_pays_energy_and_an_exhausted_card_goes_nowhere():
    table = Table("Rock", "Heave", "Fright", energy=3).play("Heave", at=0).play("Fright")
    assert (table["energy"], table["played"], table["playerDiscard"]) == (2, ["Heave"], [])


def test_a_played_card_cannot_be_drawn_again_that_turn():
    table = Table("Look", deck=[], Look=card(effect("Draw", player=1))).play("Look")
    assert (table.cards, table["played"]) == ([], ["Look"])


def test_a_legal_action_leaves_the_state_that_it_was_given_alone():
    state = Table("Hatch+Lockdown+Alarm:2", "Siren", "Unseal", "Burn", "Rummage", "Hush", deck=[]).state
    before = encode(state)
    for action in legal_actions(state):
        assert encode(apply(state, action)[0]) != before == encode(state)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Choose(0), "There is nothing to choose."),
        (Play(99), "That card is not in your hand."),
        (Discard(8), "That card is not in your hand."),
        (Discard(1), "Exit cannot be discarded."),
        (Discard(2), "Tap cannot be discarded: only hazards can."),
        (Play(0), "Rock is a hazard and cannot be played."),
        (Play(3, target=0), "Heave needs 1 Energy, and you have 0."),
        (Play(2, target=0, branch=0), "Tap has no branches."),
        (Play(4), "Breathe needs a branch from 0 to 1."),
        (Play(4, branch=-1), "Breathe needs a branch from 0 to 1."),
        (Play(2), "Tap needs a hazard in hand to aim at."),
        (Play(2, target=3), "Tap needs a hazard in hand to aim at."),
        (Play(4, target=0, branch=0), "Breathe takes no target."),
        (Play(2, target=0, cards=(3,)), "Tap picks no cards."),
        (Play(5), "Rummage needs 1 other card of yours that it can discard."),
        (Play(5, cards=(5,)), "Rummage needs 1 other card of yours that it can discard."),
        (Play(5, cards=(0,)), "Rummage needs 1 other card of yours that it can discard."),
        (Play(6, cards=(2, 2)), "Burn needs 0 to 2 other cards of yours that it can destroy."),
        (Play(6, cards=(7,)), "Burn needs 0 to 2 other cards of yours that it can destroy."),
    ],
)
def test_an_illegal_action_is_refused_with_its_reason(action, reason):
    table = Table("Rock", "Exit", "Tap", "Heave", "Breathe", "Rummage", "Burn", "Key", energy=0)
    assert refused(table.state, action) == reason


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (END_TURN, "A choice must be answered first."),
        (Play(1), "A choice must be answered first."),
        (Discard(2), "A choice must be answered first."),
        (Choose(None), "This choice cannot be declined."),
        (Choose(2), "There is no option 2; they run from 0 to 1."),
        (Choose(-1), "There is no option -1; they run from 0 to 1."),
    ],
)
def test_only_an_answer_is_legal_during_a_choice(action, reason):
    table = Table("Fright", "Idle", "Rock", hazards=["Broker"]).play("Fright")
    assert refused(table.state, action) == reason


@pytest.mark.parametrize("action", [END_TURN, Play(2), Choose(0)])
def test_nothing_is_legal_once_the_run_is_over(action):
    assert refused(Table("Exit", "Sledge", "Idle").play("Sledge", at=0).state, action) == "The run is over."


@pytest.mark.pitfall("triggers or draws never end")
def test_a_hazard_that_redraws_itself_is_refused_by_name():
    echo = hazard(1, onDraw=sequence(effect("DestroySelf"), on_top("Echo"), effect("Draw", world=1)))
    reason = refused(Table("Fright", hazards=["Echo"], Echo=echo).state, Play(0), ContentFault)
    assert reason.startswith("Echo set off more than 1,000 effects")


def test_the_limit_on_effects_is_exact():
    def long_card(effects):
        return Table("Long", Long=card(sequence(*[effect("Brace", amount=1)] * (effects - 1))))

    assert long_card(EFFECT_LIMIT).play("Long")["brace"] == EFFECT_LIMIT - 1
    assert "Long" in refused(long_card(EFFECT_LIMIT + 1).state, Play(0), ContentFault)
