"""Rules: what children do on their tablets."""

from tests.classrooms.corrections.room import people_on, seen
from tests.classrooms.corrections.story import Story, step
from tests.classrooms.teacher.pages import url


class Tablets(Story):
    @step
    def a_child_taps_their_name(self):
        pupil = self.one_of(p for p in self.view.pupils.values() if p["table"])
        table, place = self.view.table(pupil["table"]), self.view.places.get(pupil["id"])
        tablet = self.one_of(self.tablets) if self.maybe() else self.new_tablet()
        self.moves(pupil["id"], *self.on_tablet(tablet), *self.invited_with(pupil["id"]))
        if table["mode"] == "real_blocks":
            self.moves(*(one["pupil"] for one in table["staff"]["places"] if not one["device"]))
        if place and place["device"]:
            tablet.scan(table["staff"]["code"], ask=pupil["id"])
            if self.maybe():
                tablet.post(url("find_seat"), {})  # "It's not me", after all.
            return
        tablet.scan(table["staff"]["code"], pupil=pupil["id"])
        if self.looks_open() and pupil["status"] != "removed":
            assert tablet.table and tablet.table["id"] == table["id"], "A child can't join."

    def invited_with(self, pupil):
        places = self.room.session.places.exclude(invitation="")
        same = places.filter(invitation__in=places.filter(pupil=pupil).values("invitation"))
        return same.values_list("pupil", flat=True)

    def looks_open(self):
        view = self.view
        return view.pulse["has_codes"] and not (view.finished or view.session["locked"])

    @step
    def a_tablet_takes_a_whole_table_or_a_new_name(self):
        table, tablet = self.a_table(), self.new_tablet()
        form = {"everyone": 1} if self.maybe() else {"name": "Bo"}
        tablet.scan(table["staff"]["code"], **form)
        self.moves(*(place["pupil"] for place in table["staff"]["places"] if not place["device"]))

    @step
    def a_child_leaves_their_tablet(self):
        tablet = self.a_tablet()
        pupil = self.one_of(self.on_tablet(tablet))
        tablet.do("leave", pupil=pupil)
        self.moves(pupil)

    @step
    def children_play(self):
        self.play(goes=6)

    @step
    def children_play_on(self):
        self.play(goes=20)

    def play(self, goes):
        table = self.a_table("playing")
        tablets = [t for t in [*self.tablets, self.room.laptop] if t.look()]
        tablets = [tablet for tablet in tablets if tablet.table["id"] == table["id"]]
        table = self.one_of(tablets).table
        for _ in range(goes):
            for tablet in tablets:
                tablet.table = table
            able = [(t, action) for t in tablets if (action := t.next_go(self.chance))]
            if not able:
                return
            tablet, action = self.one_of(able)
            self.made(table, people_on(table, action["by"]))
            tablet.play(action)
            table = tablet.table

    @step
    def a_child_speaks_up(self):
        tablet = self.a_tablet()
        if late := tablet.mine["late"]:
            assert tablet.do("call", calling=not late["calling"])
        colour = self.one_of(tablet.mine["seats"])
        assert tablet.do("call", by=colour, calling=colour not in tablet.table["talk"]["calls"])
        tablet.do("ask", by=colour, **seen(tablet.table))

    @step
    def a_child_takes_a_move_back(self):
        tablet = self.a_tablet()
        by = self.one_of(c for c in tablet.mine["seats"] if c == tablet.table["take_back"])
        late = seen(tablet.table)
        if tablet.do("take-back", by=by, **late) == "done":
            assert tablet.do("take-back", by=by, **late) == "stale", "Two moves went back."
            tablet.refresh()
            assert tablet.table["game"]["player"] == by

    @step
    def a_child_says_thank_you(self):
        tablet = self.a_tablet()
        by, gift = self.one_of(tablet.mine["seats"]), tablet.table["to_thank"]
        thanks = self.room.session.events.filter(kind="thanked")
        before = thanks.count()
        for _ in range(2):
            tablet.do("thank", by=by)
        assert thanks.count() - before <= bool(gift and gift["to"] == by)

    @step
    def a_table_finishes_or_plays_on(self):
        tablet, choice = self.a_tablet(), self.one_of(["finished", "play-on"])
        table, by = tablet.table, self.one_of(tablet.mine["seats"])
        if tablet.do(choice, by=by, game=seen(table)["game"]) == "done":
            assert table["at_goal"] and table["state"] == "playing"
            if choice == "finished":
                self.made(table, people_on(table, by))
            tablet.refresh()
            assert not tablet.table["at_goal"]

    @step
    def a_child_sets_an_aid(self):
        """It is saved only if the tablet can tell for whom."""
        tablet = self.a_tablet()
        colour = self.one_of(one for one in tablet.mine["seats"] if people_on(tablet.table, one))
        aids = {"speech": not tablet.mine["seats"][colour]["aids"]["speech"]}
        assert tablet.do("aids", by=colour, aids=aids, language=self.one_of(["en", "fr"])) == "done"
        tablet.refresh()
        assert tablet.mine["seats"][colour]["aids"].items() >= aids.items()
        dealer = tablet.table["mode"] == "real_blocks"
        reached = self.view.places if dealer else self.on_tablet(tablet)
        if len(here := people_on(tablet.table, colour) & set(reached)) == 1:
            self.adapts(*here)

    @step
    def children_answer_the_questions(self):
        self.a_table("over", "finished")
        for tablet in [*self.tablets, self.room.laptop]:
            for asked in tablet.mine["questions"][:4] if tablet.look() else []:
                fields = {"pupil": asked["person"]["id"], "question": asked["question"]}
                assert tablet.do("answer", answer="yes", **fields) == "done"
                self.answered(tablet.table, fields)

    def answered(self, table, fields):
        if table["game"]["phase"] == "over":
            answer = (table["game"]["id"], *fields.values())
            assert answer not in self.answers, "A child was asked twice about one game."
            self.answers.add(answer)
