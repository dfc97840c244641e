"""`passgo odds`: where throws end in the long run, and what each deed earns."""

import json
from pathlib import Path
from typing import Annotated

import typer

from passgo.cli.options import argument, option, switch


def odds(
    edition: Annotated[str, argument("EDITION", "cli.odds.edition")],
    jail: Annotated[str, option("--jail", "short|long", "cli.odds.jail")] = "short",
    variant: Annotated[str, option("--variant", "NAME", "cli.odds.variant")] = "standard",
    plot: Annotated[Path | None, option("--plot", "FILE", "cli.odds.plot")] = None,
    as_json: Annotated[bool, switch("--json", "cli.odds.json")] = False,
) -> None:
    from passgo.analysis import printing
    from passgo.analysis.odds import printout, solution

    solved = solution.odds(edition, jail=jail, variant=variant)
    if plot is not None:
        solved.plot(plot)
    if as_json:
        typer.echo(json.dumps(solved.to_dict(), indent=2))
    else:
        printing.show(printout.tables(solved))
