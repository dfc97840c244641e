"""The WebSocket: every step in order and, for a page, the view."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ConfigDict, StrictBool, StrictInt, StrictStr

from passgo.errors import InvalidSetup, PassgoError, shown
from passgo.errors.shapes import Shape
from passgo.server import acting, views
from passgo.server.audience import Screen
from passgo.server.encoding import encode
from passgo.server.refusals import status_of
from passgo.server.routes.requests import hall_of, shaped
from passgo.server.table import Table

# A refusal closes the socket with this plus its HTTP status, and its code as the reason.
REFUSED = 4000
TIMED_OUT = 4408

router = APIRouter(prefix="/api/games")


class Greeting(Shape):
    key: StrictStr | None = None
    page: StrictBool = False


class Progress(Shape):
    """Any other message is ignored, so that a client may send one to keep the socket open."""

    model_config = ConfigDict(extra="ignore")

    shown: StrictInt


@router.websocket("/{game}/live")
async def follow_game(socket: WebSocket, game: str, after: str = "0") -> None:
    await socket.accept()
    hall = hall_of(socket)
    with suppress(WebSocketDisconnect):
        try:
            async with asyncio.timeout(hall.waits.greeting):
                greeting = shaped(await _receive(socket), Greeting)
            table, sent = hall.table(game), _read_seq(after)
            screen = Screen(acting.holder_of(table, greeting.key), greeting.page)
            await _follow(socket, table, screen, sent)
        except TimeoutError:
            await socket.close(TIMED_OUT)
        except PassgoError as error:
            await socket.close(REFUSED + status_of(error), error.code)


async def _follow(socket: WebSocket, table: Table, screen: Screen, sent: int) -> None:
    table.admit(screen)
    try:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(_tell(socket, table, screen, sent))
            await _listen(socket, table, screen)
    except ExceptionGroup as ended:
        # Whichever of telling and listening failed first says how the socket ends.
        raise ended.exceptions[0] from None
    finally:
        table.dismiss(screen)


async def _tell(socket: WebSocket, table: Table, screen: Screen, sent: int) -> None:
    """Old steps and new ones alike come from the store, so none is missed or sent twice."""
    while True:
        await screen.stale.wait()
        screen.stale.clear()
        # Taken together, so that the view is always that of the last step sent.
        seq = table.saved.seq
        view = encode({"view": views.view(table, screen.holder)}) if screen.is_page else None
        for steps in table.store.steps(table.saved.id, sent, seq):
            for step in steps:
                await _send(socket, step)
            await asyncio.sleep(0)
        sent = max(sent, seq)
        if view is not None:
            await _send(socket, view)


async def _listen(socket: WebSocket, table: Table, screen: Screen) -> None:
    while True:
        text = await _receive(socket)
        with suppress(PassgoError):
            table.note_shown(screen, shaped(text, Progress).shown)


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError as error:
        # What uvicorn raises for a socket that it has begun to close.
        raise WebSocketDisconnect from error


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    content: str | bytes = message.get("text") or message.get("bytes") or ""
    return content


def _read_seq(text: str) -> int:
    try:
        return max(0, int(text))
    except ValueError:
        raise InvalidSetup.of("not_a_number", key="after", value=shown(text)) from None
