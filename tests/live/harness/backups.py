"""Backing up and restoring as the owner, and changing what a backup's line holds."""

import gzip
import json
from base64 import b64decode, b64encode

from tests.live.harness.requests import accepted


def line_of(match):
    return accepted(match.ask("GET", "/backup", is_owner=True))


def file_of(*lines):
    return "".join(f"{json.dumps(line)}\n" for line in lines).encode()


def restoring(client, content):
    return client.ask("POST", "/api/backups", content, is_owner=True)


def restore(client, *lines):
    return accepted(restoring(client, file_of(*lines)))["games"]


def outcomes(games):
    """With its code in place of a refusal."""
    return [game["error"]["code"] if game["error"] else game["outcome"] for game in games]


def opened(line):
    """The game, and then its steps."""
    return [json.loads(part) for part in gzip.decompress(b64decode(line["game"])).split(b"\n")]


def holding(content):
    packed = b64encode(gzip.compress(content, 1, mtime=0)).decode()
    return {"format": "passgo-backup", "version": 1, "game": packed}


def closed(parts):
    return holding("\n".join(map(json.dumps, parts)).encode())
