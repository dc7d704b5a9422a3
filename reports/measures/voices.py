"""What children said through their tablets, each thing counted once."""

from collections.abc import Iterator

from classrooms.models import Kind
from reports.measures.logs import LogEntry, RoundLog

ABOUT_A_ROLL = (Kind.SUGGESTED, Kind.ASKED)


def is_undone(log: RoundLog, entry: LogEntry) -> bool:
    return entry.kind in ABOUT_A_ROLL and log.follows(entry) in log.undone


def last_words(log: RoundLog, kind: Kind) -> list[LogEntry]:
    """A colour's last word on each roll that stands, or a pupil's last answer to each question."""

    def subject(said: LogEntry) -> object:
        if kind in ABOUT_A_ROLL:
            return said.colour, log.follows(said)
        return said.data["pupil"] or said.colour, said.data["question"]

    return list(
        {subject(one): one for one in log.of_kind(kind) if not is_undone(log, one)}.values()
    )


def calls(log: RoundLog) -> Iterator[tuple[LogEntry, bool]]:
    """Each call to the teacher, and whether she answered it, be it in a later round."""
    talk = [
        one
        for one in log.table.entries
        if one.kind in (Kind.CALLED, Kind.CALL_ANSWERED, Kind.CALL_DROPPED)
    ]
    for index, call in enumerate(talk):
        if call.kind == Kind.CALLED and max(call.round_number, 1) == log.number:
            sequel = next((one for one in talk[index + 1 :] if one.colour == call.colour), call)
            yield call, sequel.kind == Kind.CALL_ANSWERED
