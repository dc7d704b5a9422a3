import pytest
from django.utils import timezone

from classrooms.models import ClassroomEvent, Kind, Pupil, Session
from games.models import Event, Game
from reports.layout import pages
from tests.lessons import make_session
from tests.reports.paper import bookmarks_of, fonts_of, reader, text_of, texts_of
from tests.reports.readers import both, of_session, page, pdf, sheet, words_in
from tests.reports.sample import answer_everything
from tests.reports.script import BOAT, Script, loaded_die

LONG = "Wolfeschlegelsteinhausenbergerdorffwelchevoralternwarengewis"


def test_page_and_pdf_tell_the_worked_example_in_the_same_words(table):
    table.build_a_tower()
    for words in both(of_session(table.session)):
        for expected in [
            "CE2 · 9 March 2026 · 3 pupils",
            "The table built 1 of 3 towers, in 4 min of play.",
            "Pupils agreed between themselves on 2 of 2 squares.",
            "Pupils chose to give 2 of 7 rolls that they could have used. 2 of those gifts placed",
            "Pupils were given 1 of 2 rolls that they asked for.",
            "Teammates followed 1 of 2 suggested moves.",
            "There were 7 rolls.",
            "Ana At once",
            "Bo After a counter-proposal",
            "Ana 3 of 7 2 of 7 1 1 of 2 1 of 3 – 1 of 2",
            "Bo 2 of 7 1 of 7 1 1 of 2 1 of 2 0 of 1 –",
            "Cy 2 of 7 4 of 7 2 0 of 2 0 of 2 1 of 1 –",
            "what the screens saw, not what was said",
        ]:
            assert expected in words


def test_who_helped_whom_is_a_line_for_each_helper(table):
    table.build_a_tower()
    for words in both(of_session(table.session)):
        assert "Gave a roll to Had a suggestion followed by Ana Cy (1) Cy (1) Bo Cy (1) –" in words


def test_details_are_folded_on_the_page_and_print_only_if_she_asks(table):
    table.build_a_tower()
    report = of_session(table.session)
    shown, folded = pages.report(report).decode().split('<details class="more">')
    for detail in ("Turn by turn", "Built after", "4 min 10 s", "23 s a roll"):
        assert detail in words_in(folded)
        assert detail in text_of(pdf(report, details=True))
        assert detail not in words_in(shown) + text_of(pdf(report))
    assert "record.json" in folded


def test_a_column_of_dashes_is_left_out(table):
    table.agree()
    table.go("red", 5, "base", BOAT)
    for words in both(of_session(table.session)):
        assert "First to propose" in words
        assert "Suggestions followed" not in words


def test_robots_the_teacher_help_and_undoing_are_told(table):
    table.agree()
    table.stand_in("blue")
    table.roll("red", 5, teacher="child")
    table.undo()
    table.roll("red", 5, teacher="child")
    with loaded_die(1):
        table.move("red", "base", BOAT, teacher="teacher")
    for words in both(of_session(table.session)):
        assert "Robots made 1 of 2 rolls." in words
        assert "The teacher chose 1 of 13 actions." in words
        assert "1 action was undone, and is left out." in words
        assert "Ana, with help (1 of 5 actions) 1 of 2 0 of 1" in words


def test_the_pupils_own_view_is_counted_and_raised_for_discussion(table):
    table.agree()
    table.finish()
    for name, answer in [("Ana", "yes"), ("Bo", "partly"), ("Cy", "pass")]:
        table.assess(name, listened=answer)
    for words in both(of_session(table.session)):
        assert "Yes: 1 of 3" in words
        assert "a little: 1 · not said: 1" in words
        assert "On being listened to, 1 answer of 3 was “a little” or “no”." in words


def test_a_competitive_report_tells_the_chase_and_claims_no_collaboration(new_table):
    table = new_table("Ana", "Bo", mode="competitive")
    table.chase()
    table.act("master", "end")
    for words in both(of_session(table.session)):
        assert "Ended by the teacher, won by Bo" in words
        assert "2 of 6 moves made a capture." in words
        assert "1 of 6 moves rescued a player’s own blocks." in words
        assert not any(word in words.lower() for word in ("help", "agree", "tower", "gift"))


def test_games_played_to_the_end_are_told_as_such(teacher, clock):
    session = make_session(teacher, ["Ana", "Bo", "Cy"], ["Di", "Ed"])
    session.tables.filter(number=2).update(mode="competitive")
    tables = [Script(session, clock, number) for number in (1, 2)]
    for table in tables:
        table.improvise()
        answer_everything(table)
    [winner] = tables[1].game.position.winners
    words = page(of_session(session))
    assert "1 table of 1 built all its towers or reached its goal." in words
    assert "The table built all 3 towers" in words
    assert "The class played 1 of 1 competitive game to the end." in words
    assert f"Won by {'Di' if winner == 'red' else 'Ed'}" in words


def test_a_goal_reached_is_a_success_and_a_settled_square_something_to_talk_about(new_table):
    table = new_table(goal=1)
    table.build_a_tower()
    table.act("yellow", "draw")
    table.call("red")
    table.answer_calls()
    table.act("master", "settle", card=2, square="n3")
    words = page(of_session(table.session))
    assert "1 tower, goal reached" in words
    assert "The teacher stepped in for 1 of 3 squares." in words
    assert "The teacher marked 1 of 1 call for help as answered." in words


def test_a_child_among_robots_is_not_said_to_have_failed_to_agree(new_table):
    table = new_table("Ana")
    table.act("red", "draw")
    table.choose(0, red=BOAT)
    words = page(of_session(table.session))
    assert "With robots or adults" in words
    assert "between themselves" not in words


def test_a_pace_too_quick_to_round_is_not_called_zero(table):
    table.agree()
    table.go("red", 5, "base", BOAT, after=0.1)
    assert "Pace: under a second a roll" in page(of_session(table.session))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_round_has_one_page_and_a_bookmark(teacher, clock, paper):
    session = make_session(teacher, list("ABCDEF"), list("GHI"), list("JKL"))
    Script(session, clock, 1).improvise(actions=60)
    second = Script(session, clock, 2)
    second.build_a_tower()
    second.next_round("competitive")
    second.go("red", 2, "base", "r5")
    second.next_round()
    document = pdf(of_session(session), paper=paper)
    marks = {"Session report": 1, "Table 1": 2, "Table 2, round 1": 3, "Table 2, round 2": 4}
    assert bookmarks_of(document) == marks
    texts = texts_of(document)
    assert not any(idle in texts[0] for idle in ("Table 3", "round 3"))
    assert "Competitive" in texts[3]
    assert "Page 4 of 4" in texts[3]
    assert reader(document).metadata.title.startswith("Session report · CE2")
    assert all(fonts_of(document).values())


@pytest.mark.parametrize("started", [False, True])
def test_a_session_with_no_moves_says_so(teacher, clock, started):
    session = make_session(teacher)
    if started:
        Script(session, clock)
    for words in both(of_session(session)):
        assert "Nothing has been played yet." in words
        assert "What went well" not in words


def test_the_turn_log_is_an_appendix_without_undone_actions(table):
    table.build_a_tower()
    table.undo()
    assert "Turn log" not in page(of_session(table.session))
    for words in both(of_session(table.session, appendix=True)):
        assert "11 1 min 50 s Ana Block moved 5 steps · the boat · block placed" in words
        assert "24 4 min 00 s Ana Roll given to Yellow, by choice" in words
        assert "tower finished" not in words


def test_only_notes_marked_for_printing_appear_and_a_short_one_stays_on_its_page(table):
    table.build_a_tower()
    notes = table.session.notes
    notes.create(text="A calm morning.", prints=True)
    notes.create(text="Counted aloud.", pupil=table.pupil("Bo"), prints=True)
    notes.create(text="For my eyes only.", table_id=table.pk)
    first, second = texts_of(pdf(of_session(table.session)))
    assert "A calm morning." in first
    assert "Bo Counted aloud." in second
    assert "my eyes" not in first + second + page(of_session(table.session))


def test_a_note_longer_than_a_page_flows_on(table):
    table.agree()
    text = "\n".join(f"Line {number}." for number in range(150))
    table.session.notes.create(text=text, table_id=table.pk, prints=True)
    words = text_of(pdf(of_session(table.session)))
    assert all(line in words for line in text.splitlines())


@pytest.mark.parametrize(
    "damage",
    [
        lambda game: Event.objects.filter(game=game, number=3).update(action={"do": "fly"}),
        lambda game: Event.objects.filter(game=game, number=3).update(action=[7]),
        lambda game: Event.objects.filter(game=game, number=1).delete(),
        lambda game: Game.objects.filter(pk=game.pk).update(setup="nonsense"),
        lambda game: ClassroomEvent.objects.filter(table__game=game, kind=Kind.SEATED).update(
            data={"seats": 3}
        ),
    ],
)
def test_one_damaged_game_harms_no_other_table(teacher, clock, damage):
    session = make_session(teacher, ["Ana", "Bo", "Cy"], ["Di", "Ed", "Flo"])
    tables = [Script(session, clock, number) for number in (1, 2)]
    tables[0].agree()
    tables[1].build_a_tower()
    damage(tables[0].game)
    for words in both(of_session(session)):
        assert "Table 1 Damaged" in words
        assert "1 of 3 towers built" in words
        assert "Di 3 of 7 2 of 7" in words
    assert {row["Table"] for row in sheet(session) if row["Log"] == "game"} == {"1", "2"}


def test_a_bug_in_a_measure_is_not_blamed_on_the_data(teacher, clock, monkeypatch):
    session = make_session(teacher, ["Ana", "Bo", "Cy"])
    Script(session, clock).agree()
    monkeypatch.setattr("reports.measures.cooperative.CooperativeRound.observe", None)
    with pytest.raises(TypeError):
        both(of_session(session))


def test_awkward_names_are_right_in_page_pdf_and_csv(teacher, clock):
    first = ["Bo", LONG, "Adam", "Adam", "Le\N{COMBINING ACUTE ACCENT}a", "Łucja"]
    session = make_session(teacher, first, ["محمد", "<b>", "=1+1", "Zoé🦄"])
    for number in (1, 2):
        Script(session, clock, number).improvise(actions=25)
    report = of_session(session)
    on_screen, on_paper = both(report)
    for name in ["Bo", "Adam", "Adam 2", "Łucja", "<b>", "=1+1"]:
        assert f" {name} " in on_screen
        assert f" {name} " in on_paper
    assert all(name in on_screen for name in [LONG, first[4], "محمد", "Zoé🦄"])
    assert all(name in on_paper.replace(" ", "") for name in [LONG, "Léa", "Zoé"])
    assert "محمد" in on_paper or "دمحم" in on_paper
    assert '<bdi translate="no">&lt;b&gt;</bdi>' in pages.report(report).decode()
    expected = {*first, "Adam 2", "محمد", "<b>", "'=1+1", "Zoé🦄", ""}
    assert {row["Name"] for row in sheet(session)} == expected


def test_a_name_that_no_font_has_gets_a_stand_in_and_the_teacher_is_told(new_table):
    unknown = "\U00010450\U00010451\U0010fffd"
    table = new_table("Ana", unknown, "Cy")
    table.agree()
    on_screen, on_paper = both(of_session(table.session))
    assert "This computer has no font for this name" in on_screen
    assert unknown in on_screen
    assert "Ana, (Blue, table 1), Cy" in on_paper


def test_an_erased_pupil_is_called_as_on_the_console(table):
    table.build_a_tower()
    Pupil.objects.filter(first_name="Bo").update(first_name="")
    assert "Ana, Blue team, Cy" in page(of_session(table.session))
    Session.objects.update(names_erased_at=timezone.now())
    assert "Red team, Blue team, Yellow team" in page(of_session(table.session))


def test_a_team_keeps_the_names_that_remain_and_without_any_is_called_once(new_table):
    table = new_table("Ana", "Bo", "Cy", "Di", teams=True, players=3)
    table.build_a_tower()
    Pupil.objects.filter(first_name="Di").update(first_name="")
    assert "Ana (team) 3 of 7" in page(of_session(table.session))
    Session.objects.update(names_erased_at=timezone.now())
    words = page(of_session(table.session))
    assert "Table 1 Red team, Blue team, Yellow team Cooperative" in words
    assert "Red team 3 of 7" in words


def test_a_diagram_without_an_arrow_gives_way_to_a_sentence(teacher, clock):
    session = make_session(teacher, ["Ana", "Bo", "Cy"], ["Di", "Ed"])
    session.tables.filter(number=2).update(mode="competitive")
    Script(session, clock, 1).agree()
    Script(session, clock, 2).go("red", 2, "base", "r5")
    for words in both(of_session(session)):
        assert "Who helped whom No help went through the tablets." in words
        assert "Who captured whom No stack was captured." in words


def test_the_link_to_the_turn_log_finds_it_though_the_first_table_never_played(teacher, clock):
    session = make_session(teacher, ["Ana", "Bo", "Cy"], ["Di", "Ed", "Flo"])
    Script(session, clock, 2).agree()
    assert 'id="turn-log"' in pages.report(of_session(session, appendix=True)).decode()


def test_the_date_is_the_teacher_s(table):
    table.agree()
    with timezone.override("Pacific/Honolulu"):
        assert "8 March 2026" in page(of_session(table.session))


def test_a_table_where_nothing_was_played_has_no_page_and_is_in_no_figure(teacher, clock):
    session = make_session(teacher, ["Ana", "Bo", "Cy"], ["Di", "Ed", "Flo"])
    playing, idle = Script(session, clock), Script(session, clock, 2)
    playing.build_a_tower()
    session.notes.create(table_id=idle.pk, text="At the swimming pool", prints=True)
    for words in both(of_session(session)):
        assert "1 of 3 towers built" in words
        assert "Not started" not in words
        assert "At the swimming pool" in words
    assert len(texts_of(pdf(of_session(session)))) == 2
