"""Each event of the two logs in a few words, for the turn log and for the spreadsheet."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from classrooms.models import Kind
from games.art import COLOUR_NAMES, PICTURE_NAMES
from games.engine.actions import Choose, Entrust, Give, Lay, Move, Point, Roll, Settle
from games.engine.board import BASE, Board, Square
from reports.content import tables
from reports.content.naming import Names
from reports.content.parts import Cell, Chapter, Column, Grid
from reports.content.words import NOTHING, dotted, duration
from reports.measures.rounds import Act, PlayedRound

EVENTS = {
    "draw": gettext_lazy("Card drawn"),
    "lay": gettext_lazy("Block laid for a secret card"),
    "point": gettext_lazy("Block pointed at"),
    "entrust": gettext_lazy("Telling left to a partner"),
    "reveal": gettext_lazy("Secret card shown"),
    "choose": gettext_lazy("Square chosen"),
    "roll": gettext_lazy("Die rolled"),
    "move": gettext_lazy("Block moved"),
    "give": gettext_lazy("Roll given"),
    "rewind": gettext_lazy("Mission wound back"),
    "hint": gettext_lazy("Hint asked for"),
    "stop": gettext_lazy("Extra roll declined"),
    "agree": gettext_lazy("“We agree” told to the dealer"),
    "build": gettext_lazy("Real tower recorded"),
    "pass": gettext_lazy("Dealer moved on"),
    "designate": gettext_lazy("Drawer named"),
    "settle": gettext_lazy("Square settled"),
    "adjust": gettext_lazy("Rules changed"),
    "skip": gettext_lazy("Turn skipped"),
    "end": gettext_lazy("Game ended"),
    "undo": gettext_lazy("Action undone"),
    Kind.STARTED: gettext_lazy("Round started"),
    Kind.SEATED: gettext_lazy("Seating recorded"),
    Kind.PAUSED: gettext_lazy("Table paused"),
    Kind.RESUMED: gettext_lazy("Play resumed"),
    Kind.HELD: gettext_lazy("Change of rules held until the move"),
    Kind.HELD_UNDONE: gettext_lazy("Held change of rules undone"),
    Kind.AWAY: gettext_lazy("Device back after a silence"),
    Kind.SUGGESTED: gettext_lazy("Move suggested"),
    Kind.ASKED: gettext_lazy("Roll asked for"),
    Kind.THANKED: gettext_lazy("Thanks for a roll"),
    Kind.CALLED: gettext_lazy("Teacher called"),
    Kind.CALL_DROPPED: gettext_lazy("Call withdrawn"),
    Kind.CALL_ANSWERED: gettext_lazy("Call answered"),
    Kind.SAID: gettext_lazy("Picture message sent"),
    Kind.ASSESSED: gettext_lazy("Closing question answered"),
    Kind.AIDS_SET: gettext_lazy("Screen settings changed"),
    Kind.JOINED: gettext_lazy("Seat taken"),
    Kind.LEFT: gettext_lazy("Seat left"),
    Kind.PLACED: gettext_lazy("Place given at the table"),
    Kind.HANDED_OVER: gettext_lazy("Seat moved to another device"),
    Kind.TURNED_DOWN: gettext_lazy("Request for a seat turned down"),
    Kind.RENAMED: gettext_lazy("Name changed"),
    Kind.ABSENT: gettext_lazy("Absence marked"),
    Kind.REMOVED: gettext_lazy("Removal from the session"),
    Kind.STAND_IN: gettext_lazy("Robot stood in or handed back"),
    Kind.LOCKED: gettext_lazy("Joining locked or unlocked"),
    Kind.SHOWN: gettext_lazy("Projector view changed"),
    Kind.TIMED: gettext_lazy("Timer set"),
    Kind.RESOLVED: gettext_lazy("Class’s resolution written"),
    Kind.FINISHED: gettext_lazy("Finished for the day"),
    Kind.REOPENED: gettext_lazy("Session reopened"),
}


def appendix(rounds: list[PlayedRound], on_paper: bool) -> list[Chapter]:
    chapters = [_turn_log(played, on_paper) for played in rounds]
    if chapters:
        chapters[0].anchor = "turn-log"
    return chapters


def _turn_log(played: PlayedRound, on_paper: bool) -> Chapter:
    names = Names(played.people, played.table, on_paper)
    title = _("Turn log: %(table)s") % {"table": tables.title(played.log)}
    heads = [
        Column(_("No."), 0.4),
        Column(_("Playing time"), 1),
        Column(_("Player"), 1.9),
        Column(_("Action"), 1.5),
        Column(_("Details"), 3.4),
    ]
    rows = []
    for act in played.acts:
        player = names.cell(act.author)
        if act.with_help:
            player = player._replace(text=_("%(name)s, with help") % {"name": player.text})
        time = duration(act.seconds) if played.position.on_screen else NOTHING
        when = [Cell(str(act.number)), Cell(time)]
        what = [Cell(str(EVENTS[act.action.name])), Cell(_details(act, played.position.board))]
        rows.append([*when, player, *what])
    subtitle = _("Undone actions are left out, so numbers may skip.")
    return Chapter(title, subtitle, [], more=[Grid(title, heads, rows)])


def _details(act: Act, board: Board) -> str:
    outcome = act.outcome
    effects = [
        (outcome.wasted, _("no move possible")),
        (outcome.secret, _("kept secret")),
        (outcome.mismatch, _("to try again")),
        (outcome.shown, _("card turned over")),
        (outcome.prompted, _("prompted")),
        (outcome.agreed is not None, _("square agreed")),
        (outcome.joined, _("block placed")),
        (outcome.built, _("tower finished")),
        (outcome.captured, _("stack captured")),
        (outcome.jailed, _("prisoners taken home")),
        (outcome.freed, _("own block rescued")),
        (outcome.spare, _("spare block won")),
    ]
    return dotted(_what(act, board), *(text for happened, text in effects if happened))


def _what(act: Act, board: Board) -> str:
    match act.action:
        case Roll(face=face):
            return _("two steps back") if face == "back" else str(face)
        case Choose(card=card, square=square) | Settle(card=card, square=square):
            return dotted(_("card %(number)d") % {"number": card + 1}, _name(square, board))
        case Move(to=square):
            steps = len(act.outcome.path)
            text = ngettext("%(count)d step", "%(count)d steps", steps) % {"count": steps}
            return dotted(text, _name(square, board))
        case Lay(colour=colour) | Point(colour=colour) | Entrust(to=colour):
            return str(COLOUR_NAMES[colour])
        case Give(to=colour) if act.outcome.forced is None:
            return _("to %(colour)s") % {"colour": COLOUR_NAMES[colour]}
        case Give(to=colour) if act.outcome.forced:
            return _("to %(colour)s, having no move") % {"colour": COLOUR_NAMES[colour]}
        case Give(to=colour):
            return _("to %(colour)s, by choice") % {"colour": COLOUR_NAMES[colour]}
        case _:
            return ""


def _name(square: Square, board: Board) -> str:
    """Only the base and the silver squares have a name."""
    if square == BASE:
        return _("the base")
    return str(PICTURE_NAMES.get(board.squares[square].picture or "", ""))
