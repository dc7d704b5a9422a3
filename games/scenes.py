"""A game as screens see it (static/games/types.js): never its secret or an undrawn card."""

from collections.abc import Iterator
from copy import deepcopy
from functools import cache

from games import history
from games.engine.actions import Move
from games.engine.board import BASE, Board, Path, Square
from games.engine.fields import Json
from games.engine.position import Outcome, Position
from games.models import Event, Game
from games.modes import mode_named


def scene(game: Game) -> Json:
    moment = {"id": game.pk, "version": game.version, "recent": game.recent}
    return still(game.position) | moment | {"options": _options(game.position)}


def replay(game: Game) -> Iterator[Json]:
    """The opening scene, and one more for each action that stands."""
    position = history.opening(game.setup, game)
    yield deepcopy(still(position)) | {"id": game.pk}
    for event, outcome in history.retrace(position, history.standing(game.events.all())):
        moment = {"id": game.pk, "version": event.number, "recent": [step(event, outcome)]}
        yield deepcopy(still(position) | moment)


def step(event: Event, outcome: Outcome) -> Json:
    happened = {name: value for name, value in vars(outcome).items() if value}
    if outcome.joined:
        happened["joined"] = [{"card": card, "colour": colour} for card, colour in outcome.joined]
    if outcome.agreed is not None:
        happened["agreed"] = outcome.agreed
    # An adjustment names those who have easy landing, which is a pupil's own business.
    action = {key: value for key, value in event.action.items() if key != "settings"}
    return {"number": event.number, "action": action, "actor": event.actor} | happened


def still(position: Position) -> Json:
    """A position to look at: of no stored game, with nothing to play or to animate."""
    return {
        "id": 0,
        "version": 0,
        "mode": position.mode,
        "board": position.board.name,
        "phase": position.phase,
        "player": position.player,
        "turn": position.turn,
        "first": position.first,
        "roll": position.roll,
        "extra_roll": position.extra_roll,
        "ended": position.ended,
        "seats": [{"colour": one, "base": position.bases[one]} for one in position.colours],
        "options": [],
        "recent": [],
        **mode_named(position.mode).parts(position),
    }


def _options(position: Position) -> list[Json]:
    paths: dict[Move, Path] = {}
    if position.roll and (player := position.player):
        paths = position.moves(player, position.roll)
    options, hints = [], mode_named(position.mode).hints
    for action in position.players_actions():
        option = {"action": action.as_json(), **hints(position, action)}
        if isinstance(action, Move):
            option |= _bearings(position.board, action, paths[action])
        options.append(option)
    return options


def _bearings(board: Board, move: Move, path: Path) -> Json:
    """Where a move goes, in terms that can be spoken: "two steps before the boat"."""
    bearings: Json = {"path": path}
    if move.start != BASE:
        bearings["start"] = _landmark(board, move.start)[1]
    if move.to != BASE:
        silver, near = _landmark(board, move.to)
        came_from = (move.start, *path)[-2]
        passed = came_from != BASE and board.distance(came_from, silver) < near["steps"]
        bearings["near"] = near | {"passed": passed}
    return bearings


@cache
def _landmark(board: Board, square: Square) -> tuple[Square, Json]:
    silver = min(board.silver, key=lambda silver: board.distance(square, silver))
    steps = board.distance(square, silver)
    return silver, {"picture": board.squares[silver].picture, "steps": steps}
