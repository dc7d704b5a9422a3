"""The teacher's pages, used as a browser without scripts would use them."""

from html.parser import HTMLParser

from django.urls import reverse

from classrooms.joining import claims
from classrooms.lesson import running
from classrooms.lesson.changes import changing_session
from classrooms.models import Session


def url(name, *rows):
    return reverse(f"classrooms:{name}", args=[getattr(row, "pk", row) for row in rows])


class FilledIn(HTMLParser):
    """What a page's fields would send as they stand."""

    def __init__(self, response):
        super().__init__()
        self.values, self.select = {}, None
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "select":
            self.select = given["name"]
        elif tag == "option" and (self.select not in self.values or "selected" in given):
            self.values[self.select] = [given["value"]]
        elif tag == "input" and (given["type"] not in ("checkbox", "radio") or "checked" in given):
            default = "on" if given["type"] == "checkbox" else ""
            self.values.setdefault(given["name"], []).append(given.get("value", default))


def submit(client, page, **changes):
    """Send the page's form back, with these fields changed. None unticks a box."""
    data = {k: v for k, v in (FilledIn(page).values | changes).items() if v is not None}
    return client.post(page.wsgi_request.get_full_path(), data, follow=True)


def new_session(client, school_class=None, **fields):
    """Free play, unless a lesson is given."""
    fields.setdefault("lesson", "")
    page = client.get(url("new_session"), {"class": school_class.pk if school_class else ""})
    assert submit(client, page, **fields).redirect_chain
    return Session.objects.latest("pk")


def seating(session):
    return [[place.pupil.name for place in table.present] for table in session.tables.all()]


def start(session):
    """Every table takes a tablet, and starts."""
    with changing_session(session.pk) as change:
        for table in change.tables:
            claims.claim_table(change, table, session.devices.create(token_hash=f"t{table.pk}"))
        running.start(change, change.tables)


def finish(session):
    with changing_session(session.pk) as change:
        running.finish(change)
