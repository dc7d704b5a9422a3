// The cooperative game on the board: loose blocks share squares, and towers grow beside theirs.

import { svg, use } from "../site/js/dom.js";
import { block, counter, tally, tower } from "./blocks.js";
import { pointList } from "./geometry.js";
import { BLOCK_SIZE, occupied, peepingPicture, withoutBlock } from "./pieces.js";

/** @import { Mode } from "./board.js" */
/** @import { Geometry, Point } from "./geometry.js" */
/** @import { Card, Colour, CooperativeScene, Square } from "./types.js" */

const FLOOR = 52;
const TALLEST = 264;

/**
 * On its square a tower would hide the next two, so it stands on the grass and points to it.
 * @param {Square} square
 * @param {Colour[]} colours
 * @param {Geometry} geometry
 */
function plotOf(square, colours, geometry) {
  const { x, y } = geometry.squares.get(square)?.plot ?? { x: 0, y: 0 };
  const size = Math.min(FLOOR, TALLEST / colours.length);
  const half = (size * colours.length) / 2;
  return { x, y, size, half, foot: y + half - size / 2 };
}

/**
 * A speech bubble's tail, from the plot's nearest end to the rim of the square.
 * @param {Point & {half: number}} plot
 * @param {Point} square
 */
function tail(plot, square) {
  const reach = plot.half - 16;
  const root = { x: plot.x, y: Math.max(plot.y - reach, Math.min(plot.y + reach, square.y)) };
  const length = Math.hypot(square.x - root.x, square.y - root.y);
  const [dx, dy] = [(square.x - root.x) / length, (square.y - root.y) / length];
  return pointList([
    { x: root.x - dy * 24, y: root.y + dx * 24 },
    { x: square.x - dx * 40, y: square.y - dy * 40 },
    { x: root.x + dy * 24, y: root.y - dx * 24 },
  ]);
}

/**
 * @param {Card} card
 * @param {Geometry} geometry
 */
function drawTower({ square, blocks, missing, colours, earlier }, geometry) {
  if (!square) return null;
  const { x, y, size, half, foot } = plotOf(square, colours, geometry);
  const centre = geometry.centre(square, colours[0]);
  return svg(
    "g",
    { class: missing.length ? "plot" : "plot built", "data-earlier": earlier, "data-tower": square },
    svg("circle", { class: "meeting", cx: centre.x, cy: centre.y, r: 47 }),
    svg("polygon", { points: tail({ x, y, half }, centre) }),
    svg("rect", { x: x - 38, y: y - half - 12, width: 76, height: 2 * half + 24, rx: 20 }),
    tower(blocks, missing, { x, y: foot }, size),
    !missing.length && !earlier && use("icon-star", { x: x + 8, y: y - half - 38, width: 54, height: 54 }),
  );
}

/**
 * Up to four blocks lie side by side. A bigger crowd shows each colour once, with its count.
 * @param {Colour[]} blocks
 * @param {Point} centre
 */
function drawCrowd(blocks, centre) {
  /** @type {[Colour, number][]} */
  const heaps = blocks.length > 4 ? tally(blocks) : blocks.map((colour) => [colour, 1]);
  const columns = Math.ceil(Math.sqrt(heaps.length));
  const rows = Math.ceil(heaps.length / columns);
  const size = [BLOCK_SIZE, 43, 33][columns - 1];
  const spots = heaps.map((_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, heaps.length - row * columns);
    return {
      x: centre.x + ((index % columns) - (inRow - 1) / 2) * size,
      y: centre.y + (row - (rows - 1) / 2) * size,
    };
  });
  return [
    ...heaps.map(([colour], index) => block(colour, spots[index], size)),
    ...heaps.map(([, count], index) => {
      const { x, y } = spots[index];
      const outward = y > centre.y ? 0.6 : -0.6;
      return count > 1 && counter(count, { x: x + size * 0.2, y: y + size * outward }, 12);
    }),
  ];
}

/** @type {Mode<CooperativeScene>} */
export const cooperative = {
  draw(scene, geometry) {
    const loose = scene.pieces.filter((piece) => piece.card === undefined);
    return [
      ...scene.cards.map((card) => drawTower(card, geometry)),
      ...occupied(loose, geometry).map(({ square, centre, blocks }) =>
        svg(
          "g",
          { "data-on": square },
          peepingPicture(square, geometry),
          drawCrowd(blocks, centre),
        ),
      ),
    ];
  },

  drawLoad: (blocks) => block(blocks[0], { x: 0, y: 0 }, BLOCK_SIZE),

  lift: (scene, square, colour) => ({
    load: [colour],
    rest: { ...scene, pieces: withoutBlock(scene.pieces, square, colour) },
  }),

  land: (scene, square, blocks) => ({ ...scene, pieces: [...scene.pieces, { square, blocks }] }),

  /** Each block that fits leaps from the square to its floor. */
  async follow(step, coming, board) {
    let scene = /** @type {CooperativeScene} */ (board.scene);
    const cards = coming.cards.map((card, index) => {
      const known = scene.cards[index] ?? {
        ...card,
        square: null,
        blocks: [],
        missing: card.colours,
      };
      return index === step.agreed ? { ...known, square: card.square } : known;
    });
    scene = { ...scene, cards };
    for (const { card: index, colour } of step.joined ?? []) {
      const card = cards[index];
      // An undo later in the same view may have taken the card back.
      if (!card?.square) return;
      scene = this.lift(scene, card.square, colour).rest;
      board.paint(scene);
      const { x, size, foot } = plotOf(card.square, card.colours, board.geometry);
      const floor = { x, y: foot - size * card.blocks.length };
      await board.hop(
        this.drawLoad([colour]),
        [board.geometry.centre(card.square, colour), floor],
        420,
      );
      const missing = card.missing.filter((other) => other !== colour);
      cards[index] = { ...card, blocks: [...card.blocks, colour], missing };
    }
    board.paint(scene);
    for (const index of step.built ?? [])
      await board.bounce(`[data-tower="${cards[index]?.square}"]`);
  },
};
