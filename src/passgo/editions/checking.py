"""Every fault and likely slip in an edition at once, each with the file to mend."""

from copy import deepcopy
from typing import Any, NamedTuple

from pydantic import ValidationError

from passgo.editions import coherence, slips
from passgo.editions.merging import merge
from passgo.editions.outline import Outline
from passgo.editions.reading import Layer
from passgo.editions.schema import EditionFile
from passgo.errors import InvalidSetup, shapes
from passgo.errors.shapes import MOST_FAULTS
from passgo.locales import Wording


class Finding(NamedTuple):
    file: str
    code: str
    params: dict[str, Any]
    message: str

    def __str__(self) -> str:
        return f"{self.file}: {self.message}"


class Verdict(NamedTuple):
    """`file` is None unless there is no fault."""

    file: EditionFile | None
    faults: list[Finding]
    layers: list[Layer]
    outline: Outline

    def warnings(self) -> list[Finding]:
        say = Wording().say
        return [
            Finding(_blamed(self.layers, params["key"]), code, params, say(f"slip.{code}", params))
            for code, params in slips.slips(self.outline)
        ]

    def refusal(self) -> InvalidSetup:
        listed = [{"file": f.file, "code": f.code, "params": f.params} for f in self.faults]
        params = {"file": self.layers[0].file, "faults": listed}
        return InvalidSetup("\n".join(map(str, self.faults)), "bad_edition", params)


def judge(layers: list[Layer]) -> Verdict:
    data, placed = merge(layers)
    file, faults, sound = _shape(data)
    outline = Outline(sound)
    faults = _without_echoes(faults, coherence.faults(outline))
    placed += [(_blamed(layers, fault.params["key"]), fault) for fault in faults]
    if len(placed) > MOST_FAULTS:
        placed[MOST_FAULTS:] = [(layers[0].file, InvalidSetup.of("more_faults", count=MOST_FAULTS))]
    findings = [Finding(name, fault.code, fault.params, fault.message) for name, fault in placed]
    return Verdict(None if findings else file, findings, layers, outline)


def _shape(data: dict[str, Any]) -> tuple[EditionFile | None, list[InvalidSetup], dict[str, Any]]:
    """Also the data with each wrong value blanked, so that the rest can still be checked."""
    try:
        file = EditionFile.model_validate(data)
    except ValidationError as error:
        sound = deepcopy(data)
        for detail in error.errors():
            _blank(sound, detail["loc"])
        return None, shapes.faults(EditionFile, error, ""), sound
    return file, [], file.model_dump(exclude_none=True)


def _blank(table: dict[str, Any], path: tuple[int | str, ...]) -> None:
    key, *rest = path
    if key not in table:
        return
    if rest and rest != ["[key]"] and isinstance(table[str(key)], dict):
        _blank(table[str(key)], tuple(rest))
    else:
        table[str(key)] = None


def _without_echoes(first: list[InvalidSetup], second: list[InvalidSetup]) -> list[InvalidSetup]:
    """A key that is misspelt or wrong is not also reported as missing."""
    meant = {
        ".".join([*fault.params["key"].split(".")[:-1], fault.params["name"]])
        for fault in first
        if fault.code == "key_misspelt"
    }
    told = meant | {fault.params["key"] for fault in first}

    def is_echo(key: str) -> bool:
        return any(f"{key}.".startswith(f"{one}.") or one.startswith(f"{key}.") for one in told)

    kept = [f for f in first if f.code != "key_missing" or f.params["key"] not in meant]
    fresh = second[: 2 * MOST_FAULTS]
    return kept + [f for f in fresh if f.code != "key_missing" or not is_echo(f.params["key"])]


def _blamed(layers: list[Layer], key: str) -> str:
    """The nearest file that sets the key, or else that says most about the part that it is in."""
    path = key.split(".")

    def depth(layer: Layer) -> int:
        part: Any = layer.data
        for count, name in enumerate(path):
            if not isinstance(part, dict):
                return len(path)
            if name not in part:
                return 0 if count == 1 and path[0] in {"spaces", "groups", "decks"} else count
            part = part[name]
        return len(path)

    return max((layer for layer in layers if layer.is_own), key=depth).file
