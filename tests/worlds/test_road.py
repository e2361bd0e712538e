"""The road's rules, as docs/road.md gives them, in a bare world that asks for it."""

import pytest
from msgspec.structs import replace

from doorwalker.content.library import read_source
from doorwalker.content.rulesets import build_ruleset
from doorwalker.rules.actions import END_TURN, Choose, Discard, Play
from doorwalker.rules.costs import effective_cost
from doorwalker.rules.effects.rewards import TakeBoon
from doorwalker.rules.engine import new_run, step
from doorwalker.rules.piles import mint
from doorwalker.rules.world import World
from tests.content.authors import write_world
from tests.support import card, effect, hazard, progress

PARTS = ["Head", "Body", "Tail"]
ROAD = {
    "firstElite": "Guide",
    "elites": ["Giant"],
    "sideHazards": ["Ditch", "Hedge", "Stile"],
    "shadows": [{"name": "Worm", "parts": PARTS}],
}


@pytest.fixture
def walk(tmp_path):
    def start(road=ROAD, pebbles=8):
        hazards = {name: hazard(9) for name in (*PARTS, "Guide", "Giant", *ROAD["sideHazards"])}
        acts = [[{"templateId": "Pebble", "count": pebbles}] for _ in range(3)]
        acts[2].append({"templateId": "The Walker", "count": 1})
        cards = {"Pebble": hazard(1), "Sledge": card(progress(99), exhaust=True)}
        cards["Breed"] = card(effect("Move", new="Pebble", to="hand"), exhaust=True)
        world = {"worldId": "lane", "cardTemplates": hazards | cards, "threat": "Pebble"}
        world |= {"deckComposition": {"acts": [{"cards": each} for each in acts]}, "collapseTurn": 99}
        folder = read_source(write_world(tmp_path / "lane", world | ({"road": road} if road else {})))
        return Walk(new_run(World(build_ruleset(folder)), "lane"))

    return start


class Walk:
    """A run in which any card can be put in hand and played."""

    def __init__(self, state):
        self.state = state

    def answer(self):
        """Decline what can be declined, and otherwise take the first option."""
        while self.state.choice:
            step(self.state, Choose(None if self.state.choice.may_decline else 0))
        return self

    def play(self, name, at=None):
        self.state.cards.append(played := mint(self.state, self.state.world.templates[name]))
        step(self.state, Play(played.id, at and at.id))
        return self

    def end_turn(self):
        step(self.state, END_TURN)
        return self

    def held(self, name):
        return next((each for each in self.state.hazards if each.name == name), None)

    def until(self, is_there):
        """Clear every hazard, turn after turn, and stop at the first moment that `is_there` likes."""
        while not is_there():
            assert self.state.status == "playing"
            if self.state.choice:
                step(self.state, Choose(None if self.state.choice.may_decline else 0))
            elif self.state.hazards:
                self.play("Sledge", self.state.hazards[0])
            else:
                self.end_turn()
        return self

    def until_holding(self, name):
        return self.until(lambda: self.held(name) and not self.state.choice)

    def offered(self):
        options = self.state.choice.options if self.state.choice else ()
        return [self.state.world.templates[each.template] for each in options if isinstance(each, TakeBoon)]

    def gain(self, name):
        """As if it were picked from an offer."""
        self.state.stack.append((replace(self.state.choice.options[0], template=name), self.state.choice.cause))
        step(self.state, Choose(None))
        return self

    def owned(self):
        state = self.state
        return sorted(each.name for each in state.cards + state.played + state.player_draw + state.player_discard)

    def cost(self, name):
        return effective_cost(self.state, self.held(name)).total


def test_a_world_that_does_not_ask_has_none_of_it(walk):
    state = walk(road=None).state
    assert (state.choice, state.aside, state.meters) == (None, (), {})
    assert "Long Step" not in state.world.templates


def test_setting_out_shows_the_shadow_and_offers_three_keepsakes(walk):
    state = walk().state
    assert [part.name for part in state.aside] == PARTS
    assert len({option.shown_keepsake() for option in state.choice.options}) == 3


def test_salvage_brings_five_offers_of_three_families_each(walk):
    run, offers = walk().answer(), []

    def note():
        if run.offered() and not run.state.choice.cause.card.template.is_hazard:
            offers.append((run.state.meters["Salvage"], len({each.family for each in run.offered()})))
        return run.held("The Walker")

    run.until(note)
    assert offers == [(salvage, 3) for salvage in (2, 6, 10, 14, 18)]


def test_a_hazard_created_in_play_adds_no_salvage(walk):
    run = walk().answer().play("Breed")
    assert run.play("Sledge", run.state.hazards[-1]).state.meters["Salvage"] == 0
    assert run.play("Sledge", run.state.hazards[0]).state.meters["Salvage"] == 1


def test_the_first_elite_adds_salvage_like_any_hazard_of_the_act(walk):
    run = walk().answer().until_holding("Guide")
    before = run.state.meters["Salvage"]
    assert run.play("Sledge", run.held("Guide")).answer().state.meters["Salvage"] == before + 1


def test_a_tool_goes_on_top_and_may_replace_a_starter(walk):
    run = walk().answer()
    before = run.until(run.offered).owned()
    run.gain("Iron Bar")
    assert run.state.player_draw[-1].name == "Iron Bar" and run.state.choice.may_decline
    step(run.state, Choose(0))
    assert len(run.owned()) == len(before) and "Iron Bar" in run.owned()


def test_the_third_of_a_family_upgrades_its_tools_now_and_later(walk):
    run, upgraded = walk().answer(), []
    for name in ("Iron Bar", "Long Step", "Dry Biscuit", "Put By", "Walking Stick"):
        run.until(run.offered).gain(name).answer()
        upgraded.append([name for name in run.owned() if name.endswith("+")])
    assert upgraded == [[], [], [], ["Dry Biscuit+", "Iron Bar+"], ["Dry Biscuit+", "Iron Bar+", "Walking Stick+"]]


def test_a_habit_leaves_the_deck_and_lasts(walk):
    run = walk().answer().play("Sleep on It")
    assert "Sleep on It" not in run.owned()
    run.until_holding("Guide")
    before = run.cost("Guide")
    assert run.end_turn().answer().cost("Guide") == before - 2 - 2  # an elite's own wear, and the Habit's


def test_a_habit_that_clears_a_hazard_is_already_owned_at_the_offer_that_follows(walk):
    run = walk().answer()
    for name in ("Shut the Gate", "Long Step"):
        run.until(run.offered).gain(name).answer()
    run.until_holding("Pebble").state.meters["Salvage"] = 9
    run.state.hazards[:] = [run.held("Pebble")]
    run.play("No Goodbyes").gain("Tie It Down").answer()
    assert [name for name in run.owned() if name.endswith("+")] == ["Shut the Gate+", "Tie It Down+"]


def test_the_first_elite_wears_down_and_pays_a_habit(walk):
    run = walk().answer().until_holding("Guide")
    assert (run.state.act, run.cost("Guide"), run.end_turn().answer().cost("Guide")) == (0, 9, 7)
    run.play("Sledge", run.held("Guide"))
    assert [each.unique for each in run.offered()] == [True] * 3


@pytest.mark.parametrize(("way", "elites"), [(0, 0), (1, 1)])
def test_a_fork_deals_the_way_that_was_taken(walk, way, elites):
    run = walk().answer()
    run.until(lambda: run.state.act == 1 and run.state.choice)
    step(run.state, Choose(way))
    added = [each.name for each in run.state.world_draw + run.state.hazards if each.name not in ("Pebble", "Guide")]
    assert (len(added), added.count("Giant")) == (2, elites)


def test_the_shadow_comes_with_the_walker_one_part_at_a_time(walk):
    run = walk().answer().until_holding("The Walker")
    salvage = run.state.meters["Salvage"]
    for part, following in zip(PARTS, PARTS[1:], strict=False):
        run.play("Sledge", run.held(part))
        assert not run.held(following) and run.end_turn().held(following)
    assert run.state.meters["Salvage"] == salvage


def test_no_clear_adds_salvage_once_the_walker_has_come(walk):
    run = walk().answer().until_holding("The Walker")
    salvage = run.state.meters["Salvage"]
    run.state.hazards.append(late := mint(run.state, run.state.world.templates["Pebble"]))
    assert run.play("Sledge", late).state.meters["Salvage"] == salvage


def test_summon_door_comes_to_hand_as_the_last_part_falls_and_no_sooner(walk):
    run, arrivals = walk().answer(), []
    for part in PARTS[1:]:
        state = run.until_holding(part).state
        state.player_discard, state.cards = state.player_discard + state.cards, []
        arrivals.append([each.name for each in run.play("Sledge", run.held(part)).state.cards])
    assert arrivals == [[], ["Summon Door"]]


def test_a_discarded_part_hurts_and_returns_worn_and_each_part_left_bars_the_door(walk):
    run = walk().answer().until_holding("The Walker")
    run.state.energy, hp = 5, run.state.hp
    step(run.state, Discard(run.held("Head").id))
    assert run.state.hp == hp - 2
    step(run.state, Discard(run.held("The Walker").id))
    run.end_turn().end_turn()
    plain = run.state.world.templates["Door"].cost.total
    assert run.cost("Head") < 9 and run.cost("Door") == plain + 45
    assert run.play("Sledge", run.held("Head")).cost("Door") == plain + 30
