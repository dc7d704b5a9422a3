"""Secret cards, as told to the teacher, the children and their families."""

from collections.abc import Iterator

from django.utils.translation import ngettext

from reports.content.parts import Point
from reports.content.words import share
from reports.measures.rounds import Tally


def telling(tally: Tally) -> Iterator[Point]:
    if not tally["told"]:
        return
    text = ngettext(
        "Pupils told %(whole)d secret card. Built at the first try: %(part)d.",
        "Pupils told %(whole)d secret cards. Built at the first try: %(part)d.",
        tally["told"],
    )
    yield Point("icon-listened", text % share(tally, "understood", "told"))


def deeds(tally: Tally, name: str) -> Iterator[Point]:
    if told := tally["told"]:
        text = ngettext(
            "%(name)s told the others %(count)d secret card.",
            "%(name)s told the others %(count)d secret cards.",
            told,
        )
        yield Point("icon-cards", text % {"name": name, "count": told})
    if laid := tally["laid"]:
        text = ngettext(
            "%(name)s laid %(count)d block of a tower that a teammate was telling.",
            "%(name)s laid %(count)d blocks of towers that teammates were telling.",
            laid,
        )
        yield Point("icon-listened", text % {"name": name, "count": laid})
