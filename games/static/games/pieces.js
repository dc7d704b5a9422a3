// What both games draw alike: bases with their blocks, and the picture of a covered square.

import { svg, use } from "../site/js/dom.js";
import { block } from "./blocks.js";
import { BASE, pointList, translate } from "./geometry.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Colour, Piece, Square } from "./types.js" */

export const BLOCK_SIZE = 60;

const OWN_BASE = {
  size: 64,
  slots: [
    [46, 46],
    [118, 46],
    [46, 118],
    [118, 118],
  ],
};
const SHARED_BASE = {
  size: 52,
  slots: [
    [96, 36],
    [153, 36],
    [210, 36],
  ],
};

/**
 * @param {Colour} colour
 * @param {Piece[]} pieces
 * @param {Geometry} geometry
 */
export function drawBase(colour, pieces, geometry) {
  const base = geometry.baseOf(colour);
  const { size, slots } = base.shared ? SHARED_BASE : OWN_BASE;
  const waiting = pieces
    .filter((piece) => piece.square === BASE)
    .flatMap((piece) => piece.blocks)
    .filter((other) => other === colour).length;
  // An empty base keeps a ghost, so that its symbol still says whose it is.
  const blocks = slots
    .slice(0, waiting || 1)
    .map(([far, deep]) => block(colour, base.at(far, deep), size, waiting ? "" : "ghost"));
  const ground = svg("polygon", { class: "own-base", points: pointList(base.outline) });
  return svg("g", { class: colour }, ground, blocks);
}

/**
 * Children name a silver square by its picture, so it peeps out from under any block.
 * @param {Square} square
 * @param {Geometry} geometry
 */
export function peepingPicture(square, geometry) {
  const spot = geometry.squares.get(square);
  if (!spot?.picture) return null;
  return svg(
    "g",
    { class: "silver", transform: translate({ x: spot.x - 44, y: spot.y + 40 }) },
    svg("circle", { r: 25 }),
    use(`square-${spot.picture}`, { x: -20, y: -21, width: 40, height: 40 }),
  );
}

/**
 * The squares that hold pieces, the far ones first so that near ones overlap them.
 * @param {Piece[]} pieces
 * @param {Geometry} geometry
 */
export function occupied(pieces, geometry) {
  return [...geometry.squares]
    .map(([square, centre]) => ({
      square,
      centre,
      blocks: pieces.filter((piece) => piece.square === square).flatMap((piece) => piece.blocks),
    }))
    .filter(({ blocks }) => blocks.length)
    .sort((one, other) => one.centre.y - other.centre.y);
}

/**
 * The pieces, less one loose block.
 * @param {Piece[]} pieces
 * @param {Square} square
 * @param {Colour} colour
 */
export function withoutBlock(pieces, square, colour) {
  const from = pieces.find(
    (piece) => piece.square === square && piece.card === undefined && piece.blocks.includes(colour),
  );
  const index = from?.blocks.indexOf(colour);
  return pieces.map((piece) =>
    piece === from ? { ...piece, blocks: piece.blocks.filter((_, at) => at !== index) } : piece,
  );
}
