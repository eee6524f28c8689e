import shutil
from pathlib import Path

import pytest


@pytest.fixture
def home(tmp_path):
    """A user's folder, with their bots in it."""
    return shutil.copytree(Path(__file__).parent / "bots", tmp_path / "home")
