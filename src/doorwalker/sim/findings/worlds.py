"""The findings about one world's cards and turns, with the flags on its rewards."""

from collections import Counter

from doorwalker.rules.step import Place
from doorwalker.sim.counting.observer import wording
from doorwalker.sim.counting.tally import WorldTally
from doorwalker.sim.findings.shape import shape_flags, shape_of
from doorwalker.sim.findings.stats import ratio, wilson
from doorwalker.sim.findings.summary import (
    Board,
    Difference,
    Fates,
    Flag,
    Gate,
    Hazard,
    Modal,
    PlayerCard,
    Reward,
    Turn,
    Valve,
    WorldDetail,
)
from doorwalker.sim.playing.inventory import GateKey, Inventory

# A card, where on it the choice stands, and the wording of each branch.
ModalKey = tuple[str, Place, tuple[str, ...]]

# A flag goes up only when the whole 95% interval is past its mark, so a small batch raises none by chance.
RARELY = 0.10
NEARLY_ALWAYS = 0.90
DECISIVE = 0.20
ENOUGH_RUNS = 100
FLOODING = 3  # copies in a run


def world_detail(title: str, tally: WorldTally, inventory: Inventory, effects: dict[str, Difference]) -> WorldDetail:
    """What can come up is listed even if it never did. So is what came up anyway, carried in from another world."""
    world, counts, runs = inventory.world, tally.cards, tally.totals["runs"]
    seen = [t for t in world.templates.values() if t in inventory.cards or counts[t.name]["drawn"]]
    rewards = [name for name in inventory.rewards if name not in world.ruleset.withheld]
    own = [t for t in seen if not t.is_hazard and (t.name not in world.ruleset.withheld or counts[t.name]["drawn"])]
    gates = [*dict.fromkeys([*inventory.gates, *sorted(tally.gates, key=repr)])]
    offered: list[ModalKey] = [
        (t.name, "effect", wording(tuple(w.effect for w in t.variants), True)) for t in own if len(t.variants) > 1
    ]
    modals = [*dict.fromkeys([*offered, *sorted(tally.branches)])]
    keywords = sorted({*inventory.applied_keywords, *(keyword for felt in tally.pressure.values() for keyword in felt)})
    return WorldDetail(
        title=title,
        runs=runs,
        wins=tally.totals["wins"],
        endings=_sorted(tally.endings),
        endings_by_act=[_sorted(tally.end_acts[act]) for act in range(len(world.acts))],
        turns=[_turn(tally, turn, keywords) for turn in sorted(tally.turns)],
        act_one_peak={keyword: _peaks(tally.act_one_peaks[keyword], runs) for keyword in keywords},
        hazards={t.name: _hazard(counts[t.name]) for t in seen if t.is_hazard},
        rewards={name: _reward(counts[name], effects.get(name), runs) for name in rewards},
        cards={t.name: PlayerCard(*_use(counts[t.name])) for t in own if t.name not in rewards},
        valves={
            t.name: Valve(sorted(eased), _board(tally.valves[t.name, True]), _board(tally.valves[t.name, False]))
            for t in own
            if (eased := inventory.valves.get(t.name))
        },
        gates=[_gate(key, tally.gates[key]) for key in gates],
        modals=[_modal(key, tally.branches[key]) for key in modals],
        shape=(shape := shape_of(tally, len(world.acts))),
        flags=list(shape_flags(shape, runs)),
        other_endings=_sorted(tally.other_endings),
        carried_play_rate=ratio(tally.totals["carriedPlays"], tally.totals["plays"]),
    )


def _sorted(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items()))


def _turn(tally: WorldTally, turn: int, keywords: list[str]) -> Turn:
    counts, runs = tally.turns[turn], tally.turns[turn]["runs"]
    pressure = {keyword: tally.pressure[turn][keyword] / runs for keyword in keywords}
    return Turn(turn, runs, counts["hp"] / runs, counts["hazards"] / runs, pressure, _sorted(tally.end_turns[turn]))


def _peaks(counts: Counter[int], runs: int) -> list[int]:
    return [runs - counts.total(), *(counts[cards] for cards in range(1, max(counts, default=0) + 1))]


def _hazard(counts: Counter[str]) -> Hazard:
    fates = ("drawn", "cleared", "discarded", "held")
    spawned = Fates(*(counts[f"spawned {fate}"] for fate in fates))
    dealt = Fates(*(counts[fate] - counts[f"spawned {fate}"] for fate in fates))
    drawn, cleared, discarded, held = (counts[fate] for fate in fates)
    return Hazard(
        drawn, cleared, discarded, held, counts["turnsHeld"], counts["damage"], counts["kills"], dealt, spawned
    )


def _gate(key: GateKey, counts: Counter[str]) -> Gate:
    return Gate(*key, counts["fired"], counts["guarded"])


def _modal(key: ModalKey, counts: Counter[int]) -> Modal:
    return Modal(*key, [counts[branch] for branch in range(len(key[2]))])


def _use(counts: Counter[str]) -> tuple[int, int, float | None]:
    return counts["drawn"], counts["played"], ratio(counts["played"], counts["drawn"])


def _reward(counts: Counter[str], effect: Difference | None, runs: int) -> Reward:
    offered, taken, flags = counts["offered"], counts["taken"], _flags(counts, effect, runs)
    return Reward(
        *_use(counts), offered, taken, offered - taken, ratio(taken, offered), counts["gained"], effect, flags
    )


def _flags(counts: Counter[str], effect: Difference | None, runs: int) -> dict[Flag, str]:
    flags: dict[Flag, str] = {}
    if runs >= ENOUGH_RUNS and not (counts["offered"] or counts["gained"]):
        flags["unseen"] = "it was never offered or gained"
    if runs >= ENOUGH_RUNS and counts["gained"] > FLOODING * runs:
        flags["flooding"] = f"a run gains {counts['gained'] / runs:.1f} copies, which crowd out the rest of the deck"
    only_by_choice = counts["offered"] and counts["gained"] <= counts["taken"]
    if only_by_choice and wilson(counts["taken"], counts["offered"])[1] < RARELY:
        flags["dead"] = f"it is taken from {counts['taken']:,} of {counts['offered']:,} offers"
    elif counts["drawn"] and wilson(counts["played"], counts["drawn"])[1] < RARELY:
        flags["dead"] = f"it is played on {counts['played']:,} of {counts['drawn']:,} draws"
    if effect and effect.interval[1] < 0:
        flags["harmful"] = f"the bot wins {-effect.difference * 100:.0f} points more without it"
    elif effect and effect.interval[0] > DECISIVE:
        flags["dominant"] = f"withholding it costs {effect.difference * 100:.0f} points of win rate"
    elif counts["contested"] and wilson(counts["preferred"], counts["contested"])[0] > NEARLY_ALWAYS:
        flags["dominant"] = f"it beats its rivals in {counts['preferred']:,} of {counts['contested']:,} offers"
    return flags


def _board(counts: Counter[str]) -> Board:
    means = (ratio(counts[key], counts["plays"]) for key in ("progress", "stripped", "relief", "cleared"))
    return Board(counts["chances"], counts["plays"], *means)
