import os
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parent.parent

for name in [name for name in os.environ if name.startswith(("EXAMLOOM_", "OTEL_"))]:
    if not name.startswith("EXAMLOOM_TEST_"):
        del os.environ[name]
os.environ["EXAMLOOM_OFFLINE"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """Other people's documents and data sets, kept beside the checkout."""
    folder = ROOT.parent / "shared"
    if not (folder / "sources").is_dir():
        pytest.skip("needs the real sources and evaluation data in ../shared")
    return folder
