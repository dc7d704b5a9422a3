"""Every text of the teacher's that may name a pupil, with the people whom it could mean."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import Q, QuerySet

from classrooms import limits
from classrooms.models import Goal, Note, Pupil, SchoolClass, Session
from classrooms.models.notes import Mention, Writing
from classrooms.privacy import blanking, names_in_text
from classrooms.privacy.names_in_text import Guess

People = dict[int, Pupil]


@dataclass
class Passage:
    """A `Writing`, or a title, resolution or class's name. Only the first keeps her rulings."""

    row: Writing | Session | SchoolClass
    people: People
    field: str = "text"
    mentions: blanking.Mentions = ()
    about: int | None = None

    @classmethod
    def of(cls, writing: Writing, people: People) -> "Passage":
        return cls(writing, people, mentions=writing.mentions, about=writing.pupil_id)

    @property
    def text(self) -> str:
        return str(getattr(self.row, self.field))

    @property
    def unchecked(self) -> list[Guess]:
        return names_in_text.unchecked(self.text, self.mentions, self.people, self.about)

    @property
    def named(self) -> list[Pupil]:
        pks = dict.fromkeys(one.pupil for one in self.mentions)
        return [self.people[pk] for pk in pks if pk in self.people]

    def may_name(self, pupil: Pupil) -> bool:
        if any(one.pupil == pupil.pk for one in self.mentions):
            return True
        return pupil.pk in self.people and any(pupil.pk in one.pupils for one in self.unchecked)

    def likeliest(self, guess: Guess) -> list[int]:
        """Of namesakes, the one whom the text is about, or who sat at its table."""
        if not guess.likely:
            return []
        near = [pk for pk in guess.pupils if pk in self._at_hand] if guess.pupils[1:] else []
        return near or list(guess.pupils)

    @cached_property
    def _at_hand(self) -> Collection[int | None]:
        if isinstance(self.row, Note) and self.row.table:
            return set(self.row.table.places.values_list("pupil", flat=True))
        return {self.about}

    def assumed(self, pupil: Pupil) -> list[Mention]:
        """Our guesses, for when she can't be asked. A doubt between namesakes points to `pupil`."""
        return [
            Mention(guess.start, guess.end, pupil.pk if pupil.pk in pks else pks[0])
            for guess in self.unchecked
            if (pks := self.likeliest(guess))
        ]

    def rule(self, mentions: Collection[Mention]) -> None:
        self.mentions = blanking.ruled(self.mentions, mentions)
        if isinstance(self.row, Writing):
            self.row.mentions = self.mentions
            self.row.save(update_fields=["mentions"])

    def erase(self, pupil: Pupil) -> None:
        assumed = [one for one in self.assumed(pupil) if one.pupil == pupil.pk]
        mentions = blanking.ruled(self.mentions, assumed)
        text, self.mentions = blanking.without(self.text, mentions, [pupil.pk])
        if isinstance(self.row, Writing):
            self.row.text, self.row.mentions = text, self.mentions
            self.row.save(update_fields=["text", "mentions"])
        else:
            longest = limits.RESOLUTION_LENGTH if self.field == "resolution" else limits.NAME_LENGTH
            setattr(self.row, self.field, text[:longest])
            self.row.save(update_fields=[self.field])


def people_of(school_class: SchoolClass) -> People:
    return school_class.everyone().named().in_bulk()


def of_goal(goal: Goal) -> Passage:
    return Passage.of(goal, _known_to(goal.pupil))


def _known_to(pupil: Pupil) -> People:
    return Pupil.objects.ever_in(pupil.classes()).named().in_bulk()


def around(pupil: Pupil, classes: Iterable[SchoolClass]) -> list[Passage]:
    """Those of these classes that are about this pupil, name them or seem to."""
    return [
        passage
        for school_class in classes
        for passage in _in_class(school_class)
        if passage.about == pupil.pk or passage.may_name(pupil)
    ]


def to_blank(pupil: Pupil, among: QuerySet[SchoolClass]) -> list[Passage]:
    """What erasing this pupil may change. A classmate's goals follow them to their next class."""
    reached = Q(pk__in=pupil.classes()) | Q(pk__in=pupil.classmates().values("school_class"))
    return [one for one in around(pupil, among.filter(reached)) if one.about != pupil.pk]


def _in_class(school_class: SchoolClass) -> Iterator[Passage]:
    people = people_of(school_class)
    yield Passage(school_class, people, "name")
    for session in school_class.sessions.exclude(title=""):
        yield Passage(session, people, "title")
    for session in school_class.sessions.exclude(resolution=""):
        yield Passage(session, people, "resolution")
    for note in Note.objects.filter(session__school_class=school_class):
        yield Passage.of(note, people)
    for sentence in school_class.sentences.all():
        yield Passage.of(sentence, people)
    yield from map(of_goal, Goal.objects.filter(pupil__school_class=school_class))


def to_check(pupil: Pupil, classes: Iterable[SchoolClass]) -> list[Passage]:
    """The notes and goals that a page for this pupil's family would have to guess at."""
    # Such a page follows them from class to class, so it looks for the names of all of them.
    everyone = _known_to(pupil)
    writings = (one for one in around(pupil, classes) if isinstance(one.row, Writing))
    widened = (replace(one, people=everyone | one.people) for one in writings)
    return [passage for passage in widened if passage.unchecked]
