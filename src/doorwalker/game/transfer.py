"""A whole profile as one file, and merging such a file into a profile."""

import codecs
from hashlib import sha256
from sqlite3 import Connection

import msgspec
from msgspec import Raw

from doorwalker.content.problems import quoted
from doorwalker.game.briefs import brief_of
from doorwalker.game.editions import Edition
from doorwalker.game.errors import Refused
from doorwalker.game.history import leg_moves
from doorwalker.game.plain import Plain
from doorwalker.game.profile import Profile, read_profile, write_profile
from doorwalker.game.run import Run, SavedRun
from doorwalker.game.shelf import UNREADABLE, Shelf, put_edition, put_run
from doorwalker.rules import saving
from doorwalker.view.table import table_view

KIND = "doorwalker-profile"
FORMAT = 1


class Heading(Plain):
    """The part of the file that every format will share."""

    kind: str = ""
    format: int = 0


class ProfileFile(Heading, kw_only=True):
    """`checksum` is the SHA-256 of `data` without its white space, so an editor's reformatting does no harm."""

    checksum: str
    data: Raw


class Contents(Plain):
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
    runs = [run for run in Shelf(db).runs(db.execute("SELECT id FROM runs ORDER BY played")) if not _flaw(run)]
    editions = [Raw(edition.saved) for edition in dict.fromkeys(run.edition for run in runs)]
    data = msgspec.json.encode(Contents(read_profile(db), editions, [run.saved for run in runs]))
    return msgspec.json.encode(ProfileFile(KIND, FORMAT, checksum=sha256(data).hexdigest(), data=Raw(data)))


def read_export(file: bytes) -> Arrival:
    """Raises `Refused`, with the reason."""
    file = file.removeprefix(codecs.BOM_UTF8)
    try:
        heading = msgspec.json.decode(file, type=Heading)
    except UNREADABLE as error:
        if KIND.encode() in file[:100]:
            raise _damaged(f"it is cut short or garbled ({error})") from error
        heading = Heading()
    if heading.kind != KIND:
        raise Refused("invalid", "That file is not a Doorwalker profile. Nothing was changed.")
    if heading.format > FORMAT:
        raise Refused("invalid", "That profile comes from a newer release of Doorwalker. Update the game to import it.")
    try:
        wrapped = msgspec.json.decode(file, type=ProfileFile)
        data = msgspec.json.format(wrapped.data, indent=-1)
        if sha256(data).hexdigest() != wrapped.checksum:
            raise _damaged("its checksum does not match")
        contents = msgspec.json.decode(data, type=Contents)
        editions = {edition.digest: edition for edition in (Edition(bytes(saved)) for saved in contents.editions)}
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
    if saved.undoable > len(leg_moves(run)):
        return "it can undo more moves than it has made"
    try:
        brief_of(run)
        if saved.status == "playing":
            table_view(run.state, previews=False)
        if saved.undoable:
            saving.decode_state(saved.checkpoint, run.state.world)
    except UNREADABLE as error:
        return str(error)
    return None


def _checked(saved: SavedRun, editions: dict[str, Edition]) -> Run:
    try:
        if saved.edition not in editions:
            raise ValueError("its copy of the cards is missing")
        run = Run(saved, editions[saved.edition])
        if flaw := _flaw(run):
            raise ValueError(flaw)
    except UNREADABLE as error:
        raise _damaged(f"run {quoted(saved.id)} cannot be read ({error})") from error
    return run


def _leads_to(earlier: SavedRun, later: SavedRun) -> bool:
    """Whether `later` holds all that `earlier` does."""
    if (earlier.start, earlier.edition) != (later.start, later.edition):
        return False
    if earlier.status == "playing":
        return earlier.moves == later.moves[: len(earlier.moves)]
    return (earlier.status, earlier.moves) == (later.status, later.moves)


def merge(db: Connection, arrival: Arrival) -> Merged:
    """A run that went two ways on two machines is kept both ways. Merging the same file again adds nothing."""
    shelf, merged = Shelf(db), Merged()
    for edition in {run.edition for run in arrival.runs}:
        put_edition(db, edition)
    for theirs in (run.saved for run in arrival.runs):
        while (mine := shelf.readable(theirs.id)) and not (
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
