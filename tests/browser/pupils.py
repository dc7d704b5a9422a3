"""A pupil's tablet in Chromium, and the ways in which a child plays on it."""

from itertools import cycle

from playwright.sync_api import expect

from classrooms.lesson import keeping
from tests.browser.pages import over_wifi
from tests.lessons import play_until

STATE = "() => ({...document.querySelector('.tablet').dataset})"
NEXT_FRAME = "() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 1)))"
UNCLEAR_TIPS = """(tips) => tips
  .filter(({ firstChild, clientWidth }) =>
    firstChild.children.length < 2 || firstChild.scrollWidth > clientWidth)
  .map((tip) => tip.textContent)"""
MOST_GOES = 1500


class Tablet:
    def __init__(self, page):
        self.page = page
        self.root = page.locator(".tablet")
        self.prompt = page.locator(".prompt h1")
        self.main = page.locator(".main")
        self.choices = page.locator(".list button")
        self.heard = page.get_by_role("log").locator("p")
        self.twin = None
        # Two quick taps on one spot are a double tap. A test is quicker than any child.
        self._spots = cycle([0.2, 0.8])
        self.root.and_(page.locator("[data-screen]")).wait_for(state="attached")

    @classmethod
    def join(cls, page, link, *names):
        """Follow a table's link and tap these names, or else take the whole table."""
        for name in names or ["The whole table on this tablet"]:
            page.goto(f"{over_wifi(link)}?add=1")
            page.get_by_role("button", name=name).first.click()
            page.wait_for_url("**/play/*/")
        return cls(page)

    @classmethod
    def of(cls, page, lesson, *names):
        """With a `twin`: a socket client on the same seats, to bring the game to any point."""
        return cls.twin_of(lesson.tablet(*names), page, lesson)

    @classmethod
    def twin_of(cls, twin, page, lesson):
        site = over_wifi(lesson.site)
        cookies = twin.browser.cookies.items()
        page.context.add_cookies([{"name": k, "value": v, "url": site} for k, v in cookies])
        page.goto(f"{site}/play/")
        tablet = cls(page)
        tablet.twin = twin
        return tablet

    @property
    def state(self):
        return self.page.evaluate(STATE)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def markers(self, kind):
        return self.page.locator(f".marker[data-kind={kind}]")

    def wait_for(self, condition):
        """`condition` is JavaScript on `state`, the data attributes of the screen."""
        self.page.wait_for_function(f"() => {{ const state = ({STATE})(); return {condition}; }}")

    def shows(self, screen):
        expect(self.root).to_have_attribute("data-screen", screen)

    def catch_up(self, scene):
        """Wait for a scene, and cut short the steps that led to it."""
        self.wait_for(f"state.version === '{scene['version']}'")
        self.page.locator(".arena").dispatch_event("click")
        self.wait_for("!('playback' in state)")

    def reach(self, reached, *others):
        """Play on unseen, with any other tablets' twins, until a scene passes the test."""
        twins = [self.twin, *others]
        for twin in twins:
            twin.wait(lambda twin=twin: twin.table["game"])
        scene = play_until(twins, reached)
        self.catch_up(scene)
        return scene

    def point(self, locator, across=0.5):
        box = locator.first.bounding_box()
        return box["x"] + box["width"] * across, box["y"] + box["height"] / 2

    def square(self, name):
        if name == "base":
            return self.point(
                self.page.locator(".marker[data-square=base][data-kind=landing] .ring")
            )
        return self.point(self.page.locator(f"[data-spot={name}]"))

    def settle(self):
        """After a switch's press, and on a page that is wary, nothing is taken for a moment."""
        self.page.wait_for_function("() => !document.documentElement.matches('.settling')")

    def touch(self, x, y):
        self.settle()
        self.page.touchscreen.tap(x, y)
        self.page.evaluate(NEXT_FRAME)

    def tap(self, locator):
        self.touch(*self.point(locator, next(self._spots)))

    def tap_square(self, name):
        self.touch(*self.square(name))

    def unclear_tips(self):
        """Opens the help, and gives the tips that have a lone picture, or more than fit."""
        self.button("How do I play?").dispatch_event("click")
        self.page.locator(".tips li").first.wait_for()
        unclear = self.page.locator(".tips li").evaluate_all(UNCLEAR_TIPS)
        self.button("Back to the game").dispatch_event("click")
        return unclear

    def go_by_touch(self):
        """Tap the likeliest landing twice, or a friend and then the main button, or just that."""
        if self.choices.count() and not self.main.count():
            likely = self.page.locator(".choice[data-likely]")
            square = (likely if likely.count() else self.choices).first.get_attribute("data-square")
            self.tap_square(square)
            self.tap_square(square)
            return
        if not self.main.count():
            self.tap(self.page.locator(".gifts .choice"))
        self.tap(self.main)

    def go_by_key(self, key):
        """The focus is already on the likeliest choice."""
        self.settle()
        self.page.keyboard.press(key)

    def go_by_one_switch(self):
        """The first stop may stand for several choices."""
        self.settle()
        if self.page.locator("[data-group]:focus").count():
            self.go_by_key("Space")
        self.go_by_key("Space")

    def take_a_go(self, go):
        version = self.state["version"]
        go()
        self.wait_for(f"state.version !== '{version}'")

    def play_to_the_end(self, go):
        for _ in range(MOST_GOES):
            self.wait_for("state.acting || state.screen === 'over'")
            if self.state["screen"] == "over":
                return
            self.take_a_go(go)
        raise AssertionError("The game went on for ever.")


def set_aids(lesson, *names, **aids):
    for name in names:
        pupil = lesson.pupil(name)
        pupil.aids = aids
        pupil.save()
    keeping.forget_all()  # This raised no table's revision.


def actions(lesson, do):
    return [event.action for event in lesson.table().game.events.all() if event.action["do"] == do]


def landings(scene):
    """The squares that the mover can reach, each once."""
    return list(dict.fromkeys(it["action"]["to"] for it in scene["options"] if "path" in it))


def has_moves(at_least):
    """A test for `play_until`: the mover has this many landings to choose from."""

    def reached(scene):
        return len(landings(scene)) >= at_least

    return reached


def not_needed(scene):
    return has_moves(1)(scene) and scene["player"] == scene["turn"] not in scene["needed"]


def name_of(lesson, colour):
    return lesson.table().places.get(colour=colour).pupil.name
