// A block, on the board and beside a name.

import { picture, set, svg, use } from "../site/js/dom.js";
import { translate } from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** @import { Colour } from "./types.js" */

/** A pattern for each colour, around the symbol on a face 100 wide. */
const PATTERNS = {
  red: "M-36-36v72M36-36v72",
  blue: "M0-46v16M0 46v-18M-46 0h17M46 0h-17",
  yellow: "M-36-36h72M-36 36h72",
  green: "M-38-20-20-38M38-20 20-38M-38 20-20 38M38 20 20 38",
  purple: "m-38-32 12-8 13 8 13-8 13 8 13-8 12 8m-76 72 12-8 13 8 13-8 13 8 13-8 12 8",
  black: "M-36-36h72v72h-72z",
};

/** @type {Map<Colour, SVGElement>} Copying a block is much quicker than making one. */
const moulds = new Map();

/**
 * @param {Colour} colour
 * @param {Point} centre
 * @param {number} size
 * @param {string} [kind] "ghost" for a block still missing from a tower.
 */
export function block(colour, centre, size, kind = "") {
  const mould = moulds.get(colour) ?? mouldOf(colour);
  moulds.set(colour, mould);
  return set(/** @type {SVGElement} */ (mould.cloneNode(true)), {
    class: `block ${colour} ${kind}`,
    transform: `${translate(centre)} scale(${size / 100})`,
  });
}

/** @param {Colour} colour */
function mouldOf(colour) {
  const face = { x: -50, y: -50, width: 100, height: 100, rx: 20 };
  return svg(
    "g",
    {},
    svg("rect", { ...face, class: "halo" }),
    svg("rect", { ...face, class: "face" }),
    svg("path", {
      class: "shade",
      d: "M-46 26q2 10 16 10h60q14 0 16-10v6q-2 14-16 14h-60q-14 0-16-14z",
    }),
    svg("path", { class: "gleam", d: "M-37-18v-8q0-11 11-11h8" }),
    svg("path", { class: "pattern", d: PATTERNS[colour] }),
    svg("circle", { class: "spot", r: 34 }),
    use(`symbol-${colour}`, { x: -29, y: -31, width: 58, height: 58 }),
  );
}

/**
 * A number in a white disc.
 * @param {number | string} text
 * @param {Point} centre
 */
export function counter(text, centre, radius = 15) {
  const size = (radius * 1.45) / Math.max(1, String(text).length * 0.6);
  return svg(
    "g",
    { class: "counter", transform: translate(centre) },
    svg("circle", { r: radius }),
    svg("text", { y: size * 0.35, "font-size": size }, text),
  );
}

/**
 * A tower from the ground up: what stands, then ghosts of what is missing.
 * @param {Colour[]} standing
 * @param {Colour[]} missing
 * @param {Point} foot The middle of the lowest block.
 * @param {number} size
 */
export function tower(standing, missing, foot, size) {
  return [...standing, ...missing].map((colour, floor) =>
    block(
      colour,
      { x: foot.x, y: foot.y - floor * size },
      size,
      floor < standing.length ? "" : "ghost",
    ),
  );
}

/**
 * A block the size of the text around it, to stand beside a name. Screen readers skip it.
 * @param {Colour} colour
 */
export function chip(colour) {
  return picture(`symbol-${colour}`, { class: `chip ${colour}` });
}

/**
 * Each colour with how many times it comes, in the order of first appearance.
 * @param {Colour[]} blocks
 * @returns {[Colour, number][]}
 */
export function tally(blocks) {
  return [...new Set(blocks)].map((colour) => [
    colour,
    blocks.filter((other) => other === colour).length,
  ]);
}
