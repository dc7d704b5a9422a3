"""The cooperative game: together, build as many towers as there are players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from games.engine import fields
from games.engine.actions import (
    MASTER,
    Action,
    Adjust,
    Choose,
    Designate,
    Draw,
    Entrust,
    Face,
    Give,
    Lay,
    Move,
    Point,
    Reveal,
    Settle,
)
from games.engine.board import BASE, Board, Path, Square
from games.engine.deck import Card, read_deck
from games.engine.errors import Malformed
from games.engine.fields import Json
from games.engine.position import Outcome, Phase, Position
from games.engine.seats import Colour
from games.engine.telling import Telling
from games.engine.towers import Block, Tower

STEPS_BACK = 2
SETTING_KINDS: Json = {
    "open_cards": int,
    "easy_landing": list,
    "helping": bool,
    "special_die": bool,
    "secret_cards": bool,
}


@dataclass(frozen=True)
class Settings:
    open_cards: int
    easy_landing: list[Colour]
    helping: bool
    special_die: bool
    secret_cards: bool


def read_settings(data: Json, colours: Sequence[Colour]) -> Settings:
    data = {"secret_cards": False} | data
    for name in data:
        fields.known(name, SETTING_KINDS, "setting")
    settings = Settings(**{n: fields.field(data, n, kind) for n, kind in SETTING_KINDS.items()})
    if not 1 <= settings.open_cards <= len(colours):
        raise Malformed('"open_cards" must be from 1 to the number of players')
    for colour in settings.easy_landing:
        fields.known(colour, colours, "seated colour")
    return settings


def die_of(board: Board, special: bool) -> tuple[Face, ...]:
    return (*(n for n in board.die if n != 6), "back") if special else tuple(board.die)


@dataclass(kw_only=True)
class Cooperative(Position):
    mode = "cooperative"
    players = range(3, 7)
    boards: ClassVar[tuple[str, ...]] = ("classic", "small")

    settings: Settings
    undrawn: list[Card]
    drawer: Colour
    loose: list[Block]  # The most recently moved comes last.
    towers: list[Tower] = field(default_factory=list)
    given_to: Colour | None = None
    telling: Telling | None = None  # Of the first undrawn card.
    challenge: int | None = None  # Rolls in which to build every tower. Missing it changes nothing.

    @classmethod
    def set_up(cls, setup: Json, **seated: Any) -> Self:
        colours, blocks_each = seated["colours"], seated["board"].blocks_each
        challenge = fields.field(setup, "challenge", int) if "challenge" in setup else None
        if challenge is not None and challenge < 1:
            raise Malformed('"challenge" must be at least 1')
        return cls(
            **seated,
            challenge=challenge,
            drawer=seated["first"],
            settings=read_settings(fields.field(setup, "settings", dict), colours),
            undrawn=read_deck(setup, colours, blocks_each),
            loose=[Block(colour) for colour in colours for _ in range(blocks_each)],
        )

    @classmethod
    def players_on(cls, board: Board) -> range:
        """With one block each there is one tower, which two can build."""
        return range(2, 7) if board.blocks_each == 1 else cls.players

    @classmethod
    def restore(cls, state: Json) -> Self:
        def card(data: Json) -> Card:
            return Card(tuple(data["colours"]), data["ordered"])

        parts = {
            "settings": read_settings(state["settings"], state["colours"]),
            "undrawn": [card(data) for data in state["undrawn"]],
            "loose": [Block(*block) for block in state["loose"]],
            "telling": Telling(**state["telling"]) if state.get("telling") else None,
            "towers": [Tower(**data | {"card": card(data["card"])}) for data in state["towers"]],
        }
        return super().restore(state | parts)

    def is_sound(self) -> bool:
        on_cards = (colour for tower in self.towers for colour in tower.card.colours)
        colours = {self.drawer, *on_cards, *(block.colour for block in self.loose)}
        colours |= self.telling.colours if self.telling else set()
        squares = {*self.meeting_squares, *(block.square for block in self.loose)}
        return super().is_sound() and colours <= {*self.colours} and squares <= {*self.board.stops}

    def state(self) -> Json:
        return super().state() | {
            "settings": vars(self.settings),
            "telling": self.telling and vars(self.telling),
            "undrawn": [card.as_json() for card in self.undrawn],
            "loose": [[block.colour, block.trail] for block in self.loose],
            "towers": [vars(tower) | {"card": tower.card.as_json()} for tower in self.towers],
        }

    def summary(self) -> Json:
        return super().summary() | {
            "loose": {colour: sorted(self.squares_of(colour)) for colour in self.colours},
            "towers": [{"square": tower.square, "blocks": tower.blocks} for tower in self.towers],
        }

    @property
    def finished(self) -> bool:
        return not self.loose

    @property
    def met_challenge(self) -> bool:
        return self.finished and self.rolls <= (self.challenge or 0)

    @property
    def cards(self) -> int:
        return len(self.towers) + len(self.undrawn)

    @property
    def finished_towers(self) -> list[list[Colour]]:
        return [tower.blocks for tower in self.towers if tower.built]

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        if self.telling:
            return "tell"
        in_play = [tower.square for tower in self.towers if not tower.built]
        if self.undrawn and len(in_play) < self.settings.open_cards:
            return "draw"
        if None in in_play:
            return "agree"
        return "roll" if self.roll is None else "move"

    @property
    def player(self) -> Colour | None:
        if self.telling and not self.over:
            return self.telling.listener
        awaited = {"draw": self.drawer, "roll": self.turn, "move": self.given_to or self.turn}
        return awaited.get(self.phase)

    @property
    def die(self) -> tuple[Face, ...]:
        return die_of(self.board, self.settings.special_die)

    @property
    def meeting_squares(self) -> dict[Square, Tower]:
        return {tower.square: tower for tower in self.towers if tower.square}

    def squares_of(self, colour: Colour) -> list[Square]:
        return [block.square for block in self.loose if block.colour == colour]

    def steps_to(self, square: Square, colour: Colour) -> int:
        """For this colour's nearest loose block."""
        base = self.bases[colour]
        return min(self.board.distance(at, square, base) for at in self.squares_of(colour))

    def moves(self, colour: Colour, roll: int) -> dict[Move, Path]:
        return {Move(colour, start, path[-1]): path for start, path in self._walks(colour, roll)}

    def reaches_a_tower(self, colour: Colour) -> bool:
        """Whether this colour could join a tower with the pending roll."""
        towers = self.meeting_squares
        return any(path[-1] in towers for _, path in self._walks(colour, self.roll or 0))

    def is_needed(self, colour: Colour) -> bool:
        """Whether a tower in play still lacks this colour."""
        return any(tower.lacks(colour) for tower in self.towers)

    def secret_of(self, colour: Colour) -> tuple[Colour, ...]:
        return self.undrawn[0].colours if self.telling and self.telling.teller == colour else ()

    def could_use_roll(self) -> list[Colour]:
        return [gift.to for gift in self._gifts() if self.reaches_a_tower(gift.to)]

    def players_actions(self) -> Iterator[Action]:
        match self.phase:
            case "draw":
                yield Draw(self.drawer)
            case "tell" if self.telling:
                yield from self.telling.actions(self.colours)
            case "agree":
                for card, square in self._open_questions():
                    yield from (Choose(by, card, square) for by in self.towers[card].card.colours)
            case _:
                yield from super().players_actions()
                yield from self._gifts()

    def masters_actions(self) -> Iterator[Action]:
        phase = self.phase
        if phase == "draw":
            yield from (Designate(MASTER, colour) for colour in self.colours)
        if phase == "tell":
            yield Reveal(MASTER)
        if phase == "agree":
            yield from (Settle(MASTER, card, square) for card, square in self._open_questions())
        if phase not in ("move", "over"):
            yield Adjust(MASTER)
        yield from super().masters_actions()

    def adjustable(self) -> Json:
        cards = [*self.undrawn, *(tower.card for tower in self.towers)]
        return vars(self.settings) | {"ordered": any(card.ordered for card in cards)}

    def adjusted(self, changes: Json) -> Settings:
        """The settings as these changes would leave them."""
        if changes.get("ordered", False) is not False:
            raise Malformed('"ordered" can only be set to false')
        named = {name: value for name, value in changes.items() if name != "ordered"}
        return read_settings(vars(self.settings) | named, self.colours)

    def _walks(self, colour: Colour, roll: int) -> Iterator[tuple[Square, Path]]:
        """A move may end on a meeting square only if the block fits; early, with easy landing."""
        towers = self.meeting_squares
        shortest = 1 if colour in self.settings.easy_landing else roll
        return (
            (start, path)
            for start in dict.fromkeys(self.squares_of(colour))
            for steps in range(shortest, roll + 1)
            for path in self.board.walks(start, self.bases[colour], steps)
            if (towers[path[-1]].fits(colour) if path[-1] in towers else steps == roll)
        )

    def _open_questions(self) -> Iterator[tuple[int, Square]]:
        """Each card without a square, with each silver square that no card has taken."""
        taken = self.meeting_squares
        for card, tower in enumerate(self.towers):
            if tower.square is None:
                yield from ((card, at) for at in self.board.silver if at not in taken)

    def _gifts(self) -> Iterator[Give]:
        """The roll may go to a teammate who has a move with it, and who cannot pass it on."""
        if self.settings.helping and self.roll and self.phase == "move" and not self.given_to:
            for teammate in self.colours:
                if teammate != self.turn and any(self._walks(teammate, self.roll)):
                    yield Give(self.turn, teammate)

    def _apply(self, action: Action, outcome: Outcome) -> None:
        match action:
            case Draw():
                self._draw(outcome)
            case Lay() | Point() | Entrust() | Reveal():
                assert self.telling is not None
                self.telling.play(action, self.undrawn[0], self.colours, outcome)
                if outcome.shown:
                    self._turn_over()
            case Designate(player=player):
                self.drawer = player
            case Choose(by, card, square):
                self.towers[card].choices[by] = square
                if self.towers[card].unanimous:
                    self._agree(card, square, outcome)
            case Settle(card=card, square=square):
                self._agree(card, square, outcome)
            case Give(by, to):
                assert self.roll is not None
                outcome.forced = not any(self._walks(by, self.roll))
                outcome.prompted = not (outcome.forced or self.is_needed(by))
                self.given_to = to
            case Adjust(settings=changes):
                self._adjust(changes)
            case _:
                super()._apply(action, outcome)
        if self.roll is None:
            self.given_to = None
        self._join(outcome)

    def _draw(self, outcome: Outcome) -> None:
        outcome.secret = self.settings.secret_cards
        if outcome.secret:
            self.telling = Telling(self.drawer, self.seat_after(self.drawer))
        else:
            self._turn_over()
        self.drawer = self.seat_after(self.drawer)

    def _turn_over(self) -> None:
        self.towers.append(Tower(self.undrawn.pop(0)))
        self.telling = None

    def _agree(self, card: int, square: Square, outcome: Outcome) -> None:
        outcome.agreed = card
        self.towers[card].square = square
        self.towers[card].choices = {}
        for tower in self.towers:
            tower.choices = {by: chosen for by, chosen in tower.choices.items() if chosen != square}

    def _adjust(self, changes: Json) -> None:
        self.settings = self.adjusted(changes)
        if "ordered" in changes:
            self.undrawn = [replace(card, ordered=False) for card in self.undrawn]
            for tower in self.towers:
                tower.card = replace(tower.card, ordered=False)

    def _use(self, face: Face, outcome: Outcome) -> None:
        if face != "back":
            super()._use(face, outcome)
            return
        outside = [b for b in self.loose if b.colour == self.turn and b.square != BASE]
        if outside:
            outcome.start = outside[-1].square
            outcome.path = outside[-1].retrace(STEPS_BACK)
        self._pass_turn()

    def _move(self, move: Move, outcome: Outcome) -> None:
        block = self._lift(move.by, move.start)
        assert block is not None
        block.walk(outcome.path)
        self.loose.append(block)

    def _join(self, outcome: Outcome) -> None:
        """Whenever a loose block stands on a tower that it fits, it joins, in the card's order."""
        for card, tower in enumerate(self.towers):
            for colour in tower.missing:
                if tower.square and tower.fits(colour) and self._lift(colour, tower.square):
                    tower.blocks.append(colour)
                    outcome.joined.append((card, colour))
                    if tower.built:
                        outcome.built.append(card)

    def _lift(self, colour: Colour, square: Square) -> Block | None:
        """Of one colour's blocks on a square, the most recently moved one moves or joins."""
        for index in reversed(range(len(self.loose))):
            if self.loose[index].colour == colour and self.loose[index].square == square:
                return self.loose.pop(index)
        return None

    def _is_skipped(self, colour: Colour) -> bool:
        """Players whose blocks are all placed keep rolling only to give."""
        return not self.settings.helping and not self.squares_of(colour)
