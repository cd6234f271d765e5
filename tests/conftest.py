import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's folder."""
    monkeypatch.setenv("STAKEOUT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
