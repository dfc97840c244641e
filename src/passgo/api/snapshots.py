"""The whole of a game as plain data, secrets included."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from passgo import editions
from passgo.api.setup import Setup
from passgo.core.referee import Referee
from passgo.core.secrets import load_secrets
from passgo.errors import InvalidSetup, shown

FORMAT = 1


def take(setup: Setup, referee: Referee) -> dict[str, Any]:
    """It carries its edition, so that editing or removing the file never harms a save."""
    snapshot = {
        "format": FORMAT,
        "edition": setup.edition.ref,
        "edition_data": json.loads(setup.edition.json),
        "rules": dict(setup.rules),
        "players": setup.players(),
        "dice": setup.dice,
        "state": dump_state(referee),
    }
    return snapshot | {"checksum": _checksum(snapshot)}


def restore(snapshot: object) -> tuple[Setup, Referee]:
    if not isinstance(snapshot, Mapping) or type(snapshot.get("format")) is not int:
        raise InvalidSetup.of("not_a_snapshot")
    if snapshot["format"] != FORMAT:
        raise InvalidSetup.of("unknown_format", value=shown(snapshot["format"]), count=FORMAT)
    try:
        if snapshot["checksum"] != _checksum(snapshot):
            raise InvalidSetup.of("snapshot_damaged")
        edition = editions.from_data(snapshot["edition"], snapshot["edition_data"])
        setup = Setup(edition, snapshot["players"], snapshot["rules"], snapshot["dice"])
        return setup, load_state(setup, snapshot["state"])
    except (LookupError, TypeError, ValueError, RecursionError) as error:
        raise InvalidSetup.of("snapshot_damaged") from error


def dump_state(referee: Referee) -> dict[str, Any]:
    """The part that changes in play."""
    return {"table": referee.table.dump(), "secrets": referee.secrets.dump()}


def load_state(setup: Setup, state: Mapping[str, Any]) -> Referee:
    table = setup.lay_table()
    table.load(state["table"])
    return Referee(setup.rulebook, table, load_secrets(table.board, state["secrets"]))


def _checksum(snapshot: Mapping[str, Any]) -> str:
    """Catches damage that would still look like a game, such as one changed digit."""
    content = {key: value for key, value in snapshot.items() if key != "checksum"}
    text = json.dumps(content, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()
