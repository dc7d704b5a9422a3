"""A classroom with no server running: every page and command goes through Django's client."""

import json
import secrets
from random import Random

from django.core.cache import cache
from django.test import Client
from django.urls import reverse

from classrooms import access
from classrooms.lesson import keeping
from games.robots.childlike import open_options, pick
from tests.classrooms.teacher.pages import submit, url


class Browser(Client):
    def say(self, address, message):
        """The replies of a live screen, by type. Tables come as a list."""
        response = self.post(address, json.dumps(message), content_type="application/json")
        assert response.status_code == 200
        replies = response.json()
        told = {reply["type"]: reply for reply in replies}
        assert "later" not in told, "The database failed."
        return told | {"tables": [reply for reply in replies if reply["type"] == "table"]}

    def command(self, address, do, **fields):
        """ "done", or the reason for a refusal."""
        told = self.say(address, {"type": "command", "id": new_id(), "do": do, **fields})
        return told["refused"]["reason"] if "refused" in told else "done" if "done" in told else ""

    def beat(self, address):
        return self.say(address, {"type": "heartbeat", "seen": {}})


def new_id():
    return secrets.token_hex(8)


def seen(table):
    game = table["game"] or {"id": 0, "version": 0}
    return {"game": game["id"], "version": game["version"]}


class Tablet(Browser):
    """`table` and `mine` are what it last saw, or None while it has no seat."""

    table = mine = None

    def scan(self, code, **form):
        """Open a table's code, and tap what the form says."""
        link = reverse("classrooms:join", args=[code])
        page = self.post(link, form) if form else self.get(link)
        self.look()
        return page

    def look(self):
        self.table = self.mine = None
        if (page := self.get(url("find_seat"))).status_code == 302:
            self.live = page.url + "live"
            self.refresh()
        return self.table

    def refresh(self):
        (view,) = self.beat(self.live)["tables"]
        self.table, self.mine = view["table"], view["mine"]

    def do(self, do, **fields):
        return self.command(self.live, do, **fields)

    def device_in(self, session):
        token = access.token_hash({name: cookie.value for name, cookie in self.cookies.items()})
        return session.devices.filter(token_hash=token).values_list("pk", flat=True).first()

    def next_go(self, chance):
        """What one of its children would do now, if any of them can."""
        robots = [seat["colour"] for seat in self.table["seats"] if seat["robot"]]
        held = [colour for colour in self.mine["seats"] if colour not in robots]
        if self.table["mode"] == "real_blocks":
            options = self.table["game"]["options"] if self.table["state"] == "playing" else []
            return chance.choice(options)["action"] if options else None
        if self.table["state"] == "playing" and open_options(self.table["game"], held):
            return pick(self.table["game"], held, chance)
        return None

    def play(self, action):
        command = {"type": "command", "id": new_id(), "do": "act", "action": action}
        told = self.say(self.live, command | seen(self.table))
        assert "done" in told, told.get("refused")
        self.table, self.mine = told["tables"][-1]["table"], told["tables"][-1]["mine"]

    def play_until(self, phase):
        """With the whole table on it."""
        self.refresh()
        chance = Random(0)
        while self.table["game"]["phase"] != phase:
            self.play(self.next_go(chance))
        return self.table["game"]

    def asked(self):
        """Who still has closing questions on it."""
        self.look()
        return list(dict.fromkeys(one["person"]["name"] for one in self.mine["questions"]))

    def answer_all(self):
        self.look()
        for asked in self.mine["questions"]:
            self.do("answer", pupil=asked["person"]["id"], question=asked["question"], answer="yes")


class View:
    """What the console shows. A table also has its `staff` and its `needs`."""

    def __init__(self, told):
        self.session, self.pulse = told["session"]["session"], told["pulse"]
        self.finished = self.session["state"] == "finished"
        self.pupils = {pupil["id"]: pupil for pupil in self.session["pupils"]}
        latest = {view["table"]["id"]: view for view in reversed(told["tables"])}
        self.tables = [
            latest[pk]["table"] | {"staff": latest[pk]["staff"], "needs": self._needs(pk)}
            for pk in self.session["tables"]
        ]
        self.places = {
            place["pupil"]: place | {"table": table, "colour": colour_of(place["pupil"], table)}
            for table in self.tables
            for place in table["staff"]["places"]
        }

    def _needs(self, pk):
        return {need["why"]: need["colours"] for need in self.pulse["needs"][str(pk)]}

    def table(self, pk):
        return next((table for table in self.tables if table["id"] == pk), None)


def people_on(table, colour):
    return {p["id"] for seat in table["seats"] if seat["colour"] == colour for p in seat["people"]}


def colour_of(pupil, table):
    return next((s["colour"] for s in table["seats"] if pupil in people_on(table, s["colour"])), "")


class Room:
    """The teacher at her laptop, with one session's console open."""

    def __init__(self, session, clock, teacher=None):
        self.clock, self.teacher = clock, teacher or session.school_class.teacher
        self.laptop = Tablet()  # Her screen can hold seats too.
        self.laptop.force_login(self.teacher)
        self.session = session
        self.open_console(session)

    def open_console(self, session):
        assert self.laptop.get(url("console", session)).status_code == 200
        self.laptop.beat(url("console_live", session))
        self.laptop.command(url("console_live", session), "attend")

    def look(self):
        return View(self.laptop.beat(url("console_live", self.session)))

    def order(self, do, **fields):
        return self.laptop.command(url("console_live", self.session), do, **fields)

    def does(self, do, **fields):
        assert self.order(do, **fields) == "done"

    def post(self, page, row, **form):
        response = self.laptop.post(url(page, row), form)
        assert response.status_code in (200, 302, 404)
        return response

    def erase(self, pupil):
        if (page := self.laptop.get(url("erase_pupil", pupil))).status_code == 200:
            submit(self.laptop, page)

    def wait(self, seconds):
        """Or turn the clock back."""
        self.clock.wait(seconds)
        if abs(seconds) > 3600:
            self.laptop.force_login(self.teacher)

    def restart(self):
        """The server forgets all that is not in its database."""
        cache.clear()
        keeping.forget_all()

    # By name and by number, for tests that tell one story.

    def pk(self, name):
        return self.session.places.get(pupil__first_name=name).pupil_id

    def table(self, number=1):
        return next(table for table in self.look().tables if table["number"] == number)

    def seating(self, number=1):
        seats = self.table(number)["seats"]
        return ["+".join(person["name"] for person in seat["people"]) for seat in seats]

    def robots(self, number=1):
        return [seat["colour"] for seat in self.table(number)["seats"] if seat["robot"]]

    def tablet(self, *names, table=1):
        """A new tablet, on which these pupils, or else the whole table, tap their names."""
        tablet, code = Tablet(), f"{self.session.code}{table}"
        for form in [{"pupil": self.pk(name)} for name in names] or [{"everyone": 1}]:
            tablet.scan(code, **form)
        return tablet

    def place(self, name):
        return self.look().places[self.pk(name)]

    def at_table(self, do, number=1, **fields):
        table = self.table(number)
        return self.order(do, table=table["id"], **seen(table), **fields)

    def acts(self, do, number=1, **fields):
        return self.at_table("act", number, action={"do": do, "by": "master", **fields})
