"""The examples in the manual's pages on bots and analysis do as they say."""

import json
import re
import shlex
import sys
from importlib import import_module

import pytest

from passgo.api.model import WEIGHTS
from passgo.bots.expert.network import Model
from tests.analysis.simulating import started
from tests.cases import slow_except
from tests.manual.pages import examples, run_pycon
from tests.serving import PATIENCE, command_line

BUILDER, TRADER = examples("bots.md", "python")
POSITION, TRADE = examples("compare.md", "json")
SESSIONS = [
    *examples("bots.md", "console"),
    *examples("simulate.md", "console"),
    *examples("compare.md", "console"),
    *examples("odds.md", "console"),
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "builder.py").write_text(BUILDER)
    (tmp_path / "trader.py").write_text(TRADER)
    (tmp_path / "now.json").write_text(POSITION)
    (tmp_path / "deal.json").write_text(TRADE)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)


def test_the_first_bot_takes_20_lines():
    assert len(BUILDER.splitlines()) <= 20


@pytest.mark.parametrize(
    "session",
    slow_except(SESSIONS, SESSIONS[0]),
    ids=["builder", "trader", "simulate", "compare", "trade", "odds"],
)
def test_a_command_prints_what_the_page_shows_and_writes_its_files(tmp_path, session):
    command, shown = session.split("\n", 1)
    arguments = shlex.split(command.removeprefix("$ passgo "))
    with started(command_line(*arguments), tmp_path) as process:
        out, errors = process.communicate(timeout=PATIENCE)

    pattern = ".*".join(re.escape(" ".join(part.split())) for part in shown.split("..."))
    assert process.returncode == 0, errors
    assert re.fullmatch(pattern, " ".join(out.split())), out
    assert all(
        (tmp_path / name).stat().st_size for name in re.findall(r"\w+\.(?:csv|png)", command)
    )


def test_the_python_examples_run():
    run_pycon("bots.md")
    run_pycon("simulate.md")
    run_pycon("compare.md")
    run_pycon("odds.md")


def run_tool(monkeypatch, line, *more):
    """One of the manual's training commands. Where an option is given twice, the last counts."""
    [commands] = examples("expert.md", "sh")
    _, _, module, *arguments = shlex.split(commands.splitlines()[line], comments=True)
    monkeypatch.setattr(sys, "argv", [module, *arguments, "--games", "1", *more])
    import_module("training.__main__" if module == "training" else module).main()


@pytest.mark.parametrize("start", [[], ["--afresh"]])
def test_training_writes_a_model_that_the_engine_reads(monkeypatch, tmp_path, start):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    monkeypatch.setattr("training.__main__.LEAST_STEPS", 5)
    run_tool(monkeypatch, 0, "--only", "junior", "--out", "model.json", *start)
    old, new = (json.loads(path.read_bytes()) for path in (WEIGHTS, tmp_path / "model.json"))
    networks = Model(new).networks
    assert [kind for kind in networks if old["networks"][kind] != new["networks"][kind]] == [
        "junior"
    ]


def test_trials_print_the_usual_style_and_each_change(monkeypatch, capsys):
    run_tool(monkeypatch, 1, "--against", "fixed")
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines] == ["fixed", "caution=2", "envy=0"]


@pytest.mark.slow
def test_the_strength_benchmark_prints_its_tables(monkeypatch, capsys):
    # The last release's expert comes from git, which a test cannot count on.
    monkeypatch.setattr("benchmarks.strength.MATCHES", [("expert", "steady", 1)])
    monkeypatch.setattr("benchmarks.strength.OTHER_TABLES", [("abba", "short", 2, 1)])
    monkeypatch.setattr("benchmarks.strength_coach.TABLES", [("junior-party", "older", {2: 1})])
    run_tool(monkeypatch, 2, "--only", "matches", "elsewhere", "calibration", "times")
    printed = capsys.readouterr().out
    assert (printed.count("\n|---"), "| `expert` | `steady` | 1 |" in printed) == (4, True)
