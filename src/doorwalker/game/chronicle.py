"""Every finished run, with filters, streaks and win rates. The indexes answer all but the page that is shown."""

from sqlite3 import Connection
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from doorwalker.content.library import Library
from doorwalker.game.briefs import RunBrief, brief_of
from doorwalker.game.plain import Plain, Tier
from doorwalker.game.profile import Profile
from doorwalker.game.run import Run
from doorwalker.game.saved_runs import RunReader
from doorwalker.game.scenery import Standing

PAGE_SIZE = 25


class Filter(Plain):
    """Pages count from 1; one past the end gives the last."""

    world: str | None = None
    mode: Literal["world", "journey", "daily"] | None = None
    tier: Tier | None = None
    status: Literal["won", "lost", "abandoned"] | None = None
    page: Annotated[int, Meta(ge=0)] = 1


class Rate(Plain):
    world: str
    title: str
    tier: int
    runs: int
    wins: int


class Chronicle(Plain):
    """`total` counts the runs that match. `wins`, the streaks and `rates` ignore the filter on status."""

    runs: list[RunBrief]
    total: int
    page: int
    pages: int
    wins: int
    streak: int
    best_streak: int
    rates: list[Rate]


def standing(db: Connection, profile: Profile, ladder: str) -> Standing:
    query = "SELECT count(*), total(status = 'won') FROM runs WHERE chronicled = 1 AND ladder = ?"
    runs, wins = db.execute(query, (ladder,)).fetchone()
    return Standing(profile.tier(ladder), int(wins), runs)


def _where(**columns: object) -> tuple[str, list[object]]:
    wanted = {"chronicled": 1} | {column: value for column, value in columns.items() if value is not None}
    return "FROM runs WHERE " + " AND ".join(f"{column} = ?" for column in wanted), list(wanted.values())


def _listed(run: Run) -> RunBrief:
    brief = brief_of(run)
    return replace(brief, world=run.saved.start.ladder, title=brief.journey) if brief.journey else brief


def chronicle(db: Connection, library: Library, wanted: Filter) -> Chronicle:
    reader = RunReader(db)

    def title(ladder: str, sample: str) -> str:
        if ladder in library.worlds:
            return library.worlds[ladder].title
        return _listed(run).title if (run := reader.readable(sample)) else ladder

    runs, values = _where(ladder=wanted.world, mode=wanted.mode, tier=wanted.tier)
    # One row of text, since fetching ten thousand rows takes several times as long.
    in_order = f"SELECT group_concat(won, '') FROM (SELECT status = 'won' AS won {runs} ORDER BY played)"
    results = db.execute(in_order, values).fetchone()[0] or ""
    streaks = [len(wins) for wins in results.split("0")]
    by_tier = f"SELECT ladder, tier, count(*), sum(status = 'won'), min(id) {runs} GROUP BY ladder, tier"
    rows = db.execute(by_tier, values).fetchall()
    rates = [Rate(ladder, title(ladder, sample), tier, count, wins) for ladder, tier, count, wins, sample in rows]

    runs, values = _where(ladder=wanted.world, mode=wanted.mode, tier=wanted.tier, status=wanted.status)
    total = db.execute(f"SELECT count(*) {runs}", values).fetchone()[0]
    pages = max(1, -(-total // PAGE_SIZE))
    page = min(max(1, wanted.page), pages)
    ids = db.execute(f"SELECT id {runs} ORDER BY played DESC LIMIT {PAGE_SIZE} OFFSET {(page - 1) * PAGE_SIZE}", values)
    briefs = [_listed(run) for run in reader.runs(ids)]
    return Chronicle(briefs, total, page, pages, sum(streaks), streaks[-1], max(streaks), rates)
