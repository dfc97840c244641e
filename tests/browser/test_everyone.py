"""Languages, names, screen readers and motion."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.scenes.stage import ODD_NAME


def test_a_swedish_browser_gets_swedish_throughout(device):
    screen = (
        device(locale="sv-SE")
        .sit(cash=[1500, 10], own={0: "1 3"}, at=[4], chance=["pay_15"])
        .deeds()
    )
    assert screen.page.locator("html").get_attribute("lang") == "sv"
    screen.do(re.compile("Bygg en studio på Ring Ring"))
    screen.button(re.compile("Bygg en studio på Ring Ring")).click(force=True)
    screen.sees(".notice", "Bygg jämnt").throw(1, 2)
    screen.sees(".log", "Ta en chans: ”Paljetterna är slut. Betala $15.”")
    assert screen.cash[0] == "$1\u00a0435"


@pytest.mark.slow
def test_the_language_is_the_devices_own_and_rewords_the_log(device):
    screen = device().sit().throw(2, 3)
    screen.menu("Settings").choose("Svenska").sees(".log", "Ann slår 2 och 3.")
    screen.page.reload()
    screen.sees(".status", "Ann får köpa")
    other = device()
    other.page.goto(screen.page.url)
    other.sees(".log", "Ann throws 2 and 3.")


@pytest.mark.slow
def test_a_name_shows_as_typed_everywhere(screen):
    screen.home().page.get_by_label("Name of player 1").fill(ODD_NAME)
    screen.click("Start the game").sees(".players", ODD_NAME)
    screen.home().sees(".saved", ODD_NAME)
    screen.sit(names=[ODD_NAME, "{player} $&"], cash=[5], own={0: "1", 1: "3"}).throw(1, 2)
    screen.sees(".log", f"{ODD_NAME} pays {{player}} $& $4").sees(".announcer", ODD_NAME)
    screen.sees(".status", ODD_NAME).deeds().sees(".owner", ODD_NAME).click("Trade")
    screen.page.get_by_role("checkbox", name="Waterloo").check()
    screen.sees("dialog", f"{ODD_NAME} gives").do("Make the offer").sees(".offer", ODD_NAME)
    screen.menu("End early or resign").click(f"Resign as {ODD_NAME}").do("Yes, resign")
    screen.sees(".standings", ODD_NAME)
    expect(screen.page.locator("b", has_text=re.compile("^Åsa$"))).to_have_count(0)


def test_each_question_is_one_key_away(screen):
    screen.sit(at=[1, 10], jail=[None, 0], cash=[700], own={0: "1:1 3 5m"})
    answers = {
        "c": "Ann has $700. Ben has $1,500.",
        "p": "Ann is on Ring Ring, space 1. Ben is in Jail.",
        "h": "Brown: Ring Ring (1 studio) and Waterloo; The band: Agnetha Fältskog (Mortgaged).",
        "w": "Ann, it is your turn to throw.",
    }
    for key, answer in answers.items():
        screen.page.keyboard.press(key)
        screen.sees("[role=alert]", answer)
    screen.button("Everyone’s cash").press("Enter")
    screen.sees("[role=alert]", answers["c"])


def test_the_arrow_keys_go_round_the_board(screen):
    screen.sit(own={1: "39"}).page.locator("[data-space='0']").press("ArrowLeft")
    expect(screen.button("One of Us. Group: Dark blue. Owned by Ben")).to_be_focused()
    screen.page.keyboard.press("Enter")
    screen.sees(".deed-card", "Record label$2,000")


def test_events_are_announced_and_leave_the_focus_alone(screen):
    screen.sit(bots=[1], cash=[1500, 0]).throw(4, 6).button("Rules").focus()
    screen.button("End turn").dispatch_event("click")
    screen.sees(".announcer", "Ben throws").sees(".log", "Ben throws")
    expect(screen.button("Rules")).to_be_focused()


@pytest.mark.slow
def test_a_notice_is_shown_and_announced_in_whichever_dialog_is_open(screen):
    screen.sit().click("Trade").button("Make the offer").click(force=True)
    screen.sees("dialog [role=alert]", "Choose what changes hands").click(
        "Close"
    ).page.keyboard.press("c")
    screen.sees("[role=alert]", "Ann has $1,500.")


@pytest.mark.slow
def test_the_focus_follows_the_next_step(screen):
    screen.sit().throw(2, 3).button("Auction it").press("Enter")
    expect(screen.button("Bid $100")).to_be_focused()


TRAIL = """() => {
    window.trail = new Set();
    const token = document.querySelector(".token");
    new MutationObserver(() => trail.add(Number(token.dataset.at)))
        .observe(token, {attributes: true});
}"""


@pytest.mark.slow
def test_a_token_hops_space_by_space(device):
    screen = device(speed="fast").sit()
    screen.page.evaluate(TRAIL)
    assert screen.throw(2, 3).page.evaluate("[...trail]") == [1, 2, 3, 4, 5]


@pytest.mark.slow
def test_a_tap_skips_ahead(device):
    screen = device(speed="normal").sit(own={1: "5"}).hold_timers()
    screen.click("2", ".dice-pad").click("3", ".dice-pad")
    screen.page.locator(".tumbling").click(force=True)
    screen.sees(".status", "ends the turn")


FLIGHT = """() => new Promise((resolve) => new MutationObserver(() => {
    const note = document.querySelector(".payment");
    const [flight] = note?.getAnimations() ?? [];
    const middle = (element) => {
        const {y, height} = element.getBoundingClientRect();
        return Math.round(y + height / 2);
    };
    const at = (time) => (flight.currentTime = time, middle(note));
    if (flight) resolve([[at(0), at(699)], [...document.querySelectorAll(".cash")].map(middle)]);
}).observe(document.body, {childList: true, subtree: true}))"""


@pytest.mark.slow
def test_money_travels_from_payer_to_payee(device):
    screen = device(speed="normal").sit(own={1: "3"})
    screen.page.evaluate(f"() => void (window.flown = ({FLIGHT})())")
    path, purses = screen.throw(1, 2).page.evaluate("flown")
    assert path == purses
