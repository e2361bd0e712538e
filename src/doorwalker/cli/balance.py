"""`doorwalker balance`"""

import time
from collections.abc import Callable
from typing import Annotated

import typer

from doorwalker.cli.output import FAILED, INTERRUPTED, AsJson, Packs, complain, say, say_json
from doorwalker.cli.simulating import Jobs, StudyRuns, study_first, workers
from doorwalker.content.problems import ContentError, Problem

RUNS = {"random": 200, "flee": 60, "greedy": 160, "planner": 24}
FORCED_RUNS = 40
STUDY_SECONDS, PLAY_SECONDS = 20, 75  # from the start; the work in hand is still finished

Scale = Annotated[
    float | None,
    typer.Option(min=0.01, max=1000, metavar="X", help="Play this many times the runs, however long it takes."),
]


def balance(
    world: Annotated[str, typer.Argument(metavar="WORLD", help="A world's id, folder or zip.")],
    scale: Scale = None,
    seed: Annotated[str, typer.Option(metavar="S", help="Run N is played on the seed S-N, from 0.")] = "0",
    jobs: Jobs = None,
    study: StudyRuns = None,
    as_json: AsJson = False,
    pack: Packs = None,
) -> None:
    """Let every bot play a world, and say whether it is fair and what to look at."""
    started = time.monotonic()

    def is_past(seconds: int) -> Callable[[], bool]:
        return lambda: scale is None and time.monotonic() > started + seconds

    import msgspec

    from doorwalker.content.library import Library, data_folder
    from doorwalker.content.rulesets import default_deck
    from doorwalker.sim.counting.side_by_side import run_side_by_side
    from doorwalker.sim.findings.batches import summarise
    from doorwalker.sim.findings.summary import Options
    from doorwalker.sim.findings.verdict import verdict
    from doorwalker.sim.playing.drafting import AT_RANDOM
    from doorwalker.sim.playing.experiment import Experiment
    from doorwalker.sim.report.tables import verdict_lines
    from doorwalker.sim.report.terminal import progress_bar
    from doorwalker.sim.subject import Subject

    library = Library(pack or (), data_folder())
    library.require_packs()
    subject = Subject(library, world)
    if subject.journey:
        raise ContentError([Problem("", (), "balance judges one world; for a Journey, use sim")])
    options = Options(subject.id, subject.title, "", seed, 0, 0, default_deck(), (), True, False)
    setup = study_first(subject.setup(options), study, jobs, is_past(STUDY_SECONDS))

    leg = setup.routes[0].legs[0]
    forced = {AT_RANDOM: 2 * FORCED_RUNS} | dict.fromkeys(leg.families, FORCED_RUNS) if leg.shadows else {}
    usual = [(Experiment(setup, bot, seed), runs) for bot, runs in RUNS.items()]
    usual += [(Experiment(setup, "greedy", seed, drafting=family), runs) for family, runs in forced.items()]
    batches = [(experiment, max(2, round(runs * (scale or 1)))) for experiment, runs in usual]
    try:
        with progress_bar(sum(runs for _, runs in batches), "runs") as on_progress:
            played = run_side_by_side(batches, workers(jobs), is_past(PLAY_SECONDS), on_progress)
    except KeyboardInterrupt:
        complain("Interrupted before there was a verdict.")
        raise typer.Exit(INTERRUPTED) from None

    titles = {subject.id: subject.title}
    summaries = [
        summarise(experiment, results, msgspec.structs.replace(options, bot=experiment.bot, runs=runs), titles)
        for (experiment, runs), results in zip(batches, played, strict=True)
    ]
    by_bot, by_drafting = summaries[: len(RUNS)], summaries[len(RUNS) :]
    found = verdict(dict(zip(RUNS, by_bot, strict=True)), dict(zip(forced, by_drafting, strict=True)))
    if as_json:
        say_json(msgspec.to_builtins(found))
    else:
        say(*verdict_lines(found))
    raise typer.Exit(0 if found.fair else FAILED)
