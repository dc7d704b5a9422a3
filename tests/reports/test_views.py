"""Through the real worker process."""

from urllib.parse import unquote

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import resolve, reverse
from django.utils import timezone

from classrooms import access
from classrooms.models import Pupil, Session
from games.engine import record
from games.models import Game
from reports.pdf.options import Options
from reports.views.pdfs import options_for
from tests.lessons import make_session
from tests.reports.paper import reader, text_of
from tests.reports.readers import words_in
from tests.reports.script import Script

ABOUT_A_SESSION = ["session", "session_pdf", "turns_csv", "debrief", "certificates"]


def addresses(session):
    pupil, table = session.school_class.pupils.first(), session.tables.first()
    routes = dict.fromkeys([*ABOUT_A_SESSION, "certificates_pdf"], (session.pk,))
    routes |= dict.fromkeys(["class", "class_pdf"], (session.school_class_id,))
    routes |= dict.fromkeys(["pupil", "pupil_pdf"], (pupil.pk,)) | {"record": (table.pk, 1)}
    return {name: reverse(f"reports:{name}", args=args) for name, args in routes.items()}


@pytest.fixture
def urls(table, client, teacher):
    table.build_a_tower()
    client.force_login(teacher)
    return addresses(table.session)


def test_one_click_gives_each_report(client, urls):
    sentence = "The table built 1 of 3 towers, in 4 min of play."
    assert sentence in words_in(client.get(urls["session"]).text)
    assert sentence in words_in(client.get(urls["pupil"]).text)
    assert "Together, we built 1 tower!" in words_in(client.get(urls["certificates"]).text)
    document = client.get(urls["session_pdf"], {"paper": "letter", "appendix": 1}).content
    assert sentence in text_of(document)
    assert "Turn log" in text_of(document)
    assert reader(document).pages[0].mediabox.width == 612


def test_files_are_named_in_her_language_and_after_no_child(client, urls):
    def disposition(name, language):
        response = client.get(urls[name], headers={"Accept-Language": language})
        return unquote(response["Content-Disposition"])

    Session.objects.update(language="fr")
    for name, language, expected in [
        ("session_pdf", "en", 'inline; filename="debloc-session-report-2026-03-09.pdf"'),
        ("class_pdf", "fr", "inline; filename*=utf-8''debloc-la-classe-au-fil-des-séances.pdf"),
        ("pupil_pdf", "fr", 'inline; filename="debloc-compte-rendu-individuel.pdf"'),
        ("certificates_pdf", "fr", "inline; filename*=utf-8''debloc-diplômes-2026-03-09.pdf"),
        ("turns_csv", "fr", 'attachment; filename="debloc-tableur-2026-03-09.csv"'),
        ("record", "fr", 'attachment; filename="debloc-table-1-manche-1.json"'),
    ]:
        assert disposition(name, language) == expected


@pytest.mark.parametrize(("adult", "status"), [(False, 200), (True, 404)])
def test_a_persons_page_offers_a_report_only_if_there_is_one(client, urls, adult, status):
    Pupil.objects.update(adult=adult)
    page = reverse("classrooms:pupil", kwargs=resolve(urls["pupil"]).kwargs)
    assert (urls["pupil"] in client.get(page).text) is not adult
    assert client.get(urls["pupil"]).status_code == status


def test_an_erased_pupil_has_no_report(client, urls):
    client.post(reverse("classrooms:erase_pupil", kwargs=resolve(urls["pupil"]).kwargs))
    assert client.get(urls["pupil"]).status_code == 404


def test_no_report_stays_in_a_browser_s_cache(client, urls):
    assert all("no-store" in client.get(url)["Cache-Control"] for url in urls.values())


def test_the_record_replays_to_the_game_as_it_stands(client, urls, table):
    table.undo()
    assert record.replay(client.get(urls["record"]).json()) == table.game.position


def test_a_damaged_game_has_no_record(client, urls):
    Game.objects.update(setup=[])
    assert client.get(urls["record"]).url == urls["session"]


def test_another_teacher_and_a_stranger_get_nothing(client, urls, outsider):
    client.force_login(outsider)
    assert {client.get(url).status_code for url in urls.values()} == {404}
    client.logout()
    assert client.get(urls.pop("debrief")).status_code == 404
    assert all("sign-in" in client.get(url).url for url in urls.values())


def test_the_projector_gets_the_debrief_alone_in_the_session_s_language(client, urls, table):
    client.logout()
    client.cookies[access.PROJECTOR_COOKIE] = access.projector_pass(table.session)
    words = words_in(client.get(urls["debrief"], headers={"Accept-Language": "fr"}).text)
    assert "A roll given at table 1 finished a tower." in words
    assert not any(name in words for name in ("Ana", "Bo", "Cy", "Discovery"))
    assert client.get(urls["session"]).status_code == 302


def test_a_trial_stays_out_of_class_and_pupil_reports(client, urls):
    Session.objects.update(trial=True)
    for name in ("class", "pupil"):
        assert "has not played yet" in client.get(urls[name]).text


def test_an_adult_has_no_pupil_s_report(client, urls):
    Pupil.objects.update(adult=True)
    assert client.get(urls["pupil"]).status_code == 404


def test_the_number_of_queries_does_not_grow_with_the_tables(client, teacher, clock):
    client.force_login(teacher)
    counts = {1: {}, 3: {}}
    for tables, found in counts.items():
        session = make_session(teacher, *[["Ana", "Bo", "Cy"]] * tables)
        for number in range(1, tables + 1):
            Script(session, clock, number).act("red", "draw")
        for name, url in addresses(session).items():
            with CaptureQueriesContext(connection) as queries:
                assert client.get(url).status_code == 200
            found[name] = len(queries)
    assert counts[1] == counts[3]
    # Two to sign in and one for access; then seven for the logs, or one for a record.
    assert (counts[3]["session_pdf"], counts[3]["record"]) == (10, 4)


@pytest.mark.parametrize(
    ("query", "browser", "zone", "expected"),
    [
        ("", "en-US,en", "America/Chicago", Options("letter")),
        ("", "fr-CA", "America/Toronto", Options("letter")),
        ("", "en-US,en", "Europe/Paris", Options("a4")),
        ("", "fr-FR", "America/Martinique", Options("a4")),
        ("paper=a3&mono=on", "en-US", "America/Chicago", Options("a3", mono=True)),
        ("paper=papyrus&mono=0", "", "UTC", Options("a4")),
    ],
)
def test_the_paper_is_what_she_asks_for_or_is_likely_to_have(rf, query, browser, zone, expected):
    with timezone.override(zone):
        assert options_for(rf.get(f"/?{query}", headers={"Accept-Language": browser})) == expected
