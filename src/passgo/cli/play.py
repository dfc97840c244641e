"""`passgo play`: serve on this machine and open the page."""

import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from passgo.cli.options import Data, data_folder, port_option, say
from passgo.server.listening import LOOPBACK, address_of, listen, listen_near

DEFAULT_PORT = 8765


def play(
    port: Annotated[int | None, port_option(say("cli.play.port", port=str(DEFAULT_PORT)))] = None,
    data: Data = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help=say("cli.play.no_browser"))
    ] = False,
) -> None:
    def announce() -> None:
        address = address_of(listener)
        typer.echo(say("cli.play.ready", address=address))
        if not no_browser:
            # Opening waits for some browsers to exit.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    listener = listen_near(LOOPBACK, DEFAULT_PORT) if port is None else listen(LOOPBACK, port)
    with listener, suppress(KeyboardInterrupt):
        from passgo.server.running import run

        run(listener, data_folder(data), at_home=True, ready=announce)
