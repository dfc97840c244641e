"""Downloading a game's record, and storing one from elsewhere as a game to watch."""

from collections.abc import AsyncIterator

from passgo import editions
from passgo.live import jobs, keys, logs, views
from passgo.live.calls import Call
from passgo.live.encoding import encode
from passgo.live.ports import STEPS_AT_A_TIME, Change, NewStep, Store
from passgo.live.refusals import Unavailable
from passgo.live.saved.game import Imported, SavedGame
from passgo.live.saved.seats import Seat
from passgo.live.saved.setup import GameSetup
from passgo.protocol.answers import CreatedGame
from passgo.protocol.records import Revealed
from passgo.protocol.views import Standing
from passgo.records.sizes import LARGEST_RECORD
from passgo.records.steps import Data, pick

# A record counts as one new game, and one more for each of these.
BYTES_OF_A_GAME = 250_000


async def download_record(call: Call) -> AsyncIterator[str]:
    store, saved = call.host.store, (await call.live()).saved
    call.spend(saved.seq // STEPS_AT_A_TIME)
    # Read through once first, since an answer that has begun can no longer become a refusal.
    async for _ in _record(store, saved):
        pass
    return _record(store, saved)


async def _record(store: Store, saved: SavedGame) -> AsyncIterator[str]:
    yield encode(views.record_heading(saved)).removesuffix("}") + ',"steps":['
    comma = ""
    async for steps in store.steps(saved.id, 0, saved.seq):
        yield comma + ",".join(steps)
        comma = ","
    yield "]}"


async def open_record(call: Call) -> CreatedGame:
    host, address = call.host, call.caller.address
    game, key = keys.new_id(), keys.new_key()
    with host.usage.imports.one_for(address):
        raw = await call.read(LARGEST_RECORD)
        host.usage.new_games.spend(address, 1 + len(raw) // BYTES_OF_A_GAME)
        try:
            fields, now = await host.thinkers.records.run(
                jobs.read_record, raw, call.caller.is_owner
            )
        except Unavailable:
            raise Unavailable.of("cannot_check_record") from None
        # Only for a sound record, since making room can delete a lobby.
        async with host.room_for_a_game():
            await host.store.commit(_imported(fields, now, game, key))
    logs.note_game("imported", game)
    return {"id": game, "key": key}


def _imported(fields: Data, now: Standing, game: str, key: str) -> Change:
    edition = editions.from_data(fields["edition"], fields["data"])
    seats = [
        Seat(
            **pick(seat, "name token bot"),
            holder=None if seat["bot"] else keys.NOBODY,
            cash=seat.get("cash"),
        )
        for seat in fields["seats"]
    ]
    revealed: Revealed = (
        Revealed(seed=fields["seed"], decks=fields["decks"]) if fields["result"] else {}
    )
    saved = SavedGame(
        game,
        GameSetup(edition, fields["rules"], fields["dice"], None, None),
        seats,
        {keys.digest(key): keys.CREATOR},
        seq=len(fields["steps"]),
        start=fields["start"],
        opening=fields["opening"],
        imported=Imported(now, fields["commitment"], fields["dealt"], revealed),
    )
    steps = [NewStep(seq, text) for seq, text in enumerate(fields["steps"].texts, 1)]
    return Change(None, saved, steps)
