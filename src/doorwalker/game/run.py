"""One run: what is saved of it, and the ways in which it moves on."""

import secrets
from datetime import datetime
from typing import Annotated, Literal, Self

from msgspec import Meta, Raw

from doorwalker.game.editions import Edition, world_of
from doorwalker.game.plain import Count, Plain, RunId, Status
from doorwalker.game.starts import Start
from doorwalker.rules import journey, saving
from doorwalker.rules.actions import Action
from doorwalker.rules.engine import IllegalAction, apply
from doorwalker.rules.events import Event
from doorwalker.rules.journey import Cross, Loadout
from doorwalker.view.log import reveals

Move = Action | Cross
Instant = Annotated[datetime, Meta(tz=True)]
NO_CHECKPOINT = Raw(b"null")


class Earned(Plain):
    kind: Literal["feat", "tier", "deck"]
    name: str
    about: str


class SavedRun(Plain):
    """`state` is a snapshot, so resuming replays nothing. The last `undoable` moves were made from `checkpoint`.

    `climbs` says whether a win opens the next tier, and `listed` whether the run belongs in the Chronicle.
    """

    id: RunId
    start: Start
    edition: str
    climbs: bool
    listed: bool
    started: Instant
    played: Instant
    pack: Loadout
    state: Raw
    status: Status = "playing"
    revision: Count = 0
    moves: list[Move] = []
    undoable: Count = 0
    checkpoint: Raw = NO_CHECKPOINT
    earned: list[Earned] = []


class Run:
    """A saved run, made ready to play. Its methods raise `IllegalAction` before they change anything."""

    def __init__(self, saved: SavedRun, edition: Edition) -> None:
        self.saved, self.edition = saved, edition
        self.state = saving.decode_state(saved.state, world_of(edition, saved.pack))

    @classmethod
    def begin(cls, start: Start, edition: Edition, climbs: bool, now: datetime) -> Self:
        pack = journey.first_loadout(edition.route)
        state, _ = edition.open_leg(pack, start.seed)
        listed, snapshot = start.mode != "scenario", Raw(saving.encode(state))
        run = cls(
            SavedRun(secrets.token_hex(8), start, edition.digest, climbs, listed, now, now, pack, snapshot), edition
        )
        run._moved()
        return run

    @property
    def at_interlude(self) -> bool:
        return self.saved.status == "playing" and journey.at_interlude(self.edition.route, self.saved.pack, self.state)

    @property
    def leg_is_over(self) -> bool:
        return self.saved.status != "playing" or self.state.status != "playing"

    def act(self, action: Action) -> list[Event]:
        self._require_playing()
        saved = self.saved
        self.state, events = apply(self.state, action)
        saved.moves.append(action)
        if reveals(events) or self.state.status != "playing":
            self._forget_checkpoint()
        else:
            saved.checkpoint = saved.checkpoint if saved.undoable else saved.state
            saved.undoable += 1
        self._moved()
        return events

    def undo(self) -> list[Event]:
        self._require_playing()
        saved = self.saved
        if not saved.undoable:
            raise IllegalAction("There is nothing to undo: you cannot go back past something that you have seen.")
        state = saving.decode_state(saved.checkpoint, self.state.world)
        for move in saved.moves[-saved.undoable : -1]:
            assert not isinstance(move, Cross)
            state, _ = apply(state, move)
        self.state = state
        saved.moves.pop()
        saved.undoable -= 1
        if not saved.undoable:
            self._forget_checkpoint()
        self._moved()
        return []

    def cross(self, decision: Cross) -> list[Event]:
        self._require_playing()
        saved = self.saved
        pack = journey.cross(self.edition.route, saved.pack, self.state, saved.start.seed, decision)
        self.state, events = self.edition.open_leg(pack, saved.start.seed)
        saved.pack = pack
        saved.moves.append(decision)
        self._moved()
        return events

    def abandon(self) -> list[Event]:
        self._require_playing()
        self.saved.status = "abandoned"
        self._forget_checkpoint()
        return []

    def _require_playing(self) -> None:
        if self.saved.status != "playing":
            raise IllegalAction("The run is over.")

    def _forget_checkpoint(self) -> None:
        self.saved.undoable, self.saved.checkpoint = 0, NO_CHECKPOINT

    def _moved(self) -> None:
        self.saved.state = Raw(saving.encode(self.state))
        if not self.at_interlude:
            self.saved.status = self.state.status
