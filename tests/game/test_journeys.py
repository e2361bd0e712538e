"""Today's Journeys, through `Game`: what crosses a Door, where it leads, and what is told."""

import json
import shutil
from collections import Counter

import pytest

from doorwalker.game.briefs import UNCHOSEN
from doorwalker.game.saved_runs import RunReader, put_run
from doorwalker.rules.actions import Choose
from doorwalker.rules.journey import Cross, RemoveCard, Rest, TakeKeepsake
from doorwalker.sim.bots import BOTS
from tests.game.players import PLAN, REST, Player, data, refused, write_journey, write_json, write_yard
from tests.support import LIBRARY, card, effect, hazard

PNG = b"\x89PNG\r\n\x1a\n"
OTHER_WAY_OUT = hazard(0, onDiscarded=effect("SurviveWorld", ending="stayed"))


def scene(title, **more):
    return {"title": title, "words": [f"{title} is told.", "And that is all."], **more}


@pytest.fixture
def saga(home):
    """A dropped Journey of three yards, with a scene at each Door and two endings."""
    folder = home / "worlds/saga"
    write_yard(folder, "attic", Cache=OTHER_WAY_OUT)
    (folder / "art").mkdir()
    (folder / "art/stairs.png").write_bytes(PNG)
    legs = [
        {"worlds": ["cellar"], "scene": scene("Stairs", picture="stairs")},
        {"worlds": ["hall"], "scene": scene("Ladder"), "pressure": [{"name": "Thin Air", "constants": {"maxHp": -4}}]},
    ]
    return write_journey(folder, *legs, "attic", title="Upwards", endings={"door": scene("Out"), "stayed": scene("In")})


@pytest.fixture
def climber(home, saga):
    return Player(home).start(journey_id="saga", seed="up")


def to_the_attic(player):
    return player.win().cross().win().cross()


def test_the_journey_offers_two_worlds_at_each_door_and_saves_anywhere(traveller):
    worlds = [traveller.start(journey=PLAN.openers[1], seed="far").view.world]
    assert traveller.view.route[1:] == [UNCHOSEN] * 2
    for leg in (1, 2):
        interlude = traveller.win().view.interlude
        assert traveller.restart().view.interlude == interlude
        first, second = [each.world.id for each in interlude.ahead]
        assert len({first, second, worlds[-1]}) == 3
        view = traveller.cross(Cross((), Rest(), second)).restart().view
        assert (view.world, view.leg, view.legs, view.outdated) == (second, leg, 3, False)
        worlds.append(second)
    assert traveller.win().view.recap.ending.words
    assert [traveller.runs.replay(view.id, step).world for step in (0, 2, 4)] == worlds
    assert [(run.world, run.title, run.status) for run in traveller.chronicle().runs] == [
        ("journey", "The Journey", "won")
    ]


def test_a_crossing_as_the_first_release_wrote_it_still_goes_through(traveller):
    interlude = traveller.start(journey=PLAN.openers[0]).take_gift().win().view.interlude
    view = traveller.cross(Cross(interlude.gained[:2], interlude.arrivals[0].boon)).view
    assert (view.world, len(view.compendium.deck)) == (interlude.next.id, interlude.carry)
    assert set(interlude.gained[:2]) <= set(view.compendium.deck)


def test_an_interlude_promises_what_the_next_leg_delivers(climber):
    interlude = climber.take_gift().win().view.interlude
    (ahead,), (gift, *_, kept) = interlude.ahead, interlude.gained
    arrival, carry = ahead.arrivals[1], interlude.gained[1:]
    view = climber.cross(Cross(carry, arrival.boon)).view
    assert (Counter(view.compendium.deck), view.table.hp, view.table.max_hp) == (
        Counter(carry),
        arrival.hp,
        arrival.max_hp,
    )
    assert [each.name for each in view.compendium.modifiers] == ["Thin Air", interlude.keepsakes[0].name]
    assert (gift not in interlude.trim.starters, kept in interlude.trim.starters) == (True, True)
    assert climber.runs.replay(view.id, 3).crossed.left == [gift]


def test_a_crossing_must_be_on_offer(climber):
    deck = climber.take_gift().win().view.interlude.gained
    for decision, reason in (
        (Cross(deck, Rest()), "at most 10 cards"),
        (Cross(("Gate",), Rest()), "in your deck"),
        (Cross((), RemoveCard(deck[-1])), "not on offer"),
        (Cross((), TakeKeepsake("crown")), "not on offer"),
        (Cross((), Rest(), "attic"), "does not lead to that world"),
    ):
        with refused("illegal", reason):
            climber.cross(decision)


def test_each_door_tells_its_scene_and_no_later_one(climber):
    assert (climber.view.recap, climber.view.has_story) == (None, False)
    (leg,) = climber.win().view.recap.legs
    assert (leg.scene.title, leg.scene.words[0], climber.view.has_story) == ("Stairs", "Stairs is told.", True)
    assert "Ladder" not in json.dumps(data(climber.view))
    owner, key = leg.scene.picture.partition("?")[0].split("/")[2:]
    assert climber.game.picture(owner, key).read_bytes() == PNG
    recap = climber.cross().lose().view.recap
    assert [(leg.status, leg.scene and leg.scene.title) for leg in recap.legs] == [("won", "Stairs"), ("lost", None)]
    assert recap.ending is None


@pytest.mark.parametrize(("leave", "title"), [(Player.win, "Out"), (lambda player: player.discard("Cache"), "In")])
def test_each_ending_has_its_own_words_and_a_recap_of_the_whole_way(climber, leave, title):
    owned = len(climber.take_gift().view.compendium.deck) + 1
    recap = leave(to_the_attic(climber)).restart().view.recap
    assert recap.ending.title == title
    assert [(leg.title, len(leg.gained), bool(leg.crossed)) for leg in recap.legs] == [
        ("Cellar", 1, True),
        ("Hall", 0, True),
        ("Attic", 0, False),
    ]
    assert (len(recap.deck), len(recap.legs[0].crossed.left)) == (10, owned - 10)
    assert recap.legs[0].gained[0] in recap.deck


def test_the_story_and_the_run_outlive_the_journeys_folder_and_an_export(climber, saga, tmp_path):
    climber.win().cross()
    shutil.rmtree(saga)
    assert climber.restart().view.outdated
    other = Player(tmp_path / "other")
    other.game.import_profile(climber.game.export_profile())
    recap = other.open(climber.view.id).win().cross().win().view.recap
    assert ([leg.scene.title for leg in recap.legs[:2]], recap.ending.title) == (["Stairs", "Ladder"], "Out")
    assert [(run.title, run.has_story) for run in other.chronicle().runs] == [("Upwards", True)]


def test_a_journey_has_its_own_code_tiers_and_record_even_beside_a_world_of_its_id(climber, home, saga, tmp_path):
    write_yard(home / "worlds/elsewhere", "saga")
    code, opening = climber.view.code, climber.view.table
    assert "The Long Way Round" not in [each.name for each in to_the_attic(climber).win().view.earned]
    seen = climber.game.home()
    assert [(each.id, each.tier, each.wins) for each in seen.journeys if each.runs] == [("saga", 1, 1)]
    assert [world.tier for world in seen.worlds if world.id == "saga"] == [0]
    assert climber.chronicle(world=seen.journeys[-1].ladder).total == 1
    assert climber.start(again=climber.view.id, new_seed=True).view.journey == "Upwards"
    assert Player(tmp_path / "friend", [saga]).start(code=code).view.table == opening
    with refused("missing", "Journey that is not installed"):
        Player(tmp_path / "stranger", [saga / "cellar"]).start(code=code)


def test_an_edit_to_a_journey_shows_without_a_restart_and_a_broken_one_keeps_the_last_good(climber, saga):
    file = json.loads((saga / "journey.json").read_text())
    file["legs"][0]["scene"]["title"] = "Steps"
    write_json(saga / "journey.json", file)
    climber.game.pulse()
    assert (climber.win().view.recap.legs[0].scene.title, climber.view.outdated) == ("Steps", False)
    write_json(saga / "journey.json", file | {"legs": []})
    assert "legs" in climber.game.pulse().problems[0]
    assert climber.start(journey_id="saga").view.legs == 3


def test_worlds_keep_their_own_names_but_for_what_is_carried(home):
    folder, badge = home / "worlds/pair", effect("GainCard", template="Badge")
    eases = card(effect("AddRule", rules=[{"kind": "Patch", "cards": {"named": "Fate"}, "cost": -1}]))
    for world, number in (("north", 1), ("south", 2)):
        own = {"Badge": card(effect("Heal", amount=number)), "Rock": hazard(number), "Fate": hazard(number)}
        write_yard(folder, world, Cache=hazard(0, onDiscarded=badge), Page=eases, **own)
    write_journey(folder, "north", "south", commonNames=["Fate"])
    player = Player(home).start(journey_id="pair").discard("Cache").win().cross().discard("Cache")
    cards = player.view.compendium.cards
    assert [name for name in cards if "(" in name] == ["Badge (South)"]
    assert (cards["Rock"].cost, cards["Fate"].cost) == (2, 2)
    assert {"Badge", "Badge (South)"} <= set(player.win().view.recap.deck)


def test_a_build_made_on_the_road_goes_through_the_door_whole(home, tmp_path):
    """Two real worlds, made survivable so that no tuning can lose the first."""
    sturdy = [{"name": "Sturdy", "constants": {"maxHp": 500, "collapseTurn": 50, "energyPerTurn": 3}}]
    first, second = PLAN.openers
    saga = write_journey(tmp_path / "two", {"worlds": [first], "pressure": sturdy, "carry": 4}, second)
    player, bot = Player(home, [saga]).start(journey_id="two", seed="0"), BOTS["greedy"]("0")
    with player.game.store.reading() as db:
        run = RunReader(db).run(player.view.id)
    while not run.leg_is_over:
        run.act(Choose(0) if run.state.choice else bot.choose(run.state))
    with player.game.store.writing() as db:
        put_run(db, run.saved)
    before = player.restart().view
    trim, carry = before.interlude.trim, before.interlude.gained[: before.interlude.carry]
    assert trim.keepsakes and len(before.interlude.gained) > len(carry)

    after = player.cross(Cross(carry, REST.boon)).restart().view
    assert Counter(after.compendium.deck) >= Counter(carry)
    assert after.table.keepsakes == before.table.keepsakes
    assert sorted(rule.name for rule in after.table.rules if rule.is_card) == sorted(trim.habits)
    families = Counter(after.compendium.cards[name].family for name in (*carry, *trim.habits))
    assert all(family.count == families[family.name] for family in after.table.families)
    for name in LIBRARY.world(first).cards.card_templates.keys() & set(carry):
        assert after.art[name].inset.startswith(f"/art/{first}/")
    assert player.scenario(**json.loads(player.runs.as_scenario(after.id))).view.table == after.table
