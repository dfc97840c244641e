"""What can be read from the board, on a laptop and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import faults_of
from tests.browser.scenes.own_boards import late_in_millions
from tests.browser.scenes.stage import late
from tests.browser.scenes.table import late_game

NOTCH = 47
EDGES = """() => [...document.querySelectorAll(".board, .button, .player")]
    .filter((part) => part.checkVisibility() && !part.closest(".questions"))
    .map((part) => part.getBoundingClientRect()).flatMap(({left, right}) => [left, right])"""


def initials(screen, selector):
    marks = screen.page.locator(f"{selector} [data-initial]")
    return marks.evaluate_all("marks => marks.map((mark) => mark.dataset.initial)")


def test_an_owner_is_told_by_an_initial_and_only_pieces_look_like_pieces(screen):
    screen.sit(names=["Mum", "Max", "Dad"], own={0: "1", 1: "3m", 2: "39"})
    assert initials(screen, ".spaces") == initials(screen, ".players") == ["Mu", "Ma", "D"]
    expect(screen.page.locator(".space .tag")).to_have_text(["$2", "", "$50"])
    expect(screen.page.locator(".space .tag .picture")).to_have_count(0)


@pytest.mark.slow
def test_a_wide_window_has_a_board_wider_than_tall(screen):
    late_game(screen)
    for size, least in (("laptop", 1080), ("low laptop", 1020)):
        board = screen.resize(size).still().page.locator(".board").bounding_box()
        assert board["width"] > max(least, 1.2 * board["height"])


def test_a_phone_shows_the_road_ahead_of_the_mover(device):
    screen = device("phone").sit(at=[0, 34], own={0: "39", 1: "1:2 3:2"})
    screen.throw(4, 6).do("End turn")
    rows = screen.page.locator(".road .printed")
    expect(rows).to_have_count(12)
    assert [rows.nth(ahead - 1).text_content() for ahead in (1, 3, 5, 7, 12)] == [
        "1Anni-Frid Lyngstad$2000%",
        "3Super Trouper$3506%",
        "5One of Us$5011%",
        "7Ring Ring$3017%",
        "12Honey, Honey$1003%",
    ]
    assert initials(screen, ".road") == ["A", "B", "B"]
    screen.sees(".road", "5 ahead, 11% to throw: One of Us. Group: Dark blue. Owned by Ann. Rent")


@pytest.mark.slow
def test_a_phone_on_its_side_keeps_clear_of_the_notch(device):
    screen = device("phone on its side")
    insets = {"insets": {"left": NOTCH, "right": NOTCH}}
    screen.context.new_cdp_session(screen.page).send("Emulation.setSafeAreaInsetsOverride", insets)
    late_game(screen)
    edges = screen.still().page.evaluate(EDGES)
    assert min(edges) >= NOTCH
    assert max(edges) <= 844 - NOTCH


def test_a_deed_on_offer_tells_of_its_song_its_colour_and_its_mortgage(screen):
    screen.sit(at=[10], own={1: "18"}).throw(2, 4)
    for text in (
        "Dancing Queen1976 · Arrival",
        "With the full colour$28",
        "Mortgage value$90",
        "Money, Money, MoneyBenKnowing Me, Knowing YouFor sale",
    ):
        screen.sees(".deed-card", text)


@pytest.mark.slow
def test_every_name_fits_in_a_small_window(screen):
    late(screen, dice="auto").page.set_viewport_size({"width": 900, "height": 700})
    assert faults_of(screen, audit=False) == []


@pytest.mark.slow
def test_a_street_with_no_picture_has_its_letters_on_a_phone(device):
    face = device("phone").sit("classic").still().page.locator("[data-space='39'] .face")
    expect(face).to_be_visible()
    assert face.evaluate("face => getComputedStyle(face, '::before').content") == '"Boa"'


@pytest.mark.slow
def test_millions_are_brief_on_the_board_and_whole_on_the_deed(screen):
    late_in_millions(screen, at=[36, 10, 10, 10, 24, 24])
    assert screen.cash[:2] == ["$13.4M", "$124M"]
    screen.sees("[data-space='39'] .price", "$4M").throw(1, 2).sees(".deed-card", "$4,000,000")
    screen.do("Auction it").page.locator(".typed-bid input").fill("1.5M")
    screen.do("Bid").sees(".auction", "$1,500,000")
