"""What the commands share: exit statuses, options, and printing text that an author wrote."""

import io
import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from doorwalker.content.problems import printable

FAILED = 1
INVALID = 2
INTERRUPTED = 130

Packs = Annotated[
    list[Path] | None, typer.Option("--pack", metavar="DIR", help="A world to add: a folder or a zip. Repeatable.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def escape_what_cannot_be_shown() -> None:
    """A terminal or pipe may have an encoding that lacks the letters of a name."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def say(*lines: str) -> None:
    for line in lines:
        typer.echo(printable(line))


def complain(*lines: str) -> None:
    for line in lines:
        typer.echo(printable(line), err=True)


def say_json(value: object) -> None:
    typer.echo(json.dumps(value))
