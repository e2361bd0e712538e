"""How the files beside this one were made. It runs only against commit f5945b5, and they are never made again.

PYTHONPATH=CHECKOUT_OF_f5945b5/src python make.py
"""

import gzip
import json
import tempfile
from datetime import UTC, datetime, timedelta
from itertools import count, cycle
from pathlib import Path

import msgspec
from doorwalker.game.shelf import Shelf

from doorwalker.game.codes import code_of
from doorwalker.game.game import Game
from doorwalker.game.requests import NewRun
from doorwalker.game.starts import Start
from doorwalker.rules.journey import Cross, RemoveCard, Rest, TakeKeepsake
from doorwalker.sim.bots import BOTS

WORLDS = ("new-derelict", "eden-prime", "answers")
DECKS = ("wayfarer", "warden", "courier")
KEEPSAKES = ("satchel", "coin", "key", "watch", "lantern", "flask", "blanket", "whetstone", "map", "bell")


def starts():
    """Each start, its bot, and where it is left."""
    stops = cycle(("end", "end", "end", "choice", "end", "undo", "end", "abandon"))
    for n in range(33):
        keepsake = KEEPSAKES[n // 3] if n % 3 == n // 3 % 3 and n < 30 else None
        start = Start("world", WORLDS[n % 3], f"seed {n}" if n % 4 else f"s{n}", n % 11, DECKS[n // 2 % 3], keepsake)
        yield start, "random" if n % 7 == 6 else "greedy", next(stops)
    for n, stop in enumerate(("end", "interlude", "end", "choice", "end", "interlude", "undo", "end", "abandon")):
        yield Start("journey", WORLDS[n % 2], f"j{n}", n // 4, DECKS[n % 3]), "planner", stop


def play(game, view, bot, stop):
    while view.status == "playing":
        with game.store.reading() as db:
            state = Shelf(db).run(view.id).state
        late = view.leg + 1 >= min(2, view.legs) and state.turn > 2
        if late and (stop == "choice" and state.choice or stop == "undo" and view.can_undo):
            return view
        if stop == "abandon" and late:
            return game.runs.abandon(view.id, view.revision)
        if between := view.interlude:
            if stop == "interlude":
                return view
            perk = (Rest(), TakeKeepsake(between.keepsakes[0].id), RemoveCard(between.deck[0]))[view.revision % 3]
            view = game.runs.cross(view.id, view.revision, Cross(between.gained[:2], perk))
        else:
            view = game.runs.act(view.id, view.revision, bot.choose(state))
    return view


def seen(view):
    """One step of a replay, without its wording."""
    table = view.table
    hand = [[card.id, card.face.name, card.face.cost, card.progress] for card in table.hand]
    events = [{key: value for key, value in beat.items() if key != "text"} for beat in view.beats]
    return {"leg": view.leg, "turn": table.turn, "hp": table.hp, "energy": table.energy, "hand": hand, "events": events}


def make(home, folder):
    ticks = count()
    game = Game(home, now=lambda: datetime(2026, 12, 1, tzinfo=UTC) + timedelta(seconds=next(ticks)))
    game.accept_notice("grief")
    runs = {}
    asked = [(NewRun(code=code_of(start)), bot, stop) for start, bot, stop in starts()]
    for request, bot, stop in [*asked, (NewRun(daily=True), "greedy", "end")]:
        view = game.runs.start(request)
        view = play(game, view, BOTS[bot](view.seed), stop)
        with game.store.reading() as db:
            moves = Shelf(db).run(view.id).saved.moves
        runs[view.id] = {
            "code": view.code,
            "status": view.status,
            "canUndo": view.can_undo,
            "waitsFor": "choice" if view.table.choice else "interlude" if view.interlude else None,
            "moves": moves,
            "steps": [seen(game.runs.replay(view.id, step)) for step in range(len(moves) + 1)],
            "scenario": json.loads(game.runs.as_scenario(view.id)),
        }
    feats = {feat.id: feat.earned for feat in game.home().feats if feat.earned}
    files = {
        "expected.json": msgspec.json.encode({"runs": runs, "feats": feats}),
        "doorwalker-profile.json": game.export_profile(),
        "doorwalker.sqlite3": game.store.path.read_bytes(),
    }
    for name, content in files.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        make(Path(scratch), Path(__file__).parent)
