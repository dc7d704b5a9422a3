"""A child keeps their seat, their tablet and their aids."""

import pytest

from classrooms import limits
from classrooms.models import Pairing, Pupil
from tests.classrooms.teacher.pages import submit, url


def saved(name):
    return Pupil.objects.values_list("aids", "language").get(first_name=name)


def test_absentees_unticked_in_another_order_get_their_own_colours_and_tablets_back(room):
    shared, alone = room.tablet("Ana", "Cy", "Di"), room.tablet("Bo")
    room.does("start")
    for name in ("Ana", "Bo"):
        room.does("absent", pupil=room.pk(name), absent=True)
    assert "data-waiting" in alone.get(url("find_seat")).text
    for name in ("Bo", "Ana"):
        room.does("absent", pupil=room.pk(name), absent=False)
    assert room.seating() == ["Ana", "Bo", "Cy", "Di"]
    shared.look(), alone.look()
    assert (list(shared.mine["seats"]), list(alone.mine["seats"])) == (
        ["red", "yellow", "green"],
        ["blue"],
    )


def test_an_absentee_whose_seat_was_given_away_waits_and_may_use_any_tablet(room):
    room.tablet()
    room.does("start")
    room.does("absent", pupil=room.pk("Bo"), absent=True)
    room.at_table("add", name="Zoé")
    assert [person["name"] for person in room.tablet("Bo").table["waiting"]] == ["Bo"]
    assert room.seating() == ["Ana", "Zoé", "Cy", "Di"]


def test_a_pupil_sent_to_play_with_somebody_shares_their_tablet_and_is_asked_too(room):
    room.tablet()
    host = room.tablet(table=2)
    room.does("start")
    room.at_table("place", 2, pupil=room.pk("Bo"))
    room.at_table("place", 2, pupil=room.pk("Bo"), colour="red")
    assert room.place("Bo")["device"] == room.place("Ed")["device"]
    room.does("finish")
    assert "Bo" in host.asked()


def test_after_only_these_play_a_classmate_can_be_ticked_unticked_and_seated(room):
    ed = room.pk("Ed")
    room.post("arrange", room.session, to="only", pupil=[room.pk("Ana"), room.pk("Bo")])
    room.does("start")
    assert room.look().pupils[ed]["table"] is None
    room.does("absent", pupil=ed, absent=True)
    room.does("absent", pupil=ed, absent=False)
    room.at_table("place", pupil=ed)
    assert room.seating() == ["Ana", "Bo", "Ed"]
    assert not Pupil.objects.filter(guest=True).exists()


def test_pupils_who_have_left_the_list_are_not_awaited_next_time(room):
    tablet, bo, cy = room.tablet(), room.pk("Bo"), room.pk("Cy")
    room.does("start")
    room.does("finish")
    room.post("take_off", bo)
    room.erase(cy)
    assert tablet.asked() == ["Ana", "Di"]
    room.does("reopen")
    assert room.seating() == ["Ana", "", "", "Di"]
    assert not {bo, cy} & room.look().pupils.keys()
    assert room.at_table("place", pupil=bo) == "off-the-list"


@pytest.mark.parametrize("absentee", ["Ana", "Ed"])
def test_an_absentee_is_kept_apart_too_when_tables_are_formed_again(room, absentee):
    pair = [room.pk("Ana"), room.pk("Ed")]
    Pairing.objects.create(one_id=pair[0], other_id=pair[1], together=False)
    room.does("absent", pupil=room.pk(absentee), absent=True)
    for _ in range(8):
        room.post("regroup", room.session, players=3)
        assert len({room.session.places.get(pupil=pupil).table_id for pupil in pair}) == 2


@pytest.fixture
def partners(room):
    Pupil.objects.filter(first_name="Ana").update(aids={"large": True}, language="fr")
    room.does("start")
    room.at_table("place", pupil=room.pk("Bo"), colour="red")


def test_settings_on_a_shared_colour_work_and_are_saved_for_neither_child(room, partners):
    tablet = room.tablet()
    tablet.do("aids", by="red", aids={"large": False, "calm": True}, language="en")
    tablet.look()
    seat = tablet.mine["seats"]["red"]
    assert (seat["aids"]["large"], seat["aids"]["calm"], seat["language"]) == (False, True, "en")
    assert (saved("Ana"), saved("Bo")) == (({"large": True}, "fr"), ({}, ""))


def test_partners_on_two_tablets_each_keep_their_own_settings(room, partners):
    ana, bo = room.tablet("Ana"), room.tablet("Bo")
    bo.do("aids", by="red", aids={"calm": True}, language="en")
    assert (saved("Ana"), saved("Bo")) == (({"large": True}, "fr"), ({"calm": True}, "en"))
    ana.look(), bo.look()
    assert [one.mine["seats"]["red"]["language"] for one in (ana, bo)] == ["fr", "en"]


def test_a_partner_who_joins_by_switch_has_it_saved_for_them_alone(room, partners):
    room.tablet().do("aids", by="red", aids={"input": "one-switch"}, pupil=room.pk("Bo"))
    assert (saved("Ana")[0], saved("Bo")[0]) == ({"large": True}, {"input": "one-switch"})


def test_a_pupils_page_saves_only_the_aids_that_she_changed(room):
    Pupil.objects.update(aids={"speech": True})
    page = room.laptop.get(url("pupil", room.pk("Ana")))
    room.tablet("Ana").do("aids", by="red", aids={"input": "one-switch"}, language="fr")
    submit(room.laptop, page, calm="on", speech=None)
    assert saved("Ana") == ({"input": "one-switch", "calm": True}, "fr")


def test_every_console_knows_that_a_latecomer_waits_for_the_next_round(room):
    room.does("start")
    room.at_table("add", name="Zoé")
    assert "latecomer" in room.table()["needs"]
    room.does("wait", pupil=room.pk("Zoé"))
    assert "latecomer" not in room.table()["needs"]
    room.at_table("place", 2, pupil=room.pk("Zoé"))
    assert "latecomer" in room.table(2)["needs"]


def test_a_refusal_about_tables_names_its_cause(room, monkeypatch):
    def told(page, row):
        return room.laptop.post(url(page, row), follow=True).text

    monkeypatch.setattr(limits, "TABLES_PER_SESSION", 2)
    assert "A session holds at most 60 tables." in told("add_table", room.session)
    assert "Only an empty table" in told("remove_table", room.table()["id"])
    room.does("start")
    assert "The tables have started" in told("regroup", room.session)


def test_a_waiting_latecomer_who_is_unticked_first_takes_no_absentees_colour(room):
    room.tablet()
    room.does("start")
    room.at_table("add", name="Zoé")
    for absent in (True, False):
        for name in ("Zoé", "Bo"):
            room.does("absent", pupil=room.pk(name), absent=absent)
    assert room.seating() == ["Ana", "Bo", "Cy", "Di"]
    assert "latecomer" in room.table()["needs"]


def test_a_pupil_who_joins_one_table_on_her_screen_leaves_the_other_there(room):
    room.tablet("Bo")
    for number in (1, 2):
        room.post("play_here", room.table(number)["id"])
    screen = room.place("Ana")["device"]
    room.does("hand-over", pupil=room.pk("Bo"), device=screen)
    assert {place["device"] for place in room.look().places.values()} == {screen}


def test_a_latecomers_typed_name_seats_the_classmate_who_bears_it(room):
    room.does("absent", pupil=room.pk("Bo"), absent=True)
    room.session.school_class.pupils.create(first_name="Léa", suffix="B.", picture="hat")
    room.does("start")
    assert room.at_table("add", name=" bo ") == "done"
    assert room.at_table("add", 2, name="Lea B", colour="red") == "done"
    assert room.place("Bo")["table"]["number"] == 1
    assert room.seating(2)[0] == "Ed+Léa B."
    assert not Pupil.objects.filter(guest=True).exists()


def test_a_typed_name_that_may_be_a_namesakes_seats_nobody(new_room):
    room = new_room(["Ana", "Ana", "Bo", "Cy"])
    room.session.school_class.pupils.create(first_name="Eve", adult=True, picture="hat")
    for name in ("Ana 2", "Bo"):
        pupil = next(pk for pk, one in room.look().pupils.items() if one["name"] == name)
        room.does("absent", pupil=pupil, absent=True)
    assert {room.at_table("add", name=name) for name in ("Ana", "Eve")} == {"namesake"}

    for name, adult in [("Ana K.", False), ("Bo", True), ("Cy", False), ("Ana 2", False)]:
        assert room.at_table("add", name=name, adult=adult) == "done"
    assert [one.name for one in Pupil.objects.filter(guest=True)] == ["Ana K.", "Bo 2", "Cy 2"]
