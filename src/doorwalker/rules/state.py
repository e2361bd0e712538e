"""A run at one moment. Mutable, with one explicit `clone`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from doorwalker.rules import kinds
from doorwalker.rules.template import Card
from doorwalker.rules.text import Text, capitalised
from doorwalker.rules.world import RulesByTopic

if TYPE_CHECKING:
    from doorwalker.rules.events import Event
    from doorwalker.rules.world import World
else:  # neither is saved, so the decoder must not look inside them
    Event = World = Any

Status = Literal["playing", "won", "lost"]
Reason = Literal["door", "damage", "discard", "collapse", "overwhelmed"]


class Cause(Struct, frozen=True, gc=False, omit_defaults=True):
    """The card behind a step. If the player played it, its target and picked cards come too.

    `it` is the card that a hook or trigger is about, with the `cost` that it left at and any `excess` Progress.
    """

    card: Card | None
    played: bool = False
    target: int | None = None
    picked: tuple[int, ...] = ()
    it: Card | None = None
    cost: int | None = None
    excess: int = 0
    spent: int = 0


THE_RULES = Cause(None)


class Choice(Struct, frozen=True):
    """A question that pauses resolution. The option chosen is resolved next."""

    prompt: str
    options: tuple[kinds.AnyOption, ...]
    may_decline: bool
    cause: Cause

    def wordings(self) -> list[Text]:
        return [capitalised(option.describe(self.cause.played)) for option in self.options]


class Deferred(Struct, frozen=True, gc=False, omit_defaults=True):
    """An amount that waits for a later card or hand."""

    amount: int
    source: Card | None
    keyword: str = ""
    if_new: bool = False


class Ending(Struct, frozen=True, omit_defaults=True):
    """`name` tells a world's other ways to win from its Door."""

    reason: Reason
    source: Card | None
    name: str | None = None


class State(Struct, gc=False, rename="camel"):  # nothing in a state points back to it
    """Decks have their top card last. `hazards` and `cards` are the two halves of the hand, in the order drawn."""

    world: World
    hp: int
    energy: int
    player_rng: int
    world_rng: int
    reward_rng: int
    chance_rng: int
    status: Status = "playing"
    ending: Ending | None = None
    turn: int = 0
    act: int = -1
    next_id: int = 0
    brace: int = 0
    keyword_guard: int = 0

    hazards: list[Card] = []
    cards: list[Card] = []
    player_draw: list[Card] = []
    player_discard: list[Card] = []
    played: list[Card] = []
    world_draw: list[Card] = []
    aside: tuple[Card, ...] = ()
    habits: tuple[Card, ...] = ()  # played cards that have left a rule behind for the run
    # How many cards on top of each deck, and under the world's, the player knows: put there in view, or revealed.
    player_known: int = 0
    world_known: int = 0
    world_known_below: int = 0

    progress: dict[int, int] = {}
    # Clones share the inner dicts, so they are replaced and never edited.
    applied: dict[int, dict[str, int]] = {}
    # Clones share these dicts whole.
    granted: dict[int, dict[str, int]] = {}
    face_down: dict[int, Card] = {}  # the hazard under each back in `hazards`
    meters: dict[str, int] = {}
    lasting: RulesByTopic = {}
    gained: tuple[str, ...] = ()
    keepsakes: tuple[str, ...] = ()
    forked: tuple[str, ...] = ()  # the hazards of the ways taken

    progress_dealt_this_turn: int = 0
    plays_this_turn: int = 0
    clears_this_turn: int = 0
    discards_this_turn: int = 0
    fired_this_turn: tuple[str, ...] = ()  # of the triggers that have a limit
    abilities_this_turn: tuple[str, ...] = ()
    threat_dealt_this_turn: bool = False
    between_turns: bool = False
    struck: tuple[int, ...] = ()  # hazards given Progress by the card being played

    waiting_keywords: tuple[Deferred, ...] = ()
    waiting_destroys: tuple[Deferred, ...] = ()
    waiting_redraws: tuple[Deferred, ...] = ()
    stack: list[tuple[kinds.AnyStep, Cause]] = []  # the next step is last
    choice: Choice | None = None
    events: list[Event] = []  # of the action being resolved; empty between actions

    @property
    def hand(self) -> list[Card]:
        return self.hazards + self.cards

    @property
    def piles(self) -> tuple[list[Card], ...]:
        """The hand, both decks, and the played and discard piles."""
        return self.hazards, self.cards, self.played, self.player_discard, self.player_draw, self.world_draw

    def clone(self) -> State:
        twin: State = self.__copy__()  # type: ignore[attr-defined]
        twin.hazards = self.hazards[:]
        twin.cards = self.cards[:]
        twin.player_draw = self.player_draw[:]
        twin.player_discard = self.player_discard[:]
        twin.played = self.played[:]
        twin.world_draw = self.world_draw[:]
        twin.progress = self.progress.copy()
        twin.applied = self.applied.copy()
        twin.stack = self.stack[:]
        twin.events = []
        return twin


def find(cards: list[Card], card_id: int | None) -> Card | None:
    for card in cards:
        if card.id == card_id:
            return card
    return None
