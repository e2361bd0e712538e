"""The part of the build that runs under Pyodide, whose bytecode no other Python can write.

`/game` holds the package's sources and data, and the results go to `/out`.
"""

import importlib
import json
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

GAME, OUT = Path("/game"), Path("/out")
# Of the standard library, what has been imported is shipped as bytecode, and the rest as source, in case it is
# imported on some rare path. These large parts are of no use to a game, and are left out.
UNUSED = (
    *("_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "argparse", "bdb", "cProfile", "configparser", "dbm", "doctest"),
    *("email", "ftplib", "html", "http", "imaplib", "mailbox", "multiprocessing", "optparse", "pdb", "pickletools"),
    *("plistlib", "poplib", "profile", "pstats", "pydoc", "pydoc_data", "smtplib", "socketserver", "tarfile"),
    *("tomllib", "trace", "unittest", "wsgiref", "xml", "xmlrpc", "zoneinfo"),
)


def bytecode(source: bytes, name: str, optimize: int) -> bytes:
    """A .pyc file that needs no source beside it."""
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=optimize))


def early_answers() -> dict[str, Any]:
    """What a new profile is shown before the game has loaded. A run is also begun, to import all that play needs."""
    from doorwalker.site.session import Session  # only now, from its bytecode

    session = Session()

    def call(name: str, *arguments: object) -> Any:
        agreed, reply = session.call(name, json.dumps(arguments).encode())
        if not agreed:
            raise RuntimeError(reply)
        return json.loads(reply)

    home = call("home")
    worlds = [world["id"] for world in home["worlds"]]
    answers = {"home": home | {"daily": None}, "cards": {world: call("worldCards", world) for world in worlds}}
    call("hint", call("start", {"daily": True})["id"])
    call("exportProfile")
    return answers


def write_standard_library() -> None:
    (original,) = Path("/lib").glob("python*.zip")
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    with zipfile.ZipFile(original) as whole, zipfile.ZipFile(OUT / "stdlib.zip", "w") as kept:
        for name in sorted(name for name in whole.namelist() if name.endswith(".py")):
            if f"{original}/{name}" in imported:
                kept.writestr(zipfile.ZipInfo(f"{name}c"), bytecode(whole.read(name), name, optimize=2))
            elif name.removesuffix(".py").partition("/")[0] not in UNUSED:
                kept.writestr(zipfile.ZipInfo(name), whole.read(name))


def main() -> None:
    for source in sorted(GAME.rglob("*.py")):
        source.with_suffix(".pyc").write_bytes(bytecode(source.read_bytes(), str(source), optimize=0))
        source.unlink()
    importlib.invalidate_caches()
    (OUT / "early.json").write_text(json.dumps(early_answers()), "utf-8")
    importlib.import_module("encodings.cp437")  # zipfile asks for it when it meets its first name
    write_standard_library()
