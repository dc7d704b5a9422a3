"""A mission: the end of a cooperative game, to be won with a few rolls that lie face up."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, NoReturn, Self

from games.engine import fields
from games.engine.actions import MASTER, Action, End, Hint, Rewind, Roll, read_action
from games.engine.cooperative import Cooperative
from games.engine.errors import Illegal, Malformed
from games.engine.fields import Json
from games.engine.position import Outcome, Phase
from games.engine.seats import Colour

FACES = range(1, 6)  # With no six, it is known from the start whose roll each one is.
MOST_ROLLS = 6
# The mission's idea, then whom this roll is for, then its move.
IDEA, MOVER, MOVE = 1, 2, 3


@dataclass(kw_only=True)
class Mission(Cooperative):
    """Nobody rolls: the next roll is always in hand. Anyone may go back, or ask for a hint."""

    mode = "mission"
    boards = ("classic",)

    number: int
    idea: str
    faces: list[int]
    start: Json  # The cooperative position that it begins from.
    plays: list[list[Json]] = field(default_factory=list)  # The actions of each roll taken so far.
    hint: int = 0  # The latest one for the roll in hand.
    idea_told: bool = False

    @classmethod
    def set_up(cls, setup: Json, **seated: Any) -> Self:
        brief, game = fields.field(setup, "mission", dict), Cooperative.set_up(setup, **seated)
        for action in fields.field(brief, "before", list):
            game.play(read_action(action))
        faces = [fields.typed(face, int, "a roll") for face in fields.field(brief, "rolls", list)]
        if not (0 < len(faces) <= MOST_ROLLS and set(faces) <= set(FACES)):
            raise Malformed("a mission has one to six rolls, each from 1 to 5")
        waiting = any(block.square in game.meeting_squares for block in game.loose)
        if game.phase != "roll" or game.undrawn or waiting or not game.settings.helping:
            raise Malformed("a mission starts at a roll, with helping on and every card agreed")
        game.rolls = 0
        number, idea = fields.field(brief, "number", int), fields.field(brief, "idea", str)
        start = deepcopy(game.state())
        mission = cls(**vars(game), number=number, idea=idea, faces=faces, start=start)
        mission._take_a_roll()
        return mission

    def is_sound(self) -> bool:
        counted = self.rolls == len(self.plays) <= len(self.faces) and {*self.faces} <= {*FACES}
        return super().is_sound() and counted and Cooperative.restore(self.start).is_sound()

    @property
    def phase(self) -> Phase:
        return "stuck" if self.roll is None and not self.over else super().phase

    @property
    def used(self) -> int:
        return self.rolls - (self.roll is not None)

    @property
    def rollers(self) -> list[Colour]:
        first, colours = self.colours.index(self.start["turn"]), self.colours
        return [colours[(first + roll) % len(colours)] for roll in range(len(self.faces))]

    @property
    def own_cards(self) -> list[int]:
        """The others were built before it began."""
        towers = enumerate(self.start["towers"])
        return [
            card for card, tower in towers if len(tower["blocks"]) < len(tower["card"]["colours"])
        ]

    @property
    def finished_towers(self) -> list[list[Colour]]:
        return [self.towers[card].blocks for card in self.own_cards if self.towers[card].built]

    def rewound(self, roll: int) -> Self:
        """As it was when this roll, counted from 0, came to hand."""
        start = vars(Cooperative.restore(deepcopy(self.start)))
        earlier = replace(self, **start, plays=[], hint=0)
        earlier._take_a_roll()
        for actions in self.plays[:roll]:
            for action in actions:
                earlier.play(read_action(action))
        return earlier

    def legal_actions(self) -> Iterator[Action]:
        yield from super().legal_actions()
        for by in () if self.over else (*self.colours, MASTER):
            yield from (Rewind(by, roll) for roll, actions in enumerate(self.plays) if actions)
            if self.hint < MOVE:
                yield Hint(by)

    def masters_actions(self) -> Iterator[Action]:
        """To skip a roll or change a rule would make it another puzzle."""
        if not self.over:
            yield End(MASTER)

    def adjustable(self) -> Json:
        return {}

    def adjusted(self, changes: Json) -> NoReturn:
        raise Illegal("a mission keeps its rules")

    def _apply(self, action: Action, outcome: Outcome) -> None:
        match action:
            case Rewind(roll=roll):
                vars(self).update(vars(self.rewound(roll)))
            case Hint():
                self.hint = max(self.hint, IDEA if self.idea_told else 0) + 1
                self.idea_told = True
            case End():
                super()._apply(action, outcome)
            case _:
                super()._apply(action, outcome)
                self.plays[-1].append(action.as_json())
                self._take_a_roll()

    def _take_a_roll(self) -> None:
        if self.roll is None:
            self.hint = 0
        while self.roll is None and not self.finished and self.rolls < len(self.faces):
            self.plays.append([])
            super()._apply(Roll(self.turn, self.faces[self.rolls]), Outcome())
