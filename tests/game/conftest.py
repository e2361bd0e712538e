from functools import cache

import pytest

from doorwalker.content import library
from doorwalker.content.editions import is_built_in
from doorwalker.content.folder import read_folder
from tests.game.players import Player, short_journey, write_yard

read_once = cache(read_folder)


@pytest.fixture(autouse=True)
def quick_restarts(monkeypatch):
    """These tests restart the game hundreds of times, and the built-in worlds do not change meanwhile."""
    monkeypatch.setattr(
        library, "read_folder", lambda path, edition: (read_once if is_built_in(path) else read_folder)(path, edition)
    )


@pytest.fixture
def player(home):
    """With the yard dropped into the data folder."""
    write_yard(home / "worlds")
    return Player(home)


@pytest.fixture
def traveller(home, tmp_path):
    """With a yard in place of each of the Journey's worlds."""
    return Player(home, short_journey(tmp_path / "packs"))
