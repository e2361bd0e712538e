"""Names have an owner: neither another world nor later shared content changes what a world means."""

import pytest
from msgspec.structs import replace

from doorwalker.content import rulesets
from doorwalker.content.library import Library
from doorwalker.content.routes import build_journey
from doorwalker.content.rulesets import build_ruleset
from doorwalker.content.shared import Deck, load_shared
from doorwalker.rules.cards import HazardCard, Keyword, PlayerCard
from doorwalker.rules.effects.vitals import Heal
from doorwalker.rules.world import World
from tests.game.players import JOURNEY_WORLDS, PLAN, write_yard
from tests.support import card, effect, hazard

GIVES_BADGE = card(effect("GainCard", template="Badge"))


@pytest.mark.parametrize("first", PLAN.openers)
def test_in_an_old_journey_each_world_keeps_its_own_meaning_of_a_name(tmp_path, first):
    one, two, three = JOURNEY_WORLDS
    packs = [
        write_yard(tmp_path, one, Badge=card(effect("Heal", amount=1)), Giver=GIVES_BADGE),
        write_yard(tmp_path, two, Badge=hazard(5), Caller=card(effect("AddWorldCardToDeck", template="Badge"))),
        write_yard(tmp_path, three, Badge=card(effect("Heal", amount=3)), Giver=GIVES_BADGE),
    ]
    for leg in build_journey(Library(packs, edition=1), first).legs:
        cards = leg.card_templates
        assert isinstance(cards[cards["Caller"].effect.template], HazardCard)
        givers = [written for name, written in cards.items() if name.startswith("Giver")]
        assert [cards[giver.effect.template].effect.amount for giver in givers] == [1, 3]
        assert [name for name in cards if name.startswith("Gate")] == ["Gate"]


def test_a_world_keeps_its_cards_and_keywords_when_the_same_names_are_later_shared(tmp_path, monkeypatch):
    folder = Library([write_yard(tmp_path, Lamp=hazard(5, keywords=["Lit:2"]), keywords={"Lit": {}})]).world("yard")
    shared = load_shared()
    content = replace(
        shared.content,
        keywords=shared.content.keywords | {"Lit": Keyword(persistent=True)},
        card_templates=shared.content.card_templates | {"Lamp": PlayerCard(Heal(1), keywords=("Lit:3",))},
    )
    starter = replace(shared.starter, decks={"lamps": Deck("Lamps", "", {"Lamp": 2, "Search": 1})})
    monkeypatch.setattr(rulesets, "load_shared", lambda *_: replace(shared, content=content, starter=starter))
    world = World(build_ruleset(folder))
    assert (world.templates["Lamp"].is_hazard, world.templates["Lamp"].keywords) == (True, {"Lit": 2})
    assert [(each.name, each.keywords) for each in world.deck[1:]] == [
        ("Lamp (shared)", {"Lit (shared)": 3}),
        ("Search", {}),
    ]
    assert "Lit (shared)" in world.persistent and "Lit" not in world.persistent
