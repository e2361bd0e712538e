"""One run: what is saved of it, and the ways in which it moves on."""

import secrets
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Annotated, Literal, Self

from msgspec import Meta, Raw, field

from doorwalker.game.errors import UNREADABLE
from doorwalker.game.past import Snapshot, read_past, write_past
from doorwalker.game.plain import Count, Plain, RunId, Status
from doorwalker.game.replaying import Move, replayed
from doorwalker.game.run_content import Presentation, RunContent, world_of
from doorwalker.game.starts import Start
from doorwalker.rules import journey, saving
from doorwalker.rules.actions import Action
from doorwalker.rules.engine import RULES_VERSION, IllegalAction, apply
from doorwalker.rules.events import Event
from doorwalker.rules.journey import Cross, Loadout
from doorwalker.view.foresight import reveals
from doorwalker.view.log import beats

Instant = Annotated[datetime, Meta(tz=True)]


class Earned(Plain):
    kind: Literal["feat", "tier", "deck", "keepsake"]
    name: str
    about: str


class SavedRun(Plain, kw_only=True):
    """`state` is a snapshot, so resuming replays nothing. `past` is empty until it has been worked out.

    `climbs` says whether a win opens the next tier, and `listed` whether the run belongs in the Chronicle.
    """

    id: RunId
    start: Start
    content: str = field(name="edition")
    rules: Count = 1
    climbs: bool
    listed: bool
    started: Instant
    played: Instant
    loadout: Loadout = field(name="pack")
    state: Raw
    status: Status = "playing"
    revision: Count = 0
    moves: list[Move] = []
    undoable: Count = 0
    earned: list[Earned] = []
    past: bytes = b""


class Run:
    """A saved run, made ready to play. Its methods raise `IllegalAction` before they change anything."""

    def __init__(self, saved: SavedRun, content: RunContent) -> None:
        self.saved, self.content = saved, content
        self.state = saving.decode_state(saved.state, world_of(content, saved.loadout))
        self._snapshots: list[Snapshot] | None = None

    @classmethod
    def begin(cls, start: Start, content: RunContent, climbs: bool, now: datetime) -> Self:
        (deal,) = replayed(content, start.seed, [])
        saved = SavedRun(
            id=secrets.token_hex(8),
            start=start,
            content=content.digest,
            rules=RULES_VERSION,
            climbs=climbs,
            listed=start.mode != "scenario",
            started=now,
            played=now,
            loadout=deal.loadout,
            state=Raw(saving.encode(deal.state)),
            past=write_past([deal]),
        )
        run = cls(saved, content)
        run._stand_at(deal)
        return run

    @property
    def presentation(self) -> Presentation:
        """That of the world which the run is in, as it was saved."""
        return self.content.presentations[self.content.route.places(self.saved.loadout)[-1]]

    @property
    def at_interlude(self) -> bool:
        saved = self.saved
        return saved.status == "playing" and journey.at_interlude(self.content.route, saved.loadout, self.state)

    @property
    def leg_is_over(self) -> bool:
        return self.saved.status != "playing" or self.state.status != "playing"

    @property
    def leg_moves(self) -> list[Move]:
        moves = self.saved.moves
        return moves[max((at + 1 for at, move in enumerate(moves) if isinstance(move, Cross)), default=0) :]

    @property
    def can_undo(self) -> bool:
        return self.saved.undoable > 0 and (bool(self.saved.past) or len(self.past()) > 1)

    def past(self) -> list[Snapshot]:
        """The deal and a snapshot for each move, less any at the start that are lost. The last is the present."""
        if self._snapshots is None:
            self._snapshots = recorded = self._recorded_past()
            if len(recorded) <= len(self.saved.moves):
                self._snapshots = self._replayed_past() or recorded or [Snapshot(self.saved.loadout, self.state, [])]
                self.saved.past = write_past(self._snapshots)
                self.saved.undoable = min(self.saved.undoable, len(self._snapshots) - 1)
        return self._snapshots

    def leg_past(self) -> list[Snapshot]:
        return self.past()[-len(self.leg_moves) - 1 :]

    def act(self, action: Action) -> list[Event]:
        self._require_playing()
        state, events = apply(self.state, action)
        has_revealed = reveals(self.state, action)
        self._record(action, Snapshot(self.saved.loadout, state, beats(events)))
        self.saved.undoable = 0 if has_revealed or self.leg_is_over else self.saved.undoable + 1
        return events

    def undo(self) -> list[Event]:
        self._require_playing()
        saved, earlier = self.saved, self.past()[:-1]
        if not (saved.undoable and earlier):
            raise IllegalAction("There is nothing to undo: you cannot go back past something that you have seen.")
        saved.moves.pop()
        saved.undoable -= 1
        saved.past, self._snapshots = write_past(earlier), earlier
        self._stand_at(earlier[-1])
        return []

    def cross(self, decision: Cross) -> list[Event]:
        self._require_playing()
        seed = self.saved.start.seed
        loadout = journey.cross(self.content.route, self.saved.loadout, self.state, seed, decision)
        state, events = self.content.open_leg(loadout, seed)
        self._record(decision, Snapshot(loadout, state, beats(events)))
        return events

    def abandon(self) -> list[Event]:
        self._require_playing()
        self.saved.status, self.saved.undoable = "abandoned", 0
        self._compact()
        return []

    def _require_playing(self) -> None:
        if self.saved.status != "playing":
            raise IllegalAction("The run is over.")

    def _record(self, move: Move, reached: Snapshot) -> None:
        saved = self.saved
        if not saved.past:
            self.past()
        saved.past += write_past([reached], self.state, saved.loadout)
        saved.moves.append(move)
        self._snapshots = None
        self._stand_at(reached)
        if self.leg_is_over:
            self._compact()

    def _compact(self) -> None:
        """A record that is written in one piece is a fifth of the size."""
        self.saved.past = write_past(self.past())

    def _stand_at(self, snapshot: Snapshot) -> None:
        self.state = snapshot.state
        self.saved.loadout, self.saved.state = snapshot.loadout, Raw(saving.encode(snapshot.state))
        if not self.at_interlude:
            self.saved.status = self.state.status

    def _recorded_past(self) -> list[Snapshot]:
        with suppress(*UNREADABLE):
            return read_past(self.saved.past, partial(world_of, self.content))[-len(self.saved.moves) - 1 :]
        return []

    def _replayed_past(self) -> list[Snapshot]:
        """Nothing, unless today's rules lead to the very position that was saved."""
        with suppress(IllegalAction):
            snapshots = replayed(self.content, self.saved.start.seed, self.saved.moves)
            if saving.same_position(snapshots[-1].state, self.state):
                return [*snapshots[:-1], Snapshot(self.saved.loadout, self.state, snapshots[-1].beats)]
        return []
