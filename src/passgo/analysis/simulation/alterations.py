"""A plan with some of its rules, or some of its edition's figures, changed."""

from copy import deepcopy
from dataclasses import replace
from typing import Any

from passgo.analysis.simulation.plan import Plan
from passgo.api.play import DEFAULT_ROUND_LIMIT
from passgo.editions import Edition
from passgo.editions.checking import judge
from passgo.editions.reading import NAMING, Layer
from passgo.editions.schema import EditionFile
from passgo.errors import InvalidSetup, shown
from passgo.errors.numbers import as_list
from passgo.errors.tables import as_table
from passgo.files.names import DEEPEST, plain, tidied
from passgo.protocol.rules import FAMILIES

Key = tuple[str, ...]


def read_changes(changes: object) -> dict[Key, Any]:
    """By each key's path, in which a rule's begins with "rules"."""
    read: dict[Key, Any] = {}
    for name, value in as_table(changes, "changes").items():
        if not isinstance(name, str) or name.count(".") >= DEEPEST:
            raise InvalidSetup.of("key_unknown", key=shown(name))
        key = tuple(plain(part) for part in name.split("."))
        if len(key) == 1 and key[0] not in EditionFile.model_fields:
            key = ("rules", *key)
        if key in read:
            raise InvalidSetup.of("key_twice", key=shown(name))
        read[key] = as_list(value)
    return read


def altered(plan: Plan, changes: dict[Key, Any]) -> Plan:
    """The figures are laid over the edition as a file that extends it would be, and checked so."""
    data, rules = plan.edition_data, dict(plan.rules)
    figures: dict[str, Any] = {}
    for key, value in changes.items():
        if key[0] == "rules":
            rules[_rule_name(".".join(key[1:]), data)] = value
        else:
            _put(figures, data, key, deepcopy(value))
    if rules["max_rounds"] is None:
        rules["max_rounds"] = DEFAULT_ROUND_LIMIT
    if figures:
        own = Layer("--change", tidied(figures, NAMING), True, [])
        file = judge([own, Layer(plan.edition_ref, deepcopy(data), False, [])]).accepted()
        data = Edition(plan.edition_ref, file).data
    return replace(plan, rules=rules, edition_data=data)


def _rule_name(name: str, data: dict[str, Any]) -> str:
    """`salary` is no rule, but it is plain what was meant."""
    if name not in FAMILIES[data["family"]].model_fields:
        for part in ("money", "stock"):
            if name in data[part]:
                raise InvalidSetup.of("key_misspelt", key=name, name=f"{part}.{name}")
    return name


def _put(figures: dict[str, Any], data: dict[str, Any], key: Key, value: Any) -> None:
    """A list is replaced whole, so one that is changed at a single place is copied first."""
    within: Any = figures
    base: Any = data
    for depth, name in enumerate(key, 1):
        place: int | str = name
        if isinstance(within, list) and name in map(str, range(len(within))):
            place = int(name)
        elif not isinstance(within, dict):
            raise InvalidSetup.of("key_unknown", key=shown(".".join(key[:depth])))
        if depth == len(key):
            within[place] = value
            return
        base = base.get(name) if isinstance(base, dict) else None
        if isinstance(within, dict) and name not in within:
            within[name] = deepcopy(base) if isinstance(base, list) else {}
        within = within[place]
