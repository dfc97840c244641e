"""What the page keeps in the browser. Its names and shapes hold from release to release."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PLAIN

PREFERENCES = {
    "language": "sv",
    "speed": "fast",
    "sound": False,
    "speech": False,
    "shortcuts": False,
}
PLAN = {
    "edition": "junior-party",
    "rules": {"variant": "older", "minutes": 60, "max_rounds": None},
    "seats": [
        {"kind": "person", "name": "Elsa", "token": "green"},
        {"kind": "easy", "name": "", "token": "pink"},
        {"kind": "guest", "name": "", "token": "blue"},
    ],
    "dice": "manual",
    "coach": True,
}
NAMES = ("preferences", "plan", "keys", "name", "hands", "tips_told", "our_rules", "family")
REFUSAL = "() => { throw new DOMException('refused'); }"


def store(screen, texts):
    screen.page.evaluate(
        "texts => { for (const name in texts) localStorage[`passgo.${name}`] = texts[name] }", texts
    )
    return screen


def stored(screen):
    texts = screen.page.evaluate("({ ...localStorage })")
    # It fills by itself, from whatever games other tests have finished on the server.
    texts.pop("passgo.family", None)
    return {name.removeprefix("passgo."): json.loads(text) for name, text in texts.items()}


def test_what_the_first_release_stored_is_read_and_written_unchanged(screen):
    kept = {"preferences": PREFERENCES, "plan": PLAN, "name": "Noah"}
    store(screen.home(), {name: json.dumps(value) for name, value in kept.items()}).home()
    expect(screen.page.get_by_label("Namn på spelare 1")).to_have_value("Elsa")
    with screen.page.expect_response("**/api/games") as answer:
        screen.click("Bjud in de andra")
    screen.page.wait_for_url("**/g/*")
    key = answer.value.json()["key"]
    assert stored(screen) == kept | {"keys": {screen.game: key}}

    with screen.page.expect_request(f"**/api/games/{screen.game}") as request:
        screen.page.reload()
    assert request.value.headers["authorization"] == f"Bearer {key}"


@pytest.mark.slow
def test_a_game_starts_whatever_is_stored(screen):
    strange = {
        "keys": None,
        "preferences": {"language": "tlh", "speed": "warp", "sound": 7},
        "plan": {
            "edition": "abba",
            "rules": {"variant": "older", "minutes": "x", "unknown": 1},
            "seats": [None, {"name": 5}, {"kind": "retired"}],
            "dice": "loaded",
            "unknown": 1,
        },
    }
    screen.home()
    for texts in (
        *(dict.fromkeys(NAMES, text) for text in ("{", "[1]", '"text"')),
        {name: json.dumps(value) for name, value in strange.items()},
    ):
        store(screen, texts).home().click("Start the game").sees(".players", "Player 1")
        keys = json.loads(screen.page.evaluate("localStorage['passgo.keys']"))
        assert list(keys) == [screen.game]


@pytest.mark.slow
@pytest.mark.parametrize(
    "script",
    [
        f"Object.defineProperty(window, 'localStorage', {{ get: {REFUSAL} }})",
        f"Storage.prototype.setItem = {REFUSAL}",
    ],
    ids=["refused", "full"],
)
def test_a_games_key_is_kept_in_memory_where_it_cannot_be_stored(screen, script):
    screen.page.add_init_script(script)
    # The server would otherwise give a new key to a browser on its own machine.
    screen.page.route("**/key", lambda route: route.abort())
    screen.home().click("Start the game").menu("End early or resign")
    screen.sees("dialog", "Resign as Player 1")


@pytest.mark.slow
def test_a_choice_in_one_tab_does_not_undo_one_in_another(screen):
    screen.sit()
    other = screen.context.new_page()
    other.goto("/")
    other.get_by_role("radio", name="Svenska").click()
    expect(other.locator("html")).to_have_attribute("lang", "sv")
    screen.click("Menu").choose("Fast")
    assert stored(screen)["preferences"] == PLAIN | {"language": "sv", "speed": "fast"}
