"""One server for a whole test session, in a thread. Each test gives it a game of its own."""

from threading import Thread

import uvicorn

from doorwalker.web.app import create_app
from doorwalker.web.server import listen


class House:
    def __init__(self):
        self._listener = listen(0)
        self.url = "http://{}:{}".format(*self._listener.getsockname())
        config = uvicorn.Config(
            self._answer, interface="asgi3", lifespan="off", ws="none", log_level="warning", timeout_graceful_shutdown=1
        )
        self._server = uvicorn.Server(config)
        self._thread = Thread(target=self._server.run, args=[[self._listener]], daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join()

    def serve(self, game):
        self._app = create_app(game)
        return self

    async def _answer(self, scope, receive, send):
        await self._app(scope, receive, send)
