"""How long names are kept."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from classrooms.forms.parts import PlainForm

KEEP_MONTHS = (1, 3, 6, 12, 24, 36)


class RetentionForm(PlainForm):
    months = forms.TypedChoiceField(
        label=_("Keep pupils’ names in a session for"),
        choices=lambda: [
            (n, ngettext("%(count)d month", "%(count)d months", n) % {"count": n})
            for n in KEEP_MONTHS
        ],
        coerce=int,
    )
