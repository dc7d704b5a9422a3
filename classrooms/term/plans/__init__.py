"""Each lesson's plan is a file here, named by its number. docs/term.md describes the format."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from classrooms.models.observations import Sign
from classrooms.models.values import Means, PlaysWith
from games.engine.cooperative import Cooperative
from games.engine.fields import Json
from games.engine.levels import DEFAULT_LEVEL
from games.engine.real_blocks import RealBlocks

FOLDER = Path(__file__).parent


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Play(Part, frozen=True):
    """How the tables are set up."""

    mode: str = Cooperative.mode
    level: str = DEFAULT_LEVEL
    changes: dict[str, Any] = {}
    challenge: bool = False


class Frame(Part, frozen=True):
    """One picture of the demonstration."""

    shows: list[str]
    challenge: bool = False  # Shown only if the tables have it.


class Words(Part, frozen=True):
    # For her.
    title: str
    game: str
    aim: str
    programme: list[str]
    say: dict[str, str]  # By step.
    success: list[str]
    easier: str
    harder: str
    written: str
    young: str
    screen: str
    blocks: str
    # For the class.
    skill: str
    starters: list[str]
    young_starters: list[str]
    demo: list[str]  # Under each frame.
    questions: list[str]
    resolutions: list[str]


class Plan(Part, frozen=True):
    number: int
    languages: dict[str, Words]
    signs: list[Sign]  # What to watch for.
    landmark: str  # The picture that it adds to the village.
    play: Play
    young: Play
    demo: list[Frame]
    minutes: dict[str, int] = {}  # The steps that take more or less than usual.
    class_goal: bool = False

    @property
    def words(self) -> Words:
        """In the active language, or else in English."""
        return self.languages.get(get_language() or "en", self.languages["en"])

    @property
    def label(self) -> str:
        counts = {"number": self.number, "count": len(all_plans())}
        return _("Lesson %(number)d of %(count)d") % counts

    def set_up_for(self, means: Means) -> Json:
        """What it asks of each table."""
        play = self.young if means.young else self.play
        if means.plays_with == PlaysWith.BLOCKS:  # Its words say what stands in for the rest.
            return {"mode": RealBlocks.mode, "level": play.level, "changes": play.changes}
        return msgspec.structs.asdict(play)


def read(file: Path) -> Plan:
    data = msgspec.toml.decode(file.read_bytes())
    others = data.keys() - Plan.__struct_fields__
    languages = {name: data.pop(name) for name in others}
    return msgspec.convert(data | {"number": int(file.stem), "languages": languages}, Plan)


@cache
def all_plans() -> Mapping[int, Plan]:
    """By number, in order."""
    files = sorted(FOLDER.glob("[0-9]*.toml"), key=lambda file: int(file.stem))
    return {plan.number: plan for plan in map(read, files)}


def plan_numbered(number: int | None) -> Plan | None:
    return all_plans().get(number or 0)
