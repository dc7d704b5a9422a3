"""Suggestions, asks, calls, messages, aids and the three questions."""

import json

import pytest

from tests.lessons import TRIO, phase, play_until


@pytest.fixture
def lesson(lessons):
    return lessons.prepare(TRIO)


@pytest.fixture
def tablets(lesson):
    tablets = dict(zip(["red", "blue", "yellow"], map(lesson.tablet, TRIO), strict=True))
    lesson.teacher_does("start")
    return tablets


def logged(lesson, kind):
    return list(lesson.session.events.filter(kind=kind).values_list("colour", "data"))


def could_use_roll(scene):
    gifts = [option for option in scene["options"] if option["action"]["do"] == "give"]
    return [gift["action"]["to"] for gift in gifts if gift.get("effect")]


def test_a_suggestion_reaches_the_mover_and_lasts_for_that_move(lesson, tablets):
    scene = play_until(tablets.values(), phase("move"))
    mover, move = tablets[scene["player"]], scene["options"][0]["action"]
    by = next(colour for colour in tablets if colour != scene["player"])
    landing = {"from": move["from"], "to": move["to"]}
    seen = {"game": scene["id"], "version": scene["version"]}

    assert mover.do("suggest", by=move["by"], **landing, **seen)["reason"] == "illegal"
    assert tablets[by].do("suggest", by=by, **landing | {"to": "c"}, **seen)["reason"] == "illegal"
    assert tablets[by].do("suggest", by=by, **landing, **seen)["type"] == "done"

    mover.wait(lambda: mover.table["talk"]["suggestions"] == [{"by": by, **landing}])
    assert mover.do("act", action=move, **seen)["type"] == "done"
    assert mover.table["talk"]["suggestions"] == []
    assert logged(lesson, "suggested") == [(by, {"mover": move["by"], **landing})]


def test_only_a_child_who_could_reach_a_tower_may_ask_for_the_roll(lesson, tablets):
    scene = play_until(tablets.values(), could_use_roll)
    by, mover = could_use_roll(scene)[0], scene["player"]
    seen = {"game": scene["id"], "version": scene["version"]}
    assert tablets[mover].do("ask", by=mover, **seen)["reason"] == "illegal"
    tablets[by].do("ask", by=by, **seen)
    tablets[by].do("ask", by=by, **seen)
    assert tablets[by].table["talk"]["asks"] == [by]
    assert logged(lesson, "asked") == [(by, {"mover": mover})]


def test_a_call_shows_on_the_console_until_she_answers_or_the_child_drops_it(lesson, tablets):
    console, table = lesson.console, lesson.table().pk
    for colour in ("red", "blue"):
        tablets[colour].do("call", by=colour, calling=True)
    tablets["red"].do("call", by="red", calling=False)
    console.refresh()
    assert console.pulse["needs"][str(table)] == [{"why": "call", "colours": ["blue"]}]
    lesson.teacher_does("answer-call", table=table)
    assert console.table["talk"]["calls"] == []
    assert logged(lesson, "call-answered") == [("blue", {})]


def test_picture_messages_are_the_teachers_to_turn_on(lesson, tablets):
    ana = tablets["red"]
    ana.do("aids", by="red", aids={"messages": True})
    assert ana.do("say", by="red", picture="wait")["reason"] == "illegal"
    lesson.session.school_class.pupils.update(aids={"messages": True})
    assert ana.do("say", by="red", picture="you are slow")["reason"] == "malformed"
    ana.do("say", by="red", picture="thank-you")
    assert [message["picture"] for message in ana.table["talk"]["messages"]] == ["thank-you"]


def test_aids_are_remembered_for_the_pupil_and_told_to_no_other_device(lesson, tablets):
    ana, bo = tablets["red"], tablets["blue"]
    ana.do("aids", by="red", aids={"input": "one-switch", "scan_seconds": 3}, language="fr")
    assert ana.mine["seats"]["red"]["aids"]["input"] == "one-switch"
    assert (lesson.pupil("Ana").aids["scan_seconds"], lesson.pupil("Ana").language) == (3, "fr")
    bo.refresh()
    lesson.console.refresh()
    assert list(bo.mine["seats"]) == ["blue"]
    assert "one-switch" not in json.dumps([bo.table, bo.mine, lesson.console.tables])


def test_with_fewer_choices_a_child_can_still_agree_with_any_proposal(lesson, tablets):
    ana = tablets["red"]
    ana.do("aids", by="red", aids={"fewer": True})
    play_until(tablets.values(), phase("agree"))

    def offered():
        ana.refresh()
        options = ana.table["game"]["options"]
        actions = [options[index]["action"] for index in ana.mine["seats"]["red"]["useful"]]
        return [action["square"] for action in actions if action["card"] == 0]

    unlikely = next(square for square in ("r0", "r24", "w3", "n3") if square not in offered())
    lesson.teacher_acts("choose", by="blue", card=0, square=unlikely)
    assert (len(offered()), offered()[0]) == (3, unlikely)


def test_each_child_answers_each_question_once_when_the_day_is_finished(lesson, tablets):
    ana, pupil = tablets["red"], lesson.pupil("Ana").pk
    answer = {"pupil": pupil, "question": "helped", "answer": "partly"}
    assert ana.do("answer", **answer)["reason"] == "illegal"
    lesson.teacher_does("finish")
    assert ana.do("answer", **answer)["type"] == "done"
    assert ana.do("answer", **answer)["reason"] == "illegal"
    assert [asked["question"] for asked in ana.mine["questions"]] == ["listened", "enjoyed"]
    assert logged(lesson, "assessed") == [("red", answer)]
