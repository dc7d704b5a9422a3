from collections import Counter

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from classrooms.limits import NAME_LENGTH
from classrooms.models import Pupil, SchoolClass
from tests.classrooms.rosters.test_reading import EXPECTED, SAMPLES, workbook
from tests.classrooms.teacher.pages import FilledIn, submit, url

CHECK = "Check the first name"


def paste(client, text, school_class=None):
    page = url("import", school_class) if school_class else url("new_class")
    return client.post(page, {"text": text})


def upload(client, data):
    return client.post(url("new_class"), {"file": SimpleUploadedFile("class.csv", data)})


def save(client, preview, **changes):
    return submit(client, preview, confirm="", **changes)


def imported(client, text):
    save(client, paste(client, text))
    return SchoolClass.objects.latest("pk")


def remarks(preview):
    return {
        row["line"].name.first: row["remark"] for row in preview.context["rows"] if row["remark"]
    }


def names(**which):
    return [pupil.name for pupil in Pupil.objects.filter(**which)]


@pytest.mark.parametrize("sample", EXPECTED)
def test_each_sample_is_previewed_then_saved(client, sample):
    preview = upload(client, (SAMPLES / sample).read_bytes())
    if sample == "onde.csv":
        preview = submit(client, preview, only="*")
    if sample == "no-header-role.csv":
        preview = submit(client, preview, first=0)
    ticked = [row["line"] for row in preview.context["rows"] if row["keep"].value()]
    assert [list(line.name[:2]) for line in ticked] == EXPECTED[sample]
    assert not Pupil.objects.exists()
    save(client, preview)
    assert [p.first_name for p in Pupil.objects.all()] == [first for first, _ in EXPECTED[sample]]
    assert len({p.picture for p in Pupil.objects.all()}) == len(set(names())) == len(names())


def test_she_picks_her_class_and_only_namesakes_keep_some_surname(client):
    question = upload(client, (SAMPLES / "onde.csv").read_bytes())
    assert "Save the class" not in question.text
    save(client, submit(client, question, only="CE2 A"))
    assert SchoolClass.objects.get().name == "CE2 A"
    assert names() == ["Léa Bri.", "Léa Bru.", "Jean-Noël", "Maëlys"]


def test_awkward_names_are_kept_and_told_apart(client):
    long = "Abcdef" * 10
    imported(client, f"Bo\n{long}\nLéa🦄\nAdam\nAdam\nZoe\u0301\nŁucja\nمحمد\n<b>\n=1+1")
    assert names() == ["Bo", long, "Léa🦄", "Adam", "Adam 2", "Zoé", "Łucja", "محمد", "<b>", "=1+1"]
    assert "<b>" not in client.get(url("class", SchoolClass.objects.get())).text


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Martin Robin\nBlake Morgan", {"order": "last-first"}),
        ("Martin Robin\nBlake Morgan".replace(" ", "\t"), {"first": 1}),
    ],
)
def test_nothing_is_saved_until_she_says_which_is_the_first_name(client, text, answer):
    question = save(client, paste(client, text))
    assert not SchoolClass.objects.exists()
    save(client, submit(client, question, **answer))
    assert names() == ["Robin", "Morgan"]


def test_she_corrects_the_columns_and_sees_the_result_before_it_is_saved(client):
    corrected = save(client, paste(client, "Prénom;Nom\nRoux;Léa\nBlin;Tom"), first=1)
    assert names() == []
    save(client, corrected)
    assert names() == ["Léa", "Tom"]


def test_she_unticks_a_line_and_mends_a_doubtful_first_name(client):
    preview = paste(client, "Full name\nMei Lin Zhao\nHelen Marwick\nTheo Silva Reed")
    save(client, preview, keep2=None, first3="Theo")
    assert names() == ["Mei Lin", "Theo"]


@pytest.mark.parametrize(
    ("data", "advice"), [(b"%PDF-1.7", "copy them and paste"), (b"", "No pupil was found")]
)
def test_a_file_that_cannot_be_read_gets_advice(client, data, advice):
    assert advice in upload(client, data).text
    assert not SchoolClass.objects.exists()


def test_a_whole_school_is_not_a_class(client):
    assert "more than 180 pupils" in save(client, paste(client, "Adam\n" * 181)).text
    assert not SchoolClass.objects.exists()


def test_a_preview_that_was_tampered_with_starts_again(client):
    page = save(client, paste(client, "Léa\nTom"), listing="nonsense")
    assert "Type or paste the names" in page.text


def test_she_is_asked_about_a_few_long_names_and_corrects_any(client):
    question = paste(client, "Léa B.\nTom Durand\nMarie Lou\nHugo - PAI arachide\nInes\nZoé")
    assert "Save the class" not in question.text
    assert "“Tom Durand” is called “Tom”." in question.text
    preview = submit(client, question, order="first-last")
    assert remarks(preview) == {"Marie": CHECK}
    save(client, preview, first2="Marie Lou", first4="Inès")
    assert names() == ["Léa B.", "Tom", "Marie Lou", "Hugo", "Inès", "Zoé"]


def test_a_name_that_is_too_long_is_sent_back_to_her(client):
    preview = paste(client, "Tom\n" + "A" * (NAME_LENGTH + 1))
    assert "This name is too long" in save(client, preview).text
    assert "This name is too long" in save(client, preview, first1="").text
    assert names() == []


def test_birth_dates_and_surnames_go_no_further_than_her_page(client):
    save(client, submit(client, upload(client, (SAMPLES / "onde.csv").read_bytes()), only="*"))
    stored = str([list(model.objects.values()) for model in (Pupil, SchoolClass)]).lower()
    for private in ("03/2018", "000000000xx", "inventée", "brivanel", "falgoux"):
        assert private not in stored + str(dict(client.session))


def test_she_says_that_our_heading_row_is_a_pupil(client):
    preview = paste(client, "ROUX;Léa;Élève\nBLIN;Tom;Délégué\nPAGE;Zoé;Déléguée")
    assert preview.context["reading"].listing.heading == 1
    corrected = submit(client, preview, heading="-", first=1, last=0)
    save(client, corrected)
    assert names() == ["Léa", "Tom", "Zoé"]


def test_she_points_out_headings_that_we_took_for_a_pupil(client):
    preview = paste(client, "Eesnimi\nLéa\nTom")
    save(client, submit(client, preview, heading=1))
    assert names() == ["Léa", "Tom"]


def test_a_row_that_she_ticks_is_a_pupil_and_stays_one_at_the_next_import(client):
    text = "Léa\nHugo : PAI\nZoé"
    save(client, paste(client, text), keep1="on", first1="Hugo")
    save(client, paste(client, text, SchoolClass.objects.get()))
    assert names(left=False) == names() == ["Léa", "Hugo", "Zoé"]


def test_where_we_find_nobody_she_still_sees_her_list(client):
    preview = paste(client, "Table Ronde\nJunior Academy")
    assert "No pupil was found" in preview.text
    assert "Tick at least one" in save(client, preview).text
    save(client, preview, keep1="on", first1="Junior")
    assert names() == ["Junior"]


def test_she_chooses_among_a_workbooks_sheets(client):
    data = workbook(A=[["Prénom"], ["Léa"]], B=[["N°", "Prénom"], [1, "Tom"]])
    question = upload(client, data)
    assert "Save the class" not in question.text
    save(client, submit(client, question, sheet=1))
    assert (SchoolClass.objects.get().name, names()) == ("B", ["Tom"])


@pytest.mark.parametrize("first", ["LÈa", "Zo‚", "InŠs", "Ma‘lysÈ"])
def test_a_name_whose_accents_came_out_wrong_is_marked(client, first):
    assert remarks(paste(client, f"Prénom\n{first}\nJean-Éric\nÉlise")) == {first: CHECK}


CELLS = "Nom|Prénom|Name|Classe|Role|Student|Teacher|Léa|Tom|ROUX|Reed, Al|Total|CE2|7|1/2/18|||"
grids = st.lists(st.lists(st.sampled_from(CELLS.split("|")), min_size=3, max_size=3), max_size=8)


@settings(max_examples=40, phases=[Phase.generate])
@given(grids, st.data())
def test_each_row_that_holds_anything_is_a_pupil_or_is_shown_as_left_out(client, grid, data):
    filled = [row for row in grid if any(row)]
    assume(filled)
    page = paste(client, "\n".join("\t".join(row) for row in grid))
    for _visit in range(2):  # As we guess, with our questions answered; and as she may correct it.
        fields = page.context["reading"].fields
        answers = {
            name: data.draw(st.sampled_from([str(value) for value, _ in field.choices]))
            for name, field in fields.items()
            if name in page.context["reading"].asked or data.draw(st.booleans())
        }
        page = submit(client, page, **answers)
        rows = page.context["rows"]
        shown = [text for row in rows if not row["line"].shift for text, _role in row["cells"]]
        shown += [text for row in page.context["rest"] for text in row.split(". ")[1].split(" · ")]
        assert Counter(filter(None, shown)) >= Counter(c for row in filled for c in row if c)

    if page.context["form"]:
        ticked = [name for name in FilledIn(page).values if name.startswith("keep")]
        assert len(ticked) == sum(not row["line"].left_out for row in rows)
        assert page.text.count('class="reason"') == len(rows)
        save(client, page)
        assert len(names()) == len(ticked)
        SchoolClass.objects.all().delete()


@pytest.mark.parametrize(
    ("megabytes", "status", "cause"),
    [(3, 200, "more than 5,000 rows"), (6, 200, "larger than 5 MB"), (9, 413, "too much text")],
)
def test_a_huge_paste_is_refused_with_its_cause(client, megabytes, status, cause):
    page = paste(client, "Adam Reed\n" * (megabytes * 105_000))
    assert (page.status_code, cause in page.text) == (status, True)
    assert len(page.content) < 100_000
