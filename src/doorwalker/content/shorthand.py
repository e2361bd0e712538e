"""Writing out what a file only names: effects that it declares once, and what it borrows from a built-in world."""

from pathlib import Path
from typing import Any

from doorwalker.content.editions import built_in_folders
from doorwalker.content.files import CardsFile
from doorwalker.content.jsonfile import read_json
from doorwalker.content.names import SECTION_OF, SECTIONS, section
from doorwalker.content.owners import references_in
from doorwalker.content.problems import ContentError, Problem, Where, quoted, unknown

MAX_EXPANDED_PARTS = 200_000
MAX_EXPANDED_DEPTH = 64


def with_effects_written_out(raw: Any, file: str) -> Any:
    """Each `Use` replaced by the effect that it names, in a file whose form is sound. Raises `ContentError`."""
    effects, room = section(raw, "effects"), MAX_EXPANDED_PARTS

    def expand(value: Any, where: Where, using: tuple[str, ...], depth: int) -> Any:
        nonlocal room
        if (room := room - 1) < 0 or depth > MAX_EXPANDED_DEPTH:
            raise ContentError([Problem(file, where, "is too large or too deep once each Use is written out")])
        if isinstance(value, list):
            return [expand(item, (*where, at), using, depth + 1) for at, item in enumerate(value)]
        if not isinstance(value, dict):
            return value
        if value.get("kind") != "Use":
            return {key: expand(item, (*where, key), using, depth + 1) for key, item in value.items()}
        if (name := value["name"]) in using:
            raise ContentError([Problem(file, ("effects", name), f"{quoted(name)} uses itself, without end")])
        return expand(effects[name], where, (*using, name), depth + 1)

    return expand({key: part for key, part in raw.items() if key != "effects"}, (), (), 0) if effects else raw


def with_borrowed(raw: Any, file: str, edition: int) -> tuple[Any, list[Path]]:
    """The file with what it borrows and all that refers to, and the lenders' folders. Raises `ContentError`."""
    lenders, used = {folder.name: folder for folder in built_in_folders(edition)}, []
    for world_id, names in section(raw, "borrow").items():
        if world_id not in lenders:
            raise ContentError([Problem(file, ("borrow", world_id), unknown("built-in world", world_id, lenders))])
        source = lenders[world_id] / "cards.json"
        theirs = with_effects_written_out(read_json(source), str(source))
        wanted = [name for name in names if isinstance(name, str)] if isinstance(names, list) else []
        for key, name in _with_all_they_use(theirs, wanted, Problem(file, ("borrow", world_id), "")):
            if section(raw, key).get(name, theirs[key][name]) != theirs[key][name]:
                raise ContentError([Problem(file, (key, name), f"is also borrowed from {quoted(world_id)}")])
            raw = raw | {key: section(raw, key) | {name: theirs[key][name]}}
        used.append(lenders[world_id])
    return raw, used


def _with_all_they_use(lender: Any, names: list[str], place: Problem) -> list[tuple[str, str]]:
    declared = [(key, name) for key in SECTIONS.values() for name in section(lender, key)]
    for name in names:
        if all(name != each for _, each in declared):
            raise ContentError(
                [Problem(place.file, place.where, unknown("name", name, [each for _, each in declared]))]
            )
    found, references = [each for each in declared if each[1] in names], references_in(lender, CardsFile)
    for owner in found:
        uses = {(SECTION_OF[refers], name) for where, refers, name in references if where[:2] == owner}
        found += [each for each in declared if each in uses and each not in found]
    return found
