"""A secret card reaches its teller's tablet, and nothing else."""

import json
import re

import pytest
from django.urls import reverse

from classrooms import access
from classrooms.lesson import keeping
from debloc_site.demo.browser import Browser
from debloc_site.demo.screen import LiveScreen
from tests.lessons import make_session, phase, play_until

FOUR = {"red": "Ana", "blue": "Bo", "yellow": "Cy", "green": "Di"}
SECRET = {"secret_cards": True}
# A form's token and the projector's pass, which is dated to the second.
TOKENS = re.compile(r'csrf\w*"?(?: value)?="\w+"|/projector/[^/"]+:[^/"]+/')
REVISION = re.compile(r'"revision":\d+,')  # Opening the console raises them.


def act(tablet, do, by, **fields):
    tablet.refresh()
    answer = tablet.do("act", action={"do": do, "by": by, **fields}, **tablet.seen())
    assert answer["type"] == "done", answer
    return tablet.table["game"]


def secrets_on(tablet):
    tablet.refresh()
    return [seat["secret"] for seat in tablet.mine["seats"].values() if "secret" in seat]


@pytest.fixture
def lesson(lessons):
    return lessons.prepare(FOUR.values(), changes=SECRET)


@pytest.fixture
def tablets(lesson):
    """With "fewer choices", whose ranking must not know the card either."""
    lesson.session.school_class.pupils.update(aids={"fewer": True})
    tablets = {colour: lesson.tablet(name) for colour, name in FOUR.items()}
    lesson.teacher_does("start")
    return tablets


def projector_of(lesson):
    browser = Browser(lesson.site)
    link = reverse("classrooms:projector_pass", args=[access.projector_pass(lesson.session)])
    return lesson.keep(LiveScreen(browser, browser.get(link).path))


def all_that_it_can_get(screen):
    """Its page, and every view afresh: over HTTP, then on a new socket."""
    page = screen.browser.get(screen.url.removesuffix("live")).text
    text = screen.browser.post(screen.url, '{"type":"heartbeat","seen":{}}').text
    views = json.loads(REVISION.sub("", text))
    assert any(view["type"] == "table" for view in views)
    with LiveScreen(screen.browser, screen.url) as again:
        assert again.socket
        heard = json.dumps([again.tables, again.staff, again.mine], separators=(",", ":"))
    views = [view for view in views if view["type"] != "pulse"]
    return TOKENS.sub("", page), views, REVISION.sub("", heard)


def pages_that_she_may_project(lesson):
    session, table = lesson.session.pk, lesson.table().pk
    links = [
        reverse("classrooms:replay", args=[table, 1]),
        reverse("reports:debrief", args=[session]),
    ]
    pages = [lesson.console.browser.get(link) for link in links]
    assert [page.path for page in pages if page.status == 200] == links
    return [TOKENS.sub("", page.text) for page in pages]


def swap_the_deck(lesson):
    """Another card is the secret, in another order, and all else is as it was."""
    game = lesson.table().game
    deck = [card | {"colours": card["colours"][::-1]} for card in game.state["undrawn"][::-1]]
    game.state["undrawn"], game.setup["deck"] = deck, deck
    game.save()
    keeping.forget_all()


def test_nothing_that_another_screen_can_get_depends_on_the_card(lesson, tablets):
    scene = play_until(tablets.values(), phase("tell"))
    teller = tablets[scene["telling"]["teller"]]
    others = [*(one for one in tablets.values() if one is not teller), projector_of(lesson)]
    others.append(lesson.console)

    for colour in ["red", "blue", None]:
        before, card = list(map(all_that_it_can_get, others)), secrets_on(teller)
        pages = pages_that_she_may_project(lesson)
        swap_the_deck(lesson)
        assert list(map(all_that_it_can_get, others)) == before
        assert pages_that_she_may_project(lesson) == pages
        (view,) = all_that_it_can_get(teller)[1]
        (seat,) = view["mine"]["seats"].values()
        assert [seat["secret"]] != card
        if colour:
            scene = act(tablets[scene["player"]], "lay", scene["player"], colour=colour)


def test_it_stays_secret_after_a_mismatch_and_comes_into_play_once_built(tablets):
    scene = play_until(tablets.values(), phase("tell"))
    (card,) = secrets_on(tablets[scene["telling"]["teller"]])
    for colour in [*card[::-1], *card]:
        assert scene["cards"] == []
        assert sum(len(secrets_on(tablet)) for tablet in tablets.values()) == 1
        scene = act(tablets[scene["player"]], "lay", scene["player"], colour=colour)
    assert [shown["colours"] for shown in scene["cards"]] == [card]
    assert not any(map(secrets_on, tablets.values()))


def test_it_follows_the_telling_to_a_partner_and_leaves_a_tablet_that_a_robot_plays_for(
    lesson, tablets
):
    telling = play_until(tablets.values(), phase("tell"))["telling"]
    drawer, partner = telling["teller"], telling["listener"]
    card = secrets_on(tablets[drawer])
    act(tablets[drawer], "entrust", drawer, to=partner)
    assert (secrets_on(tablets[drawer]), secrets_on(tablets[partner])) == ([], card)

    lesson.teacher_does("stand-in", table=lesson.table().pk, colour=partner, robot=True)
    assert secrets_on(tablets[partner]) == []
    assert tablets[partner].table["game"]["telling"]["pointed"] == card[0][0]


def test_a_child_among_robots_plays_to_the_end(lessons, monkeypatch):
    monkeypatch.setattr("classrooms.lesson.upkeep._keeps_from", lambda *_: False)
    monkeypatch.setattr("classrooms.lesson.upkeep.ROBOT_BURST", 1000)
    lesson = lessons.prepare(["Ana"], changes=SECRET)
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    assert len(play_until([tablet], phase("over"))["cards"]) == 3


def test_the_next_level_keeps_them(lesson, tablets):
    table = lesson.table()
    lesson.teacher_acts("end")
    game = {"table": table.pk, "game": table.game_id}
    lesson.teacher_does("next-round", **game, mode="cooperative", level="teamwork")
    assert play_until(tablets.values(), lambda scene: scene["phase"] != "draw")["phase"] == "tell"


def test_they_are_one_box_in_a_tables_set_up(client, teacher):
    table = make_session(teacher).tables.get()
    client.force_login(teacher)
    form = {"mode": "cooperative", "level": "discovery"}
    for box, changes in [({"secret_cards": "on"}, SECRET), ({}, {})]:
        client.post(reverse("classrooms:set_up", args=[table.pk]), form | box)
        table.refresh_from_db()
        assert table.changes == changes
