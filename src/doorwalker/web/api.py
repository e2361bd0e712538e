"""The routes under /api. Each hands one call to the game, on a worker thread so that none holds up another."""

from asyncio import CancelledError
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from doorwalker.game.chronicle import Filter
from doorwalker.game.game import Game
from doorwalker.game.plain import Count
from doorwalker.game.requests import Acceptance, Act, AtRevision, Crossing, Lessons, NewRun
from doorwalker.web.wire import download, failure, read_body, read_bytes, read_words, reply

MAX_PROFILE_BYTES = 512 * 1024 * 1024
Reader = Callable[[Request], Awaitable[object]]


def _route(method: str, path: str, call: Callable[..., object], read: Reader | None = None) -> Route:
    """`call` is given the path's parameters, then whatever `read` makes of the request."""

    async def endpoint(request: Request) -> Response:
        extra = [await read(request)] if read else []
        try:
            result = await run_in_threadpool(call, *request.path_params.values(), *extra)
        except CancelledError:  # only by a server that is stopping, and will not wait for this call
            return failure(503, "busy", "The game is stopping.")
        return result if isinstance(result, Response) else reply(result)

    return Route(f"/api{path}", endpoint, methods=[method])


def _body(expected: Any) -> Reader:
    return lambda request: read_body(request, expected)


async def _acceptance(request: Request) -> Acceptance | None:
    return await read_body(request, Acceptance) if int(request.headers.get("content-length", 0)) else None


async def _filter(request: Request) -> Filter:
    return read_words({name: value for name, value in request.query_params.items() if value}, Filter)


def api_routes(game: Game) -> list[Route]:
    runs = game.runs
    step: Any = Count
    return [
        _route("GET", "/home", game.home),
        _route("GET", "/pulse", game.pulse),
        _route("GET", "/worlds/{world}/cards", game.world_cards),
        _route("POST", "/runs", runs.start, _body(NewRun)),
        _route("GET", "/runs/{run}", runs.view),
        _route("POST", "/runs/{run}/act", lambda run, ask: runs.act(run, ask.revision, ask.action), _body(Act)),
        _route("POST", "/runs/{run}/undo", lambda run, ask: runs.undo(run, ask.revision), _body(AtRevision)),
        _route(
            "POST", "/runs/{run}/cross", lambda run, ask: runs.cross(run, ask.revision, ask.decision), _body(Crossing)
        ),
        _route("POST", "/runs/{run}/abandon", lambda run, ask: runs.abandon(run, ask.revision), _body(AtRevision)),
        _route("GET", "/runs/{run}/hint", runs.hint),
        _route("GET", "/runs/{run}/log", runs.log),
        _route("GET", "/runs/{run}/scenario", lambda run: download(runs.as_scenario(run), f"position-{run}.json")),
        _route("GET", "/runs/{run}/replay/{step}", lambda run, at: runs.replay(run, read_words(at, step))),
        _route("GET", "/chronicle", game.chronicle, _filter),
        _route("POST", "/settings", game.change_settings, _body(dict[str, float | bool])),
        _route("POST", "/taught", game.teach, _body(Lessons)),
        _route("POST", "/notices/{notice}", game.accept_notice, _acceptance),
        _route("GET", "/profile/export", lambda: download(game.export_profile(), "doorwalker-profile.json")),
        _route("POST", "/profile/import", game.import_profile, lambda request: read_bytes(request, MAX_PROFILE_BYTES)),
    ]
