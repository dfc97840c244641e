"""Reading Junior aloud, and the sounds, on browsers that are particular about both."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.scenes.junior import by_hand, challenge_joining, tap
from tests.browser.scenes.stage import party

# Like Safari's, it starts only during a tap.
AUDIO = """
window.notes = 0;
window.AudioContext = class extends AudioContext {
  state = "suspended";
  resume() { if (window.event?.type === "click") this.state = "running"; }
};
OscillatorNode.prototype.start = function () { notes += this.context.state === "running"; };
OscillatorNode.prototype.stop = () => {};
"""


def with_voices(screen):
    screen.context.add_init_script(path=Path(__file__).with_name("speech.js"))
    return screen


@pytest.mark.slow
def test_hops_cards_and_turns_are_read_aloud_and_can_be_repeated(device):
    screen = with_voices(device(speed="normal", locale="en-US"))
    party(screen, at=[1], own={1: "23"}, chance=["pay_2"]).throw(2)
    turn = [
        "Elsa throws a 2.",
        "Elsa moves to Chance.",
        "Chance: “Party hats for everyone! Put 2 notes in the Party Box.”",
        "Elsa puts 2 notes in the Party Box.",
        "Noah, it is your turn to throw.",
    ]
    screen.page.wait_for_function("() => said.at(-1)?.startsWith('Noah')")
    assert screen.page.evaluate("said.splice(0)") == [turn[0], "1", "2", *turn[1:]]
    screen.click("Say it again")
    assert screen.page.evaluate("[said, [...speakers]]") == [turn, ["plain"]]


def test_a_child_who_plays_by_hand_is_told_what_to_do_and_counted_along_with(screen):
    by_hand(with_voices(screen), 2, at=[4]).inspect(9).inspect(9)
    asked = "Elsa, hop 2 spaces. Tap the shining one!"
    nearly = "Nearly! Tap the shining space, or the big button."
    assert screen.page.evaluate("said.splice(0)") == ["Elsa throws a 2.", asked, nearly]
    tap(screen.click("Say it again"), "hop", 2)
    assert screen.page.evaluate("said.slice(1, 4)") == [asked, "1", "2"]


@pytest.mark.slow
def test_a_pair_and_an_early_finish_are_told_aloud(device):
    screen = with_voices(device(speed="fast", reduced_motion="reduce"))
    party(screen, own={0: "1"}).throw(2)
    assert "Elsa has both parties of one colour." in screen.page.evaluate("said.splice(0)")
    screen.menu("End early or resign").click("Finish now and count").do("Yes, count")
    assert "Time to stop and count!" in screen.page.evaluate("said")


@pytest.mark.slow
def test_after_the_end_nobody_is_told_to_throw(screen):
    party(with_voices(screen), cash=[0]).click("1", ".dice-pad").do("Yes, that was it")
    screen.sees(".ending", "share the win")
    screen.page.evaluate("said.length = 0")
    said = screen.click("Say it again", ".ending").page.evaluate("said.at(-1)")
    assert said.endswith("share the win!")


@pytest.mark.slow
def test_a_voice_that_arrives_late_is_used(screen):
    with_voices(screen).context.add_init_script("window.late = voices.splice(1)")
    challenge_joining(screen)
    screen.button("Say it again").click(force=True)
    screen.sees(".notice", "This device has no voice for this language.")
    screen.page.evaluate("voices.push(...late); speechSynthesis.onvoiceschanged()")
    expect(screen.button("Say it again")).to_be_enabled()
    screen.click("Dance Party", ".spaces")
    screen.page.wait_for_function("() => said.at(-1)?.startsWith('Match the cards')")


@pytest.mark.slow
def test_a_classic_game_has_sounds_after_a_tap_and_leaves_speech_alone(screen):
    with_voices(screen).context.add_init_script(AUDIO)
    screen.sit().click("Turn sound on").menu("End early or resign").click("Resign as Ann").do(
        "Yes, resign"
    )
    assert screen.page.evaluate("[notes, speechSynthesis.unlocked]") == [6, False]
