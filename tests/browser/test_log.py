"""The log and the live region, where they need a browser."""

import pytest
from playwright.sync_api import expect

WATCH_THE_LIVE_REGION = """() => {
    window.heard = [];
    new MutationObserver((changes) => {
        for (const { type, target, addedNodes } of changes) {
            const news = type === "characterData" ? [target] : addedNodes;
            heard.push(...[...news].map((node) => node.textContent));
        }
    }).observe(document.querySelector(".announcer"), {
        childList: true, characterData: true, subtree: true,
    });
}"""


MORTGAGE_AND_LIFT = [{"type": kind, "player": 0, "space": 1} for kind in ("mortgage", "unmortgage")]


@pytest.mark.slow
def test_the_whole_of_a_resumed_game_is_read_and_stays_as_play_goes_on(screen):
    screen.sit(own={0: "1"}).act(*MORTGAGE_AND_LIFT * 160).page.reload()
    lines = screen.settle(319).page.locator(".log li")
    expect(lines).to_have_count(100)
    screen.click("Earlier")
    expect(lines).to_have_count(300)
    screen.click("Earlier")
    expect(lines).to_have_count(320)
    expect(screen.button("Earlier")).to_have_count(0)
    expect(screen.page.locator(".log")).to_be_focused()
    screen.act(*MORTGAGE_AND_LIFT * 60)
    expect(lines).to_have_count(440)


@pytest.mark.slow
def test_a_bankruptcy_is_announced_once_and_whole(device):
    screen = device(speed="fast").sit(cash=[40], at=[35], own={0: "1m 3m 5m 6m", 1: "37:H 39:H"})
    screen.throw(1, 3).sees(".log", "Ann owes Ben $2,000: rent for One of Us.")
    screen.page.evaluate(WATCH_THE_LIVE_REGION)
    screen.page.locator("[data-action=go_bankrupt]").click()
    screen.page.locator("[data-action=confirm]").click()
    screen.sees(".announcer", "Ben wins!")
    heard = screen.page.evaluate("heard")
    assert heard == ["Ann is bankrupt: Ben gets 4 deeds and $40.", "Ben wins!"]
