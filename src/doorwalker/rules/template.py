"""Cards as the engine reads them: worked out once for a world, then shared by every state."""

from msgspec import Struct, field

from doorwalker.rules.cards import AnyCard, HazardCard, PlayerCard
from doorwalker.rules.fields import split_keyword
from doorwalker.rules.step import Effect, Hook, Picks


class CostLine(Struct, frozen=True, gc=False):
    """An addition to a printed cost. `caused_by` holds the ids of the cards in hand that cause it."""

    label: str
    amount: int
    caused_by: tuple[int, ...] = ()


class Cost(Struct, frozen=True, gc=False):
    total: int
    printed: int
    lines: tuple[CostLine, ...]


class Variant(Struct, frozen=True):
    """One way to play a card: its only one, or one branch of its first `Modal`."""

    branch: int | None
    effect: Effect
    needs_target: bool
    gives_progress: bool
    picks: Picks | None


def _variant(branch: int | None, effect: Effect) -> Variant:
    parts = list(effect.walk())
    return Variant(
        branch,
        effect,
        any(part.needs_target for part in parts),
        any(part.gives_progress for part in parts),
        next(filter(None, (part.picks() for part in parts)), None),
    )


class Template:
    """`cost` is a player card's Energy, or a hazard's cost before any keyword. Saved as its name."""

    __slots__ = (
        *("name", "written", "is_hazard", "keywords", "cost"),
        *("exhaust", "variants", "only_aims"),
        *("discardable", "hooks", "tax"),
    )

    def __init__(self, name: str, written: AnyCard, surcharges: tuple[CostLine, ...] = ()) -> None:
        self.name = name
        self.written = written
        self.keywords = dict(map(split_keyword, written.keywords))
        self.is_hazard = isinstance(written, HazardCard)
        self.exhaust = isinstance(written, PlayerCard) and written.exhaust
        self.discardable = isinstance(written, HazardCard) and written.discardable
        self.tax = written.persistent_modifier if isinstance(written, HazardCard) else None
        self.hooks: dict[Hook, Effect] = {}
        self.variants: tuple[Variant, ...] = ()
        if isinstance(written, HazardCard):
            printed = written.cost
            self.hooks = written.hooks()
        else:
            printed = written.energy_cost
            branches = written.effect.branches_taken()
            self.variants = tuple(_variant(*taken) for taken in enumerate(branches)) or (
                _variant(None, written.effect),
            )
        # Most cards need a target and nothing else, and listing their plays is the engine's busiest loop.
        self.only_aims = any(
            variant.needs_target and variant.branch is None and not variant.picks for variant in self.variants
        )
        self.cost = Cost(max(0, printed + sum(line.amount for line in surcharges)), printed, surcharges)

    def __repr__(self) -> str:
        return f"<{self.name}>"


class Card(Struct, frozen=True, gc=False, omit_defaults=True):
    """One copy of a template. What changes about it lives in the state. `act` is the act that dealt it."""

    id: int
    template: Template = field(name="name")
    act: int = 0

    @property
    def name(self) -> str:
        return self.template.name
