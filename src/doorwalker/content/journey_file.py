"""journey.json, as types."""

from typing import Annotated

from msgspec import Meta

from doorwalker.content.files import File, NoticeName, Paragraphs, WorldId
from doorwalker.rules.fields import Copies, Data, Name, PictureKey, Prose, Whole
from doorwalker.rules.ruleset import Modifier

JOURNEY_FILE = "journey.json"
BY_THE_DOOR = "door"  # the name of the usual ending

WorldName = Annotated[Name, Meta(extra={"refers": "world"})]
EndingName = Annotated[Name, Meta(extra={"refers": "ending"})]
CommonName = Annotated[Name, Meta(extra={"refers": "name"})]


class Scene(Data, frozen=True):
    """A few lines and a picture."""

    title: Name
    words: Paragraphs
    picture: PictureKey | None = None


class LegPlan(Data, frozen=True):
    """Without `worlds`, any built-in world that has no content notice. The Door before it offers `offered` of them.

    `scene` and `carry` belong to the Door that ends it.
    """

    worlds: Annotated[tuple[WorldName, ...], Meta(min_length=1, max_length=20)] | None = None
    offered: Annotated[int, Meta(ge=1, le=4)] = 2
    pressure: Annotated[tuple[Modifier, ...], Meta(max_length=9)] = ()
    scene: Scene | None = None
    carry: Copies | None = None


class DoorPlan(Data, frozen=True):
    """What every Door but the last does. `rest` is what resting adds, for good, to a full heal."""

    carry: Copies = 10
    recovery: Whole = 6
    keepsakes_offered: Annotated[int, Meta(ge=0, le=9)] = 3
    rest: Modifier = Modifier("Rested", constants={"maxHp": 3})


class JourneyFile(File, frozen=True):
    """journey.json: worlds that are played in a row with one deck, and the story that is told between them."""

    journey_id: WorldId
    legs: Annotated[tuple[LegPlan, ...], Meta(min_length=2, max_length=9)]
    title: Name | None = None
    tagline: Prose = ""
    story: Paragraphs = ()
    picture: PictureKey | None = None
    content_notice: NoticeName | None = None
    door: DoorPlan = DoorPlan()
    common_names: Annotated[tuple[CommonName, ...], Meta(max_length=50)] = ()
    endings: Annotated[dict[EndingName, Scene], Meta(max_length=9)] = {}
