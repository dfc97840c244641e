"""One device's screen on a real server, used as a player uses it."""

import json
import re
from uuid import uuid4

from playwright.sync_api import expect

from tests.rigged import deeds_of
from tests.serving import Served

# The last two are what a browser's own bars leave of the screen.
SIZES = {
    "laptop": (1440, 900),
    "low laptop": (1366, 650),
    "tablet": (1024, 768),
    "phone": (390, 844),
    "small phone": (375, 553),
    "phone on its side": (844, 340),
}
# So that a test makes every move itself. `prefers` turns any of these on again.
PLAIN = {"sound": False, "hands_together": False, "auto_end": False, "tips": False}
PATIENCE = 60_000
# Every game in a browser test has this seed. Its throw for who starts is tied twice among six.
SEED = 241

# Playwright's own wait loads a large script into each page, and then has it draw frame after frame.
SETTLE = """([after, patience]) => new Promise((resolve, reject) => {
    const seq = () => Number(document.querySelector(".table[data-seq]")?.dataset.seq);
    const look = () => seq() > after && requestAnimationFrame(() => {
        if (!(seq() > after)) return;
        observer.disconnect();
        resolve(seq());
    });
    const observer = new MutationObserver(look);
    observer.observe(document, {subtree: true, childList: true, attributeFilter: ["data-seq"]});
    AbortSignal.timeout(patience).onabort = () => reject(Error(`no step after ${after} is shown`));
    look();
})"""
# Presses a face of the dice pad if a mouse could do so now, for a fraction of a mouse's cost.
PRESS_FACE = """face => {
    const button = [...document.querySelectorAll(".dice-pad button:not([aria-disabled])")]
        .find((button) => (button.ariaLabel ?? button.textContent) === face);
    if (!button) return false;
    const {x, y, width, height} = button.getBoundingClientRect();
    if (!button.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return false;
    button.focus({focusVisible: false});
    button.click();
    return true;
}"""
# On a slow machine, a notice could come and go between two of a test's looks.
KEEP_NOTICES = """{
    const later = setTimeout;
    window.heldNotices = [];
    setTimeout = (task, time, ...given) => {
        if (!given[0]?.noticeId) return later(task, time, ...given);
        heldNotices.push({time, expire: () => task(...given)});
        return 0;
    };
}"""

expect.set_options(timeout=PATIENCE)


def serve(data, command="play", **options):
    return Served(data, command, seed=SEED, **options)


def _remembering(name, value):
    """A script that gives a profile something to start with. A blank page has no storage."""
    return f"if (location.host) localStorage['passgo.{name}'] ??= '{json.dumps(value)}'"


class Screen:
    """It starts with an empty profile, and keeps every script error in `errors`."""

    def __init__(
        self, browser, address, size="laptop", *, speed="instant", prefers=None, **options
    ):
        width, height = SIZES[size]
        self.address = address
        self.context = browser.new_context(
            viewport={"width": width, "height": height}, base_url=address, **options
        )
        self.context.set_default_timeout(PATIENCE)
        chosen = PLAIN | {"speed": speed} | (prefers or {})
        self.context.add_init_script(_remembering("preferences", chosen))
        self.context.add_init_script(KEEP_NOTICES)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_policy_violation)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def prefer(self, **preferences):
        """From the next page on."""
        kept = "localStorage['passgo.preferences']"
        self.page.add_init_script(
            f"{kept} = JSON.stringify({{...JSON.parse({kept}), ...{json.dumps(preferences)}}})"
        )
        return self

    def home(self):
        self.page.goto("/")
        self.page.locator(".home").wait_for()
        return self

    def sit(self, edition="abba", names=("Ann", "Ben"), *, dice="manual", bots=(), **position):
        """Open a game in a position, given as the rule tests give theirs.

        `edition` is a name, or a board's data.
        """
        players = [{"name": name} for name in names]
        for field in ("cash", "at", "jail", "jail_cards", "lapped"):
            for player, value in zip(players, position.pop(field, ()), strict=False):
                player[field] = value
        decks = {deck: position.pop(deck) for deck in ("chance", "chest") if deck in position}
        start = {
            "players": players,
            "deeds": deeds_of(position.pop("own", {})),
            "decks": decks,
            "pot": position.pop("pot", 0),
            "rules": position,
        }
        seats = [{"bot": "steady"} if seat in bots else {} for seat in range(len(names))]
        return self.create(edition=edition, seats=seats, position=start, dice=dice).settle()

    def create(self, **wish):
        """A board's data goes with its game. Offered, it would be on other tests' first screens."""
        if isinstance(wish.get("edition"), dict):
            board = {"id": f"board-{uuid4().hex}", "data": wish.pop("edition")}
            made = self.post("/api/drafts/games", {"board": board, "game": wish})
        else:
            made = self.post("/api/games", wish)
        return self.open(made["id"], made["key"])

    def post(self, path, body, key=None):
        """Ask the server behind the page's back."""
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        answer = self.context.request.post(path, data=body, headers=headers)
        assert answer.ok, answer.text()
        return answer.json()

    def act(self, *actions):
        """Take these steps without the page, and wait until it has shown the last."""
        key = self.page.evaluate("JSON.parse(localStorage['passgo.keys'])")[self.game]
        for action in actions:
            request = {"action": action, "request_id": uuid4().hex}
            step = self.post(f"/api/games/{self.game}/actions", request, key)
        return self.settle(step["seq"] - 1)

    def open(self, game, key):
        self.context.add_init_script(_remembering("keys", {game: key}))
        self.page.goto(f"/g/{game}")
        return self

    def settle(self, after=-1):
        """Wait until a step later than `after` has been shown in full."""
        self._seq_after(after)
        return self

    def _seq_after(self, after):
        return self.page.evaluate(SETTLE, [after, PATIENCE])

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})
        return self

    def hold_timers(self, held=True):
        """While they are held, nothing that waits for a moment ever goes on."""
        self.page.evaluate(
            "held => { window.timers ??= setTimeout; setTimeout = held ? () => 0 : timers }", held
        )
        return self

    def press_without_pause(self):
        """The page takes every press to follow the last at once, however slow the machine is."""
        self.page.evaluate("void Object.defineProperty(Event.prototype, 'timeStamp', {value: 0})")
        return self

    def still(self):
        """Wait for the fonts, and for the page to be drawn with them."""
        self.page.evaluate(
            """async () => {
                for (const _ of [1, 2]) {
                    await document.fonts.ready;
                    await new Promise(requestAnimationFrame);
                }
            }"""
        )
        return self

    def button(self, name, within=None):
        scope = self.page if within is None else self.page.locator(within)
        return scope.get_by_role("button", name=name, exact=isinstance(name, str))

    def click(self, name, within=None):
        self.button(name, within).click()
        return self

    def do(self, name, within=None):
        """Click a button that takes a step, and wait for the step."""
        before = self.seq
        return self.click(name, within).settle(before)

    def throw(self, *dice):
        before = self.seq
        for face in map(str, dice):
            if not self.page.evaluate(PRESS_FACE, face):
                self.click(face, ".dice-pad")
        return self.settle(before)

    def deeds(self, seat=0):
        self.page.locator(".players button").nth(seat).click()
        return self

    def inspect(self, space):
        self.page.locator(f"[data-space='{space}']").click()
        return self

    def pick(self, *deeds):
        """Tick these deeds on the trade screen."""
        for deed in deeds:
            self.page.get_by_role("checkbox", name=deed).check()
        return self

    def menu(self, entry):
        return self.click("Menu").click(entry, "dialog")

    def coach(self):
        self.menu("Settings").page.get_by_role("switch", name="Coach").click()
        self.page.locator(".chance").first.wait_for()
        return self.click("Close")

    def shade(self):
        self.menu("Settings").page.get_by_role("switch", name="Shade the board").click()
        self.page.locator(".odds-legend").wait_for()
        return self.click("Close")

    def choose(self, name):
        self.page.get_by_role("radio", name=name).check()
        return self

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)
        return self

    @property
    def seq(self):
        return self._seq_after(-1)

    @property
    def game(self):
        return re.search(r"/g/(\w+)", self.page.url)[1]

    @property
    def cash(self):
        """As the page shows it."""
        return self.page.locator(".players .cash").all_inner_texts()

    @property
    def view(self):
        """As the server has it."""
        return self.context.request.get(f"/api/games/{self.game}").json()
