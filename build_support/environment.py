"""Create a virtual environment with pip in it: `python -m build_support.environment FOLDER`."""

import importlib.util
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from build_support import BuildError


def create(folder: Path) -> None:
    python = folder / "bin/python"
    if python.exists() and _succeeds(python, "-m", "pip", "list"):
        return
    venv.create(folder, clear=True, symlinks=True)
    if importlib.util.find_spec("ensurepip") and _succeeds(python, "-m", "ensurepip"):
        return
    if not _install_debians_pip(python.absolute()):
        raise BuildError(
            f"{sys.executable} cannot put pip in a virtual environment. On Debian or Ubuntu, run "
            f"`sudo apt-get update && sudo apt-get install python3.{sys.version_info.minor}-venv`, "
            "then try again."
        )


def _install_debians_pip(python: Path) -> bool:
    """Debian's Python comes without ensurepip, but unpacking pip's package needs no root."""
    if not shutil.which("apt-get"):
        return False
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _succeeds("apt-get", "download", "python3-pip-whl", cwd=folder)
        for package in folder.glob("*.deb"):
            _succeeds("dpkg-deb", "--extract", package, folder)
        wheel = next(folder.rglob("pip-*.whl"), None)
        return wheel is not None and _succeeds(
            python, wheel / "pip", "install", "--no-index", wheel
        )


def _succeeds(*command: str | Path, cwd: Path | None = None) -> bool:
    return subprocess.run(command, cwd=cwd, capture_output=True, check=False).returncode == 0


if __name__ == "__main__":
    try:
        create(Path(sys.argv[1]))
    except (BuildError, OSError) as error:
        sys.exit(f"passgo: {error}")
