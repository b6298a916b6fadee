import os
import random
from pathlib import Path

import hypothesis
import pytest

ROOT = Path(__file__).parent.parent

for name in [name for name in os.environ if name.startswith(("EXAMLOOM_", "OTEL_"))]:
    if not name.startswith("EXAMLOOM_TEST_"):
        del os.environ[name]
os.environ["EXAMLOOM_OFFLINE"] = "1"
os.environ["PYTHONPATH"] = str(ROOT / "tests/support/seeded")

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """Other people's documents and data sets, kept beside the checkout."""
    folder = ROOT.parent / "shared"
    if not (folder / "sources").is_dir():
        pytest.skip("needs the real sources and evaluation data in ../shared")
    return folder


@pytest.fixture
def broker(tmp_path):
    """An empty nats-server of the test's own."""
    from tests.support.containers import any_server

    with any_server(tmp_path / "broker") as server:
        yield server


@pytest.fixture
def settings(broker, tmp_path, monkeypatch):
    from examloom_runtime.settings import Settings

    # The seeds that the gateway draws are the same in every run.
    monkeypatch.setattr("secrets.randbelow", random.Random(0).randrange)
    return Settings(
        nats_url=broker.url, workspace=tmp_path / "workspace", retry_seconds=0.02, tick_seconds=0.2
    )


@pytest.fixture
async def client(settings):
    """Start the agents that it needs with `tests.support.hosting.running`."""
    from examloom import Client

    async with Client(settings=settings) as client:
        yield client
