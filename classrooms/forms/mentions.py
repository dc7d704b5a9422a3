"""The teacher says whom her words name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any
from zlib import crc32

from django import forms
from django.utils.translation import gettext_lazy as _

from classrooms.forms.parts import NOBODY_YET, NameField, NameSelect, PlainForm, pupil_choices
from classrooms.models import Pupil
from classrooms.models.notes import Mention
from classrooms.preparing.class_list import by_name
from classrooms.privacy import blanking, names_in_text
from classrooms.privacy.names_in_text import Guess
from classrooms.privacy.passages import Passage

JUST_A_WORD = "word"
AT_A_TIME = 300  # Django refuses a form of more than 1,000 fields.
CONTEXT = 45  # Letters shown on either side.


@dataclass
class Question:
    passage: Passage
    start: int
    end: int
    pupils: Sequence[int]
    answer: int | str | None  # The one that is offered.

    @property
    def name(self) -> str:
        """An answer holds only for the text that she was shown."""
        row, version = self.passage.row, crc32(self.passage.text.encode())
        return f"{row._meta.model_name}-{row.pk}-{version}-{self.start}-{self.end}"

    @property
    def excerpt(self) -> tuple[str, str, str]:
        text = self.passage.text
        first, last = max(self.start - CONTEXT, 0), self.end + CONTEXT
        before, after = text[first : self.start], text[self.end : last]
        return (
            "…" + before.split(" ", 1)[-1] if first else before,
            text[self.start : self.end],
            after.rsplit(" ", 1)[0] + "…" if text[last:] else after,
        )


def open_questions(passage: Passage, pupil: Pupil | None = None) -> Iterator[Question]:
    """What she has not ruled on: all of it, or only what may be this pupil."""
    for guess in passage.unchecked:
        if pupil is None or pupil.pk in guess.pupils:
            yield Question(passage, guess.start, guess.end, guess.pupils, _offer(passage, guess))


def all_questions(passage: Passage, pupil: Pupil | None = None) -> list[Question]:
    """With her earlier answers, so that she can correct them."""
    asked = list(open_questions(passage, pupil))
    fresh = [Mention(one.start, one.end, None) for one in asked]
    guessed = {one.start: one.pupils for one in names_in_text.guesses(passage.text, passage.people)}
    for one in set(blanking.ruled(passage.mentions, fresh)).difference(fresh):
        if pupil is None or one.pupil == pupil.pk:
            pupils = [*guessed.get(one.start, ()), *filter(None, [one.pupil])]
            asked.append(Question(passage, one.start, one.end, pupils, one.pupil or JUST_A_WORD))
    return sorted(asked, key=lambda one: one.start)


def _offer(passage: Passage, guess: Guess) -> int | str | None:
    """Between namesakes, nothing is chosen for her."""
    likeliest = passage.likeliest(guess)
    return None if likeliest[1:] else next(iter(likeliest), JUST_A_WORD)


@dataclass
class Section:
    passage: Passage
    rows: list[tuple[Question, forms.BoundField]] = field(default_factory=list)


class MentionsForm(PlainForm):
    def __init__(self, data: Any, questions: Sequence[Question]) -> None:
        super().__init__(data)
        # What she has never been asked comes first, so that a long list does come to an end.
        unasked_first = sorted(questions, key=_is_ruled)
        self.has_more = not all(map(_is_ruled, unasked_first[AT_A_TIME:]))
        chosen = {one.name for one in islice(unasked_first, AT_A_TIME)}
        self.questions = [one for one in questions if one.name in chosen]
        for question in self.questions:
            people = question.passage.people
            choices: list[tuple[int | str, Any]] = [
                (pk, people[pk].name if pk in people else _("A former pupil"))
                for pk in dict.fromkeys(question.pupils)
            ]
            self.fields[question.name] = forms.ChoiceField(
                choices=[*choices, (JUST_A_WORD, _("Not a pupil"))],
                initial=question.answer,
                widget=forms.RadioSelect,
                error_messages={"required": _("Say who this is.")},
            )

    @property
    def sections(self) -> list[Section]:
        sections: dict[int, Section] = {}
        for one in self.questions:
            section = sections.setdefault(id(one.passage), Section(one.passage))
            section.rows.append((one, self[one.name]))
        return list(sections.values())

    def save(self) -> None:
        for section in self.sections:
            section.passage.rule([self._answer(question) for question, _field in section.rows])

    def _answer(self, question: Question) -> Mention:
        answer = self.cleaned_data[question.name]
        return Mention(question.start, question.end, None if answer == JUST_A_WORD else int(answer))


def _is_ruled(question: Question) -> bool:
    span = question.start, question.end
    return any((one.start, one.end) == span for one in question.passage.mentions)


class NicknameForm(PlainForm):
    """For what no guess can find. It may be left empty."""

    word = NameField(label=_("The word, as you wrote it"), required=False)

    def __init__(self, data: Any, passage: Passage) -> None:
        super().__init__(data)
        self.passage = passage
        self.fields["means"] = forms.TypedChoiceField(
            label=_("It means"),
            choices=[NOBODY_YET, *pupil_choices(by_name(passage.people.values()))],
            coerce=int,
            required=False,
            widget=NameSelect,
        )

    def clean(self) -> None:
        word, means = self.cleaned_data.get("word", ""), self.cleaned_data.get("means")
        if (word or means) and not names_in_text.spots(self.passage.text, word):
            self.add_error("word", _("This word is not in what you wrote."))
        elif word and not means:
            self.add_error("means", _("Say who this is."))

    def save(self) -> None:
        spots = names_in_text.spots(self.passage.text, self.cleaned_data["word"])
        self.passage.rule([Mention(*spot, self.cleaned_data["means"]) for spot in spots])
