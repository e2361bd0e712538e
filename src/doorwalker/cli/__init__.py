"""The `doorwalker` command. One module for each subcommand; each imports its heavy parts when it runs."""

import sys

import typer

from doorwalker.cli.output import INVALID, complain
from doorwalker.cli.scenario import scenario
from doorwalker.cli.worlds import worlds
from doorwalker.content.problems import ContentError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (scenario, worlds):
    app.command()(command)


def main() -> None:
    try:
        app(prog_name="doorwalker")
    except ContentError as error:
        complain(*map(str, error.problems))
        sys.exit(INVALID)
