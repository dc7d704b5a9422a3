"""A class over time: its sessions side by side, and who has played with whom."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classrooms.letters import folded
from reports.content import real_blocks
from reports.content.advice import A_TABLEFUL, Facts, advice
from reports.content.modes import figures
from reports.content.naming import pages_of, pupil_name
from reports.content.parts import (
    FULL_WIDTH,
    MOST_TOWERS,
    Cell,
    Chapter,
    Chart,
    Column,
    Details,
    Figure,
    Figures,
    Part,
    Report,
    Section,
    Skyline,
    Text,
)
from reports.content.shapes import Dot, Label, Line, Picture, Shape
from reports.content.summaries import Past, RoundSummary, Summary, days
from reports.content.words import (
    NOTHING,
    dotted,
    filled,
    limits,
    listed,
    out_of,
    playing_time,
    typed,
)
from reports.inks import PRIMARY, PRIMARY_SOFT
from reports.measures.logs import People, Person, Rows, people_of

LARGEST_MATRIX = 40  # Pupils. Beyond this its figures would be too small to read.
NAMES_WIDTH, LABEL_LETTERS = 84, 13
ON_ONE_SHEET = 12  # Sessions. It is no use trying to fit more.

Pairs = Counter[tuple[int, int]]


def report(
    rows: Rows, everything: Sequence[Past], on_paper: bool, facts: Facts | None = None
) -> Report:
    sessions = [past for past in everything if past.summary.rounds]
    people = people_of(rows)
    on_the_list = [
        pk for pk, one in people.items() if one.name and not (one.adult or one.guest or one.left)
    ]
    pupils = People(
        {pk: people[pk] for pk in sorted(on_the_list, key=lambda pk: folded(people[pk].name))}
    )
    count = ngettext("%(count)d session", "%(count)d sessions", len(sessions))
    subtitle = dotted(typed(rows.class_name), count % {"count": len(sessions)})
    if not sessions:
        nothing = Text(_("This class has not played yet. Its sessions will appear here."))
        return Report(Chapter(_("The class over time"), subtitle, [nothing]))
    named = [past.summary for past in sessions if not past.anonymous]
    pairs = Counter(
        (pk, other)
        for summary in named
        for pk in summary.shares
        for other in summary.share(pk).partners
        if pk < other
    )
    rounds = [played for past in sessions for played in past.summary.rounds]
    box = [advice(facts, people, on_paper)] if facts else []
    parts = [*box, *_summary(rounds, pupils, pairs)]
    unseen = real_blocks.unseen(played.mode for played in rounds)
    more = [_side_by_side(sessions), *unseen, limits()]
    opening = Chapter(_("The class over time"), subtitle, [*parts, *more])
    if len(sessions) > ON_ONE_SHEET:
        opening.parts, opening.more = parts, more
    chapters = [_together(pupils, pairs, named, on_paper)] if pupils else []
    names = [pupil.name for pupil in pupils.values()]
    return Report(opening, chapters, names, pages_of(people, pupils))


def _summary(rounds: list[RoundSummary], pupils: People, pairs: Pairs) -> Iterator[Part]:
    if built := [tower for played in rounds for tower in played.towers]:
        yield Skyline(built[-MOST_TOWERS:])
    counts = _figures(rounds)
    if possible := len(pupils) * (len(pupils) - 1) // 2:
        met = sum(one in pupils and other in pupils for one, other in pairs)
        label = _("pairs of pupils have played together")
        counts.append(Figure("icon-people", out_of(met, possible), label))
    yield Figures(counts)


def _figures(rounds: list[RoundSummary]) -> list[Figure]:
    return list(figures([(played.mode, played.totals) for played in rounds]))


def _in_a_line(figure: Figure) -> str:
    return _("%(value)s %(label)s") % {"value": figure.value, "label": figure.label}


def _side_by_side(sessions: list[Past]) -> Section:
    title = _("Session by session")
    heads = [
        Column(_("Session"), 1.3),
        Column(_("Games and levels"), 1.7),
        Column(_("Playing time for a table"), 1),
        Column(_("What happened"), 2.6),
    ]
    rows = []
    for past in sessions:
        rounds = past.summary.rounds
        games = Counter(played.game for played in rounds)
        when = "\n".join(filter(None, [days(past, rounds), typed(past.title)]))
        rows.append(
            [
                Cell(when, link=reverse("reports:session", args=[past.pk])),
                Cell("\n".join(f"{count} × {game}" for game, count in games.items())),
                Cell(playing_time((played.table, played.seconds) for played in rounds)),
                Cell("\n".join(map(_in_a_line, _figures(rounds)))),
            ]
        )
    caution = _(
        "Levels, tables and dice differ from one session to the next, so these figures show no "
        "trend, up or down."
    )
    return Section(title, [Text(caution, small=True), filled(title, heads, rows)])


def _together(pupils: People, pairs: Pairs, sessions: list[Summary], on_paper: bool) -> Chapter:
    title = _("Who has played with whom")
    heads = [
        Column(_("Pupil"), 1.5),
        Column(_("Sessions"), 0.8),
        Column(_("Classmates"), 0.9),
        Column(_("Has played with"), 4),
    ]
    attended = Counter(pk for session in sessions for pk in session.pupils)
    names = {pk: pupil_name(pupil, on_paper) for pk, pupil in pupils.items()}
    rows = []
    for pk, pupil in pupils.items():
        met = [name for other, name in names.items() if _met(pairs, pk, other)]
        unmet = [
            name for other, name in names.items() if other != pk and not _met(pairs, pk, other)
        ]
        rows.append(
            [
                Cell(names[pk], picture=f"pupil-{pupil.picture}"),
                Cell(out_of(attended[pk], len(sessions))),
                Cell(out_of(len(met), len(pupils) - 1)),
                Cell(_partners(met, unmet)),
            ]
        )
    parts: list[Part] = [filled(title, heads, rows)]
    if 1 < len(pupils) <= LARGEST_MATRIX:
        key = _("A number counts the sessions in which two pupils shared a table.")
        parts.append(Details([_matrix(pupils, pairs, on_paper, title), Text(key, small=True)]))
    return Chapter(title, "", parts)


def _partners(met: list[str], unmet: list[str]) -> str:
    """By whichever list is the shorter."""
    if len(met) <= max(len(unmet), A_TABLEFUL):
        return ", ".join(met) or NOTHING
    return _("Everyone but %(names)s") % {"names": listed(unmet)} if unmet else _("Everyone")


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
            Label(NAMES_WIDTH - 2, y + size / 3, _label(pupil, on_paper), size, "right"),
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


def _label(pupil: Person, on_paper: bool) -> str:
    """Shortened, it keeps the suffix, which is what tells namesakes apart."""
    if len(pupil.name) > LABEL_LETTERS:
        suffix = pupil.suffix[-4:]
        start = pupil.first_name[: LABEL_LETTERS - len(suffix) - 1]
        pupil = replace(pupil, first_name=f"{start}…", suffix=suffix)
    return pupil_name(pupil, on_paper)
