"""JSON Schemas of an author's files, generated from the types that read them."""

import json
from pathlib import Path
from typing import Any

import msgspec

from doorwalker.content.files import CardsFile, File, MetaFile, ThemeFile
from doorwalker.content.journey_file import JourneyFile
from doorwalker.content.scenario.file import ScenarioFile
from doorwalker.rules import kinds

SCHEMA_FOLDER = "schemas"
DESCRIBED: dict[str, type[File]] = {
    "cards": CardsFile,
    "meta": MetaFile,
    "theme": ThemeFile,
    "scenario": ScenarioFile,
    "journey": JourneyFile,
}


def schema_of(kind: type[File]) -> dict[str, Any]:
    """The union of all effects is spelled out once, where msgspec repeats it for every field that holds one."""
    any_effect = msgspec.json.schema(kinds.AnyEffect)["anyOf"]

    def tidied(part: dict[str, Any]) -> dict[str, Any]:
        part.pop("discriminator", None)  # OpenAPI's, and no part of JSON Schema
        return {"$ref": "#/$defs/Effect"} if part.get("anyOf") == any_effect else part

    schema = json.loads(msgspec.json.encode(msgspec.json.schema(kind)), object_hook=tidied)
    parts = schema["$defs"]
    if any_effect[0]["$ref"].rpartition("/")[2] in parts:
        parts["Effect"] = {"anyOf": any_effect}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **parts.pop(kind.__name__), "$defs": parts}


def write_schemas(folder: Path) -> list[Path]:
    """Replaces earlier copies, and never writes through a link. Raises `OSError`."""
    schemas = folder / SCHEMA_FOLDER
    if schemas.is_symlink():
        schemas.unlink()
    schemas.mkdir(exist_ok=True)
    paths = {schemas / f"{name}.schema.json": kind for name, kind in DESCRIBED.items()}
    for path, kind in paths.items():
        path.unlink(missing_ok=True)
        path.write_text(json.dumps(schema_of(kind), indent=1) + "\n", encoding="utf-8")
    return list(paths)
