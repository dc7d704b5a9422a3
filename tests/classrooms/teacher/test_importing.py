import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from classrooms.limits import NAME_LENGTH
from classrooms.models import Pupil, SchoolClass
from tests.classrooms.rosters.test_reading import EXPECTED, SAMPLES
from tests.classrooms.teacher.pages import submit, url


def paste(client, text, school_class=None):
    page = url("import", school_class) if school_class else url("new_class")
    return client.post(page, {"text": text})


def upload(client, data):
    return client.post(url("new_class"), {"file": SimpleUploadedFile("class.csv", data)})


def save(client, preview, **changes):
    return submit(client, preview, confirm="", **changes)


def imported(client, text):
    save(client, paste(client, text))
    return SchoolClass.objects.get()


def names(**which):
    return [pupil.name for pupil in Pupil.objects.filter(**which)]


@pytest.mark.parametrize("sample", EXPECTED)
def test_each_sample_is_previewed_then_saved(client, sample):
    preview = upload(client, (SAMPLES / sample).read_bytes())
    if sample == "onde.csv":
        preview = submit(client, preview, only="*")
    assert [list(name[:2]) for name in preview.context["form"].rows.values()] == EXPECTED[sample]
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
    save(client, preview, keep1=None, first2="Theo")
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


def test_importing_again_keeps_each_childs_row_and_settings(client):
    school_class = imported(client, "BRIVANEL Léa\nBRUSQUIN Léa\nROUX Tom\nBLIN Zoé")
    Pupil.objects.filter(suffix="Bru.").update(aids={"calm": True})
    before = dict(Pupil.objects.values_list("pk", "picture"))
    save(client, paste(client, "BRUSQUIN Lea\nBRIVANEL Léa\nROUX Tom\nPAGE Ian", school_class))
    assert (names(left=False), names(left=True)) == (
        ["Léa Bri.", "Lea Bru.", "Tom", "Ian"],
        ["Zoé"],
    )
    assert names(aids={"calm": True}) == ["Lea Bru."]
    assert before.items() < dict(Pupil.objects.values_list("pk", "picture")).items()


@pytest.mark.parametrize(
    "text", ["Adam\nAdam\nLéa B.\nLéa M.", "ROUX Adam\nROUX Adam\nBO Léa\nBOL Léa"]
)
def test_importing_the_same_list_twice_changes_nothing(client, text):
    school_class = imported(client, text)
    before = list(Pupil.objects.values())
    assert save(client, paste(client, text, school_class)).redirect_chain
    assert list(Pupil.objects.values()) == before


def test_when_a_second_lea_arrives_she_is_asked_which_one_she_knew(client):
    school_class = imported(client, "ROUX Léa\nBLIN Tom")
    lea = Pupil.objects.get(first_name="Léa")
    asked = save(client, paste(client, "MARTIN Léa\nROUX Léa\nBLIN Tom", school_class))
    assert "Say who this is" in asked.text
    assert "for another line" in save(client, asked, who0=lea.pk, who1=lea.pk).text
    save(client, asked, who0=0, who1=lea.pk)
    assert names() == ["Léa R.", "Tom", "Léa M."]


def test_pasting_two_newcomers_takes_nobody_off_the_list(client, school_class):
    save(client, paste(client, "Ian\nZoé", school_class))
    assert len(names(left=False)) == 28


def test_a_pupil_whom_she_renamed_can_be_pointed_out(client):
    school_class = imported(client, "Seb\nTom\nZoé")
    seb = Pupil.objects.get(first_name="Seb")
    save(client, paste(client, "Sébastien\nTom\nZoé", school_class), who0=seb.pk)
    assert (names(pk=seb.pk, left=False), len(names())) == (["Sébastien"], 3)


def test_she_is_asked_about_a_few_long_names_and_corrects_any(client):
    question = paste(client, "Léa B.\nTom Durand\nMarie Lou\nHugo - PAI arachide\nInes\nZoé")
    assert "Save the class" not in question.text
    assert "“Tom Durand” is called “Tom”." in question.text
    preview = submit(client, question, order="first-last")
    doubtful = [line["name"].first for line in preview.context["form"].lines() if line["doubtful"]]
    assert doubtful == ["Marie"]
    save(client, preview, first2="Marie Lou", first4="Inès")
    assert names() == ["Léa B.", "Tom", "Marie Lou", "Hugo", "Inès", "Zoé"]


def test_the_same_correction_at_the_next_import_finds_the_same_child(client):
    text = "ROUX Sébastien\nBLIN Tom\nPAGE Zoé"
    save(client, paste(client, text), first0="Seb")
    before = list(Pupil.objects.values())
    save(client, paste(client, text, SchoolClass.objects.get()), first0="Seb")
    assert list(Pupil.objects.values()) == before


def test_a_name_that_is_too_long_is_sent_back_to_her(client):
    preview = paste(client, "Tom\n" + "A" * (NAME_LENGTH + 1))
    assert "This name is too long" in save(client, preview).text
    assert "This name is too long" in save(client, preview, first1="").text
    assert names() == []
