"""Everything that can be asked of a host: where, with what, and by whom."""

from typing import Literal, NamedTuple

from passgo.editions.reading import MOST_BYTES
from passgo.errors.shapes import Shape
from passgo.protocol import answers, backups, boards, chat, requests, reviews
from passgo.protocol.records import GameRecord, Setting
from passgo.protocol.tallies import Tally
from passgo.protocol.views import View

LARGEST_BODY = 64 * 1024
WITH_A_BOARD = LARGEST_BODY + boards.LARGEST_BOARD

GAME = "/api/games/{game}"
SEAT = f"{GAME}/seats/{{seat}}"
FEED = f"{GAME}/live"


class Operation(NamedTuple):
    name: str
    """Also the name of its use case in `passgo.live`."""
    method: Literal["GET", "POST", "DELETE"]
    path: str
    about: str
    answer: type
    """What it is answered with, unless it is refused."""
    body: type[Shape] | None = None
    key: Literal["needed", "optional"] | None = None
    owner: bool = False
    """Whether it is only for the person whose machine this is."""
    takes_file: bool = False
    """Whether its body is a whole file, which its use case reads."""
    largest: int = LARGEST_BODY


_ALL = (
    Operation(
        "check_health",
        "GET",
        "/health",
        "Refused while games cannot be read or stored.",
        answers.Health,
    ),
    Operation(
        "view_home",
        "GET",
        "/api/home",
        "What a new game can be. The first bot is usual.",
        answers.Offerings,
    ),
    Operation(
        "offer_edition",
        "POST",
        "/api/editions",
        "Offer one more edition, until the server stops.",
        answers.Created,
        requests.EditionFile,
        owner=True,
        # JSON's escapes can make text three times as long as it was in its file.
        largest=4 * MOST_BYTES,
    ),
    Operation(
        "list_boards",
        "GET",
        "/api/boards",
        "The boards that were made in the editor.",
        boards.Boards,
        owner=True,
    ),
    Operation(
        "keep_board",
        "POST",
        "/api/boards",
        "Store a board, in place of any with its id. Games in play keep their own copy.",
        answers.Created,
        requests.BoardToKeep,
        owner=True,
        largest=WITH_A_BOARD,
    ),
    Operation(
        "delete_board",
        "DELETE",
        "/api/boards/{board}",
        "Delete a board, if it is there. Its games go on.",
        answers.Done,
        owner=True,
    ),
    Operation(
        "check_board",
        "POST",
        "/api/drafts/check",
        "A board's faults and warnings. Nothing is stored.",
        boards.Remarks,
        requests.BoardDraft,
        largest=WITH_A_BOARD,
    ),
    Operation(
        "try_board",
        "POST",
        "/api/drafts/trial",
        "How long a board's games last, and how strong each colour is.",
        boards.Trial,
        requests.BoardDraft,
        largest=WITH_A_BOARD,
    ),
    Operation(
        "export_board",
        "POST",
        "/api/drafts/export",
        "A board as an edition's file, which extends a built-in one where that is shorter.",
        boards.BoardFile,
        requests.BoardToWrite,
        largest=WITH_A_BOARD,
    ),
    Operation(
        "import_board",
        "POST",
        "/api/drafts/import",
        "The whole edition in a TOML file, which may extend only a built-in one.",
        boards.ReadBoard,
        takes_file=True,
    ),
    Operation(
        "export_sheet",
        "POST",
        "/api/drafts/sheet/export",
        "A board's spaces as CSV.",
        boards.BoardFile,
        requests.BoardToWrite,
        largest=WITH_A_BOARD,
    ),
    Operation(
        "import_sheet",
        "POST",
        "/api/drafts/sheet/import",
        "A board with the spaces of a CSV file.",
        boards.ReadSheet,
        requests.SheetToRead,
        largest=WITH_A_BOARD + MOST_BYTES * 4 // 3,
    ),
    Operation(
        "create_game_on_board",
        "POST",
        "/api/drafts/games",
        "Create a game on a board that comes with the request, and is offered to nobody else.",
        answers.CreatedGame,
        requests.GameOnBoard,
        largest=WITH_A_BOARD,
    ),
    Operation(
        "check_position_on_board",
        "POST",
        "/api/drafts/positions",
        "Check a position's file, which may name the board that comes with it.",
        answers.CheckedPosition,
        requests.PositionOnBoard,
        largest=WITH_A_BOARD + MOST_BYTES * 4 // 3,
    ),
    Operation(
        "choose_lan",
        "POST",
        "/api/lan",
        "Let in the devices on one local network, or on none. All others are disconnected.",
        answers.Lan,
        requests.LanChoice,
        owner=True,
    ),
    Operation(
        "list_games",
        "GET",
        "/api/games",
        "Every game, the last played first.",
        answers.Listing,
        owner=True,
    ),
    Operation(
        "create_game",
        "POST",
        "/api/games",
        "Create a game. With no open seat, it starts at once.",
        answers.CreatedGame,
        requests.NewGame,
    ),
    Operation(
        "open_record",
        "POST",
        "/api/records",
        "Store a record's file as a game to watch. Its key can only delete it.",
        answers.CreatedGame,
        takes_file=True,
    ),
    Operation(
        "restore_games",
        "POST",
        "/api/backups",
        "Restore the games in a backup file, or in some of its lines. No play is overwritten.",
        backups.Restored,
        owner=True,
        takes_file=True,
    ),
    Operation(
        "check_position",
        "POST",
        "/api/positions",
        "Check a position's file and fill it in. Nothing is stored.",
        answers.CheckedPosition,
        takes_file=True,
    ),
    Operation(
        "view_game", "GET", GAME, "The game now, with what the key may do.", View, key="optional"
    ),
    Operation(
        "delete_game",
        "DELETE",
        GAME,
        "Delete a game for good, as its creator or the owner.",
        answers.Done,
        key="optional",
    ),
    Operation(
        "view_table", "GET", f"{GAME}/table", "What never changes once a game has started.", Setting
    ),
    Operation(
        "summarize_game",
        "GET",
        f"{GAME}/summary",
        "One row of the owner's listing.",
        answers.Summary,
    ),
    Operation(
        "tally_game",
        "GET",
        f"{GAME}/tally",
        "Who played and won a finished game, and their feats.",
        Tally,
        key="optional",
    ),
    Operation(
        "download_record",
        "GET",
        f"{GAME}/record",
        "The whole game, with its seed once it is over.",
        GameRecord,
    ),
    Operation(
        "back_up_game",
        "GET",
        f"{GAME}/backup",
        "The game's line for a backup file. It holds the seed.",
        backups.BackupLine,
        owner=True,
    ),
    Operation("invite_guests", "GET", f"{GAME}/invite", "The link to share.", answers.Invite),
    Operation(
        "join_game",
        "POST",
        f"{GAME}/join",
        "Take the first open seat, or get the one that the guest already has.",
        answers.Seated,
        requests.Guest,
        key="optional",
    ),
    Operation(
        "start_game",
        "POST",
        f"{GAME}/start",
        "Start the game, as its host, without any seat that is still open.",
        View,
        key="needed",
    ),
    Operation(
        "issue_key",
        "POST",
        f"{GAME}/key",
        "One more key to the creator's seats.",
        answers.Issued,
        owner=True,
    ),
    Operation(
        "send_action",
        "POST",
        f"{GAME}/actions",
        "Take a step, which is answered once stored. A repeated `request_id` gets the same answer.",
        answers.StepTaken,
        requests.ActionToTake,
        key="needed",
    ),
    Operation(
        "check_action",
        "POST",
        f"{GAME}/check",
        "The refusal that sending the action would get, or what real dice would lead to.",
        answers.Forecast,
        requests.ActionToCheck,
        key="needed",
    ),
    Operation(
        "limit_bids",
        "POST",
        f"{SEAT}/bid_limit",
        "Have the host bid for the seat in this auction, up to a secret amount.",
        View,
        requests.NewBidLimit,
        key="needed",
    ),
    Operation(
        "control_game",
        "POST",
        f"{GAME}/controls",
        "Pause the game, or set its timers, coach or chat, as its host.",
        View,
        requests.Controls,
        key="needed",
    ),
    Operation(
        "change_seat",
        "POST",
        SEAT,
        "Let a bot stand in. In the lobby, open the seat or give it to a bot.",
        View,
        requests.SeatChange,
        key="needed",
    ),
    Operation(
        "leave_seat",
        "POST",
        f"{SEAT}/leave",
        "The seat resigns as soon as the rules allow.",
        View,
        key="needed",
    ),
    Operation(
        "transfer_seat",
        "POST",
        f"{SEAT}/transfer",
        "A link with which another device can claim the seat, once.",
        answers.Transfer,
        key="needed",
    ),
    Operation(
        "claim_seat",
        "POST",
        f"{GAME}/claim",
        "Take a seat by the code in a transfer's link.",
        answers.Seated,
        requests.Claim,
        key="optional",
    ),
    Operation(
        "start_rematch",
        "POST",
        f"{GAME}/rematch",
        "The next game, started at once for all who have not left. Every key works there.",
        answers.Created,
        key="needed",
    ),
    Operation("read_chat", "GET", f"{GAME}/chat", "What the players have said.", chat.Messages),
    Operation(
        "send_chat",
        "POST",
        f"{GAME}/chat",
        "Write a line or react, as a player. A repeated `request_id` gets the same answer.",
        chat.Message,
        requests.Saying,
        key="needed",
    ),
    Operation(
        "agree_to_rematch",
        "POST",
        f"{GAME}/rematch/lobby",
        "Say yes to the next game, which waits in a lobby for the others to say so too.",
        answers.Created,
        key="needed",
    ),
    Operation(
        "cast_vote",
        "POST",
        f"{GAME}/votes",
        "Propose something to the other players, or answer their proposal.",
        View,
        requests.Ballot,
        key="needed",
    ),
    Operation(
        "ask_coach",
        "GET",
        f"{GAME}/coach",
        "Every seat's chance of winning, and a hint for the key to the awaited seat.",
        answers.Advice,
        key="optional",
    ),
    Operation(
        "weigh_trade",
        "POST",
        f"{GAME}/coach/trade",
        "Every seat's chance without and with a trade. Nothing changes.",
        answers.WeighedTrade,
        requests.Trade,
    ),
    Operation(
        "show_odds",
        "GET",
        f"{GAME}/coach/odds",
        "Where throws end in the long run, on this game's board.",
        answers.LandingOdds,
    ),
    Operation(
        "review_game",
        "GET",
        f"{GAME}/review",
        "How the chances went in a finished game, and what each person can learn from it.",
        answers.Reviewed,
    ),
    Operation(
        "follow_review",
        "GET",
        f"{GAME}/review/progress",
        "How far the review has come.",
        reviews.ReviewProgress,
    ),
    Operation(
        "branch_game",
        "POST",
        f"{GAME}/branch",
        "Start a game on one screen from a turn of this one, with fresh dice and cards.",
        answers.CreatedGame,
        requests.Branch,
    ),
)
OPERATIONS = {operation.name: operation for operation in _ALL}
