"""A game as it stands now, as one key is told of it, and the messages of its feed."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from passgo.protocol.actions import Action
from passgo.protocol.chat import NewMessages
from passgo.protocol.events import Step
from passgo.protocol.positions import Decision, Position, Result
from passgo.protocol.values import Count, Digest, Label

TimerKind = Literal["turn", "auction"]
StandIn = Literal["away", "chosen", "voted"]
Unseating = Literal["removed", "moved", "too_late"]
Power = Literal["vote", "control", "reissue", "end"]
Motion = Literal["finish", "last_round", "stand_in", "return", "share_controls"]


# Begins the name of a bot that the host's owner wrote, so it is never taken for a built-in one.
OWN_BOT = "own:"


class Occupant(TypedDict):
    """Who sits in a seat. Before the start it may lack a name or a token."""

    name: str | None
    token: Label | None
    bot: Label | None
    open: bool
    cash: NotRequired[Count]
    """What the seat starts with, if it was given a sum of its own."""


class MissingBot(TypedDict):
    bot_missing: NotRequired[Literal[True]]
    """Its bot is one of the owner's that the host was not given, so `steady` plays for it."""


class Seat(Occupant, MissingBot):
    connected: bool
    """Its key has a socket open, so never a bot's."""
    stand_in: bool
    """A bot plays for the person now."""
    leaving: bool
    """It will resign as soon as it may."""
    stand_in_reason: StandIn | None
    """The host sent the bot for someone away, the person chose it, or the others voted for it."""
    invited: bool
    """In a rematch's lobby: it is kept for a player who has yet to say yes."""
    moving: bool
    """A code that would move it to another device has been made, and not used."""


class Reason(TypedDict):
    """A message's code and parameters."""

    code: str
    params: dict[str, Any]


# A class cannot have a field named `from`.
_Payer = TypedDict("_Payer", {"from": int}, total=False)


class Quote(_Payer, total=False):
    """What an action would cost or bring. Claimed rent is `from` a seat."""

    cost: int
    gain: int
    rent: int
    """The street's, afterwards."""
    piece: Literal["house", "hotel"]
    auctioned: bool
    """Others want the piece too, and the Bank is short."""


class Choice(TypedDict):
    """Something that a seat might do."""

    action: Action
    quote: Quote
    blocked: Reason | None
    """The refusal that it would get."""


class DeedFacts(TypedDict):
    rent: int
    """What it charges now; for a utility, the multiplier."""
    tradable: bool
    interest: int
    """Due on receiving it."""


class Clock(TypedDict):
    left: float
    """Seconds."""
    running: bool


class Timer(Clock):
    kind: TimerKind


class BidLimit(TypedDict):
    """The most that the host bids for a seat in this auction."""

    player: int
    amount: int
    outbid: bool
    """The next bid is beyond the limit or the seat's cash, so it is the person's to make."""


class Proposal(TypedDict):
    id: int
    motion: Motion
    seat: int | None
    """Whose seat a `stand_in` or a `return` is about."""
    by: int
    """The seat that proposed it."""


class OpenVote(Proposal):
    yes: list[int]
    no: list[int]
    undecided: list[int]
    """The seats that have a say and have not used it."""
    clock: Clock
    """Until waiting settles it."""


class SettledVote(Proposal):
    passed: bool


class LastAction(TypedDict):
    action: Action


class Standing(TypedDict):
    """How the play stands."""

    position: Position | None
    """`null` before the start."""
    decision: Decision | None
    """`null` before the start and after the end."""
    result: Result | None
    turns: int
    """How many are completed."""
    worth: list[int]
    """Each seat's."""


class OfferedBots(TypedDict):
    own_bots: NotRequired[list[str]]
    """In a lobby: the owner's bots that can be seated, if there are any."""


class PlayView(Standing):
    """The part of the view that is the same for every key, and that any step changes."""

    seq: int
    """The last step's number; 0 before any."""
    round: int | None
    """The one being played, from 1. `null` unless the game is in play."""
    facts: dict[str, DeedFacts]
    """For each owned space."""


class TableView(OfferedBots):
    """The rest of what is the same for every key."""

    seats: list[Seat]
    paused: bool
    """Every action but `time_up` is refused, though `legal` and `undo` still list them."""
    turn_seconds: int | None
    auction_seconds: int
    coach: bool
    chat: bool
    """Whether the players may write and react."""
    watchers: int
    """How many sockets hold no seat, the asker's own included."""
    read_only: bool
    """True for an imported record."""
    rematch: str | None
    """The next game's id."""
    previous: str | None
    """The game that this is a rematch of, whose keys work here."""
    last_round: int | None
    """The players have agreed to stop once this many rounds are complete."""
    settled: SettledVote | None
    """The latest vote to be closed."""
    seed: Digest | None
    """Once the game is over."""


class HolderView(TypedDict):
    """Where the key stands at the table, with all that a clock changes."""

    yours: list[int]
    """The key's seats."""
    creator: bool
    """The key holds the creator's seat, or created a game in which there is no such seat."""
    host: bool
    """Whether `powers` has `control`."""
    powers: list[Power]
    unseated: Unseating | None
    """Why a key that had a seat has none."""
    votes: list[OpenVote]
    clock: Clock | None
    """The time limit of a timed game."""
    timer: Timer | None
    bid_limits: list[BidLimit]
    """Of the key's seats that are still bidding."""


class OptionsView(TypedDict):
    """What the key may do next."""

    legal: list[Action]
    """Of the key's seats. Bids are sampled; `offer`, `resign` and `time_up` are left out."""
    choices: list[Choice]
    """Of the key's seats, `resign` included."""
    undo: LastAction | None
    """What this key may take back."""
    plan: list[Action]
    """What would raise and pay a debt of the key's seat, if anything would."""


class View(PlayView, TableView, HolderView, OptionsView):
    """The game now, with what the key may do."""


class NewView(TypedDict):
    """For a page: after each run of steps, and when anything but a clock's ticking changes it."""

    view: View


class Progress(TypedDict):
    shown: int
    """The page has shown the steps up to this one. Bots wait for it."""


class Ping(TypedDict):
    ping: int


class Pong(TypedDict):
    pong: int


FromFeed = TypeAliasType("FromFeed", Step | NewView | NewMessages | Pong)
# After the greeting.
ToFeed = TypeAliasType("ToFeed", Progress | Ping)
