"""Rules: the teacher leads one of the term's lessons."""

from hypothesis.stateful import invariant

from classrooms.models import Session
from classrooms.term.village import village_of
from tests.classrooms.corrections.story import Story, step


class TeacherLeads(Story):
    @step
    def she_steps_the_projector(self):
        stage = self.one_of(Session.Stage.values)
        if self.order("show", stage=stage):
            assert self.room.look().session["stage"] == stage
            assert (
                self.room.laptop.get(f"/sessions/{self.room.session.pk}/slide/").status_code == 200
            )

    @step
    def she_sets_the_timer_and_time_runs_out(self):
        self.order("timer", minutes=self.one_of([0, 1, 30]))
        self.room.wait(61)
        states = [table["state"] for table in self.room.look().tables]
        for before, now in zip(self.before.tables, states, strict=True):
            assert before["state"] != "playing" or now in ("playing", "over")

    @step
    def she_keeps_a_resolution(self):
        text = self.one_of(["We will listen.", ""])
        if self.order("resolve", text=text):
            assert self.room.look().session["resolution"] == text

    @invariant()
    def the_village_has_the_towers_that_the_screens_show(self):
        buildings = village_of(self.school_class).buildings
        own = [one for one in buildings if one.session == self.room.session.pk and one.colours]
        shown = [len(t["earlier"]) + t["towers"] for t in self.view.tables]
        assert len(own) == sum(shown)
