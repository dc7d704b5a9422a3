"""What simulated pupils say of their game."""

from random import Random

from classrooms.lesson.questions import unanswered


def answer_everything(script, seed=0):
    chance = Random(seed)
    with script.at_seat() as (_log, table, _seen):
        waiting = unanswered(table, table.game.position)
    for place, question in waiting:
        answer = chance.choice(["yes"] * 7 + ["partly", "partly", "no"])
        script.assess(place.pupil.name, **{question: answer})
