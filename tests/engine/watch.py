"""A game under watch: whatever is tried, everything that must always hold is checked."""

import json
import pickle
import re

import passgo
from passgo.api.hosting import dump_state
from passgo.api.status import setup_of
from passgo.protocol.checking import wrong_field
from passgo.protocol.events import EVENTS
from passgo.protocol.positions import Position
from passgo.records.bounds import bounds_of
from tests.engine.declared import folded
from tests.engine.starts import printed

# These leave the decision as it is, unless they open another on top of it.
BESIDE = {"offer", "reject", "withdraw", "mortgage", "sell_building", "sell_group"}


def assert_readable(error):
    message = str(error)
    # A placeholder may come from the input, which messages quote.
    for value in error.params.values():
        message = message.replace(value, "…") if isinstance(value, str) and value else message
    assert not re.search(r"\{[\w.]+\}", message), message
    assert message.rstrip()[-1] in ".?!", message
    assert json.loads(json.dumps(error.params)) == error.params


class Watch:
    def __init__(self, game, whims, tally):
        self.game = game
        self.whims = whims
        self.tally = tally
        self.position = game.position()
        self.data = printed(self.position["edition"])
        self.bounds = bounds_of(setup_of(game))
        self.state = dump_state(game)
        self.money = self._money()
        self.last_id = game.decision.id
        self.twins = []
        self.steps = 0
        self._check_state()

    def attempt(self, action, *, legal=False):
        before = self.game.decision
        try:
            events = self.game.apply(action)
        except passgo.IllegalAction as error:
            refusal = error
        else:
            self._accepted(action, before, events)
            return
        assert not legal, refusal
        self.tally["refusal", refusal.code] += 1
        assert_readable(refusal)
        assert dump_state(self.game) == self.state
        assert self.game.decision == before

    def _accepted(self, action, before, events):
        kind = action["type"] if isinstance(action, dict) else action.type
        told = [event.to_dict() for event in events]
        self._count(kind, before, told)
        assert told, "an accepted action tells of something"
        assert json.loads(json.dumps(told)) == told
        for event in told:
            assert wrong_field(EVENTS[event["type"]], event, self.bounds) is None, event
        self._check_no_secret(told)
        followed, bank = folded(self.position, told), self.state["table"]["bank"]
        self.position, self.state = self.game.position(), dump_state(self.game)
        assert followed == self.position
        paid = [event for event in told if event["type"] == "paid"]
        assert all(event["amount"] > 0 for event in paid)
        bank += sum(e["amount"] * ((e["to"] == "bank") - (e["from"] == "bank")) for e in paid)
        assert self.state["table"]["bank"] == bank
        for twin in self.twins:
            assert twin.apply(action) == events
            assert dump_state(twin) == self.state
        self._check_decision(kind, before, told)
        self._check_state()

    def _count(self, kind, before, told):
        self.steps += 1
        self.tally["action", kind] += 1
        self.tally["decision", before.kind] += 1
        for event in told:
            self.tally["event", event["type"]] += 1
            if event["type"] == "ended":
                self.tally["ending", event["reason"]] += 1
            if event["type"] == "auction_opened":
                self.tally["lot", "deed" if isinstance(event["lot"], int) else event["lot"]] += 1

    def _check_state(self):
        assert wrong_field(Position, self.position, self.bounds) is None
        assert self._money() == self.money
        self._check_players()
        self._check_cards()
        if self.data["family"] == "junior":
            self._check_presents()
        else:
            self._check_buildings()
        self._check_listing()
        self._check_view()
        self._renew_twins()

    def _money(self):
        cash = sum(player["cash"] for player in self.position["players"])
        return cash + self.position["pot"] + self.state["table"]["bank"]

    def _owned(self, seat):
        return [space for space, deed in self.position["deeds"].items() if deed["owner"] == seat]

    def _check_players(self):
        assert self.position["pot"] >= 0
        for seat, player in enumerate(self.position["players"]):
            assert player["cash"] >= 0
            if player["jail"] is not None:
                assert self.data["spaces"][str(player["at"])]["kind"] == "jail"
            if not player.get("lapped", True):
                assert seat not in (self.position["auction"] or {}).get("bidders", [])
            if player["out"]:
                assert (player["cash"], player["jail_cards"], self._owned(seat)) == (0, [], [])
                for business in self.position["offers"] + self.position["claims"]:
                    assert seat not in {business["player"], business["to"]}

    def _check_cards(self):
        held = [deck for player in self.position["players"] for deck in player["jail_cards"]]
        piles = self.state["secrets"]["piles"]
        for name, pile in zip(sorted(self.data["decks"]), piles, strict=True):
            cards = [card for _, card in sorted(self.data["decks"][name]["cards"].items())]
            away = [card["effect"] for index, card in enumerate(cards) if index not in pile]
            assert away == ["jail_free"] * held.count(name)
            assert len(pile) + len(away) == len(cards)

    def _check_presents(self):
        stock, seats = self.data["stock"], range(len(self.position["players"]))
        assert self.money == stock["notes"]
        assert self.position["bank"]["cash"] == self.state["table"]["bank"] >= 0
        assert all(len(self._owned(seat)) <= stock["presents"] for seat in seats)

    def _check_buildings(self):
        deeds, bank, stock = self.position["deeds"], self.position["bank"], self.data["stock"]
        rules, spaces = self.position["rules"], self.data["spaces"]
        hotel = 4 if rules["variant"] == "short" else 5
        if not rules["building_limit"]:
            streets = sum(space["kind"] == "street" for space in spaces.values())
            stock = {"houses": streets * (hotel - 1), "hotels": streets}
        assert min(bank.values()) >= 0
        assert bank["houses"] + sum(deed["houses"] for deed in deeds.values()) == stock["houses"]
        assert bank["hotels"] + sum(deed["hotel"] for deed in deeds.values()) == stock["hotels"]
        for name in {spaces[s]["group"] for s, d in deeds.items() if d["houses"] or d["hotel"]}:
            group = [deeds[number] for number in spaces if spaces[number].get("group") == name]
            levels = [deed["houses"] + hotel * deed["hotel"] for deed in group]
            assert max(levels) - min(levels) <= 1 or not rules["even_building"]
            assert len({deed["owner"] for deed in group}) == 1
            assert not any(deed["mortgaged"] for deed in group)

    def _check_listing(self):
        game = self.game
        assert game.is_over == (game.decision is None) == (game.result is not None)
        assert bool(game.legal_actions()) != game.is_over
        for seat, player in enumerate(self.position["players"]):
            listed = game.legal_actions(seat)
            assert len(set(listed)) == len(listed)
            assert not (listed and (player["out"] or game.is_over))
            for action in listed:
                assert action.player == seat
                assert action.type not in {"offer", "resign", "time_up"}
                game.copy().apply(self.whims.ready(action, self.position))

    def _check_decision(self, kind, before, told):
        now, types = self.game.decision, [event["type"] for event in told]
        if now is None:
            assert types[-1] == "ended"
            assert self.game.result.to_dict().items() <= told[-1].items()
            return
        if now != before:
            assert now.to_dict().items() <= told[-1].items()
        same_auction = before.kind == "bid" and "auction_closed" not in types
        if same_auction or kind in BESIDE:
            assert now.id == before.id
        elif "asked" in types:
            assert now.id > self.last_id
        else:
            assert now == before
            assert kind in {"build", "unmortgage", "accept", "claim_rent", "resign", "time_up"}
        self.last_id = now.id
        assert (now.kind == "bid") == (self.position["auction"] is not None)
        assert (now.kind == "debt") == (self.position["debt"] is not None)

    def _check_view(self):
        view = self.game.view(self.steps % len(self.position["players"]))
        assert view.position() == self.position
        assert view.decision == self.game.decision
        self._check_no_secret([self.position, repr(view), repr(self.game)])
        imagined = dump_state(view.imagine(0))
        assert imagined["table"] == self.state["table"]
        # Were the real order to show through, this would not be the same for every game.
        fresh = dump_state(passgo.Game(self.position["edition"], 2, seed=0, first=0))["secrets"]
        for pile, whole in zip(imagined["secrets"].pop("piles"), fresh.pop("piles"), strict=True):
            assert pile == [card for card in whole if card in pile]
        assert imagined["secrets"] == fresh

    def _check_no_secret(self, shown):
        text, seed = json.dumps(shown), self.state["secrets"]["seed"]
        for secret in (seed, str(int(seed, 16)), '"seed"', '"piles"', '"decks"'):
            assert secret not in text

    def _renew_twins(self):
        """Each twin is made from this state, and must take the next action as the game does.

        A pickle holds a snapshot, so the two take turns.
        """
        if self.steps % 2:
            stored = pickle.loads(pickle.dumps(self.game))
        else:
            stored = passgo.Game.restore(json.loads(json.dumps(self.game.snapshot())))
        self.twins = [self.game.copy(), stored]
        for twin in self.twins:
            assert dump_state(twin) == self.state
            assert (twin.position(), twin.decision) == (self.position, self.game.decision)
