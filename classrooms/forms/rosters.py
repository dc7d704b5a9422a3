"""Importing a class list: the list itself, how to read it, and who is who.

Between the steps the list travels in the page, so the server never stores it.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms
from django.core import signing
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms import limits, names
from classrooms.forms.classes import TOO_MANY
from classrooms.forms.parts import NameField, Options, PlainForm, explained, pupil_choices
from classrooms.models import Pupil, SchoolClass
from classrooms.preparing import class_list
from classrooms.preparing.namesakes import recognise
from classrooms.rosters.aside import read_aside
from classrooms.rosters.listing import Columns, Doubt, Listing
from classrooms.rosters.refusals import MAX_BYTES, RosterError
from classrooms.rosters.splitting import Name, Order, evident_split, split

SALT = "class-list"
EVERY_CLASS, NEW = "*", 0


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
        cells = [row[column] for row in self.listing.rows[:50]]
        example = next((one for one in cells if " " in one and not evident_split(one)), cells[0])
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


class WhoIsWhoForm(PlainForm):
    """The pupils found, set beside those whom the class already has."""

    name = NameField(label=_("Name of the class"))

    def __init__(self, data: Any, listing: Listing, school_class: SchoolClass) -> None:
        entries = listing.entries()
        groups = {entry.group for entry in entries}
        only_group = groups.pop()[: limits.NAME_LENGTH] if len(groups) == 1 else ""
        super().__init__(data, initial={"name": only_group or gettext("My class")})
        self.school_class = school_class
        self.rows = {entry.row: entry.name for entry in entries}
        self.pupils: list[Pupil] = []
        if school_class.pk:
            del self.fields["name"]
            self.pupils = list(school_class.pupils.filter(adult=False).exclude(first_name=""))
        self.possible = recognise(self.rows, self.pupils)
        claims = Counter(pupil for pupils in self.possible.values() for pupil in pupils)
        for row, name in self.rows.items():
            self._add_row(row, name, claims)

        listed = [pupil for pupil in self.pupils if not (pupil.left or pupil.guest)]
        missing = [pupil for pupil in listed if not claims[pupil]]
        self.fields["leaving"] = forms.TypedMultipleChoiceField(
            label=_("Not in this list: take them off the class?"),
            help_text=_("They stay in past reports, and you can put them back."),
            choices=pupil_choices(missing),
            # A few names are an addition to the class, not its new list.
            initial=[pupil.pk for pupil in missing if len(missing) * 2 < len(listed)],
            coerce=int,
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )

    def _add_row(self, row: int, name: Name, claims: Counter[Pupil]) -> None:
        possible = self.possible[row]
        self.fields[f"keep{row}"] = forms.BooleanField(initial=True, required=False)
        if name.unsure or len(name.first) > limits.NAME_LENGTH:
            self.fields[f"first{row}"] = NameField(
                label=_("Check the first name"), initial=name.first, required=False
            )
        if len(possible) > 1 or any(claims[pupil] > 1 or pupil.left for pupil in possible):
            self.fields[f"who{row}"] = forms.TypedChoiceField(
                label=_("Who is this?"),
                choices=[("", "…"), *pupil_choices(possible), (NEW, _("A new pupil"))],
                coerce=int,
                empty_value=None,
                required=False,
            )

    def lines(self) -> Iterator[dict[str, Any]]:
        for row, name in self.rows.items():
            asked = [self[key] for key in (f"first{row}", f"who{row}") if key in self.fields]
            is_new = self.school_class.pk and not self.possible[row]
            yield {"keep": self[f"keep{row}"], "name": name, "asked": asked, "is_new": is_new}

    def clean(self) -> None:
        self.kept: dict[int, Name] = {}
        self.known: dict[int, Pupil] = {}
        for row in self.rows:
            if self.cleaned_data[f"keep{row}"] and f"first{row}" not in self.errors:
                self._keep(row)
        if not self.kept and not self.errors:
            raise ValidationError(_("Tick at least one pupil."))
        staying = {pupil.pk for pupil in self.pupils if not pupil.left}
        staying -= set(self.cleaned_data.get("leaving", []))
        staying -= {pupil.pk for pupil in self.known.values()}
        if len(staying) + len(self.kept) > class_list.MOST_PUPILS:
            raise ValidationError(TOO_MANY % {"most": class_list.MOST_PUPILS})

    def _keep(self, row: int) -> None:
        name, possible, who = self.rows[row], self.possible[row], f"who{row}"
        first = names.clean_name(self.cleaned_data.get(f"first{row}") or name.first)
        self.kept[row] = name._replace(first=first)
        if who in self.fields:
            answer = self.cleaned_data.get(who)
            possible = [pupil for pupil in possible if pupil.pk == answer]
            if answer is None:
                self.add_error(who, _("Say who this is, so that each child keeps their history."))
            elif possible and possible[0] in self.known.values():
                self.add_error(who, _("You have chosen this pupil for another line."))
        if possible:
            self.known[row] = possible[0]

    def save(self) -> None:
        if not self.school_class.pk:
            self.school_class.name = self.cleaned_data["name"]
            self.school_class.save()
        leaving = [pupil for pupil in self.pupils if pupil.pk in self.cleaned_data["leaving"]]
        class_list.bring_in(self.school_class, self.kept, self.known, leaving)
