"""What the teacher does from her console."""

from datetime import timedelta
from io import BytesIO

import pytest
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from classrooms.lesson import keeping
from classrooms.models import Session
from classrooms.preparing.class_list import tell_screens
from debloc_site.data import backups
from games import history
from games.engine.record import replay
from tests.lessons import TRIO, phase, play_until


@pytest.fixture
def lesson(lessons):
    return lessons.prepare(TRIO, ["Di", "Ed", "Flo", "Gus", "Hal"], level="teamwork")


@pytest.fixture
def tablet(lesson):
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    return tablet


def states(lesson):
    return [table["state"] for table in lesson.console.tables.values()]


def needs(lesson):
    lesson.console.refresh()
    return [need["why"] for need in lesson.console.pulse["needs"][str(lesson.table().pk)]]


def next_round(lesson, number, mode, level="discovery"):
    table = lesson.table(number)
    lesson.teacher_does("next-round", table=table.pk, game=table.game_id, mode=mode, level=level)
    return [len(seat["people"]) for seat in lesson.console.tables[table.pk]["seats"]]


def test_she_starts_and_pauses_one_table_or_all(lesson):
    lesson.teacher_does("start", table=lesson.table(2).pk)
    assert states(lesson) == ["waiting", "playing"]
    lesson.teacher_does("start")
    lesson.teacher_does("pause")
    lesson.teacher_does("resume", table=lesson.table(1).pk)
    assert states(lesson) == ["playing", "paused"]


def test_a_pause_that_arrives_twice_does_not_pause_again(lesson, tablet):
    pause = lesson.console.command("pause")
    lesson.console.send(pause)
    lesson.teacher_does("resume")
    assert lesson.console.send(pause)["type"] == "done"
    assert states(lesson) == ["playing", "playing"]


def test_undo_takes_a_mis_tap_back_and_the_same_roll_comes_again(lesson, tablet):
    assert lesson.undo()["reason"] == "nothing-to-undo"
    rolled = play_until([tablet], phase("move"))["roll"]
    lesson.undo()
    tablet.wait(lambda: tablet.table["game"]["phase"] == "roll")
    assert play_until([tablet], phase("move"))["roll"] == rolled


def test_easing_the_rules_waits_for_the_pending_move(lesson, tablet):
    play_until([tablet], phase("move"))
    bad = {"do": "adjust", "by": "master", "settings": {"open_cards": 9}}
    refused = lesson.console.do("act", table=lesson.table().pk, action=bad, **tablet.seen())
    assert refused["reason"] == "malformed"

    lesson.teacher_acts("adjust", settings={"ordered": False})
    assert lesson.console.staff[lesson.table().pk]["held"] == {"ordered": False}
    scene = play_until([tablet], phase("roll"))
    assert not any(card["ordered"] for card in scene["cards"])
    assert replay(history.as_record(lesson.table().game)) == lesson.table().game.position


def test_the_log_says_who_really_chose(lesson, tablet):
    lesson.teacher_acts("designate", player="red", chosen_by="child")
    lesson.teacher_acts("draw", by="red", chosen_by="child")
    lesson.teacher_acts("draw", by="blue", chosen_by="teacher")
    lesson.session.school_class.pupils.update(helped=True)
    tell_screens(lesson.session.school_class)
    play_until([tablet], phase("agree"))
    actors = lesson.table().game.events.values_list("actor", flat=True)
    assert list(actors) == ["teacher", "helped", "teacher", "helped"]


def test_a_pupils_easy_landing_is_theirs_alone(lesson):
    lesson.session.school_class.pupils.filter(first_name="Bo").update(easy_landing=True)
    lesson.teacher_does("start")
    assert lesson.table().game.position.settings.easy_landing == ["blue"]


def test_a_win_offers_the_next_level_and_a_new_round_keeps_the_first(lesson, tablet):
    play_until([tablet], phase("over"))
    assert needs(lesson) == ["round-over"]
    assert lesson.console.staff[lesson.table().pk]["next_level"] == "expert"
    next_round(lesson, 1, "cooperative", "expert")
    rounds = [(one.level, one.game.position.towers_built) for one in lesson.table().rounds.all()]
    assert rounds == [("teamwork", 3), ("expert", 0)]
    assert len(lesson.console.tables[lesson.table().pk]["earlier"]) == 3


def test_five_pupils_pair_up_for_the_competitive_game_and_part_again(lesson, tablet):
    assert next_round(lesson, 2, "competitive") == [2, 1, 1, 1]
    assert next_round(lesson, 2, "cooperative") == [1, 1, 1, 1, 1]


def test_the_console_says_why_a_table_needs_her(lesson, tablet):
    tablet.refresh()
    lesson.wait_long()
    assert needs(lesson) == ["long-wait"]
    play_until([tablet], phase("agree"))
    lesson.wait_long()
    lesson.teacher_acts("choose", by="red", card=0, square="r0")
    assert needs(lesson) == ["stuck-agreeing"]
    lesson.teacher_does("pause")
    cache.clear()
    assert needs(lesson) == ["device-gone"]


def test_the_console_suggests_an_end_when_nobody_captures(lesson, tablet):
    next_round(lesson, 1, "competitive")
    game = lesson.table().game
    game.state["rolls"] = 40
    game.save()
    keeping.forget_all()
    assert "no-captures" in needs(lesson)


def test_a_silence_is_logged_when_the_tablet_is_heard_again(lesson, tablet):
    since = timezone.now() - timedelta(seconds=40)
    cache.set(f"heard-at:{lesson.session.devices.get().pk}", since.timestamp())
    tablet.refresh()
    away = lesson.session.events.filter(kind="away").last()
    assert away.data == {"colours": ["red", "blue", "yellow"], "since": since.isoformat()}


def test_after_finishing_any_tablet_may_carry_on_from_the_same_position(lesson, tablet):
    scene = play_until([tablet], phase("move"))
    lesson.teacher_does("finish")
    assert lesson.console.do("resume")["reason"] == "finished"
    lesson.teacher_does("reopen")
    tablet.wait(lambda: tablet.left)
    another = lesson.tablet()
    lesson.teacher_does("resume")
    assert another.table["game"] == scene


def test_a_finished_session_soon_leaves_no_name_on_its_tablets(lesson, tablet):
    lesson.teacher_does("finish")
    Session.objects.update(finished_at=timezone.now() - timedelta(hours=1))
    tablet.refresh()
    assert tablet.left


def test_she_is_asked_about_tablets_again_only_on_a_new_day(lesson, tablet):
    def freed_after(*commands):
        for command in commands:
            lesson.teacher_does(command)
        return lesson.console.staff[lesson.table().pk]["seats_freed"]

    assert not freed_after("pause")
    assert freed_after("finish", "reopen")
    assert not freed_after("resume", "pause")


def test_nobody_has_waited_long_at_a_table_that_robots_kept(lesson):
    lesson.teacher_does("start")
    lesson.wait_long()
    assert needs(lesson) == ["unclaimed"]
    lesson.tablet()
    assert needs(lesson) == []


@pytest.mark.parametrize(("names", "second"), [(TRIO, "waiting"), ([], "playing")])
def test_start_all_leaves_empty_tables_unless_all_are_empty(lessons, names, second):
    lesson = lessons.prepare(names, [], listed=False)
    lesson.teacher_does("start")
    assert states(lesson) == ["playing", second]
    assert Session.objects.get().stage == "boards"


@pytest.mark.sqlite
def test_screens_that_are_ahead_of_a_restored_backup_are_told_at_once(
    lesson, tablet, settings, tmp_path, admin_client
):
    settings.DATA_DIR = tmp_path
    backups.write(backup := BytesIO())
    play_until([tablet], lambda scene: scene["version"] >= 10)
    for screen in (tablet, lesson.console):
        screen.refresh()
        assert "ahead" not in screen.pulse
    form = {"file": SimpleUploadedFile("backup.zip", backup.getvalue()), "overwrite": "on"}
    assert admin_client.post(reverse("backups:page"), form).status_code == 302
    assert tablet.do("act", action={"do": "roll", "by": "red"}, **tablet.seen())["type"] != "done"
    for screen in (tablet, lesson.console):
        screen.refresh()
        assert screen.pulse["ahead"]
