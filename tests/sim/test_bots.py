"""What the bots promise, on cards that are never tuned."""

from contextlib import suppress
from pathlib import Path

import pytest
from msgspec.structs import replace

from doorwalker.content.routes import build_journey
from doorwalker.content.scenario.play import play_out, set_up
from doorwalker.content.scenario.reading import read_scenario
from doorwalker.rules import journey
from doorwalker.rules.actions import END_TURN, Choose, Discard, legal_actions
from doorwalker.rules.cards import HazardCard
from doorwalker.rules.effects.vitals import SurviveWorld
from doorwalker.rules.engine import ContentFault, apply, new_run
from doorwalker.rules.hidden import resampled
from doorwalker.rules.world import World
from doorwalker.sim.bots import BOTS
from doorwalker.sim.bots.advice import advise
from doorwalker.sim.bots.yields import yield_of
from tests.random_worlds import random_world
from tests.support import (
    FROZEN,
    LIBRARY,
    Table,
    built_in,
    card,
    damage,
    effect,
    hazard,
    mark,
    modal,
    progress,
    ruleset_with,
)

every_bot = pytest.mark.parametrize("name", BOTS)
thinking_bots = pytest.mark.parametrize("name", ["greedy", "planner"])
EXIT = hazard(4, discardable=False, onCleared=effect("SurviveWorld"))


def play_turn(table, name):
    """Lets a bot act until the run is over or it would end the turn."""
    bot = BOTS[name]("test")
    while table.state.status == "playing" and (action := bot.choose(table.state)) != END_TURN:
        table.take(action)
    return table


@every_bot
@pytest.mark.parametrize("world", [World(FROZEN), built_in("answers")], ids=["frozen", "answers"])
def test_what_is_hidden_never_changes_a_decision(name, world):
    state, honest, misled = new_run(world, "hidden"), BOTS[name]("same"), BOTS[name]("same")
    reordered = 0
    while state.status == "playing" and state.turn <= 7:
        shuffled, before = resampled(state, state.next_id + state.turn), state.clone()
        reordered += shuffled.player_draw != state.player_draw or shuffled.world_draw != state.world_draw
        assert shuffled.reward_rng != state.reward_rng
        action = honest.choose(state)
        assert misled.choose(shuffled) == action
        assert state == before
        state, _ = apply(state, action)
    assert reordered


@pytest.mark.parametrize(("name", "runs"), [("random", 20), ("flee", 5), ("greedy", 10), ("planner", 1)])
def test_a_world_with_every_effect_is_played_to_the_end_with_legal_actions(name, runs):
    world = World(FROZEN)
    for seed in range(runs):
        state, bot = new_run(world, seed), BOTS[name](str(seed))
        for _ in range(1000):
            action = bot.choose(state)
            assert action in legal_actions(state)
            state, _ = apply(state, action)
            if state.status != "playing":
                break
        assert state.ending, seed


@pytest.mark.parametrize("name", ["flee", "greedy", "planner"])
def test_a_win_in_hand_is_taken(name):
    table = Table("Rock", "Exit", "Tap", "Heave", Exit=EXIT, Heave=card(progress(3), energyCost=1))
    assert play_turn(table, name).state.status == "won"


@thinking_bots
def test_a_hazard_that_would_kill_is_cleared_before_a_harmless_one(name):
    table = Table("Pebble", "Fang", "Tap", Fang=hazard(1, discardable=False, onEndOfTurn=damage(99)))
    assert "Fang" not in play_turn(table, name).hazards


@thinking_bots
def test_the_bearer_of_a_tax_goes_first_so_that_both_hazards_fall(name):
    sting = hazard(1, discardable=False, onEndOfTurn=damage(3))
    table = Table("Sting", "Sting+Bargaining:3", "Tap", "Tap", Sting=sting)
    assert play_turn(table, name).hazards == []


@thinking_bots
def test_the_branch_that_kills_is_refused(name):
    toll = hazard(9, onEndOfTurn=modal(damage(99), mark("Alarm", "self")))
    assert BOTS[name]("test").choose(Table("Toll", "Tap", Toll=toll).end_turn().state) == Choose(1)


def test_flee_discards_what_it_could_have_cleared():
    table = Table("Pebble", "Sledge")
    assert BOTS["flee"]("test").choose(table.state) == Discard(table.id_of("Pebble"))


@every_bot
def test_a_crossing_is_legal_and_blind_to_what_is_hidden(name):
    route = build_journey(LIBRARY, "new-derelict")
    loadout = journey.first_loadout(route)
    won = new_run(World(journey.leg_ruleset(route, loadout)), "crossing")
    won.status, won.gained = "won", route.legs[0].pools["Tool"][:4]
    offers = journey.perks(route, loadout, "crossing", won), journey.worlds_ahead(route, loadout, "crossing")
    decision = BOTS[name]("same").cross(route, loadout, won, *offers)
    assert BOTS[name]("same").cross(route, loadout, resampled(won, 1), *offers) == decision
    assert len(decision.carry) == journey.room(route, loadout) < len(journey.carriable(route, won))
    assert journey.cross(route, loadout, won, "crossing", decision).leg == 1


@pytest.mark.parametrize("seed", range(8))
def test_a_random_world_is_played_with_legal_actions(seed):
    with suppress(ContentFault):
        state, bot = new_run(random_world(seed), seed), BOTS["greedy"](str(seed))
        for _ in range(40):
            if state.status == "playing":
                assert (action := bot.choose(state)) in legal_actions(state)
                state, _ = apply(state, action)


def hinted(state):
    """The state after following the advice."""
    for action in advise(state, lambda: False, lambda: False):
        state, _ = apply(state, action)
    return state


def test_the_hint_finds_a_win_behind_a_gate():
    scenario = read_scenario(Path(__file__).parents[1] / "view/positions/gated-win.json", LIBRARY)
    assert hinted(play_out(scenario.file, World(scenario.ruleset)).state).status == "won"


def test_the_hint_finds_a_win_that_begins_with_four_moves_that_look_like_harm():
    cards = {
        "Cut": card(damage(2)),
        "Last Stand": card(effect("If", when={"count": "hp", "atMost": 2}, then=progress(4))),
    }
    assert hinted(Table("Exit", "Rock", "Last Stand", *["Cut"] * 4, "Tap", Exit=EXIT, **cards).state).status == "won"


@thinking_bots
@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parents[1].glob("scenarios/language/0[1246]*.json")), ids=lambda path: path.stem
)
def test_a_card_of_the_new_language_is_used_to_win_where_it_is_needed(name, path):
    """The hazard that its scenario dents becomes a Door that costs just what the scenario deals."""
    scenario = read_scenario(path, LIBRARY)
    shown = play_out(scenario.file, World(scenario.ruleset)).state
    door = HazardCard(max(shown.progress.values()), on_cleared=SurviveWorld())
    world = World(replace(scenario.ruleset, card_templates=scenario.ruleset.card_templates | {"Rock": door}))
    state, bot = set_up(scenario.file, world).state, BOTS[name]("test")
    while state.status == "playing" and state.turn == 1:
        state, _ = apply(state, bot.choose(state))
    assert state.status == "won"


def test_a_hazard_that_is_only_put_off_is_no_relief_though_it_spares_hp():
    moves = {to: card(effect("Move", cards="target", to=to)) for to in ("worldDrawBottom", "nowhere")}
    world = World(ruleset_with(templates=moves))
    put_off, destroyed = (yield_of(world, world.templates[name]) for name in moves)
    assert put_off.relief < 0.5 < 2 < destroyed.relief
    assert put_off.spared > 0


def test_an_ability_that_brings_a_hazard_is_followed_up_once_the_hand_is_clear():
    is_clear = {"count": {"cards": "hazards"}, "atMost": 0}
    fetch = {"kind": "Ability", "name": "Fetch", "when": is_clear, "do": effect("Move", new="Exit", to="hand")}
    table = Table("Rock", "Sledge", "Sledge", Exit=EXIT | {"onEndOfTurn": damage(5)}, rules=[fetch])
    play_turn(table, "greedy")
    assert table.state.status == "won"
