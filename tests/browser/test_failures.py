"""What goes wrong with tablets and school networks."""

import json
from datetime import UTC, datetime, timedelta
from itertools import count

from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.pages import over_wifi
from tests.browser.pupils import Tablet, actions
from tests.browser.teachers import Console, tap
from tests.lessons import TRIO, phase

OFFLINE = ".bubble[data-kind=offline]"
ON_SHOW = "() => ['.prompt', '.pieces', '.score'].map((it) => document.querySelector(it).innerHTML)"


def at_the_first_roll(lesson, tablet):
    tablet.reach(phase("roll"))
    assert actions(lesson, "roll") == []


def test_a_reload_or_a_new_scan_in_any_phase_shows_the_same_seats_and_position(table):
    lesson, tablet = table()

    for name in ["draw", "agree", "roll", "move", "over"]:
        scene = tablet.reach(phase(name))
        before = tablet.page.evaluate(ON_SHOW)
        if name == "move":
            tablet.page.goto(over_wifi(lesson.site) + lesson.link())
        else:
            tablet.page.reload()
        tablet.catch_up(scene)
        assert tablet.page.evaluate(ON_SHOW) == before, name


def test_two_tabs_stay_right_and_closing_one_ends_nothing(table):
    lesson, first = table()
    tab = first.page.context.new_page()
    tab.goto(first.page.url)
    second = Tablet(tab)

    second.take_a_go(second.go_by_touch)
    first.wait_for("state.version === '1'")
    tab.close()
    first.take_a_go(first.go_by_touch)

    assert len(actions(lesson, "draw")) == 2


def test_a_socket_that_dies_silently_is_noticed_and_mended_and_no_tap_is_lost(table):
    lesson, tablet = table()
    at_the_first_roll(lesson, tablet)

    tablet.page.context.set_offline(True)
    tablet.go_by_touch()
    expect(tablet.page.locator(OFFLINE)).to_be_visible(timeout=10_000)
    tablet.page.context.set_offline(False)

    expect(tablet.page.locator(OFFLINE)).to_be_hidden(timeout=5_000)
    tablet.shows("move")
    assert len(actions(lesson, "roll")) == 1


def test_a_command_is_sent_again_until_it_is_answered_and_counts_once(lessons, new_page):
    lesson, page, sent = lessons.prepare(TRIO), new_page(has_touch=True), []

    def lose_the_first_answer(route):
        message = route.request.post_data_json
        if message["type"] == "command":
            sent.append(message)
            if len(sent) == 1:
                assert tablet.twin.send(message)["type"] == "done"
                return route.abort()
        return route.continue_()

    page.route_web_socket("**/live", lambda socket: socket.close())
    page.route("**/live", lose_the_first_answer)
    tablet = Tablet.of(page, lesson)
    lesson.teacher_does("start")
    tablet.shows("draw")

    with page.expect_response(lambda it: it.request.post_data_json["type"] == "command"):
        tablet.go_by_touch()

    assert sent[0] == sent[1]
    assert len(actions(lesson, "draw")) == 1


def test_a_late_view_is_dropped(lessons, new_page):
    lesson, page, sockets = lessons.prepare(TRIO), new_page(), []
    page.route_web_socket("**/live", lambda socket: sockets.append(socket))
    tablet = Tablet.of(page, lesson)
    lobby = {"type": "table", "table": tablet.twin.table, "mine": tablet.twin.mine}
    lesson.teacher_does("start")
    tablet.shows("draw")
    page.evaluate("""window.screens = [];
      new MutationObserver(([{target}]) => screens.push(target.dataset.screen))
        .observe(document.querySelector(".tablet"), { attributeFilter: ["data-screen"] })""")

    sockets[-1].send(json.dumps(lobby))
    lesson.teacher_does("pause")
    tablet.shows("paused")

    assert "waiting" not in page.evaluate("screens")


def test_a_phone_that_is_behind_with_its_news_does_not_make_her_tap_look_late(lessons, new_page):
    lesson, page = lessons.prepare(TRIO), new_page()

    def lag(phone):
        pulses = count()

        def hand_on(text):
            message = json.loads(text)
            if message["type"] == "pulse" and next(pulses):
                message |= {"now": message["now"] - 15_000, "has_codes": False}
            phone.send(json.dumps(message))

        phone.connect_to_server().on_message(hand_on)

    page.route_web_socket("**/live", lag)
    console = Console(page, lesson)
    expect(page.locator("#elsewhere")).to_be_visible()

    tap(console.page, "Lock joining")

    expect(page.locator("#locked")).to_be_visible()


def test_once_the_servers_clock_is_put_back_her_taps_are_timed_by_it(lessons, new_page):
    lesson, page, sent = lessons.prepare(TRIO), new_page(), []

    def an_hour_fast_at_first(phone):
        pulses, server = count(), phone.connect_to_server()

        def hand_on(text):
            message = json.loads(text)
            if message["type"] == "pulse":
                fast = {"now": message["now"] + 3_600_000}
                message |= {"has_codes": False} if next(pulses) else fast
            phone.send(json.dumps(message))

        server.on_message(hand_on)
        phone.on_message(lambda text: (sent.append(json.loads(text)), server.send(text)))

    page.route_web_socket("**/live", an_hour_fast_at_first)
    console = Console(page, lesson)
    expect(page.locator("#elsewhere")).to_be_visible()

    tap(console.page, "Lock joining")

    expect(page.locator("#locked")).to_be_visible()
    lock = next(message for message in sent if message.get("do") == "lock")
    assert lock["tapped_at"] / 1000 < timezone.now().timestamp() + 1


def test_where_websockets_are_blocked_a_whole_game_plays_over_http_by_keyboard(lessons, new_page):
    lesson, page = lessons.prepare(TRIO), new_page()
    page.route_web_socket("**/live", lambda socket: socket.close())
    tablet = Tablet.join(page, lesson.site + lesson.link())
    lesson.teacher_does("start")

    tablet.play_to_the_end(lambda: tablet.go_by_key("Enter"))

    assert lesson.table().game.position.finished
    expect(tablet.button("Next")).to_be_focused()
    expect(tablet.heard.filter(has_text="connection")).to_have_count(0)


def test_a_page_reloads_itself_when_the_site_is_upgraded(table, settings):
    _, tablet = table()

    settings.BUILD = "upgraded"

    expect(tablet.page.locator("html")).to_have_attribute("data-build", "upgraded")
    tablet.shows("draw")


def test_a_refusal_is_shown_in_a_childs_words_and_play_goes_on(lessons, new_page):
    lesson, page = lessons.prepare(TRIO), new_page(has_touch=True)

    def skip_the_turn_first(route):
        if route.request.post_data_json["type"] == "command" and not actions(lesson, "skip"):
            lesson.console.wait(lambda: lesson.console.seen() == tablet.twin.seen())
            lesson.teacher_acts("skip")
        route.continue_()

    page.route_web_socket("**/live", lambda socket: socket.close())
    page.route("**/live", skip_the_turn_first)
    tablet = Tablet.of(page, lesson)
    lesson.teacher_does("start")
    at_the_first_roll(lesson, tablet)

    tablet.take_a_go(tablet.go_by_touch)
    expect(page.locator(".bubble")).to_have_text("The game has moved on. Look at the board again.")
    tablet.take_a_go(tablet.go_by_touch)

    assert len(actions(lesson, "roll")) == 1


def test_blocks_keep_their_colours_in_dark_mode_and_forced_colours(table):
    _, tablet = table(device={"color_scheme": "dark", "forced_colors": "active"})
    palette = {"red": "rgb(196, 16, 20)", "blue": "rgb(12, 84, 252)", "yellow": "rgb(255, 216, 0)"}

    for colour, rgb in palette.items():
        expect(tablet.page.locator(f".board .block.{colour} .face").first).to_have_css("fill", rgb)
        chip = tablet.page.locator(f".players .chip.{colour}")
        expect(chip).to_have_css("background-color", rgb)


def test_a_tablets_wrong_clock_changes_nothing(table):
    lesson, tablet = table()

    tablet.page.clock.set_system_time(datetime(2001, 1, 1, tzinfo=UTC))
    tablet.take_a_go(tablet.go_by_touch)
    tablet.page.clock.set_system_time(datetime(2099, 1, 1, tzinfo=UTC))
    tablet.take_a_go(tablet.go_by_touch)

    ages = [timezone.now() - event.at for event in lesson.table().game.events.all()]
    assert [timedelta() < age < timedelta(minutes=5) for age in ages] == [True, True]
    expect(tablet.heard.filter(has_text="connection")).to_have_count(0)


def test_any_name_is_shown_as_it_is_and_kept_from_the_translator(table):
    names = ["<b>", "=1+1", "محمد", "Léa🦄", "W" * 60, "%(name)s"]
    _, tablet = table(names)

    shown = tablet.page.locator(".players bdi[translate=no]")
    expect(shown).to_have_text(names)
    expect(tablet.page.locator("b")).to_have_count(0)
    for colour in ["purple", "black"]:
        tablet.reach(lambda scene, it=colour: scene["player"] == it)
        box = tablet.prompt.locator("bdi").bounding_box()
        assert box["x"] + box["width"] < tablet.page.viewport_size["width"]
    expect(tablet.prompt.locator("bdi")).to_have_text("%(name)s")


def test_a_tablet_that_passes_to_the_next_class_keeps_no_seat_or_name(lessons, table):
    last, tablet = table()
    following = lessons.prepare(["Di", "Ed", "Flo"])
    old_page = tablet.page.url

    Tablet.join(tablet.page, following.site + following.link(), "Di")
    tablet.page.goto(old_page)

    expect(tablet.page.locator(".chair[data-mine]")).to_have_text("Di")
    assert "Ana" not in tablet.page.content()
    assert tablet.page.evaluate("localStorage.length + sessionStorage.length") == 0
    assert not last.table().places.exclude(device=None).exists()
