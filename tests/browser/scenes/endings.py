"""The moments of a game, and a game that is over."""

from tests.browser.scenes.stage import CROWD, PARTIES, late, party, scene

# Timers of no length go on, since axe-core needs them.
FREEZE = """when => {
    const wait = setTimeout;
    setTimeout = (resume, time, ...given) =>
        wait(() => (time > 1 && document.querySelector(when)) || resume(...given), time, ...given);
}"""


def frozen(screen, when=".moment"):
    """From here on the game is animated, and stops once `when` selects something."""
    screen.click("Menu").choose("Fast").click("Close")
    screen.page.evaluate(FREEZE, when)
    return screen


def in_moment(screen):
    screen.page.locator(".moment").wait_for()
    return screen


def press_dice(screen, *faces):
    for face in faces:
        screen.click(str(face), ".dice-pad")
    return screen


def finish(screen):
    return screen.menu("End early or resign").click("Finish now and count").do("Yes, count")


@scene
def moment_colour(screen, edition="abba"):
    screen.sit(edition, CROWD[:2], own={0: "6 8"}, at=[4]).throw(2, 3)
    frozen(screen).page.locator("[data-action=buy]").click()
    in_moment(screen)


@scene
def moment_plain_colour(screen):
    moment_colour(screen, "classic")


@scene
def moment_hotel(screen):
    frozen(screen.sit("abba", CROWD[:2], own={0: "16:4 18:4 19:4"}).deeds())
    screen.page.locator("[data-action=build]").last.click()
    in_moment(screen)


@scene
def moment_rent(screen):
    in_moment(press_dice(frozen(late(screen, at=[20, 10, 10, 10], cash=[900])), 1, 2))


@scene
def moment_deal(screen):
    screen.sit("abba", CROWD[:2], own={0: "16 18 5 37", 1: "19 39"}).click("Trade")
    screen.pick("Knowing Me", "One of Us", "Agnetha")
    screen.do("Make the offer")
    in_moment(frozen(screen).click("Accept"))


@scene
def moment_bankruptcy(screen):
    own = {0: "1m 3m 6m 8m 9m 12m", 1: "37:H 39:H"}
    screen.sit("abba", CROWD[:3], own=own, at=[36], cash=[10]).throw(1, 2)
    in_moment(frozen(screen).click("Go bankrupt").click("Yes, go bankrupt"))


@scene
def moment_pair(screen):
    in_moment(press_dice(frozen(party(screen, own={0: "1"})), 2))


@scene
def ending(screen):
    cash = [1340, 12480, 985, 960, 2210, 1500]
    late(screen, jail=[None, None, None, 0], at=[10, 20, 10, 10, 5, 24], cash=cash)
    throws = [(2, 4), (1, 2), (4, 6), (1, 2), (2, 4), (2, 4), (1, 3), (1, 4), (2, 3), (1, 2)]
    actions = []
    for turn, dice in enumerate(throws):
        player = {"player": turn % len(CROWD)}
        actions += [{"type": "roll", "dice": dice} | player, {"type": "end_turn"} | player]
    screen.act(*actions)
    finish(screen).page.locator(".awards").wait_for()


@scene
def plain_ending(screen):
    screen.sit("classic", own={0: "1m", 1: "6:H 8:H 9:H"}, cash=[700], at=[2])
    screen.throw(2, 2).throw(1, 1).click("Go bankrupt").do("Yes, go bankrupt")
    screen.page.locator(".awards").wait_for()


@scene
def shared_ending(screen):
    finish(screen.sit("abba", CROWD[:3], cash=[1500, 900, 1500]))


def mid_show(screen, when):
    screen.page.emulate_media(reduced_motion="no-preference")
    finish(frozen(screen, when)).page.locator(when).wait_for()
    screen.page.emulate_media(reduced_motion="reduce")


@scene
def places_counted_down(screen):
    mid_show(late(screen), ".hit-list li:nth-child(4):not(.untold)")


@scene
def junior_count(screen):
    party(screen, own=PARTIES, cash=[2, 12, 14, 1])
    mid_show(screen, ".towers li:first-child i:nth-child(6)")


@scene
def fair_dice(screen):
    plain_ending(screen)
    screen.click("Fair dice").page.locator(".proof code").nth(1).wait_for()


@scene
def review(screen):
    ending(screen)
    screen.click("Review").page.locator("dialog .chart").wait_for()


def blunders(screen):
    """Ann declines the last blue, sells Ben the last light blue, and never builds on orange."""
    own = {0: "16 18 19 9 37", 1: "6 8 5 25", 2: "21:1 23:1 24:1 12m"}
    screen.sit("abba", CROWD[:3], own=own, at=[36, 0, 0], cash=[1500, 900, 400])
    ann, ben, cal = ({"player": seat} for seat in range(3))

    def turn(who, *dice):
        return {"type": "roll", "dice": dice} | who, {"type": "end_turn"} | who

    first, end = turn(ann, 1, 2)
    auction = [{"type": "decline"} | ann, {"type": "bid", "amount": 60} | ben]
    auction += [{"type": "pass"} | cal, {"type": "pass"} | ann]
    terms = {"to": 1, "give": {"deeds": [9]}, "take": {"cash": 20}}
    deal = {"type": "offer"} | ann | terms, {"type": "accept", "offer": 1} | ben
    screen.act(first, *auction, end, *turn(ben, 4, 6), *turn(cal, 4, 6), *deal, *turn(ann, 5, 6))
    finish(screen).click("Review").page.locator(".lesson").first.wait_for()
    return screen


@scene
def lessons(screen):
    blunders(screen).page.locator(".lesson").first.scroll_into_view_if_needed()


@scene
def junior_ending(screen):
    party(screen, own=PARTIES, cash=[9, 12, 14, 1], at=[0, 0, 0, 18])
    finish(screen.throw(1).throw(2).throw(4)).page.locator(".rosette svg").first.wait_for()


@scene
def junior_ending_for_two(screen):
    screen.sit("junior-party", ["Elsa", "Noah"], own={0: "1 2 4 5 7", 1: "16 22"}, cash=[38, 17])
    finish(screen.throw(1).throw(2)).page.locator(".rosette svg").first.wait_for()


@scene
def junior_ledger(screen):
    junior_ending(screen)
    screen.click("For adults").page.locator(".chart").wait_for()
