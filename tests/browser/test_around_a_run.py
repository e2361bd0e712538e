"""The screens before and after the table say what is true, and lose nothing."""

import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.positions import position
from tests.browser.test_menus import write_world
from tests.game.players import PLAN, Player, short_journey, write_yard
from tests.support import hazard


def test_runs_in_progress_can_be_told_apart_and_do_not_pile_up(visit, home):
    for seed in ("first", "second", "third"):
        Player(home).start(world="eden-prime", seed=seed)
    player = visit()
    player.page.goto(f"{player.server.url}/#/home")
    expect(player(".way--resume")).to_contain_text(["Seed third", "Seed second"])
    player.button("All 3 runs").click()
    expect(player("dialog .way")).to_contain_text(["Seed third", "Seed second", "Seed first"])
    player.button("Abandon run").click()
    player.button("Abandon it").click()
    expect(player.button("All 2 runs")).to_be_visible()


def test_an_old_journey_asks_before_dropping_cards_and_its_loss_is_told_and_replayed(visit, home, tmp_path):
    packs = short_journey(tmp_path / "packs")
    traveller = Player(home, packs).start_old_journey().take_gift().win()
    interlude = traveller.view.interlude
    player = visit(packs=packs)
    player("[name=boon]").first.check()
    promised = player(".pick:has(input:checked) .arrival").text_content()
    player.button("Step through").click()
    expect(player("dialog")).to_contain_text(f"You would lose {interlude.gained[0]} for good")
    player.button("Leave them").click()
    player(".table").wait_for()
    table = traveller.open(traveller.view.id).view.table
    assert promised == f"You arrive with {table.hp} of {table.max_hp} HP."

    code = traveller.lose().view.code
    player.page.goto(f"{player.server.url}/#/chronicle")
    player.page.get_by_label("Result").select_option("lost")
    expect(player(".runs li")).to_contain_text([code])
    player.page.get_by_role("link", name="Replay").click()
    player.page.get_by_label("Step").fill("3")
    expect(player(".recap")).to_contain_text(f"You took the Keepsake {interlude.keepsakes[0].name}. Left behind")
    player.page.get_by_label("Step").fill("5")
    expect(player(".recap")).to_contain_text("Discarding Gate cost your last HP")
    player.button("Leave").click()
    expect(player.page.get_by_label("Result")).to_have_value("lost")
    player.page.get_by_role("link", name="Ending").click()
    expect(player(".trail li")).to_contain_text(["Crossed", "Lost here", "Not reached"])


def test_an_old_journey_can_end_at_the_notice_which_help_and_the_cards_also_show(visit, home, tmp_path):
    packs = short_journey(tmp_path / "packs", contentNotice="grief")
    Player(home, packs).start_old_journey().win().cross().win().cross()
    player = visit(packs=packs)
    player.button("End the run here").click()
    player.button("End it").click()
    expect(player(".ending")).to_contain_text("2 of 3 worlds crossed")

    player.page.get_by_role("link", name="Choose a world").click()
    player.button("Help").click()
    player("dialog").get_by_role("button", name="Content notice").click()
    expect(player("dialog .resources")).to_be_visible()
    player.press("Escape")
    player(f'[data-way="world:{PLAN.finale}"]').click()
    player.page.get_by_role("link", name="See its cards").click()
    expect(player(".notice")).to_be_visible()
    player.button("Continue").click()
    expect(player(".page--cards")).to_be_visible()


def test_a_daily_panel_left_open_past_midnight_shows_the_new_run_before_starting_it(visit):
    clock = [datetime(2030, 1, 1, 23, 59, tzinfo=UTC)]
    player = visit(now=lambda: clock[0])
    player.allowed.append("409")
    player('[data-way="daily"]').click()
    clock[0] = datetime(2030, 1, 2, tzinfo=UTC)
    player.button("Begin").click()
    expect(player(".start h2")).to_contain_text("2030-01-02")
    expect(player("#toast")).to_contain_text("new daily run")
    assert player.api("home")["runs"] == []


def test_a_saved_file_keeps_the_seed_that_is_being_typed(visit, tmp_path):
    player = visit(packs=[folder := write_world(tmp_path / "sands")])
    player('[data-way="world:sands"]').click()
    player.page.get_by_label("Seed").press_sequentially("half")
    write_world(folder, title="Dunes")
    expect(player(".start h2")).to_have_text("Dunes")
    player.page.keyboard.type("way")
    expect(player.page.get_by_label("Seed")).to_have_value("halfway")


def test_an_edited_scenario_shows_at_once_or_when_asked_if_moves_would_be_lost(visit, tmp_path):
    player = visit(position=position("Flock", "Peek"))
    (tmp_path / "position.json").write_text(json.dumps(position("Biter", "Tap", playerDraw=["Tap"] * 9)))
    expect(player(".slots .card__name")).to_have_text(["Biter", "Tap"])
    player.acts(player(".end-turn").click)
    (tmp_path / "position.json").write_text(json.dumps(position("Hatch", "Hit")))
    player.button("This position was edited").click()
    expect(player(".slots .card__name")).to_have_text(["Hatch", "Hit"])


def test_a_long_seed_and_a_mistyped_picture_are_explained(visit, tmp_path):
    player = visit(packs=[write_yard(tmp_path, Bench=hazard(1, insetKey="no-such-picture"))])
    player.allowed.append("400")
    expect(player("#banner")).to_contain_text("no-such-picture")
    player.start("yard", "x" * 101)
    expect(player(".start .error")).to_have_text("A seed can have at most 100 characters, and that one has 101.")
