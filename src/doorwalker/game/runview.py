"""A run as the page is given it."""

from functools import lru_cache, partial
from hashlib import sha256
from sqlite3 import Connection

from msgspec import json
from msgspec.structs import asdict, replace

from doorwalker.content.library import Library
from doorwalker.content.problems import ContentError
from doorwalker.content.shared import load_shared
from doorwalker.game.briefs import RunBrief, brief_of
from doorwalker.game.chronicle import standing
from doorwalker.game.errors import Refused
from doorwalker.game.interludes import Crossed, Interlude, crossed, interlude
from doorwalker.game.journey_scenery import journey_scenery
from doorwalker.game.notices import NoticeView, notice_view
from doorwalker.game.past import Snapshot
from doorwalker.game.prepared import table_with_previews
from doorwalker.game.profile import read_profile
from doorwalker.game.recaps import Recap, recap
from doorwalker.game.run import Earned, Run
from doorwalker.game.run_content import RunContent, installed_route
from doorwalker.game.scenery import CardArt, WorldView, card_art, leg_scenery
from doorwalker.game.starts import Start
from doorwalker.rules.events import Event
from doorwalker.rules.journey import Cross, Loadout, Route
from doorwalker.rules.text import count
from doorwalker.rules.world import World
from doorwalker.view.compendium import Compendium, compendium
from doorwalker.view.log import Beat, beats
from doorwalker.view.summary import Summary, summary
from doorwalker.view.table import Table, table_view

compendium_of = lru_cache(maxsize=16)(compendium)


class RunView(RunBrief, kw_only=True):
    """While there is a `notice` there is no table. `step`, `steps` and `crossed` belong to replays.

    A Journey has a `recap` whenever a leg is over. `cards_key` changes whenever `compendium` or `art` does.
    """

    revision: int
    world_view: WorldView
    compendium: Compendium
    art: dict[str, CardArt]
    cards_key: str
    earned: list[Earned]
    outdated: bool
    notice: NoticeView | None
    table: Table | None = None
    beats: list[Beat] = []
    can_undo: bool = False
    interlude: Interlude | None = None
    summary: Summary | None = None
    step: int | None = None
    steps: int | None = None
    lost_past: str | None = None
    crossed: Crossed | None = None
    recap: Recap | None = None


def lost_past(run: Run) -> str | None:
    """Why the start of this run cannot be shown, if it cannot."""
    if not (lost := len(run.saved.moves) + 1 - len(run.past())):
        return None
    return (
        f"The first {count(lost, 'move')} of this run cannot be shown. No record of them was saved, and today's rules "
        f"do not lead to the position that version {run.saved.rules} of the rules did. The run itself is unharmed."
    )


def _summary(leg: list[Snapshot]) -> Summary:
    return summary([snapshot.state for snapshot in leg], [snapshot.beats for snapshot in leg])


def _playing_parts(route: Route) -> Route:
    """Without what the first release did not save."""
    return replace(route, legs=tuple(replace(leg, starters=()) for leg in route.legs))


# These are asked at every move, and can change only with the library's `version`.
@lru_cache(maxsize=16)
def _is_outdated(library: Library, version: int, content: RunContent, encoded_start: bytes) -> bool:
    """A scenario brings cards of its own, so `Runs` compares it with its file instead."""
    start = json.decode(encoded_start, type=Start)
    try:
        return start.mode != "scenario" and _playing_parts(installed_route(library, start)) != _playing_parts(
            content.route
        )
    except ContentError:
        return True


@lru_cache(maxsize=16)
def _art(library: Library, version: int, content: RunContent, loadout: Loadout, world: World) -> dict[str, CardArt]:
    route = content.route
    places = [leg_scenery(library, content, each) for each in range(len(route.legs))]
    *earlier, here = route.places(loadout)
    if not route.itinerary:
        return card_art(world.ruleset, places[here], places)
    brought = {
        name: places[place]
        for place in earlier
        for name in route.itinerary.exports[places[place].id].card_templates
        if name not in route.legs[here].card_templates
    }
    return card_art(world.ruleset, places[here], [places[here]], brought)


@lru_cache(maxsize=16)
def _cards_key(library: Library, version: int, content: RunContent, loadout: Loadout, world: World) -> str:
    both = compendium_of(world), _art(library, version, content, loadout, world)
    return sha256(json.encode(both)).hexdigest()[:16]


class Viewer:
    """Shows runs to one profile, within one transaction."""

    def __init__(self, db: Connection, library: Library) -> None:
        self.db, self.library, self.profile = db, library, read_profile(db)

    def waiting_notice(self, run: Run, loadout: Loadout | None = None) -> str | None:
        """Every way into a world comes through here, so none can miss its notice."""
        content, known = run.content, load_shared().notices
        place = content.route.places(loadout or run.saved.loadout)[-1]
        installed, told = leg_scenery(self.library, content, place).presentation, journey_scenery(self.library, content)
        holders = (content.journey, told and told.file, installed.meta, content.presentations[place].meta)
        named = (holder.content_notice for holder in holders if holder)
        return next((notice for notice in named if notice in known and notice not in self.profile.notices), None)

    def is_at_threshold(self, run: Run) -> bool:
        """Whether the player has seen nothing of this run but a notice, and so may turn back at no cost."""
        return not run.saved.moves and bool(self.waiting_notice(run))

    def require_notice_accepted(self, run: Run) -> None:
        if self.waiting_notice(run):
            raise Refused("notice", "Please read this world's notice first.", self.view(run))

    def view(self, run: Run, events: list[Event] | None = None) -> RunView:
        """`events` are those of the move just made. Without them, a leg that is untouched shows its deal."""
        saved = run.saved
        view = self._frame(run, Snapshot(saved.loadout, run.state, []))
        if view.notice:
            turned_back = saved.status == "abandoned" and not run.leg_moves
            return replace(view, notice=None) if turned_back else view
        view.table = table_view(run.state, previews=False) if run.leg_is_over else table_with_previews(run.state)
        view.beats = run.past()[-1].beats if events is None and not run.leg_moves else beats(events or ())
        view.can_undo = run.can_undo
        if run.leg_is_over:
            view.summary = _summary(run.leg_past())
            view.lost_past = lost_past(run)
        view_of = partial(self._world_view, run)
        if run.leg_is_over and view.journey:
            view.recap = recap(run, journey_scenery(self.library, run.content), view_of)
        if run.at_interlude:
            view.interlude = interlude(run, view_of)
        return view

    def replay(self, run: Run, step: int) -> RunView:
        """Step 0 is the deal, and step `steps` is where the run stands now."""
        snapshots = run.past()
        if step >= len(snapshots):
            raise Refused("missing", f"This run has no step {step}; they run from 0 to {len(snapshots) - 1}.")
        snapshot = snapshots[step]
        view = replace(self._frame(run, snapshot), step=step, steps=len(snapshots) - 1, lost_past=lost_past(run))
        if not view.notice:
            view.table, view.beats = table_view(snapshot.state, previews=False), snapshot.beats
            if snapshot.state.status != "playing" or (step == view.steps and run.leg_is_over):
                view.summary = _summary([past for past in snapshots if past.loadout == snapshot.loadout])
            if (to_come := len(snapshots) - 1 - step) and isinstance(move := run.saved.moves[-to_come], Cross):
                view.crossed = crossed(run.content.route, snapshot.loadout, snapshot.state, move)
        return view

    def _frame(self, run: Run, snapshot: Snapshot) -> RunView:
        """All but the table and what hangs on it."""
        state, leg, place = snapshot.state, snapshot.loadout.leg, run.content.route.places(snapshot.loadout)[-1]
        here, notice = leg_scenery(self.library, run.content, place), self.waiting_notice(run, snapshot.loadout)
        brief = replace(
            brief_of(run), world=here.id, title=here.presentation.title, leg=leg, turn=state.turn, hp=state.hp
        )
        cards = self.library, self.library.version, run.content, snapshot.loadout, state.world
        return RunView(
            **asdict(brief),
            revision=run.saved.revision,
            world_view=self._world_view(run, place),
            compendium=compendium_of(state.world),
            art=_art(*cards),
            cards_key=_cards_key(*cards),
            earned=run.saved.earned,
            outdated=_is_outdated(self.library, self.library.version, run.content, json.encode(run.saved.start)),
            notice=notice_view(notice) if notice else None,
        )

    def _world_view(self, run: Run, place: int) -> WorldView:
        scenery = leg_scenery(self.library, run.content, place)
        return scenery.view(run.content.route.legs[place].acts, standing(self.db, self.profile, scenery.id))
