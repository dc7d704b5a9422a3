"""The class over time, and the pages that go home: one pupil's report, and certificates."""

import pytest

from classrooms.lesson.changes import changing_session
from classrooms.models import ClassroomEvent, Kind, Pupil
from classrooms.models.notes import Mention
from reports.content.certificates import certificates as made_for
from reports.content.words import bare
from reports.layout import certificates
from reports.pdf.options import Options
from reports.reading import read_session
from tests.reports.paper import text_of, texts_of
from tests.reports.readers import both, of_class, of_pupil, of_session, page
from tests.reports.script import Script


@pytest.fixture
def two_weeks(table, clock):
    """The worked example; a week later, Ana and Bo play the competitive game."""
    table.build_a_tower()
    table.finish()
    table.assess("Ana", listened="partly", helped="pass")
    clock.wait(7 * 24 * 3600)
    session = table.session.school_class.sessions.create(title="Bo’s birthday")
    with changing_session(session.pk):
        second = session.tables.create(number=1, mode="competitive")
        for name in ("Ana", "Bo"):
            session.places.create(pupil=table.pupil(name), table=second)
    Script(session, clock).chase()
    return table


def test_a_class_s_sessions_stand_side_by_side_with_no_trend_claimed(two_weeks):
    two_weeks.session.school_class.pupils.create(first_name="Di", picture="owl")
    for words in both(of_class(two_weeks.session.school_class)):
        assert "9 March 2026 1 × Cooperative, Discovery 4 min 1 of 3 towers built" in words
        assert "16 March 2026 Bo’s birthday 1 × Competitive 2 min 2 of 6 moves" in words
        assert "these figures show no trend" in words
        assert "3 of 6 pairs of pupils" in words
        assert "Ana 2 of 2 2 of 3 Bo, Cy Bo 2 of 2 2 of 3 Ana, Cy Cy 1 of 2 2 of 3 Ana, Bo" in words
        assert "Di 0 of 2 0 of 3 –" in words


def test_a_whole_class_game_lists_only_who_was_missing(new_table):
    table = new_table(*"ABCDEFGHIJKL", teams=True, players=3)
    table.agree()
    table.session.school_class.pupils.create(first_name="Zoé", picture="owl")
    for words in both(of_class(table.session.school_class)):
        assert "A 1 of 1 11 of 12 Everyone but Zoé B" in words
    assert "Table 1 Red team, Blue team, Yellow team" in page(of_session(table.session))


def test_a_class_and_a_pupil_that_have_not_played_are_told_so(table):
    assert all("has not played yet" in one for one in both(of_class(table.session.school_class)))
    assert all("Ana has not played yet." in one for one in both(of_pupil(table.pupil("Ana"))))


def test_a_round_without_an_action_is_in_no_report_but_its_answers_are(table):
    table.build_a_tower()
    table.next_round(level="expert")
    table.call("red")
    table.finish()
    table.assess("Bo", enjoyed="yes")
    assert "Expert" not in page(of_class(table.session.school_class))
    assert "Expert" not in page(of_pupil(table.pupil("Ana")))
    assert "Bo answered “yes”" in page(of_pupil(table.pupil("Bo")))


def test_a_pupil_s_report_adds_up_their_sessions_and_names_no_other_child(two_weeks):
    notes, ana = two_weeks.session.notes, two_weeks.pupil("Ana")
    named = [Mention(15, 17, two_weeks.pupil("Cy").pk), Mention(28, 30, two_weeks.pupil("Bo").pk)]
    notes.create(pupil=ana, text="Ana waited for CY, then for Bo.", mentions=named, prints=True)
    notes.create(pupil=ana, text="Tired today.")
    notes.create(table_id=two_weeks.pk, text="A noisy table.", prints=True)
    for words in both(of_pupil(ana)):
        assert "All sessions together Ana rolled the die 6 times." in words
        assert "Ana chose to give a teammate 1 of 3 rolls" in words
        assert "Ana made a capture on 1 of 3 competitive moves." in words
        assert "To “Did the others listen to you?”, Ana answered “a little”." in words
        assert "Ana waited for [another pupil], then for [another pupil]." in words
        assert not any(secret in words for secret in ("Bo", "Cy", "CY", "Tired", "noisy"))


def test_a_team_s_acts_are_not_told_as_the_child_s_own(new_table):
    table = new_table("Ana", "Bo", "Cy", "Di", teams=True, players=3)
    table.build_a_tower()
    words = page(of_pupil(table.pupil("Ana")))
    assert "The team of Ana rolled the die 3 times." in words
    assert words.count("Ana rolled") == 1
    assert "Di " not in words


def test_a_pupil_s_report_survives_a_damaged_session(two_weeks):
    ClassroomEvent.objects.filter(table=two_weeks.pk, kind=Kind.SEATED).update(data={})
    assert "Ana rolled the die 3 times." in page(of_pupil(two_weeks.pupil("Ana")))


def test_each_child_gets_the_team_s_certificate_with_their_name_alone(table):
    table.seat("Aide", "red", adult=True)
    table.build_a_tower()
    rows = read_session(table.session)
    made = made_for(rows, on_paper=True)
    assert [bare(one.name) for one in made] == ["Ana", "Bo", "Cy"]
    assert all(one.towers == [["red", "blue", "yellow"]] for one in made)
    _first, second = texts_of(certificates.draw(rows, Options()))
    assert "Cy with the team of table 1 Together, we built 1 tower! CE2 · 9 March 2026" in second
    assert not any(name in second for name in ("Ana", "Bo", "Aide"))


def test_a_certificate_claims_no_tower_that_was_not_built(table):
    assert "Nobody has played" in text_of(certificates.draw(read_session(table.session), Options()))
    table.agree()
    Pupil.objects.update(first_name="")
    words = text_of(certificates.draw(read_session(table.session), Options(mono=True)))
    assert words.count("We played Dé-bloc together!") == 3
