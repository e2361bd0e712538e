"""A world whose outcome a test can choose, and a player who goes through `Game` as the page does."""

import json
import random
import sqlite3
from contextlib import closing, contextmanager

import msgspec
import pytest

from doorwalker.content.editions import FIRST_EDITION
from doorwalker.content.shared import load_shared
from doorwalker.game.chronicle import Filter
from doorwalker.game.codes import code_of
from doorwalker.game.errors import Refused
from doorwalker.game.game import Game
from doorwalker.game.requests import NewRun
from doorwalker.game.saved_runs import RunReader, put_run
from doorwalker.game.starts import Start
from doorwalker.game.store import tables
from doorwalker.rules.actions import END_TURN, Choose, Discard, Play
from doorwalker.rules.journey import Cross, Rest
from tests.support import LIBRARY, card, effect, hazard

PLAN = load_shared(FIRST_EDITION).journey  # its openers can open today's Journey too
JOURNEY_WORLDS = (*PLAN.openers, PLAN.finale)
OPEN_WORLDS = LIBRARY.journey("journey").stages[0]
GIFTS = ("Acorn", "Button", "Candle", "Dice", "Egg")
OFFER = effect("OfferBoon", setId="gifts", setName="Gifts", offeredCount=3, chooseCount=1)
REST = Cross((), Rest())


def write_json(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value))
    return path


def write_yard(parent, world_id="yard", meta=None, keywords=None, **templates):
    """Turn 1 deals Gate and Cache. Ending the turn wins, discarding Gate loses, and discarding Cache offers a card."""
    cards = {
        "Gate": hazard(999, onEndOfTurn=effect("SurviveWorld")),
        "Cache": hazard(0, onDiscarded=OFFER),
        **dict.fromkeys(GIFTS, card(effect("Brace", amount=1))),
        **templates,
    }
    act = {"cards": [{"templateId": name, "count": 1} for name in ("Gate", "Cache", load_shared().starter.closer)]}
    world = {"cardTemplates": cards, "pools": {"gifts": GIFTS}, "threat": "Gate", "deckComposition": {"acts": [act]}}
    write_json(parent / world_id / "cards.json", {"worldId": world_id, "keywords": keywords or {}, **world})
    write_json(parent / world_id / "meta.json", meta or {})
    return parent / world_id


def short_journey(parent, **finale_meta):
    """Packs that stand in for The Journey's worlds, and last for the first edition's finale."""
    return [*(write_yard(parent, world) for world in OPEN_WORLDS), write_yard(parent, PLAN.finale, finale_meta)]


def write_journey(folder, *legs, **fields):
    """Each leg is a world's id, or the whole of it. A yard is written for each world that is lacking."""
    legs = [{"worlds": [leg]} if isinstance(leg, str) else leg for leg in legs]
    for world in {world for leg in legs for world in leg.get("worlds", ())} - set(LIBRARY.worlds):
        if not (folder / world).exists():
            write_yard(folder, world)
    return write_json(folder / "journey.json", {"journeyId": folder.name, "legs": legs, **fields}).parent


def data(value):
    return json.loads(msgspec.json.encode(value))


@contextmanager
def refused(code, words=""):
    with pytest.raises(Refused, match=words or None) as caught:
        yield caught
    assert caught.value.code == code


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def add_fact(player, kind, key, value):
    with player.game.store.writing() as db:
        tables.put(db, "facts", (kind, key, value))


def edit_save(player, **changes):
    """Store the player's run with these fields changed."""
    with player.game.store.writing() as db:
        put_run(db, msgspec.structs.replace(RunReader(db).run(player.view.id).saved, **changes))


class Player:
    """`view` is the last that the game sent. Every move returns the player."""

    def __init__(self, home, packs=(), **options):
        self.home, self.packs, self.options = home, packs, options
        self.game, self.view = Game(home, packs, **options), None

    @property
    def runs(self):
        return self.game.runs

    def restart(self):
        """A new process would do no more than this."""
        self.game = Game(self.home, self.packs, **self.options)
        return self.open(self.view.id) if self.view else self

    def open(self, run_id):
        self.view = self.runs.view(run_id)
        return self

    def start(self, **request):
        self.view = self.runs.start(NewRun(**request))
        return self

    def start_old_journey(self, first=PLAN.openers[0], seed="abc"):
        """From a code of the first edition."""
        return self.start(code=code_of(Start("journey", first, seed, 0, "wayfarer")))

    def scenario(self, **file):
        return self.open(self.runs.open_scenario(write_json(self.home / "position.json", file)))

    def _send(self, call, *details):
        self.view = call(self.view.id, self.view.revision, *details)
        return self

    def act(self, action):
        return self._send(self.runs.act, action)

    def undo(self):
        return self._send(self.runs.undo)

    def abandon(self):
        return self._send(self.runs.abandon)

    def cross(self, decision=REST):
        return self._send(self.runs.cross, decision)

    def id_of(self, name):
        return next(held["id"] for held in data(self.view.table.hand) if held["face"]["name"] == name)

    def play(self, name, at=None):
        return self.act(Play(self.id_of(name), at and self.id_of(at)))

    def discard(self, name):
        return self.act(Discard(self.id_of(name)))

    def take_gift(self):
        return self.discard("Cache").act(Choose(0))

    def win(self):
        return self.act(END_TURN)

    def lose(self):
        return self.discard("Gate")

    def wander(self, moves, seed=0):
        """Random moves, until there are none or that many were made."""
        chance = random.Random(seed)
        for _ in range(moves):
            if self.view.table.moves:
                self.act(chance.choice(self.view.table.moves).action)
        return self

    def chronicle(self, **wanted):
        return self.game.chronicle(Filter(**wanted))
