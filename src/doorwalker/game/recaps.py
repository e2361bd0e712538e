"""A Journey so far, as it is told: its scenes, how each leg went, and the deck that was built."""

from collections.abc import Callable
from itertools import groupby
from operator import attrgetter

from doorwalker.content.journey_file import BY_THE_DOOR, Scene
from doorwalker.game.interludes import Crossed, crossed
from doorwalker.game.journey_scenery import JourneyScenery, SceneView
from doorwalker.game.plain import Plain, Status
from doorwalker.game.run import Run
from doorwalker.game.scenery import KeepsakeView, WorldView, keepsake_view
from doorwalker.rules.journey import Cross
from doorwalker.rules.packing import build_of


class LegRecap(Plain):
    """`hp` is as it ended. `scene` and `crossed` are those of its Door, once that has been reached and passed."""

    leg: int
    title: str
    emblem: str | None
    status: Status
    turns: int
    hp: int
    gained: tuple[str, ...]
    scene: SceneView | None
    crossed: Crossed | None


class Recap(Plain):
    """`legs` are those that were entered, less any whose record is lost. `ending` is told only after a whole win."""

    legs: list[LegRecap]
    ending: SceneView | None
    deck: tuple[str, ...]
    habits: tuple[str, ...]
    keepsakes: list[KeepsakeView]


def recap(run: Run, told: JourneyScenery | None, view_of: Callable[[int], WorldView]) -> Recap:
    """`view_of` is given a world's place in the route. A Journey of the first edition has nothing `told`."""
    route, saved = run.content.route, run.saved
    crossings = [move for move in saved.moves if isinstance(move, Cross)]
    legs = []
    for loadout, snapshots in groupby(run.past(), attrgetter("loadout")):
        state, leg = [*snapshots][-1].state, loadout.leg
        world, is_won = view_of(route.places(loadout)[-1]), state.status == "won"
        legs.append(
            LegRecap(
                leg,
                world.title,
                world.emblem,
                "won" if is_won else saved.status,
                state.turn,
                state.hp,
                state.gained,
                told.scene_after(leg) if told and is_won else None,
                crossed(route, loadout, state, crossings[leg]) if leg < len(crossings) else None,
            )
        )
    build, held = build_of(run.state), (*saved.loadout.keepsakes, *run.state.keepsakes)
    ending = told.view_of(_ending(run, told, world)) if told and saved.status == "won" else None
    return Recap(legs, ending, build.cards, build.habits, [keepsake_view(key, route.keepsakes[key]) for key in held])


def _ending(run: Run, told: JourneyScenery, last_world: WorldView) -> Scene | None:
    """None leaves it to the last world, whose own words for another ending come before the Journey's for the Door."""
    name, endings = run.state.ending and run.state.ending.name, told.file.endings
    if name and (name in endings or name in last_world.endings):
        return endings.get(name)
    return endings.get(BY_THE_DOOR)
