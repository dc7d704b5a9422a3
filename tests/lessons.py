"""Sessions for tests, and the screens of a lesson as real socket clients."""

from contextlib import ExitStack
from datetime import timedelta
from http.cookiejar import Cookie
from random import Random

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms import names
from classrooms.lesson.changes import changing_session, changing_table
from classrooms.models import SchoolClass, Session
from debloc_site.demo import pupils
from debloc_site.demo.browser import Browser
from debloc_site.demo.screen import LiveScreen
from games.robots.childlike import open_options

TRIO = ["Ana", "Bo", "Cy"]


def make_session(teacher, *tables, listed=True, language="en", **choices):
    """Each table is a list of first names, which get red, blue, yellow... in that order."""
    school_class = SchoolClass.objects.create(teacher=teacher, name="CE2", listed=listed)
    session = Session.objects.create(school_class=school_class, language=language, holds_code=True)
    classmates = []
    with changing_session(session.pk):
        for number, first_names in enumerate(tables or [TRIO], 1):
            table = session.tables.create(number=number, **choices)
            for first_name in first_names:
                pupil = names.new_pupil(school_class, classmates, first_name)
                pupil.save()
                classmates.append(pupil)
                session.places.create(pupil=pupil, table=table)
    return session


def signed_in(site, teacher):
    client, browser = Client(), Browser(site)
    client.force_login(teacher)
    for name, value in [("sessionid", client.cookies["sessionid"].value), ("csrftoken", "a" * 32)]:
        options = dict.fromkeys(["port", "expires", "comment", "comment_url"])
        flags = ["port_specified", "domain_specified", "domain_initial_dot", "secure", "discard"]
        options |= dict.fromkeys(flags, False) | {"domain": "", "path": "/", "path_specified": True}
        browser.jar.set_cookie(Cookie(0, name, value, rest={}, **options))
    return browser


class Lessons(ExitStack):
    def __init__(self, site, teacher):
        super().__init__()
        self.site, self.teacher = site, teacher

    def prepare(self, *tables, **choices):
        return Lesson(self, make_session(self.teacher, *tables, **choices))

    def of(self, session):
        return Lesson(self, session)


class Lesson:
    def __init__(self, lessons, session):
        self.site, self.teacher, self.keep = lessons.site, lessons.teacher, lessons.enter_context
        self.session = session
        self.console = self.open_console()

    def open_console(self, **options):
        page = reverse("classrooms:console", args=[self.session.pk])
        return self.keep(LiveScreen(signed_in(self.site, self.teacher), page, **options))

    def table(self, number=1):
        return self.session.tables.get(number=number)

    def pupil(self, name):
        return next(p for p in self.session.school_class.pupils.all() if p.name == name)

    def link(self, number=1):
        return reverse("classrooms:join", args=[self.table(number).code])

    def tablet(self, *pupil_names, table=1, **options):
        """A new tablet on which these pupils, or else the whole table, tap their names."""
        browser, link = Browser(self.site), self.link(table)
        for form in [{"pupil": self.pupil(name).pk} for name in pupil_names] or [{"everyone": 1}]:
            page = pupils.join(browser, link, **form)
        return self.keep(LiveScreen(browser, page, **options))

    def teacher_does(self, do, **fields):
        if do == "start":  # As if asked, she lets robots keep the seats of those with no tablet.
            fields.setdefault("robots", True)
        answer = self.console.do(do, **fields)
        assert answer["type"] == "done", answer

    def teacher_acts(self, do, by="master", table=1, chosen_by=None, **fields):
        """Her action in the game, on the position as it now stands."""
        self.console.refresh()
        pk, action = self.table(table).pk, {"do": do, "by": by, **fields}
        seen = self.console.seen(pk)
        self.teacher_does("act", table=pk, action=action, chosen_by=chosen_by, **seen)

    def wait_long(self):
        for pk in self.session.tables.values_list("pk", flat=True):
            with changing_table(pk) as change:
                change.table(pk).waiting_since = timezone.now() - timedelta(minutes=3)

    def undo(self, table=1):
        self.console.refresh()
        pk = self.table(table).pk
        return self.console.do("undo", table=pk, **self.console.seen(pk))


def play_until(tablets, reached, seed=0):
    """These tablets play, from one thread, until a scene passes the test. Returns that scene."""
    chance = Random(seed)
    for _ in range(3000):
        for tablet in tablets:
            tablet.refresh()
            scene = tablet.table["game"]
            if reached(scene):
                return scene
            assert scene["phase"] != "over", "The game ended first."
            if open_options(scene, pupils.held_seats(tablet)):
                pupils.take_a_go(tablet, chance)
    raise AssertionError("The game went on for ever.")


def phase(name):
    return lambda scene: scene["phase"] == name
