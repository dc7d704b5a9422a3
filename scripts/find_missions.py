"""Finds the missions: endings are laid out at random, and kept if one idea is the key to them."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from games.engine.actions import MASTER, Action, Draw, Give, Move, Roll, Settle
from games.engine.board import BASE, Square, board_named
from games.engine.cooperative import Cooperative, read_settings
from games.engine.deck import deal
from games.engine.fields import Json
from games.engine.record import FORMAT, opening, replay, write
from games.engine.seats import COLOURS, Colour, usual_seats
from games.engine.towers import Block, Tower
from games.missions.solver import Play, Solver, State

OUT = Path(__file__).parents[1] / "games" / "missions" / "missions.json"
BOARD = board_named("classic")
LONGEST_HOP = 5  # A six would change who rolls next.
MOST_LUCK = 0.07
MOST_LINES = 4
CANDIDATES = 8


class Rung(NamedTuple):
    idea: str
    rolls: int
    blocks: int
    easy_landing: bool = False


LADDER = [
    Rung("give", 2, 2, easy_landing=True),
    Rung("swap", 2, 2),
    Rung("big-roll", 3, 3, easy_landing=True),
    Rung("add-up", 3, 2),
    Rung("bottom-first", 3, 3),
    Rung("farthest", 4, 3, easy_landing=True),
    Rung("past", 4, 3),
    Rung("other-tower", 4, 3),
    Rung("farthest", 5, 3, easy_landing=True),
    Rung("bottom-first", 5, 3),
    Rung("add-up", 6, 4),
    Rung("other-tower", 6, 4),
]


@dataclass
class Ending:
    position: Cooperative
    faces: list[int]

    @property
    def rollers(self) -> list[Colour]:
        colours, turn = self.position.colours, self.position.turn
        return [colours[(colours.index(turn) + n) % len(colours)] for n in range(len(self.faces))]

    def steps(self, colour: Colour, at: Square) -> int:
        """To the nearest tower that lacks this colour."""
        towers = self.position.meeting_squares.items()
        return min(BOARD.distance(at, to) for to, tower in towers if colour in tower.missing)

    @property
    def farthest(self) -> tuple[Colour, Square] | None:
        blocks = [(block.colour, block.square) for block in self.position.loose]
        *_, second, first = sorted(blocks, key=lambda block: self.steps(*block))
        return first if self.steps(*first) > self.steps(*second) else None


Line = list[Play]


def journeys(line: Line) -> list[list[Square]]:
    """Each block's stops."""
    found: dict[tuple[Colour, Square, int], list[Square]] = {}
    for index, (by, start, to) in enumerate(line):
        key = next((k for k, way in found.items() if (k[0], way[-1]) == (by, start)), None)
        found.setdefault(key or (by, start, index), [start]).append(to)
    return list(found.values())


def detours(line: Line) -> int:
    """Blocks that don't keep to a shortest way."""
    return sum(
        sum(map(BOARD.distance, way, way[1:])) > BOARD.distance(way[0], way[-1])
        for way in journeys(line)
    )


def goes_past(line: Line) -> bool:
    return any(len(way) == 3 and way[2] in BOARD.ways(way[0])[way[1]] for way in journeys(line))


def big_roll(ending: Ending, line: Line) -> bool:
    """The first to roll could reach a tower with it, and must leave it to the farthest."""
    roller, (face, *others) = ending.rollers[0], ending.faces
    tempted = any(ending.steps(roller, at) <= face for at in ending.position.squares_of(roller))
    to_the_farthest = line[0][:2] == ending.farthest and line[0].by != roller
    return face > max(others) and tempted and to_the_farthest


def bottom_first(ending: Ending, line: Line) -> bool:
    """The first to roll would land on the tower, were its turn come."""
    roller, face = ending.rollers[0], ending.faces[0]
    tempted = any(ending.steps(roller, at) == face for at in ending.position.squares_of(roller))
    return tempted and line[0].by != roller


def other_tower(ending: Ending, line: Line) -> bool:
    colours = {block.square: block.colour for block in ending.position.loose}
    return any(
        BOARD.distance(way[0], way[-1]) > ending.steps(colours[way[0]], way[0])
        for way in journeys(line)
    )


def farthest(ending: Ending, line: Line) -> bool:
    longest = max(journeys(line), key=len)
    return ending.farthest is not None and longest[0] == ending.farthest[1]


IDEAS: dict[str, Callable[[Ending, Line], bool]] = {
    "give": lambda ending, line: line[0].by != ending.rollers[0] == line[1].by,
    "swap": lambda ending, line: [play.by for play in line] == ending.rollers[::-1],
    "big-roll": big_roll,
    "add-up": lambda ending, line: max(map(len, journeys(line))) == 3,
    "bottom-first": bottom_first,
    "farthest": farthest,
    "past": lambda ending, line: goes_past(line),
    "other-tower": other_tower,
}


def rules(colours: list[Colour], easy_landing: bool) -> Json:
    eased = colours if easy_landing else []
    return {
        "open_cards": len(colours),
        "easy_landing": eased,
        "helping": True,
        "special_die": False,
    }


def lay_out(rung: Rung, players: int, turn: Colour, chance: Random) -> Ending | None:
    """Blocks walk away from their towers by their share of the rolls."""
    bases = {seat["colour"]: seat["base"] for seat in usual_seats(players)}
    colours = list(bases)
    deck = deal(colours, rung.idea == "bottom-first", chance)
    towers = [
        Tower(card, square, list(card.colours))
        for card, square in zip(deck, chance.sample(BOARD.silver, players), strict=True)
    ]
    faces = [chance.randint(1, LONGEST_HOP) for _ in range(rung.rolls)]
    shares = chance.sample(faces, len(faces))
    unbuilt = 2 if rung.idea == "other-tower" or rung.blocks > 3 else 1
    loose = []
    for index in range(rung.blocks):
        tower = towers[-1 - index % unbuilt]
        own = shares[index :: rung.blocks]
        steps = abs(own[0] - sum(own[1:])) if rung.idea == "past" else sum(own)
        steps -= rung.easy_landing * chance.randint(0, 1)
        spots = [at for at, way in BOARD.ways(tower.square or "").items() if len(way) == steps]
        loose.append(Block(tower.blocks.pop(), f"{BASE} {chance.choice(spots or ['r0'])}"))
    squares = {block.square for block in loose}
    if len(squares) < len(loose) or squares & set(BOARD.silver):
        return None
    settings = read_settings(rules(colours, rung.easy_landing), colours)
    seated: Json = {"board": BOARD, "bases": bases, "colours": colours, "first": turn, "turn": turn}
    position = Cooperative(
        **seated, drawer=turn, settings=settings, undrawn=[], loose=loose, towers=towers
    )
    return Ending(position, faces)


def merit(rung: Rung, ending: Ending) -> tuple[int, int] | None:
    """None, unless every way to win needs every roll, a chosen gift and the rung's idea."""
    solver, state = Solver.of(ending.position), State.of(ending.position, ending.faces)
    lines = [
        [play for play in line if play] for line in islice(solver.lines(state), MOST_LINES + 1)
    ]
    if not 0 < len(lines) <= MOST_LINES:
        return None
    for line in lines:
        if len(line) < rung.rolls or not IDEAS[rung.idea](ending, line):
            return None
        if detours(line) != (rung.idea == "past") or not gives_by_choice(ending, line):
            return None
    if solver.luck(state, ending.rollers) > MOST_LUCK:
        return None
    # As many children as can be have a block to move, or at least a roll.
    movers = {play.by for play in lines[0]}
    return len(movers) + len(movers | set(ending.rollers)), -len(lines)


def gives_by_choice(ending: Ending, line: Line) -> bool:
    solver, state = Solver.of(ending.position), State.of(ending.position, ending.faces)
    for roller, play in zip(ending.rollers, line, strict=True):
        plays = solver.plays(state)
        if play.by != roller and any(other.by == roller for other in plays):
            return True
        state = plays[play]
    return False


def hops(position: Cooperative) -> Iterator[tuple[Play, int]]:
    """Moves that bring every block from its base to where it stands, each with its roll."""
    goals = [(colour, tower.square) for tower in position.towers for colour in tower.blocks]
    for colour, goal in [*goals, *((block.colour, block.square) for block in position.loose)]:
        at, way = BASE, BOARD.ways(BASE, position.bases[colour])[goal or ""]
        while way:
            face = min(len(way), LONGEST_HOP)
            while face < len(way) and way[face - 1] in position.meeting_squares:
                face -= 1
            yield Play(colour, at, way[face - 1]), face
            at, way = way[face - 1], way[face:]


def record_of(ending: Ending) -> Json:
    """A game that leads there. Helping is on, so any roll can serve any colour."""
    wanted, moves = ending.position, list(hops(ending.position))
    colours = wanted.colours
    setup = {
        "format": FORMAT,
        "board": BOARD.name,
        "mode": Cooperative.mode,
        "seats": usual_seats(len(colours)),
        "first": colours[(colours.index(wanted.turn) - len(moves)) % len(colours)],
        "settings": rules(colours, bool(wanted.settings.easy_landing)),
        "deck": [tower.card.as_json() for tower in wanted.towers],
    }
    position, actions = opening(setup), []

    def play(action: Action) -> None:
        position.play(action)
        actions.append(action.as_json())

    for _ in wanted.towers:
        play(Draw(position.player or ""))
    for card, tower in enumerate(wanted.towers):
        play(Settle(MASTER, card, tower.square or ""))
    for move, face in moves:
        play(Roll(position.turn, face))
        if move.by != position.turn:
            play(Give(position.turn, move.by))
        play(Move(*move))
    record = write(setup, actions)
    assert replay(record).summary() == wanted.summary()
    return record


def find(players: int) -> Iterator[Json]:
    chance, moved = Random(players), Counter[Colour]()
    for number, rung in enumerate(LADDER, 1):
        turn = COLOURS[(number - 1) % players]
        endings = filter(None, (lay_out(rung, players, turn, chance) for _ in count()))
        good = ((worth, one) for one in endings if (worth := merit(rung, one)))
        # Of equals, the one whose colours have had the least to do so far.
        _, best = max(
            islice(good, CANDIDATES),
            key=lambda found: (found[0], -sum(moved[b.colour] for b in found[1].position.loose)),
        )
        moved.update(block.colour for block in best.position.loose)
        yield {
            "id": f"{players}-{number}",
            "idea": rung.idea,
            "rolls": best.faces,
            "record": record_of(best),
        }


if __name__ == "__main__":
    missions = [mission for players in Cooperative.players for mission in find(players)]
    rows = ",\n".join(json.dumps(mission, separators=(",", ":")) for mission in missions)
    OUT.write_text(f"[\n{rows}\n]\n", encoding="utf-8")
