"""The shipped pictures and themes."""

import colorsys
import re
from collections import Counter
from itertools import combinations
from statistics import correlation

import pytest
from msgspec.structs import replace
from PIL import Image, ImageColor, ImageStat

from doorwalker.content.shared import SHARED, load_shared
from tests.support import LIBRARY, WORLD_IDS
from tests.worlds.palettes import lab, palette_distance

req = pytest.mark.req
SHARED_CONTENT = load_shared()
PAGE_PICTURES = ["shared-title", "shared-icon", "shared-cardback", "shared-grain", "shared-stain"]
SCENES = [
    *(f"{journey}-scene-{door}" for journey in ("journey", "trilogy") for door in (1, 2)),
    *("journey-ending", "the-beginning-ending-door", "the-beginning-ending-destiny"),
]
DISTINCT_PALETTES = 15
OWNERS = ["shared", *WORLD_IDS]
each_folder = pytest.mark.parametrize("owner", OWNERS)
each_world = pytest.mark.parametrize("world_id", WORLD_IDS)


def pictures(owner):
    return SHARED_CONTENT.pictures if owner == "shared" else LIBRARY.world(owner).pictures


def insets(owner):
    content = SHARED_CONTENT.content_for(on_road=True) if owner == "shared" else LIBRARY.world(owner).cards
    return {name: card.inset_key for name, card in content.card_templates.items()}


def inset_prefix(owner):
    """The one prefix of all the owner's insets, which is made of words from its id."""
    (stem,) = {key.partition("-inset-")[0] for key in insets(owner).values()}
    assert stem in owner
    return f"{stem}-inset-"


def listed(owner):
    prefix = inset_prefix(owner)
    readme = (SHARED.parent / owner / "art/insets/README.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([a-z][a-z-]*)` \| (.+?) \|", readme, re.MULTILINE)
    return {name: prefix + key.removeprefix(prefix) for key, name in rows}


def layers(world_id, layer):
    theme = LIBRARY.world(world_id).theme
    return {key for look in (theme, *theme.acts) if (key := getattr(look, layer))}


def opened(owner, key):
    with Image.open(pictures(owner)[key]) as picture:
        return picture.copy()


def share(channel, values):
    counts = channel.histogram()
    return sum(counts[value] for value in values) / sum(counts)


def middle(picture):
    width, height = picture.size
    return picture.crop((width // 3, height // 3, width * 2 // 3, height * 2 // 3))


@req("DERELICT-2", "DERELICT-3", "DERELICT-48")
@each_folder
def test_every_key_has_a_picture_in_its_own_folder_and_every_picture_one_use(owner):
    if owner == "shared":
        keepsakes = [keepsake.picture for keepsake in SHARED_CONTENT.keepsakes.values()]
        others = [*PAGE_PICTURES, *SCENES, SHARED_CONTENT.starter.cardfront, *keepsakes]
    else:
        others = [key for layer in ("backdrop", "overlay", "cardfront") for key in layers(owner, layer)]
    files = (SHARED.parent / owner / "art").rglob("*.*")
    assert Counter([*insets(owner).values(), *others]) == Counter(path.stem for path in files if path.suffix != ".md")


@req("DERELICT-1", "DERELICT-48", "W14-1", "W14-22", "W14-27")
@each_world
def test_a_theme_names_its_own_backdrop_overlay_and_cardfront(world_id):
    theme = LIBRARY.world(world_id).theme
    keys = [theme.backdrop, theme.overlay, theme.cardfront]
    assert keys == [f"{world_id}-{layer}" for layer in ("bg", "overlay", "cardfront")]


@req("DERELICT-3", "DERELICT-40", "DERELICT-48")
@each_folder
def test_insets_are_square_in_their_namespace_and_listed_in_their_readme(owner):
    folder = SHARED.parent / owner / "art/insets"
    readme = (folder / "README.md").read_text(encoding="utf-8")
    assert listed(owner) == insets(owner)
    assert [topic for topic in ("600x600", "100x100", "Finishing|finishing") if not re.search(topic, readme)] == []
    for key in listed(owner).values():
        with Image.open(folder / f"{key}.webp") as picture:
            assert picture.size == (600, 600), key
        assert (folder / f"{key}.webp").stat().st_size <= 46_000, key


@req("DERELICT-40")
def test_no_inset_is_blank_or_a_recolouring_of_another():
    thumbnails = {
        key: opened(owner, key).convert("L").resize((25, 25), Image.Resampling.BOX)
        for owner in OWNERS
        for key in listed(owner).values()
    }
    assert [key for key, thumbnail in thumbnails.items() if ImageStat.Stat(thumbnail).stddev[0] < 15] == []
    shapes = {key: list(thumbnail.crop((3, 3, 22, 22)).tobytes()) for key, thumbnail in thumbnails.items()}
    assert [(a, b) for a, b in combinations(shapes, 2) if correlation(shapes[a], shapes[b]) > 0.9] == []


@pytest.mark.parametrize("key", SCENES)
def test_a_scene_is_sixteen_by_nine_and_within_its_budget(key):
    assert opened("shared", key).size == (1200, 675)
    assert pictures("shared")[key].stat().st_size <= 110_000


@req("DERELICT-37")
@each_world
def test_a_backdrop_is_opaque_and_three_by_two(world_id):
    for key in layers(world_id, "backdrop"):
        picture = opened(world_id, key)
        assert (picture.mode, picture.width * 2) == ("RGB", picture.height * 3)


@req("DERELICT-38")
@each_world
def test_an_overlay_has_true_soft_alpha_and_leaves_the_centre_free(world_id):
    for key in layers(world_id, "overlay"):
        alpha = opened(world_id, key).getchannel("A")
        assert alpha.size == opened(world_id, f"{world_id}-bg").size
        assert 0.40 <= share(alpha, [0]) <= 0.55
        assert share(alpha, range(1, 255)) > 0.05
        assert share(middle(alpha), [0]) > 0.9


@req("DERELICT-39")
@each_folder
def test_a_cardfront_is_dark_and_quiet_with_clear_corners_and_an_opaque_inside(owner):
    picture = opened(owner, f"{owner}-cardfront")
    alpha, (width, height) = picture.getchannel("A"), picture.size
    assert (width, height) == (459, 600)
    assert [alpha.getpixel((x, y)) for x in (0, width - 1) for y in (0, height - 1)] == [0] * 4
    assert alpha.crop((20, 20, width - 20, height - 20)).getextrema() == (255, 255)
    assert share(picture.convert("L"), range(48)) >= 0.6
    assert ImageStat.Stat(middle(picture).convert("L")).stddev[0] < 10


def hue_and_saturation(colour):
    hue, saturation, _ = colorsys.rgb_to_hsv(*ImageColor.getrgb(colour))
    return hue * 360, saturation


@req("DERELICT-36")
def test_new_derelict_is_teal_steel_with_red_danger_and_a_violet_white_intrusion():
    theme = LIBRARY.world("new-derelict").theme
    hue, saturation = hue_and_saturation(theme.intrusion_hue)
    assert 250 < hue < 290 and saturation < 0.35
    assert 165 < hue_and_saturation(theme.reality_palette.accent)[0] < 200
    assert hue_and_saturation(theme.frame_style.band)[0] < 30


@req("W14-22", "W14-23")
def test_answers_goes_from_dust_through_violet_to_grey_blue():
    theme = LIBRARY.world("answers").theme
    dust, violet, grey = (
        hue_and_saturation((act.reality_palette or theme.reality_palette).accent) for act in theme.acts
    )
    assert (25 < dust[0] < 55, 250 < violet[0] < 290, 200 < grey[0] < 230) == (True, True, True)
    assert grey[1] < min(dust[1], violet[1])


@req("W14-23")
def test_no_two_worlds_palettes_look_alike():
    themes = {world_id: folder.theme for world_id, folder in LIBRARY.worlds.items()}
    distances = {(a, b): palette_distance(themes[a], themes[b]) for a, b in combinations(themes, 2)}
    assert {pair: round(distance, 1) for pair, distance in distances.items() if distance < DISTINCT_PALETTES} == {}


def test_the_palette_measure_matches_cielab_and_is_not_fooled_by_a_new_accent_alone():
    assert [round(value) for value in (*lab("#ffffff"), *lab("#ff0000"))] == [100, 0, 0, 53, 80, 67]
    theme = LIBRARY.world("new-derelict").theme
    copy = replace(theme, reality_palette=replace(theme.reality_palette, accent="#8fc0ff"))
    assert 0 < palette_distance(theme, copy) < DISTINCT_PALETTES
