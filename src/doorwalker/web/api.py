"""The routes under /api. Each hands one call to the game, on a worker thread so that none holds up another."""

from asyncio import CancelledError
from collections.abc import Awaitable, Callable

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from doorwalker.game.calls import CALLS_WITH_A_FILE, answer, decoded
from doorwalker.game.chronicle import Filter
from doorwalker.game.game import Game
from doorwalker.web.wire import MAX_BODY_BYTES, failure, read_bytes, read_words, reply

MAX_FILE_BYTES = 512 * 1024 * 1024
Reader = Callable[[Request], Awaitable[list[object]]]


async def _in_the_path(request: Request) -> list[object]:
    return list(request.path_params.values())


async def _and_the_body(request: Request) -> list[object]:
    return [*request.path_params.values(), decoded(await read_bytes(request), msgspec.Raw)]


async def _and_any_body(request: Request) -> list[object]:
    has_one = int(request.headers.get("content-length", 0))
    return await _and_the_body(request) if has_one else [*request.path_params.values(), None]


async def _run_and_step(request: Request) -> list[object]:
    return [request.path_params["run"], read_words(request.path_params["step"], int)]


async def _filter(request: Request) -> list[object]:
    return [read_words({name: value for name, value in request.query_params.items() if value}, Filter)]


def api_routes(game: Game) -> list[Route]:
    async def respond(name: str, given: bytes, saved_as: str = "") -> Response:
        try:
            result = await run_in_threadpool(answer, game, name, given)
        except CancelledError:  # only by a server that is stopping, and will not wait for this call
            return failure(503, "busy", "The game is stopping.")
        return reply(result, headers={"Content-Disposition": f'attachment; filename="{saved_as}"'} if saved_as else {})

    async def by_name(request: Request, name: str = "") -> Response:
        name = name or request.path_params["name"]
        return await respond(
            name, await read_bytes(request, MAX_FILE_BYTES if name in CALLS_WITH_A_FILE else MAX_BODY_BYTES)
        )

    async def import_profile(request: Request) -> Response:
        return await by_name(request, "importProfile")

    def route(method: str, path: str, name: str, read: Reader = _in_the_path, saved_as: str = "") -> Route:
        """An address of its own for a call, whose arguments `read` finds in the request."""

        async def endpoint(request: Request) -> Response:
            given = msgspec.json.encode(await read(request))
            return await respond(name, given, saved_as.format_map(request.path_params))

        return Route(f"/api{path}", endpoint, methods=[method])

    return [
        Route("/api/call/{name}", by_name, methods=["POST"]),
        route("GET", "/home", "home"),
        route("GET", "/pulse", "pulse"),
        route("GET", "/worlds/{world}/cards", "worldCards"),
        route("POST", "/runs", "start", _and_the_body),
        route("GET", "/runs/{run}", "view"),
        *(route("POST", f"/runs/{{run}}/{name}", name, _and_the_body) for name in ("act", "undo", "cross", "abandon")),
        route("GET", "/runs/{run}/hint", "hint"),
        route("GET", "/runs/{run}/log", "log"),
        route("GET", "/runs/{run}/scenario", "scenario", saved_as="position-{run}.json"),
        route("GET", "/runs/{run}/replay/{step}", "replay", _run_and_step),
        route("GET", "/chronicle", "chronicle", _filter),
        route("POST", "/settings", "changeSettings", _and_the_body),
        route("POST", "/taught", "teach", _and_the_body),
        route("POST", "/notices/{notice}", "acceptNotice", _and_any_body),
        route("GET", "/profile/export", "exportProfile", saved_as="doorwalker-profile.json"),
        Route("/api/profile/import", import_profile, methods=["POST"]),
    ]
