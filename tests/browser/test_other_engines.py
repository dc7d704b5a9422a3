"""One lesson in WebKit, which is Safari's engine, and one in Firefox."""

from itertools import cycle

import pytest
from django.urls import reverse

from debloc_site import bundles
from debloc_site.demo import pupils
from debloc_site.demo.browser import Browser
from debloc_site.demo.screen import LiveScreen
from tests.browser import engines
from tests.lessons import TRIO, phase, play_until, signed_in

GOES = 7
# Two quick clicks on one spot are a double click.
SPOTS = cycle([0.2, 0.8])
AWAITED = "state.acting && !('sent' in state) && !document.documentElement.matches('.settling')"
CHOICE = "($('.choice[data-likely]') ?? $('.choice'))"
ITS_SQUARE = f"$(`[data-spot='${{{CHOICE}.dataset.square}}']`)"


@pytest.fixture(params=[engines.webkit, engines.firefox])
def engine(request, site, monkeypatch):
    script = bundles.script
    monkeypatch.setattr(bundles, "script", lambda name: engines.LISTENER + script(name))
    with request.param() as opened:
        yield opened


def join(engine, device, lesson, name, *friends):
    """Returns a socket client on the same device, to bring the game to any point."""
    for friend in friends:
        page = pupils.join(device, lesson.link(), pupil=lesson.pupil(friend).pk)
    twin = lesson.keep(LiveScreen(device, page))
    engine.open(f"{lesson.site}{lesson.link()}?add=1")
    engine.click(f"$('button[name=pupil][value=\"{lesson.pupil(name).pk}\"]')")
    engine.wait_for(f"$('.chair[data-mine]')?.textContent === '{name}'")
    lesson.teacher_does("start")
    return twin


def take_a_go(engine):
    engine.wait_for(f"{AWAITED} && !('playback' in state)")
    version = engine.value("state.version")
    if not engine.value("Boolean($('.main'))"):
        engine.click(f"{ITS_SQUARE} ?? {CHOICE}")
    engine.click("$('.main')", next(SPOTS))
    engine.wait_for(f"state.version !== '{version}'")


def play_to_the_end(engine, twin):
    for _ in range(GOES):
        take_a_go(engine)
    engine.value("sockets.forEach((socket) => socket.close())")
    engine.wait_for("sockets.length > 1 && sockets[sockets.length - 1].readyState === 1")
    take_a_go(engine)
    # Drawing every move of the rest would take minutes.
    page = engine.driver.current_url
    engine.open("about:blank")
    play_until([twin], phase("over"))
    engine.open(page)
    engine.wait_for("state.screen === 'over' && $('.party')?.textContent.includes('Ana')")


def test_a_lesson_runs_without_a_script_error(engine, lessons, teacher):
    device = Browser(lessons.site)
    device.get("/j/")
    engine.open(lessons.site + reverse("accounts:login"))
    engine.keep_cookies(device.cookies)
    engine.open(f"{lessons.site}/j/#fail")
    assert engine.value("isSecureContext") is False
    assert "on purpose" in engine.wait_for("localStorage.errors")
    engine.value("localStorage.clear()")

    for names, mode in [(TRIO[:2], "competitive"), (TRIO, "cooperative")]:
        lesson = lessons.prepare(names, mode=mode)
        play_to_the_end(engine, join(engine, device, lesson, *names))

    engine.keep_cookies(signed_in(lessons.site, teacher).cookies)
    drawn = {
        "classrooms:console": "$('article')?.textContent.includes('Ana')",
        "classrooms:projector": "document.body.innerText.includes('Table 1')",
        "reports:session": "$('.board')?.getBoundingClientRect().width > 0",
    }
    for route, sign in drawn.items():
        engine.open(lessons.site + reverse(route, args=[lesson.session.pk]))
        engine.wait_for(sign)
    assert engine.errors() == []
