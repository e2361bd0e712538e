"""The files of a world folder, as types."""

from typing import Annotated, Literal

from msgspec import Meta, field

from doorwalker.rules import kinds
from doorwalker.rules.cards import AnyCard, Colour, Family, Keyword, Meter
from doorwalker.rules.fields import (
    MAX_NAME,
    CardName,
    Data,
    HazardName,
    Name,
    PictureKey,
    Positive,
    Prose,
)
from doorwalker.rules.language.standing import Rules
from doorwalker.rules.ruleset import Act, Shadow

Share = Annotated[float, Meta(ge=0, le=1)]
Paragraphs = Prose | Annotated[tuple[Prose, ...], Meta(max_length=20)]
NoticeName = Annotated[Name, Meta(extra={"refers": "notice"})]
WorldId = Annotated[str, Meta(min_length=1, max_length=MAX_NAME, pattern=r"^[^/\\.][^/\\]*$")]
Pool = Annotated[tuple[CardName, ...], Meta(min_length=1, max_length=100)]


class File(Data, frozen=True, kw_only=True):
    schema: Prose = field(default="", name="$schema")


class Content(File, frozen=True, kw_only=True):
    """Cards, keywords, pools, meters, families and named effects, each keyed by its name."""

    keywords: Annotated[dict[Name, Keyword], Meta(max_length=50)] = {}
    card_templates: Annotated[dict[Name, AnyCard], Meta(max_length=500)] = {}
    pools: Annotated[dict[Name, Pool], Meta(max_length=100)] = {}
    meters: Annotated[dict[Name, Meter], Meta(max_length=20)] = {}
    families: Annotated[dict[Name, Family], Meta(max_length=20)] = {}
    effects: Annotated[dict[Name, kinds.AnyEffect], Meta(max_length=100)] = {}


class DeckComposition(Data, frozen=True):
    acts: Annotated[tuple[Act, ...], Meta(min_length=1, max_length=9)]


Hazards = Annotated[tuple[HazardName, ...], Meta(min_length=1, max_length=30)]


class Road(Data, frozen=True):
    """The hazards that a world brings to the road."""

    first_elite: HazardName
    elites: Hazards
    side_hazards: Hazards
    shadows: Annotated[tuple[Shadow, ...], Meta(min_length=1, max_length=9)]


class CardsFile(Content, frozen=True):
    """cards.json: all that a world needs in order to be played."""

    world_id: WorldId
    threat: HazardName
    deck_composition: DeckComposition
    collapse_turn: Positive | None = None
    rules: Rules = ()
    road: Road | None = None
    borrow: Annotated[dict[Name, tuple[Name, ...]], Meta(max_length=20)] = {}


class EndingWords(Data, frozen=True):
    """The end screen of a second way to win."""

    title: Name
    words: Paragraphs
    picture: PictureKey | None = None


class MetaFile(File, frozen=True):
    """meta.json: a world's words."""

    title: Name | None = None
    tagline: Prose = ""
    story: Paragraphs = ()
    signature_verb: Name | None = None
    help: Paragraphs = ()
    victory: Prose = ""
    defeat: Prose = ""
    content_notice: NoticeName | None = None
    endings: Annotated[dict[Name, EndingWords], Meta(max_length=9)] = {}


class Palette(Data, frozen=True):
    """`sky` and `ground` stand in for a backdrop; `paper` tints the ledger; `accent` marks the world in menus."""

    sky: Colour = "#39434a"
    ground: Colour = "#1b1815"
    paper: Colour = "#dfcda4"
    accent: Colour = "#c9b27c"


class FrameStyle(Data, frozen=True):
    """A hazard's title band and edge."""

    band: Colour = "#8c2317"
    edge: Colour = "#9a7b57"


class Ambience(Data, frozen=True):
    """A synthesised bed of sound: drones at these pitches in hertz, and some wind."""

    drones: Annotated[tuple[Annotated[float, Meta(ge=30, le=2000)], ...], Meta(max_length=6)] = (73.4, 110)
    wind: Share = 0.3


class ActTheme(Data, frozen=True, kw_only=True):
    """What one act changes. `intrusion` is the overlay's opacity before any danger adds to it."""

    intrusion_hue: Colour | None = None
    reality_palette: Palette | None = None
    frame_style: FrameStyle | None = None
    backdrop: PictureKey | None = None
    overlay: PictureKey | None = None
    cardfront: PictureKey | None = None
    intrusion: Share | None = None
    saturation: Share | None = None


class ThemeFile(File, frozen=True):
    """theme.json: a world's look and sound. `acts` holds overrides, act by act."""

    world_id: Name | None = None
    intrusion_hue: Colour = "#cdb0ff"
    reality_palette: Palette = Palette()
    frame_style: FrameStyle = FrameStyle()
    backdrop: PictureKey | None = None
    overlay: PictureKey | None = None
    cardfront: PictureKey | None = None
    ambience: Ambience = Ambience()
    acts: Annotated[tuple[ActTheme, ...], Meta(max_length=9)] = ()


FileName = Literal["cards.json", "meta.json", "theme.json"]
WORLD_FILES: dict[FileName, type[File]] = {"cards.json": CardsFile, "meta.json": MetaFile, "theme.json": ThemeFile}


def paragraphs(written: str | tuple[str, ...]) -> tuple[str, ...]:
    return (written,) if isinstance(written, str) else written
