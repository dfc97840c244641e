"""Users' own bots in a simulation: from a file or a notebook, well behaved or not."""

import random
import re
import sys
import threading
from functools import partial

import numpy as np
import pytest

import passgo
from tests.analysis.simulating import WHIMSICAL, bot_file, started
from tests.serving import PATIENCE


def run(bot, games=4, seed=1, jobs=1, edition="junior-party"):
    return passgo.simulate(edition, ["steady", bot], games, seed=seed, jobs=jobs)


class First(passgo.Bot):
    def __init__(self, place=0):
        self.place, self.turns = place, 0

    def choose(self, view):
        assert view.turns >= self.turns, "this bot has played an earlier game"
        self.turns = view.turns
        return view.legal_actions()[self.place]


@pytest.mark.parametrize("bot", [First(), partial(First, 0)])
def test_a_class_an_instance_or_a_function_gives_a_new_bot_each_game(bot):
    assert run(bot) == run(First)


def test_an_instance_that_cannot_be_copied_is_refused_before_any_game():
    with pytest.raises(passgo.InvalidSetup, match=r"First cannot be copied.*Pass its class.*lock"):
        run(First(threading.Lock()))


def test_a_bot_that_cannot_be_sent_to_a_worker_plays_here_and_says_so(capsys):
    lock = threading.Lock()

    class Locking(First):
        def choose(self, view):
            with lock:
                return super().choose(view)

    assert run(Locking, jobs=2).lengths == run(First).lengths
    assert re.match(r"Playing on one core.*file\.py:Class.*lock", capsys.readouterr().err)


SCRIPT = """
import os, threading, time
from random import choice
from numpy.random import randint
import passgo
import tuned

threading.Thread(target=time.sleep, args=(60,), daemon=True).start()
print("started")
tuned.SKIP = 1

class Mine(tuned.Tuned):
    def choose(self, view):
        open(f"played in {os.getpid()}", "w").close()
        return choice(self.choices(view)[randint(2):] or view.legal_actions())

here, away = (passgo.simulate("junior-party", [Mine, Mine], 12, seed=1, jobs=n) for n in (1, 2))
print(here == away)
"""
TUNED = """
import passgo
SKIP = 0

class Tuned(passgo.Bot):
    def choices(self, view):
        assert SKIP == 1
        return view.legal_actions()
"""


@pytest.mark.slow
def test_a_threaded_script_with_no_main_guard_runs_once_and_its_bot_plays_in_workers(tmp_path):
    """They see what the script set in another file, and its random functions follow the seed."""
    bot_file(tmp_path, TUNED, "tuned.py")
    script = bot_file(tmp_path, SCRIPT, "script.py")
    with started([sys.executable, "-W", "error", script], tmp_path) as process:
        out, errors = process.communicate(timeout=PATIENCE)
    assert out == "started\nTrue\n", errors
    assert ("Warning" in errors, len(list(tmp_path.glob("played in *")))) == (False, 3)


def test_the_global_generators_are_seeded_for_a_bot_and_then_put_back():
    class Gambler(passgo.Bot):
        def choose(self, view):
            legal = view.legal_actions()
            return legal[(random.randrange(9) + np.random.randint(9)) % len(legal)]

    def after_seeding(seed):
        random.seed(seed)
        np.random.seed(seed)
        return run(Gambler, games=12), random.random(), np.random.random()

    one, two = after_seeding(1), after_seeding(2)
    assert one == (two[0], random.Random(1).random(), np.random.RandomState(1).random_sample())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_bot_file_is_read_as_windows_saves_it(tmp_path, encoding):
    plain = bot_file(tmp_path, WHIMSICAL)
    saved = tmp_path / "min bot.py"
    saved.write_text("# Åsa" + WHIMSICAL, encoding=encoding, newline="\r\n")
    assert run(str(saved)).lengths == run(f"{plain}:Whimsical").lengths


def test_a_bot_file_in_an_older_code_page_is_read_as_python_would(tmp_path):
    saved = tmp_path / "older.py"
    saved.write_text("# coding: cp1252\n# Åsa" + WHIMSICAL, encoding="cp1252")
    assert run(str(saved)).lengths == run(f"{bot_file(tmp_path, WHIMSICAL)}:Whimsical").lengths


def test_a_bot_file_may_import_its_neighbour_and_is_read_again_once_edited(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path / "restores the path")
    bot_file(tmp_path, WHIMSICAL, "neighbour.py")
    path = bot_file(tmp_path, "from neighbour import Whimsical")
    assert run(str(path)).games == 4
    path.write_text("from neighbour import Whimsical\nclass Mine(Whimsical): choose = None")
    with pytest.raises(passgo.PassgoError, match="Mine object"):
        run(str(path))
    path.write_text("raise KeyError('edited')")
    with pytest.raises(passgo.InvalidSetup, match=r"KeyError: 'edited' \(mine.py, line 1\)"):
        run(str(path))


@pytest.mark.parametrize(
    ("source", "name", "message"),
    [
        ("def (", "Mine", r"SyntaxError.*line 1"),
        ("import sys; sys.exit(3)", "Mine", "SystemExit: 3"),
        ("class Mine: pass", "Mine", "has no subclass of passgo.Bot"),
        (WHIMSICAL, "Whimsy", r"name one of the subclasses of passgo.Bot in .*: Whimsical\."),
        (WHIMSICAL + "class Other(Whimsical): pass", "", "Whimsical, Other"),
    ],
)
def test_a_file_that_gives_no_bot_says_why(tmp_path, source, name, message):
    with pytest.raises(passgo.InvalidSetup, match=message):
        run(f"{bot_file(tmp_path, source)}:{name}")


class Raises(First):
    def choose(self, view):
        return 1 / 0 if view.cash() == 0 else super().choose(view)


class Cheats(First):
    def choose(self, view):
        return passgo.actions.Pay(view.player) if view.cash() == 0 else super().choose(view)


class Forgets(First):
    def choose(self, view):
        return None if view.cash() == 0 else super().choose(view)


class Sulks(First):
    def choose(self, view):
        return passgo.bot("steady").choose(view) if view.decision.kind != "end_turn" else _end(view)

    def answer(self, view, offer):
        raise SystemExit("\x1b[31m")


def _end(view):
    return passgo.actions.EndTurn(view.player)


@pytest.mark.parametrize(
    ("bot", "edition", "cause"),
    [
        (Raises, "junior-party", r"ZeroDivisionError.*\(test_simulate_bots.py, line \d+\)"),
        (Cheats, "junior-party", r"returned Pay\(player=1\)\. Not now: the game is waiting"),
        (Forgets, "junior-party", "returned None, which is not an action. Return one"),
        (Sulks, "abba", r"SystemExit: \\x1b"),
        (partial(First, 1, 2), "abba", "TypeError"),
    ],
)
def test_a_failing_bot_is_named_with_the_seed_that_reproduces_it(bot, edition, cause):
    def failure(**options):
        with pytest.raises(passgo.PassgoError, match=cause) as caught:
            run(bot, edition=edition, **options)
        return caught.value

    first = failure(games=50)
    seed = first.params["seed"]
    assert first.params["name"] == getattr(bot, "__name__", "First")
    assert f"--seed {seed} --games 1" in first.message
    assert first == failure(games=1, seed=int(seed))


def test_a_failure_in_a_worker_names_the_bots_own_line_and_brings_its_traceback():
    class Undecided(passgo.Bot):
        def choose(self, view):
            return random.choice([])

    failures = []
    for jobs in (1, 2):
        with pytest.raises(passgo.PassgoError, match=r"IndexError.*test_simulate_bots") as caught:
            run(Undecided, jobs=jobs)
        failures.append(caught.value)
    assert failures[0] == failures[1]
    assert "random.choice([])" in str(failures[1].__cause__)


class Misspells(passgo.Bot):
    def chose(self, view):
        return view.legal_actions()[0]


class Hasty(passgo.Bot):
    def choose(self, view):
        return {"type": "pay", "player": view.player}


class Cancelled(passgo.Bot):
    def choose(self, view):
        raise GeneratorExit(view.player)


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (Misspells, r"Misspells needs a method choose"),
        (Hasty, r"returned \{'type': 'pay', 'player': 0\}\. Not now: .* for Seat 0"),
        (Cancelled, "GeneratorExit"),
    ],
)
def test_a_failure_says_what_the_bot_did(bot, cause):
    with pytest.raises(passgo.PassgoError, match=f"{bot.__name__} failed as Seat 0.*{cause}"):
        run(bot)


@pytest.mark.parametrize("players", [None, [{}, {"name": None}]])
def test_a_failure_has_one_name_for_a_seat_that_was_given_none(players):
    class Rude(passgo.Bot):
        def choose(self, view):
            return {"type": "roll", "player": 0}

    position = players and {"players": players}
    with pytest.raises(passgo.PassgoError, match=r"as Seat 1, .* that of Seat 1\.$"):
        passgo.simulate("abba", ["random", Rude], 1, position=position, fixed_seats=True)


def test_an_observer_that_fails_in_anothers_turn_is_the_one_named(tmp_path):
    source = """
    from passgo import Observer

    class Nosy(Observer):
        def choose(self, view): ...
        def observe(self, view, events): events[99]
    """
    bots = ["random", str(bot_file(tmp_path, source))]
    with pytest.raises(passgo.PassgoError, match=r"mine.py failed as Seat 1.*mine.py, line 6"):
        passgo.simulate("abba", bots, 1, fixed_seats=True)
