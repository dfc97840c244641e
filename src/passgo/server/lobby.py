"""Before the first throw: creating a game, handing out its keys, joining and starting."""

from dataclasses import replace

from passgo.api import hosting
from passgo.server import access, journal, keys
from passgo.server.founding import NewGame, bot_name, found
from passgo.server.refusals import Conflict, Forbidden
from passgo.server.saved import Reading, Saved
from passgo.server.seating import Seat, held_by, name_bots
from passgo.server.shelf import Shelf
from passgo.server.storage import rows
from passgo.server.storage.store import Store
from passgo.server.storage.writer import Statement
from passgo.server.table import Table
from passgo.server.waits import Waits


async def create(store: Store, wish: NewGame, shelf: Shelf, waits: Waits) -> tuple[str, str]:
    """The new game's id, and its creator's key."""
    (charter, seats), key = found(wish, shelf), keys.new_key()
    holders = {keys.digest(key): keys.CREATOR}
    saved = Saved(
        keys.new_id(), charter, seats, holders, turn_seconds=wish.turn_seconds, coach=wish.coach
    )
    if not any(seat.open for seat in seats):
        saved = _started(saved, waits)
    with store.room_for_a_game():
        await store.writer.write(*rows.new_game(saved))
    return saved.id, key


async def issue_creators_key(table: Table) -> str:
    async with table.lock:
        key = keys.new_key()
        digest = keys.digest(key)
        saved = replace(table.saved, holders=table.saved.holders | {digest: keys.CREATOR})
        await table.change(saved, rows.key(saved, digest))
    return key


async def join(
    table: Table, guest: Seat, secret: str | None, present: str | None, most_keys: int
) -> tuple[str, int]:
    """Take the first open seat, unless the guest has one. Returns its key and its number."""
    async with table.lock:
        access.require_playable(table)
        saved = table.saved
        key = key_to_use(saved, present, secret)
        if held := held_by(saved.seats, saved.holders.get(keys.digest(key))):
            return key, held[0]
        if saved.game is not None:
            raise Conflict.of("already_started")
        number = next((number for number, seat in enumerate(saved.seats) if seat.open), None)
        if number is None:
            raise Conflict.of("no_open_seat")
        saved, holder, statements = enrolled(saved, key, most_keys)
        saved = saved.with_seat(number, name=guest.name, token=guest.token, holder=holder)
        saved.charter.deal(saved.seats)  # Refuses a bad name, or a token that is taken.
        await table.change(saved, rows.snapshot(saved), *statements)
    return key, number


async def vacate(table: Table, key: str, seat_text: str, bot: str | None) -> None:
    """Give a seat to a bot, or open it."""
    async with table.lock:
        holder, number = access.player_with(table, key), access.seat_number(table, seat_text)
        if table.saved.seats[number].holder != holder:
            access.require_host(table, key)
        if table.saved.game is not None:
            raise Conflict.of("already_started")
        await table.change(vacated(table.saved, number, None if bot is None else bot_name(bot)))


async def start(table: Table, key: str) -> None:
    """Starting twice is starting once, so that a repeated request does no harm."""
    async with table.lock:
        access.require_host(table, key)
        if table.saved.game is None:
            saved = _started(table.saved, table.waits)
            await table.change(saved, rows.snapshot(saved))


async def rematch(table: Table, key: str) -> str:
    """The id of the next game, which has the same charter, seats and keys."""
    async with table.lock:
        holder, saved, store = access.player_with(table, key), table.saved, table.store
        if holder != keys.CREATOR and not held_by(saved.seats, holder):
            raise Forbidden.of("seat_not_held")
        if not table.game.is_over:
            raise Conflict.of("not_over")
        if saved.rematch is not None and store.has(saved.rematch):
            return saved.rematch
        seats = [Seat(seat.name, seat.token, seat.bot, seat.holder) for seat in saved.seats]
        fresh = Saved(keys.new_id(), saved.charter, seats, saved.holders, coach=saved.coach)
        fresh = _started(replace(fresh, turn_seconds=saved.turn_seconds), table.waits)
        with store.room_for_a_game():
            await table.change(replace(saved, rematch=fresh.id), *rows.new_game(fresh))
    journal.note_game("created", fresh.id)
    return fresh.id


def vacated(saved: Saved, number: int, bot: str | None) -> Saved:
    seats = list(saved.seats)
    seats[number] = Seat(bot=bot)
    return replace(saved, seats=name_bots(seats))


def key_to_use(saved: Saved, present: str | None, secret: str | None) -> str:
    """The key that the client has for this game, or else the one that its secret stands for."""
    if present is not None and keys.digest(present) in saved.holders:
        return present
    return keys.new_key() if secret is None else keys.derive(saved.id, secret)


def enrolled(saved: Saved, key: str, most_keys: int) -> tuple[Saved, int, list[Statement]]:
    """The game with this key in it, the key's holder, and what is left to store."""
    digest = keys.digest(key)
    if digest in saved.holders:
        return saved, saved.holders[digest], []
    if len(saved.holders) >= most_keys:
        raise Conflict.of("too_many_keys", count=most_keys)
    holder = max(saved.holders.values()) + 1
    saved = replace(saved, holders=saved.holders | {digest: holder})
    return saved, holder, [rows.key(saved, digest)]


def _started(saved: Saved, waits: Waits) -> Saved:
    charter, seats = saved.charter.without_open(saved.seats)
    game = charter.deal(seats)
    dealt = hosting.setup_of(game).seats
    is_timed = charter.rules["variant"] == "timed"
    return replace(
        saved,
        charter=charter,
        seats=[replace(seat, token=who.token) for seat, who in zip(seats, dealt, strict=True)],
        game=game,
        start=game.position(),
        opening=hosting.opening_throws(game) if charter.throws_for_first else None,
        clocks=Reading(charter.rules["minutes"] * waits.minute if is_timed else None, True),
    )
