import os
import shutil
import sys

import pytest

from build_support import ROOT
from tests.install.installation import Installation, output_of


@pytest.fixture
def installation(tmp_path):
    return Installation(tmp_path / "my environment")


@pytest.fixture
def clone(tmp_path):
    """What a fresh clone would hold, were everything in the work tree committed."""
    return _copy_work_tree(tmp_path / "my clone")


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """The sdist and the compiled wheel built from it: make's, or else new ones."""
    if folder := os.environ.get("PASSGO_TEST_DIST"):
        return ROOT / folder
    source = _copy_work_tree(tmp_path_factory.mktemp("source"))
    output_of(sys.executable, "-m", "build", "--no-isolation", cwd=source, PASSGO_COMPILE="1")
    return source / "dist"


def _copy_work_tree(folder):
    names = output_of(
        "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT
    )
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder
