import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from classrooms.rosters.files import read, read_aside
from classrooms.rosters.listing import Doubt
from classrooms.rosters.refusals import MAX_BYTES, RosterError

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def names(data):
    listing = read(data.encode() if isinstance(data, str) else data)
    return [f"{entry.name.first}|{entry.name.last}" for entry in listing.entries()]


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
def test_the_command_reads_each_sample_without_a_question(sample, capsys):
    call_command("roster", SAMPLES / sample, "--json")
    printed = capsys.readouterr()
    assert (json.loads(printed.out), printed.err) == (EXPECTED[sample], "")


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
        "Roepnaam;Achternaam",
        "Vorname;Name",
        "Nombre;Apellidos",
        "Nome;Cognome",
    ],
)
def test_headings_are_understood_in_several_languages(headings):
    assert names(f"Year 3\n\nParent name;{headings}\nOdile;Robin;Blake") == ["Robin|Blake"]


@pytest.mark.parametrize(
    ("text", "pupils"),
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
        ('Student,ID\n  Points Possible,\n"Reed, Theo",7', "Theo|Reed"),
    ],
)
def test_lists_as_people_and_programs_write_them(text, pupils):
    assert names(text) == pupils.split()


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
    assert read(text.encode()).doubt is doubt


def test_a_row_without_a_first_name_is_reported():
    assert read("Nom;Prénom\nROUX;Léa\nBLIN;".encode()).left_out == ["BLIN"]


def test_a_pupil_whose_line_looks_like_a_caption_is_reported():
    assert read("Classe : CE2\nLéa\nHugo : PAI\nZoé".encode()).left_out == ["Hugo : PAI"]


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
    found = [(entry.name.first, entry.group) for entry in read(data).entries()]
    assert found == [("Léa", "A"), ("Tom", "B")]


def test_birth_dates_and_addresses_go_no_further_than_the_reader():
    kept = str(read((SAMPLES / "onde.csv").read_bytes()).as_json())
    assert "2018" not in kept
    assert "000000000XX" not in kept
    assert "rue Inventée" not in kept


REFUSED = {
    "pdf": b"%PDF-1.7\n",
    "picture": b"\xff\xd8\xff\xe0\x00\x10JFIF",
    "old-excel": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "other-spreadsheet": archive("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
    "document": archive("word/document.xml", ""),
    "unreadable": workbook(A=[["Léa"]])[:900],
    "too-big": b"a" * (MAX_BYTES + 1),
    "too-big-unpacked": archive("xl/sharedStrings.xml", bytes(51 * 1024 * 1024)),
    "too-long": b"Adam\n" * 5001,
    "nobody": "Nom;Prénom\n\nTotal;0\n".encode(),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_what_cannot_be_read_gets_advice(reason):
    with pytest.raises(RosterError) as refusal:
        read(REFUSED[reason])
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    "text", ["", " \n\n", "Sex;Age\nF;8\nM;8", "1;2\n3;4", "a@example.org\nb@example.org"]
)
def test_a_list_in_which_nobody_is_found_is_an_error(text):
    with pytest.raises(RosterError, match="No pupil was found"):
        names(text)


def test_five_thousand_rows_are_read():
    assert len(names("Prénom\n" + "Adam\n" * 5000)) == 5000


def test_another_process_reads_and_refuses_as_this_one_does():
    data = (SAMPLES / "ecoledirecte.xlsx").read_bytes()
    assert read_aside(data) == read(data)
    with pytest.raises(RosterError, match="5,000 rows"):
        read_aside(b"Adam\n" * 6000)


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
        entries = read(data).entries()
    except RosterError as refusal:
        assert str(refusal).endswith(".")
    else:
        assert entries
        assert all(entry.name.first for entry in entries)
