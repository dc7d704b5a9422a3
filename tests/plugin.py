"""What CI asks of pytest."""

import os

import pytest

# Locks, races, commits, the channel layer, SQL of our own, and text that PostgreSQL can't store.
DEPEND_ON_STORAGE = (
    "tests/classrooms/teacher/test_importing.py",
    "tests/classrooms/teacher/test_privacy.py",
    "tests/classrooms/test_joining.py",
    "tests/classrooms/test_lesson_keeping.py",
    "tests/classrooms/test_live_",
    "tests/games/test_fast_sql.py",
    "tests/games/test_playing.py",
    "tests/reports/test_views.py",
    "tests/site/accounts/test_welcome.py",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    if not os.environ.get("DEBLOC_TEST_DATABASE_URL"):
        items[:] = [item for item in items if not item.get_closest_marker("postgresql")]
    for item in items:
        if item.nodeid.startswith(DEPEND_ON_STORAGE) or item.get_closest_marker("postgresql"):
            item.add_marker("storage")


def no_skip_in_ci(report):
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return no_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return no_skip_in_ci((yield))
