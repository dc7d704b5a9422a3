import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from classrooms.rosters.files import read
from classrooms.rosters.listing import Doubt, LeftOut
from classrooms.rosters.refusals import MAX_BYTES, RosterError

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def pupils(data):
    listings = read(data.encode() if isinstance(data, str) else data)
    return [line for listing in listings if listing.found for line in listing.pupils()]


def names(data):
    return [f"{line.name.first}|{line.name.last}" for line in pupils(data)]


def left_out(text):
    return {line.row: line.left_out for line in read(text.encode())[0].lines() if line.left_out}


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def archive(name, content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("sample", EXPECTED)
def test_the_command_reads_each_sample(sample, capsys):
    call_command("roster", SAMPLES / sample, "--json")
    printed = capsys.readouterr()
    assert json.loads(printed.out) == EXPECTED[sample]
    # Nothing in that one tells first names from surnames.
    assert bool(printed.err) == (sample == "no-header-role.csv")


def test_the_command_shows_every_row_that_it_left_out(capsys):
    call_command("roster", SAMPLES / "kolibri-users.csv")
    first, *_others, last = capsys.readouterr().out.splitlines()
    assert (first.split(), last) == (["Amara", "Bellweather"], "Left out: Helen Wrenfield")


def test_the_command_says_when_it_guesses_and_can_be_told(tmp_path, capsys):
    (file := tmp_path / "class.txt").write_text("Robin Morgan\nLaurie Blake\n")
    call_command("roster", file)
    assert "--order" in capsys.readouterr().err
    call_command("roster", file, "--json", "--order", "last-first")
    assert json.loads(capsys.readouterr().out) == [["Morgan", "Robin"], ["Blake", "Laurie"]]


def test_the_command_says_when_a_file_is_missing(tmp_path):
    with pytest.raises(CommandError, match="cannot be opened"):
        call_command("roster", tmp_path / "class.csv")


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"]
)
@pytest.mark.parametrize("separator", [";", ",", "\t", "|"])
def test_encoding_and_separator_make_no_difference(encoding, separator):
    text = "NOM;Prénom\r\nLEFÈVRE;Zoé\r\n\r\nMÜLLER;Maëlys\r\nTotal;2\r\n".replace(";", separator)
    assert names(text.encode(encoding)) == ["Zoé|LEFÈVRE", "Maëlys|MÜLLER"]


@pytest.mark.parametrize(
    "headings",
    [
        "PRENOM;NOM DE FAMILLE",
        "Prénom de l’élève;Nom de l’élève",
        "student_first_name;student_last_name",
        "StudentFirstName;StudentLastName",
        "Legal Forename;Legal Surname",
        "Name;Surname",
        "First name (First Name);Last name （LAST_NAME）",
        "Roepnaam;Achternaam",
        "Vorname;Name",
        "Nombre;Apellidos",
        "Nome;Cognome",
    ],
)
def test_headings_are_understood_in_several_languages(headings):
    assert names(f"Year 3\n\nParent name;{headings}\nOdile;Robin;Blake") == ["Robin|Blake"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Léa, Tom, Zoé", "Léa| Tom| Zoé|"),
        ("Liste des élèves\nCE2 B\n- Léa\n- Tom\n2 élèves", "Léa| Tom|"),
        ("Hugo - PAI arachide\nZOÉ – PAI\nTom (AESH) — lundi", "Hugo| ZOÉ| Tom|"),
        ("Jean-Noël (PAI - lait)\nROUX - Léa", "Jean-Noël| Léa|ROUX"),
        ("Prénom\nLéa\nTom", "Léa| Tom|"),
        ("Léa, Tom, Zoé\nAdam, Inès", "Léa| Tom| Zoé| Adam| Inès|"),
        ("Nom Prénom Né le\nROUX Léa 01/02/2018 F\nFait le 10/11/2026", "Léa|ROUX"),
        ("Bo\n🦄\nŁucja\nمحمد\n<b>\n=1+1", "Bo| 🦄| Łucja| محمد| <b>| =1+1|"),
        ("Léa PAGE\nTom McTARROW", "Léa|PAGE Tom|McTARROW"),
        ("1\tLéa\tROUX\tF\n2\tTom\tBLIN\tM", "Léa|ROUX Tom|BLIN"),
        ("Name\nReed, Theo\nBlake, Isla", "Theo|Reed Isla|Blake"),
        ("Nom Prénom\nRoux Robin", "Robin|Roux"),
        ('Nom;Prénom\nROUX;"Léa\nBLIN;Tom', "Léa|ROUX Tom|BLIN"),
        ("sep=;\nNom;Prénom\nROUX;LÃ©a", "Léa|ROUX"),
        ("Nom;Prénom\nROUX;Léa\nNom;Prénom\nBLIN;Tom", "Léa|ROUX Tom|BLIN"),
        ("Name,Role\nIsla,Student\nHelen,Teacher\nTheo,Student", "Isla| Theo|"),
        ("Full Name\tUser Action\nIsla Reed (Guest)\tJoined\nIsla Reed\tLeft", "Isla|Reed"),
        ("Isla,Reed,Student\nHelen,Blake,Teacher\nTheo,Page,Student", "Isla|Reed Theo|Page"),
        ("Nom;Prénom\nROUX;Léa\nBLIN;Tom\n\nOdile MARTIN", "Léa|ROUX Tom|BLIN"),
        ("École\nCE2\nÉlève;Sexe\nLéa Roux;F\nTom Blin;M\n\nBonne rentrée", "Léa|Roux Tom|Blin"),
        ("ROUX;Léa;Élève\nBLIN;Tom;Élève", "Léa|ROUX Tom|BLIN"),
        ("Nom;Prénom;Parent\nROUX;Léa;Odile\nROUX;Léa;Yves", "Léa|ROUX"),
        ("Nom;Prénom;Né le;Parent\nBO;Al;1/2/18;Odile\nBO;Al;3/4/18;Yves", "Al|BO Al|BO"),
        ("Prénom;Parent\nLéa;Odile\nLéa;Yves", "Léa| Léa|"),
        ('Student,ID\n  Points Possible,\n"Reed, Theo",7', "Theo|Reed"),
    ],
)
def test_lists_as_people_and_programs_write_them(text, expected):
    assert names(text) == expected.split()


def test_one_name_in_another_alphabet_does_not_change_the_encoding():
    data = (SAMPLES / "no-header-role.csv").read_bytes().replace(b"Priya", "Буви Зивуло".encode())
    assert "Буви Зивуло|Dunmore" in names(data)


def test_a_dutch_particle_joins_its_surname():
    assert names("Roepnaam;Tussenvoegsel;Achternaam\nFien;van der;Brul") == ["Fien|van der Brul"]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Martin\tRobin\nBlake\tMorgan", Doubt.COLUMNS),
        ("Martin Robin\nBlake Morgan", Doubt.ORDER),
        ("ROUX Léa\nBLIN Tom\nPAGE Ian\nBo Zoé\nO Min\nREED Al", Doubt.ORDER),
        ("Léa Martin\nHugo\nInès\nZoé", Doubt.ORDER),
        ("Marie Lou\nHugo\nInès", Doubt.ORDER),
        ("Léa B.\nHugo\nInès", None),
        ("Prénom\nMarie Lou\nHugo\nInès", None),
        ("Who;Sex;Age\nRobin;F;8\nMorgan;M;8", Doubt.COLUMNS),
        ("Élève\nMARTIN ROBIN\nBLAKE MORGAN", Doubt.ORDER),
    ],
)
def test_what_is_ambiguous_is_asked(text, doubt):
    assert read(text.encode())[0].doubt is doubt


def test_a_row_without_a_first_name_is_reported():
    assert left_out("Nom;Prénom\nROUX;Léa\n\nBLIN;") == {1: LeftOut.HEADINGS, 4: LeftOut.NO_NAME}


def test_a_pupil_whose_line_looks_like_a_caption_is_reported():
    assert left_out("Classe : CE2\nLéa\nHugo : PAI\nZoé").keys() == {1, 3}


def test_a_list_typed_in_two_columns_shows_the_second_too():
    lines = read("ROUX Léa\tBLIN Tom\nPAGE Zoé\t".encode())[0].lines()
    assert [(line.name.first, line.left_out) for line in lines] == [
        ("Léa", None),
        ("Tom", LeftOut.ELSEWHERE),
        ("Zoé", None),
    ]


@pytest.mark.parametrize(
    ("headings", "one", "other"),
    [
        ("Mère;Père", "Anne;", ";Paul"),
        ("Relationship;Email", "Aunt;a@example.org", "Uncle;p@example.org"),
        ("Né le;Contact", "01/02/2017;Anne", "01/02/2017;Paul"),
    ],
)
def test_a_child_with_a_row_for_each_adult_is_one_pupil(headings, one, other):
    text = f"Nom;Prénom;{headings}\nROUX;Léa;{one}\nROUX;Léa;{other}\nROUX;Tom;{one}"
    assert names(text) == ["Léa|ROUX", "Tom|ROUX"]


def test_a_second_column_of_first_names_is_shown_but_not_taken_for_pupils():
    lines = read("Nom;Prénom;Nom;Prénom\nROUX;Léa;BLIN;Odile".encode())[0].lines()
    assert [(line.name.first, line.left_out) for line in lines[1:]] == [
        ("Léa", None),
        ("Odile", LeftOut.ELSEWHERE),
    ]


@pytest.mark.parametrize(
    "data",
    [
        "Prénom;Classe\nLéa;A\nTom;B".encode(),
        "Classe : A\nPrénom\nLéa\n\nClasse : B\nPrénom\nTom".encode(),
        workbook(Notes=[["See over"]], A=[["Prénom"], ["Léa"]], B=[["N°", "Prénom"], [1, "Tom"]]),
    ],
    ids=["column", "titles", "sheets"],
)
def test_several_classes_in_one_file_are_told_apart(data):
    found = [(line.name.first, line.group) for line in pupils(data)]
    assert found == [("Léa", "A"), ("Tom", "B")]


REFUSED = {
    "pdf": b"%PDF-1.7\n",
    "picture": b"\xff\xd8\xff\xe0\x00\x10JFIF",
    "unreadable": workbook(A=[["Léa"]])[:900],
    "too-big": b"a" * (MAX_BYTES + 1),
    "too-big-unpacked": archive("xl/sharedStrings.xml", bytes(51 * 1024 * 1024)),
    "too-long": b"Adam\n" * 5001,
    "nobody": b" \n\n",
}


@pytest.mark.parametrize("reason", REFUSED)
def test_what_cannot_be_read_gets_advice(reason):
    with pytest.raises(RosterError) as refusal:
        read(REFUSED[reason])
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    "data",
    [
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
        archive("word/document.xml", ""),
        archive("Index/Document.iwa", ""),
        archive("class.csv", "Tom"),
        b"{\\rtf1 Tom}",
        b"<html><table>",
        bytes(range(32)) * 9,
    ],
    ids=["doc", "docx", "numbers", "zip", "rtf", "html", "binary"],
)
def test_a_kind_of_file_that_we_do_not_read_is_not_called_damaged(data):
    with pytest.raises(RosterError, match="The site cannot read this file: save the list as"):
        read(data)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Nom;Prénom\n\nTotal;0\n",
        "Sex;Age\nF;8\nM;8",
        "1;2\n3;4",
        "a@example.org\nb@example.org",
    ],
)
def test_a_list_in_which_nobody_is_found_is_an_error(text, tmp_path):
    (file := tmp_path / "class.csv").write_text(text, encoding="utf-8")
    with pytest.raises(CommandError, match="No pupil was found"):
        call_command("roster", file)


def test_five_thousand_rows_are_read():
    assert len(names("Prénom\n" + "Adam\n" * 5000)) == 5000


def test_another_process_reads_and_refuses_as_this_one_does():
    data = (SAMPLES / "onde.csv").read_bytes()
    assert read(data + b"\n" * 9000) == read(data)
    with pytest.raises(RosterError, match="5,000 rows"):
        read(b"Adam\n" * 6000)


@st.composite
def damaged_samples(draw):
    data = (SAMPLES / draw(st.sampled_from(sorted(EXPECTED)))).read_bytes()
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=8)) + data[start + draw(st.integers(0, 300)) :]


PIECES = ["Nom", "Prénom", "Name", "Classe", "Role", "Léa", "DE", "B.", *';,\t\n\n"1( ']
jumbles = st.lists(st.sampled_from(PIECES), max_size=30).map(lambda some: "".join(some).encode())


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.binary() | damaged_samples() | jumbles)
def test_any_file_gives_pupils_or_advice(data):
    try:
        found = pupils(data)
    except RosterError as refusal:
        assert str(refusal).endswith(".")
    else:
        assert all(line.name.first for line in found)
