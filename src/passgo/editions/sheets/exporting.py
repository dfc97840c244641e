"""An edition's board as a sheet to start from."""

import csv
import io

from passgo.editions.outline import Part
from passgo.editions.sheets.grid import NOT_TEXT
from passgo.editions.sheets.vocabulary import COLUMNS, STREET_RENTS, usual_word
from passgo.locales import Wording


def write(data: Part, language: str = "en") -> str:
    """CSV, to be saved as UTF-8. Without the mark that it begins with, Excel garbles accents."""
    words = Wording(language)
    rows = [_row(data, number, words) for number in range(data["size"])]
    rents = [f"rent_{level}" for level in range(max(len(row["rents"]) for row in rows))]
    used = [column for column in COLUMNS if any(column in row for row in rows)]
    after = used.index("price") + 1 if "price" in used else len(used)
    columns = [*used[:after], *rents, *used[after:]]
    sheet = io.StringIO()
    # Quotes keep a name in one cell whichever separator the spreadsheet expects.
    separator = words.say("sheet.separator")
    out = csv.writer(sheet, delimiter=separator, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    out.writerow(_heading(column, language) for column in columns)
    for row in rows:
        cells = row | dict(zip(rents, row["rents"], strict=False))
        out.writerow(_guarded(cells.get(column, "")) for column in columns)
    return "\ufeff" + sheet.getvalue()


def _row(data: Part, number: int, words: Wording) -> Part:
    space = data["spaces"][str(number)]
    row = {key: space[key] for key in ("price", "tax") if key in space} | {
        "space": number,
        "kind": usual_word("kind", space["kind"], words.language),
        "name": words.text(space["name"]),
        "rents": space.get("rents", []),
    }
    if "deck" in space:
        row["deck"] = words.text(data["decks"][space["deck"]]["name"])
    if "group" in space:
        group = data["groups"][space["group"]]
        row |= group | {"name": row["name"], "group": words.text(group["name"])}
    return row


def _heading(column: str, language: str) -> str:
    if column in (*COLUMNS, *STREET_RENTS):
        return usual_word("column", column, language)
    return f"{usual_word('column', 'rent_0', language)} {column.removeprefix('rent_')}"


def _guarded(value: str | int) -> str | int:
    return f"'{value}" if isinstance(value, str) and NOT_TEXT.match(value) else value
