"""The address of each picture, and the file behind an address."""

from pathlib import Path
from urllib.parse import quote

from doorwalker.content.editions import BUILT_IN
from doorwalker.content.folder import WorldFolder
from doorwalker.content.journey_folder import JourneyFolder
from doorwalker.content.library import Library
from doorwalker.content.pictures import leads_outside
from doorwalker.content.shared import SHARED, load_shared

JOURNEY_MARK = "."  # before a Journey's id where it owns a picture, as no world's id starts so


def _address(owner: str, key: str) -> str:
    return f"/art/{quote(owner, safe='')}/{quote(key, safe='')}"


def _versioned(owner: str, key: str, path: Path) -> str | None:
    try:
        return f"{_address(owner, key)}?v={path.stat().st_mtime_ns}"
    except OSError:
        return None


def shared_picture(key: str | None) -> str | None:
    path = load_shared().pictures.get(key or "")
    return _versioned(SHARED.name, key, path) if key and path else None


def own_or_shared_picture(owner: str, folder: WorldFolder | JourneyFolder | None, key: str | None) -> str | None:
    path = folder.pictures.get(key or "") if folder else None
    return _versioned(owner, key, path) if key and path else shared_picture(key)


def picture_file(library: Library, owner: str, key: str) -> Path | None:
    """Only a picture that was found in its owner's folder, or borrowed from a built-in one, and still lies there."""
    is_journey = owner.startswith(JOURNEY_MARK)
    folder = library.journeys.get(owner.removeprefix(JOURNEY_MARK)) if is_journey else library.worlds.get(owner)
    root, pictures = (folder.path, folder.pictures) if folder else (SHARED, {})
    path = (load_shared().pictures if owner == SHARED.name else pictures).get(key)
    is_within = path and not (leads_outside(path, root) and leads_outside(path, BUILT_IN))
    return path if path and is_within and path.is_file() else None


def all_pictures(library: Library) -> dict[str, Path]:
    """The file of every picture, by its address without the version."""
    owners = {SHARED.name: load_shared().pictures} | {world.id: world.pictures for world in library.worlds.values()}
    owners |= {JOURNEY_MARK + journey.id: journey.pictures for journey in library.journeys.values()}
    return {_address(owner, key): file for owner, pictures in owners.items() for key, file in pictures.items()}
