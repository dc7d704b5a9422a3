"""What a report calls people, and where their names lead."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from classrooms.privacy.names_in_text import unless_it_names
from games.art import COLOUR_NAMES, PUPIL_PICTURE_NAMES
from games.engine.seats import Colour
from reports.content.parts import Cell
from reports.content.words import bare, typed
from reports.measures.logs import People, Person
from reports.measures.seating import Author, Role
from reports.pdf.coverage import printable


def class_name_for(pupil: int, class_name: str, people: People) -> str:
    """On a page for this pupil's family, which names no other child."""
    others = {pk: one for pk, one in people.children.items() if pk != pupil}
    return typed(unless_it_names(class_name, others))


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
