import pytest

from tests.support import LIBRARY, WORLD_IDS
from tools.world_pages import page_of, refreshed


@pytest.mark.parametrize("world_id", WORLD_IDS)
def test_a_worlds_page_lists_its_cards_as_they_are_now(world_id):
    folder = LIBRARY.world(world_id)
    page = page_of(folder).read_text(encoding="utf-8")
    assert page == refreshed(folder), "run: python -m tools.world_pages"
    assert [name for name in folder.cards.card_templates if f"\n| {name} |" not in page] == []
