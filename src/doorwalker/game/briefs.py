"""A run in one line, for lists."""

from datetime import datetime

from doorwalker.content.editions import FIRST_EDITION
from doorwalker.content.journey_folder import title_of
from doorwalker.content.shared import load_shared
from doorwalker.game.codes import code_of
from doorwalker.game.plain import Mode, Plain, Status
from doorwalker.game.run import Run
from doorwalker.rules.text import plain
from doorwalker.view.summary import summary

UNCHOSEN = "Another world"


class RunBrief(Plain):
    """`leg` counts from 0, and `world` and `title` are that leg's. `journey` is a Journey's title.

    `route` has the title of every leg, or `UNCHOSEN` where that is still open.
    """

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
    journey: str | None
    has_story: bool


def journey_title(run: Run) -> str | None:
    if run.content.journey:
        return title_of(run.content.journey)
    plan = load_shared(FIRST_EDITION).journey
    return plan.title if plan and run.saved.start.mode == "journey" else None


def _titles(run: Run) -> list[str]:
    route, loadout = run.content.route, run.saved.loadout
    titles = [presentation.title for presentation in run.content.presentations]
    if not route.itinerary:
        return titles
    ahead = [[*map(route.place_of, stage.worlds)] for stage in route.itinerary.stages[loadout.leg + 1 :]]
    return [titles[at] for at in route.places(loadout)] + [UNCHOSEN if more else titles[at] for at, *more in ahead]


def _has_story(run: Run) -> bool:
    """Whether it has reached a scene."""
    if not (told := run.content.journey):
        return False
    crossed = told.legs[: run.saved.loadout.leg + (run.state.status == "won")]
    return any(leg.scene for leg in crossed) or (run.saved.status == "won" and bool(told.endings))


def brief_of(run: Run) -> RunBrief:
    saved, state, start, leg = run.saved, run.state, run.saved.start, run.saved.loadout.leg
    deck, is_over = load_shared().starter.decks.get(start.deck), saved.status != "playing"
    turned_back = saved.status == "abandoned" and state.ending
    return RunBrief(
        id=saved.id,
        mode=start.mode,
        world=state.world.ruleset.world_id,
        title=run.presentation.title,
        leg=leg,
        legs=run.content.route.length,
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
        route=_titles(run),
        journey=journey_title(run),
        has_story=_has_story(run),
    )
