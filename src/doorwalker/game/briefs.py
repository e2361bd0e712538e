"""A run in one line, for lists."""

from datetime import datetime

from doorwalker.content.shared import load_shared
from doorwalker.game.codes import code_of
from doorwalker.game.plain import Mode, Plain, Status
from doorwalker.game.run import Run
from doorwalker.rules.text import plain
from doorwalker.view.summary import summary


class RunBrief(Plain):
    """`leg` counts from 0, and `world` and `title` are that leg's. `route` has the title of every leg."""

    id: str
    mode: Mode
    world: str
    title: str
    leg: int
    legs: int
    tier: int
    deck: str
    seed: str
    code: str | None
    day: str | None
    edition: int
    status: Status
    turn: int
    hp: int
    started: datetime
    finished: datetime | None
    ending: str | None
    played: datetime
    route: list[str]


def brief_of(run: Run) -> RunBrief:
    saved, state, start, leg = run.saved, run.state, run.saved.start, run.saved.loadout.leg
    deck, is_over = load_shared().starter.decks.get(start.deck), saved.status != "playing"
    turned_back = saved.status == "abandoned" and state.ending
    return RunBrief(
        id=saved.id,
        mode=start.mode,
        world=state.world.ruleset.world_id,
        title=run.content.presentations[leg].title,
        leg=leg,
        legs=len(run.content.route.legs),
        tier=start.tier,
        deck=deck.name if deck else start.deck,
        seed=start.seed,
        code=code_of(start),
        day=start.day,
        edition=start.edition,
        status=saved.status,
        turn=state.turn,
        hp=state.hp,
        started=saved.started,
        finished=saved.played if is_over else None,
        ending="You turned back between worlds." if turned_back else plain(summary([state]).cause) if is_over else None,
        played=saved.played,
        route=[presentation.title for presentation in run.content.presentations],
    )
