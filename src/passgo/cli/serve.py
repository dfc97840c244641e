"""`passgo serve`: host for the public."""

from contextlib import suppress
from typing import Annotated

import typer

from passgo.cli.options import Data, Editions, Limit, data_folder, option, port_option, say
from passgo.server.listening import address_of, listen


def serve(
    port: Annotated[int, port_option(say("cli.serve.port"))],
    host: Annotated[str, option("--host", "H", "cli.serve.host")] = "127.0.0.1",
    data: Data = None,
    files: Editions = None,
    limit: Limit = None,
) -> None:
    def announce() -> None:
        typer.echo(say("cli.serve.ready", address=address_of(listener)))

    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        from passgo.live.limits import read_limits
        from passgo.live.offered_editions import OfferedEditions
        from passgo.server.running import run

        limits, offered = read_limits(limit or []), OfferedEditions(files or [])
        run([listener], data_folder(data), limits, offered, at_home=False, ready=announce)
