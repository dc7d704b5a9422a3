from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import attrgetter
from random import Random

from django.utils.translation import gettext_lazy as _

from games.engine.actions import Action, Choose, Give, Move
from games.engine.board import Square
from games.engine.cooperative import Cooperative
from games.engine.deck import Card, deal
from games.engine.fields import Json
from games.engine.levels import LEVELS, Level
from games.engine.seats import Colour
from games.setups import Choices

NAME = _("Cooperative")
LINE = _("The table builds its towers together, and everyone wins.")
QUESTIONS = ("listened", "helped", "enjoyed")


def set_up(choices: Choices, colours: Sequence[Colour], chance: Random) -> Json:
    level = replace(LEVELS[choices.level], **choices.changes)
    if choices.board.blocks_each == 1:
        deck = [Card(tuple(chance.sample(colours, len(colours))), level.ordered)]
    else:
        deck = list(choices.deck) or deal(colours, level.ordered, chance)
    chance.shuffle(deck)
    if level.secret_cards:
        deck = [card if card.ordered and choices.deck else card.shuffled(chance) for card in deck]
    settings = level.settings(colours, choices.eased)
    head: Json = {"settings": settings, "deck": [card.as_json() for card in deck]}
    if choices.challenge and level.helping and choices.board.blocks_each > 1:
        head["challenge"] = round(_rolls(level, choices.players, attrgetter("challenge_rolls")))
    return head


def length(choices: Choices, goal: int | None) -> tuple[float, int]:
    level, players = replace(LEVELS[choices.level], **choices.changes), choices.players
    if choices.board.blocks_each == 1:
        return level.median_rolls[players], 1
    towers = min(goal or players, players)
    # First towers cost more than their share. The power fits robots' games at every level.
    rolls = _rolls(level, players, attrgetter("median_rolls")) * (towers / players) ** 0.6
    return rolls, min(players, towers - 1 + (level.open_cards or players))


def _rolls(level: Level, players: int, measured: Callable[[Level], dict[int, int]]) -> float:
    """Only the levels were measured: single settings go by the one that is most like them."""

    def difference(other: Level) -> int:
        return (
            4 * (other.easy_landing != level.easy_landing)
            + 3 * (other.special_die != level.special_die)
            + 2 * (other.helping != level.helping)
            + (other.ordered != level.ordered)
        )

    def waiting(one: Level) -> float:
        """With few cards in play, more players have no tower to head for."""
        return 1 + 1.2 * (1 / min(one.open_cards or players, players) - 1 / players)

    known = [one for one in LEVELS.values() if one.board == level.board and measured(one)]
    like = min(known, key=difference)
    return measured(like)[players] * waiting(level) / waiting(like)


def parts(position: Cooperative) -> Json:
    telling = position.telling
    loose = [{"square": block.square, "blocks": [block.colour]} for block in position.loose]
    towers = [
        {"square": tower.square, "blocks": tower.blocks, "card": card}
        for card, tower in enumerate(position.towers)
        if tower.square
    ]
    return {
        "pieces": towers + loose,
        "cards": [
            tower.card.as_json()
            | {
                "square": tower.square,
                "blocks": tower.blocks,
                "missing": tower.missing,
                "choices": tower.choices,
            }
            for tower in position.towers
        ],
        "undrawn": len(position.undrawn),
        "telling": telling and vars(telling) | {"height": len(position.undrawn[0].colours)},
        "needed": [colour for colour in position.colours if position.is_needed(colour)],
        "special_die": position.settings.special_die,
        "challenge": _challenge(position),
        "first_steps": position.board.blocks_each == 1,
        "helping": position.settings.helping,
    }


def _challenge(position: Cooperative) -> Json | None:
    if not (position.challenge and position.settings.helping):
        return None
    left = position.challenge - position.rolls
    return {"rolls": position.challenge, "left": left, "met": position.met_challenge}


def hints(position: Cooperative, action: Action) -> Json:
    match action:
        case Choose(by=by, square=square):
            return {"steps": position.steps_to(square, by)}
        case Move(by=by, to=square):
            return _best_of(position, by, [square])
        case Give(by=by, to=teammate) if not position.is_needed(by):
            assert position.roll is not None
            return _best_of(
                position, teammate, [m.to for m in position.moves(teammate, position.roll)]
            )
        case Give(to=teammate) if position.reaches_a_tower(teammate):
            return {"effect": "joins"}
        case _:
            return {}


def _best_of(position: Cooperative, by: Colour, landings: list[Square]) -> Json:
    towers, base = position.meeting_squares, position.bases[by]
    if not towers.keys().isdisjoint(landings):
        return {"effect": "joins"}
    goals = [at for at, tower in towers.items() if tower.fits(by)]
    steps = [position.board.distance(at, goal, base) for at in landings for goal in goals]
    return {"steps": min(steps)} if steps else {}
