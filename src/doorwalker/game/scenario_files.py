"""The scenario files that runs were opened from, watched so that a designer's edits show."""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from doorwalker.content.library import Library
from doorwalker.content.problems import ContentError
from doorwalker.content.scenario.reading import Scenario, read_scenario


class _Reading(Struct):
    """`position` is that of the last version that could be read."""

    stamp: object
    position: object
    problems: list[str]


def _position(scenario: Scenario) -> object:
    return scenario.file, scenario.ruleset


class ScenarioFiles:
    """`version` rises with each edit. `latest` is the run that was last opened from a file."""

    def __init__(self, library: Library) -> None:
        self.version = 0
        self.latest: str | None = None
        self._library = library
        self._opened: dict[str, tuple[Path, object]] = {}
        self._readings: dict[Path, _Reading] = {}

    @property
    def problems(self) -> list[str]:
        return [problem for reading in list(self._readings.values()) for problem in reading.problems]

    def watch(self, run_id: str, path: Path, scenario: Scenario) -> None:
        self._readings[path] = _Reading(self._stamp(path), _position(scenario), [])
        self._opened[run_id], self.latest = (path, _position(scenario)), run_id

    def path_of(self, run_id: str) -> Path | None:
        return self._opened[run_id][0] if run_id in self._opened else None

    def is_outdated(self, run_id: str) -> bool:
        """Whether the file, or the world that it is set in, has changed since this run was opened from it."""
        if run_id not in self._opened:
            return False
        path, position = self._opened[run_id]
        return self._readings[path].position != position

    def refresh(self) -> None:
        for path, reading in list(self._readings.items()):
            if (stamp := self._stamp(path)) != reading.stamp:
                try:
                    reading.position, reading.problems = _position(read_scenario(path, self._library)), []
                except ContentError as error:
                    reading.problems = [str(problem) for problem in error.problems]
                reading.stamp = stamp
                self.version += 1

    def _stamp(self, path: Path) -> object:
        with suppress(OSError):
            status = path.stat()
            return self._library.version, status.st_mtime_ns, status.st_size
        return None
