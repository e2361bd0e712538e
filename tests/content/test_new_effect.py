"""Adding an effect takes one source file: checks, schemas, text, saves, previews, bots and the reference follow."""

import json

from tests.content.authors import ROOT, effect, hazard, player, run_apart, steps, world, write, write_world

SOURCE = '''
from doorwalker.rules import rng, text
from doorwalker.rules.effects.progress import DealProgress
from doorwalker.rules.fields import KeywordName, Whole
from doorwalker.rules.keywords import bearers
from doorwalker.rules.language.selectors import Cards
from doorwalker.rules.step import Effect
from doorwalker.rules.vitals import heal, hurt


class HealScaled(Effect, frozen=True):
    """Heal `amount` for each card in hand that bears `keyword`."""

    keyword: KeywordName
    amount: Whole

    def resolve(self, state, cause):
        heal(state, self.amount * len(bearers(state, self.keyword)), cause.card)

    def describe(self, played):
        return ["heal ", text.hp(self.amount), " for each card with ", text.keyword(self.keyword)]


class Gamble(Effect, frozen=True):
    """Take 0 to 3 damage. It tells nobody that it uses chance."""

    def resolve(self, state, cause):
        state.chance_rng, amount = rng.below(state.chance_rng, 4)
        hurt(state, amount, cause.card)

    def describe(self, played):
        return ["take some damage"]


class Peek(Gamble, frozen=True):
    """Take damage equal to the cost of the next hazard. It tells nobody that it looks."""

    def resolve(self, state, cause):
        hurt(state, state.world_draw[-1].template.cost.total, cause.card)


class Strike(Effect, frozen=True):
    """DealProgress under another name, and of another class."""

    base: Whole

    def nested(self):
        return (Cards(pick="target"),)

    def resolve(self, state, cause):
        DealProgress(self.base).resolve(state, cause)

    def describe(self, played):
        return ["strike"]
'''
TRIAL = """
import json, sys
from pathlib import Path
from doorwalker.rules import effects

scratch = Path(sys.argv[1])
effects.__path__.append(str(scratch / "effects"))  # as if the file stood in rules/effects/

import doorwalker
from doorwalker.content.files import CardsFile
from doorwalker.content.checks.report import review
from doorwalker.content.schemas import schema_of
from doorwalker.rules import saving, text
from doorwalker.rules.world import World
from doorwalker.sim.bots import BOTS
from doorwalker.view.faces import rules_of
from doorwalker.view.preview import preview
from tests.support import FROZEN, Table, card, effect, moments, ruleset_with
from tools.effect_reference import page

world = doorwalker.load_world(scratch / "good")
paused = doorwalker.new_run(world)
paused.hp = 1
restored = saving.decode_state(saving.encode(paused), world)


def previewed(kind):
    table = Table("Odd", Odd=card(effect(kind)), hazards=["Rock", "Pebble"])
    shown = preview(table.state, doorwalker.Play(0))
    return [shown.unknown, *shown.hp_span]


def moves(kind, bot):
    played = World(ruleset_with(FROZEN, {"Hit": card(effect(kind, base=3))}, deck=[*FROZEN.deck, "Hit", "Hit"]))
    run = list(moments(played, 1, BOTS[bot]("1").choose))
    hits = sum(type(e).__name__ == "CardPlayed" and e.card.name == "Hit" for _, _, events in run for e in events)
    return [hits, repr([action for action, _, _ in run])]


print(json.dumps({
    "problems": [problem.message for name in ("good", "bad") for problem in review(scratch / name)],
    "schema": schema_of(CardsFile)["$defs"]["HealScaled"]["required"],
    "face": text.plain(rules_of(world.templates["Balm"])[0].text),
    "hp": doorwalker.apply(restored, BOTS["planner"]("").choose(restored))[0].hp,
    "previews": [previewed("Gamble"), previewed("Peek")],
    "moves": [[moves(kind, bot) for kind in ("DealProgress", "Strike")] for bot in ("greedy", "planner")],
    "reference": page(),
}))
"""


def test_one_new_file_adds_an_effect_everywhere(tmp_path):
    mend = effect("HealScaled", keyword="Slow", amount=3)
    # At 1 HP, only a bot that sees what the new effect does takes the branch that survives.
    ordeal = steps(effect("Modal", branches=[effect("None"), mend]), mend, effect("Damage", amount=4))
    spring = hazard(keywords=["Slow"], onDraw=ordeal)
    cards = world({"Spring": spring, "Balm": player(mend)})
    write_world(tmp_path / "good", cards)
    write_world(tmp_path / "bad", world({"Balm": player(mend | {"keyword": "Slwo"})}))
    write(tmp_path / "effects" / "mending.py", SOURCE)

    status, out, err = run_apart("-c", TRIAL, tmp_path, cwd=ROOT)
    assert (status, err) == (0, "")
    found = json.loads(out)
    assert found["problems"] == ['unknown keyword "Slwo"; did you mean "Slow"?']
    assert sorted(found["schema"]) == ["amount", "keyword", "kind"]
    assert found["face"] == "Heal 3 HP for each card with Slow."
    assert found["hp"] == 1 + 3 + 3 - 4
    assert found["previews"] == [[True, 7, 10], [True, 7, 9]]
    for original, renamed in found["moves"]:
        assert renamed == original and original[0] > 1
    assert "## HealScaled\n\nHeal `amount` for each card" in found["reference"]
