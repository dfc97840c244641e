"""A game in memory, and its only writer."""

import asyncio
import math
from dataclasses import replace
from typing import Any

from passgo.api import hosting, status
from passgo.api.game import Game
from passgo.live.audience import Audience, Screen
from passgo.live.bot_names import is_own
from passgo.live.chat import Chat, seats_of_voices
from passgo.live.clocks import Clocks
from passgo.live.encoding import encode
from passgo.live.offer_history import OfferHistory
from passgo.live.ports import Change, Clock, NewStep, OwnBots, Store
from passgo.live.receipts import Receipts
from passgo.live.refusals import Conflict, NotFound, Unavailable
from passgo.live.saved.game import SavedClocks, SavedGame, Undo
from passgo.live.saved.lines import Said
from passgo.live.saved.spending import Spending
from passgo.live.side_steps import charged
from passgo.live.view_parts import ViewParts
from passgo.live.votes import Votes
from passgo.live.waits import Waits
from passgo.records.sizes import LONGEST_PLAY, size_in_record
from passgo.records.taking_back import TAKE_BACK, is_retractable


class LiveGame:
    """Hold `lock` from checking a change until it is stored. Reading `saved` needs no lock."""

    def __init__(
        self, saved: SavedGame, store: Store, clock: Clock, waits: Waits, own_bots: OwnBots
    ) -> None:
        self.saved = saved
        self.own_bots = own_bots
        self.offers = OfferHistory(store)
        self.receipts = Receipts(saved, store)
        self.chat = Chat(saved.id, store)
        self.clock = clock
        self._store = store
        self.waits = waits
        self.lock = asyncio.Lock()
        self.audience = Audience(clock)
        self.wake = asyncio.Event()
        self.used = clock.now()
        self.clocks = Clocks(saved.clocks, clock, waits)
        self.votes = Votes(clock, waits)
        self.is_deleted = False
        self.last_asked = -math.inf
        """The last step that a client made."""
        self.owed_until = saved.spending.owed_until
        """It is stored with the next step."""
        self.has_rematch = False
        """Whether the game that `saved.rematch` names still exists."""
        self.last_step: tuple[int, str] = (0, "")
        self.view_parts = ViewParts()
        self.is_quiet = False
        """Whether only a request can change anything, as is usual among people with no clock."""
        self._adopt(saved)

    @property
    def game(self) -> Game:
        if self.saved.game is None:
            raise Conflict.of("not_started" if self.saved.imported is None else "read_only")
        return self.saved.game

    def lacks_bot(self, seat: int) -> bool:
        """Whether the seat is that of an own bot that this host was not given."""
        name = self.saved.seats[seat].bot
        return is_own(name) and name not in self.own_bots

    async def steps(self, after: int, last: int) -> list[str]:
        parts = self._store.steps(self.saved.id, after, last)
        return [step async for some in parts for step in some]

    async def take_step(
        self,
        action: object,
        receipt: bytes | None = None,
        seat: int | None = None,
        **remarks: object,
    ) -> dict[str, Any]:
        """Apply an action to a copy, store it, and only then let anyone see it.

        A step with no `receipt` is the host's own. A person who acts takes their `seat` back.
        Any `remarks` that are set become fields of the step.
        """
        game = self.game.copy()
        played = hosting.with_own_dice(game) if receipt is None else game
        standard, events = hosting.apply(played, action)
        told: dict[str, Any] = {"action": standard, "events": events}
        told |= {name: remark for name, remark in remarks.items() if remark}
        is_on_one_screen = receipt is not None and self.saved.only_holder is not None
        can_undo = is_on_one_screen and is_retractable(told, self.saved.setup.dice)
        undo = Undo(standard, self.game) if can_undo else None
        return await self._advance(game, undo, told, receipt, seat)

    async def take_back(self, undo: Undo, receipt: bytes) -> dict[str, Any]:
        """A step like any other, after which the game is as it was before the last."""
        game = hosting.rewound(self.game, undo.game)
        event = {"type": "taken_back", "action": undo.action, "position": game.position()}
        told = {"action": TAKE_BACK, "events": [event]}
        return await self._advance(game, None, told, receipt, undo.action["player"])

    async def _advance(
        self,
        game: Game,
        undo: Undo | None,
        told: dict[str, Any],
        receipt: bytes | None,
        seat: int | None,
    ) -> dict[str, Any]:
        if receipt is not None and self.saved.is_full:
            raise Conflict.of("game_too_long", count=LONGEST_PLAY)
        seq = self.saved.seq + 1
        step = {"seq": seq, **told}
        text = encode(step)
        spent = self.saved.spending
        spending = Spending(spent.payer, self.owed_until, spent.size + size_in_record(text))
        saved = self.saved.after_step(game, self._clocks_now, spending, undo)
        saved = saved.without_spent_limits(told["events"])
        if seat is not None:
            saved = charged(saved, seat, told["action"]).after_action_by(seat, told["action"])
        if receipt is not None:
            self.receipts.note(receipt)
        await self._commit(Change(self.saved, saved, [NewStep(seq, text, receipt)]))
        self.offers.note(step)
        if receipt is not None:
            self.last_asked = seq
        self.last_step = saved.seq, text
        self.clocks.attended |= receipt is not None
        if self.is_quiet and saved.seats is self.saved.seats and self._leaves_quiet(saved):
            # It concerns no clock, vote or bot, and nothing in the view but the play.
            self.saved = saved
            self.view_parts.forget_play()
            self.audience.refresh()
            self.used = self.clock.now()
        else:
            self._adopt(saved)
        return step

    async def change(self, saved: SavedGame, *with_it: Change) -> None:
        """Store a change to anything but the play, then tell."""
        await self._commit(Change(self.saved, saved), *with_it)
        if self.saved.game is None:
            self.clocks = Clocks(saved.clocks, self.clock, self.waits)
        self._adopt(saved)

    async def say(self, saved: SavedGame, said: Said) -> None:
        """`saved` differs at most in a seat's voice, so no view, bot or clock is told."""
        await self._commit(Change(self.saved, saved, said=said))
        self.saved = saved
        self.chat.note(said)

    async def confide(self, saved: SavedGame, holder: int | None) -> None:
        """Store one holder's secret. Even an unchanged view would tell the others of it."""
        await self._commit(Change(self.saved, saved))
        self.saved = saved
        for screen in self.audience.screens:
            if screen.holder == holder:
                screen.refresh()
        self.wake.set()

    async def save_clocks(self) -> None:
        saved = replace(self.saved, clocks=self._clocks_now)
        await self._commit(Change(self.saved, saved))
        self.saved = saved

    @property
    def clocks_are_saved(self) -> bool:
        """Whether the disk has all there is to know, apart from the ticking of a running clock."""
        if not self.clocks.exist:
            return True
        if self.clocks.next_to_run_out < math.inf:
            return self.saved.clocks.resumes == self._clocks_now.resumes
        return self.saved.clocks == self._clocks_now

    def admit(self, screen: Screen) -> None:
        self.audience.admit(screen)
        self.clocks.attended |= self.audience.plays(screen)
        self.announce()

    def dismiss(self, screen: Screen) -> None:
        self.audience.dismiss(screen)
        if self.audience.plays(screen) and not self.audience.has_players:
            self.clocks.attended = False
        self.announce()

    def note_shown(self, screen: Screen, seq: int) -> bool:
        """Returns whether that is news."""
        seq = min(seq, self.saved.seq)
        if seq <= screen.shown:
            return False
        screen.shown = seq
        screen.lags &= seq < self.saved.seq
        if self.saved.may_have_bots:
            self.wake.set()
        return True

    def announce(self) -> None:
        """Something has changed that the clocks, the screens and the scheduler must follow."""
        self.clocks.follow(self.saved)
        self.votes.follow(self.saved)
        self.is_quiet = self._leaves_quiet(self.saved)
        self.view_parts.forget_all()
        self.audience.refresh()
        self.used = self.clock.now()
        self.wake.set()

    def _leaves_quiet(self, saved: SavedGame) -> bool:
        """Whatever gives the scheduler work, or changes a view as time passes, must be here."""
        return saved.game is not None and not (
            saved.may_have_bots
            or saved.last_round is not None
            or saved.is_full
            or self.clocks.exist
            or self.votes.open
            or saved.creator not in self.audience.connected
            or status.auction_of(saved.game)
            or saved.game.is_over
        )

    @property
    def _clocks_now(self) -> SavedClocks:
        """Stopping the server disconnects the pages, and clocks that had any wait for them."""
        return self.clocks.read(resumes=self.clocks.attended and not self.audience.has_players)

    async def _commit(self, *changes: Change) -> None:
        if self.is_deleted:
            raise NotFound.of("no_such_game")
        try:
            await self._store.commit(*changes)
        except Unavailable:
            # An operator may have deleted it this very moment.
            if await self._store.has(self.saved.id):
                raise
            raise NotFound.of("no_such_game") from None

    def _adopt(self, saved: SavedGame) -> None:
        if seats_of_voices(saved.seats) != seats_of_voices(self.saved.seats):
            self.chat.refresh()
        self.saved = saved
        if saved.creator != self.audience.creator:
            self.audience.creator = saved.creator
            self.audience.note_seen(saved.creator)
        seated: set[int | None] = {seat.holder for seat in saved.seats} - {None}
        if seated != self.audience.seated:
            # A page that gains or loses its only seat counts as a player's coming or going.
            had_players, self.audience.seated = self.audience.has_players, seated
            if had_players != self.audience.has_players:
                self.clocks.attended = not had_players
        self.announce()
