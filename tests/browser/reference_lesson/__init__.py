"""The steps of test_reference_lesson.py. Each takes the `day`, and may note something on it."""

import pytest

STEPS = ("preparing", "arriving", "playing", "finishing", "resuming")
pytest.register_assert_rewrite(*(f"{__name__}.{module}" for module in STEPS))
