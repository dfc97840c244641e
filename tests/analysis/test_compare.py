"""A comparison's two sides, checked against simulations, and its intervals against their games."""

import csv
import json
import random
import statistics

import numpy as np
import pytest

import passgo
from passgo.analysis.simulation.comparison import mean_interval, rate_interval
from tests.analysis.simulating import WHIMSICAL, bot_file, figures, started
from tests.rigged import RiggedGame
from tests.serving import PATIENCE, command_line

BRIEF = {"games": 3, "seed": 5, "jobs": 1, "rules": {"max_rounds": 6}}
POSITION = {
    "edition": "abba",
    "players": [{"name": "Ann", "cash": 900}, {"name": "Ben", "cash": 500}],
    "deeds": {"16": {"owner": 0}, "18": {"owner": 0}, "19": {"owner": 1}},
}
TRADE = {"player": 0, "to": 1, "give": {"cash": 300}, "take": {"deeds": [19]}}
TRADED = POSITION | {
    "players": [{"name": "Ann", "cash": 600}, {"name": "Ben", "cash": 800}],
    "deeds": {space: {"owner": 0} for space in POSITION["deeds"]},
}


def command(folder, *arguments):
    with started(command_line("compare", *arguments), folder) as process:
        out, errors = process.communicate(timeout=PATIENCE)
    return process.returncode, out, errors


def test_the_sides_are_the_simulations_of_the_edition_and_of_a_file_that_extends_it(tmp_path):
    own = tmp_path / "own.toml"
    own.write_text(
        'extends = "abba"\nmoney.salary = 400\nmoney.starting_cash = 900\n'
        "spaces.39.price = 500\nspaces.5.rents = [99, 50, 100, 200]\n"
    )
    changes = {
        "Money.Salary": np.int64(400),
        "money.starting-cash": 900,
        "spaces.39.price": 500,
        "spaces.5.rents.0": 99,
        "auctions": False,
    }
    found = passgo.compare("abba", changes=changes, **BRIEF)

    after = passgo.simulate(own, **BRIEF | {"rules": {"max_rounds": 6, "auctions": False}})
    assert found.before == passgo.simulate("abba", **BRIEF)
    assert figures(found.after) == figures(after) | {"edition": "abba"}
    assert found.after._edition.data == after._edition.data
    assert json.loads(json.dumps(found.to_dict()))["changes"]["money.salary"] == 400


def test_each_difference_and_interval_is_that_of_the_paired_rows(tmp_path):
    out, bots = tmp_path / "games.jsonl", ["steady", "random", "easy"]
    options = {"seed": 1, "jobs": 1, "out": out, "rules": {"max_rounds": 15}}
    found = passgo.compare("junior-party", bots, 40, changes={"money.salary": 1}, **options)

    rows = [json.loads(line) for line in out.read_text().splitlines()]
    assert [(row["game"], row["side"]) for row in rows[:3]] == [
        (0, "before"),
        (0, "after"),
        (1, "before"),
    ]

    def gaps(measure):
        return [measure(two) - measure(one) for one, two in zip(rows[::2], rows[1::2], strict=True)]

    def share(row, seat):
        return 1 / len(row["winners"]) if seat in row["winners"] else 0

    def check(difference, each):
        padded = [*each, 1, -1]
        reach = 1.96 * statistics.pstdev(padded) / 42**0.5
        middle = statistics.mean(padded)
        assert difference.difference == pytest.approx(statistics.mean(each))
        assert (difference.low, difference.high) == pytest.approx(
            (middle - reach, middle + reach), abs=1e-4
        )

    for n, name in enumerate(bots):
        check(found.seats[n], gaps(lambda row, n=n: share(row, n)))
        check(found.bots[n], gaps(lambda row, name=name: share(row, row["bots"].index(name))))
        assert found.bots[n].after == pytest.approx(found.after.bots[n].rate)
    check(found.unfinished, gaps(lambda row: not row["winners"]))
    turns = gaps(lambda row: row["turns"])
    # Student's t for 39 degrees of freedom.
    reach = 2.0227 * statistics.stdev(turns) / 40**0.5
    assert found.length.high - found.length.difference == pytest.approx(reach, rel=1e-3)
    assert (found.length.difference, found.alike) == (statistics.mean(turns), False)
    assert found.rests_on == bots


def test_the_interval_of_a_rate_covers_the_truth_nineteen_times_in_twenty():
    dice, covered = random.Random(1), 0
    for _ in range(1000):
        gaps = dice.choices([1, -1, 0], [0.15, 0.05, 0.8], k=60)
        low, high = rate_interval(sum(gaps), sum(gap * gap for gap in gaps), 60)
        covered += low <= 0.1 <= high
    assert 935 <= covered <= 980
    assert (rate_interval(0, 0, 0), mean_interval(8, 20, 4)) == ((-1, 1), (None, None))


def test_a_change_to_what_was_there_plays_the_same_games_even_for_a_bot_that_gambles(tmp_path):
    bots = [str(bot_file(tmp_path, WHIMSICAL)), "random"]
    found = passgo.compare("junior-party", iter(bots), 6, changes={"variant": "standard"}, jobs=1)
    assert (found.alike, found.before, found.length.high) == (True, found.after, 0)


@pytest.mark.slow
def test_the_number_of_workers_changes_nothing(tmp_path):
    bots = [str(bot_file(tmp_path, WHIMSICAL)), "steady"]

    def run(jobs):
        options = {"seed": 1, "jobs": jobs, "out": tmp_path / f"{jobs}.csv"}
        found = passgo.compare("junior-party", bots, 12, changes={"money.fine": 3}, **options)
        return found, list(csv.reader(options["out"].read_text().splitlines()))

    found, rows = run(1)
    assert (found, rows) == run(2)
    assert [row[-1] for row in rows[:3]] == ["side", "before", "after"]


@pytest.mark.parametrize("trade", [TRADE, TRADE | {"id": 7}, passgo.actions.Offer(**TRADE)])
def test_a_trade_gives_the_games_of_the_position_that_it_leads_to(trade):
    options = BRIEF | {"position": POSITION, "bots": "random,random"}
    found = passgo.compare(trade=trade, **options)
    assert found == passgo.compare(to=TRADED, **options)
    assert found.before == passgo.simulate(**options) != found.after


def test_a_mortgaged_deed_is_traded_by_the_rules():
    asked = []

    class Asked(passgo.Bot):
        def choose(self, view):
            asked.append((view.decision.kind, view.cash()))
            return passgo.actions.Resign(0) if view.decision.kind == "roll" else keep

    keep = passgo.actions.KeepMortgage(0, 19)
    position = RiggedGame(own={1: "19m"}).now
    passgo.compare(bots=[Asked, Asked], games=1, position=position, trade=TRADE)
    assert asked == [("roll", 1500), ("mortgage_choice", 1190), ("roll", 1190)]


def test_a_seat_with_two_names_shows_both():
    renamed = POSITION | {"players": ["Ann", "Cleo"]}
    found = passgo.compare(position=POSITION, to=renamed, **BRIEF)
    assert [seat.name for seat in found.seats] == ["Ann", "Ben → Cleo"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "Say what to compare"),
        ({"changes": "auctions=no"}, "changes must be"),
        ({"changes": {3: 1}}, "3 is not known"),
        ({"changes": {"a." * 5000: 1}}, "is not known"),
        ({"changes": {"auction": False}}, 'Did you mean "auctions"'),
        ({"changes": {"salary": 1}}, 'Did you mean "money.salary"'),
        ({"changes": {"money.salry": 1}}, 'Did you mean "salary"'),
        ({"changes": {"money.salary": "lots"}}, "money.salary must be a whole number"),
        ({"changes": {"money.salary": 1, "Money.Salary": 2}}, "given twice"),
        ({"changes": {"money.salary": 1, "money.salary.more": 2}}, "salary.more is not known"),
        ({"changes": {"spaces.40.price": 100}}, "spaces.40"),
        ({"changes": {"spaces.39.rents.6": 100}}, "spaces.39.rents.6 is not known"),
        ({"trade": TRADE}, "needs a position to start from"),
        ({"to": POSITION}, "needs a position to start from"),
        ({"position": POSITION, "to": POSITION | {"players": ["A", "B", "C"]}}, "have 2 and 3"),
        ({"position": TRADED, "trade": TRADE}, "cannot be made. Ben does not own"),
        ({"position": POSITION, "trade": TRADE | {"to": 5}}, "cannot be made. There is no seat 5"),
        ({"position": POSITION, "trade": {"player": 0}}, "cannot be made. .*to"),
        ({"position": POSITION, "trade": 3}, "trade must be the path of a file"),
    ],
)
def test_bad_input_is_refused_before_any_row_is_written(tmp_path, options, message):
    with pytest.raises(passgo.InvalidSetup, match=message):
        passgo.compare(**options, out=tmp_path / "games.csv")
    assert not (tmp_path / "games.csv").exists()


def test_ctrl_c_carries_a_comparison_of_the_games_that_both_sides_finished():
    made = iter(range(3))

    def make():
        if next(made, None) is None:
            raise KeyboardInterrupt
        return passgo.bot("random")

    with pytest.raises(KeyboardInterrupt) as stopped:
        passgo.compare("junior-party", [make, "random"], 5, changes={"money.fine": 2}, jobs=1)
    found = stopped.value.report
    assert (found.interrupted, found.before.games, found.after.games) == (True, 1, 1)


@pytest.mark.slow
def test_the_command_reads_its_files_and_values_and_draws_the_differences(tmp_path):
    (tmp_path / "now.json").write_text(json.dumps(POSITION))
    (tmp_path / "deal.json").write_text(json.dumps(TRADE), encoding="utf-16")
    arguments = (
        "--from now.json --trade deal.json --games 3 --seed 5 --rule max_rounds=6 --json "
        "--plot a.png --change money.salary=1,000 --change spaces.5.rents=[1,2,3,400]"
    )
    status, out, errors = command(tmp_path, *arguments.split())

    changes = {"money.salary": 1000, "spaces.5.rents": [1, 2, 3, 400]}
    found = passgo.compare(position=POSITION, trade=TRADE, changes=changes, **BRIEF)
    assert (status, figures(out)) == (0, figures(found)), errors
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
