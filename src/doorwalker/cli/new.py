"""`doorwalker new` and `doorwalker schemas`"""

import os
import shlex
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from doorwalker.cli.output import INVALID, complain, say

Folder = Annotated[Path, typer.Argument(metavar="DIR")]


def new(folder: Folder) -> None:
    """Write a small playable world to start from. Its id is the folder's name."""
    from doorwalker.content.scaffold import write_world

    try:
        world_id = write_world(folder)
    except OSError as error:
        _cannot_write(folder, error)
    path = os.path.join(os.curdir, folder) if str(folder).startswith("-") else str(folder)
    typed = f'"{path}"' if os.name == "nt" else shlex.quote(path)
    say(
        f'Wrote the world "{world_id}". Edit {folder / "cards.json"}, and try:',
        f"  doorwalker play --pack {typed}",
        f"  doorwalker check {typed}",
        f"  doorwalker sim {typed} --bot greedy --runs 200",
    )


def schemas(folder: Folder) -> None:
    """Write fresh JSON Schemas into DIR/schemas, for completion in an editor."""
    from doorwalker.content.schemas import write_schemas

    try:
        written = write_schemas(folder)
    except OSError as error:
        _cannot_write(folder, error)
    say(*(f"Wrote {path}" for path in written))


def _cannot_write(folder: Path, error: OSError) -> NoReturn:
    complain(f"{folder}: cannot be written: {error.strerror}")
    raise typer.Exit(INVALID)
