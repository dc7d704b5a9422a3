"""The teacher runs her tables from the console, on a phone."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from classrooms.lesson.changes import changing_session
from classrooms.models import Session, Table
from classrooms.preparing import sessions
from games.engine.seats import COLOURS
from games.models import Actor
from tests.browser.pages import PHONE, scrolls_sideways, violations
from tests.browser.teachers import LAPTOP, Console, open_as_teacher, tap
from tests.lessons import TRIO, phase, play_until

pytestmark = pytest.mark.usefixtures("tablets_stay")


@pytest.fixture
def lesson(lessons):
    return lessons.prepare(TRIO, ["Di", "Ed", "Flo"], level="teamwork")


@pytest.fixture
def tablet(lesson):
    tablet = lesson.tablet()
    lesson.teacher_does("start", table=lesson.table().pk)
    tablet.refresh()
    return tablet


@pytest.fixture
def console(lesson, new_page):
    return Console(new_page(viewport=PHONE), lesson)


def scene_when(tablet, reached):
    tablet.wait(lambda: reached(tablet.table["game"]))
    return tablet.table["game"]


def last_step(scene):
    return scene["recent"][-1] if scene["recent"] else {"action": {"do": None}}


def step_when(tablet, do):
    return last_step(scene_when(tablet, lambda scene: last_step(scene)["action"]["do"] == do))


def test_she_pauses_all_and_resumes_one(lesson, tablet, console):
    lesson.tablet(table=2)
    expect(console.card(2)).to_contain_text("3 of 3 players are here.")
    tap(console.card(2), "Start")
    expect(console.card(2)).to_contain_text("Playing")
    tap(console.page, "Pause all")
    tap(console.card(1), "Resume")
    expect(console.card(1)).to_contain_text("Playing")
    expect(console.card(2)).to_contain_text("Paused")


def test_a_table_that_calls_comes_first_until_she_has_had_time_to_go(lesson, tablet, new_page):
    page = new_page(viewport=PHONE)
    page.clock.install()
    console = Console(page, lesson)
    caller = lesson.tablet(table=2)
    lesson.teacher_does("start")
    caller.do("call", by="blue", calling=True)
    expect(console.cards.first).to_contain_text("Help asked for by Ed.")
    expect(console.page.get_by_role("alert")).to_contain_text("Table 2")
    for part in ("#toast", "#tiles", ".need.call"):
        expect(page.locator(f"{part} [translate=no]").get_by_text("Ed")).to_be_attached()
    assert violations(console.page) == []
    assert not scrolls_sideways(console.page)

    tap(console.card(2), "I’m coming")
    expect(console.card(2)).not_to_contain_text("Help asked for")
    expect(console.cards.first).to_contain_text("Table 2")
    page.clock.fast_forward("01:00")
    expect(console.cards.first).to_contain_text("Table 1")


def test_a_new_call_goes_before_the_one_that_she_has_answered(lesson, tablet, console):
    caller = lesson.tablet(table=2)
    lesson.teacher_does("start")
    tablet.do("call", by="blue", calling=True)
    tap(console.card(1), "I’m coming")
    expect(console.card(1)).not_to_contain_text("Help asked for")
    caller.do("call", by="blue", calling=True)
    expect(console.cards.first).to_contain_text("Help asked for by Ed.")


def test_a_table_has_not_disagreed_until_somebody_proposes(lesson, tablet, console):
    play_until([tablet], phase("agree"))
    lesson.wait_long()
    expect(console.card()).to_contain_text("Nobody has proposed a square yet.")
    lesson.teacher_acts("choose", by="red", card=0, square="r0")
    expect(console.card()).to_contain_text("They have not agreed on a square yet.")


def test_a_table_that_stops_at_its_goal_is_waiting_for_no_child(lessons, new_page):
    lesson = lessons.prepare(TRIO, goal=1)
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    play_until([tablet], lambda _scene: tablet.table["towers"] == 1)
    lesson.wait_long()
    need = Console(new_page(viewport=PHONE), lesson).card().locator(".need p")
    expect(need).to_have_text(["They have reached their goal, and stopped playing."])


def test_a_name_that_ends_in_an_initial_takes_no_second_full_stop(lesson, tablet, console):
    lesson.teacher_does("rename", pupil=lesson.pupil("Bo").pk, name="Adam M.")
    tablet.do("call", by="blue", calling=True)
    expect(console.card().locator(".need p")).to_have_text("Help asked for by Adam M.")


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_tiles_stay_in_sight_and_lead_to_their_tables(lessons, new_page, screen):
    lesson = lessons.prepare(*[[]] * 6, players=4)
    console = Console(new_page(viewport=screen), lesson)
    console.page.get_by_text("Open this console on my phone").scroll_into_view_if_needed()
    expect(console.card(1).get_by_role("heading")).not_to_be_in_viewport()
    tiles = console.page.get_by_role("navigation", name="Tables")
    expect(tiles).to_be_in_viewport(ratio=0.99)
    tiles.get_by_role("link", name="Table 1").click()
    expect(console.card(1).get_by_role("heading")).to_be_in_viewport()
    bar = tiles.bounding_box()
    assert console.card(1).bounding_box()["y"] >= bar["y"] + bar["height"]


def test_a_phone_leaves_two_thirds_of_its_screen_to_the_tables_in_french_too(lessons, new_page):
    lesson = lessons.prepare(TRIO, ["Di", "Ed", "Flo"])
    lesson.tablet(), lesson.tablet(table=2)
    lesson.teacher_does("start")
    console = Console(new_page(viewport=PHONE, locale="fr"), lesson)
    pause, finish = (
        console.page.get_by_role("button", name=name).bounding_box()
        for name in ("Pause générale", "Finir pour aujourd’hui")
    )
    assert finish["y"] == pause["y"]
    assert finish["width"] < pause["width"]
    assert console.card().bounding_box()["y"] <= PHONE["height"] / 3
    count = console.card().locator(".count")
    assert count.bounding_box()["height"] < 1.2 * count.locator("svg").bounding_box()["height"]


def test_she_names_the_drawer_and_settles_a_square(tablet, console):
    panel = console.more()
    tap(panel.locator("section", has_text="Who draws"), "Cy")
    assert step_when(tablet, "designate")["action"]["player"] == "yellow"

    play_until([tablet], phase("agree"))
    first_card = panel.get_by_role("group").first
    expect(first_card).to_be_visible()
    assert violations(console.page) == []
    tap(first_card, "the boat")
    assert (
        scene_when(tablet, lambda scene: scene["cards"][0]["square"])["cards"][0]["square"] == "r8"
    )


def test_she_plays_for_a_child_and_says_who_chose(tablet, console):
    play_until([tablet], phase("roll"))
    panel = console.more()
    panel.get_by_label("I chose").check()
    tap(panel, "Roll the die")
    assert step_when(tablet, "roll")["actor"] == Actor.TEACHER

    landings = panel.locator("[data-kind=landing]")
    expect(landings.first).to_contain_text("A")
    landing = landings.first.get_attribute("data-square")
    assert violations(console.page) == []
    panel.get_by_label("The child chose").check()
    panel.get_by_role("button", name="A Leave the base.").click()
    move = step_when(tablet, "move")
    assert (move["actor"], move["action"]["to"]) == (Actor.HELPED, landing)


def test_a_double_tap_undoes_once_and_she_can_skip_the_turn(tablet, console):
    before = play_until([tablet], phase("move"))
    expect(console.card()).to_contain_text("to play.")
    console.card().get_by_role("button", name="Undo").dblclick(delay=80)
    expect(console.card()).to_contain_text("to roll.")
    tap(console.more(), "Skip the turn")
    assert step_when(tablet, "skip")["number"] == before["version"] + 2


def test_undo_does_not_head_the_panel_and_says_what_it_has_done(tablet, console):
    roller = TRIO[COLOURS.index(play_until([tablet], phase("move"))["player"])]
    panel = console.more()
    expect(panel).to_contain_text("to play.")
    expect(panel.locator(".panel-body button").first).not_to_have_text("Undo")
    tap(panel, "Undo")
    expect(console.page.get_by_role("alert")).to_have_text(f"Table 1: {roller}’s roll is undone.")
    expect(panel).to_contain_text("to roll.")


def test_eased_rules_wait_for_the_move_and_who_has_an_aid_stays_folded(lesson, tablet, console):
    play_until([tablet], phase("move"))
    panel = console.more()
    expect(panel.get_by_text("Easy landing, pupil by pupil")).to_be_visible()
    expect(panel.get_by_role("button", name="Bo", exact=True)).to_be_hidden()
    tap(panel, "Make it as easy as possible")
    expect(panel).to_contain_text("as soon as this move is made")

    scene = play_until([tablet], phase("roll"))
    assert not any(card["ordered"] for card in scene["cards"])
    assert lesson.table().game.position.settings.easy_landing == ["red", "blue", "yellow"]


def test_at_the_easiest_level_she_is_offered_a_shorter_game_not_an_easier_one(lessons, new_page):
    lesson = lessons.prepare(TRIO, level="discovery")
    lesson.tablet()
    lesson.teacher_does("start")
    panel = Console(new_page(viewport=PHONE), lesson).more()
    expect(panel).to_contain_text("fewer rolls to finish")
    expect(panel).not_to_contain_text("Make it as easy as possible")
    tap(panel, "Put every card in play")
    expect(panel).not_to_contain_text("Put every card in play")
    assert lesson.table().game.position.settings.open_cards == 3


def test_two_taps_ease_one_childs_landing_and_the_wall_cannot_tell(lesson, tablet, console):
    play_until([tablet], phase("roll"))
    expect(console.card()).to_contain_text("to roll.")
    for _even_if_he_has_it in range(2):
        tap(console.about("Bo"), "Allow easy landing")
        expect(console.page.get_by_role("alert")).to_contain_text("without the exact count")
    assert lesson.table().game.position.settings.easy_landing == ["blue"]


def test_a_half_typed_name_and_an_open_fold_survive_the_game_going_on(tablet, console):
    panel = console.more()
    panel.get_by_text("Easy landing, pupil by pupil").click()
    name = panel.get_by_label("First name")
    name.fill("Mat")
    play_until([tablet], phase("move"))
    expect(panel).to_contain_text("to play.")
    console.page.keyboard.type("his")
    expect(name).to_have_value("Mathis")
    expect(panel.get_by_role("button", name="Bo", exact=True)).to_be_visible()


def test_the_keyboard_stays_in_the_panel_and_returns_to_its_button(tablet, console):
    panel = console.more()
    console.page.keyboard.press("Shift+Tab")
    expect(panel.get_by_role("button", name="End the game")).to_be_focused()
    console.page.keyboard.press("Tab")
    expect(panel.get_by_role("button", name="Close")).to_be_focused()
    console.page.keyboard.press("Escape")
    expect(console.card().get_by_role("button", name="More")).to_be_focused()


def test_ending_a_game_asks_first_and_she_picks_the_next(tablet, console):
    tap(console.more(), "End the game")
    tap(console.panel, "Cancel")
    expect(console.card()).to_contain_text("Playing")
    tap(console.more(), "End the game")
    tap(console.panel, "End it for good")
    expect(console.card()).to_contain_text("You ended this game.")

    tap(console.more(), "Short competitive game")
    tap(console.panel, "Start it now")
    expect(console.card()).to_contain_text("Competitive game, round 2")
    assert scene_when(tablet, lambda scene: scene["mode"] == "competitive")["short"]


def test_after_a_win_the_next_level_is_offered_and_warns_of_unanswered_questions(tablet, console):
    play_until([tablet], phase("over"))
    expect(console.card()).to_contain_text("3 of 3 towers")
    tap(console.card(), "Next round: Expert")
    expect(console.panel).to_contain_text("Still to answer the closing questions: Ana, Bo and Cy.")
    tap(console.panel, "Start it now")
    expect(console.card()).to_contain_text("Expert, round 2")


def test_she_finishes_for_today_and_carries_on_another_day(lesson, tablet, console):
    tap(console.page, "Finish for today")
    tap(console.panel, "Finish")
    expect(console.card()).to_contain_text("Finished for today")
    expect(console.card().locator(".situation")).to_be_empty()  # Nobody is to play.
    with console.page.expect_download() as download:
        console.page.get_by_role("link", name="Download the report").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")

    tap(console.page, "Carry on with this session")
    expect(console.card()).to_contain_text("Paused")
    tap(console.card(), "Resume")
    expect(console.panel).to_contain_text("Some pupils have no tablet yet")
    tap(console.panel, "Play, and wait for them")
    expect(console.seat("Ana")).to_have_accessible_name("Ana (Red): no tablet yet")
    expect(console.card()).to_contain_text("Playing")


def test_tablets_put_away_after_the_lesson_are_not_lost(lesson, tablet, console, monkeypatch):
    monkeypatch.setattr("classrooms.live.presence.gone", set)
    expect(console.seat("Ana")).to_have_accessible_name("Ana (Red): tablet lost")
    lesson.teacher_does("finish")
    expect(console.seat("Ana")).to_have_accessible_name("Ana (Red): Finished for today")
    expect(console.card().locator(".icon-offline")).to_have_count(0)


def test_the_code_for_her_phone_opens_in_sight(lesson, new_page):
    page = Console(new_page(viewport=LAPTOP), lesson).page
    page.get_by_text("Open this console on my phone").click()
    expect(page.get_by_label("QR code of this console")).to_be_in_viewport(ratio=0.99)


def test_a_table_added_on_another_device_appears_with_its_code(lesson, console):
    with changing_session(lesson.session.pk):
        table = lesson.session.tables.create(number=3)
    expect(console.card(3)).to_contain_text(table.code)
    expect(console.page.locator("#codes")).to_contain_text(table.code)


def test_a_console_left_open_since_last_week_notices_the_new_address(lesson, console):
    school_class = lesson.session.school_class
    school_class.printed_address = "http://last-week.test"
    school_class.save()
    console.page.clock.set_system_time(timezone.now() + timedelta(weeks=1))
    expect(console.page.get_by_text("The site’s address has changed.")).to_be_visible()


def test_a_computer_on_no_network_says_that_tablets_cannot_join(lesson, client, monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", list)
    client.force_login(lesson.teacher)
    url = reverse("classrooms:console", args=[lesson.session.pk])
    assert "on no network" in client.get(url, headers={"host": "localhost"}).text
    assert "on no network" not in client.get(url, headers={"host": "school.test"}).text


def test_one_tap_takes_the_codes_and_the_other_console_says_so(
    lessons, lesson, tablet, console, new_page
):
    notice = "The codes lead to another session of this class."
    next_week = lessons.of(sessions.repeat(lesson.session))
    other = Console(new_page(viewport=PHONE), next_week).page
    expect(other.get_by_text(notice)).to_be_visible()
    expect(console.page.get_by_text(notice)).to_be_hidden()
    assert violations(other) == []

    tap(other, "Use the codes for this session")
    expect(other.get_by_text(notice)).to_be_hidden()
    expect(console.page.get_by_text(notice)).to_be_visible()


def test_the_goal_and_the_teams_are_told_as_on_the_tablet(lessons, new_page):
    lesson = lessons.prepare(list("ABCDEFGHI"), teams=True, players=3, goal=1)
    lesson.teacher_does("start")
    console = Console(new_page(viewport=PHONE), lesson)
    expect(console.card().locator(".towers")).to_have_text("0 of 1 towerGoal")
    expect(console.seat("Red team")).to_be_visible()


def test_the_console_says_that_it_is_loading_until_it_connects(lesson, new_page):
    page = new_page(viewport=PHONE)
    page.route_web_socket("**/live", lambda socket: socket.close())
    page.route("**/live", lambda request: request.abort())
    open_as_teacher(page, lesson, "classrooms:console")
    expect(page.get_by_text("Loading the tables…")).to_be_visible()
    page.unroute("**/live")
    expect(Console(page).cards).to_have_count(2)
    expect(page.get_by_text("Loading the tables…")).to_be_hidden()


def test_a_screen_reloads_when_a_backup_takes_the_lesson_back(lesson, tablet, console):
    tap(console.page, "Pause all")
    expect(console.card()).to_contain_text("Paused")
    Table.objects.update(revision=1, paused=False)
    Session.objects.update(revision=1)
    expect(console.card()).to_contain_text("Playing")
