"""An edition on paper, as Chromium prints it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.scenes.own_boards import in_millions, long_board

pytestmark = pytest.mark.slow

POINTS = {"A4": (595, 842), "Letter": (612, 792)}
CLIPPED = """() => [...document.querySelectorAll(".printout .fitted")].filter((part) => {
    const inner = part.getBoundingClientRect();
    const area = part.closest(".paper-area");
    const outer = area.getBoundingClientRect();
    return part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1 ||
        part.offsetTop + part.offsetHeight > area.offsetHeight + 2 ||
        inner.left < outer.left - 2 || inner.right > outer.right + 2 ||
        inner.top < outer.top - 2 || inner.bottom > outer.bottom + 2;
}).map((part) => part.textContent)"""


def wordy():
    data = in_millions(long_board(60))
    data["spaces"]["41"]["name"] = "Llanfairpwllgwyngyllgogerychwyrndrobwll Station Approach"
    data["spaces"]["42"]["price"] = 1_000_000_000
    next(iter(data["decks"]["chance"]["cards"].values()))["text"] = "Read on and on. " * 37
    return data


def short():
    data = long_board(40)
    for deck in data["decks"].values():
        deck["cards"] = {name: card for name, card in deck["cards"].items() if "amount" in card}
    spaces = {str(number): data["spaces"][str(number)] for number in range(12)}
    return data | {"size": 12, "spaces": spaces}


def open_preview(screen, edition, paper):
    made = {"wordy": wordy, "short": short}.get(edition)
    screen.sit(made() if made else edition)
    screen.click("Rules").click("Print this board").choose(paper)
    for part in ("Money", "Pieces"):
        screen.page.get_by_role("switch", name=part).check()
    return screen.still()


@pytest.mark.parametrize(
    ("edition", "paper", "sheets"),
    [
        ("abba", "A4", 20),
        ("junior-party", "Letter", 9),
        ("wordy", "Letter", 21),
        ("short", "A4", 14),
    ],
)
def test_each_sheet_is_one_page_and_nothing_is_clipped(screen, edition, paper, sheets):
    open_preview(screen, edition, paper).sees("dialog dialog .primary", f"Print {sheets} sheets")
    pages = re.findall(
        rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", screen.page.pdf(prefer_css_page_size=True)
    )
    sizes = [tuple(map(float, page)) for page in pages]
    assert sizes == [pytest.approx(POINTS[paper], abs=1)] * sheets
    screen.page.emulate_media(media="print")
    expect(screen.page.locator(".table")).to_be_hidden()
    assert screen.page.evaluate(CLIPPED) == []
    screen.page.evaluate("document.querySelector('.printout .fitted').style.fontSize = '90pt'")
    assert len(screen.page.evaluate(CLIPPED)) == 1


def test_the_button_prints_and_closing_goes_back_to_the_rules(screen):
    screen.sit().click("Rules").click("Print this board")
    screen.page.evaluate("() => { window.print = () => document.title = 'printed' }")
    deed = screen.page.locator(".printout .paper-deed").first
    expect(deed).to_contain_text("Rent$2With the full colour$4")
    expect(deed).to_contain_text("Price$60Mortgage value$30Each building$50")
    screen.click("Print 12 sheets")
    expect(screen.page).to_have_title("printed")
    screen.page.keyboard.press("Escape")
    expect(screen.page.locator(".printout")).to_have_count(0)
    expect(screen.button("Print this board")).to_be_focused()
