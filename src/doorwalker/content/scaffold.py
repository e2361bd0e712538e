"""Starting a world: a copy of the one in `blank/`, under a name of its own."""

import json
import os
from pathlib import Path

from doorwalker.content.checks.form import Inspection
from doorwalker.content.editions import built_in_folders
from doorwalker.content.files import WorldId
from doorwalker.content.folder import RESERVED_IDS, title_from
from doorwalker.content.jsonfile import composed
from doorwalker.content.problems import ContentError, Problem, quoted
from doorwalker.content.schemas import write_schemas

BLANK = Path(__file__).with_name("blank")


def write_world(folder: Path) -> str:
    """Returns the world's id. Raises `ContentError` before anything is written, or `OSError`."""
    world_id: str = composed(os.path.basename(os.path.abspath(folder)))
    if reason := _refusal(folder, world_id):
        raise ContentError([Problem(str(folder), (), reason)])
    (folder / "art").mkdir(parents=True)
    write_schemas(folder)
    for source in sorted(BLANK.rglob("*.json")):
        text = source.read_text(encoding="utf-8")
        for placeholder, value in (('"BLANK TITLE"', title_from(world_id)), ('"BLANK ID"', world_id)):
            text = text.replace(placeholder, json.dumps(value, ensure_ascii=False))
        target = folder / source.relative_to(BLANK)
        target.parent.mkdir(exist_ok=True)
        with target.open("x", encoding="utf-8") as file:
            file.write(text)
    return world_id


def _refusal(folder: Path, world_id: str) -> str | None:
    if folder.exists() and not (folder.is_dir() and all(path.name.startswith(".") for path in folder.iterdir())):
        return "already exists, and nothing was changed; name a new or empty folder"
    if world_id in (*RESERVED_IDS, *(built_in.name for built_in in built_in_folders())):
        return f"the game already uses the id {quoted(world_id)}; pick another name for the folder"
    for problem in Inspection("", world_id, WorldId, {}).problems:
        return f"the folder's name cannot be the world's id: {problem.message}"
    return None
