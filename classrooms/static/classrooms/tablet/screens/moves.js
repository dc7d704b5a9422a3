// A move in words and pictures, for a child who doesn't use the board.

import { pointList } from "../../../games/geometry.js";
import { pictureName } from "../../../games/words.js";
import { el, picture, svg } from "../../../site/js/dom.js";
import { gettext, interpolate, ngettext } from "../../../site/js/i18n.js";
import { icon } from "../parts.js";

/** @typedef {import("../types.js").Option} Option */
/** @typedef {import("../../../games/board.js").Board} Board */

const EFFECT_ICONS = { joins: "star", captures: "capture", safe: "shield", home: "home" };

/** @param {Option} move */
function landingName({ near, action }) {
  if (!near || action.to === "base") return gettext("your base");
  const place = pictureName(near.picture);
  const count = near.steps;
  if (count === 0) return place;
  const sentence = near.passed
    ? ngettext("%(count)s step past %(place)s", "%(count)s steps past %(place)s", count)
    : ngettext("%(count)s step before %(place)s", "%(count)s steps before %(place)s", count);
  return interpolate(sentence, { count, place });
}

/** @param {Option} move */
function startSentence({ start }) {
  if (!start) return gettext("A block leaves your base.");
  const count = start.steps;
  const sentence = count
    ? ngettext(
        "Your block is now %(count)s step from %(place)s.",
        "Your block is now %(count)s steps from %(place)s.",
        count,
      )
    : gettext("Your block is now on %(place)s.");
  return interpolate(sentence, { count, place: pictureName(start.picture) });
}

/** @param {Option} move */
function effectSentence({ effect, steps }) {
  if (effect === "joins") return gettext("It joins the tower!");
  if (effect === "captures") return gettext("It captures!");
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
  const colour = /** @type {import("../types.js").Colour} */ (action.by);
  return [action.from ?? "", ...path].map((square) => board.geometry.centre(square, colour));
}

/**
 * Tells apart two landings on either side of one picture.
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
 */
export function moveLabel(move, board) {
  return [
    `${landingName(move)}.`,
    effectSentence(move),
    startSentence(move),
    headingSentence(move, board),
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
  return svg(
    "svg",
    { class: `sketch ${move.action.by}`, viewBox: "-600 -600 1200 1200", "aria-hidden": true },
    svg("path", { d: "M-430 0a430 430 0 1 0 860 0a430 430 0 1 0-860 0h860M0-430v860" }),
    svg("polyline", { points: pointList(points) }),
    svg("circle", { cx: x, cy: y, r: 135 }),
  );
}

/**
 * @param {Option} move
 * @param {Board} board
 */
export function moveFace(move, board) {
  const { near, effect } = move;
  const sign = effect ? icon(EFFECT_ICONS[effect]) : near && picture(`square-${near.picture}`);
  return [sketch(move, board), el("span", { class: "words" }, landingName(move)), sign];
}
