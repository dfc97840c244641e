"""Checking a position's file, for a page that sets one up."""

from typing import cast

from passgo.api import hosting, positions
from passgo.editions import Edition
from passgo.errors import InvalidSetup
from passgo.errors.tables import as_table
from passgo.files.decoding import parse_json
from passgo.files.names import tidied
from passgo.live import boards
from passgo.live.calls import Call
from passgo.protocol.answers import CheckedPosition
from passgo.protocol.requests import PositionOnBoard

# Reading is dearer than an ordinary request, which it counts as once more for each of these.
BYTES_OF_A_REQUEST = 2000


async def check_position(call: Call) -> CheckedPosition:
    return await _checked(call, await call.read(positions.MOST_BYTES))


async def check_position_on_board(call: Call, asked: PositionOnBoard) -> CheckedPosition:
    if len(asked.position) > positions.MOST_BYTES:
        raise InvalidSetup.of("file_too_large", file="position", count=positions.MOST_BYTES)
    board = boards.read_board(call, asked.board.data, asked.board.id)
    return await _checked(call, asked.position, board)


async def _checked(call: Call, raw: bytes, board: Edition | None = None) -> CheckedPosition:
    call.spend(len(raw) // BYTES_OF_A_REQUEST)
    given = as_table(tidied(parse_json(raw, "position"), positions.NAMING, "position"), "position")
    if "edition" not in given:
        raise InvalidSetup.of("key_missing", key="position.edition")
    offered = await boards.offered_for(call, given["edition"])
    edition = (offered.including(board) if board else offered).by_id_or_path(given["edition"])
    path = offered.paths.get(edition.ref) if call.caller.is_owner else None
    position = hosting.filled_in(given | {"edition": edition})
    return cast("CheckedPosition", position | {"saved_as": path or edition.ref})
