"""A sheet's faults and notices, each with the row and the column that it is about."""

from typing import Any, NamedTuple

from passgo.editions.checking import Finding, bad_edition
from passgo.errors import InvalidSetup, shown
from passgo.errors.shapes import MOST_FAULTS
from passgo.locales import Wording


class Cell(NamedTuple):
    """`row` counts from 1, as a spreadsheet does, and `heading` is spelt as in the sheet."""

    text: str
    row: int
    heading: str = ""


class Findings:
    def __init__(self, file: str, language: str) -> None:
        self.file = shown(file)
        self.words = Wording(language)
        self.faults: list[Finding] = []
        self.notices: list[Finding] = []

    def placed(self, code: str, params: dict[str, Any], cell: Cell | None) -> Finding:
        if cell is None:
            return Finding(file=self.file, code=code, params=params)
        place = {"row": cell.row, "column": shown(cell.heading)}
        key = "sheet.cell" if cell.heading else "sheet.row"
        file = self.words.say(key, place | {"file": self.file})
        return Finding(file=file, code=code, params={"value": shown(cell.text)} | params | place)

    def refuse(self, fault: InvalidSetup, cell: Cell | None = None) -> None:
        if len(self.faults) == MOST_FAULTS:
            self.faults.append(self.placed("more_faults", {"count": MOST_FAULTS}, None))
            self.stop_at_faults()
        self.faults.append(self.placed(fault.code, fault.params, cell))

    def tell(self, code: str, cell: Cell | None = None, **params: Any) -> None:
        if len(self.notices) < MOST_FAULTS:
            self.notices.append(self.placed(code, params, cell))

    def stop_at_faults(self) -> None:
        if self.faults:
            raise bad_edition(self.file, self.faults, self.words)
