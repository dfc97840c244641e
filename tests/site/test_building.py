"""What the site's build downloads, and what it leaves out."""

import re
import sys
from fnmatch import fnmatch

import grimp
import pytest

from build_support import ROOT, BuildError, site_downloads
from build_support.site_engine import NOT_OF_PASSGO, NOT_OF_STDLIB


def test_the_site_has_the_same_libraries_as_the_server():
    pinned = re.findall(r"^\S+==\S+", (ROOT / "constraints.txt").read_text(), re.MULTILINE)
    assert set(site_downloads.PINS["wheels"]) <= set(pinned)


def test_a_pyodide_with_another_hash_is_refused(tmp_path, monkeypatch):
    for name in site_downloads.PINS["pyodide"]:
        (tmp_path / name).write_text("something else")
    monkeypatch.setattr(site_downloads, "package_folder", lambda package: tmp_path)

    with pytest.raises(BuildError, match="does not have the hash"):
        site_downloads.pyodide_files()


def test_nothing_that_a_use_case_may_import_is_left_out():
    """An import inside a function would otherwise fail only when a player got there."""
    graph = grimp.build_graph("passgo", include_external_packages=True, cache_dir=None)
    needed = graph.find_upstream_modules("passgo.browser", as_package=True)
    wheels = {pin.split("==")[0].replace("-", "_") for pin in site_downloads.PINS["wheels"]}

    def is_shipped(module):
        path = module.replace(".", "/")
        files, unused = (f"{path}.py", f"{path}/__init__.py"), NOT_OF_PASSGO + NOT_OF_STDLIB
        is_known = module.split(".")[0] in {"passgo", *wheels, *sys.stdlib_module_names}
        return is_known and not any(fnmatch(file, pattern) for file in files for pattern in unused)

    # segno draws the QR codes of links to other devices, which the site refuses to make.
    # `live/encoding.py` imports orjson everywhere but in Pyodide.
    assert {module for module in needed if not is_shipped(module)} == {"orjson", "segno"}
