"""The trade screen, and answering offers."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes.junior import junior_sale


def test_a_trade_with_a_counter_offer_and_both_mortgage_choices(screen):
    screen.sit(own={0: "1 5m 15m", 1: "3"}).click("Trade")
    screen.sees("dialog", "Choose what changes hands.")
    screen.pick("Agnetha", "Björn", "Waterloo")
    screen.do("Make the offer").sees(".offer", "★ Completes a group").click("Counter")
    screen.page.get_by_role("group", name="Ann gives").get_by_label("Cash").fill("75")
    screen.click("Make the offer").sees(".log", "Ben rejects the offer from Ann.")
    screen.sees(".offer", "Ben makes Ann an offer").do("Accept").do("Lift it for $100").do(
        "Keep the mortgage"
    )
    deeds = screen.view["position"]["deeds"]
    assert [(deeds[n]["owner"], deeds[n]["mortgaged"]) for n in ("3", "5", "15")] == [
        (0, False),
        (1, False),
        (1, True),
    ]
    assert screen.cash == ["$1,425", "$1,455"]


@pytest.mark.slow
def test_a_bot_says_that_it_waits_for_an_answer_to_its_offer(screen):
    screen.sit(
        own={0: "19 21", 1: "16 18 23 24"},
        at=[0, 10],
        cash=[1500, 5000],
        bots=[1],
        chest=["collect_10"],
        chance=["collect_50"],
    )
    screen.throw(4, 6).do("End turn")
    screen.sees(".status", "Ben is waiting for Ann to answer the offer.")
    screen.do("Reject").sees(".log", "Ann rejects the offer from Ben.")


@pytest.mark.slow
def test_an_offer_is_to_the_player_whose_deeds_are_shown_and_is_summed_up(screen):
    screen.sit(names=["Ann", "Ben", "Cat"], own={0: "5", 2: "1:1 3:1 39"}, bots=[2])
    screen.deeds(2).click("Trade").sees(
        "dialog", "Not for trade until the buildings are sold: Brown."
    )
    screen.pick("Agnetha", "One of Us")
    screen.sees(".closing", "Ann offers Agnetha Fältskog to Cat, in return for One of Us.")


@pytest.mark.slow
def test_an_offer_that_was_closed_unsent_is_kept_until_it_is_sent(screen):
    screen.sit(own={0: "5"}).click("Trade").pick("Agnetha").click("Close").click("Trade")
    screen.do("Make the offer").click("Trade")
    expect(screen.page.get_by_role("checkbox", name="Agnetha")).not_to_be_checked()


@pytest.mark.slow
def test_a_junior_debtor_is_offered_only_a_sale(screen):
    junior_sale(screen)
    expect(screen.page.get_by_role("group", name="Offer from")).to_have_count(0)
    expect(screen.page.locator("dialog .side").first.get_by_label("Cash")).to_have_count(0)
    expect(screen.page.locator("dialog .side").last.locator("input")).to_have_count(1)


@pytest.mark.slow
def test_an_offer_is_the_one_question_until_it_is_put_off(screen):
    main = screen.page.locator(".prompt .primary")
    screen.sit(dice="auto", own={0: "5"}).click("Trade").pick("Agnetha").do("Make the offer")
    expect(main).to_have_text(["Accept"])
    screen.click("Later").sees(".sent-offer", "Ann makes Ben an offer")
    expect(main).to_have_text(["Throw the dice"])
    expect(main).to_be_focused()
    assert screen.click("See it").do("Accept").view["position"]["deeds"]["5"]["owner"] == 1
