"""The game master's ready-made difficulties, easiest first."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from games.engine.fields import Json
from games.engine.seats import Colour


@dataclass(frozen=True, kw_only=True)
class Level:
    board: str = "classic"
    ordered: bool = False
    open_cards: int | None = None  # None: all of them.
    easy_landing: bool = False
    helping: bool = False
    special_die: bool = False
    secret_cards: bool = False
    # By number of players, for players who take the best-looking option 70% of the time.
    median_rolls: dict[int, int]
    # Likewise, the budget of the team's challenge. `benchmarks/challenge` finds them.
    challenge_rolls: dict[int, int] = field(default_factory=dict)

    def settings(self, colours: Sequence[Colour], eased: Sequence[Colour] = ()) -> Json:
        return {
            "open_cards": min(self.open_cards or len(colours), len(colours)),
            "easy_landing": [one for one in colours if self.easy_landing or one in eased],
            "helping": self.helping,
            "special_die": self.special_die,
            **({"secret_cards": True} if self.secret_cards else {}),
        }


FIRST_STEPS = "first-steps"
LEVELS = {
    FIRST_STEPS: Level(
        board="small",
        open_cards=1,
        easy_landing=True,
        helping=True,
        median_rolls={2: 7, 3: 8, 4: 13, 5: 15, 6: 20},
    ),
    "discovery": Level(
        open_cards=2,
        easy_landing=True,
        helping=True,
        median_rolls={3: 29, 4: 36, 5: 47, 6: 57},
        challenge_rolls={3: 29, 4: 36, 5: 44, 6: 53},
    ),
    "classic": Level(median_rolls={3: 44, 4: 58, 5: 75, 6: 87}),
    "teamwork": Level(
        ordered=True,
        open_cards=3,
        helping=True,
        median_rolls={3: 44, 4: 57, 5: 70, 6: 82},
        challenge_rolls={3: 49, 4: 62, 5: 72, 6: 80},
    ),
    "expert": Level(
        ordered=True,
        helping=True,
        special_die=True,
        median_rolls={3: 62, 4: 79, 5: 94, 6: 109},
        challenge_rolls={3: 59, 4: 71, 5: 78, 6: 94},
    ),
}
DEFAULT_LEVEL = "discovery"


# Classic is no step on the way: its players can't help each other.
STEP_UP = {
    FIRST_STEPS: "discovery",
    "discovery": "teamwork",
    "classic": "teamwork",
    "teamwork": "expert",
}


def level_after(level: str, succeeded: bool, eased: bool) -> str:
    """What suits a table next. One whose rules had to be eased stops short of Expert."""
    proposed = STEP_UP.get(level, level) if succeeded else level
    return "teamwork" if eased and proposed == "expert" else proposed
