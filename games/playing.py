"""The only writer of games and their logs. Callers hold a transaction."""

import secrets
from dataclasses import replace

from games import chance, fast_sql, history, scenes
from games.engine.actions import MASTER, Action, Roll
from games.engine.errors import Illegal
from games.engine.fields import Json
from games.engine.position import Outcome
from games.engine.record import opening
from games.models import Actor, Event, Game
from games.setups import Choices, new_setup

RECENT_STEPS = 14
# Begins the command id of an action that was decided earlier than it is played.
DEFERRED = "deferred "


def start(choices: Choices, secret: str = "") -> Game:
    secret = secret or secrets.token_hex()
    setup = new_setup(choices, chance.for_dealing(secret))
    state = opening(setup).state()
    return Game.objects.create(mode=choices.mode, setup=setup, secret=secret, state=state)


def play(game: Game, action: Action, actor: Actor, command_id: str = "") -> Outcome:
    """Play an action and log it. Whatever face a roll claims, the game throws its own die."""
    if isinstance(action, Roll):
        action = replace(action, face=chance.throw(game.secret, game.position))
    outcome = game.position.play(action)
    _append(game, action.as_json(), outcome, actor, command_id)
    return outcome


def undo(game: Game, command_id: str = "", by: str = MASTER) -> list[Event]:
    """Go back to before the last action that a person made. Returns it, and those that followed."""
    events = history.standing(game.events.all())
    by_people = [e.number for e in events if e.actor != Actor.ROBOT and not is_deferred(e)]
    if not by_people or game.position.ended:
        raise Illegal("there is nothing to undo")
    back_to = by_people[-1] - 1
    game.position = history.position_after(game, (e for e in events if e.number <= back_to))
    actor = Actor.TEACHER if by == MASTER else Actor.HOLDER
    _append(game, {"do": "undo", "by": by}, Outcome(), actor, command_id, back_to)
    return [event for event in events if event.number > back_to]


def is_deferred(event: Event) -> bool:
    return event.command_id.startswith(DEFERRED)


def _append(
    game: Game,
    action: Json,
    outcome: Outcome,
    actor: Actor,
    command_id: str,
    back_to: int | None = None,
) -> None:
    game.version += 1
    event = Event(
        game=game,
        number=game.version,
        command_id=command_id,
        action=action,
        back_to=back_to,
        actor=actor,
    )
    fast_sql.insert(event)
    game.state = game.position.state()
    game.recent = [*game.recent, scenes.step(event, outcome)][-RECENT_STEPS:]
    fast_sql.update(game, ["version", "state", "recent"])
