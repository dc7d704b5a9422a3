"""A child's page for a review meeting: one sheet, with as many of the latest days as it holds."""

from bisect import bisect_left
from functools import partial

from django.utils import timezone
from django.utils.translation import gettext as _
from reportlab.platypus import Flowable

from reports.content.journal import Journal, review
from reports.content.words import bare, day, dotted, typed
from reports.layout.flowables import all_of
from reports.pdf.coverage import if_printable
from reports.pdf.document import Pages
from reports.pdf.fitting import fitted, one_page
from reports.pdf.options import Options
from reports.pdf.page_parts import masthead

SMALLEST_SCALE = 0.85
MOST_DAYS = 45  # More never fit, even at a line each.


def draw(journal: Journal, options: Options) -> bytes:
    name = typed(if_printable(journal.name)) or _("This pupil")
    subtitle = dotted(_("Playing Dé-bloc"), typed(journal.class_name), day(timezone.now()))
    pages = Pages(bare(dotted(name, _("Observations and goals"))), options)

    def story(days: int, width: float) -> list[Flowable]:
        return [masthead(name, subtitle, width), *all_of(review(journal, days), width)]

    def overflows(days: int) -> bool:
        return fitted(pages, partial(story, days), SMALLEST_SCALE) is None

    counts = range(1, min(len(journal.days), MOST_DAYS) + 1)
    one_page(pages, partial(story, max(bisect_left(counts, True, key=overflows), 1)))
    return pages.finish()
