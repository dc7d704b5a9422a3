// The screen that the whole class sees. It only shows: the console chooses what.

import { chip } from "../../games/blocks.js";
import { Board, emptyBoard } from "../../games/board.js";
import { towerPicture } from "../../games/cards.js";
import { hintMarkers, rollStrip } from "../../games/missions.js";
import { wait } from "../../games/motion.js";
import { bdi, el, find, picture } from "../../site/js/dom.js";
import { gettext, interpolate, listed, ngettext, usePageLanguage } from "../../site/js/i18n.js";
import { patch } from "../../site/js/patch.js";
import { Connection } from "../live/connection.js";
import { reloadAfterSleep, reloadIfLaidAnew } from "../watching/page.js";
import { cardsOf, hasRealBlocks, portrait } from "../watching/tables.js";
import { noteNews, stayAwake } from "./awake.js";
import { fetchSlide, outdateSlide, stepByHand } from "./slides.js";
import { drawTimer } from "./timer.js";
import { fitCells } from "./walls.js";

/** @import { Seat, SessionView, TableView } from "../live/types.js" */

const ROBOT_THINKS_MILLISECONDS = 400;
const GATHERING_MILLISECONDS = 100;

const screen = find("[data-live]");
/** @type {Map<number, TableView>} */
const tables = new Map();
/** @type {Set<number>} */
const undrawn = new Set();
/** @type {Map<number, Board>} */
const boards = new Map();
/** @type {SessionView | null} */
let current = null;
let now = 0;
let skyline = "";

/** @type {import("../live/connection.js").Listeners} */
const listeners = {
  session({ session }) {
    reloadIfLaidAnew(session);
    noteNews();
    screen.dataset.stage = session.stage;
    screen.toggleAttribute("data-closed", session.locked || session.state === "finished");
    current = session;
    drawSkyline();
    drawTimer(session, now);
    outdateSlide();
    fetchSlide(session.stage);
  },
  table({ table }) {
    if (!document.getElementById(`board-${table.id}`)) return;
    noteNews();
    tables.set(table.id, table);
    outdateSlide();
    if (undrawn.size === 0) setTimeout(drawTables, GATHERING_MILLISECONDS);
    undrawn.add(table.id);
  },
  pulse(pulse) {
    reloadAfterSleep();
    stayAwake();
    now = pulse.now ?? now;
    if (!current) return;
    drawTimer(current, now);
    fetchSlide(current.stage);
  },
  status: (online) => (find("#offline").hidden = online),
};
usePageLanguage().then(() => new Connection(listeners));
stepByHand(screen);
fitCells(find("#arrivals"), 15 / 14);
fitCells(find("#boards"), 1.1);
fitCells(find("#skyline .wall"), 2.45);

/** Only the latest news of each, or a slow laptop would fall ever further behind the class. */
function drawTables() {
  const latest = [...tables.values()].filter(({ id }) => undrawn.has(id));
  undrawn.clear();
  for (const table of latest) {
    patch(
      find(`#arrivals-${table.id}`),
      table.seats.filter((seat) => seat.people.length).map((seat) => arrival(seat, table)),
    );
    drawBoard(table);
  }
}

/**
 * @param {Seat} seat
 * @param {TableView} table
 */
function arrival({ colour, people, claimed }, table) {
  const here = claimed || hasRealBlocks(table);
  const names = listed(people.map(({ name }) => name).filter(Boolean));
  // A team must find its colour even where it will never hold a tablet.
  const team = people.length > 1;
  return el(
    "li",
    { class: here ? "here" : null, "data-key": colour },
    team ? el("span", { class: "team" }, bdi(names)) : portrait(people[0]),
    (here || team) && chip(colour),
    claimed && el("span", { class: "visually-hidden" }, gettext("connected")),
  );
}

/** @param {TableView} table */
async function drawBoard({ id, game, state, board: name }) {
  const figure = find(`#board-${id}`);
  const board = boards.get(id) ?? new Board(emptyBoard());
  if (!boards.has(id)) figure.prepend(board.root);
  boards.set(id, board);
  if (!game) board.lay(name);
  figure.dataset.state = state;
  patch(find(".sign", figure), signOf(game, state));
  if (game && screen.dataset.stage === "boards") {
    await board.show(game, ({ actor }) => actor === "robot" && wait(ROBOT_THINKS_MILLISECONDS));
  } else if (game) {
    board.draw(game);
  }
  // The class can plan a mission from its seats.
  const mission = game && "mission" in game && game.mission;
  figure.classList.toggle("on-a-mission", Boolean(mission));
  patch(find(".rolls", figure), mission && rollStrip(mission));
  board.mark(mission ? hintMarkers(mission) : []);
  drawSkyline();
}

/**
 * @param {TableView["game"]} game
 * @param {TableView["state"]} state
 */
function signOf(game, state) {
  if (state === "paused") return picture("icon-pause");
  return state === "playing" && game?.phase === "tell" && picture("icon-listened");
}

/** @param {TableView} table */
function towersOf(table) {
  const standing = cardsOf(table).filter((card) => !card.missing.length && !card.earlier);
  const sites = table.game && "sites" in table.game ? table.game.sites : [];
  const real = sites.filter(({ built }) => built).map(({ colours }) => colours);
  return [...table.earlier, ...standing.map((card) => card.blocks), ...real];
}

/** The class's towers stand in one row, with nothing to say which table built which. */
function drawSkyline() {
  const built = [...tables.values()].flatMap(towersOf).sort();
  const count = built.length;
  drawGoal(count, current?.class_goal ?? 0);
  find("#skyline").hidden =
    !count && [...tables.values()].every(({ mode }) => mode === "competitive");
  // Few moves finish a tower, and the wall is dearer to draw than any board.
  if (skyline === JSON.stringify(built)) return;
  skyline = JSON.stringify(built);
  const sentence = count
    ? ngettext(
        "Together we have built %(count)s tower!",
        "Together we have built %(count)s towers!",
        count,
      )
    : gettext("Our towers will stand here.");
  const towers = built.map((colours, index) => {
    const key = `${colours} ${index - built.findIndex((other) => `${other}` === `${colours}`)}`;
    return el("span", { "data-key": key }, towerPicture(colours));
  });
  patch(find("#skyline p"), interpolate(sentence, { count }));
  patch(find("#skyline .wall"), towers);
}

/**
 * @param {number} built
 * @param {number} goal
 */
function drawGoal(built, goal) {
  const wanted = ngettext("Our goal: %(goal)s tower", "Our goal: %(goal)s towers", goal);
  const words = built < goal ? interpolate(wanted, { goal }) : gettext("We have reached our goal!");
  const bar = el("progress", { max: goal, value: Math.min(built, goal) });
  patch(find("#class-goal"), goal > 0 && el("label", {}, words, bar));
}
