"""Named effects, borrowed cards, and the commands that read a world's own folder."""

from doorwalker import load_world
from doorwalker.content.library import read_source
from doorwalker.rules.effects.vitals import Damage
from tests.content.authors import effect, hazard, run, world, write, write_world

BITE = effect("Use", name="Bite")


def test_a_named_effect_stands_wherever_it_is_used(tmp_path):
    effects = {"Bite": effect("Damage", amount=2), "Again": BITE}
    cards = world({"Dog": hazard(onDraw=BITE, onDiscarded=effect("Use", name="Again"))}, effects=effects)
    assert load_world(write_world(tmp_path, cards)).templates["Dog"].hooks == {
        "onDraw": Damage(2),
        "onDiscarded": Damage(2),
    }


def test_named_effects_that_double_at_each_level_are_refused_quickly(tmp_path):
    effects = {f"E{n}": effect("Sequence", steps=[effect("Use", name=f"E{n + 1}")] * 9) for n in range(9)}
    cards = world({"Dog": hazard(onDraw=effect("Use", name="E0"))}, effects=effects | {"E9": effect("None")})
    assert "too large" in run("check", write_world(tmp_path, cards))[2]


def test_a_borrowed_card_brings_its_picture_and_all_that_it_refers_to(tmp_path):
    folder = read_source(write_world(tmp_path, world(borrow={"new-derelict": ["Systems Panel"]})))
    assert {"Systems Panel", "Override Badge"} <= folder.cards.card_templates.keys()
    assert folder.pictures[folder.cards.card_templates["Systems Panel"].inset_key].exists()
    write_world(tmp_path, world(borrow={"new-derelict": ["Systems Pannel"]}))
    assert 'did you mean "Systems Panel"?' in run("check", tmp_path)[2]


def test_check_runs_a_worlds_scenarios_and_scenario_finds_the_world_around_them(tmp_path):
    folder = write_world(tmp_path / "w", cards := world())
    write(folder / "scenarios/a.json", {"world": cards["worldId"], "hand": ["Rock"], "expect": {"hp": 10}})
    assert [run(command, folder)[0] for command in ("check", "scenario")] == [0, 0]
    write(folder / "scenarios/b.json", {"world": cards["worldId"], "hand": ["Rock"], "expect": {"hp": 3}})
    status, _, err = run("check", folder)
    assert status == 2 and "b.json: hp: expected 3, found 10" in err
    assert run("scenario", folder / "scenarios")[0] == 1


def test_cards_prints_a_worlds_own_cards_as_a_player_reads_them(tmp_path):
    cards = world({"Dog": hazard(cost=4, keywords=["Creature"], onDraw=effect("Damage", amount=2))})
    status, out, _ = run("cards", write_world(tmp_path, cards))
    assert status == 0 and "Dog (hazard, cost 4, Creature)\n  Drawn: Take 2 damage.\n" in out and "Search" not in out


def test_only_a_world_on_the_road_may_name_the_pools_that_the_road_makes(tmp_path):
    rules = [effect("Patch", cards={"in": "Shadow"}, cost=1)]
    shadow = {"name": "Rocks", "about": "Three of them.", "parts": ["Rock"] * 3}
    road = {"firstElite": "Rock", "elites": ["Rock"], "sideHazards": ["Rock"], "shadows": [shadow]}
    assert 'unknown pool "Shadow"' in run("check", write_world(tmp_path / "off", world(rules=rules)))[2]
    assert "Rock" in load_world(write_world(tmp_path / "on", world(rules=rules, road=road))).ruleset.pools["Shadow"]
