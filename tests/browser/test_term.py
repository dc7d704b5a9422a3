"""A French class goes through the six lessons, led from her phone, and ends on its village."""

from functools import partial
from io import BytesIO
from random import Random

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from classrooms.models import Round, SchoolClass, Session, Table
from classrooms.preparing import class_list
from classrooms.rosters.splitting import Name
from classrooms.term.plans import all_plans
from debloc_site.demo import pupils
from games.engine.mission import Mission
from games.robots.mission import worth
from tests.browser.pages import PHONE, over_wifi, scrolls_sideways, sign_in, violations
from tests.browser.pupils import Tablet
from tests.browser.school import CLASS, downloaded, follow, new_tab, submit
from tests.browser.teachers import LAPTOP

FIRST_NAMES, NEWCOMER = CLASS[:7], "Zoé"
OWN_RESOLUTION = "Nous chuchoterons <tous> & toujours."
SPILLS = """() => [...document.querySelectorAll("#slide > *")]
  .some((part) => part.getBoundingClientRect().bottom > innerHeight)"""


class Term:
    def __init__(self, lessons, phone, projector):
        self.lessons, self.phone, self.projector = lessons, phone, projector
        self.site, self.slide = over_wifi(lessons.site), projector.locator("#slide")
        self.resolution = None

    def sound(self, page):
        if self.number == 1:  # The later ones have the same pages.
            assert violations(page) == []
        assert not scrolls_sideways(page)
        assert not page.evaluate(SPILLS)

    def teach(self, number, prepare=None, before=None, play=None):
        self.number, self.words = number, all_plans()[number].languages["fr"]
        self.phone.goto(self.site)
        expect(self.phone.locator(".offer")).to_contain_text(f"Séance {number} sur 6")
        self.sound(self.phone)
        (prepare or self.prepare_in_one_tap)()
        self.session = Session.objects.latest("pk")
        if before:
            before()
        self.phone.locator(".heading a.primary").click()
        link = self.phone.locator("#lead .projector-link").get_attribute("href")
        self.projector.goto(self.site + link)
        self.introduce()
        (play or self.play_on_tablets)()
        self.look_back()

    def prepare_in_one_tap(self):
        submit(self.phone, "Préparer cette séance")

    def prepare_with(self, way, tablets=None):
        follow(self.phone, "Modifier")
        self.phone.get_by_label(way).first.check()
        if tablets:
            self.phone.get_by_label("Combien de tablettes").fill(tablets)
        expect(
            self.phone.locator("form.card").locator("input:visible, select:visible")
        ).to_have_count(5 if tablets else 4)
        self.sound(self.phone)
        self.phone.locator("form.card button.primary").click()
        self.phone.wait_for_url("**/prepare/")

    def step_to(self, name):
        self.phone.get_by_role("button", name=f"Suite\u00a0: {name}").click()

    def shows(self, text, within=None):
        expect(within or self.slide).to_contain_text(text)
        self.sound(self.projector)

    def introduce(self):
        self.shows(self.resolution or "Bientôt, il y aura nos tours ici.")
        self.step_to("Objectif du jour")
        self.shows(self.words.starters[0])
        self.step_to("Démonstration")
        self.shows(self.words.demo[0])
        assert ("bocal" in self.slide.inner_text()) == (self.number in (2, 5))

    def play_on_tablets(self):
        """Each table builds until it has a tower."""
        self.step_to("Le code")
        expect(self.projector.locator(".invitation .qr")).to_be_visible()
        lesson = self.lessons.of(self.session)
        lesson.console.hang_up()  # Her phone is the console.
        tablets = [lesson.tablet(table=table.number) for table in self.session.tables.all()]
        expect(self.phone.locator("#stepping .primary[data-command]")).to_be_visible()
        self.step_to("Jeu")
        expect(self.projector.get_by_role("img", name="Encore 2")).to_be_visible()
        for tablet in tablets:
            build_a_tower(tablet)
            tablet.hang_up()
        self.shows(self.words.starters[0], self.projector.locator("#starters"))
        self.sound(self.phone)

    def play_with_real_blocks(self):
        self.step_to("Installation")
        self.shows(NEWCOMER, self.projector.locator("#arrivals"))
        self.step_to("Jeu")
        goal = self.projector.locator("#class-goal")
        self.shows("Notre objectif\u00a0: 8 tours", goal)
        for built in range(1, 9):
            card = self.phone.get_by_role("article", name=f"Table {1 + built % 2}")
            card.get_by_role("button", name="+1").click()
            expect(goal.locator("progress")).to_have_attribute("value", str(built))
            expect(self.phone.locator(".sending")).to_have_count(0)
        self.shows("Objectif atteint", goal)

    def look_back(self):
        self.step_to("Bilan")
        self.phone.get_by_role("dialog").locator(".primary").click()
        self.shows(self.words.questions[0], self.projector.locator("#debrief"))
        self.step_to("Notre résolution")
        self.shows(self.words.resolutions[2])
        self.resolution = OWN_RESOLUTION if self.number == 2 else self.words.resolutions[0]
        if self.resolution == OWN_RESOLUTION:
            self.phone.get_by_label("Ou une phrase des élèves").fill(self.resolution)
            self.phone.keyboard.press("Enter")
        else:
            self.phone.get_by_role("button", name=self.resolution).click()
        self.shows(self.resolution, self.slide.locator(".kept"))
        self.sound(self.phone)
        self.step_to("Le village")
        self.shows(f"Notre village compte {towers_built()} tours")
        expect(self.phone.get_by_role("link", name="Séquence et village")).to_be_visible()


def build_a_tower(tablet):
    """On a mission, the children have found the plan."""
    chance = Random(0)
    tablet.refresh()
    if tablet.table["mode"] == Mission.mode:
        tablet.do("have-a-plan", by="red", **tablet.seen())
    while not tablet.table["towers"]:
        if tablet.table["mode"] == Mission.mode:
            position = Table.objects.get(pk=tablet.table["id"]).game.position
            best = max(position.players_actions(), key=partial(worth, position))
            assert tablet.do("act", action=best.as_json(), **tablet.seen())["type"] == "done"
        else:
            pupils.take_a_go(tablet, chance)


def towers_built():
    return sum(played.game.position.towers_built for played in Round.objects.all())


def text_of(pdf):
    [page] = PdfReader(BytesIO(pdf)).pages
    return page.extract_text()


@pytest.fixture
def term(lessons, teacher, client, new_page, settings, tablets_stay):
    settings.GAME_SEED = "a term"
    school_class = SchoolClass.objects.create(teacher=teacher, name="CE2")
    class_list.bring_in(
        school_class, dict(enumerate(Name(one, "") for one in FIRST_NAMES)), known={}
    )
    phone = new_page(viewport=PHONE, locale="fr-FR")
    sign_in(phone, client, teacher, over_wifi(lessons.site))
    return Term(lessons, phone, new_page(viewport=LAPTOP))


def test_six_lessons_build_a_village(term):
    phone, school_class = term.phone, SchoolClass.objects.get()

    def one_is_absent():
        """From the table of four, so that no robot is needed."""
        phone.get_by_role("region", name="Table 2").get_by_role("checkbox").first.check()
        with phone.expect_navigation():
            phone.locator("button[value=absent]").click()

    term.teach(1, prepare=lambda: term.prepare_with("Tablettes", "2"))
    term.teach(2, before=one_is_absent)
    phone.goto(f"{term.site}/classes/{school_class.pk}/")
    phone.locator("details", has=phone.locator("[name=first_name]")).locator("summary").click()
    phone.locator("[name=first_name]").fill(NEWCOMER)
    with phone.expect_navigation():
        phone.keyboard.press("Enter")
    for number in (3, 4, 5):
        term.teach(number)
    term.teach(6, lambda: term.prepare_with("La boîte"), play=term.play_with_real_blocks)

    def lessons_of(name):
        places = school_class.pupils.get(first_name=name).places.filter(status="present")
        return [place.session.plan for place in places]

    absentee = school_class.pupils.get(places__status="absent").first_name
    assert (lessons_of(absentee), lessons_of(NEWCOMER)) == ([1, 3, 4, 5, 6], [3, 4, 5, 6])
    expect(term.slide.locator(".village path")).to_have_count(towers_built())
    expect(term.slide.locator(".village use[href*=square]")).to_have_count(6)
    assert not [name for name in FIRST_NAMES if name in term.slide.inner_html()]

    phone.goto(term.site)
    expect(phone.locator(".offer")).to_have_count(0)
    follow(phone, "CE2")
    follow(phone, "Séquence et village")
    assert violations(phone) == []
    poster = text_of(downloaded(phone.get_by_role("link", name="Affiche", exact=True)))
    assert f"{towers_built()} tours" in poster
    assert OWN_RESOLUTION in poster
    follow(phone, "Fiche de séance")
    assert violations(phone) == []
    assert "EMC" in text_of(downloaded(phone.get_by_role("link", name="Imprimer sur une page")))

    phone.go_back()
    phone.locator("a[href$='/sentences/']").click()
    expect(phone.locator("#sentences textarea")).to_have_count(len(FIRST_NAMES) + 1)
    assert any(box.input_value() for box in phone.locator("#sentences textarea").all())


def test_with_one_screen_and_no_phone_the_arrow_keys_lead(term):
    laptop = term.phone
    laptop.set_viewport_size(LAPTOP)
    laptop.goto(term.site)
    follow(laptop, "Modifier")
    laptop.get_by_label("Un seul écran").first.check()
    laptop.locator("summary").click()
    laptop.get_by_label("Version grande section").check()
    submit(laptop, "Former les tables")
    laptop.locator(".heading a.primary").click()
    projector = new_tab(laptop.locator("#lead .projector-link"))

    for stage in ("recall", "skill", "demo", "join"):
        expect(projector.locator("main")).to_have_attribute("data-stage", stage)
        expect(projector.locator(".stage:visible > :visible").first).to_be_visible()
        projector.keyboard.press("ArrowRight")
    expect(projector.locator("#starters")).to_contain_text("C’est à toi.")
    Tablet(new_tab(projector.get_by_role("button", name="Jouer sur cet écran"))).wait_for(
        "state.acting"
    )
    laptop.bring_to_front()
    laptop.get_by_role("button", name="+5 min").click()
    expect(laptop.locator("#timing")).to_contain_text("Encore 27 minutes")
    assert Table.objects.get().level == "first-steps"
