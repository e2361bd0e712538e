"""Running the engine on a state whose hidden parts report every use, and can be made to turn out each way.

The generators become a `Probe`, and each unseen card an `Unseen`. Reading what all of an unseen card's candidates have
in common is no use of it. So no effect has to say that it depends on chance or on what is hidden.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, cast

from doorwalker.rules import rng
from doorwalker.rules.board import unseen_hazards, unseen_player_cards
from doorwalker.rules.hidden import could_be_under, unplaced_hazards
from doorwalker.rules.state import State
from doorwalker.rules.template import Card


class Unseen:
    """A card that is one of `candidates`, which are indices into its probe's `cards`."""

    __slots__ = ("_id", "candidates", "probe", "template")

    def __init__(self, probe: Probe, card_id: int, candidates: frozenset[int]) -> None:
        self.probe, self._id, self.candidates = probe, card_id, candidates

    @property
    def id(self) -> int:
        """It tells this card from others, but is not the true one, so using it ends certainty."""
        self.probe.touch()
        return self._id

    def with_id(self, card_id: int) -> Unseen:
        self.probe.touch()
        self._id = card_id
        return self

    def with_marks(self, marks: Any) -> Card:
        return Card(self.id, self.template, self.act, self.created, marks)

    def __getattr__(self, name: str) -> Any:
        if name == "template":  # made only on demand, since most unseen cards are never looked at
            self.template: Any = _UnseenTemplate(self)
            return self.template
        return self.probe.read(self, attrgetter(name))


class _UnseenTemplate:
    __slots__ = ("_card",)

    def __init__(self, card: Unseen) -> None:
        self._card = card

    def __hash__(self) -> int:
        raise TypeError("As a key, an unseen card's template would match nothing. Look it up through rng.ask.")

    @property
    def keywords(self) -> _UnseenEntries:
        return _UnseenEntries(self._card, attrgetter("template.keywords"))

    @property
    def hooks(self) -> _UnseenEntries:
        return _UnseenEntries(self._card, attrgetter("template.hooks"))

    def __getattr__(self, name: str) -> Any:
        return self._card.probe.read(self._card, attrgetter(f"template.{name}"))


class _UnseenEntries:
    """Asking after one keyword, or one hook, tells nothing of the others."""

    __slots__ = ("_card", "_entries")

    def __init__(self, card: Unseen, entries: Callable[[Card], dict[str, Any]]) -> None:
        self._card, self._entries = card, entries

    def get(self, key: str, default: object = None) -> Any:
        return self._card.probe.read(self._card, lambda card: self._entries(card).get(key, default))

    __getitem__ = __contains__ = get

    def __or__(self, others: dict[str, int]) -> Any:
        return self._card.probe.read(self._card, self._entries) | others


class Probe:
    """One execution. `script` says how its first open questions turn out; the rest turn out the first way.

    `widths` holds the number of ways of each question asked. `exact` is false if some ways cannot be scripted.
    """

    def __init__(self, state: State, script: Sequence[int] = ()) -> None:
        self.script, self.exact = script, True
        self.widths: list[int] = []
        self.cards: list[Card] = []
        self.unseen: list[Unseen] = []
        self.touches = 0
        self.on_first_touch: Callable[[], None] = lambda: None
        true_state = state
        self.state = state = state.clone()
        state.player_rng = state.world_rng = state.reward_rng = state.chance_rng = cast(int, self)
        own, hazards = unseen_player_cards(state), unseen_hazards(state)
        state.player_draw[own] = self._mixed(sorted(state.player_draw[own], key=attrgetter("id")))
        if state.face_down:
            state.world_draw[hazards] = self._mixed_with_face_down(true_state)
        else:
            state.world_draw[hazards] = self._mixed(sorted(state.world_draw[hazards], key=attrgetter("id")))

    def _mixed_with_face_down(self, state: State) -> list[Any]:
        """The world deck's unseen cards. Each face-down hazard becomes any of the same lot that it could be."""
        mixed, under = self._mixed(unplaced_hazards(state)), {}
        for back in state.hazards:
            if back.template.is_back:
                under[back.id] = card = mixed.pop()
                card._id = back.id
                card.candidates = frozenset(at for at in card.candidates if could_be_under(state, back, self.cards[at]))
        self.state.face_down = under
        return mixed

    def touch(self) -> None:
        self.touches += 1
        if self.touches == 1:
            self.on_first_touch()

    def decide(self, ways: int) -> int:
        """Which way the next open question turns out."""
        self.widths.append(ways)
        asked = len(self.widths)
        return self.script[asked - 1] if asked <= len(self.script) else 0

    def read(self, card: Unseen, attribute: Callable[[Card], Any]) -> Any:
        """The attribute's value, once the candidates are narrowed to those that share one."""
        indices = sorted(card.candidates)
        found = list(map(attribute, map(self.cards.__getitem__, indices)))
        if found and found.count(found[0]) == len(found):
            return found[0]
        values: list[Any] = []
        groups: list[set[int]] = []
        for index, value in zip(indices, found, strict=True):
            if value not in values:
                values.append(value)
                groups.append(set())
            groups[values.index(value)].add(index)
        self.touch()
        others = Counter([each.candidates for each in self.unseen if each is not card]).items()
        possible = [at for at, group in enumerate(groups) if sum(n for lot, n in others if lot <= group) < len(group)]
        way = possible[self.decide(len(possible))] if possible else 0
        card.candidates = frozenset(groups[way])
        return values[way]

    def ask(self, card: Any, question: Callable[[Any], Any]) -> Any:
        template = card.template
        return self.read(template._card, question) if isinstance(template, _UnseenTemplate) else question(card)

    def _mixed(self, cards: list[Any]) -> list[Any]:
        """As many unseen cards, each of which could be any of these."""
        ids, candidates = [], set[int]()
        for card in cards:
            if isinstance(card, Unseen):
                self.unseen.remove(card)
                candidates |= card.candidates
                ids.append(card._id)
            else:
                candidates.add(len(self.cards))
                self.cards.append(card)
                ids.append(card.id)
        shared = frozenset(candidates)
        mixed = [Unseen(self, card_id, shared) for card_id in ids]
        self.unseen += mixed
        return mixed

    def word(self) -> int:
        self.touch()
        self.exact = False
        return rng.word(self.touches)[1]

    def below(self, bound: int) -> int:
        if bound > 1:
            self.touch()
        return self.decide(bound) if bound > 1 else 0

    def pick(self, cards: list[Any]) -> int:
        """Unseen cards with the same candidates are one way between them."""
        marked = self.state.applied.keys() | self.state.progress.keys()
        kinds: dict[object, int] = {}
        for at, card in enumerate(cards):
            is_plain = isinstance(card, Unseen) and card._id not in marked
            kinds.setdefault((card.candidates, card in self.state.hand) if is_plain else at, at)
        if len(cards) > 1:
            self.touch()
        return [*kinds.values()][self.decide(len(kinds))]

    def holds_unseen(self, cards: list[Any]) -> bool:
        return any(isinstance(card, Unseen) for card in cards)

    def shuffle(self, items: list[Any]) -> None:
        if all(isinstance(item, Card | Unseen) for item in items):
            items[:] = self._mixed(items)
        else:
            items[:] = [items.pop(self.below(len(items))) for _ in range(len(items))]

    def shuffle_offer(self) -> None:
        self.touch()

    def insert(self, deck: list[Any], span: slice, card: Any) -> None:
        deck[span] = self._mixed([*deck[span], card])

    def contents(self, cards: list[Any]) -> list[Any]:
        unseen = [card for card in cards if isinstance(card, Unseen)]
        candidates = sorted(frozenset[int]().union(*(card.candidates for card in unseen)))
        if len(candidates) != len(unseen):
            return cards
        return [*(card for card in cards if not isinstance(card, Unseen)), *(self.cards[at] for at in candidates)]

    def _indices(self, card: Card) -> set[int]:
        return {at for at, each in enumerate(self.cards) if each is card}

    def locate(self, piles: Sequence[list[Any]], card: Any) -> tuple[list[Any], int] | None:
        wanted = self._indices(card)
        places: dict[object, tuple[list[Any], int]] = {}
        for number, pile in enumerate(piles):
            for at, each in enumerate(pile):
                if isinstance(each, Unseen) and each.candidates & wanted:
                    places.setdefault((number, each.candidates), (pile, at))
        if not places:
            return None
        if len(places) > 1:
            self.touch()
        pile, at = [*places.values()][self.decide(len(places))]
        for each in self.unseen:
            each.candidates = each.candidates - wanted or each.candidates
        self.unseen.remove(pile[at])
        pile[at] = card
        return pile, at

    def rewrite(self, old: Any, new: Any) -> None:
        wanted = self._indices(old)
        if any(isinstance(card, Unseen) and card.candidates & wanted for card in self.state.hand):
            self.touch()
            self.exact = False
        for at in wanted:
            self.cards[at] = new
