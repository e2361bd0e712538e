"""Runs and worlds pass from one player to another."""

from playwright.sync_api import expect

from doorwalker.content.packing import zipped
from tests.browser.on_site import on_both, write_painted_yard
from tests.browser.test_everyone import barriers
from tests.content.authors import EXAMPLE

BACKDROP_WIDTH = """async () => {
    const picture = new Image();
    picture.src = getComputedStyle(document.querySelector("#scene")).getPropertyValue("--backdrop").slice(5, -2);
    await picture.decode();
    return picture.naturalWidth;
}"""


def choose_zip(player, content):
    with player.page.expect_file_chooser() as chooser:
        player.button("Choose a zip").click()
    chooser.value.set_files({"name": "world.zip", "mimeType": "application/zip", "buffer": content})


@on_both
def test_a_zipped_world_is_added_kept_played_and_removed(visit, tmp_path):
    player = visit()
    player.allowed.append("400")
    player.button("Add a world").click()
    choose_zip(player, b"no zip")
    expect(player("dialog .error")).to_contain_text("That file was not added.\nIt cannot be unzipped")
    assert player("dialog .error").bounding_box()["y"] > player.button("Choose a zip").bounding_box()["y"]
    choose_zip(player, zipped(write_painted_yard(tmp_path, "lawn")))
    expect(player(".start h2")).to_have_text("Lawn")
    assert player.page.evaluate(BACKDROP_WIDTH) == 256

    player.page.reload()
    player.button("Begin").click()
    expect(player(".world")).to_contain_text("Lawn")
    assert player.page.evaluate(BACKDROP_WIDTH) == 256
    player.page.goto(f"{player.server.url}/#/home")
    player.button("Add a world").click()
    player.button("Remove Lawn").click()
    player.button("Remove it").click()
    expect(player('[data-way="world:lawn"]')).to_have_count(0)
    player(".way--resume").click()
    player.acts(player(".end-turn").click)
    expect(player("h1")).to_have_text("Through the Door")


@on_both
def test_a_result_is_copied_and_its_link_or_code_starts_the_same_run(visit, where):
    player = visit()
    player.allowed.append("400")
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    run = player.api("runs", {"world": "eden-prime", "seed": "shared"})
    player.api(f"runs/{run['id']}/abandon", {"revision": 0})
    player.open_run(run)
    player.button("Share").click()
    assert barriers(player) == []
    player.button("Copy result").click()
    expect(player("#toast")).to_have_text("Result copied.")
    link = f"{player.server.url}/#/code/{run['code']}"
    assert player.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        f"Doorwalker · Eden Prime · {run['deck']}",
        "Turned back before setting out",
        "HP █",
        f"Play the same run: {link}" if where == "site" else f"Run code {run['code']}",
    ]

    player.page.goto(f"{link}%2")
    expect(player.page.get_by_label("Run code")).to_have_value(f"{run['code']}%2")
    player.page.goto(link[:-1])
    expect(player(".start .error").first).to_contain_text("code")
    player.page.goto(link)
    expect(player(".start")).to_contain_text(f"a run of Eden Prime: {run['deck']}, tier 0, seed shared.")
    player.page.get_by_label("Run code").fill(link)
    player.button("Begin").click()
    player(".table").wait_for()
    assert player.api(f"runs/{player.page.url.rpartition('/')[2]}")["table"] == run["table"]


def test_a_world_with_no_pictures_still_shows_its_shadows_parts(visit):
    player = visit(packs=[EXAMPLE])
    player.start("loose-ends", "bare")
    for part in (".chip--shadow i", ".omen__parts i"):
        expect(player(part).first).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
