"""What the teacher sees for herself. It is her judgement: no score or trend is made of it."""

from typing import ClassVar, Self, TypeVar

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from classrooms.models.classes import Pupil
from classrooms.models.notes import Writing
from classrooms.models.sessions import Session

J = TypeVar("J", bound="Judgement")


class Sign(models.TextChoices):
    PROPOSES = "proposes", _("Proposes a square or a move")
    REASONS = "reasons", _("Gives a reason")
    CONSULTS = "consults", _("Asks what the others think")
    RECONSIDERS = "reconsiders", _("Changes their mind after listening")
    HELPS = "helps", _("Offers help or gives a roll")
    ASKS = "asks", _("Asks for help")
    ENCOURAGES = "encourages", _("Encourages or thanks someone")
    # No sign at all, so that a quiet child can count as watched without a made-up tick.
    NOTHING = "nothing", _("Watched, nothing to note")


SIGNS = [sign for sign in Sign if sign != Sign.NOTHING]


class Goal(Writing):
    """Something that one child is working on."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="goals")
    set_on = models.DateField(default=timezone.localdate)
    ended_on = models.DateField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Goal {self.pk}"


class NotEmptied(models.Manager[J]):
    def get_queryset(self) -> models.QuerySet[J]:
        return super().get_queryset().exclude(help="")


class Judgement(models.Model):
    """One box of her grid, on one day.

    A box that she has emptied keeps its row, with a blank `help`, so that a tap which arrives
    late cannot fill it again. `objects` and related managers leave those out.
    """

    day = models.DateField()
    tapped_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True


class Observation(Judgement):
    class Help(models.TextChoices):
        ALONE = "alone", pgettext_lazy("help taken", "Alone")
        HELPED = "helped", pgettext_lazy("help taken", "With help")

    session = models.ForeignKey(Session, models.CASCADE, related_name="observations")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="observations")
    sign = models.CharField(max_length=20, choices=Sign)
    help = models.CharField(max_length=10, choices=Help, blank=True)

    objects: ClassVar[NotEmptied[Self]] = NotEmptied()
    with_emptied: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        ordering = ["day", "pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["session", "day", "pupil", "sign"], name="one_box_per_sign"
            )
        ]

    def __str__(self) -> str:
        return f"Observation {self.pk}"


class Attempt(Judgement):
    """The help that a goal took, on the scale that special-needs reviews use."""

    class Help(models.TextChoices):
        ALONE = "alone", pgettext_lazy("help taken", "Alone")
        OCCASIONAL = "occasional", pgettext_lazy("help taken", "Occasional help")
        REGULAR = "regular", pgettext_lazy("help taken", "Regular help")
        NOT_DONE = "not-done", pgettext_lazy("help taken", "Not done")

    session = models.ForeignKey(Session, models.CASCADE, related_name="attempts")
    goal = models.ForeignKey(Goal, models.CASCADE, related_name="attempts")
    help = models.CharField(max_length=10, choices=Help, blank=True)

    objects: ClassVar[NotEmptied[Self]] = NotEmptied()
    with_emptied: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        ordering = ["day", "goal"]
        constraints = [
            models.UniqueConstraint(fields=["session", "day", "goal"], name="one_box_per_goal")
        ]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"
