"""Editions that nobody would print. PASSGO_HARNESS_SCALE=20 tries twenty times as many."""

import pytest
from playwright.sync_api import expect

from tests.editions.odd import SCALE, odd_edition


@pytest.mark.parametrize("number", range(2 * SCALE))
def test_the_whole_board_is_drawn_and_a_throw_is_played_out(screen, number):
    data = odd_edition(number)
    screen.create(edition=data, seats=[{"name": "Ann"}, {"name": "Ben"}])
    screen.do("Throw!" if data["family"] == "junior" else "Throw the dice")
    expect(screen.page.locator(".space")).to_have_count(data["size"])
