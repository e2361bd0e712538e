"""`doorwalker scenario`"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from doorwalker.cli.output import FAILED, INVALID, AsJson, Packs, complain, say, say_json
from doorwalker.content.problems import ContentError, Problem

if TYPE_CHECKING:
    from doorwalker.content.library import Library


def scenario(
    files: Annotated[list[Path], typer.Argument(metavar="FILE_OR_DIR...")], as_json: AsJson = False, pack: Packs = None
) -> None:
    """Run scenario files, or those of a folder. With --json, print each result on a line of its own."""
    from functools import cache

    from doorwalker.content.library import Library, data_folder
    from doorwalker.content.scenario.reading import scenario_files, world_around

    @cache
    def library_with(own: Path | None) -> Library:
        library = Library([*([own] if own else []), *(pack or ())], data_folder())
        library.require_packs()
        return library

    found: list[Path] = []
    for path in files:
        if not (within := scenario_files(path) if os.path.isdir(path) else [path]):
            raise ContentError([Problem(str(path), (), "holds no scenario")])
        found += within
    raise typer.Exit(max([_run(file, library_with(world_around(file)), as_json) for file in found]))


def _run(path: Path, library: "Library", as_json: bool) -> int:
    from doorwalker.content.scenario.reading import read_scenario
    from doorwalker.content.scenario.result import result_of, run_scenario

    try:
        read = read_scenario(path, library)
    except ContentError as error:
        complain(*map(str, error.problems))
        return INVALID
    playback, wrong = run_scenario(read)
    if not as_json:
        say(f"{'FAIL' if wrong else 'ok  '}  {path}  {read.file.title}".rstrip())
    elif playback:
        say_json(result_of(playback))
    complain(*(f"{path}: {line}" for line in wrong))
    return FAILED if wrong else 0
