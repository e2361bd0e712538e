"""What the tests of content and commands share: writing worlds, and running the command."""

import json
import os
import subprocess
import sys
from pathlib import Path

from typer.testing import CliRunner

from doorwalker.cli import app
from doorwalker.content.problems import ContentError

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "loose-ends"
PNG = b"\x89PNG\r\n\x1a\n" + bytes(20)


def effect(kind, **fields):
    return {"kind": kind, **fields}


def steps(*effects):
    return effect("Sequence", steps=list(effects))


def hazard(**fields):
    return {"kind": "world", "cost": 2, **fields}


def player(does, **fields):
    return {"kind": "player", "effect": does, **fields}


def world(cards=(), **fields):
    """A clean world that deals Rock and each hazard of `cards`, and in which Rock gives each player card."""
    cards = dict(cards)
    gifts = [effect("GainCard", template=name) for name, card in cards.items() if card.get("kind") == "player"]
    cards = {"Rock": hazard(onCleared=steps(*gifts)), **cards}
    dealt = [name for name, card in cards.items() if card.get("kind") != "player"]
    act = {"cards": [{"templateId": name, "count": 1} for name in (*dealt, "The Walker")]}
    return {"worldId": "quarry", "cardTemplates": cards, "threat": "Rock", "deckComposition": {"acts": [act]}, **fields}


def write(path, content):
    """Bytes and text as they are, anything else as JSON."""
    path.parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str | bytes) else json.dumps(content, indent=1)
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def write_world(folder, cards=None, **others):
    for name, content in {"cards": world() if cards is None else cards, **others}.items():
        write(folder / f"{name}.json", content)
    return folder


def run(*arguments):
    """The command, in this process: its exit status, output and error output."""
    try:
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    except ContentError as error:
        return 2, "", str(error)
    return result.exit_code, result.stdout, result.stderr


def run_apart(*arguments, cwd=None, **environment):
    """Python, in a process of its own."""
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, cwd=cwd, env=os.environ | environment, timeout=120)
    return done.returncode, done.stdout.decode(), done.stderr.decode()
