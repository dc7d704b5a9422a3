"""What the rules and the checks of the state machine share."""

from functools import wraps
from random import Random

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from classrooms.models import Pairing, Pupil, Session
from games.models import Event
from tests.classrooms.corrections.room import Room, Tablet, people_on
from tests.lessons import TRIO, make_session

SEEDS = st.integers(0, 2**32)
CLASSES = [
    ([TRIO, ["Di", "Ed", "Flo", "Gus"]], {}),
    ([[*TRIO, "Di", "Ed"], ["Flo", "Gus"]], {"level": "teamwork"}),
    ([[*TRIO, "Di", "Ed"], ["Flo", "Gus", "Hal"]], {"mode": "competitive", "short": True}),
    ([[*TRIO, "Di", "Ed", "Flo", "Gus"]], {"teams": True, "players": 3}),
    ([TRIO, ["Di", "Ed"]], {"changes": {"secret_cards": True}, "goal": 1}),
    ([TRIO], {"changes": {"open_cards": 1}, "goal": 1}),
    ([[*TRIO, "Di"], ["Ed", "Flo"]], {"mode": "mission", "mission": 3}),
    ([[*TRIO, "Di"], ["Ed", "Flo"]], {"mode": "real_blocks"}),
    ([["Ana", "Bo"], []], {"listed": False, "players": 3}),
]


class NothingToDo(Exception):
    """The step has nobody, or no table, to apply to just now."""


def step(action):
    """Makes a rule of a method. Its choices come from `self.chance`, which Hypothesis seeds."""

    @rule(seed=SEEDS)
    @wraps(action, assigned=("__name__", "__doc__"), updated=())
    def run(self, seed):
        self.begin(seed)
        try:
            action(self)
        except NothingToDo:
            return
        self.end()

    del run.__wrapped__
    return run


class Story(RuleBasedStateMachine):
    """One lesson. `before` and `view` are the console on either side of the last step."""

    teacher = clock = None  # Set by the test.

    @initialize(seed=SEEDS)
    def the_class_comes_in(self, seed):
        self.chance, self.steps = Random(seed), 0
        tables, choices = self.one_of(CLASSES)
        session = make_session(self.teacher, *tables, **choices)
        Session.objects.filter(pk=session.pk).update(plan=self.one_of([None, 2, 6]))
        self.school_class = session.school_class
        one, *_, other = self.school_class.pupils.all()
        Pairing.objects.create(one=one, other=other, together=False)
        self.room, self.tablets = Room(session, self.clock), []
        self.robot_until_here, self.robot_stands_in = set(), set()  # For whom she has said so.
        self.authors = {}  # Who made each act: its people, or none for the teacher.
        self.answers, self.others, self.last_event = set(), [], 0
        self.view, self.settings = self.room.look(), self.read_settings()
        self.begin(seed)
        if self.chance.random() < 0.85:
            for pupil, place in self.view.places.items():
                beside = [t for t in self.tablets if t.table["id"] == place["table"]["id"]]
                dealt_for = beside and place["table"]["mode"] == "real_blocks"
                if self.chance.random() < 0.9 and not dealt_for:
                    tablet = beside[-1] if beside and self.maybe() else self.new_tablet()
                    tablet.scan(place["table"]["staff"]["code"], pupil=pupil)
            self.view = self.room.look()
            if self.chance.random() < 0.8:
                self.set_going("start", None)
        self.moves(*self.view.pupils)
        self.end()

    def begin(self, seed):
        self.steps += 1
        self.chance = Random(f"{seed} {self.steps}")
        self.moved, self.adapted = set(), set()
        self.before, self.settings_before = self.view, self.settings
        self.robots_before = self.robot_until_here | self.robot_stands_in
        self.new_events = []

    def end(self):
        self.room.wait(1)
        self.view, self.settings = self.room.look(), self.read_settings()
        self.new_events = list(Event.objects.filter(pk__gt=self.last_event).order_by("pk"))
        self.last_event = max([self.last_event, *(event.pk for event in self.new_events)])
        places = self.view.places
        self.robot_until_here &= {pupil for pupil in places if not places[pupil]["device"]}
        self.robot_stands_in &= set(places)

    def read_settings(self):
        pupils = Pupil.objects.filter(school_class=self.school_class)
        return {pk: own for pk, *own in pupils.values_list("pk", "aids", "language")}

    # What a step means to change. The checks hold it to that.

    def moves(self, *pupils):
        """Their table, colour or tablet."""
        self.moved |= set(pupils)

    def adapts(self, *pupils):
        """Their saved aids or language."""
        self.adapted |= set(pupils)

    def made(self, table, people):
        """The act that comes next at this table is theirs; with nobody, the teacher's."""
        self.authors[table["game"]["id"], table["game"]["version"] + 1] = set(people)

    # Choosing.

    def one_of(self, things):
        if not (things := list(things)):
            raise NothingToDo
        return self.chance.choice(things)

    def maybe(self):
        return self.chance.random() < 0.5

    def a_table(self, *states):
        return self.one_of(t for t in self.view.tables if not states or t["state"] in states)

    def a_pupil(self):
        return self.one_of(self.view.pupils)

    def a_place(self):
        return self.one_of(self.view.places.values())

    def a_tablet(self):
        """One that holds a seat in this session, and has caught up."""
        for tablet in self.chance.sample(every := [*self.tablets, self.room.laptop], len(every)):
            if tablet.look() and self.view.table(tablet.table["id"]):
                return tablet
        raise NothingToDo

    def new_tablet(self):
        self.tablets.append(Tablet())
        return self.tablets[-1]

    def on_device(self, device):
        places = self.view.places
        return [pupil for pupil in places if device and places[pupil]["device"] == device]

    def on_tablet(self, tablet):
        """Every pupil who plays on it."""
        return self.on_device(tablet.device_in(self.room.session))

    # Doing.

    def order(self, do, **fields):
        """Whether the console's command was carried out. It may be refused, with a reason."""
        answer = self.room.order(do, **fields)
        note(f"    {do} {fields}: {answer}")
        assert answer not in ("malformed", "damaged", "")
        return answer == "done"

    def set_going(self, verb, table):
        """She is shown who has no tablet, and says whether robots keep their seats."""
        robots, missing = self.maybe(), set()
        for one in [table] if table else self.view.tables:
            if one["staff"]["seats_freed"] if verb == "resume" else one["state"] == "waiting":
                unclaimed = (seat["colour"] for seat in one["seats"] if not seat["claimed"])
                missing.update(*(people_on(one, colour) for colour in unclaimed))
        if self.order(verb, table=table and table["id"], robots=robots) and robots:
            self.robot_until_here |= missing
            self.robots_before |= missing

    def new_day(self):
        self.moves(*self.view.pupils)
        self.robot_until_here, self.robot_stands_in = set(), set()
