"""Boards that people make: long ones, and ones priced in millions."""

from copy import deepcopy

from passgo import editions
from tests.browser.scenes.stage import CROWD, LATE, late, scene

STREETS = ["Östra Långgatan", "Northumberland Avenue", "Mill Lane", "Kongens Nytorv", "Strandvägen"]
SUMS = {"starting_cash", "salary", "fine", "price", "house_price", "tax", "amount", "per_hotel"}


def long_board(size):
    """The classic board, and then streets with no pictures."""
    data = deepcopy(editions.built_in("classic").data)
    for number in range(40, size):
        group = f"more{number // 4}"
        colour = f"#{number // 4 * 0x3F6B1D % 0x1000000:06x}"
        data["groups"][group] = {"name": "Suburb", "colour": colour, "house_price": 200}
        street = {"kind": "street", "name": STREETS[number % 5], "group": group, "price": 420}
        data["spaces"][str(number)] = street | {"rents": [55, 220, 650, 1500, 1800, 2200]}
    return data | {"size": size}


def in_millions(data):
    def scaled(key, value):
        if isinstance(value, dict):
            return {name: scaled(name, part) for name, part in value.items() if name != "notes"}
        if key == "rents":
            return [rent * 10_000 for rent in value]
        return value * 10_000 if key in SUMS else value

    return scaled("", data)


def late_in_millions(screen, **changes):
    edition = in_millions(long_board(40))
    return late(screen, edition, cash=[cash * 10_007 for cash in LATE["cash"]], **changes)


@scene
def long_board_early(screen):
    screen.sit(long_board(52), CROWD[:3], dice="auto")


@scene
def longest_board_late(screen):
    own = LATE["own"] | {4: "31 32m 37 44:H 45:H 46:H 47:H 52 53m", 5: "34 56:1 57:1 58:1 59:2"}
    late(screen, long_board(60), own=own, dice="auto")


@scene
def longest_junior_board(screen):
    data = deepcopy(editions.built_in("junior-party").data)
    parties = [space for space in data["spaces"].values() if space["kind"] == "party"]
    data["spaces"] |= {str(number): parties[number % 16] for number in range(24, 60)}
    own = {0: "1 2 26 27 40", 1: "16 22 33 50"}
    screen.sit(data | {"size": 60}, ["Elsa", "Noah"], own=own, dice="auto")


@scene
def millions(screen):
    late_in_millions(screen, dice="auto").deeds()


@scene
def auction_in_millions(screen):
    late_in_millions(screen, at=[36, 10, 10, 10, 24, 24]).throw(1, 2).do("Auction it")


@scene
def ending_in_millions(screen):
    late_in_millions(screen, max_rounds=1, at=[7] * 6, jail=[])
    for _ in CROWD:
        screen.throw(1, 2).do("End turn")
    screen.page.locator(".ending").wait_for()


@scene
def printing(screen):
    screen.sit().click("Rules").click("Print this board")
