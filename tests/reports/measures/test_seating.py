from classrooms.models import Pupil
from reports.measures.seating import Role
from tests.reports.script import BOAT, TREE, loaded_die


def test_what_a_robot_played_while_a_pupil_was_out_is_not_theirs(table):
    table.agree()
    table.stand_in("blue")
    with loaded_die(1):
        table.go("red", 5, "base", BOAT)
    table.stand_in("blue", robot=False)
    counts = table.counts("rolls")
    assert counts == {"Ana": 1, "Bo": 0, "robot": 1, "Cy": 0}


def test_a_move_that_the_teacher_chose_is_hers(table):
    table.agree()
    table.roll("red", 5)
    table.move("red", "base", BOAT, teacher="teacher")
    counts = table.counts("rolls", "moves", "placed")
    assert (counts["Ana"], counts["teacher"]) == ((1, 0, 0), (0, 1, 1))


def test_what_a_child_chose_and_the_teacher_tapped_is_the_child_s_with_help(table):
    table.agree()  # Ana draws once and chooses three times.
    table.go("red", 5, "base", BOAT, teacher="child")
    assert table.counts("placed", "with_help", "actions")["Ana"] == (1, 2, 6)


def test_all_that_a_helped_pupil_does_is_with_help(table):
    Pupil.objects.filter(first_name="Bo").update(helped=True)
    table.agree()
    assert table.counts("with_help", "actions") == {"Ana": (0, 4), "Bo": (3, 3), "Cy": (0, 2)}


def test_a_seat_that_changed_hands_is_counted_for_each_holder_in_turn(table):
    table.agree()
    table.go("red", 5, "base", BOAT)
    table.roll("blue", 5)
    table.send_home("Cy")
    with loaded_die(1):
        table.seat("Di", "yellow")
    table.act("blue", "give", to="yellow")
    table.move("yellow", "base", TREE)
    counts = table.counts("cards", "moves", "received")
    assert (counts["Cy"], counts["Di"]) == ((2, 0, 0), (0, 1, 1))
    ana, bo, cy, di = (table.pupil(name).pk for name in ("Ana", "Bo", "Cy", "Di"))
    assert table.measured().pairs == {(ana, bo), (ana, cy), (bo, cy), (ana, di), (bo, di)}
    played = table.measured()
    moves = {one.people: played.turns_with(one)["moves"] for one in played.players}
    assert (moves[ana,], moves[cy,], moves[di,]) == (2, 1, 1)


def test_a_team_s_acts_are_the_team_s(new_table):
    table = new_table("Ana", "Bo", "Cy", "Di", teams=True, players=3)
    table.build_a_tower()
    assert table.counts("rolls") == {"Ana+Di": 3, "Bo": 2, "Cy": 2}
    assert table.measured().players[0].role == Role.TEAM
    assert len(table.measured().pupils) == 4


def test_a_nameless_seat_of_a_whole_class_is_a_team(new_table):
    table = new_table(teams=True, players=3)
    Pupil.objects.update(first_name="")
    table.agree()
    assert [one.role for one in table.measured().players] == [Role.TEAM] * 3


def test_an_adult_at_the_table_is_never_a_pupil(table):
    Pupil.objects.filter(first_name="Ana").update(adult=True)
    table.build_a_tower()
    played = table.measured()
    assert played.pupils == {table.pupil("Bo").pk, table.pupil("Cy").pk}
    assert [played.by_children[key] for key in ("rolls", "gave", "suggested")] == [4, 1, 0]
    assert [gift.giver.colour for gift in played.gifts] == ["blue"]


def test_a_child_who_shares_a_colour_with_an_adult_is_in_a_team(table):
    table.seat("Aide", "red", adult=True)
    table.agree()
    played = table.measured()
    assert [one.role for one in played.players] == [Role.TEAM, Role.PUPIL, Role.PUPIL]
    assert table.pupil("Aide").pk not in played.pupils


def test_a_pupil_who_never_came_to_their_seat_played_with_nobody(new_table):
    table = new_table(late=["Cy"])
    table.act("red", "draw")
    assert table.measured().pairs == {(table.pupil("Ana").pk, table.pupil("Bo").pk)}


def test_a_shared_tablet_is_noted(new_table):
    own, shared = new_table(), new_table(tablets=2)
    for table in (own, shared):
        table.act("red", "draw")
    assert [table.measured().shared_a_device for table in (own, shared)] == [False, True]
