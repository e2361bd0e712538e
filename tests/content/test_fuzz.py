"""No file gives a traceback or a hang, and whatever loads can be shown, played and saved.

For a longer search: `FUZZ_SCALE=50 pytest tests/content/test_fuzz.py`.
"""

import json
import os
import random
import re
from contextlib import suppress

import msgspec
import pytest
from hypothesis import HealthCheck, event, given, settings
from hypothesis import strategies as st

from doorwalker import Discard, apply, legal_actions, load_world, new_run, play_run
from doorwalker.content.checks.report import review
from doorwalker.content.files import WORLD_FILES
from doorwalker.content.library import Library
from doorwalker.content.problems import ContentError
from doorwalker.content.scenario.play import play_out
from doorwalker.content.scenario.reading import read_scenario
from doorwalker.content.scenario.result import failures
from doorwalker.rules import saving
from doorwalker.rules.engine import ContentFault, step
from doorwalker.rules.world import World
from doorwalker.view.compendium import compendium
from doorwalker.view.table import table_view
from tests.content.authors import EXAMPLE, effect, hazard, player, run, steps, world, write, write_world

SCALE = int(os.environ.get("FUZZ_SCALE", "1"))
FILES = {name: (EXAMPLE / name).read_bytes() for name in WORLD_FILES}
SCENARIO = {
    "world": "loose-ends",
    "seed": 3,
    "cardTemplates": {"Burn": player(effect("DestroyCardInHand", min=0, max=2))},
    "modifiers": [{"name": "Luck", "constants": {"handSize": 1}, "hazards": [{"threats": True, "cost": -1}]}],
    "hand": [{"templateId": "Moths", "as": "m", "applied": ["Frayed:2"]}, "Burn", "Search", "Catch Breath", "Shove"],
    "playerDraw": ["Search"],
    "worldDraw": [{"templateId": "Door"}],
    "hp": 9,
    "actions": [
        {"play": "Burn", "cards": ["Shove"]},
        {"play": "Search", "target": "m"},
        {"play": "Catch Breath", "branch": 1},
        {"discard": "m"},
        "endTurn",
    ],
    "expect": {"hp": 10, "cards": {"m": None}, "hand": ["Door"], "choice": None, "events": [{"kind": "Healed"}]},
}
WORDS = ["kind", "world", "player", "self", "Door", "The Walker", "Search", "Slow:2", "Modal", "None", "endTurn", "as"]
WORDS += ["cardTemplates", "keywords", "threat", "effect", "onDraw", "steps", "choose", "Search#1", "\ud800", "", "\n"]
words = st.sampled_from(WORDS) | st.text(max_size=4)
junk = st.recursive(
    st.sampled_from([None, True, 0, 1, -1, 999, 2**70, 0.5, float("nan"), [], {}]) | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=4,
)


def examples(count):
    return settings(max_examples=count * SCALE, suppress_health_check=list(HealthCheck))


def slots(holder):
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from slots(holder[key])


@st.composite
def mutated(draw, text):
    """The file with a few values replaced by junk or by another of its parts, removed, or put under another key."""
    root, chance = [json.loads(text)], draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(1, 3))):
        every = list(slots(root))
        (holder, key), (donor, at) = chance.choice(every), chance.choice(every)
        match chance.randrange(4):
            case 0 if holder is not root:
                del holder[key]
            case 1 if isinstance(holder, dict):
                holder[draw(words)] = holder.pop(key)
            case 2:
                holder[key] = json.loads(json.dumps(donor[at]))
            case _:
                holder[key] = json.loads(json.dumps(draw(junk)))
    return json.dumps(root[0])


def exercise(loaded, moves=12):
    """A `ContentFault` is a clear refusal. Anything else that is raised is a bug."""
    chance = random.Random(0)
    msgspec.json.encode(compendium(loaded))
    with suppress(ContentFault):
        state = new_run(loaded)
        for move in range(moves):
            if move % 6 == 1:
                msgspec.json.encode(table_view(state))
                saved = saving.encode(state)
                assert saving.encode(saving.decode_state(saved, loaded)) == saved
            actions = legal_actions(state)
            assert bool(actions) == (state.status == "playing")
            if actions:
                state, _ = apply(state, chance.choice(actions))


def check_and_play(folder):
    problems = review(folder)
    assert not re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ".join(map(str, problems)))
    loads = all(problem.level != "fatal" for problem in problems)
    event("loads" if loads else "is refused")
    if loads:
        exercise(load_world(folder))


@examples(120)
@given(st.sampled_from(["cards.json"] * 3 + list(FILES)).flatmap(lambda n: st.tuples(st.just(n), mutated(FILES[n]))))
def test_a_damaged_world_is_refused_or_plays(tmp_path, damaged):
    for name, content in (FILES | dict([damaged])).items():
        write(tmp_path / "w" / name, content)
    check_and_play(tmp_path / "w")


@examples(40)
@given(st.integers(0, len(FILES["cards.json"])), st.integers(0, 9), st.binary(max_size=6))
def test_damaged_bytes_are_refused_or_play(tmp_path, at, cut, noise):
    check_and_play(write_world(tmp_path / "w", FILES["cards.json"][:at] + noise + FILES["cards.json"][at + cut :]))


@pytest.fixture(scope="module")
def library():
    return Library([EXAMPLE])


@examples(200)
@given(mutated(json.dumps(SCENARIO)))
def test_a_damaged_scenario_is_refused_or_runs(tmp_path, library, text):
    with suppress(ContentError, ContentFault):
        scenario = read_scenario(write(tmp_path / "s.json", text), library)
        playback = play_out(scenario.file, World(scenario.ruleset))
        assert all(line.count(": expected ") for line in failures(playback, scenario.file.expect))


def test_the_scenario_that_is_damaged_runs_to_its_end_when_whole(tmp_path, library):
    scenario = read_scenario(write(tmp_path / "s.json", SCENARIO), library)
    assert len(play_out(scenario.file, World(scenario.ruleset)).actions) == len(SCENARIO["actions"])


REDRAW = steps(effect("AddWorldCardToDeck", template="Odd", bTop=True), effect("DestroySelf"), effect("Draw", world=1))
FLOOD = effect("Draw", player=999, world=999)
CHOICE = effect("Modal", branches=[effect("Heal", amount=n) for n in range(9)])


@pytest.mark.parametrize(
    "fields",
    [
        {"onDraw": steps(*[FLOOD] * 5)},
        {"onEndOfTurn": steps(*[CHOICE] * 9)},
        {"onEndOfTurn": effect("DestroyCardInHand", min=0, max=999)},
        {"onEndOfTurn": steps(*[effect("AddThreatToWorldDeck")] * 99)},
        {"onEndOfTurn": effect("Modal", branches=[REDRAW] * 9), "onDraw": effect("Modal", branches=[REDRAW] * 9)},
    ],
    ids=["999-fold draws", "9^9 choices", "every pick", "a growing deck", "choices that loop"],
)
def test_huge_but_legal_content_plays(tmp_path, fields):
    cards = world({"Odd": hazard(**fields)})
    cards["deckComposition"]["acts"][0]["cards"][1]["count"] = 9
    exercise(load_world(write_world(tmp_path, cards)), moves=8)


@pytest.mark.parametrize("rocks", [1, 20], ids=["an empty deck", "a full hand"])
def test_draws_that_cannot_be_made_are_skipped_together(tmp_path, rocks):
    cards = world()
    cards["deckComposition"]["acts"][0]["cards"][0]["count"] = rocks
    cards["cardTemplates"]["Rock"]["onDiscarded"] = effect("Draw", world=999)
    state, resolved = new_run(load_world(write_world(tmp_path, cards))), []
    step(state, Discard(state.hazards[0].id), resolved.append)
    assert len(state.hand) == (12 if rocks == 20 else 6) and len(resolved) < 20


def test_a_bot_is_not_held_for_ever_by_a_choice_that_loops(tmp_path):
    looping = load_world(write_world(tmp_path, world({"Odd": hazard(onDraw=effect("Modal", branches=[REDRAW]))})))
    assert play_run(looping, lambda state: legal_actions(state)[0]).status == "playing"


def test_a_scenario_that_swells_without_end_is_stopped(tmp_path):
    again = [effect("AddPlayerCardToTop", template="Echo"), effect("Draw", player=1)]
    echo = player(steps(*again, *[effect("Heal", amount=1)] * 97))
    scenario = {"world": "answers", "cardTemplates": {"Echo": echo}, "hand": ["Echo"]}
    status, _, err = run("scenario", write(tmp_path / "s.json", scenario | {"actions": [{"play": "Echo"}] * 10_000}))
    assert status == 1 and "passed the limit of 50,000 events" in err
