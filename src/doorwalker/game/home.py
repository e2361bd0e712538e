"""What the page shows outside a run: the worlds, the Journeys, the daily run and the profile."""

from datetime import date
from functools import cache
from sqlite3 import Connection

from msgspec.structs import asdict

from doorwalker.content.files import paragraphs
from doorwalker.content.folder import JOURNEY, WorldFolder
from doorwalker.content.journey_folder import JourneyFolder
from doorwalker.content.library import Library
from doorwalker.content.rulesets import build_ruleset
from doorwalker.content.shared import load_shared, read_shared
from doorwalker.game.briefs import RunBrief, brief_of
from doorwalker.game.chronicle import standing
from doorwalker.game.codes import code_of
from doorwalker.game.feats import load_feats
from doorwalker.game.journey_scenery import JourneyScenery
from doorwalker.game.notices import KnownNotice, NoticeView, notice_view
from doorwalker.game.plain import Plain
from doorwalker.game.profile import Profile, Settings
from doorwalker.game.run import Run
from doorwalker.game.scenario_files import ScenarioFiles
from doorwalker.game.scenery import (
    CardArt,
    KeepsakeView,
    Standing,
    WorldView,
    card_art,
    installed_scenery,
    keepsake_view,
)
from doorwalker.game.starts import daily_start, ladder_of
from doorwalker.rules.fields import Data
from doorwalker.rules.world import World
from doorwalker.view.compendium import Compendium, ModifierView, compendium, modifier_view


class Pulse(Plain):
    """`content_version` changes whenever a world's files do, or an open scenario's. `problems` are their errors."""

    content_version: int
    problems: list[str]


class JourneyView(Standing):
    """`stages` has the worlds that each leg may be, and `finale` the last if there is no choice of it.

    `ladder` is what the Chronicle files it under.
    """

    title: str
    story: str
    openers: tuple[str, ...]
    finale: str | None
    id: str
    ladder: str
    tagline: str
    paragraphs: tuple[str, ...]
    emblem: str | None
    notice: str | None
    stages: tuple[tuple[str, ...], ...]


class HomeOrder(Data, frozen=True):
    """home.json: the built-in worlds in the order that they are shown. A newcomer is sent to the first."""

    worlds: tuple[str, ...]


class Daily(Plain):
    """`result` is that of the day's first attempt to end."""

    date: date
    world: str
    seed: str
    keepsake: KeepsakeView
    code: str | None
    result: str | None
    run_id: str | None


class DeckView(Plain):
    id: str
    name: str
    about: str
    cards: dict[str, int]
    earned_by: int
    open: bool


class EarnedKeepsake(Plain):
    """It joins the offers once the profile has `earned_by` feats."""

    keepsake: KeepsakeView
    earned_by: int
    open: bool


class FeatView(Plain):
    id: str
    name: str
    about: str
    world: str | None
    earned: date | None


class Home(Pulse):
    """`journey` is The Journey, which is also the first of `journeys`."""

    worlds: list[WorldView]
    journey: JourneyView | None
    journeys: list[JourneyView]
    daily: Daily
    tiers: list[ModifierView]
    decks: list[DeckView]
    feats: list[FeatView]
    runs: list[RunBrief]
    settings: Settings
    taught: list[str]
    notices: dict[str, KnownNotice]
    messages: list[str] = []
    open_run: str | None = None
    next_keepsake_at: int | None = None
    earned_keepsakes: list[EarnedKeepsake] = []


class WorldCards(Plain):
    """`notice` is to be read before the cards are shown."""

    world: WorldView
    compendium: Compendium
    art: dict[str, CardArt]
    notice: NoticeView | None


def pulse(library: Library, scenarios: ScenarioFiles) -> Pulse:
    fatal = [problem for problems in library.problems.values() for problem in problems]
    others = [problem for folder in library.worlds.values() for problem in folder.problems if problem.level == "error"]
    others += [each for journey in library.journeys.values() for each in journey.problems if each.level == "error"]
    return Pulse(library.version + scenarios.version, [*map(str, fatal + others), *scenarios.problems])


def _world_view(db: Connection, profile: Profile, folder: WorldFolder) -> WorldView:
    return installed_scenery(folder).view(folder.cards.deck_composition.acts, standing(db, profile, folder.id))


def _journey_view(
    db: Connection, profile: Profile, library: Library, journey: JourneyFolder, order: list[str]
) -> JourneyView:
    file, ladder = journey.file, ladder_of(journey.id)
    stages = tuple(tuple(sorted(stage, key=order.index)) for stage in journey.stages)
    return JourneyView(
        **asdict(standing(db, profile, ladder)),
        title=journey.title,
        story=" ".join(paragraphs(file.story)),
        openers=stages[0],
        finale=stages[-1][0] if len(stages[-1]) == 1 else None,
        id=journey.id,
        ladder=ladder,
        tagline=file.tagline,
        paragraphs=paragraphs(file.story),
        emblem=JourneyScenery(file, journey).picture(file.picture),
        notice=journey.notice(library.worlds),
        stages=stages,
    )


@cache
def _home_order() -> tuple[str, ...]:
    return read_shared("home.json", HomeOrder).worlds


def world_cards(db: Connection, profile: Profile, folder: WorldFolder) -> WorldCards:
    ruleset = build_ruleset(folder)
    scenery = installed_scenery(folder)
    art = card_art(ruleset, scenery, [scenery])
    named = folder.meta.content_notice
    notice = notice_view(named) if named and named in load_shared().notices and named not in profile.notices else None
    return WorldCards(_world_view(db, profile, folder), compendium(World(ruleset)), art, notice)


def daily(db: Connection, today: date, in_progress: list[Run]) -> Daily:
    start = daily_start(today)
    assert start.keepsake
    query = "SELECT status FROM runs INDEXED BY runs_by_day WHERE day = ? AND chronicled ORDER BY played LIMIT 1"
    (result,) = db.execute(query, (start.day,)).fetchone() or (None,)
    run_id = next((run.saved.id for run in in_progress if run.saved.start.day == start.day), None)
    keepsake = keepsake_view(start.keepsake, load_shared().keepsakes[start.keepsake])
    return Daily(today, start.world, start.seed, keepsake, code_of(start), result, run_id)


def home(db: Connection, library: Library, beat: Pulse, profile: Profile, in_progress: list[Run], today: date) -> Home:
    shared = load_shared()
    order = [world for world in dict.fromkeys((*_home_order(), *library.worlds)) if world in library.worlds]
    journeys = {key: _journey_view(db, profile, library, each, order) for key, each in library.journeys.items()}
    return Home(
        content_version=beat.content_version,
        problems=beat.problems,
        worlds=[_world_view(db, profile, library.worlds[world]) for world in order],
        journey=journeys.get(JOURNEY),
        journeys=list(journeys.values()),
        daily=daily(db, today, in_progress),
        tiers=[modifier_view(tier) for tier in shared.tiers],
        decks=[
            DeckView(deck_id, deck.name, deck.about, deck.cards, deck.earned_by, profile.has_deck(deck))
            for deck_id, deck in shared.starter.decks.items()
        ],
        feats=[
            FeatView(key, feat.name, feat.about, feat.world, profile.feats.get(key))
            for key, feat in load_feats().items()
        ],
        runs=[brief_of(run) for run in in_progress],
        settings=profile.all_settings(),
        taught=list(profile.taught),
        next_keepsake_at=min(
            (shared.starter.keepsakes_earned_by[key] for key in profile.closed_keepsakes()), default=None
        ),
        earned_keepsakes=[
            EarnedKeepsake(keepsake_view(key, shared.keepsakes[key]), feats, key not in profile.closed_keepsakes())
            for key, feats in shared.starter.keepsakes_earned_by.items()
        ],
        notices={each: {**notice_view(each), "seen": each in profile.notices} for each in shared.notices},
    )
