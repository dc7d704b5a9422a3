from games.engine.actions import Action, Choose, Give, Move
from games.engine.board import distance
from games.engine.cooperative import Cooperative
from games.engine.fields import Json


def parts(position: Cooperative) -> Json:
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
        "special_die": position.settings.special_die,
        "helping": position.settings.helping,
    }


def hints(position: Cooperative, action: Action) -> Json:
    match action:
        case Move(to=square) if square in position.meeting_squares:
            return {"effect": "joins"}
        case Move(by=by, to=square):
            goals = [at for at, tower in position.meeting_squares.items() if tower.fits(by)]
            steps = [distance(square, goal, position.bases[by]) for goal in goals]
            return {"steps": min(steps)} if steps else {}
        case Give(to=teammate) if position.reaches_a_tower(teammate):
            return {"effect": "joins"}
        case Choose(by=by, square=square):
            base = position.bases[by]
            return {"steps": min(distance(at, square, base) for at in position.squares_of(by))}
        case _:
            return {}
