"""`passgo verify`, and the independent check in docs/fairness.md."""

import hashlib
import json
import re
import subprocess
import sys

import pytest

import passgo
from build_support import ROOT
from passgo.api.status import seed_of, setup_of
from passgo.cli import main
from tests.manual.pages import examples

STORED = ROOT / "tests/server/stored"


def stored(family="classic"):
    return json.loads((STORED / f"record-1-{family}.json").read_bytes())


def record_of(game, **fields):
    """Played to its end by bots, and written out as docs/http.md describes."""
    setup, start, steps = setup_of(game), game.position(), []
    bots = [passgo.bot("random", seed=1), passgo.bot("steady")]
    while (decision := game.decision) is not None:
        action = bots[decision.player % 2].choose(game.view(decision.player))
        events = [event.to_dict() for event in game.apply(action)]
        steps.append({"seq": len(steps) + 1, "action": action.to_dict(), "events": events})
    seed = seed_of(game)
    return {
        "format": 1,
        "id": "game",
        "edition": setup.edition.ref,
        "data": setup.edition.data,
        "rules": setup.rules,
        "dice": "auto",
        "start": start,
        "opening": None,
        "commitment": hashlib.sha256(seed).hexdigest(),
        "seats": [who | {"bot": None, "open": False} for who in setup.players()],
        "dealt": True,
        "result": game.result.to_dict(),
        "seed": seed.hex(),
        "decks": {},
        "steps": steps,
    } | fields


def events_of(record, kind):
    return [event for step in record["steps"] for event in step["events"] if event["type"] == kind]


def step_with(record, event):
    return next(s["seq"] for s in record["steps"] if any(one is event for one in s["events"]))


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def verify(file, command):
    """The exit status, and all that was printed."""

    def run(record):
        if record is not None:
            file.write_text(json.dumps(record))
        status, output, errors = command("verify", file)
        assert bool(errors) == (status == 2) != bool(output)
        return status, output + errors

    return run


@pytest.fixture
def manual_accepts(file):
    [script] = examples("fairness.md", "python")
    command = [sys.executable, "-I", "-S", "-c", script, file]
    return lambda: subprocess.run(command, capture_output=True, check=False).returncode == 0


@pytest.mark.parametrize("edition", ["abba", "classic", "junior-party"])
def test_an_honest_game_passes_both_checks(verify, manual_accepts, edition):
    rules = {"max_rounds": 150} | ({} if "junior" in edition else {"starting_cash": 50_000})
    record = record_of(passgo.Game(edition, 4, seed=3, rules=rules))

    status, said = verify(record)

    assert (status, manual_accepts()) == (0, True)
    assert record["commitment"] in said
    throws, cards = (len(events_of(record, kind)) for kind in ("rolled", "card_drawn"))
    assert re.findall(r"checked, all from the seed: (\d+)", said) == [str(throws), str(cards)]
    assert "junior" in edition or cards > 2 * 32


def test_the_manuals_command(file, monkeypatch, capsys):
    [command] = examples("fairness.md", "sh")
    file.write_text(json.dumps(stored()))
    monkeypatch.chdir(file.parent)
    monkeypatch.setattr(sys, "argv", command.split())

    with pytest.raises(SystemExit) as ended:
        main()

    assert not ended.value.code
    assert stored()["commitment"] in capsys.readouterr().out


@pytest.mark.parametrize("family", ["classic", "junior"])
@pytest.mark.parametrize("what", ["throw", "card", "commitment"])
def test_one_changed_thing_fails_both_checks(verify, manual_accepts, family, what):
    record, where = stored(family), "Mismatch:"
    if what == "commitment":
        record["seed"] = "00" * 32
    else:
        event = events_of(record, "rolled" if what == "throw" else "card_drawn")[-1]
        where = f"at step {step_with(record, event)}:"
        if what == "throw":
            event["dice"][0] = 2 if event["dice"][0] == 1 else 1
        else:
            event["card"] = min(
                record["data"]["decks"][event["deck"]]["cards"].keys() - {event["card"]}
            )

    status, said = verify(record)

    assert (status, manual_accepts()) == (1, False)
    assert f"{where} the {what}" in said


def test_a_changed_deal_or_opening_is_a_mismatch(verify):
    deal, opening = stored(), stored()
    next(iter(deal["start"]["deeds"].values()))["owner"] ^= 1
    deal["steps"] = [{"seq": 1, "action": {"type": "time_up"}, "events": events_of(deal, "ended")}]
    opening["start"]["turn"] ^= 1

    for record, cause in ((deal, "were dealt"), (opening, "who starts")):
        status, said = verify(record)
        assert (status, cause in said) == (1, True)


def test_with_real_dice_it_checks_only_the_cards_and_says_so(verify):
    record = stored() | {"dice": "manual"}
    for event in events_of(record, "rolled")[-10:]:
        event["dice"] = [6, 6]

    status, said = verify(record)

    assert (status, "real dice" in said, "Throws checked" in said) == (0, True, False)
    drawn = events_of(record, "card_drawn")[0]
    drawn["card"] = min(record["data"]["decks"][drawn["deck"]]["cards"].keys() - {drawn["card"]})
    assert verify(record)[0] == 1


@pytest.mark.slow
def test_a_positions_held_and_stacked_cards_are_allowed_for_and_named(verify):
    decks = {"chance": ["back_three", "nearest_utility"]}
    players = [{"cash": 50_000, "jail_cards": ["chance"]}, {"cash": 50_000}]
    position = {"edition": "abba", "players": players, "decks": decks, "rules": {"max_rounds": 250}}
    record = record_of(passgo.Game.from_position(position, seed=2), dealt=False, decks=decks)

    status, said = verify(record)

    assert (status, said.endswith("not from the seed: 2\n")) == (0, True)
    assert verify(record | {"decks": {}})[0] == 1


def test_what_cannot_be_checked_is_bad_input(verify):
    unfinished = {name: part for name, part in stored().items() if name not in {"seed", "decks"}}

    for record, cause in (
        (None, "No such file"),
        ("words", "not a passgo game record"),
        (stored() | {"format": 2}, "format 2"),
        (stored() | {"seed": "x"}, "seed is missing or wrong"),
        (unfinished | {"result": None, "steps": []}, "was not over"),
    ):
        status, said = verify(record)
        assert (status, cause in said, said.count("\n")) == (2, True, 1)
