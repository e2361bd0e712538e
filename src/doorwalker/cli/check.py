"""`doorwalker check`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from doorwalker.cli.output import INVALID, complain, say


def check(folders: Annotated[list[Path] | None, typer.Argument(metavar="[DIR]...")] = None) -> None:
    """Report every problem of these worlds or Journeys, or of all installed. Warnings alone do not fail."""
    from doorwalker.content.checks.report import review
    from doorwalker.content.journey_file import JOURNEY_FILE
    from doorwalker.content.library import Library, data_folder
    from doorwalker.content.sources import journey_source
    from doorwalker.rules.text import count

    library, failed = Library((), data_folder()), False
    for folder in folders or library.folders():
        if not os.path.exists(folder) and (named := library.worlds.get(str(folder), library.journeys.get(str(folder)))):
            folder = named.path
        elif folder.name == JOURNEY_FILE and folders and journey_source(folder.parent, data_folder()):
            folder = folder.parent
        problems = review(folder)
        problems += [clash for clash in library.problems.get(folder, ()) if clash not in problems]
        warnings = sum(problem.level == "warning" for problem in problems)
        errors = len(problems) - warnings
        complain(*(f"{'warning' if problem.level == 'warning' else 'error'}: {problem}" for problem in problems))
        tally = ", ".join(count(number, noun) for number, noun in ((errors, "error"), (warnings, "warning")) if number)
        say(f"{'FAIL' if errors else 'ok  '}  {folder}  {tally}".rstrip())
        failed |= errors > 0
    raise typer.Exit(INVALID if failed else 0)
