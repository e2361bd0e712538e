"""`doorwalker sim`"""

from __future__ import annotations

import os
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer
from msgspec.structs import replace

from doorwalker.cli.output import FAILED, INTERRUPTED, INVALID, AsJson, Packs, complain, say_json
from doorwalker.cli.simulating import Jobs, StudyRuns, play_batch, study_first

if TYPE_CHECKING:
    from doorwalker.sim.findings.summary import Summary
    from doorwalker.sim.playing.experiment import Experiment, Setup
    from doorwalker.sim.subject import Subject

MAX_RUNS = 10**9
Option = typer.Option


def sim(
    world: Annotated[str, typer.Argument(metavar="WORLD", help="A world or a Journey: its id or its folder.")],
    bot: Annotated[str, Option(metavar="NAME", help="random, flee, greedy, planner, or module:name.")] = "greedy",
    runs: Annotated[int, Option(metavar="N", min=1, max=MAX_RUNS, help="How many runs to play.")] = 200,
    seed: Annotated[str, Option(metavar="S", help="Run N is played on the seed S-N, from 0.")] = "0",
    jobs: Jobs = None,
    study: StudyRuns = None,
    ending: Annotated[str | None, Option(metavar="NAME", help="Tell the bot to play for this other ending.")] = None,
    tier: Annotated[int, Option(metavar="T", help="Play with the hardships up to this tier.")] = 0,
    deck: Annotated[str | None, Option(metavar="ID", help="The starter deck.")] = None,
    keepsake: Annotated[list[str] | None, Option(metavar="ID", help="Hold it from the start. Repeatable.")] = None,
    first: Annotated[str | None, Option(metavar="ID", help="A Journey's first world; else each in turn.")] = None,
    no_rewards: Annotated[bool, Option("--no-rewards", help="Withhold every reward, but no junk.")] = False,
    against: Annotated[str | None, Option(metavar="DIR", help="Compare with this version on the same seeds.")] = None,
    effects: Annotated[
        bool | None, Option(help="Play the seeds again for each reward, or a Journey's Keepsakes. On with --report.")
    ] = None,
    invariants: Annotated[bool, Option("--invariants", help="Check the engine's state after every action.")] = False,
    as_json: AsJson = False,
    report: Annotated[Path | None, Option(metavar="FILE.html", help="Write a page with charts.")] = None,
    record: Annotated[Path | None, Option(metavar="FILE.json", help="Write one run as a scenario.")] = None,
    record_run: Annotated[int | None, Option(metavar="N", min=0, help="The run to write; else run 0.")] = None,
    pack: Packs = None,
) -> None:
    """Let a bot play a world many times, and report how it went."""
    from doorwalker.content.library import Library, data_folder
    from doorwalker.content.rulesets import default_deck
    from doorwalker.sim.findings.summary import Options
    from doorwalker.sim.playing.custom_bots import BotError, find_bot
    from doorwalker.sim.playing.experiment import Experiment
    from doorwalker.sim.subject import Subject

    if record_run is not None and not record:
        _refuse("--record-run needs --record FILE.json")
    if not seed.isprintable():
        _refuse("--seed must be printable text")
    if report and not find_spec("matplotlib"):
        _refuse(f"--report needs matplotlib. Install it with: {_install_command('matplotlib')}")
    for path in filter(None, (report, record)):
        if os.path.isdir(path) or not os.path.isdir(path.parent):
            _refuse(f"cannot write {path}: {'it is a folder' if os.path.isdir(path) else 'its folder does not exist'}")

    library = Library(pack or (), data_folder())
    library.require_packs()
    subject = Subject(library, world, first)
    if first and not subject.journey:
        _refuse("--first goes only with a Journey")
    held, deck = tuple(dict.fromkeys(keepsake or ())), deck or default_deck()
    options = Options(subject.id, subject.title, bot, seed, runs, tier, deck, held, not no_rewards, invariants)
    if ":" in bot:
        sys.path.append(os.getcwd())
    try:
        find_bot(bot)
    except BotError as error:
        _refuse(str(error))

    def prepared(version: Subject) -> Setup:
        setup = version.setup(replace(options, rewards=True), ending)
        setup = study_first(setup, study, jobs) if bot in ("flee", "greedy", "planner") else setup
        return setup if options.rewards else setup.withholding(setup.rewards)

    setup = prepared(subject)
    variants = setup.effect_variants() if (bool(report) if effects is None else effects) else {}
    if against:
        variants["against", against] = prepared(subject.other_version(against))
    experiment = Experiment(setup, bot, seed, variants, invariants)

    try:
        if record:
            _record(experiment, subject, record_run or 0, record)
        summary = play_batch(experiment, subject, options, jobs)
    except BotError as error:
        _refuse(str(error))
    _tell(summary, as_json, report)
    raise typer.Exit(INTERRUPTED if summary.interrupted else FAILED if summary.broken_invariants else 0)


def _refuse(reason: str) -> NoReturn:
    complain(reason)
    raise typer.Exit(INVALID)


def _tell(summary: Summary, as_json: bool, report: Path | None) -> None:
    import msgspec

    from doorwalker.sim.report.terminal import show

    if as_json:
        say_json(msgspec.to_builtins(summary))
    else:
        show(summary)
    if report:
        from doorwalker.sim.report.page import page

        _write(report, page(summary).encode())


def _record(experiment: Experiment, subject: Subject, number: int, path: Path) -> None:
    from doorwalker.rules.engine import ContentFault
    from doorwalker.sim.playing.play import as_scenarios, play_run

    run = play_run(experiment, experiment.setup, number)
    metas = {folder.id: folder.meta for folder in subject.folders}
    try:
        for leg, scenario in enumerate(as_scenarios(run, metas, f"Run {number} of the {experiment.bot} bot"), 1):
            _write(path.with_stem(f"{path.stem}-{leg}") if experiment.setup.is_journey else path, scenario)
    except ContentFault as fault:
        _refuse(f"run {number} cannot be written, as its deal never ends: {fault}")


def _install_command(package: str) -> str:
    """For the Python that is running, however the game got into it. uv's environments have no pip."""
    words = (
        [sys.executable, "-m", "pip", "install"] if find_spec("pip") else ["uv", "pip", "install", "-p", sys.executable]
    )
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([*words, package])


def _write(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        _refuse(f"cannot write {path}: {error.strerror}")
    complain(f"Wrote {path}")
