"""What the pupils said: suggestions, calls, picture messages, and their own view of the game."""

from collections import Counter
from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from reports.content.parts import Figure, Figures, Point, Section
from reports.content.words import dotted, out_of, share
from reports.measures.rounds import Answer, Tally

QUESTIONS = {
    "listened": gettext_lazy("Did the others listen to you?"),
    "helped": gettext_lazy("Did you all help each other?"),
    "enjoyed": gettext_lazy("Did you like playing together?"),
}
ANSWERS = {
    "yes": pgettext_lazy("answer", "yes"),
    "partly": pgettext_lazy("answer", "a little"),
    "no": pgettext_lazy("answer", "no"),
    "pass": pgettext_lazy("answer", "not said"),
}


def suggesting(tally: Tally) -> Iterator[Point]:
    if tally["suggested"]:
        text = ngettext(
            "Teammates followed %(part)d of %(whole)d suggested move.",
            "Teammates followed %(part)d of %(whole)d suggested moves.",
            tally["suggested"],
        )
        yield Point("icon-eye", text % share(tally, "followed", "suggested"))


def calling(tally: Tally) -> Iterator[Point]:
    if tally["called"]:
        text = ngettext(
            "The teacher marked %(part)d of %(whole)d call for help as answered.",
            "The teacher marked %(part)d of %(whole)d calls for help as answered.",
            tally["called"],
        )
        yield Point("icon-help-me", text % share(tally, "answered", "called"))
    if said := tally["said"]:
        text = ngettext(
            "Pupils sent %(count)d picture message.",
            "Pupils sent %(count)d picture messages.",
            said,
        )
        yield Point("icon-well-done", text % {"count": said})


def own_view(answers: Iterable[Answer]) -> Section:
    """Counts only: who answered what is for that pupil's own report."""
    figures = []
    for question, counts in _by_question(answers).items():
        yes = _("Yes: %(share)s") % {"share": out_of(counts["yes"], counts.total())}
        others = [
            _("%(answer)s: %(count)d") % {"answer": word, "count": counts[answer]}
            for answer, word in ANSWERS.items()
            if answer != "yes" and counts[answer]
        ]
        figures.append(Figure(f"icon-{question}", yes, str(QUESTIONS[question]), dotted(*others)))
    return Section(_("The pupils’ own view"), [Figures(figures, small=True)])


def doubts(answers: Iterable[Answer]) -> Iterator[Point]:
    counts = _by_question(answers).get("listened", Counter())
    if unheard := counts["partly"] + counts["no"]:
        text = ngettext(
            "On being listened to, %(part)d answer of %(whole)d was “a little” or “no”. "
            "How does everyone get a say?",
            "On being listened to, %(part)d answers of %(whole)d were “a little” or “no”. "
            "How does everyone get a say?",
            unheard,
        )
        yield Point("icon-listened", text % {"part": unheard, "whole": counts.total()})


def _by_question(answers: Iterable[Answer]) -> dict[str, Counter[str]]:
    given = list(answers)
    counts = {
        question: Counter(one.answer for one in given if one.question == question)
        for question in QUESTIONS
    }
    return {question: count for question, count in counts.items() if count}
