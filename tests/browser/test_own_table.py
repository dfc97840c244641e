"""Real dice, taking back, positions and one's own edition."""

import json
import re

import pytest
from playwright.sync_api import expect

import passgo
from build_support import ROOT
from tests.browser.inspection import assert_no_faults, faults_of
from tests.browser.screen import serve

TAKE_BACK = re.compile("Take back")


def test_a_mistyped_throw_is_taken_back_until_the_next_action(screen):
    screen.sit(own={1: "5"}).throw(2, 3).do("Take back: The throw of 2 and 3")
    screen.sees(".log", "Ann takes back: The throw of 2 and 3.").sees(".log", "Ann pays Ben $25")
    assert screen.cash == ["$1,500", "$1,500"]
    screen.throw(2, 4).do("Buy for $100")
    expect(screen.button(TAKE_BACK)).to_have_count(0)
    screen.menu("Fair dice").sees(".tally:first-of-type", "1 throw")


@pytest.mark.slow
def test_a_misclicked_mortgage_is_taken_back_but_never_a_throw_from_the_seed(screen):
    screen.sit(own={0: "5"}, dice="auto").deeds()
    screen.do("Mortgage Agnetha Fältskog +$100").do(TAKE_BACK)
    assert screen.cash[0] == "$1,500"
    expect(screen.do("Throw the dice").button(TAKE_BACK)).to_have_count(0)


@pytest.mark.slow
def test_a_table_chooses_its_own_dice(screen):
    screen.home().page.get_by_role("switch", name="We throw our own dice").check()
    screen.click("Start the game").settle()
    assert screen.context.request.get(f"/api/games/{screen.game}/table").json()["dice"] == "manual"


@pytest.mark.slow
def test_a_position_is_set_up_saved_opened_and_played(screen, tmp_path):
    page = screen.home().click("Set up a position").page
    for space in (1, 3):
        page.locator(f"[data-space='{space}']").click()
        screen.choose("Glitter")
    page.get_by_label("Buildings").select_option(label="2 studios")
    screen.sees(".prompt", "The buildings in the group Brown are uneven.")
    page.get_by_label("Buildings").select_option(label="1 studio")
    first = page.get_by_role("group", name="Player 1")
    first.get_by_label("Cash").fill("75")
    first.get_by_label("Stands on").select_option(label="10 Jail")
    first.get_by_label("In Jail").check()
    with page.expect_download() as download:
        screen.click("Save as a file")
    file = tmp_path / "position.json"
    download.value.save_as(file)
    position = passgo.Game.from_position(json.loads(file.read_bytes())).position()
    assert (position["players"][0]["jail"], position["deeds"]["3"]["houses"]) == (0, 1)

    file.write_text(file.read_text(encoding="utf-8"), encoding="utf-16", newline="\r\n")
    screen.home().click("Set up a position").page.locator("[type=file]").set_input_files(file)
    screen.sees("[data-space='3']", "Owned by Glitter. 1 studio").click("Play on from here")
    screen.sees(".status", "Player 1 is in Jail.")
    assert screen.cash[0] == "$75"


@pytest.mark.slow
def test_a_position_outlasts_a_visit_to_the_first_screen(screen):
    screen.home().click("Set up a position").page.locator("[data-space='1']").click()
    screen.choose("Glitter").click("Close").page.get_by_label("Name of player 2").fill("Ben")
    screen.click("Set up a position").sees("[data-space='1']", "Owned by Ben")


@pytest.mark.slow
def test_a_position_outlasts_a_reload_an_added_player_and_a_new_starting_cash(screen):
    page = screen.home().click("Set up a position").page
    page.locator("[data-space='1']").click()
    screen.choose("Glitter").page.get_by_label("Cash").first.fill("75")
    page.reload()
    screen.sees("[data-space='1']", "Owned by Glitter").click("Close").click("Add a player")
    page.get_by_text("House rules").click()
    page.get_by_label("Starting cash").fill("$2,000")
    screen.click("Set up a position").page.reload()
    screen.click("Play on from here").settle().sees("[data-space='1']", "Owned by Glitter")
    assert screen.cash == ["$75", "$2,000", "$2,000", "$2,000"]


@pytest.mark.slow
def test_no_form_is_sent_with_a_wrong_or_missing_number(screen):
    def refuses(label, typed, problem, button):
        field = screen.page.get_by_label(label).first
        field.fill(typed)
        expect(field).to_have_value(typed)
        expect(field).to_have_attribute("aria-invalid", "true")
        expect(field).to_have_accessible_description(problem)
        expect(screen.button(button)).to_be_disabled()
        field.fill("1 500")
        expect(screen.button(button)).to_be_enabled()

    screen.home().choose("Time limit").page.get_by_text("House rules").click()
    refuses("Starting cash", "", "Type a number.", "Start the game")
    refuses("Minutes", "0", "It must be at least 1.", "Start the game")
    screen.page.get_by_label("Minutes").fill("")
    screen.choose("Standard").click("Set up a position")
    refuses("Cash", "12,5", "Type a whole number, with no decimals.", "Play on from here")
    screen.sit(own={1: "5"}).click("Trade").pick("Agnetha")
    refuses(
        re.compile("^Cash"), "12.50", "Type a whole number, with no decimals.", "Make the offer"
    )
    screen.click("Make the offer").sees(".log", "Ann offers $1,500 to Ben")


@pytest.mark.slow
def test_swedish_leaves_no_english_in_a_refused_file_or_an_unnamed_player(screen, tmp_path):
    (file := tmp_path / "broken.json").write_text('{\n"edition" "abba"}')
    screen.home().choose("Svenska").click("Ställ upp en ställning")
    screen.page.locator("[type=file]").set_input_files(file)
    screen.sees(".notice", "Filen går inte att läsa. Den är skadad på rad 2")
    screen.click("Stäng").choose("English").click("Start the game").sees(".players", "Player 1")
    screen.menu("Settings").choose("Svenska").sees(".players", "Spelare 1")
    expect(screen.page.locator("body")).not_to_contain_text("Player 1")


@pytest.mark.slow
def test_an_edition_of_32_spaces_is_offered_and_played(device, tmp_path):
    town = ROOT / "tests/editions/town.toml"
    name = passgo.Game(town, 2).snapshot()["edition_data"]["name"]["en"]
    with serve(tmp_path, options=["--edition", town]) as served:
        screen = device(address=served.address, reduced_motion="reduce").home().choose(name)
        screen.page.get_by_role("button", name="Remove player 3").click()
        screen.page.get_by_label("Who plays as player 2").select_option("person")
        screen.click("Start the game").do("Throw the dice")
        expect(screen.page.locator(".space")).to_have_count(32)
        assert_no_faults(screen, ["laptop"])
        screen.click("Rules").sees("dialog", "About this edition")


@pytest.mark.slow
def test_a_fourth_edition_fits_the_first_screen_with_a_pale_board_on_a_dark_table(device, tmp_path):
    harbour = ROOT / "tests/editions/stored/1-harbour.toml"
    with serve(tmp_path, options=["--edition", harbour]) as served:
        screen = device(address=served.address, reduced_motion="reduce").home().choose("Harbour")
        assert faults_of(screen) == []
        spills = "boxes => boxes.filter((box) => box.scrollWidth > box.clientWidth).length"
        assert screen.page.locator(".edition").evaluate_all(spills) == 0
