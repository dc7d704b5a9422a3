"""Words that every report uses: shares, times, dates and titles."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime

from django.utils import timezone
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import npgettext, pgettext

from classrooms.templatetags.dates import in_full
from reports.content.parts import Cell, Column, Grid, Text
from reports.measures import PlayedSession
from reports.measures.rounds import Count, Tally
from reports.pdf.coverage import ISOLATES

NOTHING = "–"
# A user's words lie between these, which keep their direction and become <bdi> on a page.
OPEN, CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


def bare(text: str) -> str:
    return ISOLATES.sub("", text)


def typed(text: str) -> str:
    return f"{OPEN}{bare(text)}{CLOSE}" if text else ""


def dotted(*texts: str) -> str:
    return " · ".join(filter(None, texts))


def listed(things: Iterable[object]) -> str:
    """As in a sentence: "a, b and c"."""
    return get_text_list([*map(str, things)], pgettext("list", "and"))


def out_of(part: int, whole: int) -> str:
    return _("%(part)d of %(whole)d") % {"part": part, "whole": whole} if whole else NOTHING


def share(tally: Tally, part: Count, whole: Count) -> dict[str, int]:
    """For a sentence's placeholders."""
    return {"part": tally[part], "whole": tally[whole]}


def duration(seconds: float) -> str:
    if 0 < seconds < 1:
        return _("under a second")
    whole, rest = divmod(round(seconds), 60)
    if not whole:
        return _("%(seconds)d s") % {"seconds": rest}
    return _("%(minutes)d min %(seconds)02d s") % {"minutes": whole, "seconds": rest}


def minutes(seconds: float) -> str:
    if seconds < 60:
        return _("under a minute")
    return _("%(minutes)d min") % {"minutes": round(seconds / 60)}


def playing_time(rounds: Iterable[tuple[int, float]]) -> str:
    """From each round's table and seconds: the shortest table's time to the longest's."""
    by_table: defaultdict[int, float] = defaultdict(float)
    for table, seconds in rounds:
        by_table[table] += seconds
    if not (times := [seconds for seconds in by_table.values() if seconds]):
        return NOTHING
    least, most = max(round(min(times) / 60), 1), round(max(times) / 60)
    if least >= most:
        return minutes(max(times))
    return _("%(least)d to %(most)d min") % {"least": least, "most": most}


def day(moment: datetime) -> str:
    return in_full(timezone.localdate(moment))


def days(session: PlayedSession) -> str:
    """A session that was resumed has several."""
    moments = [event.at for played in session.rounds for event in played.log.events]
    return days_of(moments or [session.log.held_at])


def days_of(moments: Iterable[datetime]) -> str:
    by_date = {timezone.localdate(moment): moment for moment in moments}
    return ", ".join(day(by_date[date]) for date in sorted(by_date))


def limits() -> Text:
    text = _("This report grades nobody: it tells what the screens saw, not what was said.")
    return Text(text, small=True)


def filled(label: str, columns: Sequence[Column], rows: Sequence[Sequence[Cell]]) -> Grid:
    """A column with nothing in it gives its room to the others."""
    empty = (Cell(), Cell(NOTHING))
    kept = [n for n in range(len(columns)) if not n or any(row[n] not in empty for row in rows)]
    return Grid(label, [columns[n] for n in kept], [[row[n] for n in kept] for row in rows])


def we_built(towers: int) -> str:
    text = npgettext(
        "pupil",
        "Together, we built %(count)d tower!",
        "Together, we built %(count)d towers!",
        towers,
    )
    return text % {"count": towers}


def table_title(table: int) -> str:
    return _("Table %(number)d") % {"number": table}


def round_title(table: int, number: int) -> str:
    return _("Table %(table)s, round %(number)s") % {"table": table, "number": number}
