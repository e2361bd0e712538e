import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the real data folder, or waits for a study that it did not ask for."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DOORWALKER_HOME", str(folder))
    monkeypatch.setenv("DOORWALKER_STUDY", "0")
    return folder
