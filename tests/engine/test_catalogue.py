"""Every refusal of the engine has words, and no other topic's words take their place."""

import json
import re
from pathlib import Path

import passgo
from passgo.locales import catalogue
from passgo.rules.classic import stages as classic
from passgo.rules.junior import stages as junior

PACKAGE = Path(passgo.__file__).parent
ENGINE = json.loads((PACKAGE / "locales" / "en" / "engine.json").read_text(encoding="utf-8"))


def test_no_other_topic_replaces_one_of_the_engines_messages():
    assert {key: catalogue("en")[key] for key in ENGINE} == ENGINE


def test_every_code_in_the_source_has_a_message():
    folders = ("core", "rules", "api", "editions", "errors")
    files = [file for folder in folders for file in (PACKAGE / folder).rglob("*.py")]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    codes = set(re.findall(r'(?:Refusal|\.of|fault)\(\s*"(\w+[a-z])"', source))
    asking = {stage.name for stage in classic.ALL + junior.ALL if stage.asks} - {"over"}
    codes |= {f"waiting_for_{kind}" for kind in asking}
    assert len(codes) > 100
    assert {f"refusal.{code}" for code in codes} - ENGINE.keys() == set()
