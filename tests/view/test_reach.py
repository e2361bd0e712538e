"""Help lists every card that can turn up, and the board shows whatever reveals it."""

import pytest

from doorwalker.view.compendium import compendium
from doorwalker.view.table import table_view
from tests.support import FROZEN, Table, card, effect, mark

ADD_ROCK = effect("AddWorldCardToDeck", template="Rock")
SPAWNING = {"Brood": {"rules": [effect("Trigger", on="turnEnd", do=ADD_ROCK)]}}
NEST = {"Eggs": {"milestones": [{"at": [1], "do": ADD_ROCK}]}}


def habit(does):
    return card(effect("AddRule", rules=[effect("Trigger", on="turnStart", do=does)]), exhaust=True)


def reached(brought, **ruleset):
    """The cards in reach when a Habit of that kind is carried in."""
    return compendium(Table(Brought=brought, habits=["Brought"], **ruleset).state.world).in_reach


def test_a_carried_habit_and_the_cards_that_it_makes_are_in_reach():
    assert {"Brought", "Rock"} <= set(reached(habit(ADD_ROCK)))


@pytest.mark.parametrize(
    "brought",
    [
        card(mark("Brood", "hand")),
        card(effect("None"), keywords=["Brood:2"]),
        card(effect("Move", new="Pebble", to="hand", **{"with": ["Brood"]})),
        card(effect("AddRule", rules=[effect("Patch", cards="hazards", keywords=["Brood"])])),
        card(effect("ChangeMeter", meter="Eggs", by=1)),
    ],
)
def test_a_card_that_only_a_keyword_or_a_meter_makes_is_in_reach_if_that_is(brought):
    words = {"keywords": FROZEN.keywords | SPAWNING, "meters": NEST}
    assert "Rock" in reached(brought, **words)
    assert "Rock" not in reached(card(effect("None")), **words)


def test_the_board_shows_what_a_carried_habit_reveals():
    table = Table(Scout=habit(effect("Reveal", world=1)), habits=["Scout"]).end_turn()
    assert [face.name for face in table_view(table.state, previews=False).board.hazards] == ["Pebble"]
