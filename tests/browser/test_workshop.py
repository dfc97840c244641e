"""Making a board in the editor, and playing it."""

import re

import pytest
from playwright.sync_api import expect

from passgo import editions
from tests.browser.inspection import assert_no_faults
from tests.browser.scenes.workshop import checked, part, workshop, write
from tests.browser.screen import serve

pytestmark = pytest.mark.slow

MARKUP = "<img src=x> & {Constructor.length}"


@pytest.fixture
def owner(device, tmp_path):
    """On a server of its own, since a saved board would be on every other test's first screen."""
    with serve(tmp_path / "games") as served:
        yield device(address=served.address)


def field(screen, label):
    return screen.page.locator(".forms").get_by_label(label, exact=True)


def space(number):
    return f"[data-space='{number}']"


def download(screen, button, file):
    with screen.page.expect_download() as started:
        screen.click(button)
    started.value.save_as(file)
    return file


def upload(screen, button, file):
    with screen.page.expect_file_chooser() as chooser:
        screen.click(button)
    chooser.value.set_files(file)
    return screen


def test_a_box_is_corrected_from_a_game_and_played_and_deleted(owner, tmp_path):
    owner.sit().click("Rules").click("Does your box differ?")
    write(checked(owner).inspect(1), "Name", "Eagle")
    expect(field(owner, "Line under the name")).to_have_value("")
    write(owner, "Price", "200").click("Use these rents")
    expect(field(owner, "Rent")).to_have_value("16")
    write(owner, "Price", "7").click("Undo")
    expect(field(owner, "Price")).to_have_value("200")
    owner.page.reload()
    checked(owner).sees(space(1), "Eagle").click("Save")

    owner.click("Start the game").settle().sees(space(1), "Eagle").sees(space(1), "$200")
    game = owner.game
    backup = download(owner.home(), "Back up all games", tmp_path / "all.jsonl")
    owner.click("Close").click("Change this board")
    write(checked(owner).inspect(1), "Name", "Tiger").click("Save")
    expect(owner.page.locator(".editions label")).to_have_count(4)
    owner.click("Delete this board").click("Yes, delete it")
    expect(owner.page.locator(".editions label")).to_have_count(3)
    upload(owner, "Restore games", backup).sees(".editions", "Our ABBA Monopoly")

    owner.page.goto(f"/g/{game}")
    owner.settle().sees(space(1), "Eagle")


def test_a_second_correction_from_a_game_goes_to_the_same_board(owner):
    game = owner.sit().game
    for number, name in ((1, "Eagle"), (3, "Tiger")):
        owner.page.goto(f"/g/{game}")
        owner.click("Rules").click("Does your box differ?")
        write(checked(owner).inspect(number), "Name", name).click("Save")
        expect(owner.page.locator(".editions label")).to_have_count(4)

    owner.page.go_back()
    checked(owner).sees(space(1), "Eagle").sees(space(3), "Tiger")
    assert owner.click("Close the editor (the draft is kept)").settle().game == game


def test_a_fault_stops_the_saving_and_leads_to_its_field(screen):
    write(workshop(screen).inspect(3), "Name", "")
    part(screen, "Tokens").click("Save")
    screen.click(re.compile("Write something here"), "dialog")

    screen.sees(".forms", "Space 3 of 39").sees(".forms", "Write something here.")
    expect(field(screen, "Name")).to_be_focused()
    write(screen, "Name", "Eagle").sees(".state", "No faults")
    field(screen, "Price").fill("12,5")
    screen.click("Save").sees(".notice", "Correct the marked number first.")


@pytest.mark.parametrize("edition", ["ABBA", "Junior"])
def test_every_kind_of_space_and_card_can_be_chosen_without_a_fault(screen, edition):
    workshop(screen, edition).inspect(1).click("Add a space after")
    for label in ("Kind of space", "The player"):
        choice = screen.page.get_by_role("combobox", name=label)
        values = choice.evaluate("({options}) => [...options].map(({value}) => value)")
        assert len(values) > 4
        for value in values:
            choice.select_option(value)
            # A second Jail, and cards that lead three spaces from one deck to another.
            if value not in {"jail", "back", "forward"}:
                expect(checked(screen).page.locator(".state.fault")).to_have_count(0)
        screen.page.locator(".toys .pile").first.click()
        screen.click("Add a card")


def test_files_go_out_and_come_in(screen, tmp_path):
    write(workshop(screen).inspect(1), "Name", "Eagle").click("Files")
    file = download(screen, "Save as a file", tmp_path / "ours.toml")
    sheet = download(screen, "Save a sheet", tmp_path / "ours.csv")
    assert editions.load(file).data["spaces"]["1"]["name"] == {"en": "Eagle"}

    sheet.write_bytes(sheet.read_bytes().replace(b"Eagle", b"Tiger"))
    upload(screen, "Open a sheet", sheet).sees(space(1), "Tiger").click("Files")
    (tmp_path / "bad.toml").write_text('extends = "abba"\nmoney.salery = 1')
    upload(screen, "Open a file", tmp_path / "bad.toml").sees("dialog", 'Did you mean "salary"?')
    upload(screen, "Open a file", file).sees(space(1), "Eagle")
    screen.click("Print").sees("dialog .print-preview", "Eagle")


def test_a_visitor_keeps_a_board_on_a_phone_and_a_guest_sees_only_text(device, tmp_path):
    with serve(tmp_path, "serve") as served:
        ann, ben = (device("phone", served.address) for _ in range(2))
        write(workshop(ann).inspect(1), "Name", MARKUP).click("Save").page.locator(
            ".home"
        ).wait_for()
        ann.home().sees(".editions", "Our ABBA Monopoly").click("Start the game").settle()

        # Devices keep this from release to release.
        [kept] = ann.page.evaluate("JSON.parse(localStorage['passgo.boards'])")
        assert (list(kept), kept["data"]["spaces"]["1"]["name"]) == (["id", "data"], {"en": MARKUP})
        expect(ben.home().page.locator(".editions label")).to_have_count(3)
        ben.page.goto(ann.page.url)
        ben.settle().sees(f"{space(1)} .unseen", MARKUP)
        expect(ben.page.locator("img")).to_have_count(0)


def test_a_visitor_plays_from_a_position_on_their_own_board(device, tmp_path):
    with serve(tmp_path, "serve") as served:
        ann = device(address=served.address)
        write(workshop(ann).inspect(1), "Name", "Eagle").click("Save").click("Set up a position")
        ann.page.get_by_label("Cash").first.fill("777")
        file = download(ann, "Save as a file", tmp_path / "position.json")
        file.write_text(file.read_text().replace('"cash": 777', '"cash": 888'))
        upload(ann, "Open a position", file)
        expect(ann.page.get_by_label("Cash").first).to_have_value("888")

        ann.click("Play on from here").settle().sees(space(1), "Eagle")
        assert ann.cash[0] == "$888"


def test_the_keyboard_keeps_its_place_from_form_to_form(screen):
    workshop(screen).button("Go through the spaces in order").press("Enter")
    expect(screen.page.locator(".forms h2")).to_be_focused()
    screen.button("Next space").press("Enter")
    screen.sees(".forms", "Space 2 of 39")
    expect(screen.button("Next space")).to_be_focused()


def test_the_editor_fits_in_swedish(device):
    screen = device(prefers={"language": "sv"}, reduced_motion="reduce")
    checked(screen.home().click("Ändra spelplanen")).inspect(1)
    assert_no_faults(screen, audited=())
