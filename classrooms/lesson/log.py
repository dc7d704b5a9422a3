from dataclasses import dataclass

from classrooms.models import ClassroomEvent, Kind, Session, Table


@dataclass
class Log:
    """Writes the classroom's events for one command."""

    session: Session
    command_id: str = ""

    def take_command_id(self) -> str:
        """The command's first event carries its id, so the database refuses a repeat."""
        command_id, self.command_id = self.command_id, ""
        return command_id

    def add(self, kind: Kind, table: Table | None = None, colour: str = "", **data: object) -> None:
        ClassroomEvent.objects.create(
            session=self.session,
            table=table,
            round_number=table.round_number if table else 0,
            version=table.game.version if table and table.game else 0,
            command_id=self.take_command_id(),
            kind=kind,
            colour=colour,
            data=data,
        )
