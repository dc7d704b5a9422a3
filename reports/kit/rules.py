"""A one-page rule sheet for each level, and one for the competitive game.

Every rule is marked as LuAPE's, ours or a house rule.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, Spacer

from classrooms.preparing.wording import LEVEL_NAMES
from games.engine.levels import LEVELS, Level
from reports.kit import scenes
from reports.pdf.coverage import DEJAVU
from reports.pdf.document import Pages
from reports.pdf.fitting import one_page
from reports.pdf.page_parts import Figure, columns, masthead, panel
from reports.pdf.pictures import placed
from reports.pdf.styles import BODY, BULLET, HEADING, PRIMARY_SOFT, SMALL
from reports.pdf.text import paragraph
from reports.pdf.typefaces import BOLD, typeface

LUAPE, OURS, HOUSE = "●", "○", "✚"

typeface(DEJAVU)
RULE = ParagraphStyle("rule", BULLET, bulletFontName=DEJAVU.stem, bulletFontSize=8, spaceAfter=1)
STEP = ParagraphStyle("step", HEADING, fontSize=12, leading=15, spaceBefore=0, spaceAfter=2)
GOAL = ParagraphStyle("goal", BODY, fontName=BOLD, fontSize=12, leading=16)


Rule = tuple[str, str]  # Its source, and its words.


class Step(NamedTuple):
    title: str
    scene: Callable[[Pages], None]
    rules: Sequence[Rule]


def credit() -> str:
    return _(
        "Dé-bloc is a game by LuAPE. This edition is independent of them, and its board is our own "
        "design."
    )


def cooperative(pages: Pages, level: str) -> None:
    one_page(pages, partial(_cooperative, level))


def competitive(pages: Pages) -> None:
    one_page(pages, _competitive)


def _cooperative(name: str, width: float) -> list[Flowable]:
    level = LEVELS[name]
    steps = [
        Step(pgettext("rule sheet", "Get ready"), scenes.setting_up, [
            _starting_rule(),
            (OURS, _("Shuffle the tower cards, and lay them face down.")),
        ]),
        Step(pgettext("rule sheet", "Draw a combination"),
             partial(scenes.drawing, ordered=level.ordered), [
            (LUAPE, _("The game master names a player, who draws a card with closed eyes. Its "
                      "three colours make one tower.")),
            _cards_rule(level),
        ]),
        Step(pgettext("rule sheet", "Agree on a square"), scenes.agreeing, [
            (LUAPE, _("The three players on the card agree on the square where they will build.")),
            (OURS, _("It is a silver square that no other card has. Lay its token on the card.")),
        ]),
        Step(pgettext("rule sheet", "Roll and move"), scenes.moving, [
            *_moving_rules(level),
            (OURS, _("The arrow square is step 1. Blocks pass over anything, and may share a "
                     "plain square.")),
        ]),
        Step(pgettext("rule sheet", "Build the tower"),
             partial(scenes.building, face=5 if level.easy_landing else 3),
             list(_building_rules(level))),
        *_further_steps(level),
    ]  # fmt: skip
    goal = _("Build as many towers as there are players. You all win together!")
    subtitle = " · ".join([str(LEVEL_NAMES[name]), _("The cooperative game, for 3 to 6 players")])
    return _sheet(pgettext("rule sheet", "Build together"), subtitle, goal, steps, width)


def _cards_rule(level: Level) -> Rule:
    if not level.open_cards:
        return OURS, _("Draw all the cards before anyone rolls.")
    rule = _("Begin with %(count)d cards. Draw another each time a tower is finished.")
    return HOUSE, rule % {"count": level.open_cards}


def _moving_rules(level: Level) -> Iterator[Rule]:
    if level.easy_landing:
        yield HOUSE, _(
            "Move one block, either way, without turning back: as many squares as you roll, or "
            "until it reaches a tower that needs it."
        )  # fmt: skip
    else:
        yield _moving_rule()
    if not level.special_die:
        yield _six_rule()


def _building_rules(level: Level) -> Iterator[Rule]:
    if level.ordered:
        yield HOUSE, _("Build in the card’s order, from 1 at the bottom to 3 on top.")
        yield OURS, _("Only the next colour may stop on a meeting square, and it stays for good.")
    else:
        yield OURS, _("Only a missing colour may stop on a meeting square, and it stays for good.")
    if not level.easy_landing:
        yield OURS, _("It takes the exact count.")


def _further_steps(level: Level) -> Iterator[Step]:
    if level.special_die:
        yield Step(pgettext("rule sheet", "The special die"), scenes.going_back, [
            (LUAPE, _("One face of the special die sends you back two squares.")),
            (OURS, _("Take the last block you moved that is not in a tower, back the way it "
                     "came.")),
        ])  # fmt: skip
    if level.helping:
        yield Step(pgettext("rule sheet", "Help one another"), scenes.helping, [
            (HOUSE, _("You may give your roll to a teammate who can use it, and must if you "
                      "can’t move. With all your blocks placed, keep rolling for the others.")),
        ])  # fmt: skip


def _competitive(width: float) -> list[Flowable]:
    steps = [
        Step(pgettext("rule sheet", "Get ready"), scenes.setting_up, [
            _starting_rule(),
            (OURS, _("Keep the fourth block aside: it is your spare.")),
        ]),
        Step(pgettext("rule sheet", "Roll and move"), scenes.moving, [
            _moving_rule(),
            _six_rule(),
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
    subtitle = _("The competitive game, for 2 to 4 players")
    return _sheet(pgettext("rule sheet", "Catch and carry"), subtitle, goal, steps, width)


def _starting_rule() -> Rule:
    return LUAPE, _(
        "Each player takes a colour and puts its three blocks in a base. "
        "Draw a colour card to see who starts."
    )


def _moving_rule() -> Rule:
    return LUAPE, _("Move one block as many squares as you roll, either way, without turning back.")


def _six_rule() -> Rule:
    return LUAPE, _("After a 6 you may roll again.")


def _sheet(title: str, subtitle: str, goal: str, steps: list[Step], width: float) -> list[Flowable]:
    story: list[Flowable] = [masthead(title, subtitle, width)]
    story += [panel([paragraph(goal, GOAL)], width, PRIMARY_SOFT), Spacer(0, 8)]
    for number, step in enumerate(steps, 1):
        scene = Figure(scenes.WIDTH, scenes.HEIGHT, partial(_centred, step.scene))
        words = [paragraph(f"{number}. {step.title}", STEP)]
        words += [paragraph(text, RULE, source) for source, text in step.rules]
        widths = [scenes.WIDTH, width - scenes.WIDTH - 14]
        story += [columns([scene, words], widths, gap=14, align="MIDDLE"), Spacer(0, 10)]
    return story + _sources(steps, width)


def _centred(scene: Callable[[Pages], None], pages: Pages) -> None:
    with placed(pages, scenes.WIDTH / 2, scenes.HEIGHT / 2):
        scene(pages)


def _sources(steps: Sequence[Step], width: float) -> list[Flowable]:
    legend = {
        LUAPE: _("From LuAPE’s rule sheet"),
        OURS: _("A point that we settled"),
        HOUSE: _("Our house rule"),
    }
    used = {source for step in steps for source, _text in step.rules}
    style = ParagraphStyle("legend", RULE, fontSize=8.5, leading=11)
    keys = [paragraph(meaning, style, mark) for mark, meaning in legend.items() if mark in used]
    return [columns(keys, [width / 3] * len(keys), gap=0), Spacer(0, 3), paragraph(credit(), SMALL)]
