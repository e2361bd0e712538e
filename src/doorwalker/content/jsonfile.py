"""Reading an author's JSON file, within limits."""

import json
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from doorwalker.content.problems import ContentError, Problem

MAX_FILE_BYTES = 1_000_000
MAX_NESTING = 64
# Longer text is no name, and composing it can take quadratic time.
LONGEST_COMPOSED = 400


def composed(value: Any) -> Any:
    """Names are compared in one Unicode form, however an editor or a file system wrote them."""
    if isinstance(value, list):
        return [composed(item) for item in value]
    return unicodedata.normalize("NFC", value) if isinstance(value, str) and len(value) <= LONGEST_COMPOSED else value


class JsonObject(dict[str, Any]):
    """A JSON object that remembers the keys that were written more than once."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        pairs = [(composed(key), composed(value)) for key, value in pairs]
        super().__init__(pairs)
        written = Counter(key for key, _ in pairs) if len(self) < len(pairs) else {}
        self.repeated = [key for key, times in written.items() if times > 1]


def _number(written: str) -> float:
    """`3.0` is the whole number 3, as it is to a spreadsheet and to JSON Schema."""
    number = float(written)
    return int(number) if number.is_integer() else number


def read_json(path: Path, max_bytes: int = MAX_FILE_BYTES) -> Any:
    """Raises `ContentError`."""
    too_deep = f"is nested more than {MAX_NESTING} levels deep"
    try:
        if not path.is_file():
            reason = "is not a file" if path.exists() else "does not exist"
        elif path.stat().st_size > max_bytes:
            reason = f"is larger than the limit of {max_bytes:,} bytes"
        else:
            value = json.loads(path.read_bytes(), object_pairs_hook=JsonObject, parse_float=_number)
            if _within_nesting(value):
                return value
            reason = too_deep
    except OSError as error:
        reason = f"cannot be read: {error.strerror}"
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        reason = f"is not UTF-8 (line {line}); save it as UTF-8"
    except json.JSONDecodeError as error:
        reason = f"is not valid JSON: line {error.lineno}, column {error.colno}: {_syntax_slip(error)}"
    except RecursionError:
        reason = too_deep
    except ValueError:
        reason = "holds a number that is far too long"
    raise ContentError([Problem(str(path), (), reason)])


def _syntax_slip(error: json.JSONDecodeError) -> str:
    """The slips that people make by hand, by name."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not after.strip():
        return "the file ends too soon; is a closing bracket missing?" if before else "the file is empty"
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments"
    if after[0] in "'‘’“”":
        return 'text needs straight double quotes (")'
    if before.endswith(",") and after[0] in "]}" or "trailing comma" in error.msg:
        return "remove the comma after the last item"
    if error.msg.startswith("Invalid control"):
        return "text cannot hold a line break or a tab; is a closing quote missing?"
    return f"{error.msg.removesuffix(' at')}, found {after[0]!r}"


def _inside(value: Any) -> list[Any]:
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []


def _within_nesting(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_NESTING):
        level = [child for item in level for child in _inside(item) if isinstance(child, dict | list)]
    return not level


def texts_in(value: Any) -> Iterator[str]:
    """Every string value, at any depth."""
    waiting = [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            yield item
        waiting += _inside(item)
