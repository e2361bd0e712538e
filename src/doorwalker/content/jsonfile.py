"""Reading an author's JSON file, within limits."""

import json
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any

from doorwalker.content.problems import ContentError, Problem

MAX_FILE_BYTES = 1_000_000
MAX_NESTING = 64


class JsonObject(dict[str, Any]):
    """A JSON object that remembers the keys that were written more than once."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.repeated = [key for key, times in Counter(key for key, _ in pairs).items() if times > 1]


def read_json(path: Path) -> Any:
    """Names are compared in one Unicode form, however an editor composed them. Raises `ContentError`."""
    too_deep = f"is nested more than {MAX_NESTING} levels deep"
    try:
        if not path.is_file():
            reason = "is not a file" if path.exists() else "does not exist"
        elif path.stat().st_size > MAX_FILE_BYTES:
            reason = f"is larger than the limit of {MAX_FILE_BYTES:,} bytes"
        else:
            text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
            value = json.loads(text, object_pairs_hook=JsonObject)
            if _within_nesting(value):
                return value
            reason = too_deep
    except OSError as error:
        reason = f"cannot be read: {error.strerror}"
    except UnicodeDecodeError as error:
        reason = f"is not UTF-8 (at byte {error.start}); save it as UTF-8"
    except json.JSONDecodeError as error:
        reason = f"is not valid JSON: line {error.lineno}, column {error.colno}: {error.msg}"
    except RecursionError:
        reason = too_deep
    except ValueError:
        reason = "holds a number that is far too long"
    raise ContentError([Problem(str(path), (), reason)])


def _within_nesting(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_NESTING + 1):
        nests = [item for item in level if isinstance(item, dict | list)]
        level = [child for item in nests for child in (item.values() if isinstance(item, dict) else item)]
    return not nests
