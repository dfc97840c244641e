"""Everything that the players can see, and the few operations that change it."""

from typing import Any, Final

from mypy_extensions import i64

from passgo.core import frames
from passgo.core.board import NOWHERE, Board, Group, Space
from passgo.core.frames import NOBODY, Frame, Stage
from passgo.core.ledger import Ledger
from passgo.core.money import BANK, POT, Why, purse_name, seat_or_none
from passgo.core.offers import Offer, load_offer
from passgo.core.outcome import Outcome
from passgo.core.player import UNKNOWN, Player

NO_LIMIT: Final = 0
NO_CLOCK: Final = -1.0


class Table:
    """The visible state that both families share. Each adds its own in a subclass."""

    def __init__(self, board: Board, players: list[Player], owner: list[i64]) -> None:
        self.board: Final = board
        self.players: Final = players
        self.owner: Final = owner
        # The set of spaces in groups of which the Bank has no deed left.
        self.sold_out: i64 = 0
        # The Bank's side of the books. An endless Bank starts at 0 and may go below it.
        self.bank: i64 = 0
        self.pot: i64 = 0
        self.first: i64 = 0
        self.turn: i64 = 0
        self.turns: i64 = 0
        self.rounds: i64 = 0
        self.round_limit: i64 = NO_LIMIT
        self.time_is_up = False
        # How many more turns a host expects before it calls time. No rule reads it.
        self.turns_on_clock: float = NO_CLOCK
        # The turn itself is always at the bottom.
        self.stack = [frames.TURN_OVER]
        self.decision = frames.GAME_OVER
        self.decision_id: i64 = 0
        self.offers: tuple[Offer, ...] = ()
        self.offers_made: i64 = 0
        self.outcome: Outcome | None = None
        # Where events go, or None when nobody listens.
        self.events: list[dict[str, Any]] | None = None
        self.ledger: Ledger | None = None

    def open_ledger(self, ledger: Ledger) -> None:
        """Keep accounts from here on. Deeds already held count as bought at their price."""
        self.ledger = ledger
        ledger.begin_game(self.players)
        for player in self.players:
            for deed in self.board.deeds_in(player.deeds):
                ledger.accounts[deed.index].cost += deed.price

    def pay(self, payer: i64, payee: i64, amount: i64, why: Why) -> None:
        """All money moves through here, so the books always balance."""
        if amount == 0:
            return
        self._credit(payer, -amount)
        self._credit(payee, amount)
        if self.ledger is not None:
            self.ledger.enter(amount, why)
        if self.events is not None:
            names = {"from": purse_name(payer), "to": purse_name(payee)}
            self.events.append({"type": "paid", **names, "amount": amount, **why.describe()})

    def _credit(self, purse: i64, amount: i64) -> None:
        if purse >= 0:
            self.players[purse].cash += amount
        elif purse == POT:
            self.pot += amount
        else:
            self.bank += amount

    def hand_over(self, deed: Space, seat: i64, reason: str) -> None:
        """All deeds change owner through here. `seat` may be the Bank."""
        former = self.owner[deed.index]
        if former != BANK:
            self._toggle(self.players[former], deed)
        self.owner[deed.index] = seat
        if seat != BANK:
            self._toggle(self.players[seat], deed)
        if seat == BANK:
            self.sold_out &= ~deed.group.mask
        elif former == BANK and self._is_sold_out(deed.group):
            self.sold_out |= deed.group.mask
        if self.events is not None:
            names = {"from": seat_or_none(former), "to": seat_or_none(seat)}
            self.events.append(
                {"type": "deed_moved", "space": deed.index, **names, "reason": reason}
            )
        self.cancel_offers_for(deed)

    def _is_sold_out(self, group: Group) -> bool:
        sold: i64 = 0
        for player in self.players:
            sold |= player.deeds
        return sold & group.mask == group.mask

    def _toggle(self, player: Player, deed: Space) -> None:
        """Take the deed from a player who has it, or give it to one who has not."""
        player.deeds ^= deed.bit
        mask = deed.group.mask
        if (player.deeds & mask == mask) != (player.whole & mask != 0):
            player.whole ^= mask
            player.colours = [group for group in self.board.colours if player.whole & group.mask]
            player.top_rent = UNKNOWN
            if self.ledger is not None:
                self.ledger.groups_changed = True

    def cancel_offers_for(self, deed: Space) -> None:
        for offer in self.offers:
            if (offer.give.deeds | offer.take.deeds) & deed.bit:
                self.close_offer(offer, "cancelled")

    def close_offer(self, offer: Offer, reason: str) -> None:
        self.offers = tuple([other for other in self.offers if other is not offer])
        if self.events is not None:
            self.events.append({"type": "offer_closed", **offer.describe(), "reason": reason})

    def next_seat(self, seat: i64) -> i64:
        """The next player clockwise who is still in."""
        while True:
            seat += 1
            if seat == len(self.players):
                seat = 0
            if not self.players[seat].out:
                return seat

    def rivals(self, seat: i64) -> list[Player]:
        """The others who are still in, clockwise from a seat."""
        others: list[Player] = []
        seats: i64 = len(self.players)
        for offset in range(1, seats):
            player = self.players[(seat + offset) % seats]
            if not player.out:
                others.append(player)
        return others

    def begin_turn(self, seat: i64) -> None:
        self.turn = seat
        self.stack[0] = Frame(frames.ROLL, seat)
        if self.events is not None:
            self.events.append({"type": "turn_began", "player": seat})

    def ask(self, frame: Frame) -> None:
        """Make a frame the one that the game waits on."""
        self.decision = frame
        if self.events is not None:
            self.events.append(
                {
                    "type": "asked",
                    "kind": frame.stage.name,
                    "player": frame.player,
                    "space": None if frame.space == NOWHERE else frame.space,
                    "id": self.decision_id,
                    "debt": frame.describe_debt(),
                }
            )

    def end(self, reason: str, resigner: i64 = NOBODY) -> None:
        """Drop whatever was left to do, and have the game scored."""
        self.stack = [Frame(frames.SCORING, resigner, why=Why(reason))]

    def copy(self) -> "Table":
        raise NotImplementedError

    def copy_to(self, twin: "Table") -> None:
        twin.sold_out = self.sold_out
        twin.bank = self.bank
        twin.pot = self.pot
        twin.first = self.first
        twin.turn = self.turn
        twin.turns = self.turns
        twin.rounds = self.rounds
        twin.round_limit = self.round_limit
        twin.time_is_up = self.time_is_up
        twin.turns_on_clock = self.turns_on_clock
        twin.stack = self.stack.copy()
        twin.decision = self.decision
        twin.decision_id = self.decision_id
        twin.offers = self.offers
        twin.offers_made = self.offers_made
        twin.outcome = self.outcome

    def describe(self) -> dict[str, Any]:
        """The position, less the names and rules that the table does not know."""
        owned = [deed for deed in self.board.deeds if self.owner[deed.index] != BANK]
        return {
            "turn": self.turn,
            "pot": self.pot,
            "players": [player.describe(self.board) for player in self.players],
            "deeds": {str(deed.index): self.describe_deed(deed) for deed in owned},
            "bank": {"cash": self.bank},
            "offers": [offer.describe() for offer in self.offers],
            "auction": None,
            "debt": self.decision.describe_debt(),
            "claims": [],
            "throw": None,
            "doubles": 0,
        }

    def describe_deed(self, deed: Space) -> dict[str, Any]:
        return {"owner": self.owner[deed.index], "houses": 0, "hotel": False, "mortgaged": False}

    def dump(self) -> dict[str, Any]:
        return {
            "players": [player.dump() for player in self.players],
            "owner": self.owner.copy(),
            "bank": self.bank,
            "pot": self.pot,
            "first": self.first,
            "turn": self.turn,
            "turns": self.turns,
            "rounds": self.rounds,
            "time_is_up": self.time_is_up,
            "stack": [frame.dump() for frame in self.stack],
            "decision_id": self.decision_id,
            "offers": [offer.describe() for offer in self.offers],
            "offers_made": self.offers_made,
            "outcome": None if self.outcome is None else self.outcome.describe(),
        }

    def load(self, saved: dict[str, Any]) -> None:
        """Fill a newly laid table from `dump`."""
        for player in self.players:
            player.load(self.board, saved["players"][player.seat])
        for deed in self.board.deeds:
            self.hand_over(deed, saved["owner"][deed.index], "dealt")
        self.bank = saved["bank"]
        self.pot = saved["pot"]
        self.first = saved["first"]
        self.turn = saved["turn"]
        self.turns = saved["turns"]
        self.rounds = saved["rounds"]
        self.time_is_up = saved["time_is_up"]
        self.stack = [frames.load_frame(frame, self.stages()) for frame in saved["stack"]]
        self.decision = self.stack[-1]
        self.decision_id = saved["decision_id"]
        self.offers = tuple([load_offer(offer) for offer in saved["offers"]])
        self.offers_made = saved["offers_made"]
        ended = saved["outcome"]
        if ended is not None:
            self.outcome = Outcome(list(ended["winners"]), list(ended["scores"]), ended["reason"])

    def stages(self) -> list[Stage]:
        """Every kind of frame that this family puts on the stack."""
        return frames.SHARED_STAGES
