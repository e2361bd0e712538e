"""Writing a site: the whole game as a folder of static files."""

import json
import tempfile
from pathlib import Path

from doorwalker.content.library import Library
from doorwalker.content.packing import content_folder
from doorwalker.content.problems import ContentError
from doorwalker.game.pictures import all_pictures
from doorwalker.site.assets import FOLDER, Assets
from doorwalker.site.licences import licences
from doorwalker.site.page import APP_MANIFEST, add_page, app_manifest, script
from doorwalker.site.pictures import add_pictures
from doorwalker.site.python import add_python
from doorwalker.site.toolchain import BuildError, fetched

PAGE, SERVICE_WORKER, NOTICES = "index.html", "offline.js", "licences.txt"


def build_site(folder: Path, packs: list[Path]) -> int:
    """Returns its size in bytes. Other files in `folder` are left alone.

    Raises `BuildError`, `ContentError` or `OSError`.
    """
    taken = [name for name in (PAGE, SERVICE_WORKER, NOTICES, FOLDER) if (folder / name).exists()]
    if taken and not (folder / APP_MANIFEST).exists():
        raise BuildError(
            f"{folder / taken[0]} is not part of a Doorwalker site, and would be lost. Name another folder."
        )
    with tempfile.TemporaryDirectory() as scratch:
        files = _site_files(packs, Path(scratch))
    (folder / FOLDER).mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    for old in (folder / FOLDER).iterdir():
        if f"{FOLDER}/{old.name}" not in files and old.is_file():
            old.unlink()
    return sum(map(len, files.values()))


def _site_files(packs: list[Path], scratch: Path) -> dict[str, bytes]:
    """In the order of writing: the page and the service worker come after all that they name."""
    library = _library(packs, scratch)
    tools, assets, sources = fetched(), Assets(), all_pictures(library)
    runtime, early = add_python(assets, tools, [content_folder(pack, scratch) for pack in packs], scratch)
    home, icon = early["home"], sources["/art/shared/shared-icon"]
    emblems = [each["emblem"] for each in (*home["worlds"], *home["journeys"]) if each["emblem"]]
    pictures = add_pictures(assets, sources, emblems)
    site = {
        "worker": assets.add("worker.js", script(tools, "worker.js", RUNTIME=runtime)),
        "serviceWorker": SERVICE_WORKER,
        "home": assets.add("home.json", json.dumps(home).encode()),
        "cards": {world: assets.add("cards.json", json.dumps(each).encode()) for world, each in early["cards"].items()},
        "pictures": pictures,
    }
    main = assets.add("page.js", script(tools, "main.js", SITE=site))
    html, manifest = add_page(assets, tools, pictures, main, icon, scratch), app_manifest(assets, icon)
    version = {"page": html, "manifest": [APP_MANIFEST, manifest], "files": assets.checksums()}
    return {
        APP_MANIFEST: manifest.encode(),
        NOTICES: licences(tools).encode(),
        **assets.files,
        PAGE: html.encode(),
        SERVICE_WORKER: script(tools, SERVICE_WORKER, VERSION=version),
    }


def _library(packs: list[Path], scratch: Path) -> Library:
    """The built-in content and the packs, and nothing from the builder's own data folder. Raises `ContentError`."""
    library = Library(packs, scratch)
    library.require_packs()
    problems = [problem for world in library.worlds.values() for problem in world.problems]
    problems += [problem for journey in library.journeys.values() for problem in journey.problems]
    if errors := [problem for problem in problems if problem.level == "error"]:
        raise ContentError(errors)
    return library
