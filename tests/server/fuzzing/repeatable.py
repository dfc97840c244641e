"""The `passgo` command with nothing left to chance: `python repeatable.py SEED serve ...`.

Its dice, ids and keys follow from the seed. Its clock moves only when `GET /settle` is asked for,
which is answered once every request, bot and worker has done all that it can.
"""

import asyncio
import math
import sys
from base64 import urlsafe_b64encode
from random import Random
from types import SimpleNamespace
from unittest import mock

from starlette.responses import Response
from starlette.routing import Route

from passgo.cli import main
from passgo.server import routes, running
from passgo.server.thinkers import WorkerThinker

SECONDS_A_SETTLING = 0.05
# Work passes from one task to the next within so many turns of the loop.
IDLE_TURNS = 12


class SteppedClock:
    def __init__(self):
        self._now = 0
        self._alarms = {}

    def now(self):
        return self._now

    def time_of_day(self):
        return 1_700_000_000 + self._now

    def wake_after(self, seconds, wake):
        alarm = asyncio.Future()
        alarm.add_done_callback(lambda _: alarm.cancelled() or wake())
        if seconds <= 0:
            alarm.set_result(None)
        elif seconds < math.inf:
            self._alarms[alarm] = self._now + seconds
        return alarm

    def advance(self):
        self._now += SECONDS_A_SETTLING
        waiting = {alarm: at for alarm, at in self._alarms.items() if not alarm.cancelled()}
        self._alarms = {alarm: at for alarm, at in waiting.items() if at > self._now}
        for alarm in waiting:
            if alarm not in self._alarms:
                alarm.set_result(None)


class Work:
    """Counts the calls that are under way."""

    def __init__(self):
        self.under_way = 0

    def counting(self, function):
        async def counted(*arguments, **options):
            self.under_way += 1
            try:
                return await function(*arguments, **options)
            finally:
                self.under_way -= 1

        return counted

    async def settle(self, request):
        host = request.app.state.host
        await self._end(host)
        host.clock.advance()
        await self._end(host)
        return Response()

    async def _end(self, host):
        idle = 0
        while idle < IDLE_TURNS:
            is_busy = self.under_way or any(live.lock.locked() for live in host.games)
            idle = 0 if is_busy else idle + 1
            await asyncio.sleep(0.001 if is_busy else 0)


def secrets_from(random):
    return SimpleNamespace(
        token_bytes=random.randbytes,
        token_hex=lambda size: random.randbytes(size).hex(),
        token_urlsafe=lambda size: urlsafe_b64encode(random.randbytes(size)).decode().rstrip("="),
    )


if __name__ == "__main__":
    secrets, work = secrets_from(Random(sys.argv.pop(1))), Work()
    with (
        mock.patch("passgo.api.setup.secrets", secrets),
        mock.patch("passgo.live.keys.secrets", secrets),
        mock.patch.object(running, "AwakeClock", SteppedClock),
        mock.patch.object(routes, "perform", work.counting(routes.perform)),
        mock.patch.object(routes, "ROUTES", [Route("/settle", work.settle), *routes.ROUTES]),
        mock.patch.object(WorkerThinker, "run", work.counting(WorkerThinker.run)),
    ):
        main()
