"""The game as calls by name, with JSON in and out. The server and the site's worker both come in here."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from doorwalker.game.chronicle import Filter
from doorwalker.game.errors import Refused
from doorwalker.game.game import Game
from doorwalker.game.plain import Count
from doorwalker.game.requests import Acceptance, Act, AtRevision, Crossing, Lessons, NewRun, RunCode

MAX_MESSAGE = 2000


class Call(NamedTuple):
    """`function` is given the game, and then an argument of each type in `takes`."""

    function: Callable[..., object]
    takes: tuple[Any, ...] = ()


def _method(name: str, *takes: Any) -> Call:
    return Call(lambda game, *arguments: attrgetter(name)(game)(*arguments), takes)


def _act(game: Game, run_id: str, ask: Act) -> object:
    """The cards and their art are nearly all of a view's bytes, so they are not sent to one who has them."""
    view = game.runs.act(run_id, ask.revision, ask.action)
    return replace(view, compendium=UNSET, art=UNSET) if view.cards_key == ask.cards_key else view


CALLS = {
    "home": _method("home"),
    "pulse": _method("pulse"),
    "worldCards": _method("world_cards", str),
    "describeCode": _method("describe_code", RunCode),
    "start": _method("runs.start", NewRun),
    "view": _method("runs.view", str),
    "act": Call(_act, (str, Act)),
    "prepare": Call(lambda game, run, ask: game.runs.prepare(run, ask.revision, ask.action), (str, Act)),
    "undo": Call(lambda game, run, ask: game.runs.undo(run, ask.revision), (str, AtRevision)),
    "cross": Call(lambda game, run, ask: game.runs.cross(run, ask.revision, ask.decision), (str, Crossing)),
    "abandon": Call(lambda game, run, ask: game.runs.abandon(run, ask.revision), (str, AtRevision)),
    "hint": _method("runs.hint", str),
    "log": _method("runs.log", str),
    "replay": _method("runs.replay", str, Count),
    "scenario": _method("runs.as_scenario", str),
    "chronicle": _method("chronicle", Filter),
    "changeSettings": _method("change_settings", dict[str, float | bool]),
    "teach": _method("teach", Lessons),
    "acceptNotice": _method("accept_notice", str, Acceptance | None),
    "exportProfile": _method("export_profile"),
    "addedWorlds": _method("added_worlds.listed"),
    "removeWorld": _method("added_worlds.remove", str),
}
CALLS_WITH_A_FILE = {"importProfile": _method("import_profile"), "addWorld": _method("added_worlds.add")}


def answer(game: Game, name: str, given: bytes) -> bytes:
    """The result as JSON. `given` is a JSON list of the arguments, or the file for a call that takes one.

    Raises `Refused`.
    """
    if call := CALLS_WITH_A_FILE.get(name):
        result = call.function(game, given)
    elif call := CALLS.get(name):
        result = call.function(game, *_arguments(call, given))
    else:
        raise Refused("missing", "There is no such call.")
    return result if isinstance(result, bytes) else msgspec.json.encode(result)


def refusal_json(code: str, message: str, view: object = None) -> bytes:
    error = {"error": {"code": code, "message": message[:MAX_MESSAGE]}}
    return msgspec.json.encode(error if view is None else error | {"view": view})


def decoded(text: bytes | msgspec.Raw, expected: Any) -> Any:
    """Raises `Refused`."""
    try:
        return msgspec.json.decode(text, type=expected)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refused("invalid", f"The request makes no sense: {error}") from error


def _arguments(call: Call, given: bytes) -> list[object]:
    parts = decoded(given, list[msgspec.Raw])
    if len(parts) != len(call.takes):
        raise Refused("invalid", f"The request has {len(parts)} arguments, and that call takes {len(call.takes)}.")
    return [decoded(part, expected) for part, expected in zip(parts, call.takes, strict=True)]
