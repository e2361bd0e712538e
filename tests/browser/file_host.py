"""A plain file host on loopback, which serves a site under a sub-path and counts what it sends."""

import gzip
import mimetypes
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

PATH = "/some/where/"
TEXT = (".html", ".js", ".css", ".json", ".ttf", ".webmanifest")
compressed = cache(gzip.compress)


def read_site(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*.*")}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        host, name = self.server, self.path.partition("?")[0].removeprefix(PATH) or "index.html"
        if host.is_down:
            self.close_connection = True
            return
        if name in host.held:
            host.held[name].wait()
        body = host.files.get(name, b"")
        self.send_response(200 if name in host.files else 404)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Cache-Control", host.caching)
        if name.endswith(TEXT):
            body = compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        host.sent.append((name, len(body) + sum(map(len, self._headers_buffer))))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class FileHost(ThreadingHTTPServer):
    """`files` may be changed. A file in `held` waits for its event. `sent` has each response's name and size."""

    request_queue_size = 64

    def __init__(self, files, caching="no-store"):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.caching, self.held, self.sent, self.is_down = dict(files), caching, {}, [], False
        self.url = f"http://127.0.0.1:{self.server_port}{PATH}".rstrip("/")
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def named(self, start, end=""):
        (name,) = (name for name in self.files if name.startswith(start) and name.endswith(end))
        return name

    def __exit__(self, *_):
        for event in self.held.values():
            event.set()
        self.shutdown()
        self.server_close()
