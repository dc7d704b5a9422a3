"""Rules: the clock, the server, and the class's other sessions."""

from tests.classrooms.corrections.room import Tablet
from tests.classrooms.corrections.story import Story, step

DAY = 24 * 3600


def awaited_player(game):
    """A robot that listens to a secret card can only wait to be shown a block."""
    telling = game.get("telling")
    return telling["teller"] if telling and not telling["pointed"] else game["player"]


class TimePasses(Story):
    @step
    def a_minute_passes(self):
        self.room.wait(60)
        self.check_robots_go_on()

    @step
    def the_clock_jumps(self):
        self.room.wait(self.one_of([-DAY, DAY, 7 * DAY]))
        self.room.look()
        self.room.wait(60)
        self.check_robots_go_on()

    def check_robots_go_on(self):
        now = self.room.look()
        for table in self.view.tables:
            robots = [seat["colour"] for seat in table["seats"] if seat["robot"]]
            under_way = table["state"] == "playing" and not table["planning"]
            awaited = under_way and awaited_player(table["game"]) in robots
            if awaited and len(robots) < len(table["seats"]):
                moved = now.table(table["id"])["game"]["version"] > table["game"]["version"]
                assert moved, "The robots froze."

    @step
    def the_server_restarts_and_she_reloads(self):
        self.room.restart()
        self.room.open_console(self.room.session)

    @step
    def she_looks_at_another_session(self):
        """Last week's, or next week's that she prepares now. Today's lesson must not notice."""
        today, in_use = self.room.session, any(p["device"] for p in self.view.places.values())
        if not self.others or self.maybe():
            self.room.post("repeat", today)
            self.others.append(self.latest_session())
        if self.maybe():
            self.room.restart()
        self.room.open_console(self.one_of(self.others))
        if in_use and self.view.pulse["has_codes"] and not self.view.finished:
            assert self.room.look().pulse["has_codes"], "A lesson lost its codes."

    def latest_session(self):
        sessions = type(self.room.session).objects.filter(school_class__teacher=self.teacher)
        return sessions.latest("pk")

    @step
    def she_uses_the_codes_for_this_session(self):
        if self.order("take-codes"):
            assert self.room.look().pulse["has_codes"], "The codes stayed where they were."

    @step
    def she_goes_on_to_another_session(self):
        """With the same tents on the tables."""
        earlier, session = self.room.session, self.one_of(self.others)
        self.others = [earlier, *(other for other in self.others if other != session)]
        self.room.session, self.tablets = session, [Tablet()]
        self.room.open_console(session)
        self.order("finish")
        assert self.order("reopen") and self.order("take-codes")
        assert session.code == earlier.code, "The tents no longer work."
        self.before = self.view = self.room.look()
        self.new_day()
