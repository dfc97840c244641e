"""A short stress run, and proof that the audit notices each kind of fault."""

from collections import Counter, defaultdict

import pytest

from passgo.core.frames import OVER, ROLL, Frame
from passgo.core.money import BANK, POT
from passgo.core.outcome import Outcome
from passgo.rules.classic import stages
from passgo.rules.classic.table import Auction, Claim
from tests.engine.starts import SEATINGS
from tests.rigged import RiggedGame
from tests.stress import audit
from tests.stress.games import play


def test_every_seating_plays_to_an_end_under_audit():
    tally = defaultdict(Counter)
    for number in range(len(SEATINGS)):
        play(number, tally)
    assert tally["endings"].total() == 42
    assert len(tally["editions"]) == 8
    assert min(tally["actions"][name] for name in ("refused", "accept", "build", "go_bankrupt")) > 0


def overdraw(table, secrets):
    table.pay(0, 1, 1501, table.decision.why)


def double_a_card(table, secrets):
    secrets.piles[0][0] = secrets.piles[0][1]


def set_to(name, value, seat=None):
    return lambda table, _: setattr(table if seat is None else table.players[seat], name, value)


def ask(frame):
    return lambda table, _: (table.stack.append(frame), table.ask(frame))


def overbid(table, secrets):
    table.auction = Auction(5, 0b011, 1501, 1)
    ask(Frame(stages.BID, 0, 5))(table, secrets)


def move_deed_quietly(table, secrets):
    offers = table.offers
    table.hand_over(table.board.spaces[12], 0, "trade")
    table.offers = offers


CLASSIC_FAULTS = [
    ("money is neither", set_to("cash", 1501, seat=0)),
    ("nobody is overdrawn", overdraw),
    ("pot is never", lambda table, _: table.pay(POT, 0, 1, table.decision.why)),
    ("one owner", lambda table, _: setattr(table.players[1], "deeds", 1 << 1 | 1 << 12)),
    ("with its owner", lambda table, _: table.owner.__setitem__(5, 1)),
    ("whole groups are known", set_to("whole", 0, seat=0)),
    ("whole groups are known", set_to("colours", [], seat=0)),
    ("out holds nothing", set_to("out", True, seat=1)),
    ("on the board", set_to("at", 40, seat=0)),
    ("in Jail", set_to("jail", 0, seat=0)),
    ("no card is lost", lambda _, secrets: secrets.piles[1].pop()),
    ("twice", double_a_card),
    ("their deeds move", move_deed_quietly),
    ("sold-out groups", set_to("sold_out", 0)),
    ("no mortgage", set_to("mortgaged", 1 << 5)),
    ("beside a mortgage", set_to("mortgaged", 1 << 1)),
    ("made or lost", set_to("houses", 32)),
    ("stock is never", set_to("hotels", -1)),
    ("are counted", lambda table, _: table.levels.__setitem__(1, 2)),
    ("built groups", set_to("built", 0)),
    ("is stale", lambda table, _: setattr(table.players[0], "top_rent", 7)),
    ("is even", lambda table, _: table.set_level(1, 3, "built")),
    ("stand on whole", lambda table, _: table.set_level(6, 1, "built")),
    ("asks for bids", set_to("auction", Auction(5, 0b011))),
    ("high bidder can pay", overbid),
    ("claims end", set_to("claims", (Claim(2, 0, 4, 0, None),))),
    ("its owner's", ask(Frame(stages.MORTGAGE_CHOICE, 0, 12))),
    ("top frame", lambda table, _: table.stack.append(Frame(ROLL, 1))),
    ("never go back", set_to("decision_id", 0)),
    ("waits for a player who is out", ask(Frame(ROLL, 2))),
    ("can be answered", ask(Frame(OVER, 0))),
    ("somebody wins", set_to("outcome", Outcome([], [5, 5, 0], "time"))),
    ("are level", set_to("outcome", Outcome([0, 1], [5, 4, 0], "time"))),
    ("richest wins", set_to("outcome", Outcome([1], [5, 4, 0], "time"))),
]


def audited(t):
    referee = t.game._referee
    watching = audit.Audit(referee)
    watching.check()
    return referee, watching


@pytest.mark.parametrize(("message", "plant"), CLASSIC_FAULTS)
def test_the_audit_names_a_planted_fault(message, plant):
    t = RiggedGame(seats=3, out=[2], own={0: "1:1 3:1", 1: "12"})
    t.do("offer", 0, to=1, give={"cash": 1}, take={"deeds": [12]})
    referee, watching = audited(t)
    plant(referee.table, referee.secrets)
    with pytest.raises(AssertionError, match=message):
        watching.check()


def test_the_audit_counts_juniors_notes_and_presents():
    referee, watching = audited(RiggedGame("junior-party", own={0: "1 2 4 5 7 8 10 11"}))
    table = referee.table
    table.hand_over(table.board.spaces[13], 0, "free")
    with pytest.raises(AssertionError, match="has a present"):
        watching.check()
    table.pay(BANK, 0, table.bank + 1, table.decision.why)
    with pytest.raises(AssertionError, match="has its notes"):
        watching.check()


def test_a_turn_that_never_ends_is_a_hang():
    _, watching = audited(RiggedGame())
    watching.actions_this_turn = audit.LONGEST_TURN
    with pytest.raises(AssertionError, match="every turn ends"):
        watching.check()
