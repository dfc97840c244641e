"""Every screen and decision, at every size: axe-core finds nothing, and everything fits."""

from zlib import crc32

import pytest

from tests.browser.inspection import assert_no_faults, faults_of, focus_is_seen
from tests.browser.scenes.every import SCENES
from tests.cases import slow_except

# One of each layout. The other sizes have the same markup and colours as one of these.
LAYOUTS = ("laptop", "phone")
# A scene of each main kind. The others are slow.
USUAL = ("home", "auction", "junior_turn")


def audited_size(name):
    """axe-core is dear, so scenes share the layouts out. A new scene moves no other's."""
    return LAYOUTS[crc32(name.encode()) % len(LAYOUTS)]


def test_the_usual_scenes_are_audited_in_both_layouts():
    assert set(map(audited_size, USUAL)) == set(LAYOUTS)


@pytest.mark.parametrize("name", slow_except(SCENES, *USUAL))
def test_a_screen_is_accessible_and_fits(device, name):
    screen = device(reduced_motion="reduce")
    SCENES[name](screen)
    assert_no_faults(screen, [audited_size(name)])


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "auction",
        "bid_limit",
        "debt",
        "offer",
        "deed_manager",
        "junior_give_up",
        "chat",
        "junior_reactions",
    ],
)
def test_swedish_fits_too(device, name):
    screen = device(reduced_motion="reduce")
    SCENES[name](screen)
    screen.menu("Settings").choose("Svenska").click("Stäng")
    assert_no_faults(screen, audited=())


@pytest.mark.slow
@pytest.mark.parametrize("name", ["longest_board_late", "longest_junior_board", "workshop_welcome"])
def test_names_fit_a_small_window_and_an_upright_tablet(device, name):
    screen = device(reduced_motion="reduce")
    SCENES[name](screen)
    for width, height in (900, 700), (1024, 650), (768, 1024):
        screen.page.set_viewport_size({"width": width, "height": height})
        assert faults_of(screen, audit=False) == [], (width, height)


@pytest.mark.slow
@pytest.mark.parametrize("size", ["laptop", "small phone"])
@pytest.mark.parametrize("key", ["d", "t"])
def test_the_focus_is_never_hidden_among_the_deeds(device, size, key):
    screen = device(size, reduced_motion="reduce")
    SCENES["late_game"](screen)
    screen.page.keyboard.press(key)
    screen.still().page.keyboard.press("Tab")
    for move in ["Tab"] * 9 + ["Shift+Tab"] * 8:
        screen.page.keyboard.press(move)
        assert focus_is_seen(screen)


def test_the_checks_find_a_spoiled_screen(screen):
    screen.sit().page.evaluate(
        """() => {
            document.querySelector("[data-space='9'] .name").style.fontSize = "40px";
            document.querySelector(".toolbar button").removeAttribute("aria-label");
            document.querySelector(".toolbar button").removeAttribute("title");
        }"""
    )
    faults = " ".join(faults_of(screen))
    assert "does not fit its space" in faults
    assert "button-name" in faults
