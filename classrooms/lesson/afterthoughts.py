"""What a child may still do once a go is over: take their move back, or say thank you."""

from dataclasses import replace

from classrooms.lesson import moves, talking
from classrooms.lesson.log import Log
from classrooms.lesson.refusals import Refusal
from classrooms.models import Kind, Seat, Table
from games.engine.actions import TABLE
from games.engine.competitive import Competitive
from games.engine.cooperative import Cooperative
from games.engine.fields import Json
from games.engine.real_blocks import RealBlocks
from games.engine.seats import Colour
from games.models import Actor, Game

# Not a roll or a card: once seen, they can't be unseen.
REGRETTABLE = ("move", "give", "lay")
# Robots answer at once. As teammates they will gladly play again; as opponents they have acted.
PASSED_OVER = {Cooperative.mode: (Actor.ROBOT,), Competitive.mode: ()}


def may_take_back(game: Game) -> Colour | None:
    """Whoever made the last move, until somebody else has acted."""
    if game.mode not in PASSED_OVER or game.position.over:
        return None
    steps = (step for step in reversed(game.recent) if step["actor"] not in PASSED_OVER[game.mode])
    last = next(steps, None)
    if not last or last["actor"] not in (Actor.HOLDER, Actor.HELPED):
        return None
    checked_a_secret = "shown" in last or "mismatch" in last
    by: Colour = last["action"]["by"]
    return by if last["action"]["do"] in REGRETTABLE and not checked_a_secret else None


def take_back(log: Log, seat: Seat, seen: moves.Seen) -> None:
    game = moves.game_as_seen(seat.table, seen)
    moves.check_in_play(seat)
    if may_take_back(game) != seat.colour:
        raise Refusal("illegal")
    moves.go_back(log, seat.table, seat.colour)


def step_back(log: Log, table: Table, seen: moves.Seen) -> None:
    """A table takes back what it told its dealer, but nothing that the teacher did."""
    position = moves.game_as_seen(table, seen).position
    if table.paused:
        raise Refusal("paused")
    their_own = isinstance(position, RealBlocks) and position.tables_step
    if not (their_own and moves.can_undo(table, position)):
        raise Refusal("nothing-to-undo")
    moves.go_back(log, table, TABLE)


def to_thank(table: Table) -> Json | None:
    """The roll that a person has just given, until somebody else has moved."""
    if table.real_blocks:
        return None  # It is said across the table.
    movers: set[Colour] = set()
    for step in reversed(table.game.recent if table.game else ()):
        action = step["action"]
        if step["number"] <= table.talk.thanked or action["do"] == "undo":
            break
        if step["actor"] == Actor.ROBOT:
            continue
        if action["do"] == "give":
            return None if movers - {action["to"]} else {"by": action["by"], "to": action["to"]}
        if action["do"] == "move":
            movers.add(action["by"])
    return None


def thank(log: Log, seat: Seat) -> None:
    """Thanks that come twice, or too late, are dropped: nobody is told off for them."""
    table, gift = seat.table, to_thank(seat.table)
    if table.game and gift and gift["to"] == seat.colour:
        table.talk = replace(table.talk, thanked=table.game.version)
        talking.show_picture(seat, "thank-you", gift["by"])
        log.add(Kind.THANKED, table, seat.colour, mover=gift["by"])
