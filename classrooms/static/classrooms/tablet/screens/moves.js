// A move in words and pictures, for a child who doesn't use the board.

import { block } from "../../../games/blocks.js";
import { BASE, pointList } from "../../../games/geometry.js";
import { EFFECT_ICONS } from "../../../games/markers.js";
import { pictureName } from "../../../games/words.js";
import { el, svg, use } from "../../../site/js/dom.js";
import { gettext, interpolate, ngettext } from "../../../site/js/i18n.js";
import { footsteps, icon } from "../parts.js";
import { nameOf } from "../players.js";

/** @import { Board } from "../../../games/board.js" */
/** @import { Colour, Option, TableView } from "../types.js" */

/** By steps from the picture (none, one, more): the sizes, and the places along their line. */
const CLOSE_UPS = [
  { radius: 42, picture: -5, block: 28, size: 38 },
  { radius: 28, picture: -20, block: 28, size: 38 },
  { radius: 23, picture: -25, block: 33, size: 30 },
];

/** @param {Option} move */
function landingName({ near, action }) {
  if (!near || action.to === "base") return gettext("your base");
  const landmark = pictureName(near.picture);
  const count = near.steps;
  if (count === 0) return landmark;
  const sentence = near.passed
    ? ngettext("%(count)s step past %(landmark)s", "%(count)s steps past %(landmark)s", count)
    : ngettext("%(count)s step before %(landmark)s", "%(count)s steps before %(landmark)s", count);
  return interpolate(sentence, { count, landmark });
}

/** @param {Option} move */
function startSentence({ start }) {
  if (!start) return gettext("A block leaves your base.");
  const count = start.steps;
  const sentence = count
    ? ngettext(
        "The block starts %(count)s step from %(landmark)s.",
        "The block starts %(count)s steps from %(landmark)s.",
        count,
      )
    : gettext("The block starts on %(landmark)s.");
  return interpolate(sentence, { count, landmark: pictureName(start.picture) });
}

/**
 * A stack is its top block's.
 * @param {Option} move
 * @param {TableView} table
 */
function captureSentence({ action }, table) {
  const blocks = table.game?.pieces.find(({ square }) => square === action.to)?.blocks ?? [];
  const count = blocks.length;
  const sentence = ngettext(
    "It captures %(count)s block from %(name)s!",
    "It captures %(count)s blocks from %(name)s!",
    count,
  );
  return interpolate(sentence, { count, name: nameOf(table, blocks[count - 1]) });
}

/**
 * @param {Option} move
 * @param {TableView} table
 */
function effectSentence(move, table) {
  const { effect, steps } = move;
  if (effect === "joins") return gettext("It joins the tower!");
  if (effect === "captures") return captureSentence(move, table);
  if (effect === "safe") return gettext("It is safe there.");
  if (effect === "home") return gettext("It brings its stack home!");
  if (!steps) return "";
  const sentence = ngettext(
    "Then %(count)s step to a tower.",
    "Then %(count)s steps to a tower.",
    steps,
  );
  return interpolate(sentence, { count: steps });
}

/**
 * @param {Option} move
 * @param {Board} board
 */
function route({ action, path = [] }, board) {
  const colour = /** @type {Colour} */ (action.by);
  return [action.from ?? "", ...path].map((square) => board.geometry.centre(square, colour));
}

/**
 * The last step, which tells apart two landings on either side of one picture.
 * @param {Option} move
 * @param {Board} board
 */
function headingSentence(move, board) {
  const [last, landing] = route(move, board).slice(-2);
  const [across, down] = [landing.x - last.x, landing.y - last.y];
  if (Math.abs(across) > Math.abs(down)) {
    return across > 0 ? gettext("Heading right.") : gettext("Heading left.");
  }
  return down > 0 ? gettext("Heading down.") : gettext("Heading up.");
}

/**
 * @param {Option} move
 * @param {Board} board
 * @param {TableView} table
 */
export function moveLabel(move, board, table) {
  return [
    `${landingName(move)}.`,
    headingSentence(move, board),
    effectSentence(move, table),
    startSentence(move),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * The whole move on a tiny board, for a child who can't read its name.
 * @param {Option} move
 * @param {Board} board
 */
function sketch(move, board) {
  const scale = 520 / board.geometry.extent;
  const points = route(move, board).map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  const { x, y } = points[points.length - 1];
  return svg(
    "svg",
    { class: `sketch ${move.action.by}`, viewBox: "-600 -600 1200 1200", "aria-hidden": true },
    svg("path", { d: board.geometry.road, transform: `scale(${scale})` }),
    svg("polyline", { points: pointList(points) }),
    svg("rect", { x: points[0].x - 70, y: points[0].y - 70, width: 140, height: 140 }),
    svg("circle", { cx: x, cy: y, r: 135 }),
  );
}

/**
 * The block beside its nearest picture, on the same side as on the board, with a dot for each
 * square between them.
 * @param {Option} move
 * @param {Board} board
 */
function closeUp({ near, action }, board) {
  const colour = /** @type {Colour} */ (action.by);
  const frame = { class: "close-up", viewBox: "-50 -50 100 100", "aria-hidden": true };
  const landmark = [...board.geometry.squares.values()].find((it) => it.picture === near?.picture);
  if (!near || !landmark || action.to === BASE) {
    const home = use("icon-base", { x: -48, y: -48, width: 80, height: 80 });
    return svg("svg", frame, home, block(colour, { x: 27, y: 27 }, 38));
  }
  const landing = board.geometry.centre(action.to ?? "", colour);
  const [across, down] = near.steps ? [landing.x - landmark.x, landing.y - landmark.y] : [1, 1];
  const longer = Math.max(Math.abs(across), Math.abs(down));
  const along = (/** @type {number} */ far) => ({
    x: (across / longer) * far,
    y: (down / longer) * far,
  });
  const { radius, picture: back, block: forth, size } = CLOSE_UPS[Math.min(near.steps, 2)];
  const [centre, stop] = [along(back), along(forth)];
  const gap = { from: back + radius, length: forth - size / 2 - back - radius };
  const between = Math.max(0, near.steps - 1);
  const dots = Array.from({ length: between }, (_, n) => {
    const { x, y } = along(gap.from + (gap.length * (n + 0.5)) / between);
    return svg("circle", { cx: x, cy: y, r: Math.min(9, gap.length / between / 2) });
  });
  const side = radius * 1.6;
  const box = { x: centre.x - side / 2, y: centre.y - side / 2, width: side, height: side };
  return svg(
    "svg",
    frame,
    svg("polyline", { points: pointList([centre, stop]) }),
    svg("g", { class: "square" }, dots),
    svg("g", { class: "silver" }, svg("circle", { cx: centre.x, cy: centre.y, r: radius })),
    use(`square-${near.picture}`, box),
    block(colour, stop, size),
  );
}

/**
 * What the move does, or else how far it leaves the block from a tower.
 * @param {Option} move
 */
function outcome({ effect, steps }) {
  if (effect) return el("span", { class: "outcome" }, icon(EFFECT_ICONS[effect]));
  return steps ? el("span", { class: "outcome way" }, footsteps(steps), icon("tower")) : null;
}

/**
 * A move with no word: where it ends, the way there, and what comes of it.
 * @param {Option} move
 * @param {Board} board
 */
export function moveFace(move, board) {
  return [closeUp(move, board), sketch(move, board), outcome(move)];
}
