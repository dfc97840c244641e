"""Every fault and warning in an edition at once, each with the file to mend."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypedDict

from pydantic import ValidationError

from passgo.editions import coherence, warning
from passgo.editions.causes import first_causes
from passgo.editions.merging import merge
from passgo.editions.outline import Outline
from passgo.editions.own_family import within_family
from passgo.editions.reading import Layer
from passgo.editions.schema import EditionFile
from passgo.errors import InvalidSetup, shapes
from passgo.errors.shapes import MOST_FAULTS
from passgo.errors.text import is_one_line
from passgo.locales import Wording


class Finding(TypedDict):
    """A fault or a warning."""

    file: str
    code: str
    params: dict[str, Any]


class Verdict(NamedTuple):
    """`file` is None if the edition does not even have the right shape."""

    file: EditionFile | None
    faults: list[Finding]
    layers: list[Layer]
    outline: Outline

    def warnings(self) -> list[Finding]:
        found = warning.warnings(self.outline, [layer.data for layer in self.layers])
        return [
            Finding(file=_file_to_mend(self.layers, params["key"]), code=code, params=params)
            for code, params in found
        ]

    def accepted(self) -> EditionFile:
        """The edition, or else an error that lists its faults."""
        if self.file is None or self.faults:
            raise bad_edition(self.layers[0].file, self.faults, Wording())
        return self.file


def bad_edition(file: str, faults: list[Finding], words: Wording) -> InvalidSetup:
    lines = (
        f"{fault['file']}: {words.say('refusal.' + fault['code'], fault['params'])}"
        for fault in faults
    )
    return InvalidSetup("\n".join(lines), "bad_edition", {"file": file, "faults": faults})


def judge(layers: list[Layer]) -> Verdict:
    data, placed = merge(layers)
    file, misshapen, sound = _shape(data)
    outline = Outline(sound)
    misshapen = (within_family(fault, outline.family) for fault in misshapen)
    faults = first_causes(misshapen, coherence.faults(outline))
    placed += [(_file_to_mend(layers, fault.params["key"]), fault) for fault in faults]
    if len(placed) > MOST_FAULTS:
        placed[MOST_FAULTS:] = [(layers[0].file, InvalidSetup.of("more_faults", count=MOST_FAULTS))]
    findings = [Finding(file=name, code=fault.code, params=fault.params) for name, fault in placed]
    return Verdict(file, findings, layers, outline)


def _shape(
    data: dict[str, Any],
) -> tuple[EditionFile | None, Iterable[InvalidSetup], dict[str, Any]]:
    """Also the data with each wrong value blanked, so that the rest can still be checked."""
    try:
        file = EditionFile.model_validate(data)
    except ValidationError as error:
        sound, details = _legible(data), error.errors(include_url=False)
        for detail in details:
            _blank(sound, detail["loc"])
        return None, shapes.faults(EditionFile, details, ""), sound
    return file, [], file.model_dump(exclude_none=True)


def _legible(part: Any) -> Any:
    """A copy of its tables. A fault's path cannot spell a key with half a surrogate pair in it."""
    if not isinstance(part, dict):
        return part
    return {name: _legible(inner) for name, inner in part.items() if is_one_line(str(name))}


def _blank(table: dict[str, Any], path: tuple[int | str, ...]) -> None:
    if not path or path[0] not in table:
        return
    key, *rest = path
    if rest and rest != ["[key]"] and isinstance(table[str(key)], dict):
        _blank(table[str(key)], tuple(rest))
    else:
        table[str(key)] = None


def _file_to_mend(layers: list[Layer], key: str) -> str:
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
