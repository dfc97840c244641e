"""`passgo play`: serve on this machine and open the page, or play in the terminal."""

import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack, suppress
from ipaddress import IPv4Address
from typing import Annotated

import typer

from passgo.cli.options import (
    Data,
    Editions,
    Limit,
    argument,
    data_folder,
    number_option,
    option,
    port_option,
    say,
    switch,
)
from passgo.cli.own_bots import MOST_SECONDS, USUAL_SECONDS, GivenBots
from passgo.errors import InvalidSetup, shown
from passgo.errors.commands import command_for
from passgo.locales import LANGUAGES
from passgo.server.listening import LOOPBACK, address_of, listen, listen_near

DEFAULT_PORT = 8765


def play(
    edition: Annotated[str | None, argument("EDITION", "cli.play.edition")] = None,
    text: Annotated[bool, switch("--text", "cli.play.text")] = False,
    language: Annotated[
        str | None, option("--language", "|".join(LANGUAGES), "cli.play.language")
    ] = None,
    files: Editions = None,
    lan: Annotated[bool, switch("--lan", "cli.play.lan")] = False,
    address: Annotated[str | None, option("--address", "IP", "cli.play.address")] = None,
    port: Annotated[int | None, port_option(say("cli.play.port", port=str(DEFAULT_PORT)))] = None,
    data: Data = None,
    no_browser: Annotated[bool, switch("--no-browser", "cli.play.no_browser")] = False,
    limit: Limit = None,
    bot_files: Annotated[list[str] | None, option("--bot", "FILE.py:CLASS", "cli.play.bot")] = None,
    bot_seconds: Annotated[
        int, number_option("--bot-seconds", "N", say("cli.play.bot_seconds"), 1, MOST_SECONDS)
    ] = USUAL_SECONDS,
) -> None:
    def announce() -> None:
        own = address_of(listeners[0])
        typer.echo(say("cli.play.ready", address=own))
        if host is not None:
            _invite(address_of(listeners[-1]))
        if not no_browser:
            # Opening waits for some browsers to exit.
            threading.Thread(target=webbrowser.open, args=[own], daemon=True).start()

    from passgo.live.limits import read_limits

    limits, folder = read_limits(limit or []), data_folder(data)
    bots = GivenBots(bot_files or [], bot_seconds)
    if text:
        _refuse("not_with_text", {"--lan": lan or None, "--address": address, "--port": port})
        with suppress(KeyboardInterrupt):
            from passgo.cli.text import play_in_text

            play_in_text(folder, limits, files or [], bots, edition, language)
        return
    _refuse("only_with_text", {shown(edition): edition, "--language": language})
    host = _lan_host(address) if lan or address is not None else None
    with ExitStack() as opened, suppress(KeyboardInterrupt):
        listeners = _listen(opened, port, host)
        from passgo.live.offered_editions import OfferedEditions
        from passgo.server.running import run

        offered = OfferedEditions(files or [])
        own_bots = opened.enter_context(bots.loaded())
        run(
            listeners,
            folder,
            limits,
            offered,
            at_home=True,
            lan=host,
            own_bots=own_bots,
            ready=announce,
        )


def _refuse(code: str, arguments: dict[str, object]) -> None:
    for name, value in arguments.items():
        if value is not None:
            raise InvalidSetup.of(code, name=name, passgo=command_for("passgo"))


def _lan_host(given: str | None) -> str | None:
    if given is None:
        from passgo.server.lan import networks

        if found := networks():
            return found[0]["address"]
        typer.echo(say("cli.play.no_network"), err=True)
        return None
    with suppress(ValueError):
        if not (address := IPv4Address(given.strip())).is_unspecified:
            return str(address)
    raise InvalidSetup.of("not_an_address", value=shown(given))


def _listen(opened: ExitStack, port: int | None, host: str | None) -> list[socket.socket]:
    """On the one network that the phones share, rather than on every one this machine is in."""
    own = listen_near(LOOPBACK, DEFAULT_PORT) if port is None else listen(LOOPBACK, port)
    listeners = [opened.enter_context(own)]
    if host is not None and host != LOOPBACK:
        listeners.append(opened.enter_context(listen(host, own.getsockname()[1])))
    return listeners


def _invite(address: str) -> None:
    """The code is drawn white on black, since a terminal's own colours could be anything."""
    import segno

    typer.echo(say("cli.play.phones", address=address))
    rows = [list(row) for row in segno.make_qr(address).matrix_iter(border=4)]
    rows.append([1] * len(rows))
    with suppress(UnicodeEncodeError):
        for upper, lower in zip(rows[::2], rows[1::2], strict=True):
            line = "".join("█▀▄ "[2 * a + b] for a, b in zip(upper, lower, strict=True))
            typer.secho(line, fg="bright_white", bg="black", file=sys.stdout)
