"""Every screen and decision, at every size: axe-core finds nothing, and everything fits."""

from pathlib import Path

import pytest

from tests.browser.axe import axe_script
from tests.browser.scenes import SCENES
from tests.browser.screen import SIZES

LAYOUT = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
AUDIT = """async () => (await axe.run({resultTypes: ["violations"]})).violations.flatMap(
    ({id, nodes}) => nodes.map(({target, failureSummary}) => `${id} ${target} ${failureSummary}`))"""
# The tablet has the laptop's markup and colours.
AUDITED = ("laptop", "phone")


def faults_of(screen, *, audit=True):
    screen.still()
    faults = screen.page.evaluate(LAYOUT)
    if audit:
        if not screen.page.evaluate("'axe' in window"):
            screen.page.evaluate(axe_script())
        faults += screen.page.evaluate(AUDIT)
    return faults


@pytest.mark.parametrize("name", SCENES)
def test_a_screen_is_accessible_and_fits(device, name):
    screen = device(reduced_motion="reduce")
    SCENES[name](screen)
    found = {size: faults_of(screen.resize(size), audit=size in AUDITED) for size in SIZES}
    assert {size: faults for size, faults in found.items() if faults} == {}


@pytest.mark.parametrize("name", ["auction", "debt", "offer", "deed_manager", "junior_give_up"])
def test_swedish_fits_too(device, name):
    screen = device(reduced_motion="reduce")
    SCENES[name](screen)
    screen.click("Menu").choose("Svenska").click("Stäng")
    found = {size: faults_of(screen.resize(size), audit=False) for size in SIZES}
    assert {size: faults for size, faults in found.items() if faults} == {}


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
