"""What must hold after every step. A page or a command that crashes fails the step itself."""

from hypothesis.stateful import invariant

from classrooms.models import Pupil
from games.models import Actor
from reports import measures
from reports.measures.logs import sessions_of
from reports.measures.seating import Role
from reports.reading import read_session
from tests.classrooms.corrections.room import Tablet, people_on, seen
from tests.classrooms.corrections.story import Story


class Checks(Story):
    @invariant()
    def no_robot_plays_for_a_child_unless_she_chose_it(self):
        chosen = self.robot_until_here | self.robot_stands_in
        for table in self.view.tables:
            for seat in table["seats"]:
                assert not seat["robot"] or people_on(table, seat["colour"]) <= chosen
        games = {table["game"]["id"]: table for table in self.view.tables if table["game"]}
        for event in self.new_events:
            if event.actor == Actor.ROBOT and (table := games.get(event.game_id)):
                views = filter(None, [table, self.before.table(table["id"])])
                sitters = [people_on(view, event.action["by"]) for view in views]
                assert any(people <= chosen | self.robots_before for people in sitters)

    @invariant()
    def every_pupil_present_can_reach_a_seat(self):
        pupils = Pupil.objects.filter(school_class=self.room.session.school_class)
        if self.school_class.listed:
            on_the_list = pupils.filter(left=False, guest=False).values_list("pk", flat=True)
            assert set(on_the_list) <= set(self.view.pupils), "The console can't seat a pupil."
        if not self.view.finished:
            assert not pupils.filter(left=True, pk__in=self.view.places), "A former pupil sits."
        for pupil, place in self.view.places.items():
            table = place["table"]
            assert place["colour"] or pupil in (person["id"] for person in table["waiting"])
            beside = people_on(table, place["colour"])
            unclaimed = beside and not any(self.view.places[one]["device"] for one in beside)
            if unclaimed and table["state"] == "playing" and table["mode"] != "real_blocks":
                assert place["colour"] in table["needs"]["unclaimed"]

    @invariant()
    def seats_and_aids_change_only_for_whoever_was_meant(self):
        for pupil in self.before.places.keys() - self.moved:
            was, now = self.before.places[pupil], self.view.places.get(pupil)
            assert now and now["table"]["id"] == was["table"]["id"], "A pupil lost their table."
            assert now["device"] == was["device"], "A pupil lost their tablet."
            if now["table"]["round"] == was["table"]["round"] > 0:
                assert now["colour"] == was["colour"], "A pupil lost their colour."
        for pupil in self.settings_before.keys() - self.adapted:
            assert self.settings[pupil] == self.settings_before[pupil], "A pupil's aids changed."

    @invariant()
    def each_table_can_go_on_or_be_ended(self):
        for table in self.view.tables:
            assert table["state"] != "damaged"
            if table["state"] in ("playing", "paused"):
                assert table["game"]["options"] or table["game"]["phase"] == "stuck"
                assert {"do": "end", "by": "master"} in table["staff"]["actions"]

    @invariant()
    def a_secret_card_is_on_its_tellers_tablets_alone(self):
        games = [table["game"] for table in self.view.tables if table["game"]]
        for tablet in self.tablets if any(game["phase"] == "tell" for game in games) else ():
            for colour, seat in tablet.mine["seats"].items() if tablet.look() else ():
                assert "secret" not in seat or colour == tablet.table["game"]["telling"]["teller"]

    @invariant()
    def the_report_gives_each_act_to_whoever_made_it(self):
        if not self.new_events and self.view.places.keys() == self.before.places.keys():
            return
        session = self.room.session
        rounds = session.tables.values_list("pk", "rounds__number", "rounds__game")
        games = {(table, number): game for table, number, game in rounds if game}
        [log] = sessions_of(read_session(session))
        measured = measures.measure(log).rounds
        assert len(measured) == len(games), "The report leaves a round out."
        for played in measured:
            game = games[played.log.table.pk, played.log.number]
            for act in played.acts:
                people = self.authors.get((game, act.number))
                assert set(act.author.people) == (people or set())
                assert people is None or act.author.role != Role.ROBOT

    def the_lesson_can_always_be_set_going(self):
        """The last word of every story: whatever has happened, each table plays again."""
        room = self.room
        room.order("finish")
        room.does("reopen")
        room.does("take-codes")
        for table in room.look().tables:
            if table["staff"]["places"]:
                tablet = Tablet()
                tablet.scan(table["staff"]["code"], everyone=1)
                again = {"mode": table["mode"], "level": table["staff"]["level"], **seen(table)}
                room.does("next-round" if table["game"] else "start", table=table["id"], **again)
                room.wait(60)
                tablet.refresh()
                assert tablet.table["state"] == "playing"
                assert tablet.mine["seats"] and not tablet.table["waiting"]
