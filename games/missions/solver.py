"""Proves missions, and finds their hints.

The engine is too slow to try every line between two taps, so this keeps only what a mission can
change. Tests hold its answers against the engine's.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple, Self

from games.engine.board import Board, Square
from games.engine.cooperative import Cooperative
from games.engine.mission import Mission
from games.engine.seats import Colour


class State(NamedTuple):
    faces: tuple[int, ...]  # Still to be used.
    loose: tuple[tuple[Colour, Square], ...]
    missing: tuple[tuple[Colour, ...], ...]  # For each tower.

    @classmethod
    def of(cls, position: Cooperative, faces: Sequence[int]) -> Self:
        loose = sorted((block.colour, block.square) for block in position.loose)
        return cls(tuple(faces), tuple(loose), tuple(tuple(t.missing) for t in position.towers))


class Play(NamedTuple):
    """What becomes of one roll, whoever rolled it."""

    by: Colour
    start: Square
    to: Square


@dataclass(frozen=True)
class Solver:
    board: Board
    bases: tuple[tuple[Colour, str], ...]
    eased: frozenset[Colour]
    squares: tuple[Square, ...]  # Of each tower.
    ordered: tuple[bool, ...]

    @classmethod
    def of(cls, position: Cooperative) -> Self:
        return cls(
            position.board,
            tuple((colour, position.bases[colour]) for colour in position.colours),
            frozenset(position.settings.easy_landing),
            tuple(position.meeting_squares),
            tuple(tower.card.ordered for tower in position.towers),
        )

    def plays(self, state: State) -> dict[Play, State]:
        """Every use of the next roll, which any teammate can be given."""
        (face, *rest), bases, found = state.faces, dict(self.bases), {}
        for index, (colour, start) in enumerate(state.loose):
            others = state.loose[:index] + state.loose[index + 1 :]
            for steps in range(1 if colour in self.eased else face, face + 1):
                for *_, to in self.board.walks(start, bases[colour], steps):
                    if missing := self._joining(state, colour, to):
                        found[Play(colour, start, to)] = State(tuple(rest), others, missing)
                    elif steps == face and to not in self.squares:
                        loose = tuple(sorted((*others, (colour, to))))
                        found[Play(colour, start, to)] = State(tuple(rest), loose, state.missing)
        return found

    def lines(self, state: State) -> Iterator[tuple[Play | None, ...]]:
        """Every way to win. None stands for a roll that nobody can use."""
        if not state.loose:
            yield ()
        elif can_win(self, state):
            for play, then in self.sequels(state):
                yield from ((play, *rest) for rest in self.lines(then))

    def luck(self, state: State, rollers: Sequence[Colour]) -> float:
        """How often players win who pick among their legal actions at random."""
        if not (state.loose and can_win(self, state)):
            return float(not state.loose)
        by_mover: dict[Colour, list[float]] = {}
        for play, then in self.sequels(state):
            by_mover.setdefault(play.by if play else "", []).append(self.luck(then, rollers[1:]))
        return fmean([*by_mover.pop(rollers[0], []), *map(fmean, by_mover.values())])

    def sequels(self, state: State) -> Sequence[tuple[Play | None, State]]:
        return [*self.plays(state).items()] or [(None, state._replace(faces=state.faces[1:]))]

    def fewest_rolls(self, state: State) -> int:
        """If each block could have the largest rolls, and go to its nearest tower."""
        reaches, bases, needed = [*accumulate(sorted(state.faces)[::-1])], dict(self.bases), 0
        for colour, at in state.loose:
            ways = self.board.ways(at, bases[colour])
            towers = zip(self.squares, state.missing, strict=True)
            steps = min(len(ways[square]) for square, missing in towers if colour in missing)
            needed += 1 + sum(reach < steps for reach in reaches)
        return needed

    def _joining(self, state: State, colour: Colour, to: Square) -> tuple[tuple[str, ...], ...]:
        """What the towers would still lack; nothing at all, unless the block fits there."""
        if to not in self.squares:
            return ()
        tower = self.squares.index(to)
        lacking = state.missing[tower]
        if colour not in (lacking[:1] if self.ordered[tower] else lacking):
            return ()
        left = tuple(other for other in lacking if other != colour)
        return (*state.missing[:tower], left, *state.missing[tower + 1 :])


@lru_cache(maxsize=20_000)
def can_win(solver: Solver, state: State) -> bool:
    if not state.loose:
        return True
    if solver.fewest_rolls(state) > len(state.faces):
        return False
    return any(can_win(solver, then) for _, then in solver.sequels(state))


def winning_plays(mission: Mission) -> list[Play]:
    """The uses of the roll in hand that keep the mission within reach."""
    if mission.roll is None:
        return []
    solver = Solver.of(mission)
    plays = solver.plays(State.of(mission, mission.faces[mission.used :]))
    open_to = [mission.given_to] if mission.given_to else mission.colours
    return [play for play, then in plays.items() if play.by in open_to and can_win(solver, then)]
