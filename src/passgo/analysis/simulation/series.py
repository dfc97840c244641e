"""Playing a run of a plan's games, in whichever process has been given them."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from passgo.analysis.notices import say_once
from passgo.analysis.simulation import failures, generators
from passgo.analysis.simulation.causes import Frames
from passgo.analysis.simulation.entrants import BotFile, Entrant
from passgo.analysis.simulation.failures import Place
from passgo.analysis.simulation.plan import SEATINGS, Plan
from passgo.analysis.simulation.stopping import LastResort
from passgo.analysis.simulation.tally import Batch, Row, Tally
from passgo.analysis.simulation.trade import make_trade
from passgo.analysis.simulation.user_code import run_user_code
from passgo.analysis.simulation.watching import Blame, Outcome, Watch
from passgo.api import positions
from passgo.api.bots import STRATEGIES, Observer
from passgo.api.game import Game
from passgo.api.play import COMPILED, Calls, Listener, listener_for, play_on, strategy_for
from passgo.api.setup import Setup, seed_bytes
from passgo.bots.strategy import Strategy
from passgo.core.ledger import Ledger
from passgo.core.opening import open_game
from passgo.core.referee import Referee
from passgo.errors import InvalidSetup, PassgoError
from passgo.locales import Wording

# A built-in bot's seed is the game's, plus this for each seat from the first on.
BOT_SEED_STEP = 2**128


def _tell(hang: PassgoError) -> None:
    say_once("simulate.not_stopped", cause=hang.message)


class Series:
    """A plan made ready to play. Whatever is wrong with the plan is refused here."""

    def __init__(
        self, plan: Plan, last_resort: LastResort = _tell, *, on_cluster: bool = False
    ) -> None:
        self.plan = plan
        edition, entrants = plan.edition(), plan.entrants
        self.seatings = [entrants[first:] + entrants[:first] for first in range(len(entrants))]
        self.has_user_bots = plan.has_user_bots
        self._last_resort = last_resort
        # On Dask no bot could count on a thread, and a file is loaded where it plays.
        self._may_move = on_cluster or all(
            isinstance(entrant.make, BotFile | None) for entrant in entrants
        )
        self._calls = Calls()
        self._seed_in_play = plan.seed
        self.arranged = None
        if plan.position is None:
            players: Any = [{"cash": cash} for cash in plan.cash] or [{}] * len(entrants)
            self.setup = Setup(edition, _named(players), plan.rules, "auto")
            self.setup.check_deal()
        else:
            position = plan.position | {"edition": edition, "rules": plan.rules}
            if isinstance(players := position.get("players"), list):
                position["players"] = _named(players)
            self.arranged = positions.arrange(position, "auto")
            self.setup = self.arranged.setup
            if len(self.setup.seats) != len(entrants):
                raise InvalidSetup.of("bot_count", count=len(self.setup.seats), value=len(entrants))
        if plan.trade is not None:
            self._begin(seed_bytes(plan.seed), 0)
        self.after = (
            None if plan.after is None else Series(plan.after, last_resort, on_cluster=on_cluster)
        )
        for entrant in entrants:
            if isinstance(file := entrant.make, BotFile):
                blame = partial(failures.file_hung, file.path, plan.bot_seconds)
                self._run_user_code(partial(self._load, file), blame)

    def play(self, games: range, with_rows: bool) -> Batch:
        started = time.perf_counter()
        tally, rows = self._play_side(games)
        if self.after is not None:
            tally.after, again = self.after._play_side(games)
            pairs = list(zip(rows, again, strict=True))
            tally.pairs.update((one.rotation, one.winners, two.winners) for one, two in pairs)
            tally.length_squares = sum((two.turns - one.turns) ** 2 for one, two in pairs)
            rows = [row for one, two in pairs for row in (one, two._replace(side="after"))]
        return Batch(tally, rows if with_rows else [], time.perf_counter() - started, COMPILED)

    def _run_user_code(self, work: Callable[[], Outcome], blame: Blame) -> Outcome:
        seconds = self.plan.bot_seconds
        watch = Watch(self._calls, seconds, blame) if seconds else None
        return run_user_code(work, watch, self._last_resort, self._may_move)

    def _load(self, file: BotFile) -> None:
        generators.seed(0)
        self._calls.begin(0)
        file.load()
        self._calls.end()

    def _play_side(self, games: range) -> tuple[Tally, list[Row]]:
        ledger = Ledger(self.setup.edition.board)

        def play_all() -> list[Row]:
            return [self._play_game(game, ledger) for game in games]

        rows = self._run_user_code(play_all, self._hung) if self.has_user_bots else play_all()
        tally = Tally(len(rows), sum(row.rounds for row in rows), ledger.trades, ledger.auctions)
        tally.endings.update((row.rotation, row.winners) for row in rows)
        tally.lengths.update(row.turns for row in rows)
        for space, account in enumerate(ledger.accounts):
            tally.costs[space], tally.rents[space] = account.cost, account.rent
        for first in ledger.first_owners:
            group = first.group.name
            tally.owned[group], tally.owners_won[group] = first.games, first.shares_won
        return tally, rows

    def _play_game(self, game: int, ledger: Ledger) -> Row:
        seed = self._seed_in_play = self.plan.seed_of(game)
        rotation = self.plan.rotation(seed)
        trades, auctions = ledger.trades, ledger.auctions
        referee = self._begin(seed_bytes(seed), rotation)
        table = referee.table
        table.open_ledger(ledger)
        self._play_out(Game._of(self.setup, referee), self.seatings[rotation], seed)
        outcome = table.outcome
        assert outcome is not None
        winners = () if outcome.reason == "round_limit" else tuple(outcome.winners)
        for seat in winners:
            ledger.credit_win(seat, SEATINGS // len(winners))
        return Row(
            game,
            seed,
            rotation,
            table.turns,
            table.rounds,
            ledger.trades - trades,
            ledger.auctions - auctions,
            outcome.reason,
            winners,
            outcome.scores,
            ledger.bankrupt,
        )

    def _begin(self, seed: bytes, rotation: int) -> Referee:
        """Seat 0 starts, so that a seat's results show what its place in the order is worth."""
        if self.arranged is None:
            return open_game(self.setup.rulebook, self.setup.lay_table(rotation), seed, 0)
        referee = self.arranged.begin(seed)
        if self.plan.trade is not None:
            make_trade(self.setup, referee, self.plan.trade)
        return referee

    def _play_out(self, game: Game, seated: tuple[Entrant, ...], seed: int) -> None:
        calls = self._calls
        if self.has_user_bots:
            generators.seed(seed)
            calls.last_chosen.clear()
        players: list[Strategy] = []
        listeners: list[Listener] = []
        try:
            for seat, entrant in enumerate(seated):
                if entrant.make is None:
                    own_seed = seed_bytes(seed + (seat + 1) * BOT_SEED_STEP)
                    players.append(STRATEGIES[entrant.name](own_seed))
                    continue
                calls.begin(seat)
                bot = entrant.make()
                players.append(strategy_for(game, seat, bot, calls))
                calls.end()
                if isinstance(bot, Observer):
                    listeners.append(listener_for(game, seat, bot, calls))
            play_on(game, players, listeners)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise failures.failed(self._place, error, game._table, calls) from error

    def _hung(self, seat: int, frames: Frames) -> PassgoError:
        return failures.hung(self._place(seat), self.plan.bot_seconds, frames)

    def _place(self, seat: int) -> Place:
        seated = self.seatings[self.plan.rotation(self._seed_in_play)]
        name = self.setup.seats[seat].name
        return Place(name=seated[seat].name, seat=name, seed=str(self._seed_in_play))


def _named(players: list[Any]) -> list[Any]:
    """The engine would name a player by counting from 1, while rows and actions count from 0."""
    say = Wording().say
    return [
        player | {"name": say("simulate.seat_name", {"number": seat})}
        if isinstance(player, dict) and player.get("name") is None
        else player
        for seat, player in enumerate(players)
    ]
