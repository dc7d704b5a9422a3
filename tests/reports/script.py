"""Lessons played through the real lesson functions, with loaded dice and a clock that we turn."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from random import Random
from unittest.mock import patch

from classrooms.joining import claims
from classrooms.lesson import moves, questions, running, seating, talking
from classrooms.lesson.changes import changing_session, changing_table
from classrooms.lesson.keeping import load_table
from classrooms.models import Kind
from games import scenes
from games.engine.actions import read_action
from games.robots.childlike import pick
from reports import measures
from reports.measures.logs import sessions_of
from reports.reading import read_session

MORNING = datetime(2026, 3, 9, 9, 0, tzinfo=UTC)
STEP = 10  # Seconds before each action.
HOUSE, BOAT, TREE, TRAIN = "r0", "r8", "r16", "r24"


class Clock:
    def __init__(self):
        self.time = MORNING

    def now(self, tz=None):
        return self.time

    def __instancecheck__(self, value):
        """It stands in for the class `datetime`, since fields hold on to `timezone.now` itself."""
        return isinstance(value, datetime)

    def wait(self, seconds):
        self.time += timedelta(seconds=seconds)


@contextmanager
def stopped_clock():
    with patch("django.utils.timezone.datetime", Clock()) as clock:
        yield clock


def loaded_die(face):
    return patch("games.chance.throw", return_value=face)


class RedFirst(Random):
    """Red starts, and a composed deck keeps its order."""

    def choice(self, among):
        return among[0]

    def shuffle(self, cards):
        pass


class Script:
    """One table. Each pupil has their own tablet, unless `tablets` says how many there are."""

    def __init__(self, session, clock, number=1, tablets=None, late=()):
        self.session, self.clock = session, clock
        self.pk = session.tables.get(number=number).pk
        with self.changing() as (change, table):
            for index, place in enumerate(table.present):
                if place.pupil.name not in late:
                    token = f"{number}-{index % tablets if tablets else index}"
                    device, _ = session.devices.get_or_create(token_hash=token)
                    claims.claim(change, place, device)
        with self.dealing(), self.changing() as (change, table):
            running.start(change, [table], robots=True)

    def dealing(self):
        return patch("games.chance.for_dealing", lambda secret: RedFirst(secret))

    @contextmanager
    def changing(self):
        with changing_session(self.session.pk) as change:
            yield change, change.table(self.pk)

    @contextmanager
    def at_seat(self, colour=None):
        with changing_table(self.pk) as change:
            table = change.table(self.pk)
            seat = next((seat for seat in table.seats if seat.colour == colour), None)
            yield change.log, seat or table, moves.Seen(table.game.pk, table.game.version)

    @property
    def game(self):
        return load_table(self.pk).game

    def pupil(self, name):
        return next(one for one in self.session.school_class.pupils.all() if one.name == name)

    def act(self, by, do, after=STEP, teacher=None, **fields):
        """`teacher` is who chose, when she taps: "child" or "teacher"."""
        self.clock.wait(after)
        action = read_action({"do": do, "by": by, **fields})
        with self.at_seat(None if teacher else by) as (log, where, seen):
            if teacher or by == "master":
                moves.by_teacher(log, where, seen, action, teacher == "child")
            else:
                moves.by_pupil(log, where, seen, action)

    def roll(self, by, face, **options):
        with loaded_die(face):
            self.act(by, "roll", **options)

    def move(self, by, start, to, **options):
        self.act(by, "move", **{"from": start, "to": to}, **options)

    def go(self, by, face, start, to, **options):
        self.roll(by, face, **options)
        self.move(by, start, to, **options)

    def choose(self, card, **squares):
        for colour, square in squares.items():
            self.act(colour, "choose", card=card, square=square)

    def suggest(self, by, start, to):
        with self.at_seat(by) as (log, seat, seen):
            talking.suggest(log, seat, seen, start, to)

    def ask(self, by):
        with self.at_seat(by) as (log, seat, seen):
            talking.ask_for_roll(log, seat, seen)

    def call(self, by, calling=True):
        with self.at_seat(by) as (log, seat, _seen):
            talking.call_teacher(log, seat, calling)

    def say(self, by, picture):
        with self.at_seat(by) as (log, seat, _seen):
            talking.say(log, seat, picture)

    def answer_calls(self):
        with self.at_seat() as (log, table, _seen):
            talking.answer_calls(log, table)

    def assess(self, name, **answers):
        with self.at_seat() as (log, table, _seen):
            place = next(place for place in table.present if place.pupil.name == name)
            for question, answer in answers.items():
                questions.assess(log, table, place, question, answer)

    def undo(self):
        with self.at_seat() as (log, table, seen):
            moves.undo(log, table, seen)

    def pause(self, seconds):
        with self.changing() as (change, table):
            running.pause(change, [table])
        self.clock.wait(seconds)
        with self.changing() as (change, table):
            running.resume(change, [table])

    def silence(self, colour, seconds, remembered=True):
        """As the tablet's first heartbeat logs it."""
        since = self.clock.time.isoformat() if remembered else None
        self.clock.wait(seconds)
        with self.at_seat() as (log, table, _seen):
            log.add(Kind.AWAY, table, colours=[colour], since=since)

    def stand_in(self, colour, robot=True):
        with self.changing() as (change, table):
            seating.stand_in(change, table, colour, robot)

    def seat(self, name, colour, adult=False):
        """Someone new, on a tablet of their own."""
        with self.changing() as (change, table):
            place = seating.enrol(change, name, adult)
            seating.seat(change, place, table, colour)
            seating.join(change, place, self.session.devices.create(token_hash=name))

    def send_home(self, name):
        with self.changing() as (change, _table):
            seating.mark_absent(change, seating.place_of(change, self.pupil(name).pk), True)

    def next_round(self, mode="cooperative", level="discovery", short=False):
        with self.dealing(), self.changing() as (change, table):
            running.next_round(change, table, mode, level, short)

    def finish(self):
        with self.changing() as (change, _table):
            running.finish(change)

    def improvise(self, seed=0, actions=2000):
        """Simulated pupils play, ask and suggest, until the game or the count of actions ends."""
        chance = Random(seed)
        for _ in range(actions):
            table = load_table(self.pk)
            position = table.game.position
            if position.over:
                return
            children = [seat.colour for seat in table.seats if not seat.robot]
            scene = scenes.scene(table.game)
            if not any(option["action"]["by"] in children for option in scene["options"]):
                self.clock.wait(STEP)
                with self.at_seat():  # A robot was waiting to be asked for its roll.
                    continue
            action = pick(scene, children, chance)
            helpers = [one for one in children if one != action["by"]]
            if action["do"] == "move" and helpers and chance.random() < 0.1:
                landing = chance.choice([action, action, scene["options"][0]["action"]])
                self.suggest(chance.choice(helpers), landing["from"], landing["to"])
            hopeful = [one for one in position.could_use_roll() if one in children]
            if hopeful and chance.random() < 0.3:
                self.ask(hopeful[0])
            self.act(**action, after=chance.randint(4, 18))

    def agree(self):
        """90 s: the boat at once, on Red's idea; then the tree, on Blue's, after Red's house."""
        self.act("red", "draw")
        self.act("blue", "draw")
        self.choose(0, red=BOAT, blue=BOAT, yellow=BOAT)
        self.choose(1, blue=TREE, red=HOUSE, yellow=TREE)
        self.choose(1, red=TREE)

    def build_a_tower(self):
        """The worked example of the tests: 7 rolls in 160 s, after `agree`."""
        self.agree()
        self.go("red", 5, "base", BOAT)
        self.roll("blue", 5)
        self.ask("yellow")
        self.act("blue", "give", to="yellow")
        self.move("yellow", "base", TREE)
        self.roll("yellow", 4)
        self.suggest("red", "base", "r17")
        self.move("yellow", "base", "r17")
        self.roll("red", 5)
        self.ask("blue")
        self.move("red", "base", HOUSE)
        self.roll("blue", 5)
        self.suggest("red", "base", TREE)
        self.move("blue", "base", BOAT)
        self.go("yellow", 4, "r17", "r13")
        self.roll("red", 5)
        self.act("red", "give", to="yellow")
        self.move("yellow", "r13", BOAT)

    def chase(self):
        """For two: Red captures, then Blue takes the whole stack, and brings it home. 130 s."""
        self.go("red", 6, "base", "r9")
        self.go("red", 5, "r9", "r14")
        self.go("blue", 6, "base", "r15")
        self.act("blue", "stop")
        self.go("red", 1, "r14", "r15")
        self.go("blue", 6, "base", "r15")
        self.go("blue", 6, "r15", "base")

    def counts(self, *keys, round_number=1):
        """Each player's counts, by name or else by role."""
        played = self.measured(round_number)
        found = {}
        for player in played.players:
            name = "+".join(played.people[pk].name for pk in player.people) or player.role
            counts = tuple(played.tallies[player][key] for key in keys)
            found[name] = counts if len(keys) > 1 else counts[0]
        return found

    def measured(self, round_number=1):
        [log] = sessions_of(read_session(self.session))
        rounds = measures.measure(log).rounds
        return next(r for r in rounds if (r.log.table.pk, r.log.number) == (self.pk, round_number))
