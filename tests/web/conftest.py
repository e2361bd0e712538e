import httpx
import pytest

from tests.game.players import short_journey, write_yard
from tests.serving import serving


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The data folder of the server that these tests share."""
    folder = tmp_path_factory.mktemp("site")
    write_yard(folder / "worlds")
    return folder


@pytest.fixture(scope="session")
def client(site):
    """The real server, with yards in place of the Journey's first worlds."""
    packs = [word for pack in short_journey(site / "packs")[:-1] for word in ("--pack", pack)]
    with serving(site, *packs) as server, httpx.Client(base_url=server.url, trust_env=False, timeout=30) as client:
        yield client
