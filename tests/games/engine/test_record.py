import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.record import BadRecord, replay
from games.engine.seats import usual_seats
from tests.games.engine.tables import competitive_setup, cooperative_setup
from tests.nonsense import spoilt

RECORDS = Path(__file__).parent.parent / "records"


def seats(*bases):
    return [seat | {"base": base} for seat, base in zip(usual_seats(6), bases, strict=False)]


def card(*colours):
    return {"colours": list(colours), "ordered": False}


@pytest.mark.parametrize(
    ("setup", "why"),
    [
        (cooperative_setup() | {"format": 2}, "format"),
        (cooperative_setup() | {"format": True}, "whole number"),
        (cooperative_setup() | {"board": "large"}, "board"),
        (cooperative_setup() | {"mode": "solo"}, "mode"),
        (cooperative_setup() | {"first": "black"}, "first"),
        (cooperative_setup() | {"seats": usual_seats(2)}, "3 to 6"),
        (cooperative_setup() | {"seats": usual_seats(2) * 2}, "same colour"),
        (cooperative_setup() | {"seats": seats("ne", "ne", "sw")}, "share"),
        (cooperative_setup() | {"seats": seats("ne", "ne", "sw", "sw", "se")}, "share"),
        (cooperative_setup() | {"seats": seats("ne", "ne", "ne", "sw", "se", "nw")}, "share"),
        (cooperative_setup() | {"deck": []}, "one card per player"),
        (cooperative_setup() | {"deck": [card("red", "red", "blue")] * 3}, "three different"),
        (cooperative_setup() | {"deck": [card("red", "blue", "black")] * 3}, "three different"),
        (cooperative_setup(open_cards=0), "open_cards"),
        (cooperative_setup(easy_landing=["black"]), "seated"),
        (cooperative_setup(speed=2), "setting"),
        (competitive_setup(2, short=True), "short"),
        (competitive_setup() | {"seats": usual_seats(5)}, "2 to 4"),
        (competitive_setup() | {"settings": {}}, "missing"),
        (competitive_setup() | {"deck": [card("red", "blue", "yellow")]}, "no deck"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_reason(setup, why):
    with pytest.raises(BadRecord, match=why) as refusal:
        replay(setup | {"actions": []})
    assert refusal.value.action is None


def test_a_colour_on_too_many_cards_is_named():
    deck = [card("red", "blue", "yellow")] * 4
    with pytest.raises(BadRecord, match="red must be on exactly three cards, not 4"):
        replay(cooperative_setup() | {"seats": usual_seats(4), "deck": deck, "actions": []})


@pytest.mark.parametrize("face", [True, 2.0, "2", None, 7])
def test_a_bad_action_is_refused_with_its_index(face):
    actions = [{"do": "skip", "by": "master"}, {"do": "roll", "by": "blue", "face": face}]
    with pytest.raises(BadRecord) as refusal:
        replay(competitive_setup() | {"actions": actions})
    assert refusal.value.action == 1


@given(st.sampled_from(["coop-join-order", "coop-001", "comp-004"]), st.data())
def test_a_spoilt_record_is_played_or_refused_and_nothing_else(name, data):
    record = data.draw(spoilt(json.loads((RECORDS / f"{name}.json").read_text())))
    try:
        assert replay(record).phase in ("draw", "agree", "roll", "move", "over")
    except BadRecord as refusal:
        assert str(refusal)
