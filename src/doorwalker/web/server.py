"""Serving the application on loopback."""

import socket
from contextlib import suppress

import uvicorn

from doorwalker.game.game import Game
from doorwalker.web.app import create_app

LOOPBACK = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """On that port, or on a free one if it cannot be had."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError:
        listener = socket.create_server((LOOPBACK, 0))
    # Connections inherit this. Without it, a small response can wait 40 ms behind its own headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(game: Game, listener: socket.socket) -> None:
    """Until interrupted."""
    config = uvicorn.Config(
        create_app(game), log_level="warning", ws="none", proxy_headers=False, timeout_graceful_shutdown=3
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
