"""One client that plays, blunders and hangs up at random. Several share the same games."""

import hashlib
import json
import re
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from urllib.parse import quote

from passgo.errors.text import is_one_line
from tests.server.fuzzing import boards, bodies, spoiling, wire
from tests.server.fuzzing.ledger import Game, bearing
from tests.server.fuzzing.sockets import follow
from tests.server.fuzzing.wire import Connection, Request

RECORD = json.loads((Path(__file__).parents[1] / "stored/record-1-junior.json").read_bytes())
GAMES_IN_PLAY = 5
MOST_TRIES = 100
FEWEST_ACTIONS = 20
GAME = "/api/games/{game}"
BID_LIMIT = f"POST {GAME}/seats/{{seat}}/bid_limit"
# Each route, with what makes its body.
ROUTES = {
    **dict.fromkeys(["GET /", "GET /g/{game}", "GET /static/{file}", "GET /openapi.json"]),
    **dict.fromkeys(["GET /health", "GET /api/home", "GET /api/games", f"DELETE {GAME}"]),
    **{f"GET {GAME}{end}": None for end in ("", "/table", "/summary", "/invite", "/record")},
    **{f"GET {GAME}{end}": None for end in ("/coach", "/review", "/chat", "/backup")},
    **{f"GET {GAME}{end}": None for end in ("/coach/odds", "/tally")},
    **{f"POST {GAME}{end}": None for end in ("/start", "/key", "/rematch", "/rematch/lobby")},
    **{f"POST {GAME}/seats/{{seat}}{end}": None for end in ("/leave", "/transfer")},
    "POST /api/games": lambda random, _: bodies.new_game(random),
    "POST /api/editions": lambda random, _: bodies.edition_file(random),
    **dict.fromkeys(["GET /api/boards", "DELETE /api/boards/{board}"]),
    "POST /api/boards": lambda random, _: boards.board(random),
    **{
        f"POST /api/drafts/{end}": lambda random, _: boards.draft(random)
        for end in ("check", "trial", "export", "sheet/export")
    },
    "POST /api/drafts/import": lambda random, _: boards.toml(random),
    "POST /api/drafts/sheet/import": lambda random, _: boards.sheet(random),
    "POST /api/drafts/games": lambda random, _: boards.game_on_board(random),
    "POST /api/drafts/positions": lambda random, _: boards.position_on_board(random),
    # Never an address that this machine could have, since that would open a real network.
    "POST /api/lan": lambda random, _: {"address": random.choice([None, "nowhere"])},
    "POST /api/positions": lambda random, _: bodies.position(random),
    "POST /api/records": lambda random, game: game.record or RECORD,
    "POST /api/backups": lambda random, _: bodies.backup(random),
    f"POST {GAME}/actions": lambda random, _: {
        "action": bodies.any_action(random),
        "request_id": random.randrange(50),
        "decision_id": random.choice([None, None, 1]),
    },
    f"GET {GAME}/review/progress": None,
    f"POST {GAME}/branch": lambda random, _: {"seq": random.choice([0, 1, 5, 10**6])},
    f"POST {GAME}/check": lambda random, _: {"action": bodies.any_action(random)},
    f"POST {GAME}/controls": lambda random, _: bodies.controls(random),
    f"POST {GAME}/chat": lambda random, _: bodies.saying(random),
    f"POST {GAME}/votes": lambda random, _: bodies.ballot(random),
    f"POST {GAME}/coach/trade": lambda random, _: bodies.trade(random),
    f"POST {GAME}/seats/{{seat}}": lambda random, _: bodies.seat_change(random),
    BID_LIMIT: lambda random, _: bodies.bid_limit(random),
    f"POST {GAME}/join": lambda random, _: {
        "name": bodies.name(random),
        "token": random.choice([None, None, "hat"]),
        "request_id": bodies.secret(random),
    },
    f"POST {GAME}/claim": lambda random, game: {
        "code": game.codes[-1],
        "request_id": bodies.secret(random),
    },
}
ACTIONS = f"POST {GAME}/actions"
CHAT = f"POST {GAME}/chat"
VOTES = f"POST {GAME}/votes"
OWN_BOARD = "POST /api/drafts/games"


def check_refusal(answer):
    """Never the server's fault, and worded in a line that is fit to show."""
    assert answer.status < 500, answer
    if answer.status >= 400 and answer.content:
        refusal = answer.json()
        assert set(refusal) == {"code", "params", "message"}
        message = refusal["message"]
        lines = message.split("\n") if refusal["code"] == "bad_edition" else [message]
        assert all(" " in line and is_one_line(line) and len(line) < 1000 for line in lines), lines
        assert all(gap in str(refusal["params"]) for gap in re.findall(r"\{\w+\}", message)), (
            refusal
        )


class Visitor:
    def __init__(self, seed, port, games, *, is_patient=False):
        """A patient one lets a server from `repeatable.py` settle before each connection."""
        self.is_patient = is_patient
        self.random = Random(seed)
        self.port = port
        self.games = games
        self.counts = Counter()
        self.last_sent = None
        self.trace = hashlib.sha256()
        """Of all the requests that it has sent."""

    def call_every_route(self):
        """So that even a short run reaches them all, and gets past these routes' refusals."""
        while not self.games:
            self._call(None, "POST /api/games")
        for route in [OWN_BOARD, CHAT, VOTES] * MOST_TRIES:
            if not self.counts[f"accepted {route}"]:
                self._call(None, "POST /api/games")
                self._call(self.games[-1], route)
        for _ in range(10 * MOST_TRIES):
            if self.counts[f"accepted {ACTIONS}"] < FEWEST_ACTIONS:
                self.do_something(self._play)
        for route in sorted(ROUTES, reverse=True):
            self._call(self.games[0], route)

    def connect(self):
        if self.is_patient:
            with Connection(self.port) as connection:
                connection.send(Request("GET", "/settle"))
                assert connection.answer().status == 200
        return Connection(self.port)

    def do_something(self, only=None):
        playing = [game for game in self.games if not (game.is_over or game.may_be_deleted)]
        if len(playing) < GAMES_IN_PLAY:
            self._call(None, self.random.choice([*["POST /api/games"] * 3, OWN_BOARD]))
        if playing:
            deeds = [self._play, self._call, self._call_wrongly, self._garble, self._follow]
            deed = only or self.random.choices([*deeds, self._talk], [6, 3, 8, 2, 2, 3])[0]
            recent = playing[-GAMES_IN_PLAY:] if self.random.random() < 0.7 else self.games[-12:]
            deed(self.random.choice(recent))

    def ask(self, request):
        with self.connect() as connection:
            self.send_on(connection, request)
            answer = connection.answer(request.method)
        check_refusal(answer)
        return answer

    def send_on(self, connection, content):
        self.last_sent = content
        self.counts["requests"] += 1
        self.trace.update(bytes(content))
        # The server may answer an oversized request, and hang up, before all of it is sent.
        with suppress(ConnectionError):
            connection.send(content)

    def _play(self, game):
        """A legal action, sent once, or twice at once, or first with no wait for the answer."""
        random, key = self.random, self.random.choice(game.keys)
        answer = self.ask(Request("GET", game.path, bearing(key)))
        view = answer.json()
        if answer.status != 200 or view["result"] or view["read_only"]:
            game.is_over = True
        elif view["position"] is None:
            self._call(game, f"POST {GAME}/" + random.choice(["join", "join", "start"]))
        elif view["position"]["auction"] and view["yours"] and random.random() < 0.4:
            assert {limit["player"] for limit in view["bid_limits"]} <= set(view["yours"])
            path = f"{game.path}/seats/{random.choice(view['yours'])}/bid_limit"
            body = json.dumps(bodies.bid_limit(random)).encode()
            self._send(BID_LIMIT, game, Request("POST", path, bearing(key), body))
        elif view["legal"]:
            action = random.choice([random.choice(view["legal"]), view["legal"][0]])
            is_manual = (
                self.ask(Request("GET", f"{game.path}/table")).json().get("dice") == "manual"
            )
            if action["type"] == "roll" and is_manual:
                count = 1 if "cash" in view["position"]["bank"] else 2
                action |= {"dice": [random.randint(1, 5) for _ in range(count)]}
            body = {"action": action, "request_id": random.getrandbits(64)}
            request = Request(
                "POST", f"{game.path}/actions", bearing(key), json.dumps(body).encode()
            )
            if random.random() < 0.15:
                request.body = spoiling.spoilt_json(random, body)
            self._send_copies(game, request)
        elif random.random() < 0.2:
            body = json.dumps({"action": {"type": "time_up"}, "request_id": "last"}).encode()
            self._send_copies(game, Request("POST", f"{game.path}/actions", bearing(key), body))

    def _talk(self, game):
        self._call(game, self.random.choice([CHAT, VOTES]))

    def _send_copies(self, game, request):
        if self.random.random() < 0.1:
            with self.connect() as dropped:
                self.send_on(dropped, request)
        with ExitStack() as opened:
            count = self.random.choice([1, 1, 1, 3])
            copies = [opened.enter_context(self.connect()) for _ in range(count)]
            for connection in copies:
                self.send_on(connection, request)
            answers = [connection.answer() for connection in copies]
        for answer in answers:
            check_refusal(answer)
            self._note(ACTIONS, game, request, answer)
        assert len({answer.content for answer in answers if answer.status == 200}) <= 1

    def _call(self, game, route=None):
        route = route or self._any_route()
        self._send(route, game, self._request(route, game))

    def _call_wrongly(self, game):
        random = self.random
        with_bodies = [route for route in ROUTES if ROUTES[route]]
        if random.random() < 0.65:
            route = random.choice(with_bodies)
            request = self._request(route, game, spoiling.spoilt_json)
            self._send(route, game, request)
            return
        request = self._request(route := self._any_route(), game)
        text = quote(random.choice(spoiling.TEXTS), errors="surrogatepass")
        parts = request.path.split("/")
        parts[random.randrange(1, len(parts))] = text
        header = {random.choice(spoiling.HEADERS): random.choice(spoiling.HEADER_VALUES)}
        chunks = [request.body[:9], request.body[9:]]
        chunked = b"".join(b"%x\r\n%s\r\n" % (len(chunk), chunk) for chunk in chunks if chunk)
        no_length = {"Content-Length": None, "Transfer-Encoding": "chunked"}
        changes = [
            {"path": "/".join(parts)},
            {"path": request.path + random.choice(["/", f"?{text}", f"?game={text}"])},
            {"method": random.choice(["GET", "HEAD", "POST", "PUT", "PATCH", "OPTIONS"])},
            {"headers": request.headers | header},
            {"headers": request.headers | header},
            {"headers": request.headers | no_length, "body": chunked + b"0\r\n\r\n"},
        ]
        change = random.choice(changes)
        is_same_route = not change.keys() & {"path", "method"}
        self._send(route if is_same_route else None, game, replace(request, **change))

    def _garble(self, game):
        """What is hardly HTTP, or comes all at once. It need not be answered."""
        random, request = self.random, self._request(self._any_route(), game)
        size = len(request.body)
        length = random.choice(["-1", "x", size + 1, size // 2, 2**64, "0" * 5000 + str(size)])
        header = random.choice(
            [
                {"Content-Length": length},
                {"Transfer-Encoding": "chunked"},
                {"Expect": "100-continue"},
                {"Host": None},
                {"Cookie": "a" * 70_000},
                {"Connection": "Upgrade", "Upgrade": "h2c"},
                wire.UPGRADE,
            ]
        )
        content = random.choice(
            [
                bytes(replace(request, headers=request.headers | header)),
                spoiling.spoilt_bytes(random, bytes(request)),
                bytes(request) * random.randint(1, 3),
            ]
        )
        with self.connect() as connection:
            self.send_on(connection, content)
            self.counts["garbled"] += 1
            if random.random() < 0.5:
                assert not connection.rest().startswith(b"HTTP/1.1 5")

    def _follow(self, game):
        follow(self, game)

    def _any_route(self):
        return self.random.choice(list(ROUTES))

    def _request(self, route, game, encode=lambda _, data: json.dumps(data).encode()):
        random, (method, path), make_body = self.random, route.split(), ROUTES[route]
        parts = {"game": game and game.id, "seat": random.randrange(3), "file": "index.html"}
        path = path.format(**parts, board=boards.board_id(random))
        key = game and random.choice([game.keys[0], random.choice(game.keys)] * 4 + [None, "wrong"])
        if path.endswith("/join") and random.random() < 0.8:
            key = None
        if route == f"DELETE {GAME}":
            game.may_be_deleted = True
        made = make_body(random, game) if make_body else b""
        body = made if isinstance(made, bytes) else encode(random, made)
        return Request(method, path, bearing(key), body)

    def _send(self, route, game, request):
        self._note(route, game, request, self.ask(request))

    def _note(self, route, game, request, answer):
        self.counts[route or "another path or method"] += 1
        self.counts["refused"] += answer.status >= 400
        said = answer.json() if answer.is_json else None
        self.counts[f"accepted {route}"] += route is not None and answer.status == 200
        if route is None or answer.status != 200 or said is None:
            return
        if route == ACTIONS:
            game.note_step(said)
            game.answered.append((request, answer))
        elif route == CHAT:
            game.note_message(said)
        elif route == f"DELETE {GAME}":
            game.is_deleted = True
        elif set(said) == {"id", "key"}:
            self.games.append(Game(said["id"], [said["key"]]))
        elif "key" in said and said["key"] not in game.keys:
            game.keys.append(said["key"])
        elif route.endswith("/transfer"):
            game.codes.append(said["url"].rpartition("=")[2])
        elif route.endswith("/record"):
            game.record = said
        elif "/rematch" in route and all(other.id != said["id"] for other in self.games):
            self.games.append(Game(said["id"], game.keys[:1]))
