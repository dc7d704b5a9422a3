"""What lasts from one lesson to the next."""

from typing import Any

from django.conf import settings
from django.db import models

from classrooms import limits
from classrooms.joining import codes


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


class Pupil(models.Model):
    """Anyone who can take a seat. Logs hold only the id, so that the name can be erased."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pupils")
    first_name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)  # Blank: nameless.
    suffix = models.CharField(max_length=limits.NAME_LENGTH, blank=True)  # Tells namesakes apart.
    picture = models.CharField(max_length=30)
    adult = models.BooleanField(default=False)
    guest = models.BooleanField(default=False)  # Came for one session, and is not on the list.
    left = models.BooleanField(default=False)  # Off the list, but still in past reports.

    aids = models.JSONField(default=dict, blank=True)
    easy_landing = models.BooleanField(default=False)
    helped = models.BooleanField(default=False)  # The child chooses, and an adult taps.
    language = models.CharField(max_length=10, blank=True)  # Blank: the session's.

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Pupil {self.pk}"

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.suffix}".strip()


class Pairing(models.Model):
    """Two pupils to keep together, or apart."""

    one = models.ForeignKey(Pupil, models.CASCADE, related_name="+")
    other = models.ForeignKey(Pupil, models.CASCADE, related_name="+")
    together = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["one", "other"], name="one_wish_per_pair")]

    def __str__(self) -> str:
        return f"Pairing of {self.one_id} and {self.other_id}"
