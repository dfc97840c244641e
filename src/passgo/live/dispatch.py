"""From an operation, a key and a body to a use case. Every host comes in through here."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

from passgo.live.calls import Call
from passgo.live.encoding import encode, shaped
from passgo.live.refusals import Forbidden
from passgo.live.use_cases import (
    acting,
    backups,
    bidding,
    board_drafting,
    board_keeping,
    chatting,
    coaching,
    controls,
    creating,
    holders,
    home,
    lan,
    lobby,
    looking_back,
    positions,
    records,
    rematches,
    tallying,
    transfers,
    viewing,
    voting,
)
from passgo.protocol.operations import Operation

_USE_CASES: list[Callable[..., Awaitable[Any]]] = [
    acting.check_action,
    acting.send_action,
    backups.back_up_game,
    backups.restore_games,
    bidding.limit_bids,
    board_drafting.check_board,
    board_drafting.try_board,
    board_drafting.export_board,
    board_drafting.import_board,
    board_drafting.export_sheet,
    board_drafting.import_sheet,
    board_keeping.list_boards,
    board_keeping.keep_board,
    board_keeping.delete_board,
    chatting.read_chat,
    chatting.send_chat,
    coaching.ask_coach,
    coaching.weigh_trade,
    coaching.show_odds,
    controls.control_game,
    controls.change_seat,
    controls.leave_seat,
    creating.create_game,
    creating.create_game_on_board,
    creating.delete_game,
    holders.issue_key,
    home.view_home,
    home.offer_edition,
    home.list_games,
    home.check_health,
    lan.choose_lan,
    lobby.invite_guests,
    lobby.join_game,
    lobby.start_game,
    looking_back.review_game,
    looking_back.follow_review,
    looking_back.branch_game,
    positions.check_position,
    positions.check_position_on_board,
    records.download_record,
    records.open_record,
    rematches.start_rematch,
    rematches.agree_to_rematch,
    tallying.tally_game,
    transfers.transfer_seat,
    transfers.claim_seat,
    viewing.view_game,
    viewing.view_table,
    viewing.summarize_game,
    voting.cast_vote,
]
# Each has its operation's name.
USE_CASES = {use_case.__name__: use_case for use_case in _USE_CASES}


async def perform(operation: Operation, call: Call) -> str | AsyncIterator[str]:
    """The answer as JSON, a long one in parts. A refusal is raised."""
    if operation.owner and not call.caller.is_owner:
        raise Forbidden.of("owner_only")
    use_case = USE_CASES[operation.name]
    if operation.body is None:
        answer = await use_case(call)
    else:
        if operation.key == "needed":
            _ = call.required_key
        answer = await use_case(call, shaped(await call.read(operation.largest), operation.body))
    parts: str | AsyncIterator[str] = encode(answer) if isinstance(answer, dict) else answer
    return parts
