"""Three players on their own devices and a watcher, on a public server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PLAIN_HOST
from tests.browser.inspection import assert_no_faults
from tests.browser.screen import serve
from tests.server.client import eventually


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("public"), "serve") as served:
        yield served.address


def join(screen, link, name):
    screen.page.goto(link)
    screen.page.get_by_label("Your name").fill(name)
    return screen.click("Join the game").sees(".guests", f"{name}On this device")


@pytest.fixture
def table(device, public):
    """Ann, who created the game, is about to throw, with Ben and Cat on their phones."""
    ann, ben, cat = (device(size, public) for size in ("laptop", "small phone", "phone"))
    seats = [{"name": "Ann"}, {"open": True}, {"open": True}]
    wish = {"edition": "abba", "first": 0, "dice": "manual", "auction_seconds": 3600}
    made = ann.post("/api/games", wish | {"seats": seats})
    path = f"/api/games/{made['id']}"
    guests = [ann.post(f"{path}/join", {"name": name}) for name in ("Ben", "Cat")]
    ann.post(f"{path}/start", {}, made["key"])
    for screen, seat in zip((ann, ben, cat), (made, *guests), strict=True):
        screen.open(made["id"], seat["key"])
    return [screen.settle() for screen in (ann, ben, cat)]


def log_of(screen):
    return screen.page.locator(".log li").all_text_contents()


def test_from_the_first_screen_to_a_game_over_plain_http(device, public):
    address = public.replace("127.0.0.1", PLAIN_HOST)
    host, guest, watcher = (device(size, address) for size in ("laptop", "phone", "tablet"))
    host.home().page.get_by_label("Who plays as player 2").select_option("guest")
    host.click("Invite the others").click("Copy").sees(".notice", "The link is copied.")
    link = host.page.get_by_role("textbox", name="The link").input_value()
    assert link == host.page.url
    guest.page.goto(link)
    assert guest.page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    guest.page.get_by_label("Your name").fill("Åsa")
    guest.click("Star guitar").button("Join the game").dblclick()
    host.sees(".guests", "ÅsaConnected").click("Start the game")
    watcher.page.goto(link)
    watcher.sees(".players", "Åsa")
    expect(watcher.page.locator(".prompt button")).to_have_count(0)
    for screen in (host, guest):
        screen.menu("End early or resign").click(re.compile("Resign as")).click("Yes, resign")
        watcher.sees(".log", "leaves the game")
    guest.sees(".ending", "Satin wins!").click("Rematch")
    guest.page.wait_for_url(lambda url: url != link)
    host.click("Join the rematch").page.wait_for_url(guest.page.url)
    guest.home().sees(".saved", "Åsa")


@pytest.mark.slow
def test_the_lobby_is_accessible_and_fits(device, public):
    host, guest = device(address=public), device("phone", public)
    seats = [{"name": "Maximiliana Wikström"}, {"bot": "steady"}, {"open": True}, {"open": True}]
    host.create(edition="abba", seats=seats, rules={"variant": "short"})
    host.page.get_by_role("img", name="QR code").wait_for()
    guest.page.goto(host.page.url)
    guest.sees("form", "Take a seat").sees(".special", "Everyone gets three deeds free.")
    assert_no_faults(host, ["laptop"])
    assert_no_faults(guest, ["phone"])
    host.button("Seat a bot").first.click()
    host.click("Start without the rest")
    expect(guest.page.locator(".players li")).to_have_count(3)


@pytest.mark.slow
def test_a_phones_lobby_shows_the_link_and_then_the_start(device, public):
    ann, ben = (device("small phone", public, has_touch=True) for _ in range(2))
    ann.create(edition="abba", seats=[{"name": "Ann"}, {"open": True}])
    for part in (ann.page.get_by_role("img", name="QR code"), ann.button("Copy")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(ann.page.get_by_role("switch", name="Notify me")).to_have_count(0)
    join(ben, ann.page.url, "Ben").sees(".lobby", "The host starts the game.")
    expect(ann.button("Start the game")).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_a_reload_and_a_dropped_socket_miss_and_repeat_nothing(table, device, public):
    ann, ben, cat = table
    watcher = device("tablet", public)
    watcher.page.goto(ann.page.url)
    cat.context.add_init_script(
        """WebSocket = class extends WebSocket {
            constructor(url) {
                super(window.cut ? url.replace("/live", "/gone") : url);
                window.socket = this;
            }
        }"""
    )
    cat.page.reload()
    cat.settle().page.evaluate("window.cut = true; socket.close()")
    cat.sees(".connection", "Reconnecting")
    expect(watcher.page.get_by_role("img", name="Away")).to_have_count(1)
    ann.throw(2, 3).do("Buy for $200").do("End turn")
    ben.page.reload()
    ben.throw(1, 4).do("End turn")
    cat.page.evaluate("window.cut = false")
    cat.sees(".status", "Cat, it is your turn").throw(4, 6)
    for screen in (ann, ben, watcher):
        screen.settle(cat.seq - 1)
        assert log_of(screen) == log_of(cat)
        assert screen.cash == ["$1,325", "$1,475", "$1,500"]
    assert log_of(cat).count("Ann buys Agnetha Fältskog for $200.") == 1


@pytest.mark.slow
def test_of_two_equal_bids_at_once_one_stands(table):
    ann, ben, cat = table
    ann.throw(2, 3).do("Auction it")
    held = []
    for screen in (ben, cat):
        expect(screen.page.get_by_role("timer", name="Time left to bid")).to_be_visible()
        screen.page.route("**/actions", lambda route: held.append(route), times=1)  # noqa: PLW0108
        screen.button("Bid $50").dblclick()
    # Playwright calls a route's handler only while it waits for something else.
    eventually(lambda: ann.view and len(held) == 2)
    for route in held:
        route.continue_()
    ann.sees(".auction", "$50 from")
    winner = ann.view["position"]["auction"]["bidder"]
    loser = table[3 - winner]
    loser.sees(".notice", "The bid must be at least $51.").do("Pass")
    ann.settle(loser.seq - 1).do("Pass")
    assert ann.cash[winner] == "$1,450"
    assert sum("bids $50" in line for line in log_of(ann)) == 1


@pytest.mark.slow
def test_a_bot_stands_in_until_the_player_is_back(table):
    ann, ben, cat = table
    link = ben.page.url
    ben.page.goto("about:blank")
    ann.throw(4, 6).do("End turn")
    cat.sees(".status", "Waiting for Ben, who is away.")
    ann.click("Let a bot play for Ben")
    cat.sees(".log", "Ben throws")
    expect(cat.page.get_by_role("img", name="A bot is standing in")).to_be_visible()
    ben.page.goto(link)
    expect(cat.page.get_by_role("img", name="A bot is standing in")).to_have_count(0)
    ben.sees(".players .mine", "Ben")


@pytest.mark.slow
def test_pausing_and_the_turn_timer(table):
    ann, ben, _ = table
    ann.menu("Settings").page.get_by_label("Turn timer").select_option("60")
    expect(ben.page.get_by_role("timer", name="Time left in this turn")).to_be_visible()
    assert_no_faults(ann, ["laptop"])
    ann.click("Close").menu("Pause")
    ben.sees(".status", "The game is paused.")
    ann.click("Carry on")
    ben.sees(".status", "Ann is about to throw.")


@pytest.mark.slow
def test_a_seat_moves_to_another_device_and_a_lost_one_is_reissued(table, device, public):
    ann, ben, cat = table
    cat.context.close()
    for mover, name in ((ben, "Ben"), (ann, "Cat")):
        mover.menu("People and phones").click("Move to another device", f"[aria-label={name}]")
        mover.sees("dialog", f"A new device for {name}")
        new = device("phone", public)
        new.page.goto(mover.page.get_by_role("textbox", name="The link").input_value())
        new.sees(".players .mine", name)
        assert "claim" not in new.page.url
    expect(ben.page.locator(".players .mine")).to_have_count(0)


@pytest.mark.slow
def test_when_the_creator_leaves_in_an_auction_the_others_go_on(table):
    ann, ben, cat = table
    ann.throw(2, 3).do("Auction it").menu("End early or resign").click("Resign as Ann").click(
        "Yes, resign"
    )
    ben.sees(".log", "Ann passes.").do("Bid $10")
    cat.sees(".auction", "$10").do("Pass")
    ben.sees(".status", "Ben, it is your turn").menu("Pause")
    cat.sees(".status", "paused").sees(".players", "Out")


@pytest.mark.slow
def test_a_player_who_is_out_is_told_what_is_left_and_sees_the_others_deeds(table):
    ann, ben, _ = table
    ben.menu("End early or resign").click("Resign as Ben").click("Yes, resign")
    ben.sees(".watching", "You are out").settle()
    expect(ben.page.locator(".prompt button")).to_have_count(0)
    ann.throw(2, 3).do("Buy for $200")
    ben.click("Deeds").sees(".deed-list", "Agnetha")


@pytest.mark.slow
def test_the_hosts_menu_needs_no_scrolling_on_a_small_phone(table):
    ann = table[0].resize("small phone").click("Menu")
    expect(ann.page.locator("dialog button").last).to_be_in_viewport(ratio=1)
    assert ann.page.locator("dialog .body").evaluate("it => it.scrollHeight <= it.clientHeight")


@pytest.mark.slow
def test_a_double_tap_in_the_menu_does_only_what_a_tap_does(device):
    screen = device("phone").sit()
    chosen = screen.page.evaluate("localStorage['passgo.preferences']")
    for entry, shown in (("Settings", "Sound"), ("End early or resign", "Last round")):
        screen.button("Menu").dblclick()
        screen.button(entry).dblclick()
        screen.sees("dialog", shown).click("Close")
    assert screen.page.evaluate("localStorage['passgo.preferences']") == chosen


@pytest.mark.slow
def test_a_guest_who_has_waited_may_ask_to_start_without_the_host(device, public):
    ann, ben = device(address=public), device("phone", public)
    ann.create(edition="abba", seats=[{"name": "Ann"}, {"open": True}])
    ann.sees(".guests", "Ann")
    ben.page.clock.install(time=0)
    ben.page.goto(ann.page.url)
    ben.page.get_by_label("Your name").fill("Ben")
    ben.click("Join the game").sees(".guests", "BenOn this device")
    asking = ben.button("Ask to start without the host")
    eventually(lambda: ben.page.clock.run_for(30_000) or asking.count())
    asking.click()
    ann.sees(".votes", "Ben asks to share")


@pytest.mark.slow
def test_a_small_phone_shows_why_money_moved_and_the_way_to_the_deeds(table):
    ann, ben, _ = table
    ann.throw(2, 3).do("Buy for $200").do("End turn")
    ben.sees(".status", "Ben, it is your turn").throw(1, 4)
    reason = ben.page.locator(".recap", has_text="Ben pays Ann $25")
    for part in (reason, ben.button("Deeds"), ben.button("Trade")):
        expect(part).to_be_in_viewport(ratio=1)
    ben.deeds(0).sees(".owner", "Ann").click("Put away").click("Deeds").sees(".owner", "Ben")


@pytest.mark.slow
def test_the_trade_screen_follows_the_game_that_goes_on_behind_it(table):
    ann, ben, cat = table
    ann.throw(2, 3).do("Buy for $200")
    for screen in (cat, ben):
        screen.sees(".recap", "Ann buys").click("Trade").pick("Agnetha")
    ben.do("Make the offer").sees(".sent-offer", "Ben offers nothing to Ann")
    ann.click("Accept")
    cat.sees(".closing", "Choose what changes hands.")
    ann.do("End turn")
    ben.sees(".status", "Ben, it is your turn").throw(1, 2).do("Auction it")
    cat.sees(".reminder", "Bidding is open for Waterloo.")
    expect(cat.page.locator(".reminder").get_by_role("timer")).to_be_visible()


@pytest.mark.slow
def test_between_devices_selling_a_whole_group_asks_twice(device, public):
    ann, ben = device("phone", public), device("phone", public)
    deeds = {space: {"owner": 0, "houses": 2} for space in ("1", "3")}
    position = {"edition": "abba", "players": [{"name": "Ann"}, {"name": "Ben"}], "deeds": deeds}
    ann.create(seats=[{"name": "Ann"}, {"open": True}], position=position)
    join(ben, ann.page.url, "Ben")
    ann.click("Start the game").click("Deeds").click("Sell all: +$100")
    assert ann.sees("dialog", "Sell the buildings?").view["seq"] == 0
    assert ann.do("Sell all: +$100", "dialog").cash[0] == "$1,600"


@pytest.mark.slow
def test_a_vote_replaces_a_host_who_walked_off_and_another_brings_her_back(table):
    ann, ben, cat = table
    ben.menu("People and phones").click("Propose a bot for Ann")
    ann.sees(".votes", "Ben wants a bot to play for you.")
    cat.click("Yes", ".votes").sees(".log", "(stand-in)")
    ann.sees(".status", "Ben").sees(".watching", "voted a bot").click("Ask to play again")
    for screen in (ben, cat):
        screen.sees(".votes", "Ann asks to play again.").click("Yes", ".votes")
    expect(ann.page.locator(".watching")).to_have_count(0)
    assert ann.view["seats"][0]["stand_in"] is False


@pytest.mark.slow
def test_finishing_by_vote_and_a_rematch_whose_link_gives_the_seat(table, device, public):
    ann, ben, cat = table
    watcher = device("tablet", public)
    watcher.page.goto(ann.page.url)
    watcher.sees(".watching", "You are watching")
    ben.menu("End early or resign").click("Finish now and count").click("Yes, count")
    cat.sees(".votes", "Ben proposes to finish now").click("Yes", ".votes")
    ben.sees(".ending", "finished early")
    assert ben.page.locator(".notice").inner_text() == ""
    ben.click("Rematch").sees(".lobby", "Waiting for Ann and Cat.")
    cat.page.goto(ben.page.url)
    cat.click("Yes, play again").sees(".lobby", "Waiting for Ann.")
    cat.click("Start without the rest").sees("dialog", "Start without Ann?").click("Not now")
    ann.click("Join the rematch")
    for screen, name in zip(table, ("Ann", "Ben", "Cat"), strict=True):
        screen.sees(".players .mine", name)
    assert ann.game == ben.game != watcher.game


@pytest.mark.slow
def test_a_replay_keeps_its_player_at_the_table_and_a_code_outlasts_a_reload(table):
    ann, ben, cat = table
    cat.menu("People and phones").click("Move to another device", "[aria-label=Cat]")
    ann.menu("Replay").sees(".notice", "The game is waiting for you.")
    assert ann.view["seats"][0]["connected"]
    link = ben.page.url
    ben.page.goto("about:blank")
    expect(cat.page.locator(".players [aria-label=Away]")).to_have_count(1)
    ben.page.goto(link)
    expect(cat.page.locator(".players [aria-label=Away]")).to_have_count(0)
    cat.sees("dialog", "A new device for Cat")


@pytest.mark.slow
def test_four_names_of_eight_letters_fit_in_the_strip(device):
    names = ["Benjamin", "Margaret", "Mohammed", "Johannes"]
    shown = device("phone").sit(names=names).still().page.locator(".players bdi")
    whole = "all => all.filter(one => one.scrollWidth <= one.clientWidth).map(one => one.innerText)"
    assert shown.evaluate_all(whole) == names
