"""An ordinary turn takes one press, and presses that come too soon or too fast do no harm."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes.stage import party

# From Go To Jail's neighbour, every throw ends on a space that asks nothing.
OWN_SIDE = {"at": [20], "own": {0: "23 25 26 28 29 31", 1: "24 27 32"}, "chance": ["collect_50"]}


@pytest.fixture
def hurried(device):
    return device(prefers={"auto_end": True})


def test_a_quiet_turn_ends_by_itself(hurried):
    hurried.sit(dice="auto", **OWN_SIDE).click("Throw the dice")
    hurried.sees(".status", "Ben, it is your turn")
    record = hurried.context.request.get(f"/api/games/{hurried.game}/record").json()
    assert [step["action"]["type"] for step in record["steps"]] == ["roll", "end_turn"]


@pytest.mark.slow
def test_a_turn_stops_for_building_and_stays_when_the_cash_is_spent(hurried):
    own = {0: "1 3 23 25 26 28 29 31", 1: "24m 27m 32m"}
    hurried.sit(dice="auto", cash=[50], **OWN_SIDE | {"own": own}).do("Throw the dice")
    hurried.sees(".status", "Ann may build").click("Build")
    hurried.do("Build a studio on Ring Ring: $50 rent $10").sees(".status", "Ann has moved")
    assert hurried.view["decision"]["kind"] == "end_turn"


@pytest.mark.slow
def test_a_turn_stops_while_real_dice_can_be_taken_back(hurried):
    hurried.sit().throw(4, 6).do("Take back: The throw of 4 and 6")
    assert hurried.view["position"]["players"][0]["at"] == 0


@pytest.mark.slow
def test_the_main_bid_is_a_sensible_one(screen):
    screen.sit(cash=[1500, 110]).throw(2, 3).do("Auction it").do("Bid $100", ".answers")
    expect(screen.page.locator(".prompt .primary")).to_have_text("Bid $110")
    screen.do("Bid $110").do("Bid $140")
    expect(screen.page.locator(".prompt .primary")).to_have_text("Pass")


@pytest.mark.slow
def test_a_press_just_after_the_buttons_change_does_nothing(device):
    screen = device(speed="fast").sit().throw(2, 3)
    screen.button("Auction it").click(trial=True)
    screen.hold_timers().click("Auction it").click("Skip ahead")
    screen.sees(".status", "Ann bids or passes").button("Bid $100").press("Enter")
    screen.page.reload()
    auction = screen.do("Pass").view["position"]["auction"]
    assert auction == {"lot": 5, "bid": 0, "bidder": None, "bidders": [1]}


TAPPING = """() => setInterval(() => document.querySelector(".answers > button")?.click(), 100)"""


@pytest.mark.slow
def test_steady_tapping_throws_but_buys_nothing(device):
    screen = device(speed="fast").sit(dice="auto", at=[20], chance=["advance_24"])
    screen.press_without_pause().page.evaluate(TAPPING)
    screen.sees(".notice", "The buttons have changed.")
    assert screen.view["decision"]["kind"] == "buy"


@pytest.mark.slow
@pytest.mark.parametrize("by_hand", [False, True])
def test_a_child_who_keeps_tapping_gets_a_throw_each_turn(device, by_hand):
    screen = party(device(speed="fast", prefers={"hands_together": by_hand}), dice="auto")
    screen.page.evaluate(TAPPING)
    screen.sees(".log", "Noah throws")
