"""The `passgo` command with every game dealt from one seed: `python seeded.py SEED play ...`.

The server itself takes no seed, since whoever chose it would know the dice. Its bots also
wait an hour for the answer to an offer, so that no test has to race them.
"""

import sys
from functools import partial
from unittest import mock

from passgo.api.setup import seed_bytes
from passgo.cli import main
from passgo.live.waits import Waits

if __name__ == "__main__":
    with (
        mock.patch("passgo.api.setup.secrets") as secrets,
        mock.patch("passgo.server.running.Waits", partial(Waits, offer=3600)),
    ):
        secrets.token_bytes.return_value = seed_bytes(int(sys.argv.pop(1)))
        main()
