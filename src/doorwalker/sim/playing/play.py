"""One run, played by a bot and kept as its actions, so that it can be measured or written down afterwards."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from doorwalker.content.editions import EDITION
from doorwalker.content.files import MetaFile
from doorwalker.content.scenario.record import opening_of, record
from doorwalker.rules.actions import END_TURN, Action, Discard
from doorwalker.rules.engine import ContentFault, new_run, step
from doorwalker.rules.journey import (
    Cross,
    Perk,
    at_interlude,
    carriable,
    cross,
    leg_ruleset,
    leg_seed,
    perks,
    worlds_ahead,
)
from doorwalker.rules.state import State
from doorwalker.rules.world import World
from doorwalker.sim.bots import Bot
from doorwalker.sim.bots.positions import try_move
from doorwalker.sim.playing.custom_bots import find_bot
from doorwalker.sim.playing.drafting import ForcedDrafter
from doorwalker.sim.playing.experiment import Experiment, Setup

# A world that is still going after this many actions has stalled. Ordinary ones take about a hundred.
ACTION_LIMIT = 2_000


class Leg(Struct):
    """One world of a run. `ending` is a reason of the rules, "stalled" or "fault"; `actions` stop short of a fault."""

    world: World
    seed: str
    actions: list[Action] = []
    ending: str = "stalled"
    fault: str | None = None
    state: State | None = None
    blamed: str | None = None

    @property
    def won(self) -> bool:
        return self.ending == "door"


class Interlude(Struct, frozen=True):
    options: list[Perk]
    decision: Cross
    left: Counter[str]


class Run(Struct, frozen=True):
    legs: list[Leg] = []
    interludes: list[Interlude] = []

    @property
    def won(self) -> bool:
        return self.legs[-1].won


def play_run(experiment: Experiment, setup: Setup, number: int) -> Run:
    """`setup` is the experiment's own, or one of its variants. Raises `BotError`."""
    seed = f"{experiment.seed}-{number}"
    make = find_bot(experiment.bot) if experiment.drafting is None else partial(ForcedDrafter, experiment.drafting)
    bot = make(seed, setup.knowledge)
    route, loadout, world = setup.openings[number % len(setup.routes)]
    run = Run()
    while True:
        leg = _play_leg(world, leg_seed(seed, loadout.leg), bot)
        run.legs.append(leg)
        if not (leg.state and at_interlude(route, loadout, leg.state)):
            return run
        options = perks(route, loadout, seed, leg.state)
        decision = bot.cross(route, loadout, leg.state, list(options), worlds_ahead(route, loadout, seed))
        loadout = cross(route, loadout, leg.state, seed, decision)
        left = Counter(carriable(route, leg.state)) - Counter(decision.carry)
        run.interludes.append(Interlude(options, decision, left))
        world = World(leg_ruleset(route, loadout))


def _play_leg(world: World, seed: str, bot: Bot) -> Leg:
    leg, before = Leg(world, seed), None
    try:
        state = new_run(world, seed)
        for _ in range(ACTION_LIMIT):
            if state.ending:
                break
            action = bot.choose(state)
            before = state.clone() if type(action) is Discard else None
            step(state, action)
            leg.actions.append(action)
    except ContentFault as fault:
        leg.ending, leg.fault = "fault", str(fault)
    else:
        leg.state, ending = state, state.ending
        if before and ending and ending.reason == "discard" and (waited := try_move(before, END_TURN)):
            ending = waited[0].ending if waited[0].status == "lost" else ending  # it was doomed before the discard
        if ending:
            source = ending.source and state.face_down.get(ending.source.id, ending.source)
            leg.ending, leg.blamed = ending.reason, source.name if source else None
    return leg


def as_scenarios(run: Run, metas: dict[str, MetaFile], title: str) -> Iterator[bytes]:
    """A file for each leg. `metas` holds each world's words. Raises `ContentFault` if a deal never ends."""
    for leg in run.legs:
        ruleset = leg.world.ruleset
        opening = opening_of(ruleset, leg.seed, metas[ruleset.world_id], EDITION)
        yield record(opening, leg.world, leg.actions, f"{title}. Next: {leg.fault}" if leg.fault else title)
