"""Keeps other sites out, and tells the browser to trust nothing but this server."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from doorwalker.web.wire import failure

LOOPBACK_NAMES = ("127.0.0.1", "localhost")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
}


def _is_ours(scope: Scope) -> bool:
    """Another port of this machine is another site. A link from anywhere may open the page, but not call the API."""
    headers, port = Headers(scope=scope), scope["server"][1]
    hosts = [name if port == 80 else f"{name}:{port}" for name in LOOPBACK_NAMES]
    return (
        headers.get("host", "").lower() in hosts
        and all(origin in [f"http://{host}" for host in hosts] for origin in headers.getlist("origin"))
        and (headers.get("sec-fetch-site", "none") in ("none", "same-origin") or not _is_api(scope))
    )


def _is_api(scope: Scope) -> bool:
    return bool(scope["path"].startswith("/api/"))


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                headers.setdefault("Cache-Control", "no-store" if _is_api(scope) else "no-cache")
            await send(message)

        app = self.app
        if scope["type"] == "http" and not _is_ours(scope):
            app = failure(403, "foreign", "Doorwalker answers only to its own page, at the address that it printed.")
        await app(scope, receive, send_with_headers)
