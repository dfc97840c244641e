"""The parts of the build that pyproject.toml cannot state: the page and the compiled engine."""

import sys
from pathlib import Path

from setuptools import setup

# A build front end runs this file without its folder on the path.
sys.path.insert(0, str(Path(__file__).resolve().parent))

from build_support import commands

setup(
    ext_modules=commands.declared_extensions(),
    cmdclass={
        "build_ext": commands.BuildEngine,
        "build_py": commands.BuildPyWithPage,
        "sdist": commands.SdistWithPage,
    },
)
