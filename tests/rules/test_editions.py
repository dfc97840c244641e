"""The built-in editions' figures. What each card does is tested by playing it."""

import pytest

from tests.engine.starts import printed

# Space, group, price, rents from bare to hotel, and the price of a house.
STREETS = [
    (1, "brown", 60, [2, 10, 30, 90, 160, 250], 50),
    (3, "brown", 60, [4, 20, 60, 180, 320, 450], 50),
    (6, "light_blue", 100, [6, 30, 90, 270, 400, 550], 50),
    (8, "light_blue", 100, [6, 30, 90, 270, 400, 550], 50),
    (9, "light_blue", 120, [8, 40, 100, 300, 450, 600], 50),
    (11, "pink", 140, [10, 50, 150, 450, 625, 750], 100),
    (13, "pink", 140, [10, 50, 150, 450, 625, 750], 100),
    (14, "pink", 160, [12, 60, 180, 500, 700, 900], 100),
    (16, "orange", 180, [14, 70, 200, 550, 750, 950], 100),
    (18, "orange", 180, [14, 70, 200, 550, 750, 950], 100),
    (19, "orange", 200, [16, 80, 220, 600, 800, 1000], 100),
    (21, "red", 220, [18, 90, 250, 700, 875, 1050], 150),
    (23, "red", 220, [18, 90, 250, 700, 875, 1050], 150),
    (24, "red", 240, [20, 100, 300, 750, 925, 1100], 150),
    (26, "yellow", 260, [22, 110, 330, 800, 975, 1150], 150),
    (27, "yellow", 260, [22, 110, 330, 800, 975, 1150], 150),
    (29, "yellow", 280, [24, 120, 360, 850, 1025, 1200], 150),
    (31, "green", 300, [26, 130, 390, 900, 1100, 1275], 200),
    (32, "green", 300, [26, 130, 390, 900, 1100, 1275], 200),
    (34, "green", 320, [28, 150, 450, 1000, 1200, 1400], 200),
    (37, "dark_blue", 350, [35, 175, 500, 1100, 1300, 1500], 200),
    (39, "dark_blue", 400, [50, 200, 600, 1400, 1700, 2000], 200),
]
NAMES = {
    1: ("Ring Ring", "Mediterranean Avenue"),
    3: ("Waterloo", "Baltic Avenue"),
    6: ("Honey, Honey", "Oriental Avenue"),
    8: ("So Long", "Vermont Avenue"),
    9: ("I Do, I Do, I Do, I Do, I Do", "Connecticut Avenue"),
    11: ("SOS", "St. Charles Place"),
    13: ("Mamma Mia", "States Avenue"),
    14: ("Fernando", "Virginia Avenue"),
    16: ("Dancing Queen", "St. James Place"),
    18: ("Money, Money, Money", "Tennessee Avenue"),
    19: ("Knowing Me, Knowing You", "New York Avenue"),
    21: ("The Name of the Game", "Kentucky Avenue"),
    23: ("Take a Chance on Me", "Indiana Avenue"),
    24: ("Summer Night City", "Illinois Avenue"),
    26: ("Chiquitita", "Atlantic Avenue"),
    27: ("Does Your Mother Know", "Ventnor Avenue"),
    29: ("Voulez-Vous", "Marvin Gardens"),
    31: ("Gimme! Gimme! Gimme!", "Pacific Avenue"),
    32: ("I Have a Dream", "North Carolina Avenue"),
    34: ("The Winner Takes It All", "Pennsylvania Avenue"),
    37: ("Super Trouper", "Park Place"),
    39: ("One of Us", "Boardwalk"),
    5: ("Agnetha Fältskog", "Reading Railroad"),
    15: ("Björn Ulvaeus", "Pennsylvania Railroad"),
    25: ("Benny Andersson", "B. & O. Railroad"),
    35: ("Anni-Frid Lyngstad", "Short Line"),
    12: ("Stage Lights", "Electric Company"),
    28: ("Sound System", "Water Works"),
}
PARTIES = [
    (1, "Dance", "Movie", "brown", 1),
    (4, "Swimming", "Bouncy Castle", "light_blue", 1),
    (7, "Bowling", "Ice-Skating", "pink", 2),
    (10, "Pizza", "Piñata", "orange", 2),
    (13, "Clown", "Magic", "red", 3),
    (16, "Pirate", "Princess", "yellow", 3),
    (19, "Spooky", "Safari", "green", 4),
    (22, "Beach", "Theme Park", "dark_blue", 5),
]
both_classics = pytest.mark.parametrize("edition", ["abba", "classic"])


def english(text):
    return text if isinstance(text, str) else text["en"]


def of_kind(edition, kind, *fields):
    spaces = printed(edition)["spaces"].items()
    found = [(int(n), *map(space.get, fields)) for n, space in spaces if space["kind"] == kind]
    return sorted(found)


@both_classics
def test_the_streets(edition):
    groups = printed(edition)["groups"]
    streets = of_kind(edition, "street", "group", "price", "rents")
    assert [(*street, groups[street[1]]["house_price"]) for street in streets] == STREETS


@both_classics
def test_the_other_spaces(edition):
    stations = [(space, 200, [25, 50, 100, 200]) for space in (5, 15, 25, 35)]
    assert of_kind(edition, "station", "price", "rents") == stations
    assert of_kind(edition, "utility", "price", "rents") == [(12, 150, [4, 10]), (28, 150, [4, 10])]
    assert of_kind(edition, "tax", "tax", "percent") == [(4, 200, 10), (38, 75, None)]
    decks = dict.fromkeys((7, 22, 36), "chance") | dict.fromkeys((2, 17, 33), "chest")
    assert dict(of_kind(edition, "card", "deck")) == decks
    corners = [of_kind(edition, kind) for kind in ("go", "jail", "free_parking", "go_to_jail")]
    assert corners == [[(0,)], [(10,)], [(20,)], [(30,)]]


def test_the_names_of_the_deeds():
    boards = [printed(edition)["spaces"] for edition in ("abba", "classic")]
    assert {n: tuple(english(board[str(n)]["name"]) for board in boards) for n in NAMES} == NAMES


@pytest.mark.parametrize(
    ("edition", "sizes"), [("abba", [16, 16]), ("classic", [16, 16]), ("junior-party", [16])]
)
def test_each_deck_has_sixteen_cards(edition, sizes):
    assert [len(deck["cards"]) for deck in printed(edition)["decks"].values()] == sizes


def test_the_abba_box():
    box = printed("abba")
    tokens = "Napoleon hat, Platform boot, Vinyl record, Money bag, Telephone, Star guitar"
    assert ", ".join(english(token["name"]) for token in box["tokens"]) == tokens
    pieces = [english(box["words"][piece]["other"]) for piece in ("house", "hotel")]
    assert (pieces, box["stock"]) == (["studios", "record labels"], {"houses": 32, "hotels": 12})
    assert box["money"]["notes"] == [[500, 2], [100, 2], [50, 2], [20, 6], [10, 5], [5, 5], [1, 5]]
    assert english(box["decks"]["chance"]["name"]) == "Take a Chance"


def test_the_parties():
    found = of_kind("junior-party", "party", "name", "group", "price")
    assert [(space, english(name), group, price) for space, name, group, price in found] == [
        (first + offset, f"{name} Party", group, price)
        for first, *names, group, price in PARTIES
        for offset, name in enumerate(names)
    ]


def test_the_rest_of_the_junior_box():
    box = printed("junior-party")
    kinds = "go card jail party_box free_parking card go_to_jail party_box"
    assert " ".join(box["spaces"][str(space)]["kind"] for space in range(0, 24, 3)) == kinds
    assert (box["size"], box["die"]) == (24, [1, 2, "chance", 4, 5, 6])
    assert box["stock"] == {"notes": 70, "presents": 8}
