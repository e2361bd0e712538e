"""One profile and the worlds that it can play: the door into this package."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any

import msgspec

from doorwalker.content.library import Library
from doorwalker.content.problems import quoted, unknown
from doorwalker.content.shared import load_shared
from doorwalker.game.added_worlds import AddedWorlds
from doorwalker.game.chronicle import Chronicle, Filter, chronicle
from doorwalker.game.codes import CodeView, code_view
from doorwalker.game.errors import Refused
from doorwalker.game.home import Home, Pulse, WorldCards, home, pulse, world_cards
from doorwalker.game.pictures import picture_file
from doorwalker.game.profile import Profile, Settings, read_profile, write_profile
from doorwalker.game.requests import Acceptance, Lessons
from doorwalker.game.runs import Runs
from doorwalker.game.runview import Viewer
from doorwalker.game.saved_runs import RunReader, put_run
from doorwalker.game.store import Store
from doorwalker.game.transfer import Merged, export_profile, merge, read_export
from doorwalker.rules.text import count

UTC_NOW = partial(datetime.now, UTC)


class Game:
    """Every method raises `Refused`. `now` gives the time in UTC. `packs` may be a library that holds them."""

    def __init__(
        self, folder: Path, packs: Iterable[Path] | Library = (), now: Callable[[], datetime] = UTC_NOW
    ) -> None:
        self.store = Store(folder)
        self.library = packs if isinstance(packs, Library) else Library(packs, folder)
        self.runs = Runs(self.store, self.library, now)
        self.added_worlds = AddedWorlds(self.library, folder)
        self._now = now
        self._unreadable: set[str] = set()
        with suppress(Refused):  # the first action meets any real trouble too, and tells the player
            self.record_pasts(1.0)

    def record_pasts(self, seconds: float) -> bool:
        """Spend about this long working out and storing the pasts that older saves lack. False if none is left."""
        deadline = monotonic() + seconds
        with self.store.reading() as db:
            rows = db.execute("SELECT id FROM runs WHERE length(past) = 0 ORDER BY played").fetchall()
        waiting = [run_id for (run_id,) in rows if run_id not in self._unreadable]
        if waiting:
            with self.store.writing() as db:
                reader = RunReader(db)
                while waiting and monotonic() < deadline:
                    if run := reader.readable(run_id := waiting.pop()):
                        run.past()
                        put_run(db, run.saved)
                    else:
                        self._unreadable.add(run_id)
        return bool(waiting)

    def pulse(self) -> Pulse:
        self.library.refresh()
        self.runs.scenario_files.refresh()
        return pulse(self.library, self.runs.scenario_files)

    def home(self) -> Home:
        beat = self.pulse()
        with self.store.reading() as db:
            ids = db.execute("SELECT id FROM runs WHERE status = 'playing' ORDER BY played DESC").fetchall()
            viewer, readable = Viewer(db, self.library), RunReader(db).runs(ids)
            entered = [run for run in readable if not viewer.is_at_threshold(run)]
            view = home(db, self.library, beat, viewer.profile, entered, self._now().date())
        self._report({run_id for (run_id,) in ids} - {run.saved.id for run in readable} - set(viewer.profile.reported))
        view.messages, view.open_run = self.store.messages, self.runs.scenario_files.latest
        return view

    def _report(self, unreadable: set[str]) -> None:
        """Such runs stay in the store, where an import can mend them. The player is told once."""
        if unreadable:
            with suppress(Refused), self._editing() as profile:
                profile.reported |= dict.fromkeys(unreadable, self._now().date())
            message = f"{count(len(unreadable), 'run')} in progress could not be read. Your other runs are safe."
            self.store.messages += [message] * (message not in self.store.messages)

    def world_cards(self, world_id: str) -> WorldCards:
        self.library.refresh()
        if not (folder := self.library.worlds.get(world_id)):
            raise Refused("missing", unknown("world", world_id, self.library.worlds))
        with self.store.reading() as db:
            return world_cards(db, read_profile(db), folder)

    def describe_code(self, code: str) -> CodeView:
        self.library.refresh()
        return code_view(code, self.library)

    def picture(self, owner: str, key: str) -> Path:
        if path := picture_file(self.library, owner, key):
            return path
        raise Refused("missing", f"There is no picture {quoted(key)} in {quoted(owner)}.")

    def chronicle(self, wanted: Filter) -> Chronicle:
        with self.store.reading() as db:
            return chronicle(db, self.library, wanted)

    def change_settings(self, changes: dict[str, Any]) -> Settings:
        with self._editing() as profile:
            profile.settings |= changes
            try:
                return profile.all_settings()
            except msgspec.ValidationError as error:
                raise Refused("invalid", str(error)) from error

    def teach(self, lessons: Lessons) -> dict[str, list[str]]:
        with self._editing() as profile:
            profile.taught = dict.fromkeys(lessons.ids, self._now().date()) | ({} if lessons.reset else profile.taught)
        return {"taught": list(profile.taught)}

    def accept_notice(self, notice_id: str, acceptance: Acceptance | None = None) -> dict[str, bool]:
        if notice_id not in load_shared().notices:
            raise Refused("missing", unknown("notice", notice_id, load_shared().notices))
        with self.store.writing() as db:
            if acceptance and acceptance.entering is not msgspec.UNSET:
                self.runs.withdraw_unentered(db, keep=acceptance.entering)
            profile = read_profile(db)
            profile.notices.setdefault(notice_id, self._now().date())
            write_profile(db, profile)
        return {"seen": True}

    def export_profile(self) -> bytes:
        with self.store.reading() as db:
            return export_profile(db)

    def import_profile(self, file: bytes) -> Merged:
        """All of it or none of it."""
        arrival = read_export(file)
        with self.store.writing() as db:
            merged = merge(db, arrival)
        with suppress(Refused):
            self.record_pasts(1.0)
        return merged

    @contextmanager
    def _editing(self) -> Iterator[Profile]:
        with self.store.writing() as db:
            profile = read_profile(db)
            yield profile
            write_profile(db, profile)
