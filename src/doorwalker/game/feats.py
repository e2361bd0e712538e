"""Feats: conditions over the events and states of one leg. They are content, in `worlds/shared/feats.json`."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from msgspec import Struct

from doorwalker.content.shared import read_shared
from doorwalker.game.past import Snapshot
from doorwalker.rules.fields import Data, Name, Prose
from doorwalker.rules.keywords import bearers
from doorwalker.rules.state import State

Scope = Literal["action", "turn", "leg"]


class Span(Data, frozen=True):
    at_least: int = 0
    at_most: int | None = None

    def holds(self, number: int) -> bool:
        return self.at_least <= number and (self.at_most is None or number <= self.at_most)


class Happening(Struct, frozen=True):
    """An event's fields, the state in which its action was taken, and which action and turn it belongs to."""

    fields: dict[str, Any]
    before: State
    place: dict[Scope, int]


class Sign(Data, frozen=True, kw_only=True):
    """An event with these fields. `bearing` says how many cards in hand bore each keyword as its action began."""

    event: dict[str, str | int]
    bearing: dict[str, Span] = {}

    def shows_in(self, happening: Happening) -> bool:
        return self.event.items() <= happening.fields.items() and all(
            span.holds(len(bearers(happening.before, keyword))) for keyword, span in self.bearing.items()
        )


class Tally(Sign, frozen=True):
    """How many `times` a sign has shown so far, `during` this action, turn or leg."""

    times: Span
    during: Scope = "leg"

    def holds(self, so_far: list[Happening]) -> bool:
        now = so_far[-1].place[self.during]
        return self.times.holds(sum(past.place[self.during] == now and self.shows_in(past) for past in so_far))


class Feat(Data, frozen=True):
    """Earned `when` a sign shows and all `counts` hold. `world`, `journey` and `leg` (from 0) confine it."""

    name: Name
    about: Prose
    when: Sign
    counts: tuple[Tally, ...] = ()
    world: str | None = None
    journey: str | None = None
    leg: int | None = None


@cache
def load_feats() -> dict[str, Feat]:
    return read_shared("feats.json", dict[str, Feat])


def _happenings(leg: list[Snapshot]) -> Iterator[Happening]:
    for action, snapshot in enumerate(leg):
        before = leg[max(0, action - 1)].state
        turn = before.turn
        for fields in snapshot.beats:
            turn = fields.get("turn", turn)
            yield Happening(fields, before, {"action": action, "turn": turn, "leg": 0})


def feats_of(leg: list[Snapshot], journey_id: str | None = None) -> list[str]:
    """The ids of the feats that this leg performs."""
    happenings = list(_happenings(leg))
    return [
        feat_id
        for feat_id, feat in load_feats().items()
        if happenings
        and feat.world in (None, leg[0].state.world.ruleset.world_id)
        and feat.journey in (None, journey_id)
        and feat.leg in (None, leg[0].loadout.leg)
        and any(
            feat.when.shows_in(happening) and all(tally.holds(happenings[:count]) for tally in feat.counts)
            for count, happening in enumerate(happenings, 1)
        )
    ]
