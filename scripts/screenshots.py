"""Holds a lesson on a throw-away site in each language, and photographs it for the docs."""

import argparse
import shutil
from collections.abc import Callable
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps
from playwright import sync_api as chromium
from playwright.sync_api import Locator, Page, expect

from debloc_site.demo import pupils
from debloc_site.demo.browser import Browser
from debloc_site.demo.screen import LiveScreen
from debloc_site.demo.site import ThrowAwaySite
from games.engine.fields import Json

PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CLASS_NAMES = {"en": "Year 4", "fr": "CE2"}
FIRST_NAMES = """Adam Alice Amir Chloé Elias Emma Fatou Hana Hugo Inès Jade Kenzo Léa Lina Louis
    Malo Maya Nina Noah Nour Oscar Rose Sacha Théo Yanis Zoé"""
ADDRESS_ON_SHOW = "http://192.168.1.20:8000"  # Only printed: every request goes to loopback.
SEED = "pictures"
GOES = [60, 75, 50, 90, 80, 105]  # That each table has had, at least, when the pictures are taken.
PAPER_DPI, MARGIN, DESK = 80, 20, "#e9e2d4"
UNDER_A_CARD = 12  # Pixels: less than the gap before the next row.


class Shoot:
    """Pages are driven by their structure, since their words change with the language."""

    def __init__(self, site: ThrowAwaySite, browser: chromium.Browser, language: str, out: Path):
        self.site, self.browser, self.language, self.out = site, browser, language, out
        self.teacher = site.first_teacher()
        self.teacher.prefer(language)
        self.laptop = self.device(self.teacher, 1280, 1180)

    def device(self, owner: Browser, width: int, height: int, scale: float = 1) -> Page:
        context = self.browser.new_context(
            base_url=self.site.url,
            viewport={"width": width, "height": height},
            device_scale_factor=scale,
            locale=self.language,
            reduced_motion="reduce",
        )
        context.add_cookies(
            [{"name": k, "value": v, "url": self.site.url} for k, v in owner.cookies.items()]
        )
        return context.new_page()

    def take(self, page: Page, name: str, down_to: Locator | None = None) -> None:
        """`down_to` ends the picture under that element, whose place depends on the language."""
        page.mouse.move(0, 0)
        page.evaluate("async () => { document.activeElement.blur(); await document.fonts.ready; }")
        picture: Image.Image = Image.open(BytesIO(page.screenshot()))
        if down_to and (box := down_to.bounding_box()):
            bottom = min(picture.height, round(box["y"] + box["height"]) + UNDER_A_CARD)
            picture = picture.crop((0, 0, picture.width, bottom))
        self.save(picture, name)

    def save(self, picture: Image.Image, name: str) -> None:
        path = self.out / (
            f"{name}.png" if self.language == "en" else f"{name}.{self.language}.png"
        )
        palette = picture.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2)
        palette.save(path, optimize=True)
        print(f"{path}: {path.stat().st_size // 1000} kB")


def press(page: Page, selector: str) -> None:
    with page.expect_navigation():
        page.locator(selector).first.click()


def report(shoot: Shoot) -> None:
    """The sample class's, whose times are a lesson's."""
    page = shoot.laptop
    page.goto("/")
    press(page, "form[action*=sample] button")
    page.goto("/")
    press(page, ".sessions a[href*=report]")
    pdf = shoot.teacher.get(page.locator("form.tools").get_attribute("action") or "").body
    document = pypdfium2.PdfDocument(pdf)
    sheets = [document[number].render(scale=PAPER_DPI / 72).to_pil() for number in (0, 1)]
    width, height = sheets[0].size
    spread = Image.new("RGB", (2 * width + MARGIN, height), DESK)
    for number, sheet in enumerate(sheets):
        spread.paste(sheet, (number * (width + MARGIN), 0))
    shoot.save(ImageOps.expand(spread, MARGIN, DESK), "report")


def preparation(shoot: Shoot) -> list[list[str]]:
    """Returns the pupils of each table, as its form knows them."""
    page = shoot.laptop
    page.goto("/")
    press(page, ".classes .empty a")
    page.locator("[name=text]").fill("\n".join(FIRST_NAMES.split()))
    press(page, "main form .primary")
    page.locator("#found [name=name]").fill(CLASS_NAMES[shoot.language])
    press(page, "#found .primary")
    press(page, ".heading .primary")
    press(page, "main form .primary")
    shoot.take(page, "prepare", down_to=page.locator(".table").last)
    values = "(boxes) => boxes.map((box) => box.value)"
    return [
        card.locator("[name=pupil]").evaluate_all(values) for card in page.locator(".table").all()
    ]


def lesson(shoot: Shoot, tables: list[list[str]]) -> None:
    laptop, wall = shoot.laptop, shoot.device(shoot.teacher, 1280, 720)
    press(laptop, ".heading .primary")
    wall.goto(laptop.locator("#welcome a").first.get_attribute("href") or "")
    with ExitStack() as switched_on:
        console = switched_on.enter_context(LiveScreen(shoot.teacher, laptop.url))
        codes = [console.staff[table]["code"] for table in console.session["tables"]]
        tablets = [
            switched_on.enter_context(seat(shoot.site, code, people))
            for code, people in zip(codes, tables, strict=True)
        ]
        console.do("show", stage="join")
        expect(wall.locator("#arrivals")).to_be_visible()
        expect(wall.locator("#arrivals .here")).to_have_count(sum(map(len, tables)))
        shoot.take(wall, "projector")

        console.do("start")
        for tablet, goes in zip(tablets, GOES, strict=True):
            play(tablet, goes, until=is_handsome if tablet is tablets[0] else is_moving)
        pupils_screen(shoot, tablets[0])

        tablets[3].do("call", by="blue", calling=True)
        expect(laptop.locator("#toast")).not_to_be_empty()
        expect(laptop.locator("#toast")).to_be_empty()
        for tablet in tablets:  # Or the console would say that they are gone.
            tablet.refresh()
        expect(laptop.locator(".need")).to_have_count(1)
        shoot.take(laptop, "console", down_to=laptop.locator("article:has(.need)"))


def seat(site: ThrowAwaySite, code: str, people: list[str]) -> LiveScreen:
    browser = Browser(site.url)
    pages = [pupils.join(browser, f"/j/{code}", pupil=pupil) for pupil in people]
    return LiveScreen(browser, pages[-1])


def play(tablet: LiveScreen, goes: int, until: Callable[[Json], bool]) -> None:
    chance = Random(f"{SEED} {tablet.table['number']}")
    for number, table in enumerate(pupils.play_together([tablet], chance)):
        if number >= goes and until(table):
            return


def is_moving(table: Json) -> bool:
    return bool(table["game"]["phase"] == "move")


def is_handsome(table: Json) -> bool:
    """A tower stands, and the mover has several landings, of which one adds to another tower."""
    moves = [option for option in table["game"]["options"] if "path" in option]
    joins = any(move.get("effect") == "joins" for move in moves)
    return bool(table["towers"]) and len(moves) > 2 and joins


def pupils_screen(shoot: Shoot, tablet: LiveScreen) -> None:
    page = shoot.device(tablet.browser, 1024, 720, scale=1.25)
    page.goto("/play/")
    expect(page.locator(".tablet")).to_have_attribute("data-screen", "move")
    best = page.locator(".list .choice").first.get_attribute("data-square") or ""
    box = page.locator(f"[data-spot={best}]").bounding_box()
    assert box is not None
    page.wait_for_function("() => !document.documentElement.matches('.settling')")
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator(".main")).to_be_visible()
    shoot.take(page, "tablet")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("docs/images"))
    parser.add_argument("--language", choices=CLASS_NAMES, help="default: every language")
    options = parser.parse_args()
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if program is None:
        parser.error("this needs Chromium on the PATH: apt install chromium-headless-shell")
    options.out.mkdir(parents=True, exist_ok=True)
    expect.set_options(timeout=30_000)
    for language in [options.language] if options.language else CLASS_NAMES:
        with TemporaryDirectory() as folder, chromium.sync_playwright() as playwright:
            site = ThrowAwaySite(Path(folder), SEED)
            site.environment["DEBLOC_URL"] = ADDRESS_ON_SHOW
            with site, playwright.chromium.launch(executable_path=program) as browser:
                shoot = Shoot(site, browser, language, options.out)
                report(shoot)
                lesson(shoot, preparation(shoot))


if __name__ == "__main__":
    main()
