"""Finding an edition by name or path, and merging in what it extends."""

import json
import os
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from passgo.editions import coherence
from passgo.editions.edition import Edition
from passgo.editions.reading import read_toml
from passgo.editions.schema import EditionFile
from passgo.errors import InvalidSetup, shapes, shown

BUILT_IN = ("abba", "junior-party", "classic")


def load(edition: object) -> Edition:
    """A built-in edition by its name, or any other by the path of its TOML file."""
    if isinstance(edition, Edition):
        return edition
    ref = os.fspath(edition) if isinstance(edition, os.PathLike) else edition
    if isinstance(ref, str) and _is_path(ref):
        return _check(ref, _merged(Path(ref), ()))
    return built_in(ref)


def built_in(name: object) -> Edition:
    """By name only, for callers who must not be able to make this machine read a file."""
    return _built_in(_built_in_name(name))


def from_data(ref: str, data: object) -> Edition:
    """The edition that a snapshot or a stored game carries within it."""
    return _from_json(ref, json.dumps(data))


@lru_cache(maxsize=32)
def _from_json(ref: str, text: str) -> Edition:
    return _check(ref, json.loads(text))


@cache
def _built_in(name: str) -> Edition:
    return _check(name, _merged(_built_in_path(name), ()))


def _built_in_name(name: object) -> str:
    tidy = name.strip().lower() if isinstance(name, str) else name
    if not isinstance(tidy, str) or tidy not in BUILT_IN:
        raise InvalidSetup.of("unknown_edition", name=shown(name), choices=", ".join(BUILT_IN))
    return tidy


def _built_in_path(name: str) -> Path:
    return Path(__file__).with_name(f"{name}.toml")


def _is_path(ref: str) -> bool:
    if "\0" in ref or ref.strip().lower() in BUILT_IN:
        return False
    return ref.lower().endswith(".toml") or os.path.isfile(ref)  # noqa: PTH113 (never raises)


def _merged(path: Path, extended_by: tuple[str, ...]) -> dict[str, Any]:
    real = os.path.realpath(path)  # Unlike Path.resolve, it never raises on a loop of links.
    if real in extended_by:
        raise InvalidSetup.of("extends_itself", file=shown(str(path)))
    data = read_toml(path)
    base = data.pop("extends", None)
    if base is None:
        return data
    if isinstance(base, str) and "\0" not in base and base.lower().endswith(".toml"):
        base_path = path.parent / base
    else:
        base_path = _built_in_path(_built_in_name(base))
    inherited = _merged(base_path, (*extended_by, real))
    if type(data.get("size")) is int and isinstance(inherited.get("spaces"), dict):
        for number in range(max(data["size"], 0), len(inherited["spaces"])):
            inherited["spaces"].pop(str(number), None)
    merged: dict[str, Any] = _overlay(inherited, data)
    return merged


def _overlay(base: Any, change: Any) -> Any:
    """Tables merge key by key, `false` removes a key, and anything else replaces what was there."""
    if not isinstance(change, dict):
        return change
    if isinstance(base, str):
        base = {"en": base}
    if not isinstance(base, dict):
        return change
    # A space of another kind, or a card of another effect, keeps none of the old one's figures.
    if any(change.get(key, base.get(key)) != base.get(key) for key in ("kind", "effect")):
        return change
    merged = base | {key: _overlay(base.get(key), value) for key, value in change.items()}
    return {key: value for key, value in merged.items() if value is not False}


def _check(ref: str, data: object) -> Edition:
    try:
        file = EditionFile.model_validate(data)
    except ValidationError as error:
        faults = shapes.faults(EditionFile, error, "")
    else:
        faults = coherence.faults(file)
    if not faults:
        return Edition(ref, file)
    message = "\n".join(f"{shown(ref)}: {fault}" for fault in faults)
    listed = [{"code": fault.code, "params": fault.params} for fault in faults]
    raise InvalidSetup(message, "bad_edition", {"file": shown(ref), "faults": listed})
