from classrooms.models.classes import Pairing, PastClass, Preferences, Pupil, SchoolClass
from classrooms.models.log import ClassroomEvent, Kind
from classrooms.models.notes import Note
from classrooms.models.observations import Attempt, Goal, Observation, Sign
from classrooms.models.sentences import Sentence
from classrooms.models.sessions import Device, Session
from classrooms.models.summaries import KeptSummary
from classrooms.models.tables import Place, Round, Seat, Table

__all__ = [
    "Attempt",
    "ClassroomEvent",
    "Device",
    "Goal",
    "KeptSummary",
    "Kind",
    "Note",
    "Observation",
    "Pairing",
    "PastClass",
    "Place",
    "Preferences",
    "Pupil",
    "Round",
    "SchoolClass",
    "Seat",
    "Sentence",
    "Session",
    "Sign",
    "Table",
]
