"""The application: its routes, its guard, and the backups and migration that run beside it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import monotonic

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware

from doorwalker.game.errors import Refused
from doorwalker.game.game import Game
from doorwalker.web.api import api_routes
from doorwalker.web.assets import asset_routes
from doorwalker.web.guard import Guard
from doorwalker.web.wire import refused

BACKUP_PAUSE_SECONDS = 2.0
BACKUP_SHARE_OF_TIME = 0.01
RECORDING_SECONDS = 0.1


async def _record_pasts(game: Game, stopping: asyncio.Event) -> None:
    """Finish migrating a large profile in short spells, so that play goes on."""
    pause = BACKUP_PAUSE_SECONDS
    while not await _stops_within(stopping, pause):
        pause = BACKUP_PAUSE_SECONDS
        with suppress(Refused):
            if await run_in_threadpool(game.record_pasts, RECORDING_SECONDS):
                pause = RECORDING_SECONDS


async def _stops_within(stopping: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        await asyncio.wait_for(stopping.wait(), seconds)
    return stopping.is_set()


async def _keep_backed_up(game: Game, stopping: asyncio.Event) -> None:
    """A small profile is backed up within seconds of a change, a large one less often, and either on the way out."""
    pause = BACKUP_PAUSE_SECONDS
    while not stopping.is_set():
        await _stops_within(stopping, pause)
        began = monotonic()
        with suppress(Refused):  # the next action meets any real trouble too, and tells the player
            if game.store.unbacked and (stopping.is_set() or game.store.is_in_a_lull()):
                await run_in_threadpool(game.store.back_up)
        pause = max(BACKUP_PAUSE_SECONDS, (monotonic() - began) / BACKUP_SHARE_OF_TIME)


def create_app(game: Game) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        stopping = asyncio.Event()
        chores = asyncio.gather(_keep_backed_up(game, stopping), _record_pasts(game, stopping))
        yield
        stopping.set()
        await chores

    return Starlette(
        routes=[*api_routes(game), *asset_routes(game)],
        middleware=[Middleware(Guard)],
        exception_handlers={Refused: refused, HTTPException: refused},
        lifespan=lifespan,
    )
