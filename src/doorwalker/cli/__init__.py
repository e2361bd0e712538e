"""The `doorwalker` command. One module for each subcommand; each imports its heavy parts when it runs."""

import sys

import typer

from doorwalker.cli.balance import balance
from doorwalker.cli.cards import cards
from doorwalker.cli.check import check
from doorwalker.cli.new import new, schemas
from doorwalker.cli.output import INVALID, complain, escape_what_cannot_be_shown
from doorwalker.cli.pack import pack
from doorwalker.cli.play import play, with_default_command
from doorwalker.cli.scenario import scenario
from doorwalker.cli.sim import sim
from doorwalker.cli.site import site
from doorwalker.cli.worlds import worlds
from doorwalker.content.problems import ContentError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (play, new, check, cards, scenario, schemas, pack, site, sim, balance, worlds):
    app.command()(command)


def main() -> None:
    escape_what_cannot_be_shown()
    try:
        app(with_default_command(sys.argv[1:]), prog_name="doorwalker")
    except ContentError as error:
        complain(*map(str, error.problems))
        sys.exit(INVALID)
