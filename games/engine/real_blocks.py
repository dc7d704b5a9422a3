"""The cooperative game with real blocks, on a board that we can't see.

It knows only what it is told. The game master may just count towers. A dealer, which is a device
on the table, also deals the cards, follows the turns, and rolls for whoever asks.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Self

from games.engine import fields
from games.engine.actions import (
    MASTER,
    TABLE,
    Action,
    Agree,
    Build,
    Designate,
    Draw,
    Face,
    Give,
    Move,
    Pass,
    Roll,
)
from games.engine.board import Board, Path, board_named
from games.engine.cooperative import Cooperative, die_of
from games.engine.deck import Card, read_card, read_deck
from games.engine.errors import Malformed
from games.engine.fields import Json
from games.engine.position import Outcome, Phase, Position
from games.engine.seats import Colour

WOOD = "wood"  # A block whose colour nobody told us.


@dataclass
class Site:
    """A tower that has been begun."""

    colours: list[Colour]
    ordered: bool = False
    discussed: bool = False
    built: bool = False


@dataclass(kw_only=True)
class RealBlocks(Position):
    mode = "real_blocks"
    players = range(2, 7)
    boards = ("none",)
    on_screen = False

    faces: list[Face]
    open_cards: int
    helping: bool
    undrawn: list[Card]
    drawer: Colour
    secret_cards: bool = False  # All can see the dealer, so the cards then come from the box.
    sites: list[Site] = field(default_factory=list)
    face: Face | None = None  # What the dealer has rolled.
    given_to: Colour | None = None
    tables_step: bool = False  # The last step was the table's own, so it may take it back.

    @classmethod
    def set_up(cls, setup: Json, **seated: Any) -> Self:
        box = board_named(fields.choice(setup, "box", Cooperative.boards))
        settings = {"secret_cards": False} | fields.field(setup, "settings", dict)
        if (open_cards := fields.field(settings, "open_cards", int)) < 1:
            raise Malformed('"open_cards" must be 1 or more')
        return cls(
            **seated,
            faces=list(die_of(box, fields.field(settings, "special_die", bool))),
            open_cards=open_cards,
            helping=fields.field(settings, "helping", bool),
            secret_cards=fields.field(settings, "secret_cards", bool),
            undrawn=read_deck(setup, seated["colours"], box.blocks_each),
            drawer=seated["first"],
        )

    @classmethod
    def players_on(cls, board: Board) -> range:
        return Cooperative.players_on(board) if board.squares else cls.players

    @classmethod
    def restore(cls, state: Json) -> Self:
        undrawn = [read_card(card) for card in state["undrawn"]]
        sites = [Site(**site) for site in state["sites"]]
        return super().restore(state | {"undrawn": undrawn, "sites": sites})

    def is_sound(self) -> bool:
        named = {self.drawer, *(colour for site in self.sites for colour in site.colours)}
        known = named <= {WOOD, *self.colours} and self.given_to in (None, *self.colours)
        return super().is_sound() and known and self.face in (None, *self.die)

    def state(self) -> Json:
        undrawn = [card.as_json() for card in self.undrawn]
        return super().state() | {"undrawn": undrawn, "sites": [vars(one) for one in self.sites]}

    def summary(self) -> Json:
        return super().summary() | {"built": self.finished_towers}

    @property
    def cards(self) -> int:
        return len(self.sites) + len(self.undrawn)

    @property
    def finished(self) -> bool:
        return self.towers_built == self.cards

    @property
    def finished_towers(self) -> list[list[Colour]]:
        return [site.colours for site in self.sites if site.built]

    @property
    def phase(self) -> Phase:
        """Cards come one at a time, since a dealer has one screen for the whole table."""
        if self.over:
            return "over"
        if not all(site.discussed for site in self.sites):
            return "agree"
        if self.undrawn and len(self.sites) - self.towers_built < self.open_cards:
            return "draw"
        return "roll" if self.face is None else "move"

    @property
    def player(self) -> Colour | None:
        awaited = {"draw": self.drawer, "roll": self.turn, "move": self.given_to or self.turn}
        return awaited.get(self.phase)

    @property
    def die(self) -> tuple[Face, ...]:
        return tuple(self.faces)

    def moves(self, colour: Colour, roll: int) -> dict[Move, Path]:
        return {}

    def players_actions(self) -> Iterator[Action]:
        match self.phase:
            case "over":
                return
            case "draw":
                if not self.secret_cards:
                    yield Draw(self.drawer)
            case "agree":
                yield Agree(TABLE)
            case _:
                if self.face in (None, 6):
                    yield Roll(self.turn)
                if self.helping and self.face != "back" and not self.given_to:
                    yield from (Give(self.turn, one) for one in self.colours if one != self.turn)
                yield from self._builds(TABLE)
        yield Pass(TABLE)

    def masters_actions(self) -> Iterator[Action]:
        if not self.over:
            yield from self._builds(MASTER)
            if self.undrawn:
                yield Build(MASTER)
        if self.phase == "draw":
            yield from (Designate(MASTER, colour) for colour in self.colours)
        yield from super().masters_actions()

    def _builds(self, by: str) -> Iterator[Build]:
        return (Build(by, card) for card, site in enumerate(self.sites) if not site.built)

    def _apply(self, action: Action, outcome: Outcome) -> None:
        match action:
            case Draw():
                card = self.undrawn.pop(0)
                self.sites.append(Site(list(card.colours), card.ordered))
                self.drawer = self.seat_after(self.drawer)
            case Designate(player=player):
                self.drawer = player
            case Agree():
                outcome.agreed = self._close_discussion()
            case Pass():
                self._skip_step()
            case Give(to=teammate):
                outcome.forced = None
                self.given_to = teammate
                # A real die speaks for itself, and the screen has nothing more to show.
                if self.face is None:
                    self._pass_turn()
            case Build(by, card):
                outcome.built = [self._begin_unseen() if card is None else card]
                site = self.sites[outcome.built[0]]
                site.discussed = site.built = True
                # The last block was somebody's move, and a 6 still earns its extra roll.
                if by == TABLE and self.face != 6:
                    self._pass_turn()
            case _:
                super()._apply(action, outcome)
        self.tables_step = action.by != MASTER

    def _skip_step(self) -> None:
        match self.phase:
            case "draw":
                self._begin_unseen()
                self.drawer = self.seat_after(self.drawer)
            case "agree":
                self._close_discussion()
            case _:
                self._pass_turn()

    def _begin_unseen(self) -> int:
        """From a card of their own, whose colours we know only if it must show them all."""
        height = len(self.undrawn.pop().colours)
        self.sites.append(Site([*self.colours] if height == len(self.colours) else [WOOD] * height))
        return len(self.sites) - 1

    def _close_discussion(self) -> int:
        card = [site.discussed for site in self.sites].index(False)
        self.sites[card].discussed = True
        return card

    def _use(self, face: Face, outcome: Outcome) -> None:
        self.face, self.given_to = face, None

    def _pass_turn(self) -> None:
        super()._pass_turn()
        self.face = self.given_to = None

    def _move(self, move: Move, outcome: Outcome) -> None:
        raise AssertionError("No move is ever legal.")

    def _is_skipped(self, colour: Colour) -> bool:
        """Without helping, a player whose towers all stand has nothing left to do."""
        towers = [site.colours for site in self.sites if not site.built]
        needed = self.undrawn or any(colour in tower or WOOD in tower for tower in towers)
        return not self.helping and not needed
