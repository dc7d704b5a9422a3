"""turns.csv: a row for each event of both logs. Its columns are public: add only at the end."""

import csv
import re
from collections.abc import Iterator
from datetime import datetime
from io import StringIO

from django.utils import timezone
from django.utils.formats import get_format
from django.utils.translation import pgettext_lazy

from classrooms.models import Kind
from games.engine.actions import MASTER, TABLE, Give, Lay
from games.engine.fields import Json
from games.models import Event
from reports import measures
from reports.content.events import EVENTS
from reports.measures import PlayedSession, voices
from reports.measures.logs import LogEntry, People, RoundLog, Rows
from reports.measures.rounds import Act, PlayedRound
from reports.measures.seating import Author

COLUMNS = {
    "table": pgettext_lazy("column", "Table"),
    "round": pgettext_lazy("column", "Round"),
    "log": pgettext_lazy("column", "Log"),
    "number": pgettext_lazy("column", "Number"),
    "time": pgettext_lazy("column", "Time"),
    "seconds": pgettext_lazy("column", "Seconds of play"),
    "event": pgettext_lazy("column", "Event"),
    "description": pgettext_lazy("column", "Description"),
    "colour": pgettext_lazy("column", "Colour"),
    "role": pgettext_lazy("column", "Chosen by"),
    "name": pgettext_lazy("column", "Name"),
    "with_help": pgettext_lazy("column", "With help"),
    "undone": pgettext_lazy("column", "Undone"),
    "replaced": pgettext_lazy("column", "Replaced"),
    "face": pgettext_lazy("column", "Die"),
    "card": pgettext_lazy("column", "Card"),
    "from": pgettext_lazy("column", "From"),
    "to": pgettext_lazy("column", "To"),
    "other": pgettext_lazy("column", "Other colour"),
    "by_choice": pgettext_lazy("column", "Given by choice"),
    "placed": pgettext_lazy("column", "Blocks placed"),
    "built": pgettext_lazy("column", "Towers built"),
    "captured": pgettext_lazy("column", "Blocks captured"),
    "jailed": pgettext_lazy("column", "Prisoners taken"),
    "freed": pgettext_lazy("column", "Blocks rescued"),
    "detail": pgettext_lazy("column", "Detail"),
    "prompted": pgettext_lazy("column", "Gift prompted"),
    "matched": pgettext_lazy("column", "Secret card matched"),
}
SPOKEN = (
    Kind.SUGGESTED,
    Kind.ASKED,
    Kind.CALLED,
    Kind.CALL_DROPPED,
    Kind.SAID,
    Kind.ASSESSED,
    Kind.THANKED,
)
REPLACEABLE = (*voices.ABOUT_A_ROLL, Kind.ASSESSED)
DETAILS = ("question", "answer", "picture", "robot", "robots", "locked", "stage", "colours")
# Also after a separator, since a spreadsheet in another language cuts cells at the other one.
FORMULA = re.compile(r"(^|[;,\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")


def turns(rows: Rows) -> bytes:
    session = measures.measure_one(rows)
    # Where the comma is the decimal sign, Excel expects semicolons.
    separator = ";" if get_format("DECIMAL_SEPARATOR") == "," else ","
    text = StringIO()
    sheet = csv.writer(text, delimiter=separator)
    sheet.writerow(COLUMNS.values())
    sheet.writerows([_harmless(line.get(key)) for key in COLUMNS] for line in _lines(session))
    # Without this mark, Excel takes accents for another encoding's.
    return text.getvalue().encode("utf-8-sig")


def _harmless(value: object) -> object:
    if value is None or isinstance(value, int):
        return int(value) if isinstance(value, bool) else value
    return FORMULA.sub(r"\1'", str(value))


def _lines(session: PlayedSession) -> Iterator[Json]:
    measured, people = {played.log: played for played in session.rounds}, session.log.people
    yield from (_entry(one, people) for one in session.log.entries)
    for table in session.log.tables:
        lines = [_entry(one, people) for one in table.entries if not one.round_number]
        for log in table.rounds:
            lines += _round(log, measured.get(log), people)
        yield from (line | {"table": table.number} for line in lines)


def _round(log: RoundLog, played: PlayedRound | None, people: People) -> list[Json]:
    """A damaged round keeps its rows, without what would have to be worked out from them."""
    events = [_event(event, log) for event in log.events]
    entries = [_entry(one, people) for one in log.entries]
    if played:
        acts = {act.number: act for act in played.acts}
        for line, event in zip(events, log.events, strict=True):
            line |= _author(played.seating.author(event), people)
            line["with_help"] = played.seating.with_help(event)
            if event.number in acts:
                outcome = _outcome(acts[event.number])
                # With real blocks, a blank says "not seen" where a 0 would say "none".
                line |= outcome if played.position.on_screen else {"built": outcome["built"]}
        last_words = {one.pk for kind in REPLACEABLE for one in voices.last_words(log, kind)}
        for line, one in zip(entries, log.entries, strict=True):
            if one.kind in SPOKEN and not one.data.get("pupil"):
                line |= _author(played.seating.speaker(one), people)
            line["undone"] = undone = voices.is_undone(log, one)
            line["replaced"] = one.kind in REPLACEABLE and not undone and one.pk not in last_words
    # The sort is stable, and the classroom's events follow the game's of the same number.
    lines = sorted(events + entries, key=lambda line: line["number"])
    return [line | {"round": log.number} for line in lines]


def _line(log: str, number: int, at: datetime, event: str) -> Json:
    return {
        "log": log,
        "number": number,
        "time": timezone.localtime(at).strftime("%Y-%m-%d %H:%M:%S"),
        "event": event,
        "description": EVENTS.get(event),
        "undone": False,
        "replaced": False,
    }


def _event(event: Event, log: RoundLog) -> Json:
    action = event.action
    do, by, card = str(action.get("do", "")), action.get("by"), action.get("card")
    given = do in ("give", "entrust")
    settings = action.get("settings")
    return _line("game", event.number, event.at, do) | {
        "colour": action.get("asked_by") if by in (MASTER, TABLE) else by,
        "undone": event.number in log.undone,
        "face": action.get("face"),
        "card": card + 1 if isinstance(card, int) else None,
        "from": action.get("from"),
        "to": None if given else action.get("to", action.get("square")),
        "other": action.get("to") if given else action.get("player", action.get("colour")),
        "detail": _pairs(settings if isinstance(settings, dict) else {"back_to": event.back_to}),
    }


def _entry(entry: LogEntry, people: People) -> Json:
    data = entry.data
    pupil = data.get("pupil")
    return _line("classroom", entry.version, entry.at, entry.kind) | {
        "colour": entry.colour,
        "name": people[pupil].name if isinstance(pupil, int) else None,
        "from": data.get("from"),
        "to": data.get("to"),
        "other": data.get("mover"),
        "detail": _pairs({key: data.get(key) for key in DETAILS}),
    }


def _author(author: Author, people: People) -> Json:
    names = ", ".join(filter(None, (people[pk].name for pk in author.people)))
    return {"role": author.role.value, "name": names}


def _outcome(act: Act) -> Json:
    outcome = act.outcome
    checked = isinstance(act.action, Lay) and (outcome.shown or outcome.mismatch)
    return {
        "seconds": round(act.seconds),
        "by_choice": not outcome.forced if isinstance(act.action, Give) else None,
        "prompted": outcome.prompted if isinstance(act.action, Give) else None,
        "matched": bool(outcome.shown) if checked else None,
        "placed": len(outcome.joined),
        "built": len(outcome.built),
        "captured": len(outcome.captured),
        "jailed": len(outcome.jailed),
        "freed": outcome.freed,
    }


def _pairs(values: Json) -> str:
    """Such as "question=helped answer=yes"."""

    def written(value: object) -> str:
        return "+".join(map(str, value)) if isinstance(value, list) else str(_harmless(value))

    return " ".join(f"{key}={written(value)}" for key, value in values.items() if value is not None)
