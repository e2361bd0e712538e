"""The shape of a world's runs: how long they are, where the danger lies, and how much two of them have in common."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean

from doorwalker.sim.counting.tally import WorldTally
from doorwalker.sim.findings.stats import ratio
from doorwalker.sim.findings.summary import Act, Shape

USUAL_TURNS = (8, 22)
DULL_DAMAGE = 0.5  # HP lost in a run of the act, below which nothing is at stake
ENOUGH_RUNS = 50


def shape_of(tally: WorldTally, acts: int) -> Shape:
    played = [kinds for _, *kinds in sorted(tally.kinds_met, key=lambda run: run[0])]
    return Shape(
        turns_to_win=ratio(
            sum(turn * endings["door"] for turn, endings in tally.end_turns.items()), tally.totals["wins"]
        ),
        finales=dict(sorted(tally.finales.items())),
        acts=[_act(tally, act) for act in range(acts)],
        card_overlap=_overlap([cards for cards, _ in played]),
        hazard_overlap=_overlap([hazards for _, hazards in played]),
    )


def _act(tally: WorldTally, act: int) -> Act:
    counts, endings = tally.acts[act], tally.end_acts[act]
    return Act(counts["runs"], counts["turns"], counts["hpLost"], endings.total() - endings["door"])


def _overlap(runs: list[frozenset[str]]) -> float:
    """Intersection over union, of each run with the next."""
    return fmean([len(one & other) / len(one | other) for one, other in pairwise(runs) if one | other] or [0])


def shape_flags(shape: Shape, runs: int) -> Iterator[str]:
    if runs < ENOUGH_RUNS:
        return
    fewest, most = USUAL_TURNS
    if (turns := shape.turns_to_win) and not fewest <= turns <= most:
        yield f"The run is {'short' if turns < fewest else 'long'}: a win takes {turns:.0f} turns."
    for number, act in enumerate(shape.acts, 1):
        if act.runs >= ENOUGH_RUNS and not act.losses and act.hp_lost / act.runs < DULL_DAMAGE:
            yield f"Act {number} is dull: no run is lost in it, and it costs {act.hp_lost / act.runs:.1f} HP."
