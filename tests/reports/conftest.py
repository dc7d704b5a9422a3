import pytest

from tests.lessons import make_session
from tests.reports.script import Script, stopped_clock


@pytest.fixture
def clock(settings):
    settings.GAME_SEED = "reports"
    with stopped_clock() as stopped:
        yield stopped


@pytest.fixture
def new_table(teacher, clock):
    """Starts a session of one table: by default Ana, Bo and Cy, on red, blue and yellow."""

    def start(*names, tablets=None, late=(), **choices):
        session = make_session(teacher, names or ["Ana", "Bo", "Cy"], **choices)
        return Script(session, clock, tablets=tablets, late=late)

    return start


@pytest.fixture
def table(new_table):
    return new_table()
