"""Whole seeded games, pinned, so that the compiled and the uncompiled engine are shown to agree.

A change to a rule or a bot changes these on purpose. Then copy the new hashes from the failure.
"""

import hashlib
import json

import pytest

import passgo
from passgo.api.hosting import dump_state

HOUSE = {"rent": "ask", "free_parking_pot": True, "double_salary_on_go": True, "max_rounds": 200}
GAMES = [
    ("abba", {}, "steady steady steady steady", "66171723fd645f92"),
    ("abba", {"variant": "short"}, "steady random steady", "642ae8d59fc92c47"),
    ("abba", HOUSE, "random random steady", "9e2c6ec2246af2b7"),
    ("classic", {"variant": "timed"}, "steady random " * 4, "68fb89355a6928ec"),
    ("abba", {}, "expert steady easy expert", "38e6c3964ba247fb"),
    ("junior-party", {"variant": "older"}, "expert easy expert", "35988d23cbccbe9c"),
    ("junior-party", {}, "random steady", "7b31bd7a3c0b9c5a"),
    ("junior-party", {"variant": "older"}, "steady steady random steady", "99572064082032d2"),
]


def fingerprint(edition, rules, names):
    bots = [passgo.bot(name, seat) for seat, name in enumerate(names.split())]
    game = passgo.Game(edition, len(bots), seed=2024, rules=rules)
    passgo.play(game, bots)
    return hashlib.sha256(json.dumps(dump_state(game), sort_keys=True).encode()).hexdigest()[:16]


@pytest.mark.parametrize(("edition", "rules", "names", "pinned"), GAMES)
def test_a_seeded_game_is_the_same_everywhere(edition, rules, names, pinned):
    assert fingerprint(edition, rules, names) == pinned
