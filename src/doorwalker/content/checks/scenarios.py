"""Running the scenarios that a world carries."""

from collections.abc import Iterator
from pathlib import Path

from doorwalker.content.library import Library
from doorwalker.content.problems import ContentError, Problem
from doorwalker.content.scenario.reading import read_scenario, scenario_files
from doorwalker.content.scenario.result import run_scenario


def failed_scenarios(folder: Path) -> Iterator[Problem]:
    """For a folder whose world loads."""
    files = scenario_files(folder)
    library = Library([folder]) if files else None
    for file in files:
        assert library
        try:
            _, wrong = run_scenario(read_scenario(file, library))
        except ContentError as error:
            yield from error.problems
        else:
            yield from (Problem(str(file), (), line, "error") for line in wrong)
