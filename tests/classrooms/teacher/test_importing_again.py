"""A new list finds each child's record, and asks rather than give it to another child."""

import pytest

from classrooms.models import Pupil, SchoolClass
from classrooms.preparing import class_list
from tests.classrooms.teacher.pages import FilledIn, submit, url
from tests.classrooms.teacher.test_importing import imported, names, paste, remarks, save

OTHERS = "\nBLIN Tom\nPAGE Zoé\nREED Ian"
ASKED = "so that each child keeps their history"
CALM = {"calm": True}


def stored():
    return list(Pupil.objects.values())


def lea():
    return Pupil.objects.earliest("pk")


def as_release_1_stored_them():
    Pupil.objects.update(first_name_digest="", surname_digest="")


@pytest.fixture
def ce2(client):
    made = imported(client, "ROUX Léa" + OTHERS)
    Pupil.objects.filter(first_name="Léa").update(aids=CALM)
    return made


def test_each_child_keeps_their_row_and_settings(client):
    school_class = imported(client, "BRIVANEL Léa\nBRUSQUIN Léa\nROUX Tom\nBLIN Zoé")
    Pupil.objects.filter(suffix="Bru.").update(aids=CALM)
    before = dict(Pupil.objects.values_list("pk", "picture"))
    save(client, paste(client, "BRUSQUIN Lea\nBRIVANEL Léa\nROUX Tom\nPAGE Ian", school_class))
    assert names(left=False) == ["Léa Bri.", "Léa Bru.", "Tom", "Ian"]
    assert (names(left=True), names(aids=CALM)) == (["Zoé"], ["Léa Bru."])
    assert before.items() < dict(Pupil.objects.values_list("pk", "picture")).items()


@pytest.mark.parametrize(
    "text", ["Adam\nAdam\nLéa B.\nLéa M.", "ROUX Adam\nROUX Adam\nBO Léa\nBOL Léa", "🦄\n🐙"]
)
def test_the_same_list_twice_changes_nothing(client, text):
    school_class = imported(client, text)
    before = stored()
    assert save(client, paste(client, text, school_class)).redirect_chain
    assert stored() == before


def test_a_newcomer_with_a_leavers_first_name_inherits_nothing(client, ce2):
    asked = save(client, paste(client, "MARTIN Léa" + OTHERS, ce2))
    assert ASKED in asked.text
    save(client, asked, who0=0)
    assert (names(aids=CALM, left=True), names(left=False)[-1]) == (["Léa"], "Léa M.")


def test_a_child_whose_surname_changed_is_pointed_out_once(client, ce2):
    save(client, paste(client, "MARTIN Léa" + OTHERS, ce2), who0=lea().pk)
    assert save(client, paste(client, "MARTIN Léa" + OTHERS, ce2)).redirect_chain
    assert (names(aids=CALM, left=False), len(names())) == (["Léa"], 4)


@pytest.mark.parametrize("line", ["ROUX Éléa", "LÉA Roux"])
def test_a_line_that_is_half_a_missing_pupils_is_asked_about(client, ce2, line):
    assert ASKED in save(client, paste(client, line + OTHERS, ce2)).text


def test_she_can_overrule_a_match(client, ce2):
    preview = paste(client, "ROUX Léa" + OTHERS, ce2)
    assert FilledIn(preview).values["who0"] == [str(lea().pk)]
    save(client, preview, who0=0, leaving=lea().pk)
    assert (names(aids=CALM, left=True), len(names(left=False))) == (["Léa"], 4)


def test_a_second_lea_needs_no_question_and_both_get_an_initial(client, ce2):
    save(client, paste(client, "MARTIN Léa\nROUX Léa" + OTHERS, ce2))
    assert (names(aids=CALM), names()[-1]) == (["Léa R."], "Léa M.")


def test_two_lines_that_may_be_one_pupil_are_both_asked_about(client, ce2):
    as_release_1_stored_them()
    asked = save(client, paste(client, "MARTIN Léa\nROUX Léa" + OTHERS, ce2), same="yes")
    assert asked.text.count(ASKED) == 2
    assert "for another line" in save(client, asked, who0=lea().pk, who1=lea().pk).text
    save(client, asked, who0=0, who1=lea().pk)
    assert (names(aids=CALM), len(names())) == (["Léa R."], 5)


@pytest.mark.parametrize("why", ["upgrade", "new key"])
def test_pupils_whose_lines_we_cannot_know_are_confirmed_once(client, ce2, why, settings, teacher):
    if why == "upgrade":
        as_release_1_stored_them()
    else:
        settings.SECRET_KEY = "another"
        client.force_login(teacher)
    asked = save(client, paste(client, "ROUX Léa" + OTHERS, ce2))
    assert ASKED in asked.text
    save(client, asked, same="yes", **{f"who{n}": p["id"] for n, p in enumerate(stored())})
    assert save(client, paste(client, "ROUX Léa" + OTHERS, ce2)).redirect_chain
    assert names(left=False) == ["Léa", "Tom", "Zoé", "Ian"]


@pytest.mark.parametrize("text", ["ROUX Léa" + OTHERS, "Léa\nTom\nZoé"])
@pytest.mark.parametrize("renamed", [{"first_name": "L. R."}, {"first_name": "Lea", "suffix": "★"}])
def test_her_own_spelling_lasts(client, text, renamed):
    school_class = imported(client, text)
    submit(client, client.get(url("pupil", lea())), **renamed)
    before = stored()
    assert save(client, paste(client, text, school_class)).redirect_chain
    assert stored() == before


def test_a_correction_made_in_the_preview_lasts(client):
    save(client, paste(client, "ROUX Sébastien" + OTHERS), first0="Seb")
    save(client, paste(client, "ROUX Sébastien" + OTHERS, SchoolClass.objects.get()))
    assert names(left=False) == ["Seb", "Tom", "Zoé", "Ian"]


def test_a_pupil_renamed_before_the_upgrade_is_asked_about(client, ce2):
    as_release_1_stored_them()
    Pupil.objects.filter(first_name="Léa").update(first_name="L. R.")
    asked = save(client, paste(client, "ROUX Léa" + OTHERS, ce2), same="yes")
    assert ASKED in asked.text
    save(client, asked, who0=lea().pk)
    assert names(left=False) == ["L. R.", "Tom", "Zoé", "Ian"]


def test_labels_never_shrink_and_are_never_given_out_again(client):
    school_class = imported(client, "MARTIN Léa\nROUX Léa" + OTHERS)
    save(client, paste(client, "ROUX Léa" + OTHERS, school_class))
    assert names(first_name="Léa") == ["Léa M.", "Léa R."]
    save(client, paste(client, "MOREAU Léa\nROUX Léa" + OTHERS, school_class), who0=0)
    assert names(first_name="Léa") == ["Léa M.", "Léa R.", "Léa Mo."]


def test_a_former_pupil_comes_back_only_if_she_says_so(client, ce2):
    class_list.take_off([lea()])
    asked = save(client, paste(client, "ROUX Léa" + OTHERS, ce2))
    assert "Léa (off the list)" in asked.text
    save(client, asked, who0=lea().pk)
    assert (names(aids=CALM, left=False), len(names())) == (["Léa"], 4)


def test_two_newcomers_take_nobody_off_the_list(client, school_class):
    save(client, paste(client, "Ian\nZoé", school_class))
    assert len(names(left=False)) == 28


def test_a_preview_sent_twice_adds_its_newcomers_once(client, school_class):
    preview = paste(client, "Ian\nZoé", school_class)
    save(client, preview)
    assert not save(client, preview).redirect_chain
    assert len(names()) == 28


@pytest.mark.parametrize(("same", "count"), [("yes", 5), ("no", 6)])
def test_a_pupil_of_her_other_class_is_recognised(client, ce2, same, count):
    preview = paste(client, "ROUX Léa\nDURAND Tom")
    assert remarks(preview) == {"Léa": "Same child?"}
    assert ASKED in save(client, preview, who1=0).text
    save(client, preview, same=same, name="CM1", who1=0)
    assert len(names()) == count
    assert (lea().school_class.name == "CM1", lea().aids) == (same == "yes", CALM)


def test_an_old_list_does_not_fetch_back_a_pupil_who_moved(client, ce2, outsider):
    theirs = SchoolClass.objects.create(teacher=outsider, name="CM1")
    class_list.move([lea()], theirs)
    preview = paste(client, "ROUX Léa" + OTHERS, ce2)
    assert "Moved to another class" in preview.text
    assert save(client, preview).redirect_chain
    assert (lea().school_class, len(names())) == (theirs, 4)


def test_another_teachers_pupils_are_never_offered(client, ce2, outsider):
    client.force_login(outsider)
    save(client, paste(client, "ROUX Léa"), who0=lea().pk, same="yes")
    assert (lea().school_class, len(names())) == (ce2, 5)
