"""Games for a review to read: rigged ones, and seeded ones in which bots pass for people."""

import passgo
from passgo.api.mid_turn_table import sketch
from passgo.api.model import model
from passgo.api.status import setup_of
from passgo.bots.expert import judge
from passgo.protocol.answers import Reviewed
from passgo.protocol.checking import wrong_field
from passgo.records.reviewing import Review
from tests.rigged import RiggedGame


def review(edition, start, steps, winners, people=()):
    whole = Review(start, steps, people)
    whole.read(edition, steps)
    return whole.finish(edition, winners)


def chances_in(edition, position, *, is_to_throw=False):
    """For a position as events fold it, which is all that a review sees."""
    return judge.chances(model(), sketch(edition, position, is_to_throw=is_to_throw))


class Recorded:
    """It stands in for a game, and keeps the steps."""

    def __init__(self, game):
        self.game, self.start, self.steps = game, game.position(), []

    def __getattr__(self, name):
        return getattr(self.game, name)

    def apply(self, action):
        events = self.game.apply(action)
        action = action if isinstance(action, dict) else action.to_dict()
        told = [event.to_dict() for event in events]
        self.steps.append({"seq": len(self.steps) + 1, "action": action, "events": told})
        return events

    def review(self, people=(0,)):
        if not self.game.is_over:
            self.apply({"type": "time_up"})
        winners = list(self.game.result.winners)
        found = review(setup_of(self.game).edition, self.start, self.steps, winners, people)
        assert wrong_field(Reviewed, found) is None
        return found


def played(edition, levels, seed, *, twist=lambda _view, action: action, deeds=None, **rules):
    """`twist` may replace any move of seat 0's."""
    rules = {"max_rounds": 60} | rules
    position = {"edition": edition, "players": [{}] * len(levels), "rules": rules, "deeds": deeds}
    game = Recorded(
        passgo.Game.from_position(position, seed=seed)
        if deeds
        else passgo.Game(edition, len(levels), seed=seed, rules=rules)
    )
    bots = [passgo.bot(level, seed=seed + seat) for seat, level in enumerate(levels)]
    twisted_turn = None
    while not game.is_over:
        view = game.view(game.decision.player)
        action = bots[view.player].choose(view)
        if view.player == 0 and game.turns != twisted_turn:
            action = twist(view, action)
            # One offer a turn, or a refused one would be made for ever.
            if isinstance(action, dict) and action["type"] == "offer":
                twisted_turn = game.turns
        game.apply(action)
        for offer in [] if game.is_over else view.offers:
            is_taken = bots[offer.to].answer(game.view(offer.to), offer)
            answer = {"player": offer.to, "offer": offer.id}
            try:
                game.apply({"type": "accept" if is_taken else "reject"} | answer)
            except passgo.IllegalAction:
                game.apply({"type": "reject"} | answer)
    return game


def never_building(view, action):
    is_upkeep = action.to_dict()["type"] in {"build", "mortgage"}
    is_free = view.decision.kind == "end_turn"
    return {"type": "end_turn", "player": 0} if is_upkeep and is_free else action


def giving_away(view, action):
    """It sells a rival any deed of a colour that they have a share in, for one note."""
    is_free = action.to_dict()["type"] == "end_turn"
    for space in view.deeds() if is_free else []:
        for rival in {view.owner(other) for other in view.group(space)} - {0, None}:
            if view.cash(rival) and not view.is_mortgaged(space):
                terms = {"to": rival, "give": {"deeds": [space]}, "take": {"cash": 1}}
                return {"type": "offer", "player": 0} | terms
    return action


def rigged(*arguments, **position):
    table = RiggedGame(*arguments, **position)
    table.game = Recorded(table.game)
    return table
