"""`doorwalker site`"""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from doorwalker.cli.output import INVALID, Packs, complain, say


def site(folder: Annotated[Path, typer.Argument(metavar="DIR")], pack: Packs = None) -> None:
    """Write the whole game as static files, for any file host."""
    if not (find_spec("PIL") and find_spec("fontTools")):
        complain('Building a site needs the extra. In a clone: python3 run.py site DIR, or pip install ".[site]"')
        raise typer.Exit(INVALID)
    from doorwalker.site.build import build_site
    from doorwalker.site.toolchain import BuildError

    try:
        size = build_site(folder, pack or [])
    except (BuildError, OSError) as error:
        complain(*str(error).splitlines())
        raise typer.Exit(INVALID) from None
    say(
        f"Wrote the site to {folder} ({size / 1e6:.0f} MB). Copy it to any file host, or try it here:",
        f'  python3 -m http.server --bind 127.0.0.1 --directory "{folder}"',
    )
