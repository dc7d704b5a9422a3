"""Importing a class list: the list itself, and how to read it.

Between the steps the list travels in the page, so the server never stores it.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms
from django.core import signing
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms.forms.parts import Options, PlainForm, explained
from classrooms.rosters.files import read_aside
from classrooms.rosters.listing import Columns, Doubt, Listing
from classrooms.rosters.refusals import MAX_BYTES, RosterError
from classrooms.rosters.splitting import Order, evident_split, split, without_initials

SALT = "class-list"
EVERY_CLASS = "*"


def pack(listing: Listing) -> str:
    return signing.dumps(listing.as_json(), salt=SALT, compress=True)


def unpack(packed: str) -> Listing | None:
    try:
        return Listing.from_json(signing.loads(packed, salt=SALT))
    except signing.BadSignature:
        return None


class SourceForm(PlainForm):
    text = forms.CharField(
        label=_("Type or paste the names"),
        help_text=_("One pupil on each line. First names are enough."),
        widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
        strip=False,
        required=False,
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("CSV, TSV, TXT or XLSX, just as your school’s software wrote it."),
        allow_empty_file=True,
        required=False,
    )

    def clean(self) -> None:
        if self.errors:
            return
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        try:
            self.listing = read_aside(file.read(MAX_BYTES + 1) if file else text.encode())
        except RosterError as error:
            self.add_error("file" if file else "text", str(error))


class ReadingForm(PlainForm):
    """Our guesses are filled in. What the file cannot settle is left for her to answer."""

    def __init__(self, posted: Any, listing: Listing) -> None:
        self.listing, columns = listing, listing.columns
        self.asked = {Doubt.COLUMNS: ["first"], Doubt.ORDER: ["order"], None: []}[listing.doubt]
        guesses = {name: "" if at is None else at for name, at in vars(columns).items()}
        data = {name: guess for name, guess in guesses.items() if name not in self.asked}
        data |= {name: posted[name] for name in (*guesses, "only") if name in posted}
        super().__init__(data)

        choices = list(self._columns())
        none = [("", _("None"))]
        self.fields["first"] = forms.TypedChoiceField(
            label=_("Which column has the first names?"), choices=choices, coerce=int
        )
        for name, label in [("last", _("Surnames")), ("group", _("Classes"))]:
            self.fields[name] = forms.TypedChoiceField(
                label=label, choices=none + choices, coerce=int, empty_value=None, required=False
            )
        self.fields["order"] = forms.TypedChoiceField(
            label=_("How are the names written?"),
            choices=self._orders(self._chosen("first") or columns.first),
            coerce=Order,
            widget=Options,
        )
        if "first" in self.asked:
            self.fields["first"].widget = Options(choices=choices)
        self._ask_which_class(self._chosen("group"))

    def _chosen(self, name: str) -> int | None:
        columns = range(len(self.listing.headings))
        return next((at for at in columns if str(at) == str(self.data.get(name))), None)

    def _columns(self) -> Iterator[tuple[int, str]]:
        for at, heading in enumerate(self.listing.headings):
            cells = dict.fromkeys(row[at][:30] for row in self.listing.rows if row[at])
            examples = ", ".join(list(cells)[:3])
            yield at, f"{heading} ({examples}…)" if heading else f"{examples}…"

    def _orders(self, column: int) -> list[Any]:
        cells = [row[column] for row in self.listing.rows]
        doubtful = (one for one in cells if without_initials(one)[1:] and not evident_split(one))
        example = next(doubtful, cells[0])
        titles = {
            Order.FIRST_LAST.value: _("First name, then surname"),
            Order.LAST_FIRST.value: _("Surname, then first name"),
            Order.FIRST_ONLY.value: _("First names only"),
        }
        line = gettext("“%(written)s” is called “%(first)s”.")
        lines = {
            order.value: line % {"written": example, "first": split(example, order).first}
            for order in Order
        }
        return explained(titles, lines)

    def _ask_which_class(self, column: int | None) -> None:
        classes = Counter(row[column] for row in self.listing.rows) if column is not None else {}
        if len(classes) > 1:
            self.asked.insert(0, "only")
            self.fields["only"] = forms.ChoiceField(
                label=_("This list holds several classes. Which one is yours?"),
                choices=[
                    *((name, f"{name} ({size})") for name, size in classes.items() if name),
                    (EVERY_CLASS, _("All of them together")),
                ],
                widget=Options,
            )

    def questions(self) -> list[forms.BoundField]:
        return [self[name] for name in self.asked]

    def corrections(self) -> list[forms.BoundField]:
        one_column = self._chosen("last") is None
        shown = [name for name in self.fields if name != "order" or one_column]
        return [self[name] for name in shown if name not in self.asked]

    def chosen(self) -> Listing:
        """Her class's rows, read by her columns."""
        chosen, guess = self.cleaned_data, self.listing.columns
        first, last, group = chosen["first"], chosen["last"], chosen["group"]
        if last == first:  # She has swapped the two.
            last = None if guess.first == first else guess.first
        only = chosen.get("only", EVERY_CLASS)
        rows = [row for row in self.listing.rows if only == EVERY_CLASS or row[group] == only]
        return replace(
            self.listing, rows=rows, columns=Columns(first, last, group, chosen["order"])
        )
