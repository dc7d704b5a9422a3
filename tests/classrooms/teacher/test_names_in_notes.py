"""Her notes are hers, and name only whom she means."""

import pytest
from django.urls import reverse

from classrooms.models import Note, Pupil, Session
from classrooms.preparing import class_list, school_years
from classrooms.rosters.splitting import Name
from tests.classrooms.teacher.pages import FilledIn, submit, url
from tests.lessons import make_session
from tests.reports.readers import both, of_pupil, words_in


@pytest.fixture
def session(teacher):
    made = make_session(teacher, ["Ana", "Will", "Adam", "Adam"], ["Rose", "Zoé", "Cy"])
    for adam, initial in zip(Pupil.objects.filter(first_name="Adam"), ["B.", "K."], strict=True):
        Pupil.objects.filter(pk=adam.pk).update(suffix=initial)
    return made


def pupil(name):
    return next(one for one in Pupil.objects.all() if one.name == name)


def write(client, session, about, text):
    """Returns the page that follows the save."""
    subject = {"pupil": pupil(about).pk} if about else {"table": session.tables.first().pk}
    form = client.get(url("notes", session), subject)
    return submit(client, form, text=text, prints="on")


def confirm(client, page, *answers, **fields):
    """With what is offered, but for the answers given: a pupil's name, or "word"."""
    asked = [one.name for one in page.context["form"].questions]
    given = {
        name: answer if answer == "word" else pupil(answer).pk
        for name, answer in zip(asked, answers, strict=False)
        if answer
    }
    return submit(client, page, **given, **fields)


def erase(client, name, *answers):
    return confirm(client, client.get(url("erase_pupil", pupil(name))), *answers)


def family_reads(name, text):
    return all(text in words.replace("...", "…") for words in both(of_pupil(pupil(name))))


def exported(client, name):
    return client.get(url("export_pupil", pupil(name))).json()


def test_a_word_that_is_also_a_name_stays_a_word(client, session):
    page = write(client, session, "Ana", "She will need more time. Will helped her.")
    assert "She <mark>will</mark> need" in page.text
    assert "It names: Will" in words_in(confirm(client, page).text)
    assert family_reads("Ana", "She will need more time. [another pupil] helped her.")
    erase(client, "Will")
    assert Note.objects.get().text == "She will need more time. […] helped her."


def test_she_corrects_a_wrong_guess_and_it_lasts_through_edits_and_erasures(client, session):
    confirm(
        client, write(client, session, "Ana", "Zoé led. Will she ask rose?"), "", "word", "Rose"
    )
    note = Note.objects.get()
    page = submit(
        client, client.get(url("note", session, note)), text="Today Zoé led. Will she ask rose?"
    )
    assert page.redirect_chain[-1][0] == url("notes", session)
    erase(client, "Zoé")
    assert family_reads("Ana", "Today […] led. Will she ask [another pupil]?")
    erase(client, "Will")
    erase(client, "Rose")
    assert Note.objects.get().text == "Today […] led. Will she ask […]?"


@pytest.mark.parametrize("typed", ["Adam K", "Adam K.", "adam k", "Adam Kowalski"])
def test_a_namesake_s_page_names_neither_the_other_nor_his_initial(client, session, typed):
    confirm(client, write(client, session, "Adam B.", f"Adam let {typed} go first."))
    assert family_reads("Adam B.", "Adam let [another pupil] go first.")


def test_between_namesakes_she_has_to_choose(client, session):
    page = confirm(client, write(client, session, None, "Adam counted aloud."))
    assert "Say who this is." in page.text
    confirm(client, page, "Adam K.")
    erase(client, "Adam B.")
    assert Note.objects.get().text == "Adam counted aloud."


def test_a_note_that_names_nobody_else_asks_nothing(client, session):
    page = write(client, session, "Rose", "Rose rose to it.")
    assert page.redirect_chain[-1][0] == url("notes", session)
    assert family_reads("Rose", "Rose rose to it.")


def test_she_can_mark_a_nickname(client, session):
    write(client, session, "Ana", "Waited for Zozo.")
    page = client.get(url("note_names", session, Note.objects.get()))
    assert "not in what you wrote" in confirm(client, page, word="Zaza").text
    page = confirm(client, page, word="zozo", means=pupil("Zoé").pk)
    assert "<mark>Zozo</mark>" in page.text
    assert family_reads("Ana", "Waited for [another pupil].")


def test_an_export_holds_the_other_notes_that_name_the_pupil(client, session):
    confirm(client, write(client, session, None, "Ana and Will agreed. It will get easier."))
    confirm(client, write(client, session, "Zoé", "Zoé slept badly. Zoé thanked Will."))
    confirm(client, write(client, session, None, "They will be fine."))
    assert [one["text"] for one in exported(client, "Will")["named_in"]] == [
        "[…] and Will agreed. It will get easier.",
        "[…] thanked Will.",
    ]


def test_an_older_note_is_shown_to_her_before_a_family_reads_it(client, session):
    ana = pupil("Ana")
    session.notes.create(pupil=ana, text="She will ask Zoé.", prints=True)
    assert not any("ask" in words for words in both(of_pupil(ana)))
    assert "1 note seems to name" in client.get(reverse("reports:pupil", args=[ana.pk])).text
    assert exported(client, "Ana")["notes"][0]["names_checked"] is False
    page = client.get(url("pupil_names", ana), {"then": "export"})
    assert "ask <mark>Zoé</mark>" in page.text
    [note] = confirm(client, page).json()["notes"]
    assert (note["text"], note["names_checked"]) == ("She will ask […].", True)
    assert family_reads("Ana", "She will ask [another pupil].")


def test_older_notes_and_titles_are_shown_to_her_before_an_erasure_changes_them(client, session):
    session.notes.create(pupil=pupil("Ana"), text="Will she thank Will? She will.")
    Session.objects.update(title="Will we win?")
    client.post(url("erase_pupil", pupil("Will")))
    assert pupil("Will")
    erase(client, "Will", "word", "word")
    assert Note.objects.get().text == "Will she thank […]? She will."
    assert Session.objects.get().title == "Will we win?"


def test_a_classmate_s_goal_in_next_year_s_class_is_shown_before_an_erasure_too(client, session):
    goal = pupil("Ana").goals.create(text="Will wait for Will.")
    school_years.start_next_year(session.school_class, "CM1", [pupil("Ana")])
    erase(client, "Will", "word")
    goal.refresh_from_db()
    assert goal.text == "Will wait for […]."


def test_a_renamed_child_s_listed_name_and_surname_reach_no_other_family(client, session):
    class_list.bring_in(session.school_class, {1: Name("Zoé", "BLIN")}, {1: pupil("Zoé")})
    session.notes.create(pupil=pupil("Ana"), text="Thanked Zoé Blin.", prints=True)
    submit(client, client.get(url("pupil", pupil("Zoé"))), first_name="ZB")
    assert not any("Thanked" in words for words in both(of_pupil(pupil("Ana"))))
    confirm(client, client.get(url("pupil_names", pupil("Ana"))))
    assert family_reads("Ana", "Thanked [another pupil].")
    erase(client, "ZB")
    assert Note.objects.get().text == "Thanked […]."


def test_an_answer_about_a_text_that_has_changed_since_is_asked_again(client, session):
    page = write(client, session, "Ana", "Will waited.")
    Note.objects.update(text="Will she wait?")
    assert "Say who this is." in submit(client, page).text
    assert Note.objects.get().mentions == ()


def test_a_note_of_nothing_but_names_is_checked_a_page_at_a_time(client, session, monkeypatch):
    monkeypatch.setattr("classrooms.forms.mentions.AT_A_TIME", 2)
    page = write(client, session, "Ana", "Cy " * 5)
    for _page in range(3):
        assert len([name for name in FilledIn(page).values if name.startswith("note-")]) == 2
        page = confirm(client, page)
    assert page.redirect_chain[-1][0] == url("notes", session)
    assert len(Note.objects.get().mentions) == 5


def test_a_line_break_counts_once_towards_a_note_s_length(client, session):
    write(client, session, None, "Good.\r\n" * 1666 + "Yes.")
    assert len(Note.objects.get().text) == 10_000
