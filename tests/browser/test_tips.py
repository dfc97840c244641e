"""A first game explains itself, once."""

import pytest
from playwright.sync_api import expect


@pytest.mark.slow
def test_each_thing_is_explained_once_when_it_first_matters(device):
    screen = device(prefers={"tips": True}).sit().sees(".tip", "The goal:")
    screen.throw(2, 3).sees(".tip", "A full colour doubles it.")
    screen.resize("phone").sees(".compact .tip", "A full colour doubles it.")
    screen.do("Buy for $200").sees(".tip", "A tag on a space").do("End turn")
    screen.throw(1, 4).sees(".tip", "costs rent").do("End turn")
    screen.sit().throw(2, 3).sees(".status", "Ann may buy")
    expect(screen.page.locator(".tip")).to_be_empty()


@pytest.mark.slow
def test_tips_can_be_turned_off_and_on_again(device):
    screen = device(prefers={"tips": True}).sit().click("Turn tips off").throw(2, 3)
    expect(screen.page.locator(".tip")).to_be_empty()
    screen.menu("Settings").page.get_by_role("switch", name="Tips for new players").click()
    screen.click("Close").sees(".tip", "A full colour doubles it.")
