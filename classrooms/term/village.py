"""Every tower that a class has built, and where each stands in its village."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sin

from django.db.models import Prefetch

from classrooms.models import SchoolClass, Table
from classrooms.models.sessions import latest_first
from classrooms.term.plans import plan_numbered

# In blocks: the room that one building takes, and how high its walls may go.
PLOT_WIDTH, PLOT_HEIGHT, WALLS = 1.55, 4.35, 3
FEWEST_PLOTS = 16  # So that the first towers leave room for more.
SKY = 0.08  # Of the height.
SKY_COLOUR, ROOF_COLOUR, HILL_COLOURS = "#bfe6e8", "#d9825b", ("#9ccb7c", "#b7dc98")

Point = tuple[float, float]


@dataclass(frozen=True)
class Building:
    """A tower's colours from the bottom up, or else the picture that a lesson has added."""

    session: int
    colours: tuple[str, ...] = ()
    picture: str = ""


@dataclass(frozen=True)
class Village:
    buildings: tuple[Building, ...]
    resolutions: tuple[str, ...]

    @property
    def towers(self) -> int:
        return sum(bool(one.colours) for one in self.buildings)


def village_of(school_class: SchoolClass) -> Village:
    """Oldest first. A session's towers go by colour, so that no table's share can be told."""
    tables = Table.objects.select_related("game").defer("game__recent", "game__setup")
    sessions = latest_first(school_class.sessions.prefetch_related(Prefetch("tables", tables)))
    buildings: list[Building] = []
    resolutions = []
    for session in sessions.reverse():
        built = sorted(tower for table in session.tables.all() for tower in table.towers)
        own = [Building(session.pk, tower) for tower in built]
        if built and (plan := plan_numbered(session.plan)):
            own.insert(len(own) // 2, Building(session.pk, picture=plan.landmark))
        buildings += own
        resolutions += [session.resolution] * bool(session.resolution)
    return Village(tuple(buildings), tuple(dict.fromkeys(resolutions)))


@dataclass(frozen=True)
class Plot:
    building: Building
    x: float  # Its middle.
    y: float  # Its floor, from the top.
    size: float  # Of one of its blocks, or of its picture.

    @property
    def blocks(self) -> list[tuple[str, float, float]]:
        """Each one's colour, left side and top."""
        floors = enumerate(self.building.colours, 1)
        return [(colour, self.x - self.size / 2, self.y - n * self.size) for n, colour in floors]

    @property
    def roof(self) -> list[Point]:
        eaves, half = self.y - len(self.building.colours) * self.size, 0.64 * self.size
        return [(self.x - half, eaves), (self.x, eaves - 0.7 * self.size), (self.x + half, eaves)]


@dataclass(frozen=True)
class Street:
    ground: list[Point]  # The outline of its hill.
    colour: str
    plots: list[Plot]


def streets(buildings: Sequence[Building], width: float, height: float) -> list[Street]:
    """From the back, as they are painted. The village starts at the front, and climbs."""
    plots, land = max(len(buildings), FEWEST_PLOTS), height * (1 - SKY)

    def block_with(rows: int) -> float:
        across = width / (ceil(plots / rows) + 1) / PLOT_WIDTH
        return min(across, land / (rows + 0.2) / PLOT_HEIGHT)

    rows = max(range(1, plots + 1), key=block_with)
    block, in_a_row = block_with(rows), ceil(plots / rows)
    pitch = min(width / (in_a_row + 1), 2.4 * block)

    def street(row: int) -> Street:
        def floor(x: float) -> float:
            return height - (row + 0.2) * land / (rows + 0.2) + block * _swell(x / width, row)

        own = buildings[row * in_a_row : (row + 1) * in_a_row]
        middles = [width / 2 + (n - (len(own) - 1) / 2) * pitch for n in range(len(own))]
        crest = [(x, floor(x) - 0.5 * block) for x in (width * n / 60 for n in range(61))]
        return Street(
            [*crest, (width, height), (0, height)],
            HILL_COLOURS[row % 2],
            [
                Plot(one, x, floor(x), _size(one, block))
                for one, x in zip(own, middles, strict=True)
            ],
        )

    return [street(row) for row in reversed(range(rows))]


def _swell(along: float, row: int) -> float:
    return 0.22 * sin(7 * along + 2 * row)


def _size(building: Building, block: float) -> float:
    return block * (min(1, WALLS / len(building.colours)) if building.colours else 1.8)
