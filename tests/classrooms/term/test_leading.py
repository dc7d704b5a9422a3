"""The projector's steps, the timer, the resolution and the village."""

import json
from itertools import combinations

import pytest
from django.core.management import CommandError, call_command
from pypdf import PdfReader

from classrooms.models import Session
from classrooms.privacy import retention
from classrooms.term.plans import all_plans
from classrooms.term.village import Building, streets, village_of
from tests.classrooms.corrections.conftest import new_room, room
from tests.classrooms.corrections.room import new_id
from tests.classrooms.teacher.pages import url

__all__ = ["new_room", "room"]


@pytest.fixture
def lesson(room):
    Session.objects.update(plan=6)
    room.session.refresh_from_db()
    return room


def test_the_timer_starts_with_play_and_stops_nobody(lesson):
    tablet = lesson.tablet()
    assert lesson.order("timer", minutes=5) != "done"
    lesson.does("start")
    begun = lesson.look().session
    assert (begun["timer"]["minutes"], begun["class_goal"]) == (21, 7)

    more = {"minutes": 26, "id": new_id()}
    lesson.does("timer", **more)
    lesson.does("timer", minutes=1)
    lesson.does("timer", **more)  # The first tap, sent again.
    assert lesson.order("timer", minutes=10**9) != "done"
    lesson.wait(120)
    assert tablet.play_until("move")
    assert lesson.look().session["timer"] == begun["timer"] | {"minutes": 1}

    for do in ("finish", "reopen", "resume"):
        lesson.does(do)
    again = lesson.look().session
    assert (again["timer"]["minutes"], again["class_goal"]) == (21, 7)
    assert again["timer"]["from"] > begun["timer"]["from"]


def test_free_play_has_no_slides_timer_or_resolution(room):
    room.does("start")
    assert room.look().session["timer"] is None
    assert room.order("show", stage="skill") != "done"
    assert room.order("resolve", text="We will listen.") != "done"
    assert room.laptop.post(url("show", room.session), {"stage": "skill"}).status_code == 400
    room.does("show", stage="village")


def test_finishing_late_does_not_pull_the_projector_back(lesson):
    lesson.does("start")
    lesson.does("show", stage="village")
    lesson.does("finish")
    assert lesson.look().session["stage"] == "village"


def test_a_resolution_stays_text_and_is_exported_and_erased(lesson):
    def stored():
        return Session.objects.get().resolution

    text = "<b>We</b> will help Ana, " + "and then some more, " * 5 + "always."
    lesson.does("resolve", text=f" {text}\0\n")
    assert lesson.order("resolve", text="x" * 151) != "done"
    lesson.does("show", stage="resolution")
    assert "&lt;b&gt;We" in lesson.laptop.get(url("slide", lesson.session)).text
    exported = json.loads(lesson.laptop.get(url("export_session", lesson.session)).content)
    assert (exported["plan"], exported["resolution"]) == (6, text)
    assert "Ana" not in json.dumps(exported["log"])

    assert "Our resolution" in lesson.laptop.get(url("erase_pupil", lesson.pk("Ana"))).text
    lesson.erase(lesson.pk("Ana"))
    assert stored() == text.replace("Ana", "[…]") == lesson.look().session["resolution"]
    retention.erase_names(lesson.session)
    assert lesson.order("resolve", text=text) != "done"
    assert stored() == ""


def test_towers_outlive_rounds_and_names_but_not_an_undo(new_room):
    room = new_room(level="first-steps")
    tablet = room.tablet()
    room.does("start")
    for towers in (1, 2):
        tablet.play_until("over")
        assert village_of(room.session.school_class).towers == towers
        if towers == 1:
            room.at_table("next-round", mode="cooperative", level="first-steps")
    assert room.at_table("undo") == "done"
    retention.erase_names(room.session)
    assert village_of(room.session.school_class).towers == 1


@pytest.mark.parametrize("count", [0, 1, 27, 170, 600])
@pytest.mark.parametrize(("width", "height"), [(1600, 680), (510, 450)])
def test_every_tower_has_a_plot_of_its_own(count, width, height):
    buildings = [Building(n, ("red",) * (2 + n % 5)) for n in range(count)]
    laid = streets(buildings, width, height)
    plots = [plot for street in laid for plot in street.plots]
    assert sorted(plot.building.session for plot in plots) == list(range(count))
    assert all(0 < x < width and 0 < y < plot.y < height for plot in plots for x, y in plot.roof)
    for street in laid:
        assert all(a.roof[-1][0] < b.roof[0][0] for a, b in combinations(street.plots, 2))


@pytest.mark.parametrize("number", all_plans())
def test_each_plan_prints_on_one_page(number, tmp_path):
    out = tmp_path / "plan.pdf"
    call_command("print", "plan", lesson=str(number), language="fr", out=out)
    [page] = PdfReader(out).pages
    text = page.extract_text()
    assert all(words in text for words in (f"Séance {number} sur", "CPS", "Trace écrite"))


@pytest.mark.parametrize(
    ("part", "number", "told"),
    [("plan", "0", "Choose the lesson from 1, 2"), ("kit", "1", "plan only")],
)
def test_a_wrong_lesson_gets_one_sentence(part, number, told, tmp_path):
    with pytest.raises(CommandError, match=told):
        call_command("print", part, lesson=number, out=tmp_path / "plan.pdf")
