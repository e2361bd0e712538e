"""The scenario format."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType, field

from doorwalker.content.files import Content, DeckComposition, MetaFile, Pool
from doorwalker.rules.cards import AnyCard, Keyword, Meter
from doorwalker.rules.fields import (
    CardName,
    Change,
    Data,
    HazardName,
    KeywordName,
    MeterName,
    Name,
    PlayerCardName,
    Positive,
    Prose,
    ValuedKeyword,
    Whole,
)
from doorwalker.rules.language.standing import AnyRule, Rules
from doorwalker.rules.ruleset import Constants, Modifier, Shadow
from doorwalker.rules.state import Status

MAX_PILE = 500
MAX_ACTIONS = 10_000
PILES = ("hand", "playerDraw", "playerDiscard", "worldDraw", "aside")

# A label, a name (the first such card in hand), or "name#id".
CardInHand = Annotated[str, Meta(min_length=1, max_length=80, extra={"refers": "card or label"})]


class Placed(Data, frozen=True):
    """A card with a label to call it by, or with applied keywords."""

    template_id: CardName
    label: Name | None = field(default=None, name="as")
    applied: tuple[ValuedKeyword, ...] = ()


class Move(Data, frozen=True):
    """Exactly one of `play`, `discard`, `use` and `choose`. An ability to `use` is given by name or by index."""

    play: CardInHand | None = None
    target: CardInHand | None = None
    branch: Whole | None = None
    cards: tuple[CardInHand, ...] = ()
    discard: CardInHand | None = None
    choose: Whole | None | UnsetType = UNSET
    use: Name | Whole | None = None

    def __post_init__(self) -> None:
        if sum(each is not None for each in (self.play, self.discard, self.use)) + (self.choose is not UNSET) != 1:
            raise ValueError('an action has exactly one of "play", "discard", "use" and "choose"')
        if self.play is None and (self.target or self.cards or self.branch is not None):
            raise ValueError('"target", "branch" and "cards" go only with "play"')


class OnBoard(Data, frozen=True):
    """How many cards on top of each deck the player knows."""

    world: Whole = 0
    player: Whole = 0


class ExpectedCard(Data, frozen=True):
    cost: int | UnsetType = UNSET
    progress: int | UnsetType = UNSET
    keywords: dict[KeywordName, int] | UnsetType = UNSET


class ExpectedChoice(Data, frozen=True):
    options: tuple[str, ...]


class Expected(Data, frozen=True):
    """Each of `events` holds some fields of an event; they must occur in this order, among any others."""

    status: Status | UnsetType = UNSET
    turn: int | UnsetType = UNSET
    hp: int | UnsetType = UNSET
    energy: int | UnsetType = UNSET
    brace: int | UnsetType = UNSET
    keyword_guard: int | UnsetType = UNSET
    hand: tuple[CardInHand, ...] | UnsetType = UNSET
    cards: dict[CardInHand, ExpectedCard | None] | UnsetType = UNSET
    player_draw: tuple[CardName, ...] | UnsetType = UNSET
    player_discard: tuple[CardName, ...] | UnsetType = UNSET
    played: tuple[CardName, ...] | UnsetType = UNSET
    world_draw: tuple[CardName, ...] | UnsetType = UNSET
    aside: tuple[CardName, ...] | UnsetType = UNSET
    meters: dict[MeterName, int] | UnsetType = UNSET
    choice: ExpectedChoice | None | UnsetType = UNSET
    events: tuple[dict[str, str | int | bool | None], ...] | UnsetType = UNSET


PlayerPile = Annotated[tuple[PlayerCardName | Placed, ...], Meta(max_length=MAX_PILE)]
ScenarioAction = Literal["endTurn"] | Move


class Standalone(Data, frozen=True):
    """What a scenario would otherwise take from its world and from the shared content, apart from cards."""

    constants: Constants
    threat: HazardName
    deck_composition: DeckComposition
    closer: HazardName
    door: HazardName
    meta: MetaFile = MetaFile()
    rules: Annotated[tuple[AnyRule, ...], Meta(max_length=200)] = ()
    keepsakes: Annotated[dict[Name, Modifier], Meta(max_length=200)] = {}
    own_meters: tuple[MeterName, ...] = ()
    shadows: tuple[Shadow, ...] = ()
    roles: dict[HazardName, Name] = {}


class ScenarioFile(Content, frozen=True, kw_only=True):
    """Without `hand`, the run opens normally from the seed, with `deck` as the starter deck if it is given."""

    world: Name
    # Room for all the worlds of a Journey.
    keywords: Annotated[dict[Name, Keyword], Meta(max_length=500)] = {}
    card_templates: Annotated[dict[Name, AnyCard], Meta(max_length=5000)] = {}
    pools: Annotated[dict[Name, Pool], Meta(max_length=1000)] = {}
    meters: Annotated[dict[Name, Meter], Meta(max_length=200)] = {}
    rules: Rules = ()
    edition: Positive | Literal["latest"] | None = None
    standalone: Standalone | None = None
    title: Prose = ""
    seed: int | Prose = 0
    hand: Annotated[tuple[CardName | Placed, ...], Meta(max_length=MAX_PILE)] | None = None
    player_draw: PlayerPile = ()
    player_discard: PlayerPile = ()
    world_draw: Annotated[tuple[HazardName | Placed, ...], Meta(max_length=MAX_PILE)] = ()
    aside: Annotated[tuple[CardName | Placed, ...], Meta(max_length=MAX_PILE)] = ()
    board: OnBoard | None = None
    meter_values: dict[MeterName, Change] = {}
    hp: Positive | None = None
    energy: Whole | None = None
    deck: Annotated[tuple[PlayerCardName, ...], Meta(max_length=MAX_PILE)] | None = None
    habits: Annotated[tuple[PlayerCardName, ...], Meta(max_length=MAX_PILE)] = ()
    modifiers: Annotated[tuple[Modifier, ...], Meta(max_length=50)] = ()
    withheld: tuple[PlayerCardName, ...] = ()
    actions: Annotated[tuple[ScenarioAction, ...], Meta(max_length=MAX_ACTIONS)] = ()
    expect: Expected = Expected()
