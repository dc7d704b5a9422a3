"""The competitive game: capture the others' blocks, and stay free."""

from dataclasses import dataclass, field
from typing import Any, Self

from games.engine import fields
from games.engine.actions import Face, Move
from games.engine.board import BASE, Path, Square
from games.engine.errors import Malformed
from games.engine.fields import Json
from games.engine.position import Outcome, Position
from games.engine.seats import BLOCKS_EACH, Colour

TRIES_FOR_THE_SPARE = 3
FEWEST_FOR_SHORT = 3


@dataclass(kw_only=True)
class Competitive(Position):
    mode = "competitive"
    players = range(2, 5)

    short: bool
    home: dict[Colour, int]
    prisoners: dict[Colour, list[Colour]]
    tries: dict[Colour, int]  # Rolls made for the spare.
    had_spare: list[Colour] = field(default_factory=list)
    stacks: dict[Square, list[Colour]] = field(default_factory=dict)  # Bottom to top.
    last_capture: int = 0  # The count of rolls when it was made.

    @classmethod
    def set_up(cls, setup: Json, **seated: Any) -> Self:
        colours = seated["colours"]
        settings = fields.field(setup, "settings", dict)
        for name in settings:
            fields.known(name, ["short"], "setting")
        short = fields.field(settings, "short", bool)
        if short and len(colours) < FEWEST_FOR_SHORT:
            raise Malformed("the short game is for 3 or 4 players")
        if setup.get("deck"):
            raise Malformed("the competitive game has no deck")
        return cls(
            **seated,
            short=short,
            home=dict.fromkeys(colours, BLOCKS_EACH),
            prisoners={colour: [] for colour in colours},
            tries=dict.fromkeys(colours, 0),
        )

    def is_sound(self) -> bool:
        counted = self.home.keys() & self.prisoners.keys() & self.tries.keys()
        stacked = (at in self.board.squares and s[-1] in counted for at, s in self.stacks.items())
        return super().is_sound() and counted == set(self.colours) and all(stacked)

    def summary(self) -> Json:
        return super().summary() | {
            "home": self.home,
            "prisoners": {colour: sorted(held) for colour, held in self.prisoners.items()},
            "stacks": self.stacks,
            "winners": sorted(self.winners),
        }

    def stacks_of(self, colour: Colour) -> list[Square]:
        """A stack belongs to the colour on top."""
        return sorted(square for square, stack in self.stacks.items() if stack[-1] == colour)

    def is_free(self, colour: Colour) -> bool:
        return bool(self.home[colour] or self.stacks_of(colour))

    def captives_of(self, colour: Colour) -> int:
        """Blocks of other colours held, as prisoners or in stacks."""
        carried = [block for square in self.stacks_of(colour) for block in self.stacks[square]]
        return len(self.prisoners[colour]) + len(carried) - carried.count(colour)

    @property
    def finished(self) -> bool:
        out = [colour for colour in self.colours if not self.is_free(colour)]
        few_are_free = len(self.colours) - len(out) <= (2 if self.short else 1)
        return few_are_free and all(
            colour in self.had_spare or self.tries[colour] >= TRIES_FOR_THE_SPARE for colour in out
        )

    @property
    def winners(self) -> list[Colour]:
        """The free players; if the game master ended it, those of them with the most captives."""
        if not self.over:
            return []
        free = [colour for colour in self.colours if self.is_free(colour)]
        if not self.ended:
            return free
        most = max(map(self.captives_of, free))
        return [colour for colour in free if self.captives_of(colour) == most]

    @property
    def rolls_without_capture(self) -> int:
        return self.rolls - self.last_capture

    def may_go_home(self, square: Square) -> bool:
        return len(self.stacks.get(square, ())) > 1

    def moves(self, colour: Colour, roll: int) -> dict[Move, Path]:
        base = self.bases[colour]
        at_home = [BASE] if self.home[colour] else []
        moves = {}
        for start in at_home + self.stacks_of(colour):
            for path in self.board.walks(start, base, roll):
                if self._may_land(colour, path[-1]):
                    moves[Move(colour, start, path[-1])] = path
            if self.may_go_home(start) and len(way := self.board.way_home(start, base)) <= roll:
                moves[Move(colour, start, BASE)] = way
        return moves

    def _may_land(self, colour: Colour, square: Square) -> bool:
        """Not on one's own stack, nor on an occupied refuge."""
        stack = self.stacks.get(square)
        return not stack or (stack[-1] != colour and square not in self.board.silver)

    def _use(self, face: Face, outcome: Outcome) -> None:
        if self.is_free(self.turn):
            super()._use(face, outcome)
        elif face == 6:
            outcome.spare = self.extra_roll = True
            self.had_spare.append(self.turn)
            self.home[self.turn] += 1
        else:
            outcome.missed_spare = True
            self.tries[self.turn] += 1
            self._pass_turn()

    def _move(self, move: Move, outcome: Outcome) -> None:
        if move.start == BASE:
            self.home[move.by] -= 1
            stack = [move.by]
        else:
            stack = self.stacks.pop(move.start)
        if move.to == BASE:
            outcome.jailed = [block for block in stack if block != move.by]
            outcome.freed = stack.count(move.by) - 1
            self.prisoners[move.by] += outcome.jailed
            self.home[move.by] += stack.count(move.by)
        else:
            outcome.captured = self.stacks.get(move.to, [])
            self.stacks[move.to] = outcome.captured + stack
            if outcome.captured:
                self.last_capture = self.rolls

    def _is_skipped(self, colour: Colour) -> bool:
        return colour in self.had_spare and not self.is_free(colour)
