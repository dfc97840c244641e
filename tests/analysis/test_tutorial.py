"""The tutorial's bot and commands, and the examples in the simulator's manual, do as they say."""

import doctest
import re

import pytest

from build_support import ROOT
from tests.analysis.simulating import simulate

TUTORIAL = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
[BOT] = re.findall(r"```python\n(.*?)```", TUTORIAL, flags=re.DOTALL)
COMMANDS = re.findall(r"^\$ passgo simulate (.*)\n([^$`]*)", TUTORIAL, flags=re.MULTILINE)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "builder.py").write_text(BOT)
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path


def test_the_bot_takes_20_lines_and_is_measured_twice():
    assert (len(BOT.splitlines()) <= 20, len(COMMANDS)) == (True, 2)


@pytest.mark.parametrize(("arguments", "shown"), COMMANDS, ids=["random", "steady"])
def test_a_command_prints_what_the_page_shows(folder, arguments, shown):
    status, out, _ = simulate(folder, *arguments.split())
    assert (status, "%" in shown) == (0, True)
    assert " ".join(shown.split()) in " ".join(out.split())


@pytest.mark.parametrize("page", ["bots.md", "simulate.md"])
@pytest.mark.usefixtures("folder")
def test_the_python_examples_run(page):
    path = str(ROOT / "docs" / page)
    outcome = doctest.testfile(path, module_relative=False, encoding="utf-8", verbose=False)
    assert (outcome.failed, outcome.attempted > 0) == (0, True)
