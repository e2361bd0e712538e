"""Habits that are already in force as a world begins, having been played in an earlier one."""

from doorwalker.rules.effects.lasting import AddRule
from doorwalker.rules.in_force import add_lasting
from doorwalker.rules.language.standing import AnyRule
from doorwalker.rules.piles import mint
from doorwalker.rules.sequence import Sequence
from doorwalker.rules.state import State
from doorwalker.rules.template import Template


def habit_rules(template: Template) -> list[AnyRule]:
    """The rules that playing this card always leaves for the run. None, if they hang on a branch or a condition."""
    steps = [template.variants[0].effect] if len(template.variants) == 1 else []
    for step in steps:
        steps += step.steps if isinstance(step, Sequence) else ()
    return [rule for step in steps if isinstance(step, AddRule) and step.until == "run" for rule in step.rules]


def resume_habits(state: State) -> None:
    for name in state.world.ruleset.habits:
        habit = mint(state, state.world.templates[name])
        state.habits += (habit,)
        add_lasting(state, habit_rules(habit.template), habit, None, "run")
