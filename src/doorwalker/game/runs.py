"""Starting runs, moving them on and looking back at them. Each change is on the disk before its view is returned."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection
from typing import TypedDict

from msgspec.structs import replace

from doorwalker.content.editions import EDITION
from doorwalker.content.folder import JOURNEY
from doorwalker.content.jsonfile import composed
from doorwalker.content.library import Library
from doorwalker.content.problems import ContentError
from doorwalker.content.rulesets import default_deck
from doorwalker.content.scenario.play import play_out
from doorwalker.content.scenario.reading import read_scenario
from doorwalker.content.scenario.record import opening_of, record
from doorwalker.game.codes import code_of, read_code
from doorwalker.game.errors import Refused
from doorwalker.game.hints import Hint, hint_for
from doorwalker.game.plain import MAX_SEED, Mode
from doorwalker.game.prepared import prepare_table
from doorwalker.game.profile import read_profile, write_profile
from doorwalker.game.requests import NewRun
from doorwalker.game.rewards import reward
from doorwalker.game.run import Run
from doorwalker.game.run_content import RunContent, copy_content, scenario_content
from doorwalker.game.runview import RunView, Viewer, lost_past
from doorwalker.game.saved_runs import RunReader, put_content, put_run
from doorwalker.game.scenario_files import ScenarioFiles
from doorwalker.game.starts import Start, daily_start, random_seed
from doorwalker.game.store import Store
from doorwalker.rules.actions import Action
from doorwalker.rules.engine import IllegalAction
from doorwalker.rules.events import Event
from doorwalker.rules.journey import Cross, leg_seed
from doorwalker.rules.world import World
from doorwalker.view.log import Beat


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except ContentError as error:
        raise Refused("invalid", str(error)) from error
    except IllegalAction as error:
        raise Refused("illegal", str(error)) from error


def _withdraw(db: Connection, run: Run) -> None:
    """Close a run, with no trace in the Chronicle."""
    run.abandon()
    run.saved.listed, run.saved.revision = False, run.saved.revision + 1
    put_run(db, run.saved)


class Log(TypedDict):
    beats: list[Beat]
    lostPast: str | None


class Runs:
    """Every method raises `Refused`."""

    def __init__(self, store: Store, library: Library, now: Callable[[], datetime]) -> None:
        self._store, self._library, self._now = store, library, now
        self.scenario_files = ScenarioFiles(library)

    def start(self, request: NewRun) -> RunView:
        """Asking for the daily while it is under way resumes it."""
        self._library.refresh()
        if request.again and (file := self.scenario_files.path_of(request.again)):
            return self._reopen(request.again, file, random_seed() if request.new_seed else None)
        with self._store.writing() as db, _refusing():
            start, content = self._resolve(db, request)
            query = "SELECT id FROM runs WHERE day = ? AND status = 'playing'"
            if not (under_way := RunReader(db).runs(db.execute(query, (start.day,)))):
                content = content or copy_content(self._library, start)
                barrier = read_profile(db).barrier(start)
                if barrier and (request.world or request.journey or request.journey_id):
                    raise Refused("locked", barrier)
                under_way = [Run.begin(start, content, not barrier, self._now())]
                put_content(db, content)
                put_run(db, under_way[0].saved)
        return self._show(under_way[0])

    def _reopen(self, run_id: str, file: Path, seed: str | None) -> RunView:
        """The new run takes the old one's place, so that tries of one file do not pile up."""
        opened = self.open_scenario(file, seed)
        with self._store.writing() as db:
            if (old := RunReader(db).readable(run_id)) and old.saved.status == "playing":
                _withdraw(db, old)
        return self.view(opened)

    def withdraw_unentered(self, db: Connection, keep: str | None) -> None:
        """Close the runs that were left at their notice, which accepting it would otherwise bring to life."""
        viewer = Viewer(db, self._library)
        for run in RunReader(db).runs(db.execute("SELECT id FROM runs WHERE status = 'playing'")):
            if run.saved.id != keep and viewer.is_at_threshold(run):
                _withdraw(db, run)

    def _resolve(self, db: Connection, request: NewRun) -> tuple[Start, RunContent | None]:
        """The start that is meant. Only a scenario's comes with its content; the rest use what is installed."""
        today, closed = daily_start(self._now().date()), len(read_profile(db).closed_keepsakes())
        if request.daily:
            if request.day and request.day.isoformat() != today.day:
                raise Refused("stale", "Midnight UTC has passed, and there is a new daily run. Look it over first.")
            return today, None
        if request.code is not None:
            start = read_code(request.code, self._library.worlds, self._library.journeys)
            return (today if code_of(start) == code_of(today) else start), None
        if request.again:
            run = RunReader(db).run(request.again)
            start = run.saved.start
            if request.new_seed:
                mode: Mode = "world" if start.day else start.mode
                start = replace(
                    start, seed=random_seed(), day=None, mode=mode, edition=EDITION, keepsakes_closed=closed
                )
            return start, run.content if run.content.opening else None
        seed = ("" if request.seed is None else str(request.seed)).strip() or random_seed()
        if len(seed) > MAX_SEED:
            raise Refused("invalid", f"A seed can have at most {MAX_SEED} characters, and that one has {len(seed)}.")
        world, deck = composed(request.world or request.journey or ""), request.deck or default_deck()
        start = Start("world", world, seed, request.tier or 0, deck, edition=EDITION, keepsakes_closed=closed)
        if request.world:
            return start, None
        journey = self._library.journey(request.journey_id or JOURNEY)
        return replace(start, mode="journey", world=world or journey.stages[0][0], journey=journey.id), None

    def open_scenario(self, path: Path, seed: str | None = None) -> str:
        """The id of a new run at the position that the file's actions lead to. With a `seed`, none is taken."""
        with _refusing():
            scenario = read_scenario(path, self._library)
            file = scenario.file
            start = Start("scenario", scenario.ruleset.world_id, seed or str(file.seed), 0, default_deck())
            start.edition = min(scenario.edition, EDITION)
            content = scenario_content(self._library, scenario)
            run = Run.begin(start, content, False, self._now())
            playback = play_out(replace(file, actions=()) if seed else file, World(scenario.ruleset))
            if playback.refused:
                raise Refused("invalid", f"{path}: {playback.refused}")
            for action in playback.actions:
                run.act(action)
        with self._store.writing() as db:
            put_content(db, content)
            put_run(db, run.saved)
        self.scenario_files.watch(run.saved.id, path, scenario)
        return run.saved.id

    def view(self, run_id: str) -> RunView:
        with self._store.reading() as db:
            run = RunReader(db).run(run_id)
        return self._show(run)

    def act(self, run_id: str, revision: int, action: Action) -> RunView:
        return self._change(run_id, revision, lambda run: run.act(action))

    def prepare(self, run_id: str, revision: int, action: Action) -> None:
        """Make `act` quicker, should this action follow. It changes nothing."""
        with self._store.reading() as db:
            run = RunReader(db).run(run_id)
        if revision == run.saved.revision:
            prepare_table(run.state, action)

    def undo(self, run_id: str, revision: int) -> RunView:
        return self._change(run_id, revision, Run.undo)

    def cross(self, run_id: str, revision: int, decision: Cross) -> RunView:
        return self._change(run_id, revision, lambda run: run.cross(decision))

    def abandon(self, run_id: str, revision: int) -> RunView:
        return self._change(run_id, revision, Run.abandon)

    def hint(self, run_id: str) -> Hint:
        run = self._entered(run_id)
        if run.leg_is_over:
            raise Refused("illegal", "There is no move left to make.")
        with _refusing():
            return hint_for(run)

    def log(self, run_id: str) -> Log:
        run = self._entered(run_id)
        return Log(beats=[beat for snapshot in run.leg_past() for beat in snapshot.beats], lostPast=lost_past(run))

    def replay(self, run_id: str, step: int) -> RunView:
        with self._store.reading() as db:
            return Viewer(db, self._library).replay(RunReader(db).run(run_id), step)

    def as_scenario(self, run_id: str) -> bytes:
        """A scenario file that leads to this leg's position."""
        run = self._entered(run_id)
        world, leg = run.state.world, run.saved.loadout.leg
        seed = leg_seed(run.saved.start.seed, leg)
        actions = [move for move in run.leg_moves if not isinstance(move, Cross)]
        shown, edition = run.presentation, run.saved.start.edition
        opening = opening_of(world.ruleset, seed, shown.meta, edition, run.content.opening)
        try:
            return record(opening, world, actions, f"{shown.title}, turn {run.state.turn}", run.state)
        except IllegalAction as error:
            message = f"This position cannot be saved: today's rules do not lead to it from the run's moves. {error}"
            raise Refused("illegal", message) from error

    def _entered(self, run_id: str) -> Run:
        with self._store.reading() as db:
            run = RunReader(db).run(run_id)
            Viewer(db, self._library).require_notice_accepted(run)
        return run

    def _show(self, run: Run, events: list[Event] | None = None) -> RunView:
        with self._store.reading() as db:
            view = Viewer(db, self._library).view(run, events)
        view.outdated |= self.scenario_files.is_outdated(view.id)
        return view

    def _change(self, run_id: str, revision: int, move: Callable[[Run], list[Event]]) -> RunView:
        try:
            with self._store.writing() as db, _refusing():
                run, viewer = RunReader(db).run(run_id), Viewer(db, self._library)
                saved = run.saved
                if revision != saved.revision:
                    raise Refused("stale", "This run has moved on, perhaps in another tab. Here it is as it stands.")
                if move is not Run.abandon:
                    viewer.require_notice_accepted(run)
                elif viewer.waiting_notice(run) and not run.leg_moves:
                    saved.listed = False
                events = move(run)
                saved.revision, saved.played = saved.revision + 1, self._now()
                if run.leg_is_over:
                    reward(run, viewer.profile)
                    write_profile(db, viewer.profile)
                put_run(db, saved)
        except Refused as refusal:
            if refusal.code in ("stale", "illegal", "full"):
                refusal.view = self.view(run_id)
            raise
        return self._show(run, events)
