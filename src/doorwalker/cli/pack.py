"""`doorwalker pack`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from doorwalker.cli.output import INVALID, complain, say


def pack(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="ZIP", help="By default the folder's name, with .zip.")
    ] = None,
) -> None:
    """Check a world or a Journey, and zip it for players to add from the page."""
    import tempfile

    from doorwalker.content.checks.report import review
    from doorwalker.content.library import data_folder
    from doorwalker.content.packing import content_folder, zipped
    from doorwalker.content.problems import ContentError, Problem

    if errors := [problem for problem in review(folder) if problem.level != "warning"]:
        raise ContentError(errors)
    name = Path(os.path.abspath(folder)).name
    name = name if folder.is_dir() else Path(name).stem
    output = output or Path(f"{name}.zip")
    if output.suffix.lower() != ".zip" or output.resolve() == folder.resolve():
        raise ContentError([Problem(str(output), (), "must end in .zip, and not be what is packed; use --output")])
    try:
        archive = zipped(content_folder(folder, data_folder()))
        with tempfile.TemporaryDirectory(dir=output.parent) as scratch:
            (draft := Path(scratch, output.name)).write_bytes(archive)
            _require_it_to_open(draft)
            draft.replace(output)
    except OSError as error:
        complain(f"{output}: cannot be written: {error.strerror}")
        raise typer.Exit(INVALID) from None
    say(f"Wrote {output} ({len(archive) / 1000:,.0f} kB). A player adds it with Add a world, on the first screen.")


def _require_it_to_open(archive: Path) -> None:
    """A zip has limits that a folder has not. Raises `ContentError`."""
    from doorwalker.content.archives import unpacked

    unpacked(archive, archive.parent)
