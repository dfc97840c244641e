"""How long a notice stays."""

import pytest
from playwright.sync_api import expect


@pytest.mark.slow
def test_a_long_notice_stays_until_it_can_have_been_read(screen):
    page = screen.home().click("Remove player 3").page
    screen.button("Remove player 2").dispatch_event("click")
    screen.sees(".notice", "two")
    damaged = b'{"format": '
    page.locator("[type=file]").first.set_input_files(
        {"name": "game.json", "mimeType": "application/json", "buffer": damaged}
    )
    text = screen.sees(".notice", "cut short").page.locator(".notice").inner_text()
    short, long = page.evaluate("heldNotices.map(({time}) => time)")
    assert (short, long) == (6000, 2000 + 80 * len(text))

    page.evaluate("heldNotices[0].expire()")
    screen.still().sees(".notice", text)
    page.evaluate("heldNotices[1].expire()")
    expect(page.locator(".notice")).to_be_empty()
