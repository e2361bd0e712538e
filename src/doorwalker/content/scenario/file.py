"""The scenario format, and reading it."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType, field
from msgspec.structs import replace

from doorwalker.content.checks.errors import lint_content
from doorwalker.content.checks.form import Inspection
from doorwalker.content.files import Content
from doorwalker.content.jsonfile import read_json
from doorwalker.content.library import Library
from doorwalker.content.names import merged, names_in_reach, section
from doorwalker.content.problems import ContentError, Problem, quoted, raise_if_fatal, unknown
from doorwalker.content.rulesets import build_ruleset
from doorwalker.content.shared import load_shared
from doorwalker.rules.event_data import event_fields
from doorwalker.rules.fields import (
    Amount,
    CardName,
    Data,
    HazardName,
    KeywordName,
    Name,
    PlayerCardName,
    Positive,
    Prose,
    ValuedKeyword,
)
from doorwalker.rules.ruleset import Modifier, Ruleset
from doorwalker.rules.state import Status

MAX_PILE = 500
MAX_ACTIONS = 10_000
PILES = ("hand", "playerDraw", "playerDiscard", "worldDraw")

# A label, a name (the first such card in hand), or "name#id".
CardInHand = Annotated[str, Meta(min_length=1, max_length=80, extra={"refers": "card or label"})]


class Placed(Data, frozen=True):
    """A card with a label to call it by, or with applied keywords."""

    template_id: CardName
    label: Name | None = field(default=None, name="as")
    applied: tuple[ValuedKeyword, ...] = ()


class Move(Data, frozen=True):
    """Exactly one of `play`, `discard` and `choose`."""

    play: CardInHand | None = None
    target: CardInHand | None = None
    branch: Amount | None = None
    cards: tuple[CardInHand, ...] = ()
    discard: CardInHand | None = None
    choose: Amount | None | UnsetType = UNSET

    def __post_init__(self) -> None:
        if (self.play is not None) + (self.discard is not None) + (self.choose is not UNSET) != 1:
            raise ValueError('an action has exactly one of "play", "discard" and "choose"')
        if self.play is None and (self.target or self.cards or self.branch is not None):
            raise ValueError('"target", "branch" and "cards" go only with "play"')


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
    hand: tuple[CardName, ...] | UnsetType = UNSET
    cards: dict[CardInHand, ExpectedCard | None] | UnsetType = UNSET
    player_draw: tuple[CardName, ...] | UnsetType = UNSET
    player_discard: tuple[CardName, ...] | UnsetType = UNSET
    played: tuple[CardName, ...] | UnsetType = UNSET
    world_draw: tuple[CardName, ...] | UnsetType = UNSET
    choice: ExpectedChoice | None | UnsetType = UNSET
    events: tuple[dict[str, str | int | bool | None], ...] | UnsetType = UNSET


PlayerPile = Annotated[tuple[PlayerCardName | Placed, ...], Meta(max_length=MAX_PILE)]
ScenarioAction = Literal["endTurn"] | Move


class ScenarioFile(Content, frozen=True):
    """Without `hand`, the run opens normally from the seed, with `deck` as the starter deck if it is given."""

    world: Name
    title: Prose = ""
    seed: int | Prose = 0
    hand: Annotated[tuple[CardName | Placed, ...], Meta(max_length=MAX_PILE)] | None = None
    player_draw: PlayerPile = ()
    player_discard: PlayerPile = ()
    world_draw: Annotated[tuple[HazardName | Placed, ...], Meta(max_length=MAX_PILE)] = ()
    hp: Positive | None = None
    energy: Amount | None = None
    deck: Annotated[tuple[PlayerCardName, ...], Meta(max_length=MAX_PILE)] | None = None
    modifiers: Annotated[tuple[Modifier, ...], Meta(max_length=50)] = ()
    withheld: tuple[PlayerCardName, ...] = ()
    actions: Annotated[tuple[ScenarioAction, ...], Meta(max_length=MAX_ACTIONS)] = ()
    expect: Expected = Expected()


class Scenario(Struct, frozen=True):
    file: ScenarioFile
    ruleset: Ruleset


class _CardsAndLabels(set[str]):
    def __contains__(self, name: object) -> bool:
        template, _, card_id = str(name).rpartition("#")
        return super().__contains__(name) or (card_id.isdecimal() and super().__contains__(template))


def read_scenario(path: Path, library: Library) -> Scenario:
    """Raises `ContentError`."""
    raw, shared = read_json(path), load_shared()
    world_id = raw.get("world") if isinstance(raw, dict) else None
    if not isinstance(world_id, str):
        raise ContentError([Problem(str(path), (), 'a scenario is an object whose "world" names a world')])
    try:
        folder = library.world(world_id)
    except ContentError as error:
        if error.problems[0].file:
            raise
        message = f"{error.problems[0].message} For a world that is not installed, add --pack and its folder"
        raise ContentError([Problem(str(path), ("world",), message)]) from None
    inherited = merged(shared.content, folder.cards)
    names = names_in_reach(raw, inherited, {*folder.pictures, *shared.pictures})
    placed = [card for pile in PILES if isinstance(raw.get(pile), list) for card in raw[pile] if isinstance(card, dict)]
    names["card or label"] = _CardsAndLabels(names["card"] | {str(card["as"]) for card in placed if "as" in card})
    inspection = Inspection(str(path), raw, ScenarioFile, names)
    lint_content(inspection, raw, shared.content)
    _lint_position(inspection, raw, inherited)
    _lint_events(inspection, raw)
    raise_if_fatal(inspection.problems)
    file = msgspec.convert(raw, ScenarioFile)
    return Scenario(file, _with_extras(build_ruleset(folder), merged(inherited, file), file))


def _lint_position(inspection: Inspection, raw: dict[str, Any], inherited: Content) -> None:
    labels: set[str] = set()
    for where, part in inspection.sound:
        if where[:1] == ("cardTemplates",) and len(where) == 2:
            before = inherited.card_templates.get(str(where[1]))
            if before and type(before) is not type(part):
                inspection.report(where, "a scenario may replace a world's card only with one of the same kind")
        if not isinstance(part, Placed):
            continue
        if part.label in labels:
            inspection.report((*where, "as"), f"the label {quoted(part.label)} is used twice")
        labels.update([part.label] if part.label else [])
        wanted = "hazard" if where[0] == "worldDraw" else "player card"
        if where[0] != "hand" and part.template_id not in inspection.names[wanted]:
            inspection.report(where, f"{quoted(part.template_id)} is not a {wanted}, so this is the wrong deck")
        if where[0] != "hand" and part.applied:
            inspection.report((*where, "applied"), "only a card in hand can have applied keywords")
    limit = load_shared().starter.constants.hand_limit
    if isinstance(raw.get("hand"), list) and len(raw["hand"]) > limit:
        inspection.report(("hand",), f"has {len(raw['hand'])} cards; the hand limit is {limit}")
    for pile in PILES[1:]:
        if raw.get("hand") is None and raw.get(pile):
            inspection.report((pile,), 'needs "hand" too; without it the run opens normally from the seed')
    if raw.get("hand") is not None and raw.get("deck") is not None:
        inspection.report(("deck",), 'cannot go with "hand"; list the cards in "playerDraw"')


def _lint_events(inspection: Inspection, raw: dict[str, Any]) -> None:
    events, fields = section(raw, "expect").get("events"), event_fields()
    for index, event in enumerate(events if isinstance(events, list) else ()):
        if not isinstance(event, dict):
            continue
        where, kind = ("expect", "events", index), event.get("kind")
        if isinstance(kind, str) and kind not in fields:
            inspection.report((*where, "kind"), unknown("event", kind, fields))
            continue
        valid = fields[kind] if isinstance(kind, str) else {name for names in fields.values() for name in names}
        for name in event:
            if name not in valid:
                inspection.report((*where, name), unknown("field", name, valid))


def _with_extras(ruleset: Ruleset, content: Content, file: ScenarioFile) -> Ruleset:
    return replace(
        ruleset,
        keywords=content.keywords,
        card_templates=content.card_templates,
        pools=content.pools,
        deck=ruleset.deck if file.deck is None else file.deck,
        modifiers=file.modifiers,
        withheld=file.withheld,
        start_hp=file.hp,
    )
