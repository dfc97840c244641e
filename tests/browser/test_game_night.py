"""A limit that bids, a set number of rounds, and calling a player to a hidden page."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import assert_no_faults

pytestmark = pytest.mark.slow

NOTIFICATIONS = """window.told = [];
window.Notification = class {
    static permission = "default";
    static async requestPermission() { return this.permission = "granted"; }
    constructor(title) {
        if (window.isAndroid) throw new TypeError("Illegal constructor");
        told.push(title);
    }
    close() {}
}"""
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
TITLE = "ABBA Monopoly · passgo"


def two_devices(device):
    ann, ben = device(), device("phone")
    ben.context.add_init_script(NOTIFICATIONS)
    wish = {"edition": "abba", "first": 0, "dice": "manual", "auction_seconds": 3600}
    made = ann.post("/api/games", wish | {"seats": [{"name": "Ann"}, {"open": True}]})
    guest = ann.post(f"/api/games/{made['id']}/join", {"name": "Ben"})
    ann.post(f"/api/games/{made['id']}/start", {}, made["key"])
    return ann.open(made["id"], made["key"]).settle(), ben.open(made["id"], guest["key"]).settle()


def test_a_limit_is_set_outbid_raised_and_withdrawn(device):
    ann, ben = two_devices(device)
    ann.throw(2, 3).do("Auction it")
    ben.click("Bid for me up to…").page.get_by_label("Your secret limit").fill("137")
    ben.click("Bid for me").sees(".bid-limit", "Bidding for you up to $137.")
    ann.sees(".auction", "$20 from Ben").act({"type": "bid", "player": 0, "amount": 150})
    ben.page.reload()
    ben.sees(".bid-limit", "Your limit of $137 is outbid.")
    assert_no_faults(ben, ["phone"])
    ben.click("Change").page.get_by_label("Your secret limit").fill("300")
    ben.page.keyboard.press("Enter")
    ann.sees(".auction", "$160 from Ben")
    ben.click("Stop").sees(".bid-limit", "Bid for me up to…")
    ann.menu("Settings")
    with ann.page.expect_response("**/controls"):
        ann.page.get_by_label("Auction countdown").select_option("30")
    assert ann.view["auction_seconds"] == 30


def test_the_number_of_rounds_is_chosen_shown_and_remembered(screen):
    screen.home().page.get_by_label("Rounds").select_option("10")
    screen.click("Start the game").sees(".round", "Round 1 of 10").home()
    expect(screen.page.get_by_label("Rounds")).to_have_value("10")


@pytest.mark.parametrize("is_android", [False, True])
def test_a_hidden_page_calls_its_player(device, is_android):
    ann, ben = two_devices(device)
    ben.page.evaluate("is => window.isAndroid = is", is_android)
    assert ben.page.evaluate("Notification.permission") == "default"
    switch = ben.menu("Settings").page.get_by_role("switch", name="Notify me of my move")
    switch.click()
    if is_android:
        ben.sees("dialog .notice", "This browser allows no notifications here.")
    expect(switch).to_be_checked(checked=not is_android)
    ben.click("Close").page.evaluate(HIDE, True)
    expect(ben.page).to_have_title(TITLE)

    ann.throw(4, 6).do("End turn")

    expect(ben.page).to_have_title(f"● Your move · {TITLE}")
    assert ben.page.evaluate("told.slice(1)") == ([] if is_android else ["Your move"])
