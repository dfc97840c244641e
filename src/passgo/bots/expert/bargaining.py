"""The search for the best trade to offer."""

from typing import Final, final

from mypy_extensions import i64

from passgo.bots.expert import judge
from passgo.bots.expert.board_odds import odds_of
from passgo.bots.expert.ideas import Idea, ideas, widenings
from passgo.bots.expert.network import Model
from passgo.bots.expert.offer_memory import OfferMemory
from passgo.bots.expert.pricing import Quote
from passgo.bots.expert.reading import REFUSER
from passgo.bots.steady import valuation
from passgo.core.board import size_of
from passgo.core.player import Player
from passgo.rules.classic.table import ClassicTable

# More than this in one offer is too much for a person to take in.
MOST_DEEDS: Final = 6
# What an average deed's price does for a player's chances, until two prices have been valued.
USUAL_SLOPE: Final = 0.025


@final
class Bargain:
    """An offer, the cash to keep back after it, and how each kind of rival would welcome it.

    `root` is the offer before more deeds were added. It counts as made too, or else the same
    trade could be offered for ever, with other deeds added each time.
    """

    def __init__(self, quote: Quote, root: Quote) -> None:
        self.offer: Final = quote.offer(quote.cash)
        self.root: Final = self.offer if root is quote else root.offer(root.cash)
        self.welcomes: Final = quote.welcomes(quote.cash, quote.mine, quote.theirs)
        self.kept = quote.kept
        self.value = quote.value


@final
class Search:
    """One look for a trade, which values about `nodes` + `drafts` * `widening` positions."""

    def __init__(self, model: Model, table: ClassicTable, me: Player, memory: OfferMemory) -> None:
        self.model: Final = model
        self.table: Final = table
        self.me: Final = me
        self.memory: Final = memory
        self.odds: Final = odds_of(table)
        self.before: list[float] = []
        self.nodes = 0
        self.found: Bargain | None = None

    def best(self) -> Bargain | None:
        drafts = self._drafts()
        ranked = sorted([(-_appeal(draft), place) for place, draft in enumerate(drafts)])
        for _, place in ranked[: int(self.model.drafts)]:
            if _appeal(drafts[place]) > self.model.keenness:
                self._settle(self._widened(drafts[place]), drafts[place], 2)
        return self.found

    def _drafts(self) -> list[Quote]:
        """The plain exchanges, each priced roughly."""
        drafts: list[Quote] = []
        for idea in ideas(self.table, self.odds, self.me):
            if self.nodes >= self.model.nodes or self._is_decided():
                break
            draft = self._quote(idea)
            if draft is None:
                continue
            self._weigh(draft, draft)
            if draft.promise > 0.0 or draft.mine + draft.theirs > self.model.keenness:
                self._settle(draft, draft, 1)
                drafts.append(draft)
            if draft.promise <= self.model.keenness:
                self.memory.shelve(self.table, idea.rival.seat, idea.give, idea.take)
        return drafts

    def _is_decided(self) -> bool:
        return bool(self.before) and self.before[self.me.seat] > 1.0 - self.model.keenness

    def _widened(self, root: Quote) -> Quote:
        """Add more deeds to either side, one lot at a time, where that is clearly better."""
        best, limit = root, self.nodes + int(self.model.widening)
        rival = root.idea.rival
        for give, take in widenings(self.table, self.me, root.idea):
            idea = Idea(rival, best.idea.give | give, best.idea.take | take, 0.0)
            simple = size_of(idea.give | idea.take) <= MOST_DEEDS
            wider = self._quote(idea) if simple and self.nodes < limit else None
            if wider is not None:
                wider.my_slope, wider.their_slope = best.my_slope, best.their_slope
                wider.aim = best.aim + self._going_rate(rival, give, take)
                self._weigh(wider, None)
                if _appeal(wider) > _appeal(best) + self.model.keenness / 2.0:
                    best = wider
        return best

    def _going_rate(self, rival: Player, give: i64, take: i64) -> i64:
        return self.table.board.rounded_up(-valuation.gain(self.table, rival, take, give))

    def _quote(self, idea: Idea) -> Quote | None:
        """Unless the exchange is hopeless, unwelcome or stale, or no price is possible."""
        memory, to = self.memory, idea.rival.seat
        reading = memory.reading(to)
        hopeless = reading.beliefs[REFUSER] > 1.0 - 1.5 * self.model.shyness
        if hopeless or not memory.may_ask(to):
            return None
        if not memory.is_fresh(self.table, to, idea.give, idea.take):
            return None
        quote = Quote(self.model, self.table, self.me, idea, reading)
        refused = memory.most_offered(to, idea.give, idea.take)
        if refused is not None:
            better = self.table.board.rounded_up(refused + int(self.odds.unit / 4.0) + 1)
            quote.least = max(quote.least, better)
        quote.their_slope = USUAL_SLOPE / self.odds.unit
        quote.my_slope = -quote.their_slope
        return quote if quote.least <= quote.most else None

    def _settle(self, quote: Quote, root: Quote, steps: int) -> None:
        self._consider(quote, root)
        for _ in range(steps):
            if quote.aim != quote.cash:
                self._weigh(quote, root)

    def _weigh(self, quote: Quote, root: Quote | None) -> None:
        if not self.before:
            self.before = judge.chances(self.model, self.table)
        self.nodes += 1
        quote.weigh(self.before)
        if root is not None:
            self._consider(quote, root)

    def _consider(self, quote: Quote, root: Quote) -> None:
        if quote.value > (self.model.keenness if self.found is None else self.found.value):
            self.found = Bargain(quote, root)


def _appeal(quote: Quote) -> float:
    """What both gain together counts too, as more deeds may even out a lopsided exchange."""
    return quote.promise + 0.15 * (quote.mine + quote.theirs)
