"""A class as one teacher sees it."""

from collections.abc import Mapping

from django import template

from classrooms.access import User
from classrooms.models import SchoolClass

register = template.Library()


@register.filter
def owns(teacher: User, school_class: SchoolClass) -> bool:
    """Which buttons to show. It is `access.own_classes_of` that refuses."""
    return school_class.teacher_id == teacher.pk


@register.filter
def among(school_class: SchoolClass, class_labels: Mapping[int, str]) -> str:
    """Its name, told apart from those of her other classes."""
    return class_labels.get(school_class.pk, school_class.name)
