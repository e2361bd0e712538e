"""A Journey of the first edition keeps its own route and rules."""

import json

from doorwalker.rules.journey import Cross, RemoveCard, Rest, TakeKeepsake
from tests.game.players import JOURNEY_WORLDS, PLAN, Player, refused


def test_a_journey_saves_anywhere_and_ends_in_its_finale(traveller):
    traveller.start_old_journey(PLAN.openers[1], seed="far")
    worlds = []
    for leg in range(3):
        view = traveller.restart().view
        assert (view.leg, view.legs, view.status, view.interlude) == (leg, 3, "playing", None)
        worlds.append(view.world)
        interlude = traveller.win().view.interlude
        assert traveller.view.summary and not traveller.view.can_undo
        assert traveller.restart().view.interlude == interlude
        if interlude:
            assert traveller.view.status == "playing"
            assert traveller.cross().view.world == interlude.next.id
    assert worlds == [PLAN.openers[1], PLAN.openers[0], PLAN.finale]
    assert [(run.world, run.status) for run in traveller.chronicle().runs] == [("journey", "won")]


def test_an_interlude_promises_what_the_next_leg_delivers(traveller):
    interlude = traveller.start_old_journey().take_gift().win().view.interlude
    assert len(interlude.keepsakes) == PLAN.interlude.keepsakes_offered
    assert all(keepsake.picture.startswith("/art/shared/") for keepsake in interlude.keepsakes)
    view = traveller.cross(Cross(interlude.gained, RemoveCard(interlude.deck[0]))).view
    assert sorted(view.compendium.deck) == sorted((*interlude.deck[1:], *interlude.gained))
    assert (view.table.hp, view.table.max_hp) == (interlude.hp, interlude.max_hp)
    assert view.compendium.modifiers == interlude.pressure
    assert view.beats and not view.can_undo


def test_a_keepsake_lasts_and_a_saved_position_carries_it(traveller):
    keepsake = traveller.start_old_journey().win().view.interlude.keepsakes[0]
    seen = traveller.cross(Cross((), TakeKeepsake(keepsake.id))).restart().view
    assert keepsake.name in [modifier.name for modifier in seen.compendium.modifiers]
    assert traveller.scenario(**json.loads(traveller.runs.as_scenario(seen.id))).view.table == seen.table


def test_a_crossing_must_be_on_offer(traveller):
    with refused("illegal", "no Door"):
        traveller.start_old_journey().cross()
    traveller.win()
    for decision in (Cross(("Acorn",), Rest()), Cross((), TakeKeepsake("crown")), Cross((), RemoveCard("Gate"))):
        with refused("illegal"):
            traveller.cross(decision)
    with refused("illegal"):
        traveller.undo()


def test_a_replay_crosses_every_leg_and_the_log_covers_one(traveller):
    run_id = traveller.start_old_journey().win().cross().win().cross().lose().view.id
    steps = [traveller.runs.replay(run_id, step) for step in range(6)]
    assert [view.world for view in steps] == [world for world in JOURNEY_WORLDS for _ in range(2)]
    assert traveller.runs.log(run_id)["beats"] == steps[4].beats + steps[5].beats


def test_a_journey_can_be_abandoned_between_worlds(traveller):
    view = traveller.start_old_journey().win().abandon().view
    assert (view.status, view.interlude, view.ending) == ("abandoned", None, "You turned back between worlds.")


def test_a_card_keeps_the_pictures_of_its_own_world(home):
    player = Player(home)
    view = player.start_old_journey().view
    for world in JOURNEY_WORLDS:
        for name in player.game.library.at(1).worlds[world].cards.card_templates:
            assert view.art[name].front.startswith(f"/art/{world}/")
            assert view.art[name].inset.startswith(f"/art/{world}/")
    assert view.art[view.compendium.deck[0]].front.startswith("/art/shared/")
