// The die. The server throws it: the tumble only shows the face that it was given.

import { fill, svg } from "../site/js/dom.js";
import { animate, still } from "./motion.js";

/** @import { Face } from "./types.js" */

/** The cells of a three by three grid that each face fills. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const TUMBLE_MILLISECONDS = 650;

/** @param {Face | null} face */
function marks(face) {
  if (face === null) return [svg("text", { x: 50, y: 70, "font-size": 60 }, "?")];
  if (face === "back") {
    return [
      svg("path", { d: "M36 17 22 30l14 13M24 30h34c26 0 26 36 6 40" }),
      svg("text", { x: 39, y: 82, "font-size": 44 }, 2),
    ];
  }
  return PIPS[face - 1].map((cell) =>
    svg("circle", { cx: 28 + (cell % 3) * 22, cy: 26 + Math.floor(cell / 3) * 22, r: 8.5 }),
  );
}

/** @param {Face | null} face Null before the roll. */
export function dieFace(face) {
  return svg(
    "svg",
    { class: "die", viewBox: "0 0 100 100", "aria-hidden": true, "data-face": face },
    svg("rect", { class: "side", x: 4, y: 8, width: 92, height: 89, rx: 22 }),
    svg("rect", { x: 4, y: 3, width: 92, height: 89, rx: 22 }),
    svg("g", {}, marks(face)),
  );
}

/**
 * Puts a die in the container, and rolls it to this face.
 * @param {Element} container
 * @param {Face} face
 */
export async function tumble(container, face) {
  const die = dieFace(face);
  fill(container, die);
  if (still()) return;
  const top = /** @type {SVGElement} */ (die.lastElementChild);
  const passing = /** @type {Face[]} */ ([3, 1, 2, 3, 1]);
  let turns = 0;
  const turnOver = () => fill(top, marks(passing[turns++ % passing.length]));
  turnOver();
  const turning = setInterval(turnOver, TUMBLE_MILLISECONDS / passing.length);
  const keyframes = [
    { transform: "rotate(-540deg) scale(0.6)" },
    { transform: "translateY(-18%) rotate(-200deg) scale(1.15)" },
    { transform: "rotate(14deg)", offset: 0.85 },
    { transform: "none" },
  ];
  await animate(die, keyframes, { duration: TUMBLE_MILLISECONDS, easing: "ease-out" });
  clearInterval(turning);
  fill(top, marks(face));
}
