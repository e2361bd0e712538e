"""`doorwalker balance`"""

from typing import Annotated

import typer

from doorwalker.cli.output import FAILED, INTERRUPTED, AsJson, Packs, say, say_json
from doorwalker.cli.simulating import Jobs, StudyRuns, play_batch, study_first
from doorwalker.content.problems import ContentError, Problem

RUNS = {"random": 200, "flee": 60, "greedy": 160, "planner": 24}
FORCED_RUNS = 40


def balance(
    world: Annotated[str, typer.Argument(metavar="WORLD", help="A world's id, folder or zip.")],
    scale: Annotated[float, typer.Option(min=0.01, max=1000, metavar="X", help="Play this many times the runs.")] = 1,
    seed: Annotated[str, typer.Option(metavar="S", help="Run N is played on the seed S-N, from 0.")] = "0",
    jobs: Jobs = None,
    study: StudyRuns = None,
    as_json: AsJson = False,
    pack: Packs = None,
) -> None:
    """Let every bot play a world, and say whether it is fair and what to look at."""
    import msgspec

    from doorwalker.content.library import Library, data_folder
    from doorwalker.content.rulesets import default_deck
    from doorwalker.sim.findings.summary import Options, Summary
    from doorwalker.sim.findings.verdict import verdict
    from doorwalker.sim.playing.drafting import AT_RANDOM
    from doorwalker.sim.playing.experiment import Experiment
    from doorwalker.sim.report.tables import verdict_lines
    from doorwalker.sim.subject import Subject

    library = Library(pack or (), data_folder())
    library.require_packs()
    subject = Subject(library, world)
    if subject.journey:
        raise ContentError([Problem("", (), "balance judges one world; for a Journey, use sim")])
    options = Options(subject.id, subject.title, "", seed, 0, 0, default_deck(), (), True, False)
    setup = study_first(subject.setup(options), study, jobs)

    def play(bot: str, runs: int, drafting: str | None = None) -> Summary:
        asked = msgspec.structs.replace(options, bot=bot, runs=max(2, round(runs * scale)))
        summary = play_batch(Experiment(setup, bot, seed, drafting=drafting), subject, asked, jobs)
        if summary.interrupted:
            raise typer.Exit(INTERRUPTED)
        return summary

    leg = setup.routes[0].legs[0]
    forced = {AT_RANDOM: 2 * FORCED_RUNS} | dict.fromkeys(leg.families, FORCED_RUNS) if leg.shadows else {}
    by_bot = {bot: play(bot, runs) for bot, runs in RUNS.items()}
    found = verdict(by_bot, {family: play("greedy", runs, family) for family, runs in forced.items()})
    if as_json:
        say_json(msgspec.to_builtins(found))
    else:
        say(*verdict_lines(found))
    raise typer.Exit(0 if found.fair else FAILED)
