"""Pupils who use everything that a tablet offers, racing with each other and with the teacher."""

from benchmarks.rigs.chaos.repeater import Repeater
from debloc_site.demo.pupils import answer_questions, held_seats, take_a_go
from games.engine.actions import TABLE
from games.engine.fields import Json
from games.robots.childlike import open_options

MISSIONS = 3  # In one lesson.
TAKE_BACK, SUGGEST, CALL, HINT = 0.1, 0.1, 0.005, 0.8  # Chances, at each view that allows it.


def play(tablet: Repeater, leads: bool) -> None:
    """Until the table has done. Of its tablets, the one that `leads` starts the next mission."""
    tablet.refresh()
    while not _has_done(tablet.table):
        table = tablet.table
        if table["state"] == "playing":
            _respond(tablet)
        elif table["mission_on_offer"] and leads:
            tablet.do("mission", by=held_seats(tablet)[0], **tablet.seen())
        tablet.reach(table["revision"] + 1)
    if tablet.table["mode"] != "real_blocks":  # There, the teacher puts the questions.
        answer_questions(tablet, tablet.chance)


def _has_done(table: Json) -> bool:
    last_round = MISSIONS if table["mode"] == "mission" else 1
    return (table["state"], table["round"]) == ("over", last_round)


def _respond(tablet: Repeater) -> None:
    """Whoever is awaited sends something, so a table never falls silent."""
    table, own, chance = tablet.table, held_seats(tablet), tablet.chance
    by, seen = chance.choice(own), tablet.seen()
    if chance.random() < CALL and by not in table["talk"]["calls"]:
        tablet.do("call", by=by, calling=True)
    elif table["mode"] == "real_blocks":
        _deal(tablet)
    elif table["planning"]:
        tablet.do("have-a-plan", by=by, **seen)
    elif table["at_goal"]:
        tablet.do(chance.choice(["finished", "play-on"]), by=by, **seen)
    elif table["to_thank"] and table["to_thank"]["to"] in own:
        tablet.do("thank", by=table["to_thank"]["to"])
    elif table["take_back"] in own and chance.random() < TAKE_BACK:
        tablet.do("take-back", by=table["take_back"], **seen)
    elif table["game"]["phase"] == "stuck":
        _act(tablet, {"do": "rewind", "by": by, "roll": 0})
    elif not open_options(table["game"], own):
        _advise(tablet, by)
    elif table["mode"] == "mission":
        _follow_hints(tablet, by)
    else:
        take_a_go(tablet, chance)


def _deal(tablet: Repeater) -> None:
    game = tablet.table["game"]
    if game["tables_step"] and tablet.chance.random() < TAKE_BACK:
        tablet.do("step-back", **tablet.seen())
    elif options := [
        o for o in game["options"] if o["action"]["by"] in (TABLE, *held_seats(tablet))
    ]:
        _act(tablet, tablet.chance.choice(options)["action"])


def _advise(tablet: Repeater, by: str) -> None:
    own, asks = held_seats(tablet), tablet.table["talk"]["asks"]
    for option in tablet.table["game"]["options"]:
        action = option["action"]
        if action["do"] == "give" and action["to"] in set(own) - set(asks) and "effect" in option:
            tablet.do("ask", by=action["to"], **tablet.seen())
            return
        if action["do"] == "move" and tablet.chance.random() < SUGGEST:
            landing = {"from": action["from"], "to": action["to"]}
            tablet.do("suggest", by=by, **landing, **tablet.seen())
            return


def _follow_hints(tablet: Repeater, by: str) -> None:
    game = tablet.table["game"]
    hint, player = game["mission"]["hint"] or {}, game["player"]
    if "back_to" in hint:
        _act(tablet, {"do": "rewind", "by": by, "roll": hint["back_to"]})
    elif hint and hint["for"] != player:
        _act(tablet, {"do": "give", "by": player, "to": hint["for"]})
    elif "path" in hint:
        _act(tablet, {"do": "move", "by": player, "from": hint["from"], "to": hint["path"][-1]})
    elif game["mission"]["can_hint"] and tablet.chance.random() < HINT:
        _act(tablet, {"do": "hint", "by": by})
    else:
        take_a_go(tablet, tablet.chance)


def _act(tablet: Repeater, action: Json) -> None:
    answer = tablet.do("act", action=action, **tablet.seen())
    if answer.get("reason") in ("malformed", "not-yours"):
        raise AssertionError(f"{action} was answered with {answer}")
