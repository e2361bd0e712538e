"""The real server, in a process of its own."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple


class Server(NamedTuple):
    url: str  # with no slash at the end
    process: subprocess.Popen[str]


@contextmanager
def serving(
    home: Path, *args: object, program: tuple[str, ...] = ("-m", "doorwalker"), **popen: Any
) -> Iterator[Server]:
    """`doorwalker play` with this data folder. A later `--port` in `args` wins. It is killed on the way out."""
    command = [sys.executable, *program, "play", "--no-browser", "--port", "0", *map(str, args)]
    environment = os.environ | {"DOORWALKER_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True, **popen) as process:
        try:
            assert process.stdout
            address = re.search(r"http://[\d.]+:\d+", process.stdout.readline())
            assert address, "the server did not start"
            yield Server(address[0], process)
        finally:
            process.kill()
