"""`easy` and `expert` play every kind of game, by the rules and with memory."""

import json
import random
from collections import Counter

import pytest

import passgo
from passgo import editions
from tests.cases import slow_except
from tests.engine.starts import HOUSE_RULES, SEATINGS, crowded, printed


def levels(seats, first=0):
    return [passgo.bot(("expert", "easy")[(first + seat) % 2]) for seat in range(seats)]


@pytest.mark.parametrize(
    ("edition", "variant", "seats"),
    slow_except(SEATINGS, *(seating for seating in SEATINGS if seating[2] == 3)),
)
def test_they_play_every_seating_from_the_start_and_from_a_late_position(edition, variant, seats):
    chance, rules = random.Random(seats), {"variant": variant, "max_rounds": 8}
    if edition != "junior-party":
        rules |= {rule: chance.choice(values) for rule, values in HOUSE_RULES.items()}
    late = passgo.Game.from_position(crowded(chance, edition, rules, seats), seed=seats)
    for first, game in enumerate([passgo.Game(edition, seats, seed=seats, rules=rules), late]):
        assert passgo.play(game, levels(seats, first)).winners


def small_edition(folder):
    """The classic board less eight spaces, two streets to a colour, with prices times ten."""
    data = printed("classic")
    dropped = {6, 11, 16, 21, 26, 31, 33, 36}
    kept = [dict(space) for at, space in data["spaces"].items() if int(at) not in dropped]
    for space in kept:
        if "price" in space:
            space.update(price=10 * space["price"], rents=[10 * rent for rent in space["rents"]])
    groups = {
        name: group | ({"house_price": 10 * group["house_price"]} if "house_price" in group else {})
        for name, group in data["groups"].items()
    }
    decks = {
        name: deck
        | {"cards": {k: card for k, card in deck["cards"].items() if "space" not in card}}
        for name, deck in data["decks"].items()
    }
    money = {"starting_cash": 15000, "salary": 2000, "fine": 500}
    changed = {"size": 32, "spaces": dict(enumerate(kept)), "groups": groups, "decks": decks}
    path = folder / "small.toml"
    lines = [f"{key} = {toml(value)}" for key, value in (data | changed | {"money": money}).items()]
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f'"{key}" = {toml(each)}' for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


@pytest.mark.slow
def test_the_expert_wins_on_a_board_of_32_spaces_with_other_prices(tmp_path):
    edition, wins = editions.load(small_edition(tmp_path)), Counter()
    for seed in range(12):
        names = ["easy", "steady", "random"]
        names.insert(seed % 4, "expert")
        game = passgo.Game(edition, 4, seed=seed, rules={"max_rounds": 40})
        result = passgo.play(game, [passgo.bot(name, seed) for name in names])
        wins.update(names[seat] for seat in result.winners)
    assert wins.most_common(1)[0][0] == "expert"


class Listening(passgo.Bot):
    """Plays as `steady`, but refuses every offer and makes none."""

    def __init__(self):
        self.steady, self.heard = passgo.bot("steady"), []

    def choose(self, view):
        action = self.steady.choose(view)
        return self.choose(view) if action.type == "offer" else action

    def answer(self, view, offer):
        # A Junior debtor asks everyone, which test_house_rules.py holds to once each.
        if view.decision.kind != "debt":
            self.heard.append((view.turns, offer))
        return False


@pytest.mark.parametrize("name", ["easy", "steady", "expert"])
@pytest.mark.parametrize(("edition", "variant"), [("abba", "standard"), ("junior-party", "older")])
def test_a_bot_offers_once_a_turn_and_never_repeats_what_was_refused(name, edition, variant):
    offers = 0
    for seed in range(3 if edition == "abba" else 20):
        people = [Listening(), Listening()]
        game = passgo.Game(edition, 3, seed=seed, rules={"variant": variant, "max_rounds": 40})
        passgo.play(game, [passgo.bot(name), *people])
        heard = people[0].heard + people[1].heard
        assert len({turn for turn, _ in heard}) == len(heard)
        best = {}
        for _, offer in heard:
            deeds, cash = (
                (offer.to, offer.give.deeds, offer.take.deeds),
                offer.give.cash - offer.take.cash,
            )
            assert deeds not in best or cash > best[deeds]
            best[deeds] = cash
        offers += len(heard)
    assert offers > 2


def test_the_expert_seldom_asks_someone_who_always_says_no():
    person = Listening()
    rules = {"max_rounds": 150, "starting_cash": 100_000}
    passgo.play(passgo.Game("abba", 2, seed=1, rules=rules), [passgo.bot("expert"), person])
    assert 0 < len(person.heard) <= 20
