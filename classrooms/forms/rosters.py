"""Importing a class list: the list itself, and how to read it.

Between the steps the list travels in the page, so the server never stores it.
"""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from itertools import islice
from string import ascii_uppercase
from typing import Any, NamedTuple

import msgspec
from django import forms
from django.core import signing
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms import worker
from classrooms.forms.parts import Options, PlainForm, explained
from classrooms.rosters.files import read
from classrooms.rosters.listing import Columns, Doubt, LeftOut, Line, Listing
from classrooms.rosters.refusals import MAX_BYTES, RosterError
from classrooms.rosters.splitting import Order, evident_split, split, without_initials

SALT = "class-list"
EVERY_CLASS = "*"
ROWS_SHOWN, COLUMNS_SHOWN = 100, 30  # Besides the pupils, and the columns in use.
SHORT_LIST = 300
LONGEST_SHOWN_AGAIN = 100_000  # A browser hangs while it lays out megabytes in a text box.


def pack(listings: list[Listing]) -> str:
    return signing.dumps(msgspec.json.encode(listings).decode(), salt=SALT, compress=True)


def unpack(packed: str) -> list[Listing]:
    try:
        return msgspec.json.decode(str(signing.loads(packed, salt=SALT)), type=list[Listing])
    except (signing.BadSignature, msgspec.DecodeError):
        return []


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
        help_text=_("Excel, LibreOffice, CSV or text, just as your school’s software wrote it."),
        allow_empty_file=True,
        required=False,
    )

    def clean(self) -> None:
        if self.errors:
            return
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        try:
            self.listings = read(file.read(MAX_BYTES + 1) if file else text.encode())
        except RosterError as error:
            self.add_error("file" if file else "text", str(error))
            if len(text) > LONGEST_SHOWN_AGAIN:
                self.data = {}


class Column(NamedTuple):
    at: int
    letter: str
    role: str


class ReadingForm(PlainForm):
    """Our guesses are filled in. What the file cannot settle is left for her to answer."""

    def __init__(self, posted: Any, listings: list[Listing]) -> None:
        super().__init__({})
        self.asked: list[str] = []
        self.answers: dict[str, str] = {}
        self.posted = posted
        sheets = [(at, f"{one.title} ({one.found})") for at, one in enumerate(listings)]
        best = max(range(len(listings)), key=lambda at: listings[at].found)
        several = sum(one.found > 0 for one in listings) > 1
        self.sheet_number = self._offer(
            "sheet", _("Which sheet has your class?"), sheets, best, several
        )
        if posted.get("of_sheet") != str(self.sheet_number):
            self.posted = {}  # Her other answers were about another sheet.
        self.listing = self._correct(listings[self.sheet_number])
        self.lines = (
            self.listing.lines()
            if len(self.listing.grid) <= SHORT_LIST
            else worker.SHORT.run(Listing.lines, self.listing)
        )
        self.classes = Counter(line.group for line in self.lines if not line.left_out)
        choices = [(name, f"{name} ({size})") for name, size in self.classes.items() if name]
        choices.append((EVERY_CLASS, gettext("All of them together")))
        self.only = EVERY_CLASS
        if len(self.classes) > 1:
            question = _("This list holds several classes. Which one is yours?")
            self.only = self._offer("only", question, choices, EVERY_CLASS, ask=True)

    def _offer(self, name: str, label: Any, choices: Any, guess: Any, ask: bool = False) -> Any:
        """Add a field, and return her choice, or else our guess. A question starts out blank."""
        values = {str(value): value for value, _label in choices}
        answer = values.get(self.posted.get(name), guess)
        widget = Options if ask else forms.Select
        self.fields[name] = forms.ChoiceField(label=label, choices=choices, widget=widget)
        if ask:
            self.asked.append(name)
        if not ask or self.posted.get(name) in values:
            self.answers[name] = str(answer)
        self.data = self.answers
        return answer

    def _correct(self, listing: Listing) -> Listing:
        none = [("-", gettext("None"))]
        rows = islice(listing.grid.items(), ROWS_SHOWN)
        tops = [(number, f"{number}. {_examples(row)}") for number, row in rows]
        top = self._offer("heading", _("Row of headings"), none + tops, listing.heading or "-")
        listing = replace(listing, heading=None if top == "-" else top)

        guess, below = listing.columns, listing.below_headings
        self.filled = [
            at
            for at in range(len(listing.headings))
            if at == guess.first or any(row[at] for row in listing.grid.values())
        ]
        columns = [
            (at, f"{_letter(at)}. {_examples([listing.headings[at], *(r[at] for r in below[:9])])}")
            for at in self.filled
        ]
        doubt = listing.doubt is Doubt.COLUMNS
        label = _("Which column has the first names?") if doubt else _("First names")
        first = self._offer("first", label, columns, guess.first, doubt)
        last, group = (
            self._offer(name, label, none + columns, "-" if at is None else at)
            for name, label, at in [
                ("last", _("Surnames"), guess.last),
                ("group", _("Classes"), guess.group),
            ]
        )
        if last == first:  # She has swapped the two.
            last = "-" if guess.first == first else guess.first
            self.answers["last"] = str(last)
        order = guess.order
        if last == "-":
            doubt = listing.doubt is Doubt.ORDER
            orders = _orders([row[first] for row in below]) if doubt else ORDERS.items()
            order = self._offer("order", _("How are the names written?"), orders, order, doubt)
        last, group = (None if at == "-" else at for at in (last, group))
        return replace(listing, columns=Columns(first, last, group, Order(order)))

    @property
    def is_answered(self) -> bool:
        return all(name in self.answers for name in self.asked)

    def full_clean(self) -> None:
        """A question that she has not answered yet is no error."""
        super().full_clean()
        self.errors.clear()

    def questions(self) -> list[forms.BoundField]:
        return [self[name] for name in self.asked]

    def corrections(self) -> list[forms.BoundField]:
        fields = [field for field in self if field.name not in self.asked]
        return [field for field in fields if field.name != "sheet" or len(field) > 1]

    @cached_property
    def columns(self) -> list[Column]:
        """Those in use come first, where a small screen shows them."""
        first, last, group, _order = self.listing.columns
        names = _("First names") if last is not None else _("Names")
        roles = {group: _("Classes"), last: _("Surnames"), first: names}
        shown = sorted(self.filled, key=lambda at: at not in roles)[: len(roles) + COLUMNS_SHOWN]
        return [Column(at, _letter(at), str(roles.get(at, ""))) for at in shown]

    def sorted_out(self) -> tuple[list[Line], list[Line]]:
        """The lines for the grid; and the rest, of other classes or too many to show."""
        shown: list[Line] = []
        rest: list[Line] = []
        left_out = 0
        for line in self.lines:
            if self.only not in (EVERY_CLASS, line.group):
                if line.group and line.group in self.classes:
                    rest.append(line)
                    continue
                line = line._replace(left_out=line.left_out or LeftOut.NO_CLASS)
            left_out += bool(line.left_out)
            (rest if line.left_out and left_out > ROWS_SHOWN else shown).append(line)
        return shown, rest


ORDERS = {
    Order.FIRST_LAST.value: _("First name, then surname"),
    Order.LAST_FIRST.value: _("Surname, then first name"),
    Order.FIRST_ONLY.value: _("First names only"),
}


def _orders(cells: list[str]) -> list[Any]:
    doubtful = (one for one in cells if without_initials(one)[1:] and not evident_split(one))
    example = next(doubtful, "".join(cells[:1]))
    line = gettext("“%(written)s” is called “%(first)s”.")
    lines = {
        order.value: line % {"written": example, "first": split(example, order).first}
        for order in Order
    }
    return explained(ORDERS, lines)


def _examples(cells: list[str]) -> str:
    return ", ".join(list(dict.fromkeys(cell[:30] for cell in cells if cell))[:3]) + "…"


def _letter(column: int) -> str:
    """As a spreadsheet names it."""
    return (_letter(column // 26 - 1) if column >= 26 else "") + ascii_uppercase[column % 26]
