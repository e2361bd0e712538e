"""What the commands share: exit statuses, options, and printing text that an author wrote."""

import json
from pathlib import Path
from typing import Annotated

import typer

from doorwalker.content.problems import printable

FAILED = 1
INVALID = 2

Packs = Annotated[list[Path] | None, typer.Option("--pack", metavar="DIR", help="A world folder to add. Repeatable.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def say(*lines: str) -> None:
    for line in lines:
        typer.echo(printable(line))


def complain(*lines: str) -> None:
    for line in lines:
        typer.echo(printable(line), err=True)


def say_json(value: object) -> None:
    typer.echo(json.dumps(value))
