"""A one-page rule sheet for each game. Every rule is marked as LuAPE's, ours or a house rule."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, Spacer

from classrooms.preparing.wording import LEVEL_NAMES
from reports.kit import scenes
from reports.kit.orders import PRINTED_LEVELS
from reports.pdf.coverage import DEJAVU
from reports.pdf.document import Pages
from reports.pdf.fitting import one_page
from reports.pdf.page_parts import Figure, columns, masthead, panel, table
from reports.pdf.pictures import placed
from reports.pdf.styles import BODY, BULLET, HEADING, PRIMARY_SOFT, SMALL
from reports.pdf.text import paragraph
from reports.pdf.typefaces import BOLD, typeface

LUAPE, OURS, HOUSE = "●", "○", "✚"

typeface(DEJAVU)
RULE = ParagraphStyle("rule", BULLET, bulletFontName=DEJAVU.stem, bulletFontSize=8, spaceAfter=1)
STEP = ParagraphStyle("step", HEADING, fontSize=12, leading=15, spaceBefore=0, spaceAfter=2)
GOAL = ParagraphStyle("goal", BODY, fontName=BOLD, fontSize=12, leading=16)


class Step(NamedTuple):
    title: str
    scene: Callable[[Pages], None]
    rules: Sequence[tuple[str, str]]


def credit() -> str:
    return _(
        "Dé-bloc is a game by LuAPE. This edition is independent of them, and its board is our own "
        "design."
    )


def cooperative(pages: Pages) -> None:
    one_page(pages, _cooperative)


def competitive(pages: Pages) -> None:
    one_page(pages, _competitive)


def _cooperative(width: float) -> list[Flowable]:
    steps = [
        Step(pgettext("rule sheet", "Get ready"), scenes.setting_up, [
            _starting_rule(),
            (OURS, _("Shuffle the deck for your level and number of players. Its back shows "
                     "which colours to take.")),
        ]),
        Step(pgettext("rule sheet", "Draw a combination"), scenes.drawing, [
            (LUAPE, _("The game master names a player, who draws a card with closed eyes. Its "
                      "three colours make one tower.")),
            (HOUSE, _("Your level says how many cards are in play. Draw another when a tower is "
                      "finished.")),
        ]),
        Step(pgettext("rule sheet", "Agree on a square"), scenes.agreeing, [
            (LUAPE, _("The three players on the card agree on the square where they will build.")),
            (OURS, _("It is a silver square that no other card has. Mark it on the card with a "
                     "paper clip.")),
        ]),
        Step(pgettext("rule sheet", "Roll and move"), scenes.moving, [
            _moving_rule(),
            (OURS, _("The arrow square is step 1. Blocks pass over anything, and may share a "
                     "square.")),
            (LUAPE, _("With the special die, one face sends you back two squares.")),
        ]),
        Step(pgettext("rule sheet", "Build the tower"), scenes.building, [
            (OURS, _("Land on a meeting square by the exact count, and only if its tower needs "
                     "your colour. The block stays for good.")),
            (HOUSE, _("On a numbered card, build from the bottom up. With easy landing, you may "
                      "stop early on the tower.")),
        ]),
        Step(pgettext("rule sheet", "Help one another"), scenes.helping, [
            (HOUSE, _("You may give your roll to a teammate who can use it, and must if you "
                      "can’t move. With all your blocks placed, keep rolling for the others.")),
        ]),
    ]  # fmt: skip
    goal = _("Build as many towers as there are players. You all win together!")
    return [
        masthead(
            pgettext("rule sheet", "Build together"),
            _("The cooperative game, for 3 to 6 players"),
            width,
        ),
        *_steps(goal, steps, width),
        _levels(width),
        *_sources(width, with_house_rules=True),
    ]


def _competitive(width: float) -> list[Flowable]:
    steps = [
        Step(pgettext("rule sheet", "Get ready"), scenes.setting_up, [
            _starting_rule(),
            (OURS, _("Keep the fourth block aside: it is your spare.")),
        ]),
        Step(pgettext("rule sheet", "Roll and move"), scenes.moving, [
            _moving_rule(),
            (OURS, _("The arrow square is step 1. Pass over anything, but never land on your "
                     "own colour. Move if you can.")),
        ]),
        Step(pgettext("rule sheet", "Capture"), scenes.capturing, [
            (LUAPE, _("Land on an opponent to capture their whole stack: it goes under yours, "
                      "and travels with you.")),
            (LUAPE, _("A stack belongs to the colour on top. It can be captured in its turn.")),
        ]),
        Step(pgettext("rule sheet", "Take refuge"), scenes.sheltering, [
            (LUAPE, _("Silver squares are refuges: nobody can land on one that is taken. Nobody "
                      "enters another player’s base.")),
        ]),
        Step(pgettext("rule sheet", "Bring prisoners home"), scenes.going_home, [
            (LUAPE, _("Take a stack of two blocks or more to your base: opponents’ blocks stay "
                      "there as prisoners.")),
            (OURS, _("You choose when. The base is one step past its arrow square, and a larger "
                     "roll will do. Your own blocks are free again.")),
        ]),
        Step(pgettext("rule sheet", "One more chance"), scenes.spare, [
            (LUAPE, _("No block left in your base or on top of a stack? Keep rolling: a 6 puts "
                      "your spare in your base, once in the game.")),
        ]),
        Step(pgettext("rule sheet", "The end"), scenes.last_one_free, [
            (LUAPE, _("The last player still free wins. In the short game, for 3 or 4, the last "
                      "two win.")),
            (OURS, _("First, anyone who can still win their spare gets three rolls for it. If "
                     "time runs out, the free player holding the most blocks of other colours "
                     "wins.")),
        ]),
    ]  # fmt: skip
    goal = _("Capture the other players’ blocks, and be the last one free.")
    return [
        masthead(
            pgettext("rule sheet", "Catch and carry"),
            _("The competitive game, for 2 to 4 players"),
            width,
        ),
        *_steps(goal, steps, width),
        *_sources(width, with_house_rules=False),
    ]


def _starting_rule() -> tuple[str, str]:
    return LUAPE, _(
        "Each player takes a colour and puts its three blocks in a base. "
        "Draw a colour card to see who starts."
    )


def _moving_rule() -> tuple[str, str]:
    return LUAPE, _(
        "Move one block as many squares as you roll, either way, without turning back. "
        "After a 6 you may roll again."
    )


def _steps(goal: str, steps: Sequence[Step], width: float) -> list[Flowable]:
    story: list[Flowable] = [panel([paragraph(goal, GOAL)], width, PRIMARY_SOFT), Spacer(0, 8)]
    for number, step in enumerate(steps, 1):
        scene = Figure(scenes.WIDTH, scenes.HEIGHT, partial(_centred, step.scene))
        words = [paragraph(f"{number}. {step.title}", STEP)]
        words += [paragraph(text, RULE, source) for source, text in step.rules]
        widths = [scenes.WIDTH, width - scenes.WIDTH - 14]
        story += [columns([scene, words], widths, gap=14, align="MIDDLE"), Spacer(0, 10)]
    return story


def _centred(scene: Callable[[Pages], None], pages: Pages) -> None:
    with placed(pages, scenes.WIDTH / 2, scenes.HEIGHT / 2):
        scene(pages)


def _levels(width: float) -> Flowable:
    heads = [_("Level"), _("Cards in play"), _("Numbered cards")]
    heads += [_("Easy landing"), _("Giving rolls"), _("Special die")]
    rows = [
        [str(LEVEL_NAMES[name]), str(level.open_cards or pgettext("cards in play", "all"))]
        + [
            "✓" if applies else "–"
            for applies in (level.ordered, level.easy_landing, level.helping, level.special_die)
        ]
        for name, level in PRINTED_LEVELS.items()
    ]
    return table([heads, *rows], [width / len(heads)] * len(heads), row_padding=1.5)


def _sources(width: float, with_house_rules: bool) -> list[Flowable]:
    legend = {LUAPE: _("From LuAPE’s rule sheet"), OURS: _("A point that we settled")}
    if with_house_rules:
        legend[HOUSE] = _("Our house rule, by level")
    style = ParagraphStyle("legend", RULE, fontSize=8.5, leading=11)
    keys = [paragraph(meaning, style, mark) for mark, meaning in legend.items()]
    return [columns(keys, [width / 3] * len(keys), gap=0), Spacer(0, 3), paragraph(credit(), SMALL)]
