"""Before the first throw: creating a game, handing out its keys, joining and starting."""

from dataclasses import replace

from passgo.api import hosting
from passgo.server import keys
from passgo.server.founding import NewGame, found
from passgo.server.refusals import Conflict
from passgo.server.saved import Saved
from passgo.server.seating import Seat
from passgo.server.storage import rows
from passgo.server.storage.store import Store
from passgo.server.table import Table
from passgo.server.waits import Waits


async def create(store: Store, wish: NewGame, waits: Waits) -> tuple[str, str]:
    """The new game's id, and its creator's key."""
    charter, seats = found(wish)
    saved, key, digest = _with_key(Saved(keys.new_id(), charter, seats, {}), keys.CREATOR)
    if not any(seat.open for seat in seats):
        saved = _started(saved, waits)
    await store.writer.write(rows.new_game(saved), rows.snapshot(saved), rows.key(saved, digest))
    return saved.id, key


async def issue_creators_key(table: Table) -> str:
    async with table.lock:
        saved, key, digest = _with_key(table.saved, keys.CREATOR)
        await table.change(saved, rows.key(saved, digest))
    return key


async def join(table: Table, name: str, token: str | None) -> tuple[str, int]:
    """Take the first open seat. Returns its key and its number."""
    async with table.lock:
        if table.saved.game is not None:
            raise Conflict.of("already_started")
        seats = list(table.saved.seats)
        number = next((number for number, seat in enumerate(seats) if seat.open), None)
        if number is None:
            raise Conflict.of("no_open_seat")
        holder = max(table.saved.holders.values()) + 1
        seats[number] = Seat(name, token, holder=holder)
        table.saved.charter.deal(seats)  # Refuses a bad name, or a token that is taken.
        saved, key, digest = _with_key(replace(table.saved, seats=seats), holder)
        await table.change(
            saved, rows.setting(saved), rows.snapshot(saved), rows.key(saved, digest)
        )
    return key, number


async def start(table: Table, waits: Waits) -> None:
    """Starting twice is starting once, so that a repeated request does no harm."""
    async with table.lock:
        if table.saved.game is None:
            saved = _started(table.saved, waits)
            await table.change(saved, rows.setting(saved), rows.snapshot(saved))


def _with_key(saved: Saved, holder: int) -> tuple[Saved, str, bytes]:
    key = keys.new_key()
    digest = keys.digest(key)
    return replace(saved, holders=saved.holders | {digest: holder}), key, digest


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
        clock_left=charter.rules["minutes"] * waits.minute if is_timed else None,
        clock_resumes=is_timed,
    )
