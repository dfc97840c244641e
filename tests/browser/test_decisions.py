"""Each classic decision and each out-of-turn action, by mouse."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.scenes.decisions import bankruptcy_question, shortage
from tests.browser.scenes.junior import junior_choice


def test_buying_and_ending_the_turn(screen):
    screen.sit().throw(2, 3).sees(".status", "Ann may buy Agnetha Fältskog for $200.")
    screen.do("Buy for $200").do("End turn").sees(".status", "Ben, it is your turn to throw.")
    assert screen.cash == ["$1,300", "$1,500"]
    screen.sees("[data-space='5']", "Owned by Ann")


@pytest.mark.slow
def test_the_log_explains_a_rent(screen):
    screen.sit(at=[10], own={1: "11 13 14"}).throw(1, 2)
    screen.sees(".log", "Ann pays Ben $20: Mamma Mia, doubled for the whole group.")


@pytest.mark.slow
def test_a_buyer_is_told_why_not_and_can_mortgage_first(screen):
    screen.sit(cash=[150], own={0: "15"}).throw(2, 3)
    screen.sees(".status", "Agnetha Fältskog costs $200, and Ann has $150.")
    screen.button("Buy for $200").click(force=True)
    screen.sees(".notice", "That takes $200, and Ann has $150.")
    screen.click("Raise money").do("Mortgage Björn Ulvaeus +$100").do("Buy for $200")
    assert screen.cash[0] == "$50"


def test_an_auction_goes_bidder_by_bidder_with_no_clock(screen):
    screen.sit(names=["Ann", "Ben", "Cat"]).throw(2, 3).do("Auction it").do("Bid $50")
    screen.sees(".status", "Ben bids or passes")
    expect(screen.page.get_by_role("timer")).to_have_count(0)
    screen.page.get_by_label("Your own bid").fill("40")
    screen.click("Bid").sees(".notice", "The bid must be at least $51.")
    screen.page.get_by_label("Your own bid").fill("$120")
    screen.do("Bid").do("Pass").do("Pass")
    assert screen.cash == ["$1,500", "$1,380", "$1,500"]


def test_worth_is_hidden_until_the_tax_is_chosen(screen):
    screen.sit(own={0: "5"}).throw(1, 3).deeds().sees(".owner", "Ann")
    expect(screen.page.locator(".owner")).not_to_contain_text("Worth")
    screen.do("Pay 10%").sees(".log", "Income Tax, 10% of $1,700").sees(".owner", "Worth $1,530")


@pytest.mark.slow
def test_the_flat_tax(screen):
    assert screen.sit().throw(1, 3).do("Pay $200").cash[0] == "$1,300"


@pytest.mark.slow
def test_the_three_ways_out_of_jail(screen):
    names = ["Ann", "Ben", "Cat"]
    screen.sit(names=names, at=[10] * 3, jail=[0] * 3, jail_cards=[[], ["chest"]])
    screen.do("Pay $50").throw(4, 6).do("End turn")
    screen.do("Use Jail card").throw(4, 6).do("End turn").throw(5, 5)
    assert [(p["at"], p["jail"]) for p in screen.view["position"]["players"]] == [(20, None)] * 3
    assert screen.cash == ["$1,450", "$1,500", "$1,500"]


@pytest.mark.slow
def test_a_card_asks_for_a_new_throw_on_a_utility(screen):
    screen.sit(own={1: "12"}, chance=["nearest_utility"]).throw(3, 4)
    screen.sees(".drawn-card", "throw again and pay 10 times").throw(2, 3)
    assert screen.cash == ["$1,450", "$1,550"]


def test_building_selling_and_mortgaging_out_of_turn(screen):
    screen.sit(own={1: "1 3"}).deeds(1)
    screen.do("Build a studio on Ring Ring: $50 rent $10")
    screen.button(re.compile("Build a studio on Ring Ring")).click(force=True)
    screen.sees(".notice", "Build evenly")
    screen.do(re.compile("Build a studio on Waterloo")).do(
        re.compile("Sell a building on Waterloo")
    )
    screen.do("Sell all: +$25").do("Mortgage Waterloo +$30")
    screen.do("Lift Waterloo −$33")
    assert screen.cash == ["$1,500", "$1,447"]


@pytest.mark.slow
def test_the_last_house_is_auctioned_and_its_winner_places_it(screen):
    shortage(screen)
    screen.sees(".auction", "The Bank has 1 left, and more are wanted.")
    screen.do("Bid $100").do("Pass").do(re.compile("Knowing Me"), ".prompt")
    assert screen.view["position"]["deeds"]["19"]["houses"] == 1


def test_a_debt_is_raised_and_paid_in_one_click(screen):
    screen.sit(cash=[20], own={0: "5 12 1:1 3:1", 1: "6:3 8:3 9:3"}).throw(2, 4)
    screen.sees(".prompt", "To raise the missing $250: sell 2 buildings in Brown; mortgage")
    screen.do("Do that and pay").sees(".status", "ends the turn")
    assert screen.cash == ["$5", "$1,770"]


@pytest.mark.slow
def test_a_debt_raised_by_hand_is_then_paid(screen):
    screen.sit(cash=[20], own={0: "5", 1: "6:2 8:2 9:2"}).throw(2, 4)
    screen.click("Choose myself").do("Mortgage Agnetha Fältskog +$100").do("Pay $90")
    assert screen.cash == ["$30", "$1,590"]


def test_bankruptcy_asks_twice_and_a_rematch_follows(screen):
    bankruptcy_question(screen)
    screen.click("Not now")
    assert screen.view["result"] is None
    screen.click("Go bankrupt").do("Yes, go bankrupt").sees(".ending", "Ben wins!")
    first = screen.game
    screen.click("Rematch").sees(".status", "Ann, it is your turn to throw.")
    assert (screen.cash, screen.game == first) == (["$20", "$1,500"], False)


@pytest.mark.slow
def test_resigning_out_of_turn_asks_twice(screen):
    screen.sit(names=["Ann", "Ben", "Cat"]).menu("End early or resign").click("Resign as Ben").do(
        "Yes, resign"
    )
    assert screen.cash == ["$1,500", "Out", "$1,500"]


@pytest.mark.slow
def test_rent_is_asked_for_out_of_turn(screen):
    screen.sit(own={1: "5"}, rent="ask").throw(2, 3).do("Ben: ask Ann for $25 rent")
    assert screen.cash == ["$1,475", "$1,525"]


@pytest.mark.slow
def test_the_time_limit_shows_its_clock(screen):
    screen.sit(variant="timed", minutes=90)
    expect(screen.page.get_by_role("timer", name="Time left")).to_contain_text("1:2")


@pytest.mark.slow
def test_a_double_click_counts_once(screen):
    screen.sit().throw(2, 3).press_without_pause().do("Buy for $200")
    screen.button("End turn").dispatch_event("click", {"detail": 2})
    screen.menu("End early or resign").click("Finish now and count").do("Yes, count")
    steps = screen.context.request.get(f"/api/games/{screen.game}/record").json()["steps"]
    assert [step["action"]["type"] for step in steps] == ["roll", "buy", "time_up"]


@pytest.mark.slow
def test_a_prisoner_is_told_how_many_throws_have_missed(screen):
    screen.sit(at=[10], jail=[2]).sees(".prompt", "2 throws have missed so far.")


@pytest.mark.slow
def test_a_debt_shows_the_deed_that_it_is_for(screen):
    screen.sit(cash=[20], own={0: "5", 1: "6:2 8:2 9:2"}).throw(2, 4)
    screen.sees(".deed-card", "Honey, Honey").sees(".deed-card .current", "2 studios$90")


@pytest.mark.slow
def test_a_spaces_card_gives_the_figures_of_this_game(screen):
    screen.sit(own={1: "11 13 14 16"})
    screen.inspect(13).sees(".deed-card .current", "With the full colour$20")
    screen.inspect(16).sees(".deed-card .current", "Rent$14").sees(".deed-card", "4 studios$750")
    screen.inspect(4).sees(".deed-card", "Pay $200, or 10% of all you own.")


@pytest.mark.slow
def test_the_short_game_has_no_fourth_house_no_tax_choice_and_no_second_bankruptcy(screen):
    screen.sit(names=["Ann", "Ben", "Cat"], variant="short")
    screen.inspect(16).sees(".deed-card", "3 studios$550Record label$950")
    screen.inspect(4).sees(".deed-card", "The tax is $200.")
    screen.menu("End early or resign").click("Resign as Ben").sees(
        "dialog dialog", "that ends the game"
    )


def test_a_tapped_space_is_read_out_and_escape_puts_it_away(screen):
    screen.sit().inspect(39).sees(".scene[role=alert]", "One of Us")
    screen.page.keyboard.press("Escape")
    expect(screen.page.locator(".deed-card")).to_have_count(0)


@pytest.mark.slow
def test_the_opening_tells_of_the_deeds_that_were_dealt(screen):
    screen.create(
        edition="abba", seats=[{"name": "Ann"}, {"name": "Ben"}], rules={"variant": "timed"}
    )
    screen.sees(".opening", "Each is dealt 2 deeds, and pays for them.")


@pytest.mark.slow
def test_a_bankrupts_mortgages_can_all_be_kept_at_once(screen):
    screen.sit(names=["Ann", "Ben", "Cat"], cash=[0], own={0: "1m 3m 15m", 1: "5"}).throw(2, 3)
    screen.click("Go bankrupt").do("Yes, go bankrupt").click("Keep all 3")
    assert screen.sees(".status", "Ben, it is your turn").cash == ["Out", "$1,484", "$1,500"]


@pytest.mark.slow
def test_the_focus_goes_to_a_choice_and_not_to_taking_back(screen):
    junior_choice(screen)
    expect(screen.page.locator("[data-action=choose_space]").first).to_be_focused()


@pytest.mark.slow
def test_a_prompt_invites_only_what_can_be_done(screen):
    offered = screen.page.locator(".answers > .button:not([aria-disabled])")
    screen.sit(cash=[20], own={0: "1"}, at=[0, 10], jail=[None, 0]).throw(2, 3)
    expect(offered).to_have_text(["Auction it"])
    screen.do("Auction it").do("Pass").do("Pass").sees(".status", "Ann has moved, and ends")
    screen.do("End turn")
    expect(screen.page.locator(".answers > .button")).to_have_text(["Pay $50"])
    screen.sit(cash=[20], own={1: "5"}).throw(2, 3).sees(".prompt", "nothing left to sell")
    expect(offered).to_have_text(["Go bankrupt"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("own", "dice", "fate"),
    [
        ("1", (4, 6), "Ann gives everything back to the Bank"),
        ("1", (2, 4), "Ann hands everything over to Ben"),
        ("37 39 31 32", (2, 4), "The $550 that Ann owes is paid first"),
    ],
)
def test_resigning_says_who_gets_what(screen, own, dice, fate):
    screen.sit(cash=[20], own={0: own, 1: "6:H 8:H 9:H"}).throw(*dice)
    screen.menu("End early or resign").click("Resign as Ann").sees("dialog dialog", fate)


@pytest.mark.slow
def test_a_small_laptop_shows_the_deed_in_a_first_auction(screen):
    screen.page.set_viewport_size({"width": 1280, "height": 720})
    screen.prefer(tips=True).sit(at=[5]).throw(1, 3).do("Auction it").sees(".tip", "Anyone may bid")
    assert screen.still().page.locator(".scene .deed-card").is_visible()
