"""What all modes share: turns, the die, the extra roll, and the game master's say."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, Self

from games.engine.actions import MASTER, Action, End, Face, Move, Roll, Skip, Stop
from games.engine.board import Board, Path, Square, board_named
from games.engine.errors import Illegal, Malformed
from games.engine.fields import Json, known
from games.engine.seats import CORNERS, Colour

Phase = Literal["draw", "tell", "agree", "roll", "move", "stuck", "over"]


@dataclass
class Outcome:
    """What an action brought about."""

    start: Square | None = None
    path: Path = ()
    wasted: bool = False  # Nobody could use the roll.
    forced: bool | None = False  # The giver had no move. None: nobody could tell.
    prompted: bool = False  # The giver had a move, but no tower needed their colour.
    secret: bool = False  # The card was drawn face down.
    mismatch: list[Colour] = field(default_factory=list)  # What the listeners built instead.
    shown: list[Colour] = field(default_factory=list)  # A secret card, now turned over.
    agreed: int | None = None
    joined: list[tuple[int, Colour]] = field(default_factory=list)
    built: list[int] = field(default_factory=list)
    captured: list[Colour] = field(default_factory=list)
    jailed: list[Colour] = field(default_factory=list)
    freed: int = 0
    spare: bool = False
    missed_spare: bool = False


@dataclass(kw_only=True)
class Position(ABC):
    """A game as it stands. `play` is the only way to change it."""

    mode: ClassVar[str]
    players: ClassVar[range]
    boards: ClassVar[tuple[str, ...]] = ("classic",)  # The first is the usual one.
    on_screen: ClassVar[bool] = True  # Or else on a real table, where most of it goes unseen.

    board: Board
    bases: dict[Colour, str]
    colours: list[Colour]  # In the order of turns, which a stored object's keys may not keep.
    first: Colour
    turn: Colour
    roll: int | None = None
    extra_roll: bool = False
    rolls: int = 0
    ended: bool = False

    @classmethod
    @abstractmethod
    def set_up(cls, setup: Json, **seated: Any) -> Self:
        """The opening position, from a record's settings and deck, and the fields above."""

    @classmethod
    def players_on(cls, board: Board) -> range:
        return cls.players

    @classmethod
    def restore(cls, state: Json) -> Self:
        """Damage must show here: past this point, whatever goes wrong is a bug."""
        board = board_named(known(state.get("board", "classic"), cls.boards, "board"))
        fields: Json = state | {"board": board}
        position = cls(**fields)
        if not position.is_sound():
            raise Malformed("it names a colour, a square or a roll that this game doesn't have")
        return position

    def is_sound(self) -> bool:
        based = {colour for colour, base in self.bases.items() if base in CORNERS}
        seated = {self.first, self.turn} <= based == set(self.colours)
        return seated and self.roll in (None, *self.die) and self.rolls >= 0

    def state(self) -> Json:
        """Everything that `restore` needs, as JSON."""
        return vars(self) | {"board": self.board.name}

    def summary(self) -> Json:
        """The position as `debloc replay` prints it."""
        return {"phase": self.phase, "player": self.player}

    @property
    @abstractmethod
    def finished(self) -> bool:
        """Whether the game has come to its own end."""

    @property
    def over(self) -> bool:
        return self.ended or self.finished

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        return "roll" if self.roll is None else "move"

    @property
    def player(self) -> Colour | None:
        """The one who is awaited."""
        return None if self.over else self.turn

    @property
    def die(self) -> tuple[Face, ...]:
        return tuple(self.board.die)

    @property
    def finished_towers(self) -> list[list[Colour]]:
        return []

    @property
    def towers_built(self) -> int:
        return len(self.finished_towers)

    @property
    def rolls_without_capture(self) -> int:
        """How long players have kept out of each other's reach, in a game of captures."""
        return 0

    def adjustable(self) -> Json:
        """The settings that the game master can change in mid-game, as they stand."""
        return {}

    def secret_of(self, colour: Colour) -> tuple[Colour, ...]:
        """The card that this player alone may see."""
        return ()

    def could_use_roll(self) -> list[Colour]:
        """Teammates who could be given the pending roll, and reach a tower with it."""
        return []

    @abstractmethod
    def moves(self, colour: Colour, roll: int) -> dict[Move, Path]:
        """The moves that this colour could make with a roll, each with its path."""

    def legal_actions(self) -> Iterator[Action]:
        """What may be done now. Checking, robots and screens all read this one list."""
        if not self.over:
            yield from self.players_actions()
            yield from self.masters_actions()

    def players_actions(self) -> Iterator[Action]:
        if self.phase == "roll":
            yield Roll(self.turn)
            if self.extra_roll:
                yield Stop(self.turn)
        elif self.roll and (player := self.player):
            yield from self.moves(player, self.roll)

    def masters_actions(self) -> Iterator[Action]:
        if self.phase in ("roll", "move"):
            yield Skip(MASTER)
        if not self.over:
            yield End(MASTER)

    def play(self, action: Action) -> Outcome:
        """Apply an action, or raise and change nothing."""
        if action not in self.legal_actions():
            raise Illegal(f'{action.by} may not make this "{action.name}" in phase "{self.phase}"')
        outcome = Outcome()
        self._apply(action, outcome)
        while not self.over and self._is_skipped(self.turn):
            self._pass_turn()
        return outcome

    def seat_after(self, colour: Colour) -> Colour:
        return self.colours[(self.colours.index(colour) + 1) % len(self.colours)]

    def _apply(self, action: Action, outcome: Outcome) -> None:
        match action:
            case Roll(face=face):
                if face is None or face not in self.die:
                    raise Malformed(f'"face" must be one of {", ".join(map(str, self.die))}')
                self.rolls += 1
                self.extra_roll = False
                self._use(face, outcome)
            case Move():
                assert self.roll is not None
                outcome.start = action.start
                outcome.path = self.moves(action.by, self.roll)[action]
                self._move(action, outcome)
                self._end_roll()
            case Stop() | Skip():
                self._pass_turn()
            case End():
                self.ended = True

    def _use(self, face: Face, outcome: Outcome) -> None:
        """A player who can move must. With nothing possible, the roll ends by itself."""
        assert face != "back"
        self.roll = face
        if not any(self.players_actions()):
            outcome.wasted = True
            self._end_roll()

    def _end_roll(self) -> None:
        """After a 6, used or not, the player may roll again."""
        if self.roll == 6:
            self.roll, self.extra_roll = None, True
        else:
            self._pass_turn()

    def _pass_turn(self) -> None:
        self.roll, self.extra_roll = None, False
        self.turn = self.seat_after(self.turn)

    @abstractmethod
    def _move(self, move: Move, outcome: Outcome) -> None: ...

    @abstractmethod
    def _is_skipped(self, colour: Colour) -> bool: ...
