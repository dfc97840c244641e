"""From a sheet's bytes to its rows, each as its cells by column."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from passgo.editions.sheets.findings import Cell, Findings
from passgo.editions.sheets.sums import read_sum
from passgo.editions.sheets.vocabulary import column_of, meaning
from passgo.errors import InvalidSetup, shown
from passgo.errors.text import is_blank
from passgo.files.decoding import decode

MOST_BYTES = 500_000
MOST_COLUMNS = 200
# The headings are sought among this many rows, not counting blank ones.
MOST_TITLE_ROWS = 20
# A spreadsheet would take such a cell for a formula, a number or a date, but for an apostrophe.
NOT_TEXT = re.compile(r"[=+\-@'\d＝＋－＠]")

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^\w"\n])"?[,;\t]*\n', re.IGNORECASE)

Cells = dict[str, Cell]
_Line = tuple[int, list[str]]


def numbered_rows(raw: bytes, findings: Findings) -> dict[int, Cells]:
    """By the number in the `space` column. A blank cell is left out."""
    text, separators = _text(raw, findings), _SEPARATORS
    if declared := _DECLARED.match(text):
        text, separators = text[declared.end() :], declared[1]
    separator, start, headings = _headings(text, separators, findings.file)
    lines = [line for line in _lines(text, separator, findings.file) if line[0] > start]
    columns = _columns(start, headings, lines, findings)
    findings.stop_at_faults()
    rows: dict[int, Cells] = {}
    for row, texts in lines:
        cells = {
            columns[place]: Cell(text, row, headings[place])
            for place, text in enumerate(texts)
            if text and place in columns
        }
        number = _number(cells["space"].text) if "space" in cells else None
        if number is None:
            heading = next(headings[place] for place in columns if columns[place] == "space")
            _unnumbered(cells, cells.get("space", Cell("", row, heading)), findings)
        elif any(texts[len(headings) :]):
            findings.refuse(InvalidSetup.of("sheet_row_too_long"), Cell("", row))
        elif (first := rows.setdefault(number, cells)) is not cells:
            twice = InvalidSetup.of("sheet_space_twice", number=first["space"].row)
            findings.refuse(twice, cells["space"])
    if not rows and not findings.faults:
        raise InvalidSetup.of("sheet_without_rows", file=findings.file)
    return rows


def _number(text: str) -> int | None:
    found = read_sum(text.removeprefix("#").removesuffix("."), ())
    return None if found is None or any(found.currency) else found.amount


def _text(raw: bytes, findings: Findings) -> str:
    if len(raw) > MOST_BYTES:
        raise InvalidSetup.of("file_too_large", file=findings.file, count=MOST_BYTES)
    if raw.startswith(_WORKBOOKS):
        raise InvalidSetup.of("sheet_is_workbook", file=findings.file)
    try:
        return decode(raw, findings.file)
    except InvalidSetup:
        if b"\0" in raw or raw.startswith(codecs.BOM_UTF8):
            raise
    # It is what Excel's plain "CSV" is on Windows, wherever English or Swedish is spoken.
    findings.tell("sheet_code_page")
    return decode(raw.decode("cp1252", errors="replace").encode(), findings.file)


def _lines(text: str, separator: str, file: str) -> Iterator[_Line]:
    """The rows that are not blank."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    row = 0
    try:
        for row, texts in enumerate(reader, 1):
            # A quote that is never closed swallows the rows below it.
            if any(separator in cell and re.search(r"\n\d+[,;\t|]", cell) for cell in texts):
                raise InvalidSetup.of("sheet_open_quote", file=file, number=row)
            cells = ["" if is_blank(cell) else " ".join(cell.split()) for cell in texts]
            if any(cells):
                yield row, cells
    except csv.Error:
        most = csv.field_size_limit()
        raise InvalidSetup.of(
            "sheet_cell_too_long", file=file, number=row + 1, count=most
        ) from None


def _headings(text: str, separators: str, file: str) -> tuple[str, int, list[str]]:
    """The separator and the row that give the most known headings, with `space` among them."""
    best, most, unreadable = None, 1, None
    for separator in separators:
        try:
            for row, texts in islice(_lines(text, separator, file), MOST_TITLE_ROWS):
                known = set(map(column_of, texts[:MOST_COLUMNS])) - {None}
                if "space" in known and len(known) > most:
                    best, most = (separator, row, texts), len(known)
        except InvalidSetup as error:
            unreadable = error
    if best is None:
        raise unreadable or InvalidSetup.of("sheet_without_headings", file=file)
    if any(best[2][MOST_COLUMNS:]):
        raise InvalidSetup.of("sheet_too_wide", file=file, count=MOST_COLUMNS)
    return best


def _columns(
    row: int, headings: list[str], lines: list[_Line], findings: Findings
) -> dict[int, str]:
    columns = {place: name for place, text in enumerate(headings) if (name := column_of(text))}
    _choose_numbering(columns, headings, lines)
    if "group" not in columns.values():
        columns = {place: "group" if name == "colour" else name for place, name in columns.items()}
    first: dict[str, int] = {}
    for place, name in columns.items():
        if first.setdefault(name, place) != place:
            twice = InvalidSetup.of("sheet_column_twice", name=shown(headings[first[name]]))
            findings.refuse(twice, Cell("", row, headings[place]))
    if unread := [text for place, text in enumerate(headings) if text and place not in columns]:
        findings.tell("sheet_columns_unread", names=shown(", ".join(unread)))
    return columns


def _choose_numbering(columns: dict[int, str], headings: list[str], lines: list[_Line]) -> None:
    """Beside a column such as "Position", one called "Space" may hold names or kinds."""
    rivals = [place for place, name in columns.items() if name == "space"]
    top = [texts for _, texts in lines[:MOST_TITLE_ROWS]]
    numeric = [p for p in rivals if any(_number("".join(t[p : p + 1])) is not None for t in top)]
    spelt = {place: headings[place].casefold() for place in rivals}
    chosen = min(numeric or rivals, key=lambda place: spelt[place] != "space")
    for place in rivals:
        if place != chosen and spelt[place] != spelt[chosen]:
            del columns[place]
            lacking = [name for name in ("name", "kind") if name not in columns.values()]
            if lacking and place not in numeric:
                columns[place] = lacking[0]


def _unnumbered(cells: Cells, space: Cell, findings: Findings) -> None:
    """A note, a total or the headings again is no space. Anything fuller has lost its number."""
    is_total = any(meaning("word", cell.text, ["total"]) for cell in cells.values())
    if len(cells) < 2 or is_total or column_of(space.text) == "space":
        findings.tell("sheet_row_unread", Cell("", space.row))
    else:
        findings.refuse(InvalidSetup.of("sheet_not_a_space"), space)
