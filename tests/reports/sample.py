"""A lesson with a little of everything, played by simulated pupils."""

from random import Random

from classrooms.models import Session
from classrooms.questions import unanswered
from tests.lessons import make_session
from tests.reports.script import Script

TABLES = [
    ["Léa", "Adam", "Inès", "Noah"],
    ["Jade", "Louis", "Maya", "Sacha"],
    ["Emma", "Yanis", "Chloé", "Tom"],
    ["Lina", "Hugo", "Zoé", "Malo"],
    ["Alice", "Nino", "Sofia", "Eliott", "Awa"],
    ["Rose", "Isaac", "Mila", "Basile", "Nour"],
]
LEVELS = ["discovery", "discovery", "teamwork", "classic", "discovery", "teamwork"]


def answer_everything(script, seed=0):
    chance = Random(seed)
    with script.at_seat() as (_log, table, _seen):
        waiting = unanswered(table, table.game.position)
    for place, question in waiting:
        answer = chance.choice(["yes"] * 7 + ["partly", "partly", "no"])
        script.assess(place.pupil.name, **{question: answer})


def reference_lesson(teacher, clock) -> Session:
    session = make_session(teacher, *TABLES)
    began, scripts, ends = clock.time, [], []
    for number, level in enumerate(LEVELS, 1):
        clock.time = began
        session.tables.filter(number=number).update(level=level)
        script = Script(session, clock, number, tablets=2)
        scripts.append(script)
        script.improvise(number, actions=30)
        if number == 2:
            script.call("blue")
            script.answer_calls()
            script.undo()
        if number == 3:
            script.stand_in("green")
            script.improvise(actions=15)
            script.stand_in("green", robot=False)
        script.pause(180)
        script.improvise(number, actions=90 if number == 6 else 2000)
        ends.append(clock.time)
    clock.time = max(ends)
    scripts[-1].finish()
    for script in scripts:
        answer_everything(script, script.pk)
    text = "They counted the steps aloud before choosing a square, and took turns to count."
    session.notes.create(table_id=scripts[0].pk, text=text, prints=True)
    return session
