"""A report's three forms, made in this process and read back as plain text."""

import csv
import html
import re
from functools import partial
from io import StringIO

from reports.content import one_pupil, over_time, summaries
from reports.content import session as one_session
from reports.content.summaries import Past, pack
from reports.layout import pages, paper, spreadsheet
from reports.pdf.options import Options
from reports.reading import read, read_session
from tests.reports.paper import text_of


def of_session(session, **options):
    return partial(one_session.report, read_session(session), **options)


def _year(school_class):
    """As the views read it, but counted here and now."""
    rows = read(school_class, school_class.sessions.all())
    packed = {pk: pack(text) for pk, text in summaries.written(rows).items()}
    return rows, [Past(pk, *rest, bool(erased), packed[pk]) for pk, *rest, erased in rows.sessions]


def of_class(school_class):
    return partial(over_time.report, *_year(school_class))


def of_pupil(pupil):
    return partial(one_pupil.report, *_year(pupil.school_class), pupil.pk)


def words_in(markup):
    markup = re.sub(r'<a href="/pupils/\d+/report/">(<bdi.*?)</a>', r"\1", markup)
    markup = re.sub(r"</?bdi[^>]*>|<script.*?</script>", "", markup, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def page(report):
    return words_in(pages.report(report).decode())


def pdf(report, **options):
    return paper.report(report, Options(**options))


def both(report):
    """The words of the page, then those of the PDF."""
    return page(report), text_of(pdf(report))


def sheet(session, separator=","):
    text = spreadsheet.turns(read_session(session)).decode("utf-8-sig")
    return list(csv.DictReader(StringIO(text), delimiter=separator))
