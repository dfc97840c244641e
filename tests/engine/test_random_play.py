"""One harness for every edition, variant, house rule and number of players.

PASSGO_HARNESS_SCALE=20 plays twenty times as many games, and `-s` shows what they reached.
"""

import os
import random
from collections import Counter
from typing import get_args

import pytest

import passgo
from passgo.protocol.positions import DecisionKind, Result
from tests.engine.declared import ENGINE_EVENTS
from tests.engine.starts import FAMILIES, HOUSE_RULES, SEATINGS, crowded, handicapped
from tests.engine.watch import Watch
from tests.engine.whims import ACTION_TYPES, Whims

SCALE = int(os.environ.get("PASSGO_HARNESS_SCALE", "1"))
ATTEMPTS = 60
MOST_LAPS = 4
TO_REACH = {
    "decision": get_args(DecisionKind),
    "action": ACTION_TYPES,
    "event": sorted(ENGINE_EVENTS),
    "ending": get_args(Result.__annotations__["reason"]),
    "lot": ["deed", "house", "hotel"],
    "rule": [(name, value) for name, values in HOUSE_RULES.items() for value in values],
}


@pytest.mark.parametrize("seating", [seating for seating in SEATINGS if seating[2] == 3], ids=str)
def test_whatever_is_tried_the_game_stays_sound(seating):
    explore(*seating, 0, Counter())


@pytest.mark.slow
def test_every_seating_stays_sound_and_every_rule_is_reached():
    tally = Counter()
    # Any change to the rules shifts the games, so one lap may miss something rare.
    for number, seating in enumerate(SEATINGS * MOST_LAPS):
        lap = number // len(SEATINGS)
        if lap and not missed(tally):
            break
        explore(*seating, lap, tally)
    for topic in [*TO_REACH, "refusal"]:
        counts = {name: count for (of, name), count in tally.most_common() if of == topic}
        print(topic, sum(counts.values()), counts)  # noqa: T201
    assert missed(tally) == []


def missed(tally):
    return [(of, name) for of, names in TO_REACH.items() for name in names if not tally[of, name]]


def explore(edition, variant, seats, lap, tally):
    """The arguments decide everything, so that every run plays the same games."""
    classic = FAMILIES[edition] == "classic"
    choices = (HOUSE_RULES if classic else {}) | {"max_rounds": [None, None, None, 2]}
    for number in range((2 if classic else 5) * SCALE):
        chance = random.Random(f"{edition} {variant} {seats} {lap} {number}")
        house_rules = {name: chance.choice(values) for name, values in choices.items()}
        rules, secret = house_rules | {"variant": variant}, chance.getrandbits(256)
        dice = chance.choice(["auto", "manual"])
        tally.update(("rule", rule) for rule in house_rules.items())
        players = handicapped(chance, edition, seats)
        new = passgo.Game(edition, players, seed=secret, rules=rules, dice=dice)
        position = crowded(chance, edition, rules, seats)
        late = passgo.Game.from_position(position, seed=secret, dice=dice)
        for game, attempts in ((new, ATTEMPTS // 4), (late, ATTEMPTS)):
            tried = [f"seed {secret}, rules {rules}, late position {position}", f"starting {game}"]
            watch = Watch(game, Whims(chance, manual=dice == "manual"), tally)
            try:
                play_watched(watch, attempts * (1 if SCALE == 1 else 3), tried)
            except Exception as failure:
                failure.add_note("\n".join(map(str, tried)))
                raise


def play_watched(watch, attempts, tried):
    for _ in range(attempts):
        if watch.game.is_over:
            watch.attempt(watch.whims.guess(watch.position))
            break
        action, legal = watch.whims.next(watch.game, watch.position)
        tried.append(action)
        watch.attempt(action, legal=legal)
