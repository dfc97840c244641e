"""The coach, the review of a game, and a bot's reasons."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.scenes.endings import blunders, junior_ledger


def percents(locator):
    return [int(figure) for figure in re.findall(r"(\d+)%", " ".join(locator.all_inner_texts()))]


@pytest.mark.slow
def test_the_coach_is_off_until_the_table_turns_it_on(screen):
    screen.sit(own={0: "16:3 18:3 19:3"}, cash=[1500, 200])
    expect(screen.page.locator(".chance")).to_have_count(0)
    expect(screen.button("Hint")).to_have_count(0)
    ann, ben = percents(screen.coach().page.locator(".chance"))
    assert ann > 80
    assert ann + ben in {99, 100, 101}


def test_a_hint_gives_its_reason_and_can_be_followed(screen):
    screen.sit(own={0: "16 18"}, at=[14]).coach().throw(2, 3).click("Hint")
    screen.sees("dialog", "Knowing Me, Knowing You completes your group").do("Buy it")
    assert screen.cash[0] == "$1,300"


@pytest.mark.slow
def test_a_trade_shows_what_it_does_to_both_sides(screen):
    screen.sit(own={0: "16 18", 1: "19"}).coach().click("Trade")
    screen.pick("Knowing Me")
    ann_before, ann_after, ben_before, ben_after = percents(
        screen.sees("dialog", "Chances:").page.locator(".trade-effect")
    )
    assert ann_after > ann_before
    assert ben_after < ben_before


@pytest.mark.slow
def test_the_board_is_shaded_by_its_odds_while_the_coach_is_on(screen):
    screen.sit().coach().shade().sees("[data-space='10']", "6.2% of throws end here")
    expect(screen.page.locator(".landings")).to_have_count(40)
    expect(screen.page.locator("[data-space='10']")).to_have_class(re.compile("shade-4"))
    expect(screen.page.locator("[data-space='30']")).to_have_class(re.compile("shade-0"))
    screen.menu("Settings").page.get_by_role("switch", name="Coach").click()
    expect(screen.page.locator(".landings, .odds-legend")).to_have_count(0)


def test_a_bot_answers_an_offer_and_gives_its_reason(screen):
    screen.sit(own={1: "37 39"}, bots=[1]).click("Trade")
    screen.pick("One of Us").click("Make the offer").sees(".notice", re.compile("Ben: “.+”"))
    screen.sees(".log", "Ben rejects the offer from Ann.")


@pytest.mark.slow
def test_a_turning_point_leads_to_its_place_in_the_replay(screen):
    screen.sit(own={0: "16:H 18:H 19:H", 1: "6:H 8:H 9:H"}, cash=[1500, 1000], at=[7, 10])
    screen.throw(1, 2).do("End turn").throw(2, 4).do("End turn")
    screen.menu("End early or resign").click("Finish now and count").do("Yes, count").click(
        "Review"
    )
    point = screen.page.locator(".turning-points li", has_text="Ben pays Ann $950")
    expect(point).to_contain_text("Ann goes from")
    point.get_by_role("button").click()
    screen.sees(".replay", "Step").sees(".log", "Ben pays Ann $950")


@pytest.mark.slow
def test_any_finished_junior_game_has_a_review(screen):
    junior_ledger(screen)
    expect(screen.click("Review").page.locator("dialog polyline")).to_have_count(4)


@pytest.mark.slow
def test_a_lesson_gives_the_better_move_and_can_be_played_again(screen):
    old = blunders(screen).game
    lesson = screen.page.locator(".lesson", has_text="Left cash idle")
    expect(lesson).to_contain_text("starting with the Orange group")
    expect(lesson.locator(".small-board .chosen")).to_have_count(3)
    lesson.get_by_role("button", name="Play from here").dblclick()
    screen.page.locator(".dice-pad").wait_for()
    assert screen.game != old
    assert screen.cash[0] == "$1,500"


@pytest.mark.slow
def test_the_chart_leads_to_a_moment_by_key_or_by_tap(screen):
    chart = blunders(screen).page.locator(".cursor")
    for key in ("ArrowRight", "Enter"):
        chart.press(key)
    screen.sees(".replay", "Step 6 of").click("How the game turned")
    chart.click(position={"x": 1, "y": 50})
    screen.sees(".replay", "Step 0 of").resize("phone")
    screen.click("Play from here").page.locator(".dice-pad").wait_for()
