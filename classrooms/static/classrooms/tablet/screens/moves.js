// A move in words and pictures, for a child who doesn't use the board.

import { pointList } from "../../../games/geometry.js";
import { EFFECT_ICONS } from "../../../games/markers.js";
import { pictureName } from "../../../games/words.js";
import { el, picture, svg } from "../../../site/js/dom.js";
import { compose, gettext, interpolate, ngettext } from "../../../site/js/i18n.js";
import { footsteps, icon } from "../parts.js";
import { nameOf } from "../players.js";

/** @import { Board } from "../../../games/board.js" */
/** @import { Colour, Option, TableView } from "../types.js" */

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
function heading(move, board) {
  const [last, landing] = route(move, board).slice(-2);
  return { across: landing.x - last.x, down: landing.y - last.y };
}

/**
 * @param {Option} move
 * @param {Board} board
 */
function headingSentence(move, board) {
  const { across, down } = heading(move, board);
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
  const points = route(move, board);
  const { x, y } = points[points.length - 1];
  const half = board.geometry.extent + 80;
  const viewBox = [-half, -half, 2 * half, 2 * half].join(" ");
  return svg(
    "svg",
    { class: `sketch ${move.action.by}`, viewBox, "aria-hidden": true },
    svg("path", { d: board.geometry.road }),
    svg("polyline", { points: pointList(points) }),
    svg("rect", { x: points[0].x - 70, y: points[0].y - 70, width: 140, height: 140 }),
    svg("circle", { cx: x, cy: y, r: 135 }),
  );
}

/** @param {Option} move */
function origin({ start }) {
  if (!start) return gettext("from your base");
  const landmark = el(
    "span",
    { class: "landmark" },
    picture(`square-${start.picture}`),
    start.steps > 0 && footsteps(start.steps),
  );
  return compose(gettext("from %(landmark)s"), { landmark });
}

/**
 * @param {Option} move
 * @param {Board} board
 */
function arrow(move, board) {
  const { across, down } = heading(move, board);
  const angle = Math.atan2(down, across).toFixed(2);
  return el("span", { class: "heading", "--angle": `${angle}rad` }, icon("next"));
}

/**
 * Among moves whose landings have one name: its direction, and where it starts if that differs.
 * @param {Option} move
 * @param {Board} board
 * @param {Option[]} options
 */
function distinction(move, board, options) {
  const name = landingName(move);
  const namesakes = options.filter((it) => it !== move && it.path && landingName(it) === name);
  if (namesakes.length === 0) return null;
  const startsApart = namesakes.some((it) => startSentence(it) !== startSentence(move));
  const startsAlike = namesakes.some((it) => startSentence(it) === startSentence(move));
  return el(
    "small",
    {},
    arrow(move, board),
    startsAlike && ` ${headingSentence(move, board)}`,
    startsApart && el("span", { class: "origin" }, origin(move)),
  );
}

/**
 * @param {Option} move
 * @param {Board} board
 * @param {Option[]} options Those that it must be told from.
 */
export function moveFace(move, board, options) {
  const { near, effect } = move;
  const sign = effect ? icon(EFFECT_ICONS[effect]) : near && picture(`square-${near.picture}`);
  const words = [landingName(move), distinction(move, board, options)];
  return [sketch(move, board), el("span", { class: "words" }, words), sign];
}
