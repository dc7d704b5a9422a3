"""The observation grid, a child's goals, and the page for a review meeting."""

from datetime import timedelta
from itertools import permutations

import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms.models import Attempt, Goal, Observation, Pupil, SchoolClass, Session
from classrooms.observing.watching import unwatched
from classrooms.preparing import class_list
from tests.classrooms.teacher.pages import finish, start, submit, url
from tests.lessons import make_session
from tests.reports.paper import texts_of
from tests.reports.readers import words_in


@pytest.fixture
def session(teacher):
    made = make_session(teacher, ["Ana", "Bo", "Cy"], ["Di", "Ed", "Flo"])
    start(made)
    return made


def pupil(name):
    return Pupil.objects.get(first_name=name)


def ago(days):
    return timezone.localdate() - timedelta(days=days)


def tap(name, row="proposes", help="alone", seconds_ago=0, days_ago=0):
    at = timezone.now().timestamp() - seconds_ago
    return {"pupil": pupil(name).pk, "row": row, "help": help, "day": str(ago(days_ago)), "at": at}


def send(client, session, *taps):
    return client.post(url("tapped", session), list(taps), "application/json").json()


def children(grid):
    return {child["name"]: child for group in grid["groups"] for child in group["children"]}


def set_goal(client, name, text):
    return submit(client, client.get(url("new_goal", pupil(name))), text=text)


def journal(client, name):
    return words_in(client.get(reverse("reports:journal", args=[pupil(name).pk])).text)


def review(client, name, **options):
    return client.get(reverse("reports:journal_pdf", args=[pupil(name).pk]), options, follow=True)


def test_the_last_tap_on_a_box_stands_in_whatever_order_and_however_often_they_arrive(
    client, session
):
    for last in ("helped", ""):
        taps = [tap("Ana", seconds_ago=9), tap("Ana", help="", seconds_ago=6)]
        for order in permutations([*taps, tap("Ana", help=last, seconds_ago=3)]):
            Observation.with_emptied.all().delete()
            for one in [*order, order[0]]:
                boxes = send(client, session, one)["grid"]["boxes"]
            assert list(boxes.values()) == ([last] if last else [])
            assert pupil("Ana").observations.count() == bool(last)


def test_a_box_can_still_be_emptied_after_the_clock_is_set_back(client, session):
    send(client, session, tap("Ana"))
    Observation.objects.update(tapped_at=timezone.now() + timedelta(days=1))
    assert send(client, session, tap("Ana", help=""))["grid"]["boxes"] == {}


def test_a_tap_that_cannot_be_kept_is_counted_and_spoils_no_other(client, session, outsider):
    make_session(outsider, ["Stranger"])
    goal = pupil("Bo").goals.create(text="Waits.")
    late = tap("Cy")
    client.post(url("erase_pupil", pupil("Cy")))
    wrong = [tap("Stranger"), tap("Ana", goal.pk), tap("Ana", days_ago=-2), tap("Ana", help="x")]
    answer = send(client, session, late, *wrong, tap("Bo") | {"at": 1e300})
    assert (answer["lost"], answer["grid"]["boxes"]) == (5, {f"{pupil('Bo').pk} proposes": "alone"})


@pytest.mark.parametrize("body", [b"", b"{}", b'[{"pupil": 1}]', b'[{"day": "\xff"}]', b"[" * 9999])
def test_what_is_not_a_list_of_taps_is_refused(client, session, body):
    assert client.post(url("tapped", session), body, "application/json").status_code == 400


def test_the_grid_tells_whom_she_has_not_watched_today_and_lately(client, session):
    goal = pupil("Di").goals.create(text="Waits.")
    earlier = [tap("Bo", days_ago=7), tap("Cy", days_ago=40), tap("Ed"), tap("Ed", help="")]
    grid = send(client, session, tap("Ana", "nothing"), tap("Di", goal.pk), *earlier)["grid"]
    lately = [name for name, child in children(grid).items() if child["watched_lately"]]
    assert lately == ["Ana", "Bo", "Di"]
    missed = unwatched(session.school_class, Pupil.objects.all(), since=ago(0))
    assert [(one.name, day) for one, day in missed] == [
        *[("Ed", None), ("Flo", None), ("Cy", ago(40)), ("Bo", ago(7))]
    ]


def test_a_whole_class_at_one_table_is_shown_six_at_a_time_and_absentees_apart(client, teacher):
    session = make_session(teacher, [f"Pupil {n}" for n in range(16)], teams=True, players=4)
    session.places.filter(pupil=pupil("Pupil 0")).update(status="absent")
    Pupil.objects.filter(first_name="Pupil 1").update(adult=True)
    groups = send(client, session)["grid"]["groups"]
    assert [(one["label"], len(one["children"])) for one in groups] == [
        *[("1·1", 4), ("1·2", 5), ("1·3", 5), ("Away", 1)]
    ]


def test_after_the_lesson_the_grid_opens_on_the_day_it_was_played(client, session):
    finish(session)
    session.events.update(at=timezone.now() - timedelta(days=3))
    assert client.get(url("observe", session)).context["grid"]["day"] == ago(3)
    assert client.get(url("observe", session), {"day": ago(9)}).context["grid"]["day"] == ago(9)
    assert "Choose today" in client.get(url("observe", session), {"day": ago(-2)}).text


def test_no_screen_in_the_room_is_sent_what_she_observes(client, lessons):
    lesson = lessons.prepare()
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    goal = pupil("Ana").goals.create(text="Waits calmly")
    send(client, lesson.session, tap("Ana", "reconsiders"), tap("Ana", goal.pk, "occasional"))
    lesson.teacher_does("finish")
    tablet.refresh()
    heartbeat = {"type": "heartbeat", "seen": {}}
    shown = [
        str(vars(tablet)),
        client.post(url("projector_live", lesson.session), heartbeat, "application/json").text,
        client.get(reverse("reports:debrief", args=[lesson.session.pk])).text,
        client.get(url("console", lesson.session)).text,
    ]
    assert all("Ana" in text for text in shown[:2])
    assert not [word for word in ("calmly", "reconsiders", "occasional") if word in str(shown)]


def test_a_child_has_two_goals_at_most_and_an_ended_one_keeps_its_days(client, session):
    set_goal(client, "Ana", "Waits for her turn")
    assert "has that goal already" in set_goal(client, "Ana", "Waits for her turn").text
    set_goal(client, "Ana", "Says <why>")
    assert "two goals at most" in set_goal(client, "Ana", "Smiles").text
    waits = Goal.objects.first()
    send(client, session, tap("Ana", waits.pk, "regular", days_ago=7))
    client.post(url("change_goal", pupil("Ana"), waits), {"do": "end"})
    set_goal(client, "Ana", "Smiles")
    client.post(url("change_goal", pupil("Ana"), waits), {"do": "resume"})
    goals = children(send(client, session)["grid"])["Ana"]["goals"]
    assert [goal["text"] for goal in goals] == ["Says <why>", "Smiles"]
    assert "Waits for her turn Regular help" in journal(client, "Ana")


def test_the_review_page_has_the_aids_and_each_day_and_names_no_other_child(client, session):
    Pupil.objects.update(aids={"input": "one-switch", "speech": True}, easy_landing=True)
    submit(client, set_goal(client, "Ana", "Asks Bo for help"))
    goal = Goal.objects.get().pk
    seen = [tap("Ana", "helps", "helped", days_ago=7), tap("Ana", "nothing", days_ago=7)]
    send(client, session, *seen, tap("Ana", goal, "not-done"), tap("Bo", "reasons"))
    session.notes.create(pupil=pupil("Ana"), text="Tired of Cy today.")
    assert "Tired of Cy today. Private" in journal(client, "Ana")
    [words] = texts_of(review(client, "Ana").content)
    assert "Easy landing · Read aloud · One switch, with automatic scanning" in words
    assert "1. Asks [another pupil] for help" in words
    assert words.index("gives a roll, with help") < words.index("1. Not done")
    assert not [word for word in ("Bo", "Tired", "reason", "nothing to") if word in words]
    check = review(client, "Ana", private=1)
    assert "<mark>Cy</mark>" in check.text
    assert "Tired of [another pupil] today." in texts_of(submit(client, check).content)[0]


def test_a_year_of_observations_still_makes_one_page_which_says_what_it_leaves_out(client, session):
    signs = ("proposes", "reasons", "helps")
    send(client, session, *(tap("Ana", sign, days_ago=7 * n) for n in range(36) for sign in signs))
    session.notes.create(pupil=pupil("Ana"), text="A long day. " * 800, prints=True)
    [words] = texts_of(review(client, "Ana").content)
    assert "(cut short)" in words
    assert "and the days before are left out" in words


def test_goals_follow_a_child_to_a_colleague_s_class_and_observations_stay(
    client, session, outsider
):
    set_goal(client, "Ana", "Waits calmly")
    send(client, session, tap("Ana", "reasons"))
    class_list.move([pupil("Ana")], SchoolClass.objects.create(teacher=outsider, name="CM1"))
    hers = journal(client, "Ana")
    client.force_login(outsider)
    theirs = journal(client, "Ana")
    assert ("Gives a reason" in hers, "Waits calmly" in hers) == (True, False)
    assert ("Gives a reason" in theirs, "Waits calmly" in theirs) == (False, True)


@pytest.fixture
def observed(client, session):
    submit(client, set_goal(client, "Ana", "Helps Bo"))
    submit(client, set_goal(client, "Bo", "Thanks Ana"))
    goal = pupil("Ana").goals.get().pk
    send(client, session, tap("Ana"), tap("Ana", "asks", ""), tap("Ana", goal, "regular"))
    return session


def test_exports_hold_observations_and_goals(client, observed):
    today = str(ago(0))
    ana = client.get(url("export_pupil", pupil("Ana"))).json()
    assert ana["observations"] == [{"day": today, "sign": "proposes", "help": "alone"}]
    [goal] = ana["goals"]
    assert (goal["text"], goal["attempts"]) == ("Helps […]", [{"day": today, "help": "regular"}])
    whole = client.get(url("export_class", observed.school_class)).json()
    [lesson] = whole["sessions"]
    assert [len(whole["goals"]), len(lesson["observations"]), len(lesson["attempts"])] == [2, 1, 1]


def test_erasing_a_pupil_leaves_nothing_of_what_she_saw(client, observed):
    submit(client, client.get(url("erase_pupil", pupil("Ana"))))
    assert (Observation.with_emptied.count(), Attempt.with_emptied.count()) == (0, 0)
    assert Goal.objects.get().text == "Thanks […]"


def test_observations_go_with_a_session_s_names_and_a_goal_some_time_after_its_end(
    client, observed
):
    finish(observed)
    pupil("Ana").goals.update(ended_on=ago(400))
    client.get("/")
    assert Goal.objects.count() == 2
    long_ago = timezone.now() - timedelta(days=400)
    Session.objects.update(opened_at=long_ago, names_warned_at=long_ago + timedelta(days=300))
    client.get("/")
    assert (Observation.with_emptied.count(), Attempt.with_emptied.count()) == (0, 0)
    assert Goal.objects.get().text == "Thanks Ana"
