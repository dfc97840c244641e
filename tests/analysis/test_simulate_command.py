"""`passgo simulate`, as a real process."""

import json
import os
import signal
import sys
from itertools import count

import pytest

import passgo
from passgo.analysis import plots
from tests.analysis.simulating import WHIMSICAL, bot_file, figures, rows_in, simulate, started
from tests.server.client import eventually
from tests.serving import PATIENCE, command_line


def test_json_is_all_of_stdout_even_when_a_bot_prints(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bot_file(tmp_path, WHIMSICAL.replace("return", "print('hm'); return") + "print('hello')")
    bots = "mine.py:Whimsical, Steady"
    arguments = "abba --games 4 --seed 3 --json --plot a.png --rule max_rounds=2 --rule"
    status, out, errors = simulate(tmp_path, *arguments.split(), "auctions=False", "--bots", bots)

    rules = {"max_rounds": 2, "auctions": False}
    assert (status, "hm" in errors, "hello" in errors) == (0, True, True)
    assert figures(out) == figures(passgo.simulate("abba", bots, 4, seed=3, rules=rules, jobs=1))
    assert [bot["name"] for bot in figures(out)["bots"]] == ["mine.py:Whimsical", "steady"]
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.slow
def test_tables_show_names_as_typed_and_a_long_uncompiled_run_says_so_once(tmp_path):
    start = {"edition": "junior-party", "players": ["[bold]Ann", "Ben"], "rules": {"max_rounds": 1}}
    (tmp_path / "start.json").write_text(json.dumps(start))

    status, out, errors = simulate(tmp_path, "--from", "start.json", "--seed", 1)

    assert (status, errors.count("uncompiled")) == (0, 0 if passgo.COMPILED else 1)
    assert "1,000 games, seed 1" in out
    assert "[bold]Ann" in out


def test_bad_input_is_one_line(tmp_path):
    line = 'passgo: Write a rule as KEY=VALUE, such as variant=short, not "short".\n'
    assert simulate(tmp_path, "abba", "--rule", "short") == (2, "", line)


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_keeps_and_reports_the_games_that_finished(tmp_path, jobs):
    bots = f"{bot_file(tmp_path, WHIMSICAL)},steady,steady"
    options = f"junior-party --games 100000000 --seed 1 --json --out games.csv --jobs {jobs} --bots"
    with started(command_line("simulate", *options.split(), bots), tmp_path) as process:
        eventually(lambda: rows_in(tmp_path / "games.csv") > 5)
        os.killpg(process.pid, signal.SIGINT)
        # This returns only once the workers, which share the pipes, have gone too.
        out, errors = process.communicate(timeout=PATIENCE)

    report = figures(out)
    again = passgo.simulate("junior-party", bots, report["games"], seed=1, jobs=1)
    assert (process.returncode, "Traceback" in errors) == (130, False)
    assert f"first {report['games']:,} of 100,000,000 games" in errors
    assert report == figures(again) | {"interrupted": True}
    assert rows_in(tmp_path / "games.csv") == 1 + report["games"]


def test_in_python_ctrl_c_stops_the_caller_too_and_carries_the_report():
    made = count()

    def make():
        if next(made) == 1:
            raise KeyboardInterrupt
        return passgo.bot("steady")

    with pytest.raises(KeyboardInterrupt) as stopped:
        passgo.simulate("junior-party", [make, "steady"], 5, jobs=1)
    assert (stopped.value.report.games, stopped.value.report.interrupted) == (1, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "status", "printed"),
    [(signal.SIGINT, 130, "ABBA Monopoly: 0 games, seed 1\n"), (signal.SIGKILL, -9, "")],
)
def test_a_bot_that_never_returns_ends_with_the_command(tmp_path, number, status, printed):
    """So does a process that it started, which would otherwise hold the command's pipes open."""
    stick = f"import os; os.system('sleep {2 * PATIENCE} & touch stuck')\n        while 1: pass #"
    bot_file(tmp_path, WHIMSICAL.replace("return", stick))
    command = command_line("simulate", "--bots", "mine.py,mine.py", "--jobs", 2, "--seed", 1)
    with started(command, tmp_path) as process:
        eventually((tmp_path / "stuck").exists)
        process.send_signal(number)
        out, _ = process.communicate(timeout=PATIENCE)
    assert (process.returncode, out) == (status, printed)


def test_importing_passgo_loads_nothing_heavy(tmp_path):
    heavy = {"numpy", "matplotlib", "distributed", "rich", "cloudpickle"}
    script = f"import passgo, sys; passgo.simulate; print(sorted({heavy} & sys.modules.keys()))"
    with started([sys.executable, "-c", script], tmp_path) as process:
        assert process.communicate(timeout=PATIENCE) == ("[]\n", "")


@pytest.mark.parametrize(
    ("module", "extra", "attempt"),
    [
        ("matplotlib", "analysis", lambda: plots.check("results.png")),
        ("distributed", "cluster", lambda: passgo.simulate(cluster="tcp://127.0.0.1:1")),
    ],
)
def test_a_missing_extra_gives_the_command_that_installs_it(monkeypatch, module, extra, attempt):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(passgo.PassgoError, match=rf'needs {module}.*pip install "\.\[{extra}\]"$'):
        attempt()


@pytest.mark.parametrize(("name", "message"), [("a.bmp", "must end in"), ("no/a.png", "Cannot")])
def test_a_plot_that_could_not_be_saved_is_refused_before_the_games(tmp_path, name, message):
    with pytest.raises(passgo.InvalidSetup, match=message):
        plots.check(tmp_path / name)


def test_the_plot_draws_the_reports_figures_and_takes_any_name(tmp_path):
    start = {"edition": "junior-party", "players": [r"$\no$", "Ben"]}
    report = passgo.simulate(position=start, bots="steady,random", games=9, seed=1, jobs=1)

    panels = {axes.get_label(): axes for axes in report.plot(tmp_path / "a.svg").axes}

    assert [bar.get_width() for bar in panels["bots"].patches] == [
        100 * b.rate for b in report.bots
    ]
    assert sum(bar.get_height() for bar in panels["lengths"].patches) == 9
    assert len(panels["deeds"].patches) == len(report.deeds)


@pytest.mark.slow
def test_what_a_bots_child_process_prints_stays_out_of_the_json(tmp_path):
    bot_file(tmp_path, WHIMSICAL + "import os; os.system('echo noise')")
    options = "--bots mine.py,steady --games 2 --jobs 2 --json --rule max_rounds=1"
    status, out, errors = simulate(tmp_path, *options.split())
    assert (status, json.loads(out)["games"], "noise" in errors) == (0, 2, True)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["simulate --games 1 --rule max_rounds=1", "odds"])
def test_a_letter_that_the_output_lacks_is_replaced(tmp_path, monkeypatch, command):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    with started(command_line(*command.split(), "junior-party"), tmp_path) as process:
        out, _ = process.communicate(timeout=PATIENCE)
    assert (process.returncode, "Pi?ata" in out) == (0, True)
