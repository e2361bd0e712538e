"""Run codes and the daily run."""

from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doorwalker.content.editions import EDITION, FIRST_EDITION
from doorwalker.content.shared import load_shared
from doorwalker.game.codes import NAME_LENGTH, code_of, read_code
from doorwalker.game.plain import MAX_SEED
from doorwalker.game.starts import SYMBOLS, Start, daily_start, fingerprint, random_seed
from tests.game.players import JOURNEY_WORLDS, OPEN_WORLDS, PLAN, Player, refused, write_yard

SHARED = load_shared()
WORLDS = [*JOURNEY_WORLDS, "yard", "塩の平原"]
SAMPLE = Start("world", "yard", "7k2qx", 3, "wayfarer")
NOON = datetime(2030, 5, 17, 12, tzinfo=UTC)


@given(
    world=st.sampled_from(WORLDS),
    seed=st.text(min_size=1, max_size=MAX_SEED) | st.text(SYMBOLS, min_size=1, max_size=12),
    tier=st.integers(0, len(SHARED.tiers)),
    edition=st.integers(FIRST_EDITION, EDITION),
    more=st.data(),
)
def test_a_code_holds_its_whole_start(world, seed, tier, edition, more):
    shared = load_shared(edition)
    deck = more.draw(st.sampled_from(list(shared.starter.decks)))
    extra = more.draw(st.sampled_from([None, "journey", *shared.keepsakes]))
    closed = more.draw(st.integers(0, len(shared.starter.keepsakes_earned_by)))
    mode, keepsake = ("journey", None) if extra == "journey" else ("world", extra)
    start = Start(mode, world, seed, tier, deck, keepsake, edition=edition, keepsakes_closed=closed)
    assert read_code(code_of(start), WORLDS) == start


@pytest.mark.parametrize(
    ("code", "start"),
    [
        ("50J5-H6TS-191J-PRV3-FAFN", Start("journey", "eden-prime", "Hello", 0, "wayfarer")),
        ("0064-J6TS-62G7-RG4C", Start("world", "answers", "62g7r", 0, "wayfarer")),
        ("20J5-H6TS-46JF-07EE-4G", Start("world", "eden-prime", "jf07e", 0, "wayfarer", "coin")),
    ],
)
def test_codes_that_were_given_out_keep_their_meaning_whatever_is_added(code, start):
    assert read_code(code, ["aardvark", *reversed(WORLDS), "zebra"]) == start
    assert code_of(start) == code


def test_no_two_decks_or_keepsakes_share_a_fingerprint():
    for names in (SHARED.starter.decks, SHARED.keepsakes):
        assert len({fingerprint(name, NAME_LENGTH) for name in names}) == len(names)


def test_a_code_is_short_and_forgives_case_dashes_spaces_and_lookalikes():
    assert len(code_of(Start("journey", "yard", random_seed(), 10, "courier"))) == len("XXXX-XXXX-XXXX-XXXX")
    code = code_of(SAMPLE)
    for typed in (code.lower(), code.replace("-", ""), f" {code.replace('-', ' – ')}\n", code.replace("0", "O")):
        assert read_code(typed, WORLDS) == SAMPLE


def test_every_wrong_swapped_or_missing_symbol_is_caught():
    code = code_of(SAMPLE).replace("-", "").lower()
    slips = {code[:at] + symbol + code[at + 1 :] for at in range(len(code)) for symbol in [*SYMBOLS, "", "u", "é"]}
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(len(code) - 1)}
    for slip in (slips | {"", "-", code[:8]}) - {code}:
        with refused("invalid", "not quite right"):
            read_code(slip, WORLDS)


def test_a_code_for_what_is_not_here_says_so():
    with refused("missing", "world that is not installed"):
        read_code(code_of(SAMPLE), JOURNEY_WORLDS)
    with refused("invalid", "newer release"):
        read_code(code_of(Start("world", "yard", "a", len(SHARED.tiers) + 1, "wayfarer")), WORLDS)


@pytest.mark.parametrize("way", [{"world": "yard"}, {"world": PLAN.openers[0]}, {"journey": PLAN.openers[1]}])
def test_a_code_starts_the_same_run_on_another_machine(player, tmp_path, way):
    mine = player.start(**way, seed="Grüße, 世界").view
    theirs = Player(tmp_path / "other", [write_yard(tmp_path)]).start(code=mine.code).view
    assert (theirs.table, theirs.seed, theirs.legs, theirs.code) == (mine.table, mine.seed, mine.legs, mine.code)


def test_the_daily_varies_over_every_world_and_keepsake():
    starts = [daily_start(date(2030, 1, 1) + timedelta(days)) for days in range(300)]
    assert {start.world for start in starts} == set(OPEN_WORLDS)
    assert {start.keepsake for start in starts} == set(SHARED.keepsakes)
    assert len({start.seed for start in starts}) == len(starts)


def entered(home, moment, packs=()):
    player = Player(home, packs, now=lambda: moment)
    player.game.accept_notice("grief")
    return player


def test_the_daily_is_the_same_for_everyone_all_day_whatever_they_installed(tmp_path):
    early = entered(tmp_path / "a", NOON.replace(hour=0)).start(daily=True).view
    packs = [write_yard(tmp_path, world) for world in (early.world, "yard")]
    late = entered(tmp_path / "b", NOON.replace(hour=23, minute=59), packs).start(daily=True).view
    assert (late.table, late.compendium, late.mode, late.outdated) == (early.table, early.compendium, "daily", False)


def test_the_daily_resumes_and_keeps_its_first_result(home):
    player = entered(home, NOON)
    promised, view = player.game.home().daily, player.start(daily=True).view
    assert (promised.world, promised.seed, promised.code) == (view.world, view.seed, view.code)
    assert [modifier.name for modifier in view.compendium.modifiers] == [promised.keepsake.name]
    assert player.start(daily=True).view.id == player.start(code=view.code).view.id == player.game.home().daily.run_id
    player.abandon()
    later = entered(home, NOON + timedelta(hours=1)).start(daily=True)
    while later.view.status == "playing":
        later.act(later.view.table.moves[-1].action)
    assert later.game.home().daily.result == "abandoned"
    tomorrow = entered(home, NOON + timedelta(1))
    assert (tomorrow.game.home().daily.result, tomorrow.game.home().daily.run_id) == (None, None)
    assert (tomorrow.start(code=view.code).view.table, tomorrow.view.mode) == (view.table, "world")
