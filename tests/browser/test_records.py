"""Replaying, proving, downloading, opening and deleting a game."""

import hashlib

import pytest
from playwright.sync_api import expect

from tests.browser.scenes.table import replay
from tests.browser.screen import serve


def test_the_slider_shows_the_game_after_any_step(screen):
    replay(screen)
    slider = screen.page.get_by_role("slider")
    for step, cash in ((2, "$1,300"), (4, "$1,325"), (0, "$1,500")):
        slider.fill(str(step))
        screen.sees(".status", f"Step {step} of 4")
        assert screen.cash[0] == cash
    screen.click("One step forward").sees(".log", "Ann throws 2 and 3.")
    assert screen.click("Close").settle().seq == 4


@pytest.mark.slow
def test_the_seed_shown_at_the_end_matches_the_commitment_shown_at_the_start(screen):
    screen.sit(chance=["pay_15"]).throw(3, 4).menu("Fair dice").sees(".proof", "Secret until")
    screen.sees(".tally:first-of-type", "7: thrown 1, expected 0.2.")
    commitment = screen.page.locator(".proof code").inner_text()
    screen.click("Close").menu("End early or resign").click("Resign as Ann").click("Yes, resign")
    screen.click("Fair dice")
    seed = screen.page.locator(".proof code").nth(1).inner_text()
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == commitment


@pytest.mark.slow
def test_a_record_opens_on_another_machine_and_can_be_deleted_there(screen, device, tmp_path):
    replay(screen)
    with screen.page.expect_download() as download:
        screen.click("Download the record")
    download.value.save_as(tmp_path / "game.json")
    (tmp_path / "junk.json").write_text("{}")
    with serve(tmp_path / "elsewhere", "serve") as served:
        other = device(address=served.address).home()
        other.page.locator("[type=file]").set_input_files(tmp_path / "junk.json")
        other.sees(".notice", "record")
        other.page.locator("[type=file]").set_input_files(tmp_path / "game.json")
        other.page.get_by_role("slider").fill("4")
        other.sees(".log", "Ben pays Ann $25")
        game = other.game
        other.click("Close").page.get_by_text("1 earlier game").click()
        other.click("Delete this game").click("Yes, delete it")
        expect(other.page.locator(".saved")).to_have_count(0)
        assert other.context.request.get(f"/api/games/{game}").status == 404
