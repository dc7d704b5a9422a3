"""The team's certificate. Each child's copy goes to one family, so it names that child alone."""

from dataclasses import dataclass

from django.utils.translation import npgettext, pgettext

from reports import measures
from reports.measures.logs import Rows, sessions_of
from reports.measures.rounds import PlayedRound
from reports.telling.session import towers
from reports.telling.words import Names, days, dotted, typed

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


def certificates(rows: Rows, on_paper: bool) -> list[Certificate]:
    """Table by table. A pupil who changed tables gets that of the one where they did most."""
    [log] = sessions_of(rows)
    session = measures.measure(log)
    footing = dotted(typed(rows.class_name), days(session))
    seats = [
        (played.tallies[author]["actions"], pk, author.colour, played)
        for played in session.rounds
        for author in played.players
        for pk in author.people
        if pk in played.pupils
    ]
    busiest = {pk: (colour, played) for _, pk, colour, played in sorted(seats, key=lambda s: s[0])}
    made = []
    for pk, (colour, played) in sorted(busiest.items(), key=lambda s: (s[1][1].table, s[0])):
        rounds = [one for one in session.rounds if one.table == played.table and pk in one.pupils]
        person, names = log.people[pk], Names(log.people, played.table, on_paper)
        team = pgettext("pupil", "with the team of table %(table)d") % {"table": played.table}
        made.append(
            Certificate(
                name=names.person(pk, colour) if person.name else "",
                picture=f"pupil-{person.picture}" if person.name else "icon-people",
                team=team,
                feat=_feat(rounds),
                towers=towers(rounds)[:MOST_TOWERS_SHOWN],
                colours=played.position.colours,
                footing=footing,
            )
        )
    return made


def _feat(rounds: list[PlayedRound]) -> str:
    if built := len(towers(rounds)):
        text = npgettext(
            "pupil",
            "Together, we built %(count)d tower!",
            "Together, we built %(count)d towers!",
            built,
        )
        return text % {"count": built}
    return pgettext("pupil", "We played Dé-bloc together!")
