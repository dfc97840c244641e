"""What players might try next: legal, illegal, malformed, in turn or out of it."""

import passgo
from tests.engine.starts import printed

ACTION_TYPES = [
    getattr(passgo.actions, name).type
    for name in passgo.actions.__all__
    if name not in {"Action", "Side"}
]
ON_A_SPACE = [
    "build", "sell_building", "sell_group", "mortgage", "unmortgage", "keep_mortgage",
    "choose_space", "give_up",
]  # fmt: skip
JUNK = [None, True, -1, 10**30, 1.5, "1", "", "{player}", [], [[]], {}, {"x": 1}, b"1", object]
MANAGING = {"build", "sell_building", "sell_group", "mortgage", "unmortgage"}


class Whims:
    """`next` gives an action, and whether it is sure to be legal."""

    def __init__(self, chance, *, manual=False):
        self.chance = chance
        self.manual = manual

    def next(self, game, position):
        luck = self.chance.random()
        if luck < 0.5:
            return self.listed(game, position, game.decision.player), True
        seat = self.chance.randrange(len(position["players"]))
        if luck < 0.68 and game.legal_actions(seat):
            return self.listed(game, position, seat, eagerly=True), True
        if luck < 0.8:
            return self.offer(position), False
        if luck < 0.804 or (position["debt"] and luck < 0.82):
            return {"type": "resign", "player": (position["debt"] or {}).get("player", seat)}, False
        if luck < 0.822:
            return ({"type": "time_up"} if luck > 0.819 else self.offer(position)), False
        return (self.guess(position) if luck < 0.94 else self.malformed(position)), False

    def listed(self, game, position, seat, *, eagerly=False):
        """A type first, so that many deeds do not drown the answer and the game moves on."""
        legal = game.legal_actions(seat)
        weights = {"accept": 8, "pass": 4, "build": 8 if eagerly else 1}
        types = sorted({action.type for action in legal})
        odds = [weights.get(kind, 0.3 if kind in MANAGING else 2) for kind in types]
        [kind] = self.chance.choices(types, odds)
        action = self.chance.choice([action for action in legal if action.type == kind])
        return (
            action
            if self.chance.random() < 0.5 and kind != "roll"
            else self.ready(action, position)
        )

    def ready(self, action, position):
        """A listed action as a dict, with dice if they are manual."""
        fields = action.to_dict()
        if self.manual and action.type == "roll":
            die = printed(position["edition"]).get("die")
            first, second = self.chance.randint(1, 6), self.chance.randint(1, 6)
            pair = [first, self.chance.choice([first, second])]
            fields["dice"] = [self.chance.choice(die)] if die else pair
        return fields

    def offer(self, position):
        chance, debt = self.chance, position["debt"]
        player, to = chance.sample(range(len(position["players"])), 2)
        give, take = self._side(position, player), self._side(position, to)
        if debt and debt["player"] != to:
            player = debt["player"]
            give, take = self._side(position, player), {"cash": debt["amount"]}
        return {"type": "offer", "player": player, "to": to, "give": give, "take": take}

    def _side(self, position, seat):
        chance, player = self.chance, position["players"][seat]
        own = [
            int(space)
            for space, deed in position["deeds"].items()
            if deed["owner"] == seat and not (deed["houses"] or deed["hotel"])
        ]
        side = {"deeds": chance.sample(own, min(len(own), chance.choice([0, 1, 1, 1, 2])))}
        if chance.random() < 0.3:
            side["cash"] = chance.randrange(player["cash"] + 2)
        if chance.random() < 0.3:
            side["jail_cards"] = len(player["jail_cards"])
        return side

    def guess(self, position):
        """Well formed, and whether it is legal is left to luck."""
        chance, seats = self.chance, len(position["players"])
        kind = chance.choice([kind for kind in ACTION_TYPES if kind not in {"resign", "time_up"}])
        action = {"type": kind, "player": chance.randrange(seats + 1)}
        if kind in ON_A_SPACE:
            action["space"] = int(chance.choice([*position["deeds"], chance.randrange(70)]))
            if chance.random() < 0.7:
                action["player"] = position["deeds"].get(str(action["space"]), {}).get("owner", 0)
        extras = {
            "sell_group": {"keep": chance.randrange(16)},
            "bid": {"amount": chance.choice([0, 1, 60, 250, 10**6])},
            "pay_tax": {"method": chance.choice(["flat", "percent"])},
            "roll": {"dice": chance.choice([None, [3, 4], [4], ["chance"], [7, 1], [3]])},
            "offer": {"to": chance.randrange(seats + 1), "give": self._side(position, 0)},
        }
        if kind in {"accept", "reject", "withdraw"}:
            action["offer"] = chance.choice([0, *(offer["id"] for offer in position["offers"])])
        return action | extras.get(kind, {})

    def malformed(self, position):
        chance = self.chance
        action = chance.choice([self.guess, self.offer])(position)
        part = chance.choice([action, action.get("give", action)])
        key = chance.choice([*part, "colour"])
        if chance.random() < 0.2:
            part.pop(key, None)
        else:
            part[key] = chance.choice(JUNK)
        return action if chance.random() < 0.9 else chance.choice(JUNK)
