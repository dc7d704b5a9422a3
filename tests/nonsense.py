"""Malformed JSON for property tests."""

from hypothesis import strategies as st

words = st.sampled_from(["red", "master", "base", "r8", "roll", "\0", "\ud800", "", "<b>"])
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.just(10**30) | st.floats() | st.text() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=5,
)


@st.composite
def spoilt(draw, value):
    """The same value with one part, at any depth, replaced or left out."""
    if not value or not isinstance(value, dict | list) or draw(st.integers(0, 9)) == 9:
        return draw(anything)
    copy = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if draw(st.integers(0, 5)) == 5:
        del copy[key]
    else:
        copy[key] = draw(spoilt(value[key]))
    return copy
