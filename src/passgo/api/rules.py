"""The `rules` argument, and the family's rulebook made from it."""

from collections.abc import Mapping
from typing import Any

from passgo.core.board import size_of
from passgo.core.moves import CHANCE_FACE
from passgo.core.rulebook import Rulebook
from passgo.editions import Edition
from passgo.errors import InvalidSetup
from passgo.errors.kinds import with_advice
from passgo.errors.shapes import read
from passgo.errors.tables import as_table
from passgo.files.names import tidied
from passgo.protocol.rules import FAMILIES, HOUSE_RULES
from passgo.rules.classic.rulebook import ClassicRulebook
from passgo.rules.classic.settings import Settings as ClassicSettings
from passgo.rules.junior.rulebook import JuniorRulebook
from passgo.rules.junior.settings import Settings as JuniorSettings

NAMING = frozenset({"variant", *(rule.name for rule in HOUSE_RULES if isinstance(rule.on, str))})


def read_rules(rules: object, edition: Edition) -> dict[str, Any]:
    """Every rule of the edition's family, with defaults for those not given."""
    given = {} if rules is None else tidied(as_table(rules, "rules"), NAMING, "rules")
    if edition.file.family == "classic":
        given = {"starting_cash": edition.file.money.starting_cash} | given
    shape = FAMILIES[edition.file.family]
    try:
        chosen = read(shape, given, "rules").model_dump()
    except InvalidSetup as error:
        if error.code != "key_unknown":
            raise
        raise with_advice(error, "cli.rule_keys", names=", ".join(shape.model_fields)) from None
    return {"variant": chosen["variant"]} | chosen


def rulebook_for(edition: Edition, rules: Mapping[str, Any], seats: int) -> Rulebook:
    file = edition.file
    if file.family == "junior":
        cash = (seats == 2 and file.money.starting_cash_for_two) or file.money.starting_cash
        faces = [CHANCE_FACE if face == "chance" else face for face in file.die or []]
        notes, presents = file.stock.notes or 0, file.stock.presents or 0
        return JuniorRulebook(JuniorSettings(rules["variant"], cash, notes, presents, faces))
    houses, hotels = file.stock.houses or 0, file.stock.hotels or 0
    streets = size_of(edition.board.streets)
    return ClassicRulebook(ClassicSettings(dict(rules), houses, hotels, streets))
