"""A real `passgo play` or `passgo serve` process on a free loopback port.

with Served(tmp_path) as served:
    visit(served.address)
    served.kill()
    served.start()
"""

import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import passgo

PATIENCE = 60
SEEDED = Path(__file__).with_name("seeded.py")


def command_line(*arguments, seed=None, seeded=SEEDED):
    program = ["-m", "passgo"] if seed is None else ["-P", seeded, seed]
    return [sys.executable, *map(str, [*program, *arguments])]


def environment(**variables):
    """For a child that runs the same passgo as the tests, from whatever folder."""
    return os.environ | {"PYTHONPATH": str(Path(passgo.__file__).parents[1])} | variables


class Served:
    """`data` is the data folder. Leaving the `with` block kills whatever still runs."""

    seeded = SEEDED
    """The program that is given a `seed`."""

    def __init__(
        self, data, command="play", *, port=0, browser=None, options=(), seed=None, build=None
    ):
        """`port=None` leaves the port to the command. `browser` is a command to open it with.

        `options` are further arguments, such as `["--limit", "requests=5000"]`. With a `seed`,
        every game is dealt from that one. `build` is a folder with another passgo to run.
        """
        self.variables = {"PYTHONPATH": str(build)} if build else {}
        self.seed = seed
        self.options = options
        self.data = data
        self.command = command
        self.port = port
        self.browser = browser
        self.process = None
        self.address = None
        self.output = ""
        self.errors = ""

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self, port=None):
        """Return once it answers. It takes the port it had before, or `port`, where 0 is any."""
        port = self.port if port is None else port
        # A file, because a pipe that nobody reads would fill and block the server.
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            command_line(*self.arguments(port), seed=self.seed, seeded=self.seeded),
            env=environment(BROWSER=self.browser or "", **self.variables),
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        deadline = threading.Timer(PATIENCE, self.process.kill)
        deadline.start()
        self.output = self.process.stdout.readline()
        deadline.cancel()
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.output)
        if found is None:
            self.kill()
            raise AssertionError(f"passgo did not start: {self.output}{self.errors}")
        self.address, self.port = found[0], int(found[1])
        return self

    def arguments(self, port):
        options = ["--data", self.data, *([] if port is None else ["--port", port]), *self.options]
        if self.command == "serve":
            options += ["--host", "127.0.0.1"]
        elif self.browser is None:
            options += ["--no-browser"]
        return [self.command, *options]

    def stop(self):
        """Press Ctrl-C. Returns the exit status, and fills in `output` and `errors`."""
        return self.end(signal.SIGINT)

    def terminate(self):
        """Stop it as a service manager would."""
        return self.end(signal.SIGTERM)

    def kill(self):
        """End it with no warning, as a power cut would."""
        return self.end(signal.SIGKILL)

    def restart(self, port=None):
        self.stop()
        return self.start(port)

    def end(self, how):
        """By that signal."""
        if self.process is None:
            return None
        self.process.send_signal(how)
        status = self.process.wait(PATIENCE)
        with self.process.stdout, self._log:
            self.output += self.process.stdout.read()
            self._log.seek(0)
            self.errors += self._log.read()
        self.process = None
        return status
