"""Serving the application on loopback."""

import os
import socket
import sys
import threading
from contextlib import suppress

import uvicorn

from doorwalker.game.collecting import spare_what_is_loaded
from doorwalker.game.game import Game
from doorwalker.web.app import create_app

LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 1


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
        create_app(game),
        log_level="warning",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=PATIENCE_SECONDS,
    )
    spare_what_is_loaded()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
    _leave_busy_threads_behind()


def _leave_busy_threads_behind() -> None:
    """Python would wait for a preview or a hint to finish. Every move that was shown is already on the disk."""
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join(PATIENCE_SECONDS)
            if thread.is_alive():
                sys.stdout.flush()
                os._exit(0)
