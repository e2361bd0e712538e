"""`doorwalker scenario`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from doorwalker.cli.output import FAILED, INVALID, AsJson, Packs, complain, say, say_json
from doorwalker.content.problems import ContentError

if TYPE_CHECKING:
    from doorwalker.content.library import Library


def scenario(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...")], as_json: AsJson = False, pack: Packs = None
) -> None:
    """Run scenario files. With --json, print each result on a line of its own."""
    from doorwalker.content.library import Library, data_folder

    library = Library(pack or (), data_folder())
    library.require_packs()
    raise typer.Exit(max([_run(file, library, as_json) for file in files]))


def _run(path: Path, library: "Library", as_json: bool) -> int:
    from doorwalker.content.scenario.play import play_out
    from doorwalker.content.scenario.reading import read_scenario
    from doorwalker.content.scenario.result import failures, result_of
    from doorwalker.rules.engine import ContentFault
    from doorwalker.rules.world import World

    try:
        read = read_scenario(path, library)
        playback = play_out(read.file, World(read.ruleset))
    except ContentError as error:
        complain(*map(str, error.problems))
        return INVALID
    except ContentFault as fault:
        complain(f"{path}: {fault}")
        return FAILED
    wrong = [playback.refused] if playback.refused else failures(playback, read.file.expect)
    if as_json:
        say_json(result_of(playback))
    else:
        say(f"{'FAIL' if wrong else 'ok  '}  {path}  {read.file.title}".rstrip())
    complain(*(f"{path}: {line}" for line in wrong))
    return FAILED if wrong else 0
