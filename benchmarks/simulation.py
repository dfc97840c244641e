"""One run of `passgo simulate` with four `steady` bots, with its CPU time and its memory."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

# The unit of ru_maxrss is a byte on macOS, and a kibibyte elsewhere.
RSS_BYTES = 1 if sys.platform == "darwin" else 1024


class Run(NamedTuple):
    """`cpu_seconds` includes starting Python, and `megabytes` is the largest process's peak."""

    report: dict
    cpu_seconds: float
    megabytes: float

    def per_game(self, total: str) -> float:
        return self.report[total] / self.report["games"]


def run(python: str, games: int, jobs: int | None = None, *, rows: bool = False) -> Run:
    command = [python, "-m", "passgo", "simulate", "abba", "--games", str(games), "--seed", "1"]
    with tempfile.TemporaryDirectory() as folder:
        command += ["--json", *(["--jobs", str(jobs)] if jobs else [])]
        command += ["--out", str(Path(folder, "games.csv"))] if rows else []
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            printed = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"This failed: {' '.join(command)}")
    megabytes = usage.ru_maxrss * RSS_BYTES / 1e6
    return Run(json.loads(printed), usage.ru_utime + usage.ru_stime, megabytes)
