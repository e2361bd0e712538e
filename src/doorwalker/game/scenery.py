"""How a world is presented: its words, each act's look, and each card's art."""

from collections.abc import Mapping
from typing import Any, TypedDict

from msgspec import Struct
from msgspec.structs import asdict

from doorwalker.content.files import ActTheme, FrameStyle, Palette, paragraphs
from doorwalker.content.folder import WorldFolder
from doorwalker.content.library import Library
from doorwalker.content.rulesets import linked
from doorwalker.content.shared import load_shared
from doorwalker.game.pictures import own_or_shared_picture, shared_picture
from doorwalker.game.plain import Plain
from doorwalker.game.run_content import Presentation, RunContent, presentation_of
from doorwalker.rules.cards import UPGRADE_MARK
from doorwalker.rules.ruleset import Act, Modifier, Ruleset, act_names
from doorwalker.view.compendium import ModifierView, modifier_view

FULL_INTRUSION = 0.85


class Look(Plain):
    intrusion_hue: str
    palette: dict[str, str]
    frame: dict[str, str]
    backdrop: str | None
    overlay: str | None
    cardfront: str | None
    intrusion: float
    saturation: float


class Standing(Plain):
    """A profile's record in one world, or on the Journey. `tier` is the highest that is open."""

    tier: int
    wins: int
    runs: int


class AmbienceView(TypedDict):
    drones: tuple[float, ...]
    wind: float


class EndingView(Plain):
    title: str
    words: str
    picture: str | None


class WorldView(Standing):
    id: str
    title: str
    tagline: str
    verb: str | None
    story: tuple[str, ...]
    help: tuple[str, ...]
    victory: str
    defeat: str
    notice: str | None
    act_names: list[str]
    looks: list[Look]
    endings: dict[str, EndingView]
    ambience: AmbienceView
    emblem: str | None


class CardArt(Plain):
    inset: str | None
    front: str | None


class KeepsakeView(ModifierView, frozen=True):
    id: str


def _whole(part: Palette | FrameStyle) -> dict[str, Any]:
    """With its defaults, which content types leave out when they are encoded."""
    return asdict(part)


def keepsake_view(keepsake_id: str, keepsake: Modifier) -> KeepsakeView:
    view = modifier_view(keepsake)
    return KeepsakeView(view.name, view.flavor, shared_picture(view.picture), view.text, keepsake_id)


class Scenery(Struct):
    """`folder` is None for a world that is no longer installed, which then has no pictures of its own."""

    id: str
    presentation: Presentation
    folder: WorldFolder | None

    def picture(self, key: str | None) -> str | None:
        return own_or_shared_picture(self.id, self.folder, key)

    def cardfront(self, key: str | None = None) -> str | None:
        return self.picture(key or self.presentation.theme.cardfront) or shared_picture(load_shared().starter.cardfront)

    def view(self, acts: tuple[Act, ...], standing: Standing) -> WorldView:
        meta, ambience = self.presentation.meta, self.presentation.theme.ambience
        return WorldView(
            **asdict(standing),
            id=self.id,
            title=self.presentation.title,
            tagline=meta.tagline,
            verb=meta.signature_verb,
            story=paragraphs(meta.story),
            help=paragraphs(meta.help),
            victory=meta.victory,
            endings={
                name: EndingView(each.title, " ".join(paragraphs(each.words)), self.picture(each.picture))
                for name, each in meta.endings.items()
            },
            defeat=meta.defeat,
            notice=meta.content_notice,
            act_names=act_names(acts),
            looks=[self._look(act, len(acts)) for act in range(len(acts))],
            ambience=AmbienceView(drones=ambience.drones, wind=ambience.wind),
            emblem=self._emblem(),
        )

    def _emblem(self) -> str | None:
        """The picture of the world's threat."""
        threat = self.folder and self.folder.cards.card_templates.get(self.folder.cards.threat)
        return self.picture(threat.inset_key) if threat else None

    def _look(self, index: int, acts: int) -> Look:
        theme = self.presentation.theme
        act = theme.acts[index] if index < len(theme.acts) else ActTheme()
        rising = round(FULL_INTRUSION * index / max(1, acts - 1), 2)
        return Look(
            act.intrusion_hue or theme.intrusion_hue,
            _whole(act.reality_palette or theme.reality_palette),
            _whole(act.frame_style or theme.frame_style),
            self.picture(act.backdrop or theme.backdrop),
            self.picture(act.overlay or theme.overlay),
            self.cardfront(act.cardfront),
            rising if act.intrusion is None else act.intrusion,
            1 if act.saturation is None else act.saturation,
        )


def installed_scenery(folder: WorldFolder) -> Scenery:
    return Scenery(folder.id, presentation_of(folder), folder)


def leg_scenery(library: Library, content: RunContent, place: int) -> Scenery:
    """Words and looks follow the installed world, so a designer's edit shows in a run that is under way."""
    world_id = content.route.legs[place].world_id
    folder = library.worlds.get(world_id)
    return installed_scenery(folder) if folder else Scenery(world_id, content.presentations[place], None)


def card_art(
    ruleset: Ruleset, here: Scenery, legs: list[Scenery], brought: Mapping[str, Scenery] | None = None
) -> dict[str, CardArt]:
    """A card keeps the pictures of the world that it comes from, and a shared one has the shared front.

    `legs` are the worlds whose names were settled together, and `brought` has the home of any other world's card.
    """
    shared, installed = load_shared(), [(place, place.folder) for place in legs if place.folder]
    worlds = linked([folder for _, folder in installed])[0] if installed else []
    homes = {name: place for (place, _), cards in zip(installed, worlds, strict=True) for name in cards.card_templates}
    homes |= brought or {}
    # A card of an earlier edition may have left its world, but its picture has not.
    painted = {key: place for place, folder in installed for key in folder.pictures}
    places = {place.id: place for place in (*legs, *homes.values())}
    fronts = {world_id: place.cardfront() for world_id, place in places.items()}
    shared_front = shared_picture(shared.starter.cardfront)

    common = shared.content_for(on_road=True).card_templates

    def art_of(name: str, key: str | None) -> CardArt:
        if name not in homes and name in common:
            return CardArt(shared_picture(key), shared_front)
        home = homes.get(name) or painted.get(key or "", here)
        return CardArt(home.picture(key), fronts[home.id])

    art = {name: art_of(name, card.inset_key) for name, card in ruleset.card_templates.items()}
    return {
        name + UPGRADE_MARK: art[name]
        for name, card in ruleset.card_templates.items()
        if getattr(card, "upgrade", None)
    } | art
