"""What must hold after every action. `make stress` compiles this with the engine."""

from typing import Final, final

from mypy_extensions import i64

from passgo.bots.steady.building_up import top_rent
from passgo.core import frames, legality
from passgo.core.board import Board, size_of
from passgo.core.money import BANK
from passgo.core.player import FREE, UNKNOWN, Player
from passgo.core.referee import Referee
from passgo.core.table import Table
from passgo.rules.classic import stages
from passgo.rules.classic.table import ClassicTable
from passgo.rules.junior.table import JuniorTable

# A turn of more actions than this is taken for a hang.
LONGEST_TURN: Final = 50_000


@final
class Audit:
    """Made at the start of a game, it raises AssertionError once the game is unsound."""

    def __init__(self, referee: Referee) -> None:
        self.referee: Final = referee
        self.money = _money(referee.table)
        self.turns = referee.table.turns
        self.actions_this_turn: i64 = 0
        self.decision_id = referee.table.decision_id

    def check(self) -> None:
        table = self.referee.table
        assert _money(table) == self.money, "money is neither made nor lost"
        assert table.pot >= 0, "the pot is never overdrawn"
        owned = _check_deeds(table)
        for player in table.players:
            _check_player(table, player)
        self._check_cards(table)
        _check_offers(table)
        if isinstance(table, ClassicTable):
            assert not table.mortgaged & ~owned, "the Bank holds no mortgage"
            _check_buildings(table)
            _check_pending(table)
        elif isinstance(table, JuniorTable):
            _check_box(table)
        if table.outcome is None:
            self._check_decision(table)
            self._check_progress(table)
        else:
            _check_outcome(table)

    def _check_cards(self, table: Table) -> None:
        for number, pile in enumerate(self.referee.secrets.piles):
            seen: i64 = 0
            for card in pile:
                assert card.deck == number and not seen >> card.index & 1, "no card is there twice"
                seen |= 1 << card.index
            for player in table.players:
                for card in player.jail_cards:
                    if card.deck == number:
                        assert not seen >> card.index & 1, "no card is there twice"
                        seen |= 1 << card.index
            count: i64 = len(table.board.decks[number].cards)
            assert seen + 1 == 1 << count, "no card is lost"

    def _check_decision(self, table: Table) -> None:
        decision, rulebook = table.decision, self.referee.rulebook
        assert decision is table.stack[-1] and decision.stage.asks, "the top frame is the decision"
        assert table.decision_id >= self.decision_id, "decision ids never go back"
        self.decision_id = table.decision_id
        for frame in table.stack:
            if frame.player != frames.NOBODY:
                assert not table.players[frame.player].out, "nothing waits for a player who is out"
        refusal = legality.refusal(rulebook, table, rulebook.fallback(table))
        assert refusal is None, "the decision can be answered"

    def _check_progress(self, table: Table) -> None:
        if table.turns != self.turns:
            self.turns = table.turns
            self.actions_this_turn = 0
        self.actions_this_turn += 1
        assert self.actions_this_turn <= LONGEST_TURN, "every turn ends"


def _money(table: Table) -> i64:
    total = table.bank + table.pot
    for player in table.players:
        total += player.cash
    return total


def _check_deeds(table: Table) -> i64:
    """Returns the set of owned deeds."""
    owned: i64 = 0
    for player in table.players:
        assert not owned & player.deeds, "a deed has one owner"
        owned |= player.deeds
    for deed in table.board.deeds:
        owner: i64 = table.owner[deed.index]
        holds = ~owned if owner == BANK else table.players[owner].deeds
        assert holds & deed.bit, "a deed is with its owner"
    assert table.sold_out == _whole(table.board, owned), "sold-out groups are known"
    return owned


def _whole(board: Board, deeds: i64) -> i64:
    whole: i64 = 0
    for group in board.groups:
        if deeds & group.mask == group.mask:
            whole |= group.mask
    return whole


def _check_player(table: Table, player: Player) -> None:
    board = table.board
    if player.out:
        holds = player.cash or player.deeds or len(player.jail_cards)
        assert not holds and player.jail == FREE, "a player who is out holds nothing"
        return
    assert player.cash >= 0, "nobody is overdrawn"
    assert 0 <= player.at < board.size, "a token is on the board"
    assert player.jail == FREE or player.at == board.jail, "a prisoner is in Jail"
    colours: i64 = 0
    for group in player.colours:
        colours |= group.mask
    assert player.whole == _whole(board, player.deeds), "whole groups are known"
    assert colours == player.whole & board.streets, "whole groups are known"


def _check_offers(table: Table) -> None:
    for offer in table.offers:
        giver, taker = table.players[offer.player], table.players[offer.to]
        assert not (giver.out or taker.out), "offers end with their players"
        missing = offer.give.deeds & ~giver.deeds | offer.take.deeds & ~taker.deeds
        assert not missing, "offers end when their deeds move"


def _check_buildings(table: ClassicTable) -> None:
    houses, hotels, hotel = table.houses, table.hotels, table.settings.hotel
    assert houses >= 0 and hotels >= 0, "the Bank's stock is never overdrawn"
    for group in table.board.groups:
        total: i64 = 0
        lowest, highest = hotel, i64(0)
        for deed in group.deeds:
            level = table.level(deed)
            total += level
            lowest, highest = min(lowest, level), max(highest, level)
            houses += table.houses_at(level)
            hotels += i64(level == hotel)
        assert total == table.total_level(group), "a group's buildings are counted"
        assert table.built & group.mask == (group.mask if total else 0), "built groups are known"
        assert lowest >= 0 and highest <= hotel, "a street has room for its buildings"
        assert highest <= lowest + 1 or not table.settings.even_building, "building is even"
        if total:
            owner: i64 = table.owner[group.deeds[0].index]
            whole = owner != BANK and table.players[owner].whole & table.board.streets & group.mask
            assert whole, "buildings stand on whole groups of streets"
            assert not table.mortgaged & group.mask, "no building stands beside a mortgage"
    for player in table.players:
        noted = player.top_rent
        assert noted == UNKNOWN or noted == top_rent(table, player), "no note of a rent is stale"
    stock = table.settings
    assert houses == stock.houses and hotels == stock.hotels, "no building is made or lost"


def _check_pending(table: ClassicTable) -> None:
    if table.outcome is not None:
        return
    auction = table.auction
    assert (auction is not None) == (table.decision.stage is stages.BID), "an auction asks for bids"
    if auction is not None and auction.bidder != frames.NOBODY:
        assert table.players[auction.bidder].cash >= auction.bid, "the high bidder can pay"
    if auction is not None:
        assert not auction.bidders & table.unlapped, "nobody bids before their lap"
        assert auction.lot >= 0 or table.settings.building_limit, "an endless Bank is never short"
    if table.decision.stage is stages.BUY:
        assert table.has_lapped(table.players[table.decision.player]), "nobody buys before a lap"
    assert table.pot >= table.settings.pot_seed, "the pot has its seed"
    for claim in table.claims:
        out = table.players[claim.owner].out or table.players[claim.visitor].out
        assert not out, "claims end with their players"
    for frame in table.stack:
        if frame.stage is stages.MORTGAGE_CHOICE:
            held = table.players[frame.player].deeds & table.mortgaged
            assert held >> frame.space & 1, "a mortgage choice is its owner's"


def _check_box(table: JuniorTable) -> None:
    assert table.bank >= 0 and _money(table) == table.settings.notes, "the box has its notes"
    for player in table.players:
        assert size_of(player.deeds) <= table.settings.presents, "each party has a present"


def _check_outcome(table: Table) -> None:
    outcome = table.outcome
    assert outcome is not None and outcome.winners, "somebody wins"
    best = outcome.scores[outcome.winners[0]]
    for seat in outcome.winners:
        assert not table.players[seat].out and outcome.scores[seat] == best, "winners are level"
    # In Junior, one who resigns cannot win, whatever their score.
    ahead = len([score for score in outcome.scores if score > best])
    assert ahead <= int(isinstance(table, JuniorTable)), "the richest wins"
