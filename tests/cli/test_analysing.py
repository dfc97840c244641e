"""What `simulate`, `compare` and `odds` put before an analyst, who sometimes mistypes."""

import json

import pytest

import passgo
from passgo.analysis.notices import say_once

BRIEF = ["--games", 2, "--seed", 1, "--jobs", 1, "--rule", "max_rounds=1"]


def lines_of(printed):
    return [" ".join(line.split()) for line in printed.splitlines()]


def test_the_wins_are_the_last_table_and_name_each_bots_own_cash(command):
    _, output, _ = command("simulate", *BRIEF, "--bots", "easy,easy,easy", "--cash", "1,500,")

    names = [line.partition(" 0 ")[0] for line in lines_of(output)[-3:]]
    assert names == ["easy with $1", "easy with $500", "easy"]
    assert "Seat 0 starts each game.\n" in output


def test_one_bot_in_every_seat_is_not_set_against_itself(command, tmp_path):
    start = {"edition": "abba", "players": ["Ann", "Ben"], "turn": 1}
    (file := tmp_path / "start.json").write_text(json.dumps(start))

    _, simulated, _ = command("simulate", *BRIEF, "--from", file)
    _, compared, _ = command("compare", *BRIEF, "--from", file, "--change", "auctions=no")

    assert "Ben starts each game, and steady plays every seat." in simulated
    assert lines_of(simulated)[-1].startswith("Ben 0 ")
    assert ("Wins by bot" in compared, "Wins by seat" in compared) == (False, True)
    assert "Changed: auctions=false\n" in compared


@pytest.mark.slow
def test_a_comparisons_plot_says_what_changed(capsys):
    found = passgo.compare(games=1, changes={"variant": "short"}, rules={"max_rounds": 1})

    figure = found.plot()

    assert figure.get_suptitle().endswith("\nChanged: variant=short")
    assert [axes.get_label() for axes in figure.axes] == ["seats", "length"]
    assert "font" not in capsys.readouterr().err


def test_the_odds_end_with_the_groups_payback(command):
    lines = lines_of(command("odds", "abba")[1])[-24:]

    assert any(line.startswith("Opponents' turns until") for line in lines)
    assert "Orange 182 112 54 25 22 20" in lines


@pytest.mark.parametrize(
    ("typed", "warnings"),
    [
        ("simulate --rule pot_seed=500", 1),
        ("compare --change pot_seed=500", 1),
        ("compare --rule pot_seed=500 --change free_parking_pot=yes", 0),
        ("simulate junior-party", 0),
    ],
)
def test_a_jackpot_with_no_pot_is_pointed_out(command, typed, warnings):
    say_once.cache_clear()

    status, _, errors = command(*typed.split(), *BRIEF)

    assert (status, errors.count("pot_seed does nothing without free_parking_pot")) == (0, warnings)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("simulate --bots steady, easy", "Did you mean --bots steady,easy?"),
        ("simulate --bots steady mine.py", "Did you mean --bots steady,mine.py?"),
        ("simulate now.json", "Did you mean --from now.json?"),
        ("simulate variant=short", "Did you mean --rule variant=short?"),
        ("compare auctions=no", "Did you mean --change auctions=no?"),
        ("simulate a=b.toml", "Cannot read a=b.toml"),
        ("simulate --bots mine,steady", "by its file, as in mine.py."),
        ("compare --change jackpot=yes", "free_parking_pot, pot_seed"),
        ("simulate junior-party --rule auctions=no", "are minutes, max_rounds, variant."),
        ("odds", "passgo odds --help"),
        ("help", "passgo --help"),
    ],
)
def test_a_slip_is_told_the_way_on(command, typed, advice):
    status, output, errors = command(*typed.split())

    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert advice in errors
