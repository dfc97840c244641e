"""The expert's fitted model. The compiled bots read no files, so it is loaded here."""

import json
from functools import cache
from pathlib import Path

from passgo.bots.expert.network import Model

WEIGHTS = Path(__file__).with_name("model.json")


@cache
def model() -> Model:
    return Model(json.loads(WEIGHTS.read_bytes()))
