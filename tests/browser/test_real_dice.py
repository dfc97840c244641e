"""Tapping or typing in what the table's own dice show."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes.decisions import last_throw
from tests.browser.scenes.stage import party


def test_real_dice_can_be_typed_wherever_the_focus_is(screen):
    screen.sit(at=[6]).page.keyboard.type("7022")
    screen.sees(".status", "Ann threw doubles").inspect(39).page.keyboard.type("46")
    screen.sees(".log", "Ann throws 4 and 6.")


@pytest.mark.slow
def test_digits_in_a_field_are_not_dice(screen):
    screen.sit().click("Trade").page.get_by_label("Cash").first.press_sequentially("46")
    screen.click("Close").throw(2, 3).sees(".log", "Ann throws 2 and 3.")
    assert screen.seq == 1


@pytest.mark.slow
def test_a_throw_that_would_end_the_game_is_asked_about_first(screen):
    last_throw(screen)
    screen.click("No, tap it again")
    assert screen.view["seq"] == 0
    screen.click("1", ".dice-pad").do("Yes, that was it")
    assert screen.view["result"]["reason"] == "bankruptcy"


@pytest.mark.slow
def test_juniors_pad_has_the_movers_colour_and_leaves_the_party_box_in_view(device):
    screen = party(device("tablet"), chance=["pay_3"]).throw("Chance")
    expect(screen.button("1", ".dice-pad")).to_have_css("background-color", "rgb(77, 184, 255)")
    for size in ("tablet", "low laptop", "phone", "small phone"):
        expect(screen.resize(size).still().page.locator(".party-box .box")).to_be_visible()
