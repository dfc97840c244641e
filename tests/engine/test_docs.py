"""The engine's reference pages are true."""

import doctest
import json
import re
from pathlib import Path

from tests.engine.fold import FOLDS
from tests.engine.recording import RECORDED, events_of

DOCS = Path(__file__).parents[2] / "docs"


def test_the_python_examples_run():
    page = str(DOCS / "python.md")
    outcome = doctest.testfile(page, module_relative=False, encoding="utf-8", verbose=False)
    assert (outcome.failed, outcome.attempted > 0) == (0, True)


def test_every_event_is_listed_with_its_fields_and_reasons():
    page = (DOCS / "events.md").read_text(encoding="utf-8")
    listing, why = page.split("## Why a sum is paid")
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*?)\|", listing, flags=re.MULTILINE))
    assert rows.keys() == FOLDS.keys()
    for game in json.loads(RECORDED.read_text(encoding="utf-8")):
        for event in events_of(game):
            kind = event.pop("type")
            row = rows[kind] + (why if "why" in rows[kind] else "")
            words = {*event, event.get("basis"), None if kind == "ended" else event.get("reason")}
            assert words - {None} <= set(re.findall(r"`(\w+)`", row)), kind
