from playwright.sync_api import expect

from tests.browser.pages import PHONE, over_wifi, scrolls_sideways, violations
from tests.browser.pupils import Tablet, set_aids
from tests.browser.teachers import Console, tap
from tests.lessons import TRIO

NEXT_TABLE = ["Di", "Ed", "Flo"]


def is_sound(page):
    return violations(page) == [] and not scrolls_sideways(page)


def test_a_tablet_without_a_camera_types_the_code_on_the_keypad(lessons, new_page):
    lesson, page = lessons.prepare(TRIO, NEXT_TABLE), new_page(has_touch=True, viewport=PHONE)
    page.goto(f"{over_wifi(lesson.site)}/j/")

    for letter in lesson.session.code + "9":
        page.get_by_role("button", name=letter, exact=True).press("Enter")
    page.get_by_role("button", name="Go!").tap()
    expect(page.get_by_role("alert")).to_contain_text("No game is open with this code")
    assert is_sound(page)
    page.get_by_role("button", name="Rub out").tap()
    page.get_by_role("button", name="Go!").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Which is your table?")
    assert is_sound(page)
    page.get_by_role("link", name="Ed").tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Who are you?")
    assert is_sound(page)
    page.get_by_role("button", name="Flo").tap()

    expect(page.locator(".chair[data-mine]")).to_have_text("Flo")


def test_a_second_child_joins_a_tablet_by_tapping_their_own_picture(lessons, new_page):
    lesson, page = lessons.prepare(TRIO), new_page(has_touch=True)
    Tablet.join(page, lesson.site + lesson.link(), "Ana")

    page.get_by_role("button", name="Cy").tap()

    expect(page.locator(".chair[data-mine]")).to_have_text(["Ana", "Cy"])
    expect(page.get_by_role("button", name="Bo")).to_have_css("border-top-style", "dashed")
    page.get_by_role("link", name="Add a friend").tap()
    joined = page.get_by_role("button", name="Cy Yellow on this tablet")
    expect(joined).to_have_css("border-top-style", "solid")


def test_the_card_of_a_pair_asks_which_of_them_is_joining(lessons, new_page):
    lesson, page = lessons.prepare([*TRIO, *NEXT_TABLE, "Gus"]), new_page(has_touch=True)
    Tablet.join(page, lesson.site + lesson.link(), "Bo")

    page.get_by_role("link", name="Ana and Gus").tap()

    expect(page.get_by_role("heading", level=1)).to_contain_text("Who are you?")


def test_a_tablet_that_scans_another_tables_code_is_asked_where_it_belongs(lessons, new_page):
    lesson, page = lessons.prepare(TRIO, NEXT_TABLE), new_page(has_touch=True, viewport=PHONE)
    Tablet.of(page, lesson)

    page.goto(over_wifi(lesson.site) + lesson.link(2))

    expect(page.locator(".tag")).to_have_text(TRIO)
    expect(page.locator(".faces .number")).to_have_text(["1", "2"])
    assert is_sound(page)
    page.get_by_role("link", name="Back to the game").tap()
    expect(page.locator(".chair[data-mine]")).to_have_text(TRIO)


def test_without_a_class_list_a_child_types_a_first_name(lessons, new_page):
    lesson, page = lessons.prepare([], listed=False, players=3), new_page()
    page.goto(over_wifi(lesson.site) + lesson.link())
    assert is_sound(page)

    page.get_by_label("What is your first name?").fill("Zoé")
    page.keyboard.press("Enter")

    expect(page.locator(".chair[data-mine]")).to_have_text("Zoé")


def test_a_child_joins_with_two_switches_and_finds_the_game_set_for_them(lessons, new_page):
    lesson, page = lessons.prepare(TRIO), new_page()
    page.goto(over_wifi(lesson.site) + lesson.link())

    for key in ["Space", "Enter", "Space", "Enter"]:
        page.keyboard.press(key)

    expect(page.locator("html.switches .chair[data-mine]")).to_have_text("Bo")
    assert lesson.pupil("Bo").aids["input"] == "two-switches"


def test_a_browser_that_forgot_its_seat_gets_it_back_from_the_teacher(lessons, new_page):
    lesson, page = lessons.prepare(TRIO), new_page()
    tablet = Tablet.join(page, lesson.site + lesson.link(), "Ana")
    page.goto("about:blank")
    page.context.clear_cookies()

    page.goto(over_wifi(lesson.site) + lesson.link())
    tablet.button("Ana").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(
        "This name is already on another tablet."
    )
    assert is_sound(page)
    tablet.button("ask the teacher").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Your teacher has been asked.")
    assert is_sound(page)
    place = lesson.table().places.get(colour="red")
    lesson.teacher_does("hand-over", pupil=place.pupil_id, device=place.wanted_by_id)

    expect(page.locator(".chair[data-mine]")).to_have_text("Ana")


def test_a_neighbours_tablet_shows_a_request_for_a_seat_until_it_is_answered(lessons, new_page):
    lesson, page = lessons.prepare(TRIO), new_page()
    lesson.tablet("Cy")
    tablet = Tablet.join(page, lesson.site + lesson.link(), "Ana")

    page.get_by_role("link", name="Add a friend").click()
    tablet.button("Cy Yellow on another tablet").click()
    tablet.button("ask the teacher").click()

    expect(page.locator(f".bubble use[href$=pupil-{lesson.pupil('Cy').picture}]")).to_be_visible()
    expect(tablet.heard.first).to_have_text("Cy, your teacher has been asked.")
    lesson.teacher_does("turn-down", pupil=lesson.pupil("Cy").pk)
    expect(page.locator(".bubble")).to_have_count(0)


def test_a_latecomer_has_her_aids_and_her_name_and_can_call_until_she_gets_a_seat(
    lessons, new_page, tablets_stay
):
    lesson = lessons.prepare([*TRIO, "Di"])
    late = lesson.pupil("Di").pk
    set_aids(lesson, "Di", large=True)
    lesson.teacher_does("absent", pupil=late, absent=True)
    friends = lesson.tablet()
    lesson.teacher_does("start")
    console = Console(new_page(), lesson)

    tablet = Tablet.join(new_page(), lesson.site + lesson.link(), "Di")

    expect(tablet.prompt).to_have_text("Hello! Wait a little: you will get a seat.")
    for name in ["Settings", "High contrast", "Back to the game", "Call the teacher"]:
        tablet.button(name).press("Enter")
    expect(tablet.page.locator("html.large.contrast")).to_be_attached()
    assert lesson.pupil("Ana").aids == {}
    expect(tablet.button("Call the teacher")).to_have_attribute("aria-pressed", "true")
    expect(tablet.page.locator(".notices")).to_contain_text("The teacher has been called.")
    lesson.teacher_does("add", name="Ed", table=lesson.table().pk)
    expect(console.card()).to_contain_text("Waiting for a seat: Di and Ed.")
    expect(console.card()).to_contain_text("Help asked for by Di.")
    friends.do("call", by="red", calling=True)
    expect(console.card()).to_contain_text("Help asked for by Ana and Di.")
    tap(console.card(), "I’m coming")
    expect(tablet.button("Call the teacher")).to_have_attribute("aria-pressed", "false")

    tablet.button("Learn to play").press("Enter")
    expect(tablet.prompt).to_contain_text("Di,")
    expect(
        tablet.page.locator(f".banner use[href$=-{lesson.pupil('Di').picture}]")
    ).to_be_attached()
    lesson.teacher_does("place", pupil=late, table=lesson.table().pk, colour="red")
    expect(tablet.button("Settings")).to_be_visible()
    expect(tablet.page.locator(".fan")).to_be_visible()


def test_a_child_who_leaves_is_told_goodbye_and_a_locked_game_says_so(lessons, new_page):
    lesson, page = lessons.prepare(TRIO), new_page()
    tablet = Tablet.of(page, lesson, "Ana")

    for name in ["Settings", "Leave this tablet", "Ana leaves"]:
        tablet.button(name).press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("See you soon!")
    assert is_sound(page)
    lesson.teacher_does("lock", locked=True)
    page.goto(over_wifi(lesson.site) + lesson.link())

    expect(page.get_by_role("heading", level=1)).to_have_text("This game is not open just now.")
    assert is_sound(page)
