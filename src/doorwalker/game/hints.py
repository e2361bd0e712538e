"""The planner's advice. It has a seed of its own and sees only what the player sees."""

from time import monotonic

from doorwalker.game.plain import Plain
from doorwalker.game.run import Run
from doorwalker.rules.actions import Action
from doorwalker.rules.engine import apply
from doorwalker.rules.text import Text
from doorwalker.view.foresight import reveals
from doorwalker.view.preview import title_of

# How long each stage may go on, counted from the start: looking for a sure win, and then racing plans.
WIN_SECONDS, RACE_SECONDS = 0.45, 0.7


class Hint(Plain):
    """`then` names the moves after `action`, up to the first that reveals something or ends the turn."""

    revision: int
    action: Action
    then: list[Text]


def hint_for(run: Run) -> Hint:
    """For a leg that is not over. It never waits for a study."""
    from doorwalker.sim.bots.advice import advise  # slow to import, and most starts need no hint

    began, state = monotonic(), run.state
    action, *later = advise(
        state, lambda: monotonic() > began + WIN_SECONDS, lambda: monotonic() > began + RACE_SECONDS
    )
    hint = Hint(run.saved.revision, action, [])
    for following in later:
        if reveals(state, action):
            break
        state, action = apply(state, action)[0], following
        hint.then.append(title_of(state, action))
    return hint
