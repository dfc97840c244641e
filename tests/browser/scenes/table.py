"""The table and its dialogs."""

import re

from tests.browser.scenes.stage import late, scene


@scene
def opening(screen):
    screen.home()
    for _ in range(3):
        screen.click("Add a player")
    for seat in (2, 3):
        screen.page.get_by_label(f"Who plays as player {seat}").select_option("person")
    screen.click("Start the game").settle()


@scene
def late_game(screen):
    late(screen, dice="auto", variant="timed", free_parking_pot=True, pot=425)


@scene
def classic_board(screen):
    late(screen, "classic", dice="auto", at=[9] * 6, jail=[])


@scene
def deed_manager(screen):
    late(screen, dice="auto").deeds()


@scene
def inspecting(screen):
    late(screen, dice="auto").inspect(9)


@scene
def menu(screen):
    late(screen).click("Menu")


@scene
def settings(screen):
    late(screen).menu("Settings").sees("dialog", "For the whole table")


@scene
def ending_early(screen):
    late(screen).menu("End early or resign").sees("dialog", "Last round")


@scene
def replay(screen):
    screen.sit().throw(2, 3).do("Buy for $200").do("End turn").throw(1, 4)
    screen.menu("Replay").sees(".status", "Step 0 of 4")


@scene
def landing_odds(screen):
    late(screen, dice="auto").coach().shade()


@scene
def hint(screen):
    screen.sit().coach().throw(2, 3).click("Hint").button(re.compile("Buy it|Say no")).wait_for()
