"""Taking the owner's games to another host, one at a time."""

import asyncio
from dataclasses import replace

from passgo.errors import PassgoError
from passgo.live import logs
from passgo.live.allowance import charged_to
from passgo.live.backups import packing, restoring
from passgo.live.backups.boards import restore_board
from passgo.live.backups.checking import read_backup
from passgo.live.calls import Call
from passgo.live.refusals import as_told
from passgo.live.saved.plain import from_plain
from passgo.protocol.backups import BackupLine, Restored, RestoredLine


async def back_up_game(call: Call) -> BackupLine:
    return await packing.packed(call.host.store, call.path["game"])


async def restore_games(call: Call) -> Restored:
    with call.host.usage.imports.one_for(call.caller.address):
        entries = packing.entries(await call.read(packing.LARGEST_BACKUP))
        return {"games": [await _restore_entry(call, *entry) for entry in entries]}


async def _restore_entry(call: Call, line: int, entry: str) -> RestoredLine:
    # A run of unreadable lines would otherwise give no other game a turn.
    await asyncio.sleep(0)
    try:
        kind, content = packing.content_of(entry)
        if kind == "board":
            outcome, board = await restore_board(call.host.store, content)
            return {"line": line, "outcome": outcome, "id": board, "error": None, "board": True}
        outcome, game = await restoring.restore(call.host, await _arrival(call, content))
    except PassgoError as refusal:
        return {"line": line, "outcome": "refused", "id": None, "error": as_told(refusal)}
    if outcome != "present":
        logs.note_game("restored", game)
    return {"line": line, "outcome": outcome, "id": game, "error": None}


async def _arrival(call: Call, content: str) -> restoring.Arrival:
    checked = await call.host.thinkers.records.run(read_backup, content)
    saved = from_plain(checked.game)
    spending = charged_to(call.caller.address)._replace(size=saved.spending.size)
    # A date to come would keep it at the top of the list.
    played = min(checked.played, call.host.clock.time_of_day())
    return restoring.Arrival(
        replace(saved, spending=spending), checked.steps, checked.lines, played
    )
