"""Little pictures of the rules. Each is drawn around its centre, within 130 by 62 points."""

from collections.abc import Sequence

from games.engine.board import Board, board_named
from games.engine.seats import usual_seats
from reports.pdf.board import board, square
from reports.pdf.document import Pages
from reports.pdf.pictures import box, pen, picture, placed
from reports.pdf.pieces import block, card, card_back, die, tower
from reports.pdf.styles import EDGE, LINE, PRIMARY, SAND
from reports.pdf.text import write

WIDTH, HEIGHT = 130, 62
STEP = 27
BLOCK = 17
FLOOR = -17


IN_PLAY = {
    "classic": [
        ("r8", ["red", "blue", "yellow"]),
        ("s3", ["green", "red"]),
        ("r25", ["yellow"]),
        ("r14", ["blue"]),
        ("n2", ["green"]),
        *(("base", [colour]) for colour in ("red", "blue", "yellow", "green")),
    ],
    "small": [("r4", ["red", "blue"]), ("r7", ["yellow"]), ("base", ["green"])],
}


def game_in_play(pages: Pages, shown: Board, x: float, y: float, size: float) -> None:
    pieces = [{"square": at, "blocks": blocks} for at, blocks in IN_PLAY[shown.name]]
    board(pages, shown, x, y, size, pieces, usual_seats(4))


def setting_up(pages: Pages) -> None:
    pieces = [{"square": "base", "blocks": [seat["colour"]]} for seat in usual_seats(4)] * 3
    board(pages, board_named("classic"), -32, 0, HEIGHT, pieces, usual_seats(4))
    for across, up in ((20, -11), (42, -11), (31, 10)):
        block(pages, "red", across, up, 20)


def drawing(pages: Pages, ordered: bool) -> None:
    for turn in (16, 0, -16):
        with placed(pages, -34, -26, turn=turn):
            card_back(pages, 0, 26, 44)
    picture(pages, "icon-next", 7, 0, 15, PRIMARY)
    card(pages, ["red", "blue", "yellow"], ordered, 40, 0, 58)


def agreeing(pages: Pages) -> None:
    square(pages, 0, -9, 21, "boat")
    for colour, x, y, turn in (
        ("red", -52, -9, 0),
        ("yellow", 52, -9, 180),
        ("blue", -41, 21, -35),
    ):
        block(pages, colour, x, y, BLOCK)
        with placed(pages, x, y, turn=turn):
            picture(pages, "icon-next", 20, 0, 14, PRIMARY)


def moving(pages: Pages) -> None:
    _track(pages, [None] * 4, hops=3)
    die(pages, 3, -54, 19, 22)
    _stack(pages, ["blue"], 0)


def going_back(pages: Pages) -> None:
    _track(pages, [None] * 4, hops=0)
    die(pages, "back", -48, 15, 28)
    _stack(pages, ["green"], 3)
    pen(pages, None, PRIMARY, 1.3)
    pages.bezier(_at(3) - 3, -2, _at(3) - 8, 18, _at(1) + 8, 18, _at(1), -2)
    pages.lines([(_at(1), -2, _at(1) + x, y) for x, y in ((-1, 5), (6, 2))])


def building(pages: Pages, face: int) -> None:
    _track(pages, [None, None, None, "boat"], hops=3)
    die(pages, face, -54, 19, 22)
    _stack(pages, ["yellow"], 0)
    # The tower stands beside its square, as on screen, so that the picture shows.
    tower(pages, ["red", "blue"], _at(3) + 17, FLOOR + 20, 15)


def helping(pages: Pages) -> None:
    block(pages, "green", -48, -6, 26)
    block(pages, "red", 48, -6, 26)
    die(pages, 4, 0, 12, 28)
    picture(pages, "icon-next", 0, -16, 20, PRIMARY)


def capturing(pages: Pages) -> None:
    _track(pages, [None] * 4, hops=3)
    _stack(pages, ["red"], 0)
    _stack(pages, ["blue"], 3)
    picture(pages, "icon-capture", _at(3) + 10, 8, 24)


def sheltering(pages: Pages) -> None:
    _track(pages, [None, None, "tree", None], hops=0)
    _stack(pages, ["red"], 0)
    block(pages, "blue", _at(2), FLOOR + 19, BLOCK)
    picture(pages, "icon-shield", _at(3) - 3, 13, 28)


def going_home(pages: Pages) -> None:
    _track(pages, [None] * 4, hops=3)
    box(pages, _at(3) + 2, FLOOR, 29, 27, 7, SAND, EDGE)
    picture(pages, "icon-base", _at(3) + 2, FLOOR, 21)
    _stack(pages, ["blue", "red"], 0)


def spare(pages: Pages) -> None:
    die(pages, 6, -36, 0, 34)
    picture(pages, "icon-next", 1, 0, 20, PRIMARY)
    block(pages, "blue", 36, 0, 30)


def last_one_free(pages: Pages) -> None:
    tower(pages, ["yellow", "blue", "red"], -14, 0, 20)
    picture(pages, "icon-flag", 22, -4, 40)


def _at(index: int) -> float:
    """Where one of a track's four squares is."""
    return (index - 1.5) * STEP


def _track(pages: Pages, squares: Sequence[str | None], hops: int) -> None:
    pen(pages, None, LINE, 8)
    pages.line(_at(0), FLOOR, _at(3), FLOOR)
    for index, silver in enumerate(squares):
        square(pages, _at(index), FLOOR, 12.5, silver)
    for hop in range(hops):
        start, end = _at(hop) + 3, _at(hop + 1) - 3
        pen(pages, None, PRIMARY, 1.3)
        pages.bezier(start, -2, start + 3, 11, end - 3, 11, end, -2)
        write(
            pages, str(hop + 1), (start + end) / 2, 11, 9, bold=True, colour=PRIMARY, align="centre"
        )


def _stack(pages: Pages, colours: Sequence[str], index: int) -> None:
    tower(pages, colours, _at(index), FLOOR + (len(colours) - 1) * BLOCK * 0.475, BLOCK)
