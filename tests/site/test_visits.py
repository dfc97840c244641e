"""The built site in a real browser, under a sub-path of a plain file server."""

import gzip
import json
from contextlib import closing, suppress
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect, sync_playwright

from build_support.site import page_files, write_site
from build_support.site_engine import engine_parts
from tests.browser import chromium
from tests.browser.inspection import faults_of
from tests.browser.scenes.workshop import workshop, write
from tests.browser.screen import Screen, serve
from tests.site.visiting import FileServer, Profile, Visitor

pytestmark = pytest.mark.slow

BOTS_ALONE = {
    "edition": "abba",
    "rules": {"variant": "standard", "max_rounds": 4},
    "seats": [{"kind": bot} for bot in ("expert", "steady", "easy")],
}
# Asks the host for a newer version, and says how far that gets.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((go) => worker.onstatechange = go);
    return worker?.state ?? "redundant";
}"""


@pytest.fixture(scope="module")
def built():
    return page_files(), engine_parts()


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture
def files(built, tmp_path):
    write_site(tmp_path / "site", *built)
    with closing(FileServer(tmp_path / "site")) as server:
        yield server


@pytest.fixture
def launch(playwright, files, tmp_path):
    """Starts the browser, each time with the same profile. A script error fails the test."""
    visitors = []

    def start(size="laptop", address=None):
        profile = Profile(playwright, tmp_path / "profile")
        visitors.append(Visitor(profile, address or files.address, size, reduced_motion="reduce"))
        return visitors[-1]

    yield start
    for visitor in visitors:
        with suppress(Exception):
            visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


def planning(screen, plan):
    screen.page.add_init_script(f"localStorage['passgo.plan'] = {json.dumps(json.dumps(plan))}")
    return screen


def alone(visitor):
    """A game with no bots, so that only the test takes steps."""
    planning(visitor, {"seats": [{"kind": "person"}] * 2})
    return visitor.home().click("Start the game").settle()


def backed_up(screen, file):
    with screen.page.expect_download() as download:
        screen.click("Back up all games")
    download.value.save_as(file)
    screen.click("Close")
    return file


def restore(screen, file):
    with screen.page.expect_file_chooser() as chooser:
        screen.click("Restore games")
    chooser.value.set_files(file)
    return screen


def test_a_board_is_printed(launch):
    visitor = alone(launch()).click("Rules").click("Print this board").still()
    assert visitor.page.pdf(prefer_css_page_size=True).count(b"/MediaBox") == 12


def test_a_game_shows_its_box_until_the_engine_has_started(launch, files):
    visitor = planning(launch(), {"edition": "junior-party", "seats": [{"kind": "person"}] * 2})
    visitor.page.add_init_script("delete Navigator.prototype.serviceWorker")
    visitor.context.route("**/engine/*", lambda route: route.continue_())  # So nothing is cached.
    visitor.home().click("Start the game").settle()
    files.engine_may_go.clear()

    visitor.page.reload()

    visitor.sees(".game-cover", "Monopoly Junior: Party")
    assert faults_of(visitor) == []
    files.engine_may_go.set()
    expect(visitor.settle().page.locator(".game-cover")).to_have_count(0)


def test_after_one_visit_a_killed_browser_plays_on_with_no_network(launch, files):
    visitor, asked = launch("phone"), []
    visitor.context.on("request", lambda request: asked.append(request.url))
    files.engine_may_go.clear()
    planning(visitor, {"seats": [{"kind": "person"}] * 2}).home()
    visitor.sees(".home", "To play on several phones")
    expect(visitor.page.get_by_role("option", name="Own phone")).to_have_count(0)
    visitor.click("Start the game").click("Start the game").sees(".loading", "Loading the game…")
    assert faults_of(visitor) == []
    files.engine_may_go.set()
    visitor.settle().wait_until_kept()
    engine = [path for path, _ in files.sent if "/engine/" in path]
    assert len(engine) == len(set(engine))
    assert sum(size for path, size in files.sent if "/engine/" in path) < 9_700_000
    assert [url for url in asked if not url.removeprefix("blob:").startswith(files.origin)] == []
    session = visitor.context.new_cdp_session(visitor.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    files.close()

    game, log = visitor.game, visitor.throw_dice().page.locator(".log").text_content()
    visitor.kill()

    visitor = launch("phone").home().choose("Svenska").sees(".home", "Spelare 1").choose("English")
    expect(visitor.page.locator(".saved li")).to_have_count(1)
    visitor.page.locator(".saved a").click()
    assert (visitor.settle().game, visitor.seq) == (game, 1)
    expect(visitor.page.locator(".log")).to_have_text(log)
    visitor.menu("Settings").sees("dialog", "Sound")
    expect(visitor.page.get_by_role("switch", name="Notify me")).to_have_count(0)
    visitor.click("Close").menu("Stand-ins").sees("dialog", "To play on several phones")
    expect(visitor.button("Move to another device")).to_have_count(0)
    assert faults_of(visitor) == []
    visitor.click("Close").menu("Replay").sees(".status", "Step 0 of 1")
    visitor.page.reload()
    visitor.sees(".status", "Step 0 of 1").click("Close").settle().coach()
    visitor.menu("Stop for now (the game is saved)")
    visitor.choose("Monopoly Junior").click("Start the game").settle().throw_dice()
    assert visitor.page.locator(".table.junior").count() == 1


def test_the_coach_shades_the_board_and_a_deleted_game_stays_in_the_family_table(launch):
    visitor = launch().home()
    expect(visitor.page.locator(".family")).to_have_count(0)
    visitor.click("Start the game").settle().coach().shade()
    visitor.sees("[data-space='10']", "6.2% of throws end here")
    visitor.menu("End early or resign").click("Finish now and count").do("Yes, count")
    # So that the first screen has to find the game by itself, while the engine is loading.
    visitor.page.wait_for_function("() => localStorage['passgo.family']")
    visitor.page.evaluate("localStorage.removeItem('passgo.family')")

    visitor.home().page.locator(".saved summary").click()
    visitor.page.locator(".saved li > button").click()
    visitor.page.locator("[data-action=confirm]").click()

    expect(visitor.page.locator(".saved")).to_have_count(0)
    expect(visitor.home().page.locator(".family tbody tr")).to_have_text(["Player 111"])


def test_a_seed_gives_the_servers_game_and_games_move_both_ways(launch, playwright, tmp_path):
    visitor = planning(launch(), BOTS_ALONE).home().click("Start the game")
    visitor.page.locator(".ending.told").get_by_role("button", name="Review").press("Enter")
    visitor.page.locator("dialog polyline").first.wait_for()
    game = visitor.game
    from_site = backed_up(visitor.click("Close").click("All games"), tmp_path / "site.jsonl")

    with serve(tmp_path / "games") as served, chromium.launch(playwright, unseen=True) as browser:
        screen = planning(Screen(browser, served.address), BOTS_ALONE).home()
        screen.click("Start the game").page.locator(".ending").wait_for()
        own_game = screen.game
        screen.sit().throw(2, 3).home()
        restore(screen, from_site).sees("dialog", "1 game was restored.").click("Close")
        from_server = backed_up(screen, tmp_path / "server.jsonl")
        ours, theirs = (
            json.load(
                build_opener(ProxyHandler({})).open(f"{served.address}/api/games/{one}/record")
            )
            for one in (game, own_game)
        )

    assert len(ours["steps"]) > 20
    for field in ("seed", "start", "steps", "result"):
        assert ours[field] == theirs[field]
    restore(visitor, from_server).sees("dialog", "2 games were restored.")
    visitor.sees("dialog", "1 game was already here.").click("Close")
    visitor.page.locator(".saved a").first.click()
    assert visitor.settle().do("Buy for $200").cash == ["$1,300", "$1,500"]


def test_positions_real_dice_and_records_work_as_on_a_server(launch, tmp_path):
    def choose(button, content):
        with visitor.page.expect_file_chooser() as chooser:
            visitor.click(button)
        chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})
        return visitor

    position = {"edition": "abba", "players": [{"name": "Åsa", "cash": 700}, {"name": "Ben"}]}
    visitor = planning(launch(), {"seats": [{"kind": "person"}] * 2, "dice": "manual"}).home()
    visitor.wait_until_kept().click("Set up a position")
    choose("Open a position", json.dumps(position | {"trun": 1}).encode()).sees(
        ".notice", "is not what passgo expects"
    )
    choose("Open a position", b"[" * 20_000).sees(".notice", "deep")
    choose("Open a position", json.dumps(position, ensure_ascii=False).encode("utf-16"))
    visitor.page.wait_for_function("() => localStorage['passgo.drafts']?.includes('Åsa')")
    visitor.click("Play on from here").settle().throw(2, 3).do("Buy for $200")
    assert visitor.cash == ["$500", "$1,500"]

    with visitor.page.expect_download() as download:
        visitor.menu("Replay").click("Download the record")
    visitor.click("Close").settle().menu("Stop for now (the game is saved)")
    choose("Open a record", download.value.path().read_bytes()).page.get_by_role("slider").fill("2")
    visitor.sees(".log", "Åsa throws 2 and 3.")


def test_a_full_quota_and_a_second_tab_lose_nothing(launch, files):
    first = alone(launch()).wait_until_kept()
    game = first.game
    first.context.close()
    # Chromium looks at the quota again only after a while, or a restart, or a refusal.
    first = launch()
    quota, origin = first.context.new_cdp_session(first.page), {"origin": files.origin}
    quota.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})

    first.resume(game).page.locator("[data-action=roll]").click()
    assert first.sees(".notice", "That could not be saved").seq == 0
    quota.send("Storage.overrideQuotaForOrigin", origin)
    assert first.throw_dice().seq == 1

    second = first.another_tab().resume(game)
    first.sees(".trouble", "This game is open in another tab.")
    second.page.locator(".prompt .primary").first.click()
    assert second.settle(1).seq == 2
    assert first.click("Try again").seq == 2
    second.sees(".trouble", "This game is open in another tab.")


def test_a_new_version_waits_until_it_is_whole_and_no_game_is_open(launch, files, built):
    def version(visitor):
        return visitor.page.evaluate("globalThis.edition ?? 'first'")

    visitor = alone(launch()).wait_until_kept()
    page, parts = built
    write_site(
        files.folder, page | {"app.js": b"globalThis.edition='next';" + page["app.js"]}, parts
    )
    [script] = files.folder.glob("page-*/app.js")
    whole = script.read_bytes()

    script.write_bytes(whole[:1000])
    assert visitor.page.evaluate(UPDATE) == "redundant"
    script.write_bytes(whole)
    files.sent.clear()
    assert visitor.page.evaluate(UPDATE) == "installed"
    assert [path for path, _ in files.sent if "/engine/" in path] == []
    files.close()

    other = visitor.another_tab().home().choose("Classic")
    assert version(other) == "first"
    other.page.close()
    game = visitor.game
    assert version(visitor.resume(game).throw_dice()) == "first"
    with visitor.page.expect_event("load"):
        visitor.menu("Stop for now (the game is saved)")

    visitor.page.locator(".saved a").click()
    assert (visitor.seq, version(visitor)) == (1, "next")
    assert len(visitor.page.evaluate("caches.keys()")) == 1


def test_a_failed_load_and_an_old_browser_are_told_plainly(launch, files):
    visitor = launch(address=files.address.replace("127.0.0.1", chromium.PLAIN_HOST))
    [wasm], [script] = (files.folder.glob(name) for name in ("engine/wasm-*", "page-*/app.js"))
    whole = wasm.read_bytes()

    script.rename(aside := script.with_suffix(".aside"))
    visitor.page.goto(visitor.address)
    visitor.sees(".trouble", "could not be loaded").sees(".trouble", "kunde inte hämtas")
    aside.rename(script)

    wasm.write_bytes(whole[:100_000])
    visitor.page.reload()
    visitor.sees(".trouble", "The game could not be loaded.")
    wasm.write_bytes(gzip.compress(b"WebAssembly that this browser does not know"))
    visitor.click("Try again").sees(".trouble", "This browser cannot run the game.")
    wasm.write_bytes(whole)
    # This is plain HTTP, which has no caches and no service worker.
    assert alone(visitor).throw_dice().seq == 1

    visitor.page.add_init_script("delete globalThis.WebAssembly")
    visitor.page.reload()
    visitor.sees(".trouble", "This browser cannot run").sees(".trouble", "kan inte köra spelet")
    assert faults_of(visitor) == []


def test_a_board_is_made_tried_kept_and_played(launch):
    visitor = write(workshop(launch()).inspect(1), "Name", "Eagle")
    visitor.click("Try it").sees("dialog", "A game lasts about").click("Close")
    with visitor.click("Files").page.expect_file_chooser() as chooser:
        visitor.click("Open a sheet")
    sheet = "space;name\n3;Örnen".encode("cp1252")
    chooser.value.set_files({"name": "ours.csv", "mimeType": "text/csv", "buffer": sheet})
    visitor.sees("[data-space='3']", "Örnen")
    with visitor.page.expect_download():
        visitor.click("Save as a file")
    visitor.click("Close").click("Save").sees(".editions", "Our ABBA Monopoly")

    visitor.home().click("Start the game").settle().sees("[data-space='1']", "Eagle")
    visitor.home().click("Delete this board").click("Yes, delete it")
    expect(visitor.page.locator(".editions label")).to_have_count(3)


def test_a_game_can_be_played_on_from_its_review(launch):
    visitor = planning(launch(), BOTS_ALONE).home().click("Start the game")
    visitor.page.locator(".ending.told").get_by_role("button", name="Review").press("Enter")
    visitor.page.locator(".turning-points button").first.click()
    old = visitor.game
    visitor.click("Play from here").page.locator(".ending").wait_for()
    assert visitor.game != old
