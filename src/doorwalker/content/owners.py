"""Giving names an owner, so that worlds and the shared content can meet in one run whatever they call things.

A run has one namespace. The first owner of a name keeps it, and a later one that means something else by it
has its own renamed, such as "Badge (Eden Prime)", along with every reference to it.
"""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import reduce
from itertools import count
from operator import getitem
from typing import Any, TypeVar

import msgspec

from doorwalker.content.checks.form import Inspection, Reference
from doorwalker.content.files import Content
from doorwalker.content.names import SECTION_OF, declared
from doorwalker.rules.fields import MAX_NAME

T = TypeVar("T")
Renames = dict[tuple[str, str], str]  # by section and name
LONGEST_OWNER = 24


class _Anything(set[str]):
    def __contains__(self, name: object) -> bool:
        return True


def references_in(data: Any, kind: Any) -> list[Reference]:
    found = Inspection("", data, kind, defaultdict(_Anything)).references
    return [reference for reference in found if reference.refers in SECTION_OF]


def as_data(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def settle_names(owners: Sequence[tuple[str, Content]]) -> list[Renames]:
    """What each owner, given by its title and in order of precedence, must rename."""
    taken = {name for _, content in owners for _, name in declared(content)}
    meanings: dict[tuple[str, str], object] = {}
    settled = []
    for title, content in owners:
        renames = {}
        for section, name in _clashes(content, meanings):
            renames[section, name] = _free_name(name, title, taken)
            taken.add(renames[section, name])
        settled.append(renames)
        meanings = declared(content) | meanings
    return settled


def _clashes(content: Content, meanings: dict[tuple[str, str], object]) -> list[tuple[str, str]]:
    """Two definitions that read alike still differ if they refer to things that do."""
    own = declared(content)
    common = [key for key in own if key in meanings]
    clashing = {key for key in common if own[key] != meanings[key]}
    links = list(uses(content)) if clashing else []
    while more := {user for user, used in links if used in clashing and user in common} - clashing:
        clashing |= more
    return [key for key in common if key in clashing]


def uses(content: Content) -> Iterator[tuple[Any, tuple[str, str]]]:
    """Each reference: the definition that makes it and the one that it names, both by section and name."""
    for where, refers, name in references_in(as_data(content), type(content)):
        yield where[:2], (SECTION_OF[refers], name)


def _free_name(name: str, title: str, taken: Container[str]) -> str:
    owner = title.replace(":", "")[:LONGEST_OWNER]
    suffixes = (f" ({owner}{f' {number}' * (number > 1)})" for number in count(1))
    return next(new for suffix in suffixes if (new := name[: MAX_NAME - len(suffix)] + suffix) not in taken)


def renamed(value: T, kind: Any, renames: Renames) -> T:
    """A copy of `value`, whose type is `kind`, with those names changed where they are declared or used."""
    if not renames:
        return value
    data = as_data(value)
    for where, refers, name in reversed(references_in(data, kind)):  # what is under a key comes before the key
        if new := renames.get((SECTION_OF[refers], name)):
            parent: Any = reduce(getitem, where[:-1], data)
            if isinstance(parent[where[-1]], str) and parent[where[-1]].startswith(name):
                parent[where[-1]] = new + parent[where[-1]].removeprefix(name)  # a keyword keeps its value
            else:
                _rename_keys(parent, {name: new})
    if isinstance(value, Content):
        for section in set(SECTION_OF.values()):
            _rename_keys(data.get(section, {}), {old: new for (at, old), new in renames.items() if at == section})
    result: T = msgspec.convert(data, kind)
    return result


def _rename_keys(entries: dict[str, Any], names: dict[str, str]) -> None:
    """In place, and in the same order."""
    items = [(names.get(key, key), item) for key, item in entries.items()]
    entries.clear()
    entries.update(items)
