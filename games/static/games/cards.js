// The combination cards, as pictures that take the width they are given.

import { svg, use } from "../site/js/dom.js";
import { counter, tower } from "./blocks.js";
import { describeCard } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Card, Colour } from "./types.js" */

export const PAPER = { class: "paper", x: 2, y: 2, width: 106, height: 136, rx: 14 };
export const VIEW = "0 0 110 140";

/**
 * A tall tower has smaller blocks, and takes no more room than one of three.
 * @param {Colour[]} colours
 */
export function floorOf(colours) {
  return 114 / Math.max(3, colours.length);
}

/**
 * A card shows its tower, its square, and who is still missing.
 * @param {Card} card
 * @param {Board} board
 */
export function cardFace(card, board) {
  const landmark = board.pictureOf(card.square);
  const built = !card.missing.length;
  const size = floorOf(card.colours);
  const foot = { x: 32, y: 127 - size / 2 };
  const numbered = card.ordered && !built;
  return svg(
    "svg",
    {
      class: built ? "game-card built" : "game-card",
      viewBox: VIEW,
      role: "img",
      "aria-label": describeCard(card, board),
    },
    svg("rect", PAPER),
    // Until a square is agreed nothing is late, so the colours show in full.
    landmark
      ? tower(card.blocks, card.missing, foot, size)
      : tower(card.colours, [], foot, size),
    numbered &&
      card.colours.map((_, floor) => counter(floor + 1, { x: 13, y: foot.y - floor * size }, 8.5)),
    svg("g", { class: landmark ? "silver" : "unknown" }, svg("circle", { cx: 79, cy: 104, r: 23 })),
    landmark
      ? use(`square-${landmark}`, { x: 61, y: 85, width: 36, height: 36 })
      : svg("text", { x: 79, y: 115, "font-size": 32 }, "?"),
    numbered && svg("path", { class: "upward", d: "M79 64V24m-11 11 11-12 11 12" }),
    built && use("icon-star", { x: 57, y: 20, width: 44, height: 44 }),
  );
}

export function cardBack() {
  return svg(
    "svg",
    { class: "game-card face-down", viewBox: VIEW, "aria-hidden": true },
    svg("rect", PAPER),
    svg("rect", { class: "border", x: 11, y: 11, width: 88, height: 118, rx: 8 }),
    [
      [39, 86],
      [71, 86],
      [55, 54],
    ].map(([x, y]) =>
      svg("rect", { class: "emblem", x: x - 14, y: y - 14, width: 28, height: 28, rx: 6 }),
    ),
  );
}

/**
 * A finished tower on its own.
 * @param {Colour[]} colours Bottom to top.
 */
export function towerPicture(colours) {
  const size = floorOf(colours);
  const height = colours.length * size;
  return svg(
    "svg",
    { class: "tower-picture", viewBox: `-22 ${-2 - height} 44 ${height + 4}`, "aria-hidden": true },
    tower(colours, [], { x: 0, y: -size / 2 }, size),
  );
}
