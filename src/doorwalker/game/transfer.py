"""A whole profile as one file, and merging such a file into a profile."""

import json
from hashlib import sha256
from sqlite3 import Connection

import msgspec
from msgspec import Raw

from doorwalker.content.problems import quoted
from doorwalker.game.briefs import brief_of
from doorwalker.game.errors import UNREADABLE, Refused
from doorwalker.game.plain import Plain
from doorwalker.game.profile import Profile, read_profile, write_profile
from doorwalker.game.run import Run, SavedRun
from doorwalker.game.run_content import RunContent
from doorwalker.game.saved_runs import RunReader, put_content, put_run
from doorwalker.rules.engine import RULES_VERSION
from doorwalker.view.table import table_view

KIND = "doorwalker-profile"
NEWER = "That profile comes from a newer release of Doorwalker. Update the game to import it."
FORMAT = 2


class Heading(Plain):
    """The part of the file that every format will share."""

    kind: str = ""
    format: int = 0


class ProfileFile(Heading, kw_only=True):
    """`checksum` is the SHA-256 of `data` as the game writes it, so an editor's reformatting does no harm."""

    checksum: str
    data: Raw


class Contents(Plain):
    """`editions` is the file's name for the runs' copies of their content."""

    profile: Profile
    editions: list[Raw]
    runs: list[SavedRun]


class Arrival(Plain):
    """A file that has been read and found sound."""

    profile: Profile
    runs: list[Run]


class Merged(Plain):
    """`added` counts runs that were new or further on, and `kept` those that the profile already had."""

    added: int = 0
    kept: int = 0


def export_profile(db: Connection) -> bytes:
    """Leaves out any run that cannot be read, which would stop the rest from being imported."""
    runs = [run for run in RunReader(db).runs(db.execute("SELECT id FROM runs ORDER BY played")) if not _flaw(run)]
    editions = [Raw(content.saved) for content in dict.fromkeys(run.content for run in runs)]
    data = msgspec.json.encode(Contents(read_profile(db), editions, [run.saved for run in runs]))
    return msgspec.json.encode(ProfileFile(KIND, FORMAT, checksum=sha256(data).hexdigest(), data=Raw(data)))


def read_export(file: bytes) -> Arrival:
    """Raises `Refused`, with the reason."""
    try:
        parsed = json.loads(file)
        heading = msgspec.convert(parsed, Heading)
    except UNREADABLE as error:
        if KIND.encode() in file[:100]:
            raise _damaged(f"it is cut short or garbled ({error})") from error
        heading = Heading()
    if heading.kind != KIND:
        raise Refused("invalid", "That file is not a Doorwalker profile. Nothing was changed.")
    if heading.format > FORMAT:
        raise Refused("invalid", NEWER)
    try:
        data = msgspec.json.encode(parsed.get("data"))
        if sha256(data).hexdigest() != parsed.get("checksum"):
            raise _damaged("its checksum does not match")
        contents = msgspec.json.decode(data, type=Contents)
        editions = {content.digest: content for content in (RunContent(bytes(saved)) for saved in contents.editions)}
    except UNREADABLE as error:
        raise _damaged(str(error)) from error
    return Arrival(contents.profile, [_checked(saved, editions) for saved in contents.runs])


def _damaged(reason: str) -> Refused:
    return Refused("damaged", f"That profile file is damaged: {reason}. Nothing was changed.")


def _flaw(run: Run) -> str | None:
    """What would stop a run that decodes from being listed, shown or undone."""
    saved = run.saved
    if saved.status not in ("abandoned", "playing" if run.at_interlude else run.state.status):
        return f"it is marked as {saved.status}, and its position is not"
    if saved.undoable > len(run.leg_moves):
        return "it can undo more moves than it has made"
    try:
        brief_of(run)
        if saved.status == "playing":
            table_view(run.state, previews=False)
    except UNREADABLE as error:
        return str(error)
    return None


def _checked(saved: SavedRun, editions: dict[str, RunContent]) -> Run:
    try:
        if saved.rules > RULES_VERSION:
            raise Refused("invalid", NEWER)
        if saved.content not in editions:
            raise ValueError("its copy of the cards is missing")
        run = Run(saved, editions[saved.content])
        if flaw := _flaw(run):
            raise ValueError(flaw)
    except UNREADABLE as error:
        raise _damaged(f"run {quoted(saved.id)} cannot be read ({error})") from error
    return run


def _leads_to(earlier: SavedRun, later: SavedRun) -> bool:
    """Whether `later` holds all that `earlier` does."""
    if (earlier.start, earlier.content) != (later.start, later.content):
        return False
    if earlier.status == "playing":
        return earlier.moves == later.moves[: len(earlier.moves)]
    return (earlier.status, earlier.moves) == (later.status, later.moves)


def merge(db: Connection, arrival: Arrival) -> Merged:
    """A run that went two ways on two machines is kept both ways. Merging the same file again adds nothing."""
    reader, merged = RunReader(db), Merged()
    for content in {run.content for run in arrival.runs}:
        put_content(db, content)
    for theirs in (run.saved for run in arrival.runs):
        while (mine := reader.readable(theirs.id)) and not (
            _leads_to(theirs, mine.saved) or _leads_to(mine.saved, theirs)
        ):
            theirs.id = sha256(theirs.id.encode()).hexdigest()[: len(theirs.id)]
        if mine and _leads_to(theirs, mine.saved):
            merged.kept += 1
            continue
        if mine:  # so that a tab which still shows the old position is told that it is stale
            theirs.revision = max(theirs.revision, mine.saved.revision + 1)
        put_run(db, theirs)
        merged.added += 1
    profile = read_profile(db)
    profile.absorb(arrival.profile)
    write_profile(db, profile)
    return merged
