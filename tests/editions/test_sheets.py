"""Boards from spreadsheets, and back."""

import copy
import csv
import io
from fractions import Fraction
from pathlib import Path

import pytest

from passgo import InvalidSetup, editions
from passgo.editions import sheets
from passgo.editions.scaling import scaled
from tests.editions.odd import odd_edition
from tests.manual.pages import examples

ABBA, JUNIOR, CLASSIC = (editions.built_in(name).data for name in editions.BUILT_IN)
PLAIN = "space,name,price\n1,Västra gatan,1200\n3,Söder,70\n"
VILLAGE = """space,kind,name,group,price
0,go,,,
1,street,Mill Lane,Hill,60
2,chance,,,
3,street,High Street,Hill,80
4,tax,Toll,,75
5,railroad,Halt,,
6,jail,,,
7,street,Pond Row,Purple,200
8,street,Church Row,Purple,220
9,utility,Well,,150
10,free parking,,,
11,community chest,,,
"""


def read(sheet, base=CLASSIC):
    return sheets.read(sheet.encode() if isinstance(sheet, str) else sheet, base, "b.csv")


def codes(imported):
    return [notice["code"].removeprefix("sheet_") for notice in imported.notices]


def priced(base, factor, form="{}"):
    deeds = {number: space for number, space in base["spaces"].items() if "price" in space}
    rows = (
        f"{number};{form.format(int(deed['price'] * factor))}" for number, deed in deeds.items()
    )
    return "\n".join(["space;price", *rows])


@pytest.mark.parametrize(
    "sheet",
    [
        PLAIN.replace(",", ";"),
        PLAIN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("\n1,", "\n#1.,").replace("\n3,", "\n3.0E+00,"),
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("cp1252"),
        "sep=;\n" + PLAIN.replace(",", ";"),
        "Our board,,\n\n" + PLAIN.replace("\n", "\n,,\n") + "Total,,1270\n",
        'PRIS (kr), Ruta ,Namn,Notes\n"1,200", 1 , Västra  gatan ,"a\nb"\n70.00,3.0,Söder,\n',
        "Name,Space,Position,Price\nVästra gatan,Street,1,1200\nSöder,Street,3,70\n",
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(sheet):
    expected = copy.deepcopy(CLASSIC)
    expected["spaces"]["1"] |= {"name": {"en": "Västra gatan"}, "price": 1200}
    expected["spaces"]["3"] |= {"name": {"en": "Söder"}, "price": 70}
    assert read(sheet).data == expected


@pytest.mark.parametrize(
    ("text", "price"),
    [
        *[
            (t, 1200)
            for t in ("$1,200", "1 200 kr", "1\xa0200,00 kr", "kr. 1.200", "1'200", "1.2K")
        ],
        *[(t, 1200) for t in ("$1,200.00", "1.200,00 €", "1200:-", "M1200", "1.2E+03", "'1200")],
        *[(t, 1_250_000) for t in ("1.25M", "$1.250M", "1,25 mkr", "1.250.000")],
    ],
)
def test_sums_as_people_write_them(text, price):
    assert read(f"space;price\n1;{text}").data["spaces"]["1"]["price"] == price


def test_juniors_m_is_its_currency_and_no_million():
    spaces = read("space,price\n1,M2\n2,3M", JUNIOR).data["spaces"]
    assert (spaces["1"]["price"], spaces["2"]["price"]) == (2, 3)


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        *[
            (f"space;Pris\n\n1;{text}", f'row 3, column "Pris": "{text}" is not a whole sum')
            for text in ("6O", "60.5", "-60", "1,20,0", "#REF!", "1000000001", "1e99")
        ],
        ("space,name\n1,A\n01,B", 'row 3, column "space": this space is also in row 2'),
        ("space,name,price\n,A,60", 'row 2, column "space": write the space'),
        ("space,name,price\n1,A,$1,200", "row 2: there are more cells"),
        ("space,price,Cost\n1,2,3", 'row 1, column "Cost": this means the same'),
        ('space,name\n1,"A\n3,B\n', "row 2: a quotation mark"),
        (
            "space,kind\n1,stret",
            'row 2, column "kind": kind cannot be "stret". Did you mean "street"',
        ),
        ("space,kind\n2,street", 'row 2: this space needs a value under "name"'),
        ("space,price\n2,100", 'row 2: this space needs a value under "kind"'),
        ("space,kind\n20,jail", 'row 2, column "kind": '),
        ("space,kind,group\n1,street,\n5,station,brown", 'row 3, column "group": groups.brown'),
        ("space,kind\n42,tax", "each of these spaces: 40, 41."),
        ("space,kind\n60,tax", 'row 2, column "space": a board has at most 60'),
        ("space,name\n1," + "a" * 601, 'row 2, column "name": spaces.1.name'),
        ("space,name\n1,\x1b[32mA", 'row 2, column "name": spaces.1.name'),
        ("name,price\nA,1", "needs a row of headings"),
        ("", "needs a row of headings"),
        ("space,name\n", "no row for any space"),
        (b"PK\x03\x04\xff", "Save the sheet as CSV"),
        ("space,name" + ",x" * 199, "more than 200 columns"),
        pytest.param(" " * 500_001, "limit of 500,000 bytes", id="large"),
        pytest.param("space,name\n" + "1,A\n" * 999, "more faults than these 100", id="flood"),
    ],
)
def test_a_fault_names_its_place(sheet, words):
    with pytest.raises(InvalidSetup) as refused:
        read(sheet)
    assert words in str(refused.value)


def test_a_new_price_keeps_its_rents_and_says_so():
    imported = read("space,price,Rent with 2 houses\n1,80,\n3,60,61")
    assert imported.data["spaces"]["1"]["rents"] == [2, 10, 30, 90, 160, 250]
    assert imported.data["spaces"]["3"]["rents"] == [4, 20, 61, 180, 320, 450]
    assert [notice["params"] for notice in imported.notices] == [{"names": "1"}]


def test_rents_in_one_cell_and_zeros_in_a_stations_spare_columns():
    spaces = read('space,rents\n1,"1, 2, 3, 4, 5, 6"\n5,30/60/120/240/0/0').data["spaces"]
    assert (spaces["1"]["rents"], spaces["5"]["rents"]) == ([1, 2, 3, 4, 5, 6], [30, 60, 120, 240])


def test_a_board_in_millions_scales_all_that_it_inherits():
    imported = read(priced(CLASSIC, 10_000, "{} kr"))
    data = imported.data
    assert codes(imported) == ["scaled_up", "currency"]
    assert not imported.warnings
    money = [data["money"][key] for key in ("starting_cash", "salary", "fine", "prefix", "suffix")]
    assert money == [15_000_000, 2_000_000, 500_000, "", " kr"]
    assert data["money"]["notes"][0] == [5_000_000, 2]
    assert (data["spaces"]["4"]["tax"], data["spaces"]["4"]["percent"]) == (2_000_000, 10)
    assert data["spaces"]["12"]["rents"] == [40_000, 100_000]
    assert data["groups"]["brown"]["house_price"] == 500_000
    assert data["decks"]["chance"]["cards"]["pay_15"]["amount"] == 150_000
    assert data["stock"] == CLASSIC["stock"]


def test_a_cheap_board_and_a_junior_one_scale_too():
    assert read(priced(CLASSIC, Fraction(1, 10))).data["money"]["starting_cash"] == 150
    assert read(priced(JUNIOR, 100), JUNIOR).data["stock"] == {"notes": 7000, "presents": 8}


def test_a_whole_smaller_board_drops_what_it_has_no_use_for():
    imported = read(VILLAGE)
    data, spaces = imported.data, imported.data["spaces"]
    assert data["size"] == len(spaces) == 12
    assert list(data["groups"]) == ["stations", "utilities", "hill", "purple"]
    assert (spaces["2"]["deck"], spaces["11"]["deck"], spaces["4"]["tax"]) == (
        "chance",
        "chest",
        75,
    )
    assert spaces["6"] == CLASSIC["spaces"]["10"]
    assert spaces["7"]["rents"] == [16, 80, 220, 600, 800, 1000]
    assert data["groups"]["purple"]["house_price"] == 100
    assert data["groups"]["purple"]["colour"] != data["groups"]["hill"]["colour"]
    assert "advance_39" not in data["decks"]["chance"]["cards"]
    assert {"resized", "new_group", "card_removed", "card_strays"} <= set(codes(imported))


def test_the_first_rows_alone_leave_the_rest_of_the_board():
    imported = read("space,name\n" + "".join(f"{number},N{number}\n" for number in range(14)))
    assert (imported.data["size"], codes(imported)) == (40, ["rest_kept"])


def test_a_fifth_station_gives_all_five_a_fifth_rent():
    spaces = read("space,name,group,price\n40,Harbour,railroads,200").data["spaces"]
    assert spaces["40"]["kind"] == "station"
    assert spaces["40"]["rents"] == spaces["5"]["rents"] == [25, 50, 100, 200, 400]


def test_a_group_that_is_named_for_its_kind_is_the_inherited_one():
    assert read("space,group\n5,Railroad\n12,Verk", ABBA).data == ABBA


def test_a_sheet_may_count_go_as_1():
    spaces = read("space,name\n1,Start\n2,Mill Lane").data["spaces"]
    assert [spaces[number]["name"]["en"] for number in "01"] == ["Start", "Mill Lane"]


def test_a_street_moved_to_another_group_does_not_repaint_it():
    data = read(sheets.write(CLASSIC).replace('Baltic Avenue","Brown', 'Baltic Avenue","Red')).data
    assert (data["spaces"]["3"]["group"], data["groups"]) == ("red", CLASSIC["groups"])


def test_a_renamed_single_loses_its_sleeve_and_the_base_is_left_alone():
    before = copy.deepcopy(ABBA)
    assert not {"picture", "caption"} & read(PLAIN, ABBA).data["spaces"]["1"].keys()
    assert before == ABBA


@pytest.mark.parametrize("language", ["en", "sv"])
@pytest.mark.parametrize("name", [*editions.BUILT_IN, *range(8)])
def test_an_export_reads_back_as_the_same_edition(name, language):
    data = odd_edition(name) if isinstance(name, int) else editions.built_in(name).data
    imported = read(sheets.write(data, language), data)
    assert (imported.data, imported.notices) == (data, [])


def test_an_export_holds_every_figure_of_the_board():
    dear = scaled(CLASSIC, Fraction(3, 2))
    data = read(sheets.write(dear)).data
    assert (data["spaces"], data["groups"]) == (dear["spaces"], dear["groups"])


@pytest.mark.parametrize("name", ["=1+1", "+46", "-", "@home", "1-2", "'Til", "'=x"])
def test_an_exported_name_stays_text(name):
    data = copy.deepcopy(CLASSIC)
    data["spaces"]["1"]["name"] = {"en": name}
    sheet = sheets.write(data)
    assert list(csv.reader(io.StringIO(sheet)))[2][2] == f"'{name}"
    assert read(sheet).data == data


@pytest.mark.parametrize(
    ("base", "sheet"),
    [
        ("abba", VILLAGE),
        ("abba", "space,name,group\n1,Waterloo,\n3,Ring Ring,\n6,Nytt,Öst & väst\n8,,red"),
        ("abba", priced(ABBA, 10_000, "{} kr")),
        ("junior-party", priced(JUNIOR, 10)),
    ],
    ids=["village", "names", "millions", "junior"],
)
def test_the_command_writes_a_file_that_is_the_sheets_edition(command, write, base, sheet):
    arguments = ["--extends", base, "--from", write(sheet, "b.csv")]
    status, output, _ = command("edition", "new", "town", *arguments)
    assert (status, output.startswith("b.csv")) == (0, True)
    expected = read(sheet, editions.load(base).data).data | {"name": {"en": "Town"}}
    assert editions.load("town.toml").data == expected


def test_exporting_never_overwrites_and_says_how_to_go_on(command, write):
    write('extends = "junior-party"\nspaces.1.price = 2')
    output = command("edition", "export", "mine.toml", "b")[1]
    assert command(*output.split("passgo ")[-1].split())[0] == 0
    assert editions.load("b.toml").data["spaces"] == editions.load("mine.toml").data["spaces"]
    assert "already exists" in command("edition", "export", "abba", "b.csv")[2]


def test_a_faulty_sheet_writes_nothing_and_is_refused_in_swedish(command, write):
    sheet = write("ruta;typ\n1;gata", "b.csv")
    arguments = ["--extends", "junior-party", "--from", sheet, "--language", "sv"]
    status, _, errors = command("edition", "new", "town", *arguments)
    assert (status, Path("town.toml").exists()) == (2, False)
    assert "b.csv, rad 2, kolumn ”typ”" in errors
    assert "station" not in errors


def test_the_manuals_commands_print_what_is_shown(command, write):
    write(examples("spreadsheets.md", "csv")[0], "town.csv")
    _, *sessions = examples("spreadsheets.md", "console")[0].split("$ passgo ")
    assert len(sessions) == 2
    for session in sessions:
        line, expected = session.split("\n", 1)
        assert command(*line.split())[1].startswith(expected.removesuffix("...\n"))


def test_a_station_among_the_streets_of_a_group_is_refused():
    sheet = """space,kind,name,group,price,house price
1,street,Mill Lane,Hill,60,70
3,railroad,Halt,Hill,200,
6,street,High Street,Hill,80,70
"""

    with pytest.raises(InvalidSetup, match="row"):
        read(sheet)


def test_a_cell_past_the_readers_limit_is_not_blamed_on_a_quotation_mark():
    with pytest.raises(InvalidSetup, match="row 2: a cell has more than 131,072 characters"):
        sheets.read(b"space,name\n1," + b"a" * 140_000, editions.load("abba").data, "long.csv")
