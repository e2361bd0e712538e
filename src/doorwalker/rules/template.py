"""Cards as the engine reads them: worked out once for a world, then shared by every state."""

from collections.abc import Iterable, Iterator

from msgspec import Struct, field

from doorwalker.rules.cards import AnyCard, HazardCard, PlayerCard
from doorwalker.rules.fields import parts_of, split_keyword
from doorwalker.rules.language.selectors import Cards
from doorwalker.rules.language.standing import AnyRule, Topic
from doorwalker.rules.step import Effect, Hook, Picks, Place


class CostLine(Struct, frozen=True, gc=False):
    """An addition to a printed cost. `caused_by` holds the ids of the cards in hand that cause it."""

    label: str
    amount: int
    caused_by: tuple[int, ...] = ()


class Cost(Struct, frozen=True, gc=False):
    total: int
    printed: int
    lines: tuple[CostLine, ...]

    def plus(self, lines: tuple[CostLine, ...]) -> "Cost":
        total = self.printed
        for line in (lines := self.lines + lines):
            total += line.amount
        return Cost(total if total > 0 else 0, self.printed, lines)


class Variant(Struct, frozen=True):
    """One way to play a card: its only one, or one branch of its first `Modal`."""

    branch: int | None
    effect: Effect
    needs_target: bool
    picks: Picks | None


def _variant(branch: int | None, effect: Effect) -> Variant:
    picks = next(filter(None, (part.picks() for part in effect.walk())), None)
    return Variant(branch, effect, mentions(effect, "target"), picks)


def mentions(written: object, subject: str) -> bool:
    """Whether any selector within it picks `subject`: "this", "target" or "it"."""
    return any(isinstance(part, Cards) and part.pick == subject for part in parts_of(written))


def by_topic(rules: Iterable[AnyRule]) -> dict[Topic, tuple[AnyRule, ...]]:
    topics: dict[Topic, tuple[AnyRule, ...]] = {}
    for rule in rules:
        topics[rule.topic] = (*topics.get(rule.topic, ()), rule)
    return topics


class Template:
    """`cost` is a player card's Energy, or a hazard's cost before any keyword. Saved as its name.

    `base` is the name without any upgrade. The engine reads the narrowest attribute that it can, since a preview
    knows of an unseen card only what all its candidates have in common.
    """

    def __init__(self, name: str, written: AnyCard, surcharges: tuple[CostLine, ...] = ()) -> None:
        self.name = self.base = name
        self.written = written
        self.keywords = dict(map(split_keyword, written.keywords))
        self.can_exile = written.can_exile
        self.rules = by_topic(written.rules)
        self.is_closer = self.is_threat = self.is_ordinary = self.is_back = False
        self.back: Template | None = None  # what the hand holds while it lies face down, if it can
        self.upgrade: Template | None = None

        hazard = written if isinstance(written, HazardCard) else None
        self.is_hazard = hazard is not None
        self.discardable = bool(hazard and hazard.discardable)
        self.tax = hazard.persistent_modifier if hazard else None
        self.hooks: dict[Hook, Effect] = hazard.hooks() if hazard else {}

        card = written if isinstance(written, PlayerCard) else None
        self.exhaust = bool(card and card.exhaust)
        self.family = card.family if card else None
        self.unique = bool(card and card.unique)
        self.spends_all = bool(card and card.energy_cost == "all")
        self.meter_costs = card.meter_costs if card else {}
        self.variants: tuple[Variant, ...] = ()
        if card:
            branches = card.effect.branches_taken()
            self.variants = tuple(_variant(*each) for each in enumerate(branches)) or (_variant(None, card.effect),)
        # Most cards need a target and nothing else, and listing their plays is the engine's busiest loop.
        self.only_aims = any(each.needs_target and each.branch is None and not each.picks for each in self.variants)

        printed = written.cost if isinstance(written, HazardCard) else written.energy_cost
        self.cost = Cost(0, 0 if printed == "all" else printed, ()).plus(surcharges)

    def effects(self) -> Iterator[tuple[Place, Effect]]:
        """Every effect of its hooks or of playing it, nested ones included."""
        for hook, effect in self.hooks.items():
            yield from ((hook, part) for part in effect.walk())
        for variant in self.variants:
            yield from (("effect", part) for part in variant.effect.walk())

    def __repr__(self) -> str:
        return f"<{self.name}>"


Marks = tuple[tuple[str, int], ...]


class Card(Struct, frozen=True, gc=False, omit_defaults=True):
    """One copy of a template. What changes about it in hand lives in the state.

    `act` is the act that dealt it, and `created` says that an effect made it. `marks` are the keywords that it bears
    while out of the hand, which are applied as it enters.
    """

    id: int
    template: Template = field(name="name")
    act: int = 0
    created: bool = False
    marks: Marks = ()

    @property
    def name(self) -> str:
        return self.template.name

    @property
    def seniority(self) -> int:
        """The key for putting cards in the order that they came into the run. An id only tells cards apart."""
        return self.id

    @property
    def likeness(self) -> tuple[str, int, bool, Marks]:
        """All but its id."""
        return self.name, self.act, self.created, self.marks

    def with_id(self, card_id: int) -> "Card":
        return Card(card_id, self.template, self.act, self.created, self.marks)

    def as_held(self, card_id: int) -> "Card":
        """With that id, and without the marks that it lost as it entered the hand."""
        return Card(card_id, self.template, self.act, self.created)

    def with_marks(self, marks: Marks) -> "Card":
        return Card(self.id, self.template, self.act, self.created, marks)
