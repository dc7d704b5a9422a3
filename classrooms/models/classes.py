"""What lasts from one lesson to the next."""

from typing import Any, Self

from django.conf import settings
from django.db import models
from django.db.models import F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from classrooms import limits
from classrooms.joining import codes

ON_THE_LIST = Q(left=False, guest=False)


class Preferences(models.Model):
    teacher = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    host = models.CharField(max_length=255, blank=True)  # Her pick of the laptop's addresses.
    keep_names_months = models.PositiveSmallIntegerField(default=12)

    class Meta:
        verbose_name_plural = "preferences"

    def __str__(self) -> str:
        return f"Preferences of teacher {self.teacher_id}"

    @classmethod
    def of(cls, teacher: int | None) -> "Preferences":
        """Hers, or unsaved defaults."""
        return cls.objects.filter(teacher=teacher).first() or cls(teacher_id=teacher)


class SchoolClass(models.Model):
    """A session with no class list has an unlisted class of its own, filled as pupils join."""

    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="classes")
    colleagues = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="shared_classes")
    name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    code = models.CharField(max_length=codes.LENGTH, unique=True, blank=True)
    listed = models.BooleanField(default=True)
    sample = models.BooleanField(default=False)
    archived = models.BooleanField(default=False)  # Its year is over.
    follows_term = models.BooleanField(default=True)  # Her home page offers its next lesson.
    created_at = models.DateTimeField(default=timezone.now)
    printed_address = models.CharField(max_length=255, blank=True)  # The one on its table tents.

    class Meta:
        verbose_name_plural = "school classes"

    def __str__(self) -> str:
        return f"Class {self.pk}"

    def save(self, **options: Any) -> None:
        """A blank code is replaced by a new one."""
        while not self.code:
            code = codes.new_code()
            self.code = "" if SchoolClass.objects.filter(code=code).exists() else code
        super().save(**options)

    def everyone(self) -> "Pupils":
        """Its `pupils`, and those who have moved on: anyone whom its sessions may name."""
        return Pupil.objects.ever_in([self.pk])


class Pupils(QuerySet["Pupil"]):
    def named(self) -> Self:
        """Neither erased, nor a nameless team."""
        return self.exclude(first_name="")

    def ever_in(self, classes: list[int] | QuerySet[SchoolClass]) -> Self:
        moved = PastClass.objects.filter(school_class__in=classes).values("pupil")
        return self.filter(Q(school_class__in=classes) | Q(pk__in=moved))


class Pupil(models.Model):
    """Anyone who can take a seat. Logs hold only the id, so that the name can be erased.

    A child has one row for good, which moves with them from class to class.
    """

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pupils")
    first_name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)  # Blank: nameless.
    suffix = models.CharField(max_length=limits.NAME_LENGTH, blank=True)  # Tells namesakes apart.
    # Keyed digests of their line in the last list, by which the next import knows them.
    first_name_digest = models.CharField(max_length=8, blank=True)
    surname_digest = models.CharField(max_length=8, blank=True)
    picture = models.CharField(max_length=30)
    adult = models.BooleanField(default=False)
    guest = models.BooleanField(default=False)  # Came for one session, and is not on the list.
    left = models.BooleanField(default=False)  # Off the list, but still in past reports.

    aids = models.JSONField(default=dict, blank=True)
    easy_landing = models.BooleanField(default=False)
    helped = models.BooleanField(default=False)  # The child chooses, and an adult taps.
    language = models.CharField(max_length=10, blank=True)  # Blank: the session's.

    objects = Pupils.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Pupil {self.pk}"

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.suffix}".strip()

    def has_left(self, school_class: int) -> bool:
        """Whether they were taken off that class's list, or moved to another."""
        return self.left or self.school_class_id != school_class

    def classes(self) -> QuerySet[SchoolClass]:
        """Those that they were in before, in order, and then their own."""
        past = self.past_classes.filter(school_class=OuterRef("pk")).values("pk")
        classes = SchoolClass.objects.alias(past=Subquery(past))
        theirs = classes.filter(Q(pk=self.school_class_id) | Q(past__isnull=False))
        return theirs.order_by(F("past").asc(nulls_last=True))

    def classmates(self) -> Pupils:
        """Everyone else who is or was in one of those classes."""
        return Pupil.objects.ever_in(self.classes()).exclude(pk=self.pk)


class PastClass(models.Model):
    """A class that a pupil has moved on from, and whose reports still name them."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="past_classes")
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="moved_on")
    to_the_end = models.BooleanField(default=False)  # Still on its list when it was archived.

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "past classes"
        constraints = [
            models.UniqueConstraint(fields=["pupil", "school_class"], name="each_past_class_once")
        ]

    def __str__(self) -> str:
        return f"Pupil {self.pupil_id}, once in class {self.school_class_id}"


class Pairing(models.Model):
    """Two pupils to keep together, or apart."""

    one = models.ForeignKey(Pupil, models.CASCADE, related_name="+")
    other = models.ForeignKey(Pupil, models.CASCADE, related_name="+")
    together = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["one", "other"], name="one_wish_per_pair")]

    def __str__(self) -> str:
        return f"Pairing of {self.one_id} and {self.other_id}"
