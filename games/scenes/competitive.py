from games.engine.actions import Action, Move
from games.engine.board import BASE, BOARD, way_home
from games.engine.competitive import Competitive
from games.engine.fields import Json


def parts(position: Competitive) -> Json:
    stacks = [{"square": square, "blocks": stack} for square, stack in position.stacks.items()]
    at_home = [
        {"square": BASE, "blocks": [colour]}
        for colour in position.colours
        for _ in range(position.home[colour])
    ]
    return {
        "pieces": stacks + at_home,
        "prisoners": position.prisoners,
        "out": {
            colour: {"spare": colour not in position.had_spare, "tries": position.tries[colour]}
            for colour in position.colours
            if not position.is_free(colour)
        },
        "ways_home": {
            square: way_home(square, position.bases[stack[-1]])
            for square, stack in position.stacks.items()
            if position.may_go_home(square)
        },
        "winners": position.winners,
        "short": position.short,
    }


def hints(position: Competitive, action: Action) -> Json:
    match action:
        case Move(to=square) if square == BASE:
            return {"effect": "home"}
        case Move(to=square) if square in position.stacks:
            return {"effect": "captures"}
        case Move(to=square) if square in BOARD.silver:
            return {"effect": "safe"}
        case _:
            return {}
