"""A table of several devices, as a guest, a removed player or a watcher sees it."""

from tests.browser.scenes.stage import CROWD, scene


def gathered(screen, *, starts=True):
    """The game's path and the keys of its three players, of whom the first created it."""
    seats = [{"name": CROWD[0]}, {"open": True}, {"open": True}]
    made = screen.post("/api/games", {"edition": "abba", "seats": seats, "first": 1})
    path = f"/api/games/{made['id']}"
    guests = [screen.post(f"{path}/join", {"name": name})["key"] for name in CROWD[1:3]]
    if starts:
        screen.post(f"{path}/start", {}, made["key"])
    return made["id"], path, [made["key"], *guests]


@scene
def vote(screen):
    game, path, keys = gathered(screen)
    screen.open(game, keys[1]).settle()
    screen.post(f"{path}/votes", {"motion": "stand_in", "seat": 0}, keys[2])
    screen.sees(".votes", "proposes that a bot plays for")


@scene
def voted_out(screen):
    game, path, keys = gathered(screen)
    for key in keys[1:]:
        screen.post(f"{path}/votes", {"motion": "stand_in", "seat": 0}, key)
    screen.open(game, keys[0]).sees(".watching", "voted a bot into your seat")


@scene
def out_of_the_game(screen):
    game, path, keys = gathered(screen)
    screen.post(f"{path}/seats/2/leave", {}, keys[2])
    screen.open(game, keys[2]).sees(".watching", "You are out")


@scene
def people(screen):
    game, _, keys = gathered(screen)
    screen.open(game, keys[0]).menu("People and phones").sees("dialog", "another device")


@scene
def removed_from_the_lobby(screen):
    game, path, keys = gathered(screen, starts=False)
    screen.post(f"{path}/seats/1", {"bot": "easy"}, keys[0])
    screen.open(game, keys[1]).sees(".watching", "The host has freed your seat")


@scene
def rematch_lobby(screen):
    _, path, keys = gathered(screen)
    screen.post(f"{path}/actions", {"action": {"type": "time_up"}, "request_id": 1}, keys[0])
    again = screen.post(f"{path}/rematch/lobby", {}, keys[1])
    screen.open(again["id"], keys[1]).sees(".lobby", "when everyone has said yes")
