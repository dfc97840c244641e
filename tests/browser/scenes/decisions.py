"""Each decision of a classic game."""

import re

from tests.browser.scenes.endings import finish
from tests.browser.scenes.stage import CROWD, PARTIES, late, party, scene


@scene
def buy(screen):
    late(screen, at=[33], jail=[], cash=[120], chance=["advance_39"]).throw(1, 2)


@scene
def auction(screen):
    late(screen, at=[36], jail=[]).throw(1, 2).do("Auction it").do("Bid $50")


@scene
def auction_before_the_count(screen):
    auction(screen)
    finish(screen)


@scene
def bid_limit(screen):
    late(screen, at=[36], jail=[]).throw(1, 2).do("Auction it").click("Bid for me up to…")


@scene
def last_round(screen):
    screen.sit(variant="timed", max_rounds=1).sees(".round", "Last round")


@scene
def junior_round(screen):
    party(screen, max_rounds=100).sees(".round", "Round 1 of 100")


@scene
def card(screen):
    late(screen, at=[4], jail=[], chance=["nearest_utility"], own={1: "12"}).throw(1, 2)


@scene
def tax(screen):
    screen.sit().throw(1, 3)


@scene
def jail(screen):
    late(screen, dice="auto", jail=[1])


@scene
def debt(screen):
    late(screen, at=[13], jail=[], cash=[20]).throw(1, 2)


@scene
def hopeless_debt(screen):
    screen.sit(cash=[20], own={0: "1", 1: "6:H 8:H 9:H"}).throw(2, 4)


@scene
def bankruptcy_question(screen):
    hopeless_debt(screen)
    screen.click("Go bankrupt")


@scene
def shortage(screen):
    own = {0: "1:2 3:1", 1: "16 18 19", 2: "21:4 23:4 24:4 26:4 27:4 29:4 37:2 39:2"}
    screen.sit(names=CROWD[:3], cash=[500, 500, 0], own=own).deeds()
    screen.do(re.compile("Build a studio on Waterloo"))


@scene
def placing(screen):
    shortage(screen)
    screen.do("Bid $100").do("Pass")


@scene
def rent_claim(screen):
    late(screen, rent="ask").throw(2, 4)


def propose(screen):
    screen.click("Trade")
    screen.page.get_by_role("group", name="Trade with").get_by_label(CROWD[3]).check()
    screen.pick("Voulez-Vous", "Agnetha", "Björn").page.get_by_label("Cash").first.fill("250")


@scene
def trade(screen):
    propose(late(screen, dice="auto"))


@scene
def offer(screen):
    trade(screen)
    screen.do("Make the offer")


@scene
def mortgage_choice(screen):
    offer(screen)
    screen.do("Accept")


@scene
def coached_offer(screen):
    late(screen, dice="auto").coach()
    propose(screen)
    screen.do("Make the offer").sees(".offer", "Chances:")


@scene
def large_offer(screen):
    own = {0: "1 3 5 12 15m 26 27 37", 1: "6 8 11 16 21 25 28m 39"}
    screen.sit(names=CROWD[:3], own=own, jail_cards=[["chance"]]).coach().click("Trade")
    for box in screen.page.get_by_role("checkbox").all():
        box.check()
    screen.do("Make the offer").sees(".offer", "Chances:")


@scene
def offers_waiting(screen):
    offer(screen)
    screen.click("Later").click("Trade").pick("Stage Lights").do("Make the offer").click("Later")
    screen.page.locator(".sent-offer").nth(1).wait_for()


@scene
def first_tip(screen):
    screen.prefer(tips=True)
    late(screen, at=[36], jail=[]).throw(1, 2).sees(".tip", "A full colour doubles it.")


@scene
def junior_swap(screen):
    party(screen, own=PARTIES, variant="older").click("Trade")
    screen.pick("Dance", "Movie", "Swimming", "Bouncy", "Pirate", "Beach").do("Make the offer")


@scene
def last_throw(screen):
    party(screen, own=PARTIES, cash=[0], at=[15]).click("1", ".dice-pad")
    screen.sees("dialog", "This throw ends the game")
