"""Which buttons to show. It is `access.own_classes_of` that refuses."""

from django import template

from classrooms.access import User
from classrooms.models import SchoolClass

register = template.Library()


@register.filter
def owns(teacher: User, school_class: SchoolClass) -> bool:
    return school_class.teacher_id == teacher.pk
