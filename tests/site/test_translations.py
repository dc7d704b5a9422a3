"""Every language is complete, and reaches the people who chose it."""

import os
import re
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from functools import cache
from html.parser import HTMLParser
from io import BytesIO
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from django.conf import settings
from django.urls import reverse
from django.utils import translation

from reports.content.words import day
from tests.lessons import make_session
from tests.site.processes import Server

ROOT = Path(settings.BASE_DIR)
PRODUCT = ["debloc_site", "games", "classrooms", "reports", "templates"]
DOMAINS = ["django", "djangojs"]
LANGUAGES = [code for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]

PLACEHOLDER = re.compile(r"%\(\w+\)\d*[sd]")
SCRIPT_CALL = re.compile(r'(?<!function )\b(n?p?)gettext\(\s*(?:"(.*?)"(?:,\s*"(.*?)")?)?')
TEMPLATE_CODE = re.compile(
    r"{% (blocktranslate|comment|block body_class)\b.*?{% end\w+ %}|{%.*?%}|{{.*?}}|{#.*?#}", re.S
)
NOT_WORDING = re.compile(r'Dé-bloc|debloc \w+|data-\w+="')
FRENCH_FAULTS = {
    "a straight apostrophe or an English quotation mark": r"['\"“”]",
    "no no-break space before ! ? ; : or »": r"(?<!\xa0)[!?;:»]",
    "no no-break space after «": r"«(?!\xa0)",
    "three dots for an ellipsis": r"\.\.\.",
    "a space too many": r"^\s|\s$|\s\s|\s,",
    "tour for a turn": r"(?i)(?<![\w-])(le|un|ton|son|mon|ce|au|du) tour\b",
    "à or de before a square, which may begin with le": r"(?i)\b(à|de) %\((square|place)\)",
    "de or que before a name, which may begin with a vowel": r"(?i)\b(de|que) %\((names?|other)\)",
    "both genders at once": r"\(e\)|\w·\w",
}


@cache
def catalogue(language, domain, root=ROOT):
    folder = root / "debloc_site" / "locale" / translation.to_locale(language) / "LC_MESSAGES"
    read = read_po(BytesIO((folder / f"{domain}.po").read_bytes()), abort_invalid=True)
    return {(message.context, forms(message.id)[0]): message for message in read if message.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def messages(language):
    return [message for domain in DOMAINS for message in catalogue(language, domain).values()]


def sources(pattern):
    return [path for folder in PRODUCT for path in (ROOT / folder).rglob(pattern)]


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    """A copy of the product, its catalogues brought up to date and one started in Esperanto."""
    if not shutil.which("xgettext"):
        pytest.skip("Needs GNU gettext: apt install gettext")
    copy = tmp_path_factory.mktemp("checkout")
    for folder in PRODUCT:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    environment = {key: value for key, value in os.environ.items() if "COVERAGE" not in key}
    command = [sys.executable, ROOT / "scripts" / "catalogues.py", "eo"]
    subprocess.run(command, cwd=copy, env=environment, check=True)
    return copy


@pytest.mark.parametrize("domain", DOMAINS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogues_hold_the_texts_of_the_code_and_no_others(extracted, language, domain):
    def texts(root):
        return {(one.context, one.id) for one in catalogue(language, domain, root).values()}

    assert texts(ROOT) == texts(extracted), "Run scripts/translations."


@pytest.mark.parametrize("domain", DOMAINS)
def test_a_new_language_starts_with_every_text_to_translate(extracted, domain):
    started = catalogue("eo", domain, extracted)
    assert started.keys() == catalogue("fr", domain, extracted).keys()
    assert not any(any(forms(message.string)) for message in started.values())


def test_extraction_skips_no_text_of_the_browser_code(extracted):
    """xgettext can lose its way in a template literal or a regular expression, and say nothing."""
    called = {
        (first, second) if "p" in kind else (None, first)
        for script in sources("*.js")
        for kind, first, second in SCRIPT_CALL.findall(script.read_text("utf-8"))
    }
    assert called == set(catalogue("eo", "djangojs", extracted))


class Wording(HTMLParser):
    """What a person reads or hears of some markup."""

    def __init__(self, markup):
        super().__init__()
        self.texts = []
        self.feed(markup)
        self.close()

    def handle_data(self, data):
        self.texts.append(data)

    def handle_starttag(self, tag, attrs):
        spoken = ("alt", "aria-label", "placeholder", "title")
        self.texts += [value for name, value in attrs if name in spoken and value]


def test_no_template_holds_a_word_that_is_not_marked_for_translation():
    unmarked = [
        (template.name, text.strip())
        for template in sources("*.html")
        for text in Wording(TEMPLATE_CODE.sub("", template.read_text("utf-8"))).texts
        if re.search(r"[A-Za-z]{2}", NOT_WORDING.sub("", text))
    ]
    assert unmarked == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_translated_and_none_is_a_guess(language):
    assert [one.id for one in messages(language) if one.fuzzy or not all(forms(one.string))] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_has_the_placeholders_of_its_english(language):
    differing = [
        text
        for message in messages(language)
        for text in filter(None, forms(message.string))
        if set(PLACEHOLDER.findall(text)) != set(PLACEHOLDER.findall(forms(message.id)[-1]))
    ]
    assert differing == []


@pytest.mark.parametrize("fault", FRENCH_FAULTS)
def test_french_is_never_written_with(fault):
    texts = [text for message in messages("fr") for text in forms(message.string)]
    assert [text for text in texts if re.search(FRENCH_FAULTS[fault], text)] == []


def test_a_refusal_is_in_the_language_of_whoever_was_refused(lessons, teacher):
    teacher.language = "fr"
    teacher.save()
    lesson = lessons.prepare(language="en")
    ana, bo = lesson.tablet("Ana"), lesson.tablet("Bo")
    ana.do("aids", by="red", aids={}, language="fr")
    lesson.teacher_does("start")
    lesson.teacher_does("pause")

    def refused(tablet, colour):
        tablet.refresh()
        return tablet.do("act", action={"do": "draw", "by": colour}, **tablet.seen())["message"]

    assert refused(ana, "red") == "Le jeu est en pause. Écoute la maîtresse ou le maître."
    assert refused(bo, "blue") == "The game is paused. Listen to your teacher."
    assert lesson.undo()["message"] == "Il n’y a rien à annuler."


def test_a_french_browser_gets_french_pages_and_spreadsheets(client, teacher):
    session = make_session(teacher)
    client.force_login(teacher)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "fr-BE,fr;q=0.9,en;q=0.5"
    assert "Nouvelle séance" in client.get(reverse("classrooms:home")).text
    sheet = client.get(reverse("reports:turns_csv", args=[session.pk])).getvalue()
    assert sheet.decode("utf-8-sig").startswith("Table;Manche;Journal;Numéro;")


def test_a_french_session_greets_its_pupils_in_french_on_an_english_tablet(client, teacher):
    table = make_session(teacher, language="fr").tables.get()
    page = client.get(reverse("classrooms:join", args=[table.code]), HTTP_ACCEPT_LANGUAGE="en")
    assert "Qui es-tu\xa0?" in page.text


def test_a_tablet_offers_each_language_by_its_own_name(client, teacher):
    table = make_session(teacher, language="fr").tables.get()
    page = client.post(reverse("classrooms:join", args=[table.code]), {"everyone": 1}, follow=True)
    assert '["en", "English"]' in page.text


def test_the_browser_code_is_sent_its_french(client):
    words = client.get(reverse("words", args=[settings.BUILD, "fr"])).json()["catalog"]
    assert words["%(name)s, roll the die!"] == "À toi, %(name)s\xa0! Lance\xa0le\xa0dé."


def test_the_site_starts_in_the_language_of_the_computer(tmp_path):
    with Server(tmp_path / "data", LANGUAGE="fr") as server:
        assert server.welcome_link
        assert "Dé-bloc est en marche." in server.output


@pytest.mark.parametrize(
    ("language", "number", "written"),
    [("fr", 1, "1er août 2026"), ("fr", 2, "2 août 2026"), ("en", 1, "1 August 2026")],
)
def test_a_report_writes_dates_as_each_language_does(language, number, written):
    with translation.override(language):
        assert day(datetime(2026, 8, number, 12, tzinfo=UTC)) == written


def test_zero_is_singular_in_french():
    with translation.override("fr"):
        counted = [translation.ngettext("session", "sessions", count) for count in range(3)]
    assert counted == ["séance", "séance", "séances"]
