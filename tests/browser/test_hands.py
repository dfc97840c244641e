"""Junior by hand: the server has decided, and the page waits for the child."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes.junior import by_hand, lap, tap, two_at_home
from tests.browser.scenes.stage import party
from tests.browser.screen import serve
from tests.browser.test_phones import join
from tests.cases import slow_except

STILL = {"reduced_motion": "reduce"}

# While a moment is shown, only the wait for a still finger ever ends.
HOLD_MOMENTS = """() => {
    const real = setTimeout;
    window.pause = time => new Promise(resume => real(resume, time));
    setTimeout = (task, delay, ...given) => real(
        () => (delay === 900 || !document.querySelector(".moment")) && task(...given),
        delay, ...given);
}"""


def stands_at(screen, space):
    expect(screen.page.locator(".token").first).to_have_attribute("data-at", str(space))
    return screen


def has_cash(screen, *cash):
    for seat, notes in enumerate(cash):
        screen.sees(f"[data-purse='{seat}']", f"M{notes}")
    return screen


@pytest.mark.parametrize("options", slow_except([{"speed": "normal"}, STILL], STILL), ids=str)
def test_a_child_hops_pays_and_places_the_present(device, options):
    screen = by_hand(device(**options), 2, at=[5])
    screen.inspect(7).sees(".hands", "Nearly!")
    stands_at(screen, 5).inspect(6)
    stands_at(screen, 6).inspect(7).sees(".hands", "buy the Bowling Party. Tap 2 notes!")
    has_cash(tap(screen, "pay"), 13)
    has_cash(tap(screen, "pay"), 12).sees(".hands", "put your present on the Bowling Party")
    expect(screen.page.locator(".space .present")).to_have_count(0)
    screen.inspect(7).settle(0).sees(".status", "Noah, it is your turn")
    expect(screen.page.locator(".space .present")).to_have_count(1)
    has_cash(screen, 12)


@pytest.mark.slow
def test_the_keyboard_does_it_all_with_one_key(screen):
    by_hand(screen, 1, own={1: "7"}, at=[6])
    for kind in ("hop", "pay", "pay"):
        expect(screen.page.locator(f"[data-action={kind}]")).to_be_focused()
        screen.page.keyboard.press("Enter")
        screen.still()
    has_cash(screen.settle(0), 12, 16)
    expect(screen.page.locator(".dice-pad button").first).to_be_focused()


@pytest.mark.slow
def test_tapping_on_does_not_reach_the_next_players_throw(screen):
    by_hand(screen, 1, at=[5]).hold_timers()
    for _ in range(3):
        screen.click(None, ".hands .answers").still()
    screen.sees(".hands", "All done!").hold_timers(held=False).click("Well done!")
    assert screen.settle(0).view["seq"] == 1


@pytest.mark.slow
def test_nor_does_it_after_a_throw_that_leaves_nothing_to_do(device):
    screen = device(speed="normal", prefers={"hands_together": True})
    party(screen, chance=["jail_free"]).hold_timers().click("Chance", ".dice-pad")
    screen.page.locator(".tumbling").click(force=True)
    screen.still().sees(".hands", "Watch!")


@pytest.mark.slow
def test_a_fresh_tap_ends_the_moment_for_a_pair(device):
    screen = by_hand(device(speed="fast"), 1, own={0: "2"})
    tap(tap(screen, "hop"), "pay").sees(".hands", "put your present")
    screen.page.evaluate(HOLD_MOMENTS)
    tap(screen, "present").page.locator(".moment").wait_for()
    # Longer than a child who is still tapping ever leaves. The page's timers end in order.
    screen.page.evaluate("pause(1500)")
    screen.page.mouse.click(700, 300)
    screen.settle(0)


@pytest.mark.slow
def test_a_reload_keeps_the_childs_place(screen):
    by_hand(screen, 2, own={1: "13"}, at=[11])
    tap(tap(screen, "hop", 2), "pay").page.reload()
    has_cash(screen.sees(".hands", "give Noah a gift. Tap 3 notes!"), 13, 15)
    tap(screen, "pay", 2).settle(0).page.reload()
    has_cash(screen.settle(0), 11, 17)


@pytest.mark.slow
def test_a_mistyped_throw_is_taken_back_in_mid_hop(screen):
    tap(by_hand(screen, 5), "hop", 2).click("Take back: The throw of 5").settle(1)
    stands_at(screen, 0).click("1", ".dice-pad").sees(".hands", "hop 1 space")


@pytest.mark.slow
def test_finishing_does_not_wait_for_the_hands(screen):
    by_hand(screen, 5).menu("End early or resign").click("Finish now and count").click("Yes, count")
    screen.page.locator(".ending").wait_for()


@pytest.mark.slow
def test_between_devices_each_chooses_for_its_own_child(device, tmp_path):
    with serve(tmp_path, "serve") as served:
        elsa = device(address=served.address, prefers={"hands_apart": True})
        noah = device(address=served.address, prefers={"hands_together": True})
        seats = [{"name": "Elsa"}, {"open": True}]
        elsa.create(edition="junior-party", seats=seats, first=0, dice="manual")
        join(noah, elsa.page.url, "Noah")
        elsa.click("Start the game").settle().click("6", ".dice-pad").sees(".hands", "hop 6")
        noah.settle(0).throw(6)
        tap(elsa, "hop", 6).settle(1)


@pytest.mark.slow
def test_a_game_that_drags_offers_to_finish(screen):
    lap(two_at_home(screen), 79)
    expect(screen.button("Finish and count")).to_have_count(0)
    lap(screen, 1).click("Play on")
    expect(lap(screen, 39).button("Finish and count")).to_have_count(0)
    lap(screen, 1).click("Finish and count")
    assert screen.view["result"] is None
    assert screen.do("Yes, count").view["result"]["reason"] == "time"
