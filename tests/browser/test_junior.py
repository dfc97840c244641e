"""Junior, as a child who cannot read plays it."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes.junior import (
    challenge_joining,
    junior_debt,
    junior_give_up,
    junior_home,
    junior_sale,
)
from tests.browser.scenes.stage import party


def match(screen, count, *, wrong_first=False):
    for _ in range(count):
        card = screen.page.locator(".hand button").first
        name = card.inner_text()
        card.click()
        if wrong_first:
            other = "Movie Party" if name == "Dance Party" else "Dance Party"
            screen.click(other, ".spaces").sees(".status", "Not that one. Try again!")
            wrong_first = False
        screen.click(name, ".spaces")


@pytest.mark.slow
def test_a_lone_matcher_with_all_right_starts(screen):
    junior_home(screen)
    screen.click("Start with the card challenge").click("Deal the cards").click("Go!")
    match(screen, 16)
    screen.sees(".status", "Player 1 goes first!").click("Let’s play!").settle()
    screen.sees(".opening", "Player 1 starts")


@pytest.mark.slow
def test_a_wrong_match_leaves_it_to_the_die(screen):
    junior_home(screen)
    screen.click("Start with the card challenge").click("Deal the cards").click("Go!")
    match(screen, 16, wrong_first=True)
    screen.sees(".times", "1 wrong match").sees(".status", "The die will decide")
    screen.click("Let’s play!").settle()
    assert screen.context.request.get(f"/api/games/{screen.game}/table").json()["opening"]


@pytest.mark.slow
def test_in_a_group_the_cards_are_split_and_the_fastest_starts(device):
    screen = device("phone")
    screen.page.clock.install()
    challenge_joining(screen)
    screen.click("Deal the cards").click("Go!").page.clock.fast_forward("10:00")
    match(screen, 8)
    screen.sees(".status", "Player 4, are you ready?").click("Go!")
    match(screen, 8)
    screen.sees(".status", "Player 4 goes first!").click("Let’s play!").settle()
    assert screen.view["decision"]["player"] == 3


@pytest.mark.slow
def test_the_challenge_can_be_skipped(screen):
    challenge_joining(screen)
    screen.click("Skip, and throw for who starts").settle()
    assert screen.context.request.get(f"/api/games/{screen.game}/table").json()["opening"]


def test_money_is_notes_that_can_be_counted(screen):
    party(screen, cash=[7], chance=["pay_3"]).throw("Chance")
    expect(screen.page.locator(".players li").first.locator(".notes i")).to_have_count(4)
    expect(screen.page.locator(".party-box .notes i")).to_have_count(3)
    expect(screen.page.locator(".card-pictures .notes i")).to_have_count(3)


def test_a_free_party_is_chosen_by_its_picture_or_its_space(screen):
    party(screen, chance=["free_pink", "free_red"]).throw("Chance")
    screen.do("Bowling Party", ".prompt").throw("Chance").page.locator("[data-space='14']").click()
    expect(screen.page.locator(".space .present")).to_have_count(2)
    deeds = screen.view["position"]["deeds"]
    assert {space: deed["owner"] for space, deed in deeds.items()} == {"7": 0, "14": 1}


@pytest.mark.slow
def test_giving_up_a_party_or_keeping_them(screen):
    junior_give_up(screen)
    screen.sees(".status", "Give up a party and pay M3 for the Clown Party?")
    assert "13" not in screen.do("Keep my parties").view["position"]["deeds"]
    junior_give_up(screen)
    deeds = screen.do("Dance Party", ".prompt").view["position"]["deeds"]
    assert ("1" in deeds, deeds["13"]["owner"]) == (False, 0)


@pytest.mark.slow
def test_leaving_jail_by_key_and_by_note(screen):
    party(screen, at=[6, 6], jail=[0, 0], jail_cards=[["chance"]])
    screen.do("Use the key").throw(6).do("Pay M1")
    assert screen.cash[:2] == ["M14", "M13"]


@pytest.mark.slow
def test_a_debt_says_that_a_pair_doubled_it_and_what_is_missing(screen):
    junior_debt(screen)
    screen.sees(".shortfall", "has the pair, so the gift is M4 twice. Elsa has M1, and needs M7")
    expect(screen.page.locator(".missing .notes i")).to_have_count(7)


@pytest.mark.slow
def test_an_older_player_sells_a_party_to_stay_in(screen):
    junior_sale(screen)
    screen.sees("dialog", "Wikström gives").choose("Noah").pick("Pizza Party")
    screen.page.get_by_role("group", name="Noah gives").get_by_label("Cash").fill("7")
    screen.do("Make the offer").do("Accept").do("Pay M8")
    assert screen.cash[:3] == ["M0", "M7", "M22"]


@pytest.mark.slow
def test_finishing_for_bedtime_asks_first(screen):
    party(screen, own={1: "1 2"}).menu("End early or resign").click("Finish now and count")
    assert screen.view["result"] is None
    screen.do("Yes, count").sees(".ending", "Noah wins!").sees(".won", "M14M2M16")


@pytest.mark.slow
def test_the_big_button_has_the_colour_of_the_cupcake_whose_move_it_is(screen):
    party(screen, dice="auto", at=[6], jail=[0])
    expect(screen.button("Pay M1")).to_have_css("background-color", "rgb(255, 126, 182)")


@pytest.mark.slow
def test_each_space_is_told_in_a_childs_words(screen):
    at, cash = [5, 11, 8, 23], [20, 20, 20, 9]
    party(screen, at=at, cash=cash, own={1: "1 2 10"}, chance=["pay_2"], variant="older")
    for face, sentence in (
        (1, "Elsa is just visiting Jail."),
        (1, "Noah takes a break on Free Parking."),
        (1, "opens the Party Box, but it is empty."),
        (2, "gets M1 for passing GO. That is all the Bank has.Noah has the pair, so"),
        (4, "Elsa gives Noah a gift of M2."),
        ("Chance", "Noah puts M2 in the Party Box."),
    ):
        screen.throw(face).sees(".log", sentence)


@pytest.mark.slow
def test_the_browsers_back_button_leaves_the_challenge_with_the_players_kept(screen):
    challenge_joining(screen)
    screen.page.go_back()
    expect(screen.page.locator(".seats li")).to_have_count(4)
