"""Which cards are Habits, and those that are already in force as a world begins."""

from doorwalker.rules.effects.lasting import AddRule
from doorwalker.rules.in_force import add_lasting
from doorwalker.rules.language.standing import AnyRule
from doorwalker.rules.piles import mint
from doorwalker.rules.sequence import Sequence
from doorwalker.rules.state import State
from doorwalker.rules.step import Effect
from doorwalker.rules.template import Template


def habit_rules(template: Template) -> list[AnyRule]:
    """The rules that playing this card always leaves for the run. None, if they hang on a branch or a condition."""
    return rules_left_by(template.variants[0].effect) if len(template.variants) == 1 else []


def rules_left_by(effect: Effect) -> list[AnyRule]:
    steps = [effect]
    for step in steps:
        steps += step.steps if isinstance(step, Sequence) else ()
    return [rule for step in steps if isinstance(step, AddRule) and step.until == "run" for rule in step.rules]


def resume_habits(state: State) -> None:
    for name in state.world.ruleset.habits:
        habit = mint(state, state.world.templates[name])
        state.habits += (habit,)
        add_lasting(state, habit_rules(habit.template), habit, None, "run")
