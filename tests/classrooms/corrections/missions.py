"""Rules: missions, and the team's challenge."""

from games.missions import NUMBERS
from tests.classrooms.corrections.room import people_on, seen
from tests.classrooms.corrections.story import Story, step


class Missions(Story):
    @step
    def she_changes_what_tables_may_do(self):
        table = self.a_table()["id"] if self.maybe() else None
        assert self.order("allow", table=table, challenge=self.maybe(), free_missions=self.maybe())

    @step
    def she_sets_a_mission(self):
        table = self.one_of(table for table in self.view.tables if table["game"])
        game = {
            "mode": "mission",
            "level": table["staff"]["level"],
            "mission": self.one_of(NUMBERS),
        }
        self.order("next-round", table=table["id"], **game, **seen(table))

    @step
    def two_children_start_a_mission_at_once(self):
        tablet = self.a_tablet()
        before, colour = tablet.table, self.one_of(tablet.mine["seats"])
        for _ in range(2):
            tablet.do("mission", by=colour, **seen(before))
        tablet.refresh()
        assert tablet.table["round"] == before["round"] + bool(before["mission_on_offer"])

    @step
    def children_say_that_they_have_a_plan(self):
        tablet = self.a_tablet()
        answer = tablet.do(
            "have-a-plan", by=self.one_of(tablet.mine["seats"]), **seen(tablet.table)
        )
        assert answer != "done" or not tablet.look()["planning"]

    @step
    def a_child_goes_back_or_asks_for_a_hint(self):
        tablet = self.a_tablet()
        table = self.one_of(t for t in [tablet.table] if "mission" in (t["game"] or ()))
        by, mission = self.one_of(tablet.mine["seats"]), table["game"]["mission"]
        back = {"do": "rewind", "roll": self.one_of(range(len(mission["rolls"])))}
        action = self.one_of([back, {"do": "hint"}]) | {"by": by}
        if tablet.do("act", action=action, **seen(table)) == "done":
            self.made(table, people_on(table, by))
