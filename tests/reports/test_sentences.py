"""The class's sentences, from its page."""

import re
from datetime import date
from html import unescape

import pytest
from django.urls import reverse

from classrooms.models import KeptSummary, Sentence, Session
from classrooms.preparing import class_list
from classrooms.privacy import erasing, exports, retention
from tests.reports.paper import text_of
from tests.reports.readers import words_in

DAY = 24 * 3600


class Page:
    def __init__(self, client, table):
        self.client, self.table = client, table
        self.school_class = table.session.school_class
        self.url = reverse("reports:sentences", args=[self.school_class.pk])

    def see(self, name, *signs, help="alone", day=9):
        for sign in signs:
            self.table.session.observations.create(
                pupil=self.table.pupil(name), sign=sign, help=help, day=date(2026, 3, day)
            )

    def field(self, name):
        return f"text-{self.table.pupil(name).pk}"

    def boxes(self, **query):
        html = self.client.get(self.url, query).text
        found = re.findall(r'<textarea name="(.*?)".*?>\n(.*?)</textarea>', html, re.DOTALL)
        return {name: unescape(text) for name, text in found}

    def sentence(self, name, **query):
        return self.boxes(**query)[self.field(name)]

    def save(self, shown=None, **texts):
        shown = shown or self.boxes()
        data = shown | {f"initial-{name}": text for name, text in shown.items()}
        return self.client.post(self.url, data | {self.field(n): t for n, t in texts.items()})


@pytest.fixture
def page(client, teacher, table):
    client.force_login(teacher)
    return Page(client, table)


def test_a_draft_tells_what_she_saw_and_what_the_child_chose(page, table):
    table.build_a_tower()
    page.see("Ana", "reasons")
    page.see("Ana", "consults", help="helped")
    assert page.sentence("Ana") == (
        "In cooperative games, Ana explained a choice and put ideas to the group. "
        "With support, Ana also asked what the others thought."
    )
    words = words_in(page.client.get(page.url).text)
    assert "Gives a reason · 9 March 2026" in words
    assert "Moves suggested: 2" in words


def test_turns_one_tap_and_nothing_to_note_make_no_sentence(page, table):
    table.build_a_tower()
    page.see("Cy", "nothing")
    page.see("Cy", "nothing", day=10)
    assert page.sentence("Cy") == ""
    assert "Cy Too little has been seen" in words_in(page.client.get(page.url).text)


def test_taps_never_turn_her_with_help_into_alone(page, table):
    table.build_a_tower()
    page.see("Ana", "proposes", help="helped")
    expected = "In cooperative games, and with support, Ana put ideas to the group."
    assert page.sentence("Ana") == expected


def test_a_teams_acts_are_no_childs(page, client, new_table):
    page = Page(client, new_table("Ana", "Bo", "Cy", "Di", teams=True, players=3))
    page.table.build_a_tower()
    assert (page.sentence("Ana"), page.sentence("Di")) == ("", "")


def test_a_period_leaves_out_what_came_before(page, table):
    table.build_a_tower()
    page.see("Ana", "asks", "helps", day=20)
    expected = "In cooperative games, Ana helped a classmate and asked for help."
    assert page.sentence("Ana", since="2026-03-10") == expected
    assert "Enter a valid date" in page.client.get(page.url, {"since": "March"}).text


def test_her_words_stay_and_print_while_other_drafts_move_on(page):
    old_tab = page.boxes()
    page.save(Ana="Ana <b>listens</b>.")
    page.see("Bo", "helps", "asks")
    page.save(old_tab, Cy="Cy is new.")
    assert page.sentence("Ana") == "Ana <b>listens</b>."
    pdf = page.client.get(reverse("reports:sentences_pdf", args=[page.school_class.pk]))
    assert (
        "Ana Ana <b>listens</b>. Bo In cooperative games, Bo helped a classmate and asked for "
        "help. Cy Cy is new."
    ) in text_of(pdf.content)
    page.save(Ana="")
    assert [one.text for one in Sentence.objects.all()] == ["Cy is new."]


def test_too_long_a_sentence_is_refused_and_loses_nothing(page):
    answer = page.save(Ana="a" * 1501, Bo="Bo waits.")
    assert "Nothing was saved" in answer.text
    assert "Bo waits." in answer.text
    assert not Sentence.objects.exists()


def test_only_the_children_on_the_list_have_one(page, table):
    table.seat("Mr Li", "red", adult=True)
    class_list.take_off([table.pupil("Cy")])
    assert list(page.boxes()) == [page.field("Ana"), page.field("Bo")]


def test_export_and_erasure_reach_her_sentences(page, table):
    page.save(Ana="Ana helped Bo.", Bo="Bo is calm.")
    ana = exports.of_pupil(table.pupil("Ana"), [page.school_class])
    assert [one["text"] for one in ana["sentences"]] == ["Ana helped […]."]
    assert len(exports.of_class(page.school_class)["sentences"]) == 2
    erasing.erase_pupil(table.pupil("Bo"))
    assert [one.text for one in Sentence.objects.all()] == ["Ana helped […]."]


def test_an_old_sentence_goes_with_the_names_of_its_sessions(page, teacher, clock):
    clock.wait(60)
    page.save(Ana="Ana listens.")
    clock.wait(400 * DAY)
    assert retention.review(teacher)
    assert Sentence.objects.exists()
    assert KeptSummary.objects.exists()
    clock.wait(8 * DAY)
    retention.review(teacher)
    assert Session.objects.get().names_erased_at
    assert not Sentence.objects.exists()
    assert not KeptSummary.objects.exists()
