"""Adding an effect takes one source file: checks, schemas, rules text, saves, bots and the reference follow."""

import json

from tests.content.authors import ROOT, effect, hazard, player, run_apart, steps, world, write, write_world

SOURCE = '''
from doorwalker.rules import text
from doorwalker.rules.fields import Amount, KeywordName
from doorwalker.rules.keywords import bearers
from doorwalker.rules.step import Effect
from doorwalker.rules.vitals import heal


class HealScaled(Effect, frozen=True):
    """Heal `amount` for each card in hand that bears `keyword`."""

    keyword: KeywordName
    amount: Amount

    def resolve(self, state, cause):
        heal(state, self.amount * len(bearers(state, self.keyword)), cause.card)

    def describe(self, played):
        return ["heal ", text.hp(self.amount), " for each card with ", text.keyword(self.keyword)]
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
from doorwalker.sim.bots import BOTS
from doorwalker.view.faces import rules_of
from tools.effect_reference import page

world = doorwalker.load_world(scratch / "good")
paused = doorwalker.new_run(world)
paused.hp = 1
restored = saving.decode_state(saving.encode(paused), world)
print(json.dumps({
    "problems": [problem.message for name in ("good", "bad") for problem in review(scratch / name)],
    "schema": schema_of(CardsFile)["$defs"]["HealScaled"]["required"],
    "face": text.plain(rules_of(world.templates["Balm"])[0].text),
    "hp": doorwalker.apply(restored, BOTS["planner"]("").choose(restored))[0].hp,
    "ends": [doorwalker.play_run(world, bot("").choose).status != "playing" for bot in BOTS.values()],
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
    assert found["hp"] == 1 + 3 + 3 - 4 and all(found["ends"])
    assert "## HealScaled\n\nHeal `amount` for each card" in found["reference"]
