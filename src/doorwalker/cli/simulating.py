"""What `sim` and `balance` share: studying a setup, and playing a batch behind a progress bar."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from doorwalker.cli.output import INTERRUPTED, complain

if TYPE_CHECKING:
    from doorwalker.sim.findings.summary import Options, Summary
    from doorwalker.sim.playing.experiment import Experiment, Setup
    from doorwalker.sim.subject import Subject

MAX_JOBS = 61  # the most that Windows allows

Jobs = Annotated[int | None, typer.Option(metavar="J", min=1, max=MAX_JOBS, help="Processes; else one a core.")]
StudyRuns = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, envvar="DOORWALKER_STUDY", help="Runs in which the bots first learn new content."),
]


def workers(jobs: int | None) -> int:
    return jobs or min(os.cpu_count() or 1, MAX_JOBS)


def study_first(setup: Setup, runs: int | None, jobs: int | None, is_late: Callable[[], bool] = lambda: False) -> Setup:
    from doorwalker.content.library import data_folder
    from doorwalker.sim.playing.studying import USUAL_RUNS, studied
    from doorwalker.sim.report.terminal import progress_bar

    if setup.is_journey:
        alone = [study_first(each, runs, jobs).knowledge.weights for each in setup.worlds_alone()]
        return setup.knowing_each({world_id: own for weights in alone for world_id, own in weights.items()})
    runs = USUAL_RUNS if runs is None else runs
    try:
        with progress_bar(runs, "runs of study") as on_progress:
            found = studied(setup, data_folder() / "studies", runs, workers(jobs), on_progress, is_late)
            return setup.knowing(found.worlds)
    except KeyboardInterrupt:
        complain("Interrupted before any run was finished.")
        raise typer.Exit(INTERRUPTED) from None


def play_batch(experiment: Experiment, subject: Subject, options: Options, jobs: int | None) -> Summary:
    """Raises `BotError`."""
    from doorwalker.sim.counting.batch import run_batch
    from doorwalker.sim.findings.batches import summarise
    from doorwalker.sim.report.terminal import progress_bar

    with progress_bar(options.runs, f"runs of {options.bot}") as on_progress:
        results = run_batch(experiment, options.runs, workers(jobs), on_progress)
    if not results.runs:
        complain("Interrupted before any run was finished.")
        raise typer.Exit(INTERRUPTED)
    return summarise(experiment, results, options, {folder.id: folder.title for folder in subject.folders})
