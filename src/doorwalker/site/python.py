"""Python for the browser: Pyodide, and the package as bytecode with its worlds."""

import gzip
import json
import shutil
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from doorwalker.content.packing import files_for_play
from doorwalker.content.pictures import PICTURE_TYPES
from doorwalker.site.assets import Assets
from doorwalker.site.toolchain import run

PACKAGE = Path(__file__).parents[1]
FOR_PLAY = ("__init__.py", "rules", "content", "view", "game", "sim/__init__.py", "sim/bots", "worlds", "editions")
FOR_THE_WORKER = ("site/__init__.py", "site/session.py", "site/precompile.py")


class Python(NamedTuple):
    """`runtime` tells the worker what to load. `early` has the answers that are shown before it has."""

    runtime: dict[str, Any]
    early: dict[str, Any]


def add_python(assets: Assets, tools: Path, packs: list[Path], scratch: Path) -> Python:
    """`packs` are folders that each hold a world or a Journey."""
    game, out, pyodide = scratch / "game", scratch / "out", tools / "node_modules/pyodide"
    out.mkdir()
    _stage(_package_files(), PACKAGE, game / PACKAGE.name)
    for number, pack in enumerate(packs):
        _stage(files_for_play(pack), pack, game / "packs" / f"{number:03}")
    for wheel in (tools / "wheels").iterdir():
        with zipfile.ZipFile(wheel) as zipped:
            zipped.extractall(game, [name for name in zipped.namelist() if name.endswith((".py", ".so"))])
    run("node", Path(__file__).with_name("precompile.mjs"), pyodide, game, out)

    parts = {
        "wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "stdlib": (out / "stdlib.zip").read_bytes(),
        "game": _joined(game),
    }
    # Compressed here, since not every host does it. A host would take a name in .gz for its own business.
    packed = {name: gzip.compress(content, 6, mtime=0) for name, content in parts.items()}
    runtime = {
        "parts": {name: assets.add(f"{name}.bin", content) for name, content in packed.items()},
        "bytes": sum(map(len, packed.values())),
        "loader": assets.add("pyodide.js", (pyodide / "pyodide.mjs").read_bytes()),
        "module": assets.add("pyodide-asm.js", (pyodide / "pyodide.asm.mjs").read_bytes()),
        "lock": {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}},
    }
    return Python(runtime, json.loads((out / "early.json").read_bytes()))


def _package_files() -> list[Path]:
    parts = [PACKAGE / part for part in (*FOR_PLAY, *FOR_THE_WORKER)]
    files = (file for part in parts for file in (part, *part.rglob("*")))
    return [file for file in files if file.suffix.lower() in (".py", ".json", *PICTURE_TYPES)]


def _stage(files: Iterable[Path], source: Path, target: Path) -> None:
    """The game needs to know only that a picture exists, so each is left empty."""
    for file in files:
        (copy := target / file.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
        if file.suffix.lower() in PICTURE_TYPES:
            copy.touch()
        else:
            shutil.copyfile(file, copy)


def _joined(folder: Path) -> bytes:
    """A line of JSON that gives each file's name and size, and then all their contents."""
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    names = sorted(files)
    return b"".join(
        [json.dumps([[name, len(files[name])] for name in names]).encode(), b"\n", *map(files.__getitem__, names)]
    )
