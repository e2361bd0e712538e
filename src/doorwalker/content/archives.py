"""Unpacking a zipped world, within limits and only into a folder of its own."""

import shutil
import tempfile
import zipfile
import zlib
from hashlib import sha256
from pathlib import Path, PurePosixPath

from doorwalker.content.jsonfile import MAX_FILE_BYTES
from doorwalker.content.pictures import MAX_PICTURE_BYTES, PICTURE_TYPES
from doorwalker.content.problems import ContentError, Problem, quoted

MAX_ENTRIES = 5000
MAX_UNPACKED_BYTES = 200_000_000
DEEPEST = 6  # a Journey, its world, art, a folder within it and a file; one more, to say what is too deep
UNZIPPABLE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


def is_clutter(name: str) -> bool:
    """What an operating system or an editor leaves lying about."""
    return name.startswith(".") or name == "__MACOSX"


def unpacked(archive: Path, home: Path) -> Path:
    """The folder under `home` that holds this version of the zip. Raises `ContentError`."""
    try:
        status = archive.stat()
        versions = home / "unpacked" / _digest(archive.absolute())
        folder = versions / _digest((status.st_mtime_ns, status.st_ctime_ns, status.st_size))
        if not folder.exists():
            versions.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=versions.parent) as draft:
                _unpack(archive, Path(draft, "world"))
                shutil.rmtree(versions, ignore_errors=True)
                versions.mkdir(exist_ok=True)
                Path(draft, "world").rename(folder)
    except UNZIPPABLE as error:
        raise ContentError([Problem(str(archive), (), f"cannot be unzipped: {error}")]) from error
    return folder


def _digest(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()[:12]


def _unpack(archive: Path, folder: Path) -> None:
    """A file that no world reads is left empty, so that a misnamed one can still be pointed out."""
    folder.mkdir()
    with zipfile.ZipFile(archive) as zipped:
        entries = [entry for entry in zipped.infolist() if not entry.filename.endswith(("/", "\\"))]
        if len(entries) > MAX_ENTRIES:
            raise ValueError(f"it has {len(entries):,} files; the limit is {MAX_ENTRIES:,}")
        room = MAX_UNPACKED_BYTES
        for entry in entries:
            name = _safe_name(entry)
            if len(name.parts) > DEEPEST or any(map(is_clutter, name.parts)):
                continue
            with zipped.open(entry) as source:
                content = source.read(_most_needed(name))
            if (room := room - len(content)) < 0:
                raise ValueError(f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES:,} bytes")
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)


def _safe_name(entry: zipfile.ZipInfo) -> PurePosixPath:
    name = PurePosixPath(entry.filename.replace("\\", "/"))
    if name.is_absolute() or ".." in name.parts or ":" in entry.filename:
        raise ValueError(f"{quoted(entry.filename)} would be written outside its folder")
    if entry.flag_bits & 1:
        raise ValueError("it needs a password")
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # the others cannot be read in part
        raise ValueError(f"{quoted(entry.filename)} is compressed in an unusual way; zip it again with Deflate")
    return name


def _most_needed(name: PurePosixPath) -> int:
    """One byte past a file's limit, so that the usual check reports it."""
    suffix = name.suffix.lower()
    return MAX_FILE_BYTES + 1 if suffix == ".json" else MAX_PICTURE_BYTES + 1 if suffix in PICTURE_TYPES else 0
