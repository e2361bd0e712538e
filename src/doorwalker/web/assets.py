"""The page, its scripts, the typefaces and the pictures."""

import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from doorwalker.content.pictures import PICTURE_TYPES
from doorwalker.game.game import Game

STATIC = Path(__file__).parent / "static"
FONTS = {
    "text-400": ("Alegreya Sans", 400, "normal"),
    "text-400-italic": ("Alegreya Sans", 400, "italic"),
    "text-700": ("Alegreya Sans", 700, "normal"),
    "text-800": ("Alegreya Sans", 800, "normal"),
    "title": ("Cinzel", 400, "normal"),
}
# Windows takes these from its registry, where other programs often set them wrong.
WEB_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}
CACHED = {"Cache-Control": "max-age=604800"}


def font_file(name: str) -> Path:
    import fontpkg  # type: ignore[import-untyped]  # slow to import, and a browser caches its fonts

    return Path(fontpkg.path(*FONTS[name]))


def _font(request: Request) -> Response:
    if request.path_params["name"] not in FONTS:
        raise HTTPException(404)
    return FileResponse(font_file(request.path_params["name"]), headers=CACHED, media_type="font/ttf")


def asset_routes(game: Game) -> list[BaseRoute]:
    for ending, media_type in WEB_TYPES.items():
        mimetypes.add_type(media_type, ending)
    static = StaticFiles(directory=STATIC, check_dir=False)
    gzip = [Middleware(GZipMiddleware, compresslevel=5)]

    async def page(request: Request) -> Response:
        return await static.get_response("index.html", request.scope)

    def picture(request: Request) -> Response:
        path = game.picture(**request.path_params)
        headers = CACHED if "v" in request.query_params else None
        return FileResponse(path, headers=headers, media_type=PICTURE_TYPES[path.suffix.lower()])

    return [
        Route("/", page, middleware=gzip),
        Mount("/static", static, middleware=gzip),
        Route("/fonts/{name}.ttf", _font, middleware=gzip),
        Route("/art/{owner}/{key}", picture),
    ]
