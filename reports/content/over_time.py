"""A class over time: its sessions side by side, and who has played with whom."""

from collections import Counter
from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms.letters import folded
from games.art import PUPIL_PICTURE_NAMES
from reports import measures
from reports.content import real_blocks
from reports.content.modes import by_game, wording_of
from reports.content.parts import (
    FULL_WIDTH,
    Cell,
    Chapter,
    Chart,
    Column,
    Figure,
    Figures,
    Grid,
    Part,
    Report,
    Section,
    Skyline,
    Text,
)
from reports.content.shapes import Dot, Label, Line, Picture, Shape
from reports.content.words import (
    LABEL_LETTERS,
    NOTHING,
    days,
    dotted,
    limits,
    out_of,
    playing_time,
    shortened,
    typed,
)
from reports.inks import PRIMARY, PRIMARY_SOFT
from reports.measures import PlayedSession
from reports.measures.logs import People, Person, Rows, people_of, sessions_of
from reports.measures.rounds import towers
from reports.pdf.coverage import printable

LARGEST_MATRIX = 40  # Pupils. Beyond this its figures would be too small to read.
NAMES_WIDTH = 84

Pairs = Counter[tuple[int, int]]


def report(rows: Rows, on_paper: bool) -> Report:
    everything = map(measures.measure, sessions_of(rows))
    sessions = [one for one in everything if one.begun]
    people = people_of(rows)
    listed = [
        pk for pk, one in people.items() if one.name and not (one.adult or one.guest or one.left)
    ]
    pupils = People(
        {pk: people[pk] for pk in sorted(listed, key=lambda pk: folded(people[pk].name))}
    )
    count = ngettext("%(count)d session", "%(count)d sessions", len(sessions))
    subtitle = dotted(typed(rows.class_name), count % {"count": len(sessions)})
    if not sessions:
        nothing = Text(_("This class has not played yet. Its sessions will appear here."))
        return Report(Chapter(_("The class over time"), subtitle, [nothing]))
    named = [session for session in sessions if not session.log.anonymous]
    pairs = Counter(
        pair for one in named for pair in set().union(*(played.pairs for played in one.begun))
    )
    unseen = real_blocks.unseen([played for session in sessions for played in session.begun])
    parts = [*_summary(sessions, pupils, pairs), _side_by_side(sessions), *unseen, limits()]
    opening = Chapter(_("The class over time"), subtitle, parts)
    chapters = [_together(pupils, pairs, named, on_paper)] if pupils else []
    return Report(opening, chapters, [pupil.name for pupil in pupils.values()])


def _summary(sessions: list[PlayedSession], pupils: People, pairs: Pairs) -> Iterator[Part]:
    rounds = [played for session in sessions for played in session.begun]
    if built := towers(rounds):
        yield Skyline(built)
    figures = [figure for wording, own in by_game(rounds) for figure in wording.figures(own)]
    if possible := len(pupils) * (len(pupils) - 1) // 2:
        met = sum(one in pupils and other in pupils for one, other in pairs)
        label = _("pairs of pupils have played together")
        figures.append(Figure("icon-people", out_of(met, possible), label))
    yield Figures(figures)


def _in_a_line(figure: Figure) -> str:
    return _("%(value)s %(label)s") % {"value": figure.value, "label": figure.label}


def _side_by_side(sessions: list[PlayedSession]) -> Section:
    title = _("Session by session")
    heads = [
        Column(_("Session"), 1.3),
        Column(_("Games and levels"), 1.7),
        Column(_("Playing time for a table"), 1),
        Column(_("What happened"), 2.6),
    ]
    rows = []
    for session in sessions:
        games = Counter(wording_of(played).game(played) for played in session.begun)
        figures = [one for wording, own in by_game(session.begun) for one in wording.figures(own)]
        when = "\n".join(filter(None, [days(session), typed(session.log.title)]))
        rows.append(
            [
                Cell(when, link=reverse("reports:session", args=[session.log.pk])),
                Cell("\n".join(f"{count} × {game}" for game, count in games.items())),
                Cell(playing_time(session)),
                Cell("\n".join(map(_in_a_line, figures))),
            ]
        )
    caution = _(
        "Levels, tables and dice differ from one session to the next, so these figures show no "
        "trend, up or down."
    )
    return Section(title, [Text(caution, small=True), Grid(title, heads, rows)])


def _together(
    pupils: People, pairs: Pairs, sessions: list[PlayedSession], on_paper: bool
) -> Chapter:
    title = _("Who has played with whom")
    heads = [
        Column(_("Pupil"), 1.5),
        Column(_("Sessions"), 0.8),
        Column(_("Classmates"), 0.9),
        Column(_("Has played with"), 4),
    ]
    attended = Counter(pk for session in sessions for pk in session.pupils)
    rows = []
    for pk, pupil in pupils.items():
        partners = [_name(one, on_paper) for other, one in pupils.items() if _met(pairs, pk, other)]
        link = reverse("reports:pupil", args=[pk])
        rows.append(
            [
                Cell(_name(pupil, on_paper), picture=f"pupil-{pupil.picture}", link=link),
                Cell(out_of(attended[pk], len(sessions))),
                Cell(out_of(len(partners), len(pupils) - 1)),
                Cell(", ".join(partners) or NOTHING),
            ]
        )
    key = _("A number counts the sessions in which two pupils shared a table.")
    matrix = [_matrix(pupils, pairs, on_paper, title), Text(key, small=True)]
    parts = matrix if 1 < len(pupils) <= LARGEST_MATRIX else []
    return Chapter(title, "", parts, more=[Grid(title, heads, rows)])


def _matrix(pupils: People, pairs: Pairs, on_paper: bool, description: str) -> Chart:
    cell = min((FULL_WIDTH - NAMES_WIDTH) / (len(pupils) + 1), 24)
    edge, size = NAMES_WIDTH + cell * (len(pupils) + 1), min(cell * 0.58, 9)
    bottom = cell * (len(pupils) + 1)
    shapes: list[Shape] = []
    for row, pupil in enumerate(pupils.values(), 1):
        x, y = NAMES_WIDTH + cell * (row + 0.5), cell * (row + 0.5)
        shapes += [
            Line([(NAMES_WIDTH + cell, y), (edge, y)], width=0.5),
            Line([(x, cell), (x, bottom)], width=0.5),
            Label(NAMES_WIDTH - 2, y + size / 3, _name(pupil, on_paper, short=True), size, "right"),
            Picture(NAMES_WIDTH + cell / 2, y, cell * 0.9, f"pupil-{pupil.picture}"),
            Picture(x, cell / 2, cell * 0.9, f"pupil-{pupil.picture}"),
        ]
    for row, pk in enumerate(pupils, 1):
        for column, other in enumerate(pupils, 1):
            if count := _met(pairs, pk, other):
                x, y = NAMES_WIDTH + cell * (column + 0.5), cell * (row + 0.5)
                shapes.append(Dot(x, y, cell * 0.42, PRIMARY_SOFT, PRIMARY))
                shapes.append(Label(x, y + size / 3, str(count), size))
    return Chart(FULL_WIDTH, bottom + 2, shapes, description)


def _met(pairs: Pairs, one: int, other: int) -> int:
    return pairs[min(one, other), max(one, other)]


def _name(pupil: Person, on_paper: bool, short: bool = False) -> str:
    if on_paper and not printable(pupil.name):
        return f"({PUPIL_PICTURE_NAMES[pupil.picture]})"
    return typed(shortened(pupil, LABEL_LETTERS) if short else pupil.name)
