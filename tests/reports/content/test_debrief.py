from reports.content.debrief import debrief
from reports.reading import read_session
from tests.lessons import make_session
from tests.reports.script import Script


def texts(points):
    return [point.text for point in points]


def test_the_class_sees_its_towers_and_true_moments_from_different_tables(teacher, clock):
    session = make_session(teacher, ["Ana", "Bo", "Cy"], ["Di", "Ed", "Flo"])
    Script(session, clock, 1).agree()
    Script(session, clock, 2).build_a_tower()
    shown = debrief(read_session(session))
    assert (shown.headline, shown.towers) == (
        "Together, we built 1 tower!",
        [["red", "blue", "yellow"]],
    )
    assert texts(shown.moments) == [
        "A roll given at table 2 finished a tower.",
        "At table 1, players chose different squares, then agreed.",
        "At table 2, someone asked for a roll, and was given it.",
    ]
    assert len(shown.questions) == 3


def test_an_undone_moment_is_not_told(table):
    table.build_a_tower()
    table.undo()
    shown = debrief(read_session(table.session))
    assert shown.headline == "We played 6 moves!"
    assert not any("finished a tower" in text for text in texts(shown.moments))


def test_a_class_that_played_both_games_compares_them(teacher, clock):
    session = make_session(teacher, ["Ana", "Bo", "Cy"], ["Di", "Ed"])
    session.tables.filter(number=2).update(mode="competitive")
    Script(session, clock, 1).agree()
    Script(session, clock, 2).chase()
    shown = debrief(read_session(session))
    assert "At table 2, a captured block was rescued." in texts(shown.moments)
    assert "together or against each other" in shown.questions[-1].text


def test_the_class_is_not_asked_about_a_game_that_few_tables_played(teacher, clock):
    session = make_session(teacher, ["Ana", "Bo", "Cy"], ["Di", "Ed"], ["Flo", "Gus", "Hal"])
    session.tables.filter(number=2).update(mode="competitive")
    Script(session, clock, 1).agree()
    Script(session, clock, 2).chase()
    Script(session, clock, 3).agree()
    assert texts(debrief(read_session(session)).questions) == [
        "How did we agree on where to meet?",
        "How did we help each other?",
        "What shall we try next time?",
    ]


def test_with_nothing_played_no_moment_is_made_up(table):
    shown = debrief(read_session(table.session))
    assert (shown.towers, shown.moments) == ([], [])
    assert texts(shown.questions) == ["What shall we try next time?"]
