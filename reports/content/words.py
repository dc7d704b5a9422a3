"""Words that every report uses: shares, times, dates, and what to call people."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import npgettext

from classrooms.privacy.guessing import unless_it_names
from classrooms.templatetags.dates import in_full
from games.art import COLOUR_NAMES, PUPIL_PICTURE_NAMES
from games.engine.seats import Colour
from reports.content.parts import Cell, Column, Grid, Text
from reports.measures import PlayedSession
from reports.measures.logs import People, Person
from reports.measures.rounds import Count, PlayedRound, Tally
from reports.measures.seating import Author, Role
from reports.pdf.coverage import ISOLATES, printable

NOTHING = "–"
# A user's words lie between these, which keep their direction and become <bdi> on a page.
OPEN, CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
LABEL_LETTERS = 13


def bare(text: str) -> str:
    return ISOLATES.sub("", text)


def typed(text: str) -> str:
    return f"{OPEN}{bare(text)}{CLOSE}" if text else ""


def class_name_for(pupil: int, class_name: str, people: People) -> str:
    """On a page for this pupil's family, which names no other child."""
    others = {pk: one for pk, one in people.children.items() if pk != pupil}
    return typed(unless_it_names(class_name, others))


def dotted(*texts: str) -> str:
    return " · ".join(filter(None, texts))


def listed(things: Iterable[object]) -> str:
    """As in a sentence: "a, b and c"."""
    *first, last = [*map(str, things)] or [""]
    words = {"first": ", ".join(first), "last": last}
    return _("%(first)s and %(last)s") % words if first else last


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


def time_of(played: PlayedRound, seconds: float) -> str:
    """Nobody times a table with real blocks."""
    return duration(seconds) if played.position.on_screen else NOTHING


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


def pupil_name(pupil: Person, on_paper: bool) -> str:
    """Away from any table, a name that can't be printed gives way to the pupil's picture."""
    if on_paper and not printable(pupil.name):
        return f"({PUPIL_PICTURE_NAMES[pupil.picture]})"
    return typed(pupil.name)


def pages_of(people: People, pks: Iterable[int]) -> dict[str, str]:
    """Where each of these children's names leads: nowhere, if two of them bear it."""
    names = {pk: bare(people[pk].name) for pk in pks if people[pk].name and not people[pk].adult}
    bearers = Counter(names.values())
    return {
        name: reverse("reports:pupil", args=[pk])
        for pk, name in names.items()
        if bearers[name] == 1
    }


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


@dataclass(frozen=True)
class Names:
    """What to call the players of one table."""

    people: People
    table: int
    on_paper: bool

    def person(self, pk: int, colour: Colour) -> str:
        """Nothing, for someone who has no name."""
        person = self.people[pk]
        if self.on_paper and not printable(person.name):
            seat = {"colour": COLOUR_NAMES[colour], "number": self.table}
            return "({})".format(_("%(colour)s, table %(number)d") % seat)
        return typed(person.name)

    def each(self, author: Author) -> list[str]:
        """The people on a seat. Nameless children are a colour's team, as on the screens."""
        names = [self.person(pk, author.colour) for pk in author.people]
        if names and not any(names):
            return [_("Adult") if author.role == Role.ADULT else _team(author.colour)]
        return list(dict.fromkeys(filter(None, names)))

    def of(self, author: Author) -> str:
        names = ", ".join(self.each(author))
        named = any(self.people[pk].name for pk in author.people)
        match author.role:
            case Role.TEACHER:
                return _("The teacher")
            case Role.TABLE:
                return _("The table")
            case Role.ROBOT:
                return _("Robot")
            case Role.ADULT if named:
                return _("%(name)s (adult)") % {"name": names}
            case Role.TEAM if named:
                return _("%(names)s (team)") % {"names": names}
            case _:
                return names

    def brief(self, author: Author) -> str:
        """For where there is no room for all of a team's names."""
        return _team(author.colour) if len(author.people) > 1 else self.of(author)

    def cell(self, author: Author) -> Cell:
        if author.role == Role.TEACHER:
            return Cell(self.of(author), picture="icon-teacher")
        if author.role == Role.TABLE:
            return Cell(self.of(author), picture="icon-people")
        return Cell(self.of(author), [author.colour])


def _team(colour: Colour) -> str:
    return _("%(colour)s team") % {"colour": COLOUR_NAMES[colour]}


def shortened(person: Person, letters: int) -> str:
    """The suffix stays, since it is what tells namesakes apart."""
    if len(person.name) <= letters:
        return person.name
    suffix = person.suffix[-4:]
    return f"{person.first_name[: letters - len(suffix) - 1]}… {suffix}".strip()
