"""Every plan's file, so that a new one is checked by being there."""

import re
import shutil

import pytest
from django.conf import settings
from django.utils import translation

from classrooms import limits
from classrooms.models import Table
from classrooms.models.values import Means, PlaysWith
from classrooms.term import plans
from classrooms.term.slides import thing
from classrooms.term.steps import NAMES, SLOTS, steps_of
from games import playing
from games.art import PALETTE, PICTURE_SHEET
from tests.classrooms.teacher.pages import finish, new_session, start

every_plan = pytest.mark.parametrize("plan", plans.all_plans().values(), ids=plans.all_plans())


@every_plan
def test_a_plan_is_whole_in_every_language(plan):
    assert plan.languages.keys() == dict(settings.LANGUAGES).keys()
    for words in plan.languages.values():
        assert len(words.demo) == len(plan.demo)
        assert words.say.keys() | plan.minutes.keys() <= NAMES.keys()
        assert max(map(len, words.resolutions)) <= limits.RESOLUTION_LENGTH
    french = (plans.FOLDER / f"{plan.number}.toml").read_text("utf-8").partition("[fr]")[2]
    assert not re.search(r"[^\u00a0][!?;:»]|«[^\u00a0]|'", french)


@every_plan
def test_its_pictures_exist(plan):
    things = [thing(written) for frame in plan.demo for written in frame.shows]
    pictures = {plan.landmark, *(one.picture or one.says for one in things)} - {""}
    assert pictures <= set(re.findall(r'id="(.+?)"', PICTURE_SHEET.read_text("utf-8")))
    assert {colour for one in things for colour in one.blocks} <= PALETTE.keys()


@every_plan
def test_it_fills_any_slot_and_can_be_played_in_every_way(db, plan):
    for way in PlaysWith.values:
        for slot in SLOTS:
            with translation.override("fr"):
                steps = steps_of(plan, Means(way, minutes=slot))
            minutes = {step.stage: step.minutes for step in steps}
            assert sum(minutes.values()) == slot <= minutes["boards"] * 2.5
            assert all(step.advice for step in steps)
        for young in (False, True):
            table = Table(**plan.set_up_for(Means(way, young=young)))
            assert not playing.start(table.choices(4), "").position.over


def test_a_seventh_lesson_is_one_more_file(client, school_class, tmp_path, monkeypatch, request):
    shutil.copytree(plans.FOLDER, tmp_path, dirs_exist_ok=True)
    first = (tmp_path / "1.toml").read_text("utf-8")
    (tmp_path / "7.toml").write_text(first.replace("Take turns, and agree", "Encore"), "utf-8")
    monkeypatch.setattr(plans, "FOLDER", tmp_path)
    plans.all_plans.cache_clear()
    request.addfinalizer(plans.all_plans.cache_clear)

    start(sixth := new_session(client, school_class, lesson=6))
    finish(sixth)

    assert "Lesson 7 of 7" in client.get("/").text
    assert "Encore" in client.get("/lessons/7/").text
