// The competitive game on the board: stacks travel whole, and prisoners stay in their captor's base.

import { svg, use } from "../site/js/dom.js";
import { block, counter, tally } from "./blocks.js";
import { BASE, translate } from "./geometry.js";
import { BLOCK_SIZE, occupied, peepingPicture, withoutBlock } from "./pieces.js";

/** @import { Mode } from "./board.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Colour, CompetitiveScene } from "./types.js" */

const SLAB = 25;
/** A cell for each other colour: how far along the base's edge, and how deep. */
const CELLS = [
  [200, 38],
  [38, 200],
  [186, 96],
];

/**
 * The top block, over a slab for each colour that it carries: a dozen blocks stay four slabs tall.
 * @param {Colour[]} blocks
 */
function drawStack(blocks) {
  const carried = tally(blocks.slice(0, -1));
  const size = carried.length ? 52 : BLOCK_SIZE;
  const bottom = (carried.length * SLAB + size) / 2;
  const slabs = carried.map(([colour, count], level) =>
    svg(
      "g",
      {
        class: `block slab ${colour}`,
        transform: translate({ x: 0, y: bottom - (level + 0.5) * SLAB }),
      },
      svg("rect", { class: "face", x: -32, y: -SLAB / 2, width: 64, height: SLAB, rx: 8 }),
      use(`symbol-${colour}`, { x: count > 1 ? -21 : -10, y: -10, width: 20, height: 20 }),
      count > 1 && svg("text", { x: 12, y: 8 }, count),
    ),
  );
  return svg(
    "g",
    {},
    slabs,
    block(blocks[blocks.length - 1], { x: 0, y: size / 2 - bottom }, size),
  );
}

/**
 * @param {Colour} captor
 * @param {Colour[]} prisoners
 * @param {Geometry} geometry
 */
function drawPrisoners(captor, prisoners, geometry) {
  return tally(prisoners).map(([colour, count], cell) =>
    svg(
      "g",
      {
        "data-prisoner": colour,
        transform: translate(geometry.baseOf(captor).at(CELLS[cell][0], CELLS[cell][1])),
      },
      block(colour, { x: 0, y: 0 }, 38),
      svg("path", { class: "bars", d: "M-24-24h48v48h-48zm11 0v48m26 0v-48" }),
      count > 1 && counter(count, { x: 22, y: -18 }, 13),
    ),
  );
}

/** @type {Mode<CompetitiveScene>} */
export const competitive = {
  draw: (scene, geometry) => [
    ...scene.seats.flatMap(({ colour }) =>
      drawPrisoners(colour, scene.prisoners[colour] ?? [], geometry),
    ),
    ...occupied(scene.pieces, geometry).map(({ square, centre, blocks }) =>
      svg(
        "g",
        { "data-on": square },
        peepingPicture(square, geometry),
        svg("g", { transform: translate(centre) }, drawStack(blocks)),
      ),
    ),
  ],

  drawLoad: drawStack,

  lift(scene, square, colour) {
    const stack =
      square === BASE ? undefined : scene.pieces.find((piece) => piece.square === square);
    const pieces = stack
      ? scene.pieces.filter((piece) => piece !== stack)
      : withoutBlock(scene.pieces, square, colour);
    return { load: stack?.blocks ?? [colour], rest: { ...scene, pieces } };
  },

  land(scene, square, load) {
    if (square !== BASE) {
      const beneath = scene.pieces.find((piece) => piece.square === square);
      const others = scene.pieces.filter((piece) => piece !== beneath);
      return {
        ...scene,
        pieces: [...others, { square, blocks: [...(beneath?.blocks ?? []), ...load] }],
      };
    }
    const captor = load[load.length - 1];
    const held = [
      ...(scene.prisoners[captor] ?? []),
      ...load.filter((colour) => colour !== captor),
    ];
    return {
      ...scene,
      pieces: [...scene.pieces, { square, blocks: load.filter((colour) => colour === captor) }],
      prisoners: { ...scene.prisoners, [captor]: held.sort() },
    };
  },

  async follow({ action, captured, spare, path = [] }, _coming, board) {
    const scene = /** @type {CompetitiveScene} */ (board.scene);
    if (spare) board.paint(this.land(scene, BASE, [/** @type {Colour} */ (action.by)]));
    if (captured?.length) await board.bounce(`[data-on="${path[path.length - 1]}"]`);
  },
};
