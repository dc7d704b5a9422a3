"""Rules: what only a table with real blocks can do."""

from tests.classrooms.corrections.room import new_id, seen
from tests.classrooms.corrections.story import Story, step


class RealBlocks(Story):
    @step
    def her_tower_arrives_twice(self):
        table = self.one_of(t for t in self.view.tables if t["mode"] == "real_blocks")
        build = self.one_of(one for one in table["staff"]["actions"] if one["do"] == "build")
        command, first = {"table": table["id"], "action": build, **seen(table)}, new_id()
        counted = self.order("act", **command, id=first)
        self.order("act", **command, id=first if self.maybe() else new_id())
        assert self.room.look().table(table["id"])["towers"] == table["towers"] + counted

    @step
    def a_table_takes_a_step_back(self):
        tablet = self.a_tablet()
        table = tablet.table
        if tablet.do("step-back", **seen(table)) == "done":
            assert table["game"]["tables_step"], "Pupils undid what was not theirs."
            assert table["state"] in ("playing", "over")

    @step
    def she_puts_the_closing_questions(self):
        table = self.one_of(t for t in self.view.tables if t["staff"]["questions"])
        pupil = self.one_of(table["staff"]["questions"])["person"]["id"]
        command = {"table": table["id"], "pupil": pupil, "answers": {"helped": "no"}, **seen(table)}
        assert self.order("answers", **command)
        assert not self.order("answers", **command), "A child answered twice."
