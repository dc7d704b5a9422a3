"""The day of a grid, and a child's goals."""

from datetime import date
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classrooms import limits
from classrooms.forms.parts import PlainForm, WordsField
from classrooms.models import Goal
from classrooms.privacy.blanking import after_an_edit

EARLIEST = date(2020, 1, 1)  # Anything before is a slip in typing the year.


class DayForm(PlainForm):
    day = forms.DateField(
        label=_("Day of the lesson"),
        input_formats=["%Y-%m-%d"],
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )

    def clean_day(self) -> date:
        day: date = self.cleaned_data["day"]
        if not EARLIEST <= day <= timezone.localdate():
            raise forms.ValidationError(_("Choose today, or the day of an earlier lesson."))
        return day


class GoalForm(PlainForm):
    text = WordsField(
        label=_("A goal, in your words"),
        help_text=_("Something that you can see, such as “waits for her turn”. Never a diagnosis."),
        max_length=limits.GOAL_LENGTH,
        widget=forms.TextInput({"dir": "auto", "autocomplete": "off"}),
    )

    def __init__(self, data: Any, goal: Goal) -> None:
        super().__init__(data, initial={"text": goal.text})
        self.goal = goal

    def clean(self) -> None:
        others = self.goal.pupil.goals.filter(ended_on=None).exclude(pk=self.goal.pk)
        if others.filter(text=self.cleaned_data.get("text")).exists():
            self.add_error("text", _("This pupil has that goal already."))
        elif not self.goal.pk and others.count() >= limits.GOALS_AT_ONCE:
            self.add_error("text", too_many_goals())

    def save(self) -> None:
        goal, text = self.goal, self.cleaned_data["text"]
        goal.text, goal.mentions = text, after_an_edit(goal.text, goal.mentions, text)
        goal.save()


def too_many_goals() -> str:
    return str(_("A pupil has two goals at most. End one first."))
