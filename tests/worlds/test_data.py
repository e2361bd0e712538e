"""What every built-in world, and the content that they share, must satisfy."""

import ast
import re
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

import doorwalker.rules
from doorwalker.content.checks.report import review
from doorwalker.content.editions import built_in_folders
from doorwalker.content.jsonfile import read_json
from doorwalker.content.routes import build_journey
from doorwalker.content.shared import SHARED, load_shared
from doorwalker.rules.effects.vitals import SurviveWorld
from doorwalker.rules.engine import new_run
from doorwalker.rules.fields import parts_of
from doorwalker.rules.journey import Loadout, leg_ruleset
from doorwalker.rules.step import Hook
from doorwalker.rules.text import plain
from doorwalker.rules.world import World
from doorwalker.sim.playing.inventory import Inventory
from doorwalker.view.faces import rules_of
from tests.support import FROZEN, LIBRARY, WORLD_IDS, built_in
from tests.worlds.data import Cards

req = pytest.mark.req
CLOSING_CARDS = ("The Walker", "Summon Door", "Door")


@pytest.fixture(params=WORLD_IDS)
def cards(request):
    return Cards(request.param)


@req("DERELICT-1", "DERELICT-4", "DERELICT-46", "W14-1", "W14-27")
def test_the_built_in_worlds_are_discovered_under_one_id_each_and_load_without_a_problem():
    assert [path.name for path in built_in_folders()] == WORLD_IDS
    assert {"answers", "eden-prime", "new-derelict"} <= set(WORLD_IDS)
    for world_id, folder in LIBRARY.worlds.items():
        assert (folder.path.name, folder.theme.world_id, folder.problems) == (world_id, world_id, [])


@req("DERELICT-4", "DERELICT-14", "DERELICT-15", "W14-7", "EDEN-general-primitives")
def test_the_rules_know_no_world_card_or_keyword_by_name(cards):
    trees = [ast.parse(path.read_bytes()) for path in Path(doorwalker.rules.__file__).parent.rglob("*.py")]
    literals = {node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    assert literals & {cards.id, *cards.world.templates, *cards.world.ruleset.keywords} == set()


@req("DERELICT-30", "DERELICT-46", "W14-16", "W14-27")
def test_names_are_unique_and_every_hazard_spells_out_all_five_hooks(cards):
    written = read_json(cards.folder.path / "cards.json")["cardTemplates"]
    assert written.repeated == []
    assert [name for name in cards.hazards if not written[name].keys() >= set(get_args(Hook))] == []
    assert [name for name in cards.rewards if "effect" not in written[name]] == []


@req("DERELICT-46", "W14-27")
def test_no_two_worlds_share_a_card_or_pool_name_but_destiny():
    owned = [folder.cards for folder in LIBRARY.worlds.values()]
    names = [name for content in (load_shared().content, *owned) for name in (*content.card_templates, *content.pools)]
    assert [name for name, owners in Counter(names).items() if owners > 1] == ["Destiny"]


@req("DERELICT-6", "W14-2", "W14-3", "W14-13", "W14-29.6")
def test_the_closing_cards_are_the_shared_ones_and_only_the_door_wins_until_the_trilogy_ends(cards):
    for name in CLOSING_CARDS:
        assert cards.world.templates[name].written == load_shared().content.card_templates[name]
        assert not cards.world.templates[name].written.can_exile
    winning = [name for name in cards.world.templates if cards.effects(name, SurviveWorld)]
    assert winning == (["Door", "Destiny"] if cards.id == "the-beginning" else ["Door"])
    assert not cards.world.templates["Door"].discardable


@req("DERELICT-32", "DERELICT-34", "DERELICT-46", "W14-3", "W14-20", "W14-21")
def test_three_named_acts_end_with_one_walker(cards):
    assert [act.count("The Walker") for act in cards.acts] == [0, 0, 1]
    assert cards.acts[-1][-1] == "The Walker"
    assert all(act.name for act in cards.world.ruleset.acts)


@req("DERELICT-46")
def test_every_card_can_turn_up_in_a_run(cards):
    assert cards.own.keys() - {template.name for template in Inventory(cards.world).cards} == set()


def test_no_reward_reads_like_another_card_with_other_numbers(cards):
    def shape(template):
        return re.sub(r"\d+", "N", " ".join(plain(rule.text) for rule in rules_of(template)))

    everyone = (each for world_id in WORLD_IDS for each in built_in(world_id).templates.values())
    others = {shape(each) for each in everyone if each.base not in cards.own}
    assert [name for name in cards.rewards if shape(cards.own[name]) in others] == []


def test_a_world_has_its_words_and_each_card_a_line_of_flavour(cards):
    meta = cards.folder.meta
    assert all([meta.title, meta.tagline, meta.story, meta.help, meta.victory, meta.defeat])
    assert [name for name, template in cards.world.templates.items() if not template.written.flavor] == []


@req("DERELICT-7", "W14-6", "EDEN-verb")
def test_each_world_has_its_own_verb():
    verbs = {world_id: folder.meta.signature_verb for world_id, folder in LIBRARY.worlds.items()}
    assert verbs.items() >= {"new-derelict": "isolate", "eden-prime": "startle", "answers": "concede"}.items()
    assert all(verbs.values()) and len(set(verbs.values())) == len(verbs)


@req("DERELICT-7", "DERELICT-15", "DERELICT-21", "W14-11", "W14-14")
@pytest.mark.parametrize(
    ("world_id", "own"),
    [("new-derelict", {"Lockdown"}), ("eden-prime", {"Alarm"}), ("answers", {"Bargaining", "Depression"})],
)
def test_a_world_works_with_its_own_keywords_and_no_others(world_id, own):
    cards = Cards(world_id)
    parts = list(parts_of(cards.folder.cards.card_templates))
    used = {part.keyword for part in parts if getattr(part, "keyword", None)}
    used |= {part.bonus.tag for part in parts if getattr(part, "bonus", None)}
    used |= {keyword for name in cards.own for keyword in cards.keywords(name)}
    assert used - {"Obstructed", "Creature", "Slow", "Worn"} == own
    assert cards.folder.cards.keywords == {}


@req("DERELICT-10", "DERELICT-46", "W14-8", "W14-9", "W14-28", "EDEN-alarm-fades")
@pytest.mark.parametrize("name", ["Alarm", "Lockdown", "Bargaining", "Depression"])
def test_the_shared_keywords_behave_as_those_that_the_engine_tests_prove(name):
    shipped, proved = load_shared().content.keywords[name], FROZEN.keywords[name]
    assert (shipped.persistent, shipped.cost_modifier) == (name == "Lockdown", proved.cost_modifier)


def test_every_reference_in_a_shared_file_resolves():
    assert review(SHARED) == []


@pytest.mark.parametrize("journey", LIBRARY.journeys.values(), ids=LIBRARY.journeys)
def test_every_leg_of_each_journey_opens_with_any_reward_and_every_keepsake(journey):
    assert review(journey.path) == []
    route = build_journey(LIBRARY, journey_id=journey.id)
    for leg, stage in enumerate(journey.stages):
        earlier = tuple(dict.fromkeys(each for before in journey.stages[:leg] for each in before))
        rewards = tuple(name for each in earlier for name in Cards(each).rewards) or route.legs[0].deck
        for world_id in stage:
            loadout = Loadout(leg, rewards, keepsakes=tuple(route.keepsakes), visited=(*earlier, world_id))
            assert new_run(World(leg_ruleset(route, loadout))).status == "playing"
            pressure = route.itinerary.stages[leg].worlds[world_id]
            assert pressure == journey.file.legs[leg].pressure


@pytest.mark.parametrize("journey", LIBRARY.journeys)
def test_no_built_in_world_has_a_name_changed_by_a_journey(journey):
    for leg in build_journey(LIBRARY, journey_id=journey).legs:
        assert leg == built_in(leg.world_id).ruleset
