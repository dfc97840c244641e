"""The `rules` argument, and the family's rulebook made from it."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool

from passgo.core.moves import CHANCE_FACE
from passgo.core.rulebook import Rulebook
from passgo.editions import Edition
from passgo.errors import InvalidSetup, shown
from passgo.errors.shapes import MOST_MONEY, Integer, Shape, Whole, read
from passgo.files.names import tidied
from passgo.rules.classic.rulebook import ClassicRulebook
from passgo.rules.classic.settings import Settings as ClassicSettings
from passgo.rules.junior.rulebook import JuniorRulebook
from passgo.rules.junior.settings import Settings as JuniorSettings

MINUTES_IN_A_WEEK = 7 * 24 * 60
NAMING = frozenset({"variant", "rent"})


class _Limits(Shape):
    minutes: Annotated[Integer, Field(ge=1, le=MINUTES_IN_A_WEEK)] = 60
    max_rounds: Annotated[Integer, Field(ge=1, le=MOST_MONEY)] | None = None


class _JuniorRules(_Limits):
    variant: Literal["standard", "older"] = "standard"


class _ClassicRules(_Limits):
    variant: Literal["standard", "short", "timed"] = "standard"
    rent: Literal["auto", "ask"] = "auto"
    auctions: StrictBool = True
    rent_in_jail: StrictBool = True
    free_parking_pot: StrictBool = False
    double_salary_on_go: StrictBool = False
    starting_cash: Whole


def read_rules(rules: object, edition: Edition) -> dict[str, Any]:
    """Every rule of the edition's family, with defaults for those not given."""
    given = {} if rules is None else rules
    if not isinstance(given, Mapping):
        raise InvalidSetup.of("not_a_table", key="rules", value=shown(rules))
    given = tidied(dict(given), NAMING, "rules")
    if edition.file.family == "junior":
        chosen = read(_JuniorRules, given, "rules").model_dump()
    else:
        defaults = {"starting_cash": edition.file.money.starting_cash}
        chosen = read(_ClassicRules, defaults | given, "rules").model_dump()
    return {"variant": chosen["variant"]} | chosen


def rulebook_for(edition: Edition, rules: Mapping[str, Any], seats: int) -> Rulebook:
    file = edition.file
    if file.family == "junior":
        cash = (seats == 2 and file.money.starting_cash_for_two) or file.money.starting_cash
        faces = [CHANCE_FACE if face == "chance" else face for face in file.die or []]
        notes, presents = file.stock.notes or 0, file.stock.presents or 0
        return JuniorRulebook(JuniorSettings(rules["variant"], cash, notes, presents, faces))
    settings = ClassicSettings(
        rules["variant"], rules["starting_cash"], file.stock.houses or 0, file.stock.hotels or 0
    )
    settings.ask_for_rent = rules["rent"] == "ask"
    settings.auctions = rules["auctions"]
    settings.rent_in_jail = rules["rent_in_jail"]
    settings.free_parking_pot = rules["free_parking_pot"]
    settings.double_salary_on_go = rules["double_salary_on_go"]
    return ClassicRulebook(settings)
