import json
import shutil
from pathlib import Path

import msgspec
import pytest
from playwright.sync_api import expect

from tests.browser.driver import winning_line
from tests.browser.on_site import on_both
from tests.support import hazard

LINKS = ["https://findahelpline.com/", "https://988lifeline.org/", "https://988.ca/"]


def play_through_the_api(player, request, line):
    return play_on(player, player.api("runs", request), line)


def play_on(player, run, line):
    for _, action in line:
        run = player.api(f"runs/{run['id']}/act", {"revision": run["revision"], "action": msgspec.to_builtins(action)})
    return run


def write_world(folder, cost=2, **meta):
    folder.mkdir(exist_ok=True)
    acts = [{"cards": [{"templateId": "Dune", "count": 4}, {"templateId": "The Walker", "count": 1}]}]
    cards = {"worldId": "sands", "cardTemplates": {"Dune": hazard(cost)}, "threat": "Dune"}
    (folder / "cards.json").write_text(json.dumps(cards | {"deckComposition": {"acts": acts}}))
    (folder / "meta.json").write_text(json.dumps(meta))
    return folder


def test_no_world_picture_but_its_emblem_loads_before_it_is_chosen(visit):
    player = visit()
    fetched = "performance.getEntriesByType('resource').map(entry => entry.name).filter(name => name.includes('/art/'))"
    player.page.wait_for_function(f"() => {fetched}.length > 0")
    allowed = ["/art/shared/", *(world["emblem"] for world in player.api("home")["worlds"])]
    assert all(any(part in address for part in allowed) for address in player.page.evaluate(fetched))
    with player.page.expect_response("**/art/eden-prime/eden-prime-bg*"):
        player('[data-way="world:eden-prime"]').click()


@pytest.mark.req("W14-27a")
def test_the_support_notice_comes_first_once_for_the_profile_and_help_reopens_it(visit, tmp_path):
    player = visit(packs=[write_world(tmp_path / "sands", contentNotice="grief")])
    player.start("answers", "1")
    expect(player(".notice")).to_contain_text("grief, death and losing a parent")
    expect(player(".table")).to_have_count(0)
    links = player(".notice .resources a").evaluate_all("all => all.map(a => [a.href, a.target, a.rel])")
    assert links == [[link, "_blank", "noopener noreferrer"] for link in LINKS]

    player.button("Go back").click()
    player.start("sands", "1")
    player.button("Continue").click()
    expect(player(".world")).to_contain_text("Sands")
    assert [run["world"] for run in player.api("home")["runs"]] == ["sands"]

    player.open_run(player.api("runs", {"world": "answers"}))
    expect(player(".world")).to_contain_text("Answers")
    player.button("Help").click()
    player.button("Content notice").click()
    expect(player("dialog .resources a")).to_have_count(len(LINKS))


def test_an_edit_shows_without_a_restart_and_a_broken_one_leaves_the_last_good_version(visit, tmp_path):
    folder = write_world(tmp_path / "sands")
    player = visit(packs=[folder])
    player('[data-way="world:sands"]').click()
    player.page.get_by_role("link", name="See its cards").click()
    dune = player('.card[data-name="Dune"]')
    expect(dune.locator(".art--plain")).to_be_visible()
    write_world(folder, cost=11)
    expect(dune.locator(".cost b")).to_have_text("11")

    write_world(folder, cost="many")
    expect(player("#banner")).to_contain_text('card "Dune"')
    player.page.get_by_role("link", name="Choose a world").click()
    player.start("sands", "1")
    expect(player.card("Dune").locator(".cost b")).to_have_text("11")

    write_world(folder, cost=3)
    player.button("This world was edited").click()
    expect(player.card("Dune").locator(".cost b")).to_have_text("3")
    expect(player("#banner")).to_be_empty()


def test_a_position_is_saved_as_a_scenario_that_opens_on_the_table(visit, tmp_path, home):
    player = visit()
    player.set_out("eden-prime", "7")
    player.acts(player(".end-turn").click)
    hand = player(".slots .card__name").all_text_contents()
    player.button("Menu").click()
    with player.page.expect_download() as download:
        player.page.get_by_role("button", name="Save this position").click()
    saved = shutil.copy(download.value.path(), tmp_path / "saved.json")
    opened = visit(position=Path(saved))
    expect(opened(".slots .card__name")).to_have_text(hand)
    assert opened.page.url.split("#")[1] != player.page.url.split("#")[1]


@on_both
def test_the_daily_run_has_a_code_that_starts_it_and_a_mistyped_code_is_explained(visit):
    player = visit()
    player.allowed.append("status of 4")
    player.api("notices/grief", {})
    daily = player.api("home")["daily"]
    player('[data-way="daily"]').click()
    player.button("Begin").click()
    expect(player(".chips")).to_contain_text(daily["keepsake"]["name"])
    hand = player(".slots .card__name").all_text_contents()

    player.page.goto(f"{player.server.url}/#/home")
    player.button("Code").click()
    player.page.get_by_label("Run code").fill(daily["code"][:-2])
    player.page.keyboard.press("Enter")
    expect(player(".start .error")).to_contain_text("code")
    player.pause()
    player.page.get_by_label("Run code").fill(daily["code"].lower())
    player.page.keyboard.press("Enter")
    expect(player(".slots .card__name")).to_have_text(hand)


@on_both
def test_a_win_opens_a_tier_and_is_filtered_replayed_exported_and_imported(visit, tmp_path):
    seed, line = winning_line("new-derelict")
    player = visit()
    player.allowed.append("status of 4")
    play_through_the_api(player, {"world": "new-derelict", "seed": seed}, line)
    left = player.api("runs", {"world": "eden-prime"})
    player.api(f"runs/{left['id']}/abandon", {"revision": left["revision"]})
    player.page.reload()
    player('[data-way="world:new-derelict"]').click()
    expect(player("[name=tier] option:enabled")).to_have_count(2)

    player.page.get_by_role("link", name="Chronicle").click()
    expect(player(".figures dd")).to_have_text(["2", "1", "50%", "0", "1"])
    player.page.get_by_label("Result").select_option("won")
    expect(player(".runs li")).to_have_count(1)
    with player.page.expect_download() as download:
        player.page.get_by_role("button", name="Export profile").click()
    player("[type=file]").set_input_files(download.value.path())
    expect(player(".page [role=status]")).to_contain_text("Imported 0 runs; 2 were here already")
    player("[type=file]").set_input_files(Path(__file__))
    expect(player(".page .error")).to_be_visible()

    player.page.get_by_role("link", name="Replay").click()
    expect(player(".scrubber")).to_contain_text(f"Step 0 of {len(line)}")
    for _ in range(3):
        player.page.keyboard.press("ArrowRight")
    expect(player(".scrubber")).to_contain_text("Step 3 of")
    expect(player(".slots .card__name")).to_have_text([card.name for card in line[3][0].hand])
