"""The page's formatter is tested on the same cases, in web/words/wording.test.ts."""

import json
from pathlib import Path

import pytest

from passgo.locales import Wording

FIXTURE = json.loads(Path(__file__).with_name("wording.json").read_bytes())


@pytest.mark.parametrize(("language", "key", "params", "sentence"), FIXTURE["cases"])
def test_a_message_is_worded(language, key, params, sentence):
    assert Wording(language, FIXTURE["edition"], FIXTURE["names"]).say(key, params) == sentence
