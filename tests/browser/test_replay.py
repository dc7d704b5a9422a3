"""Any game, move by move."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, scrolls_sideways, violations
from tests.browser.teachers import Console, open_as_teacher, tap
from tests.lessons import TRIO, phase, play_until

# Plays each step without motion, and lists those whose last in-between picture is not the scene.
JUMPS = """async () => {
    const { build } = document.documentElement.dataset;
    const { Board } = await import(`/static/${build}/games/board.js`);
    const scenes = JSON.parse(document.getElementById("scenes").textContent);
    const board = new Board(document.querySelector(".board").cloneNode(true));
    const places = ({ pieces, cards = [], prisoners = {} }) => JSON.stringify([
        pieces.filter((piece) => piece.card === undefined)
            .flatMap(({ square, blocks }) => blocks.map((colour, floor) =>
                `${square} ${colour} ${square === "base" ? 0 : floor}`)).sort(),
        cards.map((card) => [card.square, card.blocks]),
        Object.entries(prisoners).flatMap(([by, held]) => held.map((one) => by + one)).sort(),
    ]);
    const painted = [];
    const render = board.render.bind(board);
    board.render = (scene) => { painted.push(places(scene)); render(scene); };
    board.draw(scenes[0]);
    const jumps = [];
    for (const scene of scenes.slice(1)) {
        await board.show(scene);
        if (painted[painted.length - 2] !== places(scene)) jumps.push(scene.recent.slice(-1));
    }
    return jumps;
}"""


def played(lessons, until, **choices):
    lesson = lessons.prepare(TRIO, **choices)
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    return lesson, play_until([tablet], until)


def test_she_steps_through_a_game_on_her_phone(lessons, new_page):
    lesson, scene = played(lessons, lambda scene: scene["version"] > 20)
    console = Console(new_page(viewport=PHONE), lesson)
    console.more().get_by_role("link", name="Replay").click()
    page, steps = console.page, scene["version"]
    tap(page, "Next step")
    drawer = dict(zip(["red", "blue", "yellow"], TRIO, strict=True))[scene["first"]]
    expect(page.get_by_role("status")).to_have_text(f"{drawer} draws a card.")
    expect(page.locator("#caption [translate=no]")).to_have_text(drawer)

    page.get_by_role("slider").fill(str(steps))
    tap(page, "Previous step")
    expect(page.get_by_text(f"Step {steps - 1} of {steps}")).to_be_visible()
    tap(page, "Play")
    expect(page.get_by_text(f"Step {steps} of {steps}")).to_be_visible()
    assert violations(page) == []
    assert not scrolls_sideways(page)


def test_a_block_hops_unless_motion_is_unwanted_and_a_tap_cuts_it_short(lessons, new_page):
    lesson, scene = played(lessons, lambda scene: scene["version"] == 2, mode="competitive")
    page = new_page(reduced_motion="no-preference")
    open_as_teacher(page, lesson, "classrooms:replay", lesson.table().pk, 1)
    expect(page.get_by_text("Step 0 of")).to_be_visible()
    # Time stands still, so the hop lasts until something ends it.
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.get_by_role("slider").fill(str(scene["version"] - 1))
    tap(page, "Next step")
    expect(page.locator(".traveller")).to_have_count(1)
    tap(page, "Previous step")
    expect(page.locator(".traveller, [data-on]")).to_have_count(0)

    page.emulate_media(reduced_motion="reduce")
    tap(page, "Next step")
    expect(page.locator("[data-on]")).to_have_count(1)


@pytest.mark.parametrize("choices", [{"level": "expert"}, {"mode": "competitive"}], ids=str)
def test_each_animation_ends_where_the_rules_put_the_blocks(lessons, new_page, choices):
    lesson, _ = played(lessons, phase("over"), **choices)
    page = open_as_teacher(new_page(), lesson, "classrooms:replay", lesson.table().pk, 1)
    assert page.evaluate(JUMPS) == []


def test_a_seat_that_several_hold_goes_by_its_colour(lessons, new_page):
    lesson = lessons.prepare([*TRIO, "Di", "Ed", "Flo"], teams=True, players=3)
    tablet = lesson.tablet()
    lesson.teacher_does("start")
    scene = play_until([tablet], lambda scene: scene["version"] > 0)
    page = new_page()
    open_as_teacher(page, lesson, "classrooms:replay", lesson.table().pk, 1)

    tap(page, "Next step")

    expect(page.get_by_role("status")).to_have_text(f"{scene['first'].title()} draws a card.")
    expect(page.get_by_text("Ana, Di")).to_be_visible()


def test_each_move_is_told_as_whoever_chose_it_and_the_winner_is_named(lessons, new_page):
    lesson = lessons.prepare(TRIO, mode="competitive")
    tablet = lesson.tablet("Ana", "Bo")
    lesson.teacher_does("start")
    lesson.teacher_does("stand-in", table=lesson.table().pk, colour="yellow", robot=True)
    play_until([tablet], lambda scene: scene["version"] > 8 and scene["player"] == "red")
    play_until([tablet], lambda scene: scene["phase"] == "roll" and scene["player"] == "blue")
    lesson.teacher_acts("roll", by="blue", chosen_by="teacher")
    lesson.teacher_acts("end")
    page = open_as_teacher(new_page(), lesson, "classrooms:replay", lesson.table().pk, 1)
    game, captions = lesson.table().game, []
    for step in range(1, game.version + 1):
        page.get_by_role("slider").fill(str(step))
        expect(page.get_by_text(f"Step {step} of")).to_be_visible()
        captions.append(page.get_by_role("status").inner_text())

    for start in ("Ana rolls", "Yellow robot rolls", "The teacher (for Blue) rolls"):
        assert any(caption.startswith(start) for caption in captions), start
    assert "Cy" not in " ".join(captions) + page.locator("main").inner_text()
    names = {"red": "Ana", "blue": "Bo", "yellow": "Yellow robot"}
    winners = captions[-1].partition("Won by ")[2]
    assert [colour for colour in names if names[colour] in winners] == game.position.winners
