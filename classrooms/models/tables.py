from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone

from classrooms import aids
from classrooms.models.classes import Pupil
from classrooms.models.sessions import Device, Session
from classrooms.models.values import Seating, Talk, ValueField
from games.engine.cooperative import Cooperative
from games.engine.deck import Card
from games.engine.fields import Json
from games.engine.levels import DEFAULT_LEVEL
from games.engine.mission import Mission
from games.engine.position import Position
from games.engine.real_blocks import RealBlocks
from games.engine.seats import COLOURS, Colour
from games.fast_sql import compiled_once
from games.models import Damaged, Game
from games.setups import Choices


class Table(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="tables", db_index=False)
    number = models.PositiveSmallIntegerField()

    # What the teacher chose; games.setups.Choices tells what most of it means.
    mode = models.CharField(max_length=20, default=Cooperative.mode)
    level = models.CharField(max_length=20, default=DEFAULT_LEVEL)
    changes = ValueField[Mapping[str, Any]](dict)
    deck = ValueField(tuple[Card, ...], list)
    short = models.BooleanField(default=False)
    goal = models.PositiveSmallIntegerField(null=True, blank=True)  # Towers that make a success.
    challenge = models.BooleanField(default=True)
    mission = models.PositiveSmallIntegerField(default=1)  # In play, or else the next to try.
    free_missions = models.BooleanField(default=False)  # After a game, it may start them itself.
    players = models.PositiveSmallIntegerField(default=0)  # Seats to lay, whoever comes.
    teams = models.BooleanField(default=False)  # Everyone shares those seats.

    # How it stands. Neither its game nor its places point back at a table in memory: a cycle
    # would outlive its use until Python's next full collection. So this is no one-to-one field.
    game = models.ForeignKey(Game, models.SET_NULL, null=True, blank=True, related_name="+")
    round_number = models.PositiveSmallIntegerField(default=0)
    earlier_towers = ValueField(tuple[tuple[Colour, ...], ...], list)  # From its earlier rounds.
    seat_count = models.PositiveSmallIntegerField(default=0)
    logged_seating = ValueField(Seating)
    paused = models.BooleanField(default=False)
    seats_freed = models.BooleanField(default=False)  # For a new day, and not yet resumed.
    held = ValueField[Mapping[str, Any]](dict)  # An adjustment, until the move is made.
    eased = models.BooleanField(default=False)  # She has made this round's rules easier for all.
    eased_before = models.BooleanField(default=False)  # In an earlier round.
    talk = ValueField(Talk)
    waiting_since = models.DateTimeField(default=timezone.now)
    robots_due = models.DateTimeField(null=True, blank=True)
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["session", "number"], name="numbered_tables")
        ]

    def __str__(self) -> str:
        return f"Table {self.number} of session {self.session_id}"

    @property
    def code(self) -> str:
        return f"{self.session.code}{self.number}"

    @property
    def real_blocks(self) -> bool:
        """Then no robot plays, and any tablet at the table is a dealer, for all its colours."""
        return self.mode == RealBlocks.mode

    def choices(self, players: int, eased: Sequence[Colour] = ()) -> Choices:
        names = ("mode", "level", "changes", "deck", "short", "mission")
        chosen = {name: getattr(self, name) for name in names}
        # A goal is aim enough, and the jar holds the rolls of a whole game.
        challenge = self.challenge and not self.goal
        return Choices(players=players, eased=eased, challenge=challenge, **chosen)

    @property
    def position(self) -> Position | None:
        """None before its first round, and if its game is damaged."""
        try:
            return self.game.position if self.game else None
        except Damaged:
            return None

    @property
    def is_over(self) -> bool:
        return bool((position := self.position) and position.over)

    @property
    def towers(self) -> tuple[tuple[Colour, ...], ...]:
        """Of all its rounds."""
        built = position.finished_towers if (position := self.position) else []
        return (*self.earlier_towers, *map(tuple, built))

    @property
    def round_goal(self) -> int | None:
        """Its goal waits while it is on a mission, which is won whole."""
        return None if self.mode == Mission.mode else self.goal

    @property
    def goal_reached(self) -> bool:
        goal = self.round_goal
        return bool(self.game and goal and self.game.position.towers_built >= goal)

    @property
    def at_goal(self) -> bool:
        """Whether its pupils have yet to choose between finishing and playing on."""
        in_play = self.game is not None and not self.game.position.over
        return in_play and self.goal_reached and not self.talk.played_on

    @cached_property
    def present(self) -> list["Place"]:
        return _present_at(self.pk)

    @property
    def calling(self) -> list[str]:
        """The colours that have called the teacher, and "" if a latecomer has."""
        return [*self.talk.calls, *[""] * bool(self.late_callers)]

    @property
    def late_callers(self) -> list[Pupil]:
        """Those who have called the teacher, and still wait for a colour."""
        waiting = (place.pupil for place in self.present if not place.colour)
        return [pupil for pupil in waiting if pupil.pk in self.talk.late_calls]

    def latecomers_on(self, device: int) -> "Seat":
        """Those who wait on a tablet for a colour, as a seat that has none."""
        places = [p for p in self.present if not p.colour and p.device_id == device]
        return Seat(self, "", places)

    @property
    def seats(self) -> list["Seat"]:
        return [
            Seat(self, colour, [place for place in self.present if place.colour == colour])
            for colour in COLOURS[: self.seat_count]
        ]


class Place(models.Model):
    """Where a pupil is in a session: at which table, on which colour, on which device.

    An absentee's colour and device are remembered, for when they come back.
    """

    class Status(models.TextChoices):
        PRESENT = "present"
        ABSENT = "absent"
        REMOVED = "removed"

    class Robot(models.TextChoices):
        """What the teacher has said of a robot playing for this pupil."""

        UNTIL_HERE = "until-here"  # Until they have a tablet.
        STANDS_IN = "stands-in"  # Until she hands the seat back.

    session = models.ForeignKey(Session, models.CASCADE, related_name="places", db_index=False)
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="places")
    table = models.ForeignKey(Table, models.SET_NULL, null=True, blank=True, related_name="places")
    colour = models.CharField(max_length=10, blank=True)  # Blank: seated from the next round.
    status = models.CharField(max_length=10, choices=Status, default=Status.PRESENT)
    device = models.ForeignKey(Device, models.SET_NULL, null=True, related_name="places")
    # Another device asks for it, and the teacher decides.
    wanted_by = models.ForeignKey(Device, models.SET_NULL, null=True, related_name="+")
    # Those who share one go together to the next tablet that claims one of them, locked or not.
    invitation = models.CharField(max_length=16, blank=True)
    robot = models.CharField(max_length=10, choices=Robot, blank=True)
    waits = models.BooleanField(default=False)  # She has said that they sit in from the next round.
    # Aids and language set on a colour that several share, which are no one pupil's to save.
    shared_aids = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["session", "pupil"], name="one_place_each")]

    def __str__(self) -> str:
        return f"Place of pupil {self.pupil_id} in session {self.session_id}"

    @property
    def in_use(self) -> bool:
        return bool(self.device_id) and self.status == self.Status.PRESENT


@compiled_once
def _present_at(table: int) -> models.QuerySet[Place]:
    return Place.objects.filter(table=table, status=Place.Status.PRESENT).select_related("pupil")


class Seat(NamedTuple):
    """One colour at a table, and whoever has their place on it: a pupil, a team, or nobody."""

    table: Table
    colour: Colour
    places: list[Place]

    @property
    def pupils(self) -> list[Pupil]:
        return [place.pupil for place in self.places]

    @property
    def devices(self) -> set[int]:
        places = self.table.present if self.table.real_blocks else self.places
        return {device for place in places if (device := place.device_id)}

    @property
    def robot(self) -> bool:
        return not self.table.real_blocks and all(place.robot for place in self.places)

    def on(self, device: int) -> "Seat":
        """As one of its tablets has it. A partner who has no tablet plays along on that one."""
        if self.table.real_blocks:
            return self
        here = [place for place in self.places if place.device_id in (device, None)]
        return Seat(self.table, self.colour, here)

    @property
    def aids(self) -> Json:
        shared = {aid: value for aid, value in self._shared.items() if aid in aids.DEFAULTS}
        # At a dealer, anyone plays an absentee's turn.
        places = self.places or (self.table.present if self.table.real_blocks else [])
        return aids.for_seat(place.pupil.aids for place in places) | shared

    @property
    def language(self) -> str:
        chosen = [self._shared.get("language"), *[place.pupil.language for place in self.places]]
        return next(filter(None, chosen), self.table.session.language)

    @property
    def _shared(self) -> Json:
        if len(self.places) < 2:
            return {}
        return {aid: value for place in self.places for aid, value in place.shared_aids.items()}


class Round(models.Model):
    """One of a table's games, with what it was started as."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    level = models.CharField(max_length=20)
    goal = models.PositiveSmallIntegerField(null=True, blank=True)
    started_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="numbered_rounds")]

    def __str__(self) -> str:
        return f"Round {self.number} of table {self.table_id}"


@receiver(post_delete, sender=Round)
def delete_game_with_round(instance: Round, **signal: object) -> None:
    """A game knows nothing of its round, so no cascade reaches it."""
    Game.objects.filter(pk=instance.game_id).delete()
