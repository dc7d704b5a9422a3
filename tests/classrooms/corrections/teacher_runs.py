"""Rules: the teacher runs the lesson and its games."""

from games.engine.record import MODES
from tests.classrooms.corrections.room import new_id, people_on, seen
from tests.classrooms.corrections.story import Story, step


class TeacherRuns(Story):
    @step
    def she_starts(self):
        table = self.a_table("waiting")
        self.set_going("start", table if self.maybe() else None)

    @step
    def she_pauses(self):
        self.order("pause", table=self.a_table()["id"] if self.maybe() else None)

    @step
    def she_resumes(self):
        table = self.a_table("paused", "finished")
        self.set_going("resume", table if self.maybe() else None)

    @step
    def she_locks_or_unlocks(self):
        self.order("lock", locked=not self.view.session["locked"])

    @step
    def she_finishes_or_carries_on(self):
        if not self.view.finished:
            self.order("finish")
        elif self.order("reopen"):
            self.new_day()

    @step
    def she_acts_as_game_master(self):
        table = self.a_table("playing", "paused", "finished")
        self.act(table, self.one_of(table["staff"]["actions"]))

    @step
    def she_ends_a_game(self):
        self.act(self.a_table("playing", "paused"), {"do": "end", "by": "master"})

    @step
    def she_plays_for_a_child(self):
        table = self.a_table("playing", "paused")
        action = self.one_of(table["game"]["options"])["action"]
        self.act(table, action, self.one_of(["child", "teacher"]))

    @step
    def she_eases_the_rules(self):
        table = self.one_of(t for t in self.view.tables if "helping" in t["staff"]["settings"])
        everyone = [seat["colour"] for seat in table["seats"]]
        settings = self.one_of([{"ordered": False}, {"easy_landing": everyone}, {"helping": True}])
        self.act(table, {"do": "adjust", "by": "master", "settings": settings})

    def act(self, table, action, chosen_by=None):
        fields = {"table": table["id"], "action": action, "chosen_by": chosen_by}
        if self.order("act", **fields, **seen(table)):
            assert not self.view.finished, "A game moved after the day had ended."
            if chosen_by:
                self.made(table, people_on(table, action["by"]) if chosen_by == "child" else ())

    @step
    def she_undoes(self):
        table = self.one_of(table for table in self.view.tables if table["game"])
        if self.order("undo", table=table["id"], **seen(table)):
            assert not self.view.finished, "A game went back after the day had ended."

    @step
    def she_starts_another_round(self):
        table = self.one_of(table for table in self.view.tables if table["game"])
        mode, level = self.one_of(MODES), table["staff"]["level"]
        self.order("next-round", table=table["id"], mode=mode, level=level, **seen(table))

    @step
    def she_answers_a_call(self):
        table = self.one_of(table for table in self.view.tables if table["talk"]["calls"])
        assert self.order("answer-call", table=table["id"])

    @step
    def she_plays_on_her_screen(self):
        table = self.a_table()
        self.room.post("play_here", table["id"])
        self.moves(*(place["pupil"] for place in table["staff"]["places"]))
        if self.view.finished:
            self.new_day()

    @step
    def her_pause_arrives_again_after_she_has_resumed(self):
        table = self.a_table("playing")
        pause = {"table": table["id"], "revision": self.view.session["revision"]}
        first = new_id()
        assert self.order("pause", **pause, id=first)
        assert self.order("resume", table=table["id"])
        self.order("pause", **pause, id=first if self.maybe() else new_id())
        assert self.room.look().table(table["id"])["state"] != "paused", "A late pause counted."
