"""Simulations that start from a position, and the files that hold one."""

import json

import pytest

import passgo

POSITION = {
    "edition": "abba",
    "rules": {"max_rounds": 3, "auctions": False},
    "turn": 1,
    "players": [{"name": "Åsa", "cash": 900}, {"name": "Ben", "at": 5}],
    "deeds": {"1": {"owner": 0, "houses": 2}, "3": {"owner": 0, "houses": 3}},
    "decks": {"chance": ["advance_39"]},
}


def run(position, games=3, **options):
    return passgo.simulate(position=position, games=games, seed=1, jobs=1, **options)


def test_each_game_is_the_one_that_from_position_starts(tmp_path):
    run(POSITION, games=8, out=tmp_path / "games.jsonl")
    rows = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    games = [passgo.Game.from_position(POSITION, seed=row["seed"]) for row in rows]
    results = [passgo.play(game, [passgo.bot("steady"), passgo.bot("steady")]) for game in games]
    assert [row["scores"] for row in rows] == [result.scores for result in results]
    assert len({tuple(row["scores"]) for row in rows}) > 1


def test_rules_that_are_given_go_on_top_of_the_positions():
    rules = run(POSITION, rules={"max_rounds": 2}).rules
    assert (rules["max_rounds"], rules["auctions"]) == (2, False)


def test_a_player_without_a_name_goes_by_the_seats_number_from_0():
    report = run({"edition": "junior-party", "players": [{"cash": 3}, "Ben", {"Name": "Cy"}]})
    assert [seat.name for seat in report.seats] == ["Seat 0", "Ben", "Cy"]


def test_a_games_own_position_gets_the_usual_round_limit():
    assert run(passgo.Game("junior-party", 3).position()).rules["max_rounds"] == 1000


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding):
    text = json.dumps(POSITION, indent=2, ensure_ascii=False)
    (tmp_path / "start.json").write_text(text, encoding=encoding, newline="\r\n")
    assert run(tmp_path / "start.json") == run(POSITION)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "file_not_json"),
        (b'{"edition": "abba",}', "file_not_json"),
        (b"9" * 5000, "file_not_json"),
        ('{"players": ["Åsa"]}'.encode("cp1252"), "not_unicode"),
        (b"[" * 17 + b"]" * 17, "file_too_deep"),
        (b"[" * 40_000 + b"]" * 40_000, "file_too_deep"),
        (b" " * 100_001, "file_too_large"),
        (b'{"deeds": {"1": {}, "1": {}}}', "key_twice"),
        (b"[]", "not_a_table"),
        (b"null", "key_missing"),
        (b'{"edition": "abba"}', "key_missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name(tmp_path, content, code):
    (tmp_path / "start.json").write_bytes(content)
    with pytest.raises(passgo.InvalidSetup) as refused:
        run(tmp_path / "start.json")
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("options", "message"),
    [({"edition": "classic"}, "abba, not classic"), ({"bots": ["steady"] * 3}, "2 bots")],
)
def test_the_edition_and_the_bots_must_fit_the_position(options, message):
    with pytest.raises(passgo.InvalidSetup, match=message):
        run(POSITION, **options)


def test_a_rule_overrides_the_default_and_the_positions_in_any_spelling():
    start = {"Edition": "abba", "Players": ["Ann", "Ben"], "Rules": {"Auctions": True}}
    rules = {"Max-Rounds": 2, "auctions": False}
    report = passgo.simulate(position=start, games=1, seed=1, rules=rules, jobs=1)
    assert (report.rounds, report.rules["auctions"], len(report.seats)) == (2, False, 2)


def test_the_default_seats_are_no_more_than_the_editions_tokens(tmp_path):
    token = '{{ id = "{0}", name = "{0}", picture = "hat", colour = "#000000" }}'
    path = tmp_path / "duel.toml"
    path.write_text(f'extends = "junior-party"\ntokens = [{", ".join(map(token.format, "ab"))}]')
    assert len(passgo.simulate(path, games=1, seed=1, jobs=1).seats) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"players": [{}, {}, ]}', "line 2 .*Remove the comma before the closing bracket"),
        ('{"edition": "abba",\n// ours\n}', "line 2 .*Remove the comment"),
        ('{"edition": "a,]" "turn": 0}', r"\(char 18\)"),
    ],
)
def test_what_only_other_languages_allow_is_named(tmp_path, text, cause):
    (tmp_path / "start.json").write_text(text)
    with pytest.raises(passgo.InvalidSetup, match=f"not valid JSON: .*{cause}.$"):
        passgo.simulate(position=tmp_path / "start.json")
