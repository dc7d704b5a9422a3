"""The team's certificate. Each child's copy goes to one family, so it names that child alone."""

from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from django.utils.translation import pgettext

from classrooms.privacy.names_in_text import unless_it_names
from games.engine.seats import Colour
from reports import measures
from reports.content.naming import Names
from reports.content.words import days, dotted, listed, typed, we_built
from reports.measures import PlayedSession
from reports.measures.logs import Rows
from reports.measures.rounds import PlayedRound, towers

MOST_TOWERS_SHOWN = 12


@dataclass
class Certificate:
    name: str  # Blank: to be written by hand.
    picture: str
    team: str
    feat: str
    towers: list[list[str]]
    colours: list[str]
    footing: str


class Seat(NamedTuple):
    pupil: int | None  # None at a table with real blocks and no names.
    colour: Colour
    played: PlayedRound
    actions: int


def certificates(rows: Rows, on_paper: bool) -> list[Certificate]:
    session = measures.measure_one(rows)
    log = session.log
    # Where every name has gone, she may still want blanks to fill in by hand.
    seats = [
        seat
        for seat in _main_seats(session)
        if log.anonymous or not (seat.pupil and log.people[seat.pupil].erased)
    ]
    class_name = typed(unless_it_names(rows.class_name, log.people.children))
    footing = dotted(class_name, days(session))
    return [_certificate(session, seat, footing, on_paper) for seat in seats]


def _main_seats(session: PlayedSession) -> list[Seat]:
    """Each pupil's, table by table. For one who changed tables, it is where they did most."""
    seats = [
        Seat(pk, author.colour, played, played.tallies[author]["actions"])
        for played in session.begun
        for author in played.players
        for pk in played.pupils.intersection(author.people)
    ]
    busiest = {seat.pupil: seat for seat in sorted(seats, key=lambda seat: seat.actions)}
    named = {seat.played.table for seat in seats}
    nameless = {
        played.table: [Seat(None, colour, played, 0) for colour in played.position.colours]
        for played in session.begun
        if not (played.position.on_screen or played.table in named)
    }
    every = chain(busiest.values(), *nameless.values())
    return sorted(every, key=lambda seat: (seat.played.table, seat.pupil or 0))


def _certificate(session: PlayedSession, seat: Seat, footing: str, on_paper: bool) -> Certificate:
    people, table = session.log.people, seat.played.table
    if pupil := seat.pupil:
        name = Names(people, table, on_paper).person(pupil, seat.colour)
        built, tables = session.towers_of(pupil), session.tables_of(pupil)
    else:
        name, tables = "", [table]
        built = towers(played for played in session.begun if played.table == table)
    team = pgettext("pupil", "with the team of table %(table)d") % {"table": table}
    if len(tables) > 1:
        team = pgettext("pupil", "with the teams of tables %(tables)s") % {"tables": listed(tables)}
    return Certificate(
        name=name,
        picture=f"pupil-{people[pupil].picture}" if pupil and name else "icon-people",
        team=team,
        feat=we_built(len(built)) if built else pgettext("pupil", "We played Dé-bloc together!"),
        towers=built[:MOST_TOWERS_SHOWN],
        colours=seat.played.position.colours,
        footing=footing,
    )
