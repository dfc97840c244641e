"""The scenes of a game's moments, and its ending."""

import base64

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PLAIN_HOST
from tests.browser.inspection import assert_no_faults
from tests.browser.scenes import endings
from tests.browser.scenes.stage import party
from tests.browser.screen import SIZES, serve
from tests.cases import slow_except

# Presses that the page takes to be half a second apart, however slow the machine is.
STEADY_TAPS = """() => {
    let now = 0;
    addEventListener("pointerdown", () => now += 500, { capture: true });
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}"""
IS_A_BUTTON = "([x, y]) => !!document.elementFromPoint(x, y).closest('button')"
NOTE_PRESSES = """() => {
    window.pressed = [];
    addEventListener("click", ({ target }) => {
        const button = target.closest(".ending button");
        if (button) pressed.push(button.textContent);
    });
}"""


@pytest.fixture
def public(tmp_path):
    with serve(tmp_path, "serve") as served:
        yield served.address


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def last_throw(screen):
    """Elsa has no notes for the party that she lands on, so her throw ends the game."""
    party(screen, dice="auto", cash=[0])
    return screen.page.locator("[data-action=roll]")


@pytest.mark.slow
def test_a_tap_skips_a_moment_and_presses_nothing_beneath_it(screen):
    endings.moment_colour(screen)
    screen.sees(".moment", "Wikström has the whole Light blue group")
    expect(screen.page.locator(".moment .single")).to_have_count(3)
    focus = screen.page.evaluate_handle("document.activeElement")
    screen.page.mouse.move(*middle(screen.button("Menu")))
    screen.page.mouse.down()
    assert screen.page.evaluate("focus => focus === document.activeElement", focus)
    screen.page.mouse.up()
    expect(screen.page.locator(".moment, dialog")).to_have_count(0)


@pytest.mark.slow
def test_a_rent_that_opens_a_debt_is_a_moment(screen):
    endings.moment_rent(screen)
    screen.sees(".moment", "$1,050")


@pytest.mark.parametrize("skip", slow_except(["tap", "key"], "tap"))
def test_the_last_place_is_told_first_and_the_rest_can_be_skipped(screen, skip):
    endings.places_counted_down(screen)
    assert screen.page.locator(".hit-list li:not(.untold) > b").all_inner_texts() == ["4", "5", "6"]
    expect(screen.page.locator("#winner")).to_have_css("opacity", "0")
    expect(screen.page.locator(".ending button")).to_have_count(0)
    if skip == "tap":
        screen.page.mouse.click(700, 500)
    else:
        screen.page.keyboard.press("Space")
    expect(screen.page.locator("#winner")).to_have_css("opacity", "1")
    screen.sees(".hit-list .first", "Wolfgang")


@pytest.mark.slow
def test_the_show_ends_by_itself(device):
    endings.finish(device(speed="fast").sit(cash=[1, 2])).sees(".hit-list .first", "Ben")


@pytest.mark.slow
def test_reduced_motion_stills_the_show(device):
    screen = device(speed="normal", reduced_motion="reduce").sit(cash=[1, 2])
    endings.frozen(screen, ".ending")
    endings.finish(screen).sees(".hit-list .first", "Ben")


@pytest.mark.slow
def test_equals_share_a_place(screen):
    endings.shared_ending(screen)
    expect(screen.page.locator(".hit-list li > b")).to_have_text(["1", "1", "3"])


@pytest.mark.slow
def test_the_awards_tell_what_happened(screen):
    endings.ending(screen)
    screen.sees(".awards", "Biggest rentBartholomew Lindgren$1,050 for Take a Chance on Me")
    screen.sees(".awards", "Longest in JailAnnamariakristinalis2 turns")


@pytest.mark.slow
def test_a_tower_has_a_brick_for_each_note_and_each_party(screen):
    endings.finish(party(screen, own={1: "1 2"}))
    noah = screen.page.locator(".towers > li").nth(1)
    expect(noah.locator(".bricks i")).to_have_count(16)
    expect(noah.locator(".wrapped")).to_have_count(2)
    expect(screen.page.locator(".rosette > svg")).to_have_count(4)
    expect(screen.page.locator(".standings")).to_be_hidden()
    expect(screen.click("For adults").page.locator(".standings")).to_be_visible()


@pytest.mark.parametrize("size", slow_except(SIZES, "phone"))
def test_the_buttons_are_big_for_a_child_and_away_from_the_throw(device, size):
    screen = device(size)
    throw = last_throw(screen)
    spot = middle(throw)
    throw.click()
    screen.button("Rematch").wait_for()
    assert not screen.page.evaluate(IS_A_BUTTON, spot)
    for button in screen.page.locator(".ending button:visible").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 75
        assert box["y"] + box["height"] < SIZES[size][1] - 40


@pytest.mark.slow
def test_a_child_who_goes_on_tapping_throw_sees_the_count(device):
    screen = device("phone", speed="normal")
    screen.context.add_init_script(f"({STEADY_TAPS})(); ({endings.FREEZE})('.telling')")
    spot = middle(last_throw(screen))
    for _ in range(5000):
        screen.page.mouse.click(*spot)
        if screen.page.locator(".ending").count():
            break
    for _ in range(10):
        screen.page.mouse.click(*spot)
    assert screen.page.locator(".telling").count() == 1
    screen.page.mouse.click(20, 300)
    screen.button("Rematch").wait_for()


@pytest.mark.slow
def test_steady_tapping_never_presses_what_appears_under_the_finger(device):
    screen = device(speed="normal")
    screen.context.add_init_script(f"({STEADY_TAPS})(); ({NOTE_PRESSES})()")
    endings.finish(party(screen)).page.keyboard.press("Space")
    rematch = middle(screen.button("Rematch"))
    # Opened again, the game begins its show anew, and the finger is just where Rematch will be.
    screen.page.add_init_script(f"({endings.FREEZE})('.telling')")
    screen.page.reload()
    screen.page.locator(".telling").wait_for()
    for _ in range(30):
        screen.page.mouse.click(*rematch)
    assert screen.page.evaluate("pressed") == []
    assert middle(screen.button("Rematch")) == rematch
    screen.page.mouse.click(20, 500)
    screen.click("Rematch").sees(".status", "Elsa")


@pytest.mark.slow
def test_the_table_says_that_the_count_waits_for_an_auction(screen):
    endings.finish(screen.sit().throw(2, 3).do("Auction it"))
    screen.sees(".prompt", "will be counted as soon as this is settled")
    screen.page.reload()
    screen.settle().sees(".prompt", "will be counted as soon as this is settled")
    screen.click("Menu").click("End early or resign").button("Resign as Ann").wait_for()
    expect(screen.button("Finish now and count")).to_have_count(0)
    screen.click("Close")
    while decision := screen.view["decision"]:
        screen.act({"type": "pass", "player": decision["player"]})
    screen.sees(".ending", "finished early")


@pytest.mark.slow
def test_going_back_on_one_screen_leads_to_the_rematch_again(screen):
    endings.finish(screen.sit()).click("Rematch").sees(".status", "Ann")
    rematch = screen.page.url
    screen.page.go_back()
    # A click where Rematch just was would be taken for a finger that keeps tapping.
    screen.button("Go to the rematch").press("Enter")
    screen.page.wait_for_url(rematch)


@pytest.mark.slow
def test_a_held_or_repeated_enter_presses_nothing(screen):
    last_throw(screen).focus()
    screen.page.evaluate(NOTE_PRESSES)
    keys = screen.page.keyboard
    keys.down("Enter")
    screen.button("Rematch").wait_for()
    for press in [keys.down] * 5 + [keys.press] * 5:
        press("Enter")
    assert screen.page.evaluate("pressed") == []
    keys.press("Tab")
    expect(screen.button("Rematch")).to_be_focused()


@pytest.mark.slow
def test_the_final_board_can_be_looked_at_without_a_second_show(device):
    screen = endings.finish(device(speed="fast").sit(cash=[1, 2])).click("See the board")
    expect(screen.page.locator(".ending")).to_have_count(0)
    screen.hold_timers().page.locator(".prompt .primary").click()
    expect(screen.page.locator(".told #winner")).to_be_focused()


@pytest.mark.slow
def test_the_picture_is_saved_over_plain_http(device, public):
    host = device(address=public)
    endings.plain_ending(host)
    screen = device(address=public.replace("127.0.0.1", PLAIN_HOST))
    screen.page.goto(f"/g/{host.game}")
    screen.page.locator(".awards").wait_for()
    assert not screen.page.evaluate("isSecureContext")
    with screen.page.expect_download() as saving:
        screen.click("Save a picture")
    assert saving.value.suggested_filename == f"passgo-{screen.game[:8]}.png"
    picture = saving.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG")
    # The winner's boot stands here, in its own colour.
    boot = screen.page.evaluate(
        """async file => {
            const bytes = Uint8Array.from(atob(file), (byte) => byte.charCodeAt());
            const pen = new OffscreenCanvas(1, 1).getContext("2d");
            pen.drawImage(await createImageBitmap(new Blob([bytes])), -570, -480);
            return [...pen.getImageData(0, 0, 1, 1).data];
        }""",
        base64.b64encode(picture).decode(),
    )
    assert boot == [0x4C, 0xC9, 0xF0, 255]


@pytest.mark.slow
@pytest.mark.parametrize("reach", [endings.ending, endings.junior_ending])
def test_the_ending_fits_in_swedish(device, reach):
    screen = device(reduced_motion="reduce")
    reach(screen)
    screen.prefer(language="sv").page.reload()
    screen.sees(".ending", "Revansch").page.locator(".awards, .rosette svg").first.wait_for()
    assert_no_faults(screen, audited=())


@pytest.mark.slow
def test_someone_who_is_out_need_not_watch_the_bots_to_the_end(screen):
    position = {"cash": [20, 10**6, 10**6], "own": {1: "6:H 8:H 9:H"}, "auctions": False}
    screen.sit(names=("Ann", "Bo", "Cy"), bots=(1, 2), **position).throw(2, 4)
    expect(screen.button("Finish now and count")).to_have_count(0)
    screen.click("Go bankrupt").click("Yes, go bankrupt")
    screen.click("Finish now and count", ".prompt").click("Yes, count")
    screen.sees(".ending-bar", "Review").sees(".verdict", "The game was finished early.")
