"""How worlds are presented, and edits to them while the game runs."""

from doorwalker.content.files import Palette
from tests.game.players import Player, data, refused, write_json, write_yard
from tests.support import hazard


def test_an_edit_shows_without_a_restart_and_a_broken_one_leaves_the_last_good_version(home, tmp_path):
    pack = write_yard(tmp_path)
    player = Player(home, [pack])
    first = player.game.pulse()
    assert (player.game.pulse(), first.problems) == (first, [])
    write_yard(tmp_path, meta={"title": "The Back Yard"}, Cache=hazard(7))
    assert player.game.pulse().content_version > first.content_version
    assert player.game.world_cards("yard").compendium.cards["Cache"].cost == 7
    (pack / "cards.json").write_text('{\n"worldId": oops')
    assert "line 2" in player.game.pulse().problems[0]
    assert player.game.home().problems == player.game.pulse().problems
    view = player.start(world="yard").view
    assert (view.title, view.compendium.cards["Cache"].cost) == ("The Back Yard", 7)


def test_a_world_dropped_in_while_the_game_runs_can_be_played(player, home):
    with refused("missing"):
        player.game.world_cards("field")
    write_yard(home / "worlds", "field")
    assert player.start(world="field").win().view.status == "won"


def test_a_look_is_the_theme_with_its_acts_overrides_and_every_default_spelled_out(player, home):
    yard = home / "worlds/yard"
    write_json(yard / "art/sky #1.png", "")
    theme = {"backdrop": "sky #1", "intrusionHue": "#111111", "acts": [{"intrusionHue": "#222222", "saturation": 0}]}
    write_json(yard / "theme.json", theme)
    world = data(player.game.home().worlds[-1])
    (look,) = world["looks"]
    assert (look["intrusionHue"], look["saturation"], look["overlay"]) == ("#222222", 0, None)
    assert look["palette"]["sky"] == Palette().sky and set(world["ambience"]) == {"drones", "wind"}
    assert look["backdrop"].startswith("/art/yard/sky%20%231?v=") and look["cardfront"].startswith("/art/shared/")


def test_a_picture_that_has_become_a_link_out_of_its_folder_is_not_given_out(player, home, tmp_path):
    picture = write_json(home / "worlds/yard/art/sky.png", "")
    player.game.pulse()
    assert player.game.picture("yard", "sky") == picture
    picture.unlink()
    picture.symlink_to(write_json(tmp_path / "private.png", ""))
    with refused("missing"):
        player.game.picture("yard", "sky")
