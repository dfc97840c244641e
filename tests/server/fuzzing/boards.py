"""Boards from the editor, as visitors bring them."""

import json
from base64 import b64encode

from passgo import editions
from passgo.editions import sheets
from tests.editions.odd import as_toml, odd_edition
from tests.server.fuzzing import bodies
from tests.server.fuzzing.spoiling import spoilt_bytes


def board_id(random):
    return f"board-{random.randrange(5):032}"


def draft(random):
    if random.random() < 0.7:
        return {"data": odd_edition(random.randrange(200))}
    data = editions.built_in(random.choice(editions.BUILT_IN)).data
    return {"data": data | {"name": bodies.name(random)}}


def board(random):
    return draft(random) | {"id": board_id(random)}


def game_on_board(random):
    game = bodies.new_game(random)
    plain = {"rules": {"max_rounds": game["rules"]["max_rounds"]}, "position": None}
    return {"board": board(random), "game": game | random.choice([plain, plain, plain, {}])}


def position_on_board(random):
    brought = board(random)
    text = json.dumps({"edition": brought["id"], "players": ["Ann", "Ben"]})
    return {"board": brought, "position": b64encode(_as_saved(random, text)).decode()}


def toml(random):
    return _as_saved(random, as_toml(odd_edition(random.randrange(200))).decode())


def sheet(random):
    text = sheets.write(odd_edition(random.randrange(200)), random.choice(["en", "sv"]))
    return draft(random) | {"sheet": b64encode(_as_saved(random, text)).decode()}


def _as_saved(random, text):
    raw = text.encode(random.choice(["utf-8", "utf-16"]), errors="replace")
    return spoilt_bytes(random, raw) if random.random() < 0.4 else raw
