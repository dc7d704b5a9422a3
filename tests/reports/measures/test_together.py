"""Why a roll was given, thanks, secret cards, and a table that ends its own game."""

from classrooms.lesson import afterthoughts, goals
from games.engine.deck import Card
from reports.content.cooperative import deeds, story
from tests.reports.readers import sheet
from tests.reports.script import BOAT

COLOURS = ("red", "blue", "yellow")


def told(points):
    return " ".join(point.text for point in points)


def cells(table, event, *heads):
    return [[row[head] for head in heads] for row in sheet(table.session) if row["Event"] == event]


def test_a_gift_is_spontaneous_unless_it_was_asked_for_or_prompted(table, new_table):
    table.build_a_tower()
    counts = table.counts("gave", "spontaneous", "prompted")
    assert (counts["Ana"], counts["Bo"]) == ((1, 1, 0), (1, 0, 0))


def test_a_gift_is_prompted_when_no_tower_needs_the_giver(new_table):
    table = new_table(changes={"open_cards": 1})
    table.act("red", "draw")
    table.choose(0, red=BOAT, blue=BOAT, yellow=BOAT)
    table.go("red", 6, "base", BOAT)
    table.roll("red", 5)
    table.act("red", "give", to="blue")
    with table.at_seat("blue") as (log, seat, _):
        afterthoughts.thank(log, seat)

    assert table.counts("prompted", "thanked") == {"Ana": (1, 0), "Bo": (0, 1), "Cy": (0, 0)}
    text = told(story(table.measured()))
    assert "Spontaneous: 0. Asked for: 0. Prompted, as no tower needed" in text
    assert "Pupils said thank you for 1 roll." in text
    assert cells(table, "give", "Given by choice", "Gift prompted") == [["1", "1"]]
    assert cells(table, "thanked", "Name", "Other colour") == [["Bo", "red"]]

    table.undo()
    assert table.counts("prompted", "thanked")["Bo"] == (0, 0)


def test_a_secret_card_counts_for_its_teller_and_its_builders(new_table):
    table = new_table(changes={"secret_cards": True}, deck=(Card(COLOURS, True),) * 3)

    def build(*colours):
        for colour in colours:
            table.act(table.game.position.player, "lay", colour=colour)

    table.act("red", "draw")
    build(*COLOURS[::-1], *COLOURS)
    table.act("blue", "draw")
    table.act("blue", "entrust", to="yellow")
    build(*COLOURS)

    counts = table.counts("told", "understood", "laid")
    assert counts == {"Ana": (1, 0, 2), "Bo": (0, 0, 4), "Cy": (1, 1, 3)}
    played = table.measured()
    assert len(played.agreements) == 2
    assert "Pupils told 2 secret cards. Built at the first try: 1." in told(story(played))
    assert "Cy told the others 1 secret card." in told(
        deeds(played.tallies[played.players[2]], "Cy")
    )
    matched = [cell for (cell,) in cells(table, "lay", "Secret card matched")]
    assert matched == ["", "", "0", "", "", "1", "", "", "1"]


def test_a_take_back_and_finishing_are_the_childs_and_not_the_teachers(new_table):
    table = new_table(goal=1)
    table.build_a_tower()
    with table.at_seat("yellow") as (log, seat, seen):
        afterthoughts.take_back(log, seat, seen)
    table.move("yellow", "r13", BOAT)
    with table.at_seat("blue") as (log, seat, seen):
        goals.finish(log, seat, seen.game)

    assert cells(table, "undo", "Name", "Chosen by") == [["Cy", "pupil"]]
    assert cells(table, "end", "Name", "Chosen by") == [["Bo", "pupil"]]
    assert table.counts("moves") == {"Ana": 2, "Bo": 1, "Cy": 4}
