"""Whole games from the first screen to the result, by mouse and by keyboard alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import focus_is_seen
from tests.cases import slow_except

# The main button where it can be used, and otherwise the way to go on without it.
NEXT = """() => {
    if (document.querySelector(".ending")) return "over";
    const table = document.querySelector(".table[data-seq]");
    const usable = (type) =>
        table?.querySelector(`.prompt [data-action=${type}]:not([aria-disabled])`);
    const types = ["accept", "reject", "roll", "buy", "decline", "pass", "end_turn", "pay_tax",
        "plan", "pay", "keep_mortgage", "choose_space", "use_jail_card", "pay_fine", "go_bankrupt"];
    const type = types.find(usable);
    return type && [type, Number(table.dataset.seq)];
}"""
MOST_STEPS = 3000


def play_on(screen, press):
    """`press` works the button that a selector names."""
    for _ in range(MOST_STEPS):
        found = screen.page.wait_for_function(NEXT).json_value()
        if found == "over":
            result = screen.view["result"]
            expect(screen.page.locator(".standings .won")).to_have_count(len(result["winners"]))
            if screen.page.locator(".junior").count():
                screen.button("For adults").dispatch_event("click")
            expect(screen.page.locator(".chart")).to_be_visible()
            return result
        kind, seq = found
        press(f".prompt [data-action={kind}]:not([aria-disabled])")
        if kind == "go_bankrupt":
            press("[data-action=confirm]")
        screen.settle(seq)
    raise AssertionError("the game did not end")


def tab_to(page, selector):
    """Returns how many presses it took."""
    for presses in range(120):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return presses
        page.keyboard.press("Tab")
    raise AssertionError(f"the Tab key never reaches {selector}")


@pytest.mark.parametrize(
    "edition", slow_except(["ABBA Monopoly", "Monopoly Junior", "Classic"], "ABBA Monopoly")
)
def test_a_whole_game_by_clicking(device, edition):
    screen = device(reduced_motion="reduce")
    screen.home().choose(edition)
    if edition != "Monopoly Junior":
        # Little cash and the first bankruptcy keep it to a few dozen turns.
        screen.choose("Short game").page.get_by_text("House rules").click()
        screen.page.get_by_label("Starting cash").fill("100")
        screen.click("Add a player").page.get_by_label("plays as player 4").select_option("steady")
    screen.click("Start the game")
    result = play_on(screen, lambda selector: screen.page.locator(selector).first.click())
    assert result["reason"] == "bankruptcy"


@pytest.mark.parametrize("family", slow_except(["classic", "junior"], "junior"))
def test_a_whole_game_by_keyboard_alone(device, family):
    screen = device(reduced_motion="reduce").home()
    page, keys = screen.page, screen.page.keyboard

    def press(selector):
        assert focus_is_seen(screen), f"the focus is lost or hidden before {selector}"
        presses = tab_to(page, selector)
        assert presses == 0 or not re.search("roll|buy|end_turn|plan", selector)
        keys.press("Enter")

    # The next edition is Junior, and the next variant the short game.
    tab_to(page, ".editions input" if family == "junior" else ".setup [type=radio]")
    keys.press("ArrowRight")
    if family == "classic":
        press("summary:not(.saved *)")
        tab_to(page, ".house-rules li:last-child .amount")
        keys.type("100")
    press("[data-action=start]")
    assert play_on(screen, press)["reason"] == "bankruptcy"
    assert screen.page.locator(".table.junior").count() == (family == "junior")
    keys.press("Tab")
    expect(screen.button("Rematch")).to_be_focused()


def test_the_first_throw_is_two_clicks_away(screen):
    screen.home().click("Start the game").sees(".prompt", "Throw the dice")
    screen.page.locator("[data-action=roll]").click()
    screen.sees(".log", re.compile(r"Player 1 throws \d and \d"))
