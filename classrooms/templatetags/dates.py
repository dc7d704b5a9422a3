"""Dates as each language writes them, for pages and reports."""

from datetime import date

from django import template
from django.utils.formats import date_format
from django.utils.translation import gettext, pgettext

register = template.Library()


@register.filter(expects_localtime=True)
def in_full(day: date) -> str:
    """Django's own format has no "1er janvier"."""
    first = pgettext("first of the month", "j F Y")
    return date_format(day, first if day.day == 1 else gettext("j F Y"))
