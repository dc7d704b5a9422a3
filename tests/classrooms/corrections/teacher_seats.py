"""Rules: the teacher changes who sits where, on which tablet, and with which aids."""

from classrooms.models import Pupil
from classrooms.preparing.tables import wishes_of
from tests.classrooms.corrections.room import people_on
from tests.classrooms.corrections.story import NothingToDo, Story, step
from tests.classrooms.teacher.pages import submit, url


class TeacherSeats(Story):
    @step
    def a_robot_stands_in_or_hands_back(self):
        table = self.a_table()
        colour = self.one_of(table["seats"])["colour"]
        robot, people = colour not in table["staff"]["stand_ins"], people_on(table, colour)
        until_here = colour in table["needs"].get("unclaimed", []) and self.maybe()
        fields = {"table": table["id"], "colour": colour, "robot": robot, "until_here": until_here}
        assert self.order("stand-in", **fields)
        self.robot_stands_in -= people
        self.robot_until_here -= people
        if robot:
            (self.robot_until_here if until_here else self.robot_stands_in).update(people)

    @step
    def she_ticks_or_unticks_an_absentee(self):
        listed = self.still_listed(self.view.pupils)
        pupil = self.one_of(
            p for p in map(self.view.pupils.get, listed) if p["status"] != "removed"
        )
        assert self.order("absent", pupil=pupil["id"], absent=pupil["status"] == "present")
        self.moves(pupil["id"])

    @step
    def she_ticks_absentees_by_mistake(self):
        """And unticks them in any order, which must leave everyone as they were."""
        pupils = list({self.one_of(self.still_listed(self.view.places)) for _ in range(3)})
        self.robots_before |= set(pupils)  # Meanwhile their seats are empty, and so the robots'.
        for absent in (True, False):
            for pupil in self.chance.sample(sorted(pupils), len(pupils)):
                assert self.order("absent", pupil=pupil, absent=absent)

    def still_listed(self, pupils):
        """A finished session still shows those who have left since, but can't seat them again."""
        rows = Pupil.objects.filter(pk__in=pupils).order_by("pk")
        return [pupil.pk for pupil in rows if not pupil.has_left(self.school_class.pk)]

    @step
    def she_moves_a_pupil(self):
        pupil, table = self.one_of(self.still_listed(self.view.pupils)), self.a_table()
        colour = self.one_of(table["seats"])["colour"] if self.maybe() else None
        assert self.order("place", pupil=pupil, table=table["id"], colour=colour)
        self.moves(pupil)

    @step
    def she_types_a_latecomers_name(self):
        table = self.a_table()
        colour = self.one_of(table["seats"])["colour"] if self.maybe() else None
        name = self.one_of(["Ana", "Zoé"])
        answer = self.room.order(
            "add", name=name, adult=self.maybe(), table=table["id"], colour=colour
        )
        assert answer in ("done", "namesake")

    @step
    def she_tells_a_latecomer_to_wait(self):
        table = self.one_of(table for table in self.view.tables if table["waiting"])
        for person in table["waiting"]:
            assert self.order("wait", pupil=person["id"])
        assert "latecomer" not in self.room.look().table(table["id"])["needs"]

    @step
    def she_renames_or_removes_a_pupil(self):
        pupil = self.a_pupil()
        if self.maybe():
            assert self.order("rename", pupil=pupil, name="Bo")
        else:
            assert self.order("remove", pupil=pupil)
            self.moves(pupil)

    @step
    def she_changes_a_pupils_tablet(self):
        place = self.a_place()
        devices = [other["device"] for other in place["table"]["staff"]["places"]]
        device = place["wanted_by"] or self.one_of([None, *devices])
        if place["wanted_by"] and self.maybe():
            assert self.order("turn-down", pupil=place["pupil"])
        else:
            assert self.order("hand-over", pupil=place["pupil"], device=device)
            self.moves(place["pupil"], *self.on_device(place["wanted_by"]))

    @step
    def a_new_tablet_takes_over_a_dead_one(self):
        place = self.one_of(place for place in self.view.places.values() if place["device"])
        at_table = {other["pupil"] for other in place["table"]["staff"]["places"]}
        pupils = at_table & set(self.on_device(place["device"]))
        assert self.order("replace-tablet", table=place["table"]["id"], device=place["device"])
        self.moves(*pupils)
        if self.maybe() and self.view.pulse["has_codes"] and not self.view.finished:
            tablet = self.new_tablet()
            tablet.scan(place["table"]["staff"]["code"], pupil=place["pupil"])
            places = self.room.look().places
            devices = {places[pupil]["device"] for pupil in pupils}
            assert devices == {tablet.device_in(self.room.session)}, "They did not move together."

    @step
    def she_changes_the_class_list(self):
        pupil = self.one_of(self.settings)
        if page := self.one_of(["take_off", "put_on", None]):
            self.room.post(page, pupil)
        else:
            self.room.erase(pupil)
        self.moves(pupil)
        self.adapts(pupil)

    @step
    def she_saves_a_pupils_page_that_was_open_while_they_set_an_aid(self):
        tablet = self.a_tablet()
        colour = self.one_of(tablet.mine["seats"])
        pupil = self.one_of(sorted(people_on(tablet.table, colour)))
        if (page := self.room.laptop.get(url("pupil", pupil))).status_code != 200:
            raise NothingToDo
        tablet.do("aids", by=colour, aids={"large": not self.settings[pupil][0].get("large")})
        meanwhile = self.read_settings()[pupil][0].get("large", False)
        submit(self.room.laptop, page, calm="on")
        saved = self.read_settings()[pupil][0]
        assert (saved.get("large", False), saved.get("calm")) == (meanwhile, True)
        self.adapts(*people_on(tablet.table, colour))

    @step
    def she_forms_the_tables_again(self):
        session = self.room.session
        if self.maybe():
            self.room.post("regroup", session, players=3)
        else:
            few = sorted({self.a_pupil() for _ in range(4)})
            self.room.post("arrange", session, pupil=few, to="only")
        if not any(table["game"] for table in self.view.tables):
            self.moves(*self.view.pupils)
            self.check_absentees_are_kept_apart()

    def check_absentees_are_kept_apart(self):
        places = {place.pupil_id: place for place in self.room.session.places.exclude(table=None)}
        if self.school_class.listed and self.room.session.tables.count() > 1:
            for pair in wishes_of(self.school_class).apart:
                tables = [places[pupil].table_id for pupil in pair if pupil in places]
                assert len(tables) == len(set(tables)), "Two pupils are not kept apart."

    @step
    def she_adds_or_removes_a_table(self):
        if self.maybe() and len(self.view.tables) < 4:
            self.room.post("add_table", self.room.session)
        else:
            self.room.post("remove_table", self.a_table()["id"])
