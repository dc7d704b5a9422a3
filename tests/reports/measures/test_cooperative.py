"""The right values are worked out from `Script.build_a_tower`, where an action takes 10 s."""

from reports.measures.cooperative import How
from reports.measures.rounds import towers
from tests.reports.script import BOAT, HOUSE, TRAIN, TREE, loaded_die


def test_rolls_moves_and_blocks_are_counted_for_each_pupil(table):
    table.build_a_tower()
    assert table.counts("rolls", "moves", "placed") == {
        "Ana": (3, 2, 1),
        "Bo": (2, 1, 1),
        "Cy": (2, 4, 2),
    }


def test_a_tower_has_its_blocks_and_its_time(table):
    table.build_a_tower()
    played = table.measured()
    assert towers([played]) == [["red", "blue", "yellow"]]
    assert [one.built_after for one in played.agreements] == [250, None]
    assert not played.reached_goal


def test_one_tower_is_a_success_where_that_was_the_goal(new_table):
    table = new_table(goal=1)
    table.build_a_tower()
    assert table.measured().reached_goal


def test_a_block_that_joins_later_counts_for_whoever_brought_it(table):
    table.build_a_tower()  # Ana has left a block on the house.
    table.act("yellow", "draw")
    table.choose(2, red=HOUSE, blue=HOUSE, yellow=HOUSE)
    assert table.counts("placed") == {"Ana": 2, "Bo": 1, "Cy": 2}


def test_gifts_are_counted_out_of_the_rolls_that_could_be_kept_or_given(table):
    table.build_a_tower()
    assert table.counts("gave", "could_give", "received") == {
        "Ana": (1, 3, 0),
        "Bo": (1, 2, 0),
        "Cy": (0, 2, 2),
    }
    gifts = [
        (one.giver.colour, one.asked_for, one.placed_a_block, one.finished_a_tower)
        for one in table.measured().gifts
    ]
    assert gifts == [("blue", True, True, False), ("red", False, True, True)]


def test_a_forced_gift_is_no_help_even_when_it_was_asked_for(new_table):
    blue_first = {"colours": ["blue", "red", "yellow"], "ordered": True}
    table = new_table(level="teamwork", deck=[blue_first] * 3)
    for colour in ("red", "blue", "yellow"):
        table.act(colour, "draw")
    for card, square in enumerate([BOAT, HOUSE, TREE]):
        table.choose(card, red=square, blue=square, yellow=square)
    table.roll("red", 5)  # Both of Red's landings are towers that wait for Blue.
    table.ask("blue")
    table.act("red", "give", to="blue")
    table.move("blue", "base", BOAT)
    counts = table.counts("forced", "gave", "could_give", "received", "granted")
    assert (counts["Ana"], counts["Bo"]) == ((1, 0, 0, 0, 0), (0, 0, 0, 0, 1))
    assert table.measured().gifts == []


def test_no_roll_could_be_given_where_the_rules_allow_no_helping(new_table):
    table = new_table(changes={"helping": False})
    table.agree()
    table.go("red", 5, "base", BOAT)
    assert table.counts("moves", "could_give")["Ana"] == (1, 0)


def test_asks_and_suggestions_are_counted_with_what_came_of_them(table):
    table.build_a_tower()
    assert table.counts("granted", "asked", "followed", "suggested") == {
        "Ana": (0, 0, 1, 2),
        "Bo": (0, 1, 0, 0),
        "Cy": (1, 1, 0, 0),
    }


def test_squares_are_agreed_at_once_or_after_a_counter_proposal(table):
    table.agree()
    assert [one.how for one in table.measured().agreements] == [How.AT_ONCE, How.COUNTER_PROPOSAL]
    assert table.counts("proposed", "cards") == {"Ana": (1, 2), "Bo": (1, 2), "Cy": (0, 2)}


def drawn(table):
    table.act("red", "draw")
    table.act("blue", "draw")
    return table


def ways(table):
    return [one.how for one in table.measured().agreements]


def test_changing_ones_own_mind_is_no_counter_proposal(table):
    drawn(table).choose(0, red=HOUSE)
    table.choose(0, red=BOAT, blue=BOAT, yellow=BOAT)
    assert ways(table) == [How.AT_ONCE, How.OPEN]


def test_losing_a_square_to_another_card_is_no_counter_proposal(table):
    drawn(table).choose(1, red=BOAT)
    table.choose(0, red=BOAT, blue=BOAT, yellow=BOAT)
    table.choose(1, blue=TREE, red=TREE, yellow=TREE)
    assert ways(table) == [How.AT_ONCE, How.AT_ONCE]


def test_a_square_settled_or_chosen_by_the_teacher_went_through_her(table):
    drawn(table).choose(0, red=BOAT, blue=TRAIN)
    table.act("master", "settle", card=0, square=BOAT)
    table.act("red", "choose", card=1, square=TREE, teacher="teacher")
    table.choose(1, blue=TREE, yellow=TREE)
    assert ways(table) == [How.TEACHER, How.TEACHER]
    assert table.counts("proposed", "cards")["Ana"] == (1, 2)


def test_robots_that_follow_a_child_are_no_agreement_between_pupils(new_table):
    table = new_table("Ana")
    table.act("red", "draw")
    with loaded_die(1):
        table.choose(0, red=BOAT)
    assert ways(table)[0] == How.NO_PEERS


def test_the_teacher_s_gift_for_a_child_is_not_the_child_s(table):
    table.agree()
    table.roll("red", 5)
    table.act("red", "give", to="blue", teacher="teacher")
    counts = table.counts("rolls", "gave", "could_give", "received")
    assert (counts["Ana"], counts["Bo"]) == ((1, 0, 0, 0), (0, 0, 0, 0))
    assert table.measured().gifts == []


def test_a_change_of_rules_is_noted(table):
    table.agree()
    assert not table.measured().adjusted
    table.act("master", "adjust", settings={"open_cards": 3})
    assert table.measured().adjusted


def test_each_round_is_measured_apart(table):
    table.build_a_tower()
    table.next_round()
    table.agree()
    table.go("red", 5, "base", BOAT)
    assert table.counts("rolls") == {"Ana": 3, "Bo": 2, "Cy": 2}
    assert table.counts("rolls", round_number=2) == {"Ana": 1, "Bo": 0, "Cy": 0}
    assert table.measured(2).seconds == 110


def test_a_square_settled_for_one_child_among_robots_is_no_failure_to_agree(new_table):
    table = new_table(late=["Bo", "Cy"])
    table.act("red", "draw")
    table.act("master", "settle", card=0, square=BOAT, teacher="teacher")
    assert table.measured().agreements[0].how == How.NO_PEERS
