"""Files as people really save them, files past the limits, and files that reach for more than their folder."""

import json
import os
import unicodedata

import pytest

from doorwalker.content import pictures
from doorwalker.content.checks.report import review
from doorwalker.content.folder import read_folder
from doorwalker.content.problems import MAX_PROBLEMS, printable
from tests.content.authors import PNG, effect, hazard, player, steps, world, write, write_world

HURT = effect("Damage", amount=1)
NAMES = ["Árbol caído", "Метель", "石の扉", "می‌خواهم", "किताब", "🕯️ Vigil"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and any file name")

DESTROY_ANY = effect("DestroyCardInHand", min=0, max=99)


def errors(folder):
    return [str(problem) for problem in review(folder) if problem.level != "warning"]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace(": 2", ": 2.0"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: json.dumps(json.loads(text.replace("Á", "A\u0301", 1))),
    ],
    ids=["bom", "utf-16", "crlf", "2.0", "decomposed", "escaped and partly decomposed"],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    text = json.dumps(world(dict.fromkeys(NAMES, hazard())), indent=1, ensure_ascii=False)
    clean = read_folder(write_world(tmp_path / "clean", text)).cards
    assert list(clean.card_templates) == ["Rock", *NAMES]
    assert read_folder(write_world(tmp_path / "saved", saved(text))).cards == clean


def test_names_print_as_written_and_control_characters_do_not():
    assert list(map(printable, NAMES)) == NAMES
    assert printable("a\x1b[2J\u202e\n\udcff") == r"a\x1b[2J\u202e\n\udcff"


def nested(depth):
    inner = HURT
    for _ in range(depth):
        inner = effect("ProgressGate", min=0, then=inner)
    return inner


def act_of(*counts):
    cards = [{"templateId": "Rock", "count": count} for count in counts]
    return world(deckComposition={"acts": [{"cards": [*cards, {"templateId": "The Walker", "count": 1}]}]})


def padded(size):
    return json.dumps(world()).ljust(size)


def with_card(card):
    return world({"Odd": card})


def with_cards(count):
    return world(cardTemplates={"Rock": hazard()} | {f"Card {n}": hazard() for n in range(count - 1)})


@pytest.mark.parametrize(
    ("build", "most", "said"),
    [
        (padded, 1_000_000, "larger than the limit of 1,000,000 bytes"),
        (lambda n: with_card(hazard(onDraw=nested(n - 4))), 64, "nested more than 64 levels"),
        (with_cards, 500, "has 501 entries; the limit is 500"),
        (lambda n: with_card(hazard(cost=n)), 999, "1000 is outside the limits of 0 to 999"),
        (lambda n: world({"x" * n: hazard()}), 60, "has 61 characters; the limit is 60"),
        (lambda n: with_card(hazard(flavor="x" * n)), 4000, "the limit is 4,000"),
        (lambda n: with_card(hazard(keywords=["Slow"] * n)), 20, "has 21 items; the limit is 20"),
        (lambda n: with_card(hazard(onDraw=steps(*[HURT] * (n - 1)))), 2000, "has 2,001 effects"),
        (lambda n: with_card(player(effect("Modal", branches=[HURT] * n))), 9, "has 10 items; the limit is 9"),
        (lambda n: with_card(player(effect("Modal", branches=[DESTROY_ANY] * n))), 1, "in 4,096 ways; the limit is"),
        (act_of, 99, "100 is outside the limits of 1 to 99"),
        (lambda n: act_of(*[99] * 5, n - 496), 500, "has 501 cards; the limit is 500"),
    ],
)
def test_a_limit_can_be_reached_and_not_passed(tmp_path, build, most, said):
    assert errors(write_world(tmp_path, build(most))) == []
    assert said in errors(write_world(tmp_path, build(most + 1)))[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[" * 400_000, "nested more than 64"),
        ('{"a":' + "[" * 900 + "]" * 900 + "}", "nested more than 64"),
        ('{"a": ' + "9" * 900_000 + "}", "far too long"),
        ('{"worldId": "a' + "\u0301\u0316" * 200_000 + '"}', "the limit is 60"),
        ('{"worldId": "\\ud800"}', "control character"),
    ],
    ids=["brackets", "deep list", "digits", "accents", "surrogate"],
)
def test_an_absurd_file_is_refused(tmp_path, text, said):
    assert said in errors(write_world(tmp_path, text))[0]


def test_a_flood_of_problems_is_cut_short(tmp_path):
    found = errors(write_world(tmp_path, world(**{f"field{n}": 0 for n in range(20_000)})))
    assert len(found) == MAX_PROBLEMS + 1 and "stopped after 100 problems" in found[-1]


def test_a_picture_past_the_limit_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_PICTURE_BYTES", len(PNG))
    write(tmp_path / "art" / "small.png", PNG)
    write(tmp_path / "art" / "large.png", PNG + b"0")
    assert list(read_folder(write_world(tmp_path)).pictures) == ["small"]
    assert "larger than the limit" in review(tmp_path)[0].message


@posix_only
def test_no_picture_or_file_is_read_from_outside_the_folder(tmp_path):
    outside, folder = write(tmp_path / "outside" / "private.png", PNG), write_world(tmp_path / "w")
    art = write(folder / "art" / "own.png", PNG).parent
    (art / "alias.png").symlink_to("own.png")
    (art / "linked.png").symlink_to(outside)
    (art / "insets").symlink_to(outside.parent)
    (art / "loop.png").symlink_to("loop.png")
    (tmp_path / "shortcut").symlink_to(folder)
    assert sorted(read_folder(tmp_path / "shortcut").pictures) == ["alias", "own"]
    assert sum("leads outside" in problem.message for problem in review(folder)) == 2

    (folder / "meta.json").symlink_to(write(outside.with_name("private.json"), {"secret": 1}))
    write(folder / "theme.json", {"backdrop": "../../outside/private"})
    linked, climbing = errors(folder)
    assert "is a link that leads outside" in linked and "missing picture" in climbing


@posix_only
@pytest.mark.parametrize(
    "make", [lambda path: os.mkfifo(path), os.mkdir, lambda path: path.symlink_to(path)], ids=["pipe", "folder", "loop"]
)
def test_a_special_file_is_never_opened(tmp_path, make):
    (tmp_path / "art").mkdir()
    for name in ("cards.json", "meta.json", "art/sky.png"):
        make(tmp_path / name)
    assert [problem.level for problem in review(tmp_path)] == ["fatal", "fatal", "warning"]
