// Where things are on the board, in its own units. The page's SVG is the only source.

/** @import { Colour, Scene, Square } from "./types.js" */
/** @typedef {{x: number, y: number}} Point */

export const BASE = "base";

export class Geometry {
  /** @param {SVGSVGElement} root */
  constructor(root) {
    this.extent = -root.viewBox.baseVal.x;
    this.road = root.querySelector(".road")?.getAttribute("d");
    /** @type {Map<Square, Point & {picture: string | null, plot: Point}>} */
    this.squares = new Map();
    for (const { dataset } of root.querySelectorAll("g")) {
      const { spot, x, y, picture = null } = dataset;
      const [across, down] = (dataset.plot ?? "").split(" ").map(Number);
      const plot = { x: across, y: down };
      if (spot) this.squares.set(spot, { x: Number(x), y: Number(y), picture, plot });
    }
    /** @type {Map<string, Point[]>} Each base's corner, then its two other points. */
    this.bases = new Map();
    for (const { dataset, points } of root.querySelectorAll("polygon")) {
      if (dataset.base) this.bases.set(dataset.base, Array.from(points));
    }
    /** @type {Scene["seats"]} */
    this.seats = [];
  }

  /**
   * A colour's base: all of a triangle, or half of it where two colours share.
   * @param {Colour} colour
   */
  baseOf(colour) {
    const name = this.seats.find((seat) => seat.colour === colour)?.base ?? "";
    const [corner, along, down] = this.bases.get(name) ?? [];
    const sharing = this.seats.filter((seat) => seat.base === name);
    const shared = sharing.length > 1;
    const second = shared && sharing[1].colour === colour;
    const middle = { x: (along.x + down.x) / 2, y: (along.y + down.y) / 2 };
    return {
      shared,
      side: Math.abs(along.x - corner.x),
      outline: shared ? [corner, second ? down : along, middle] : [corner, along, down],
      /**
       * The point so far from the corner along this colour's edge, and so far in from that edge.
       * @param {number} far
       * @param {number} deep
       * @returns {Point}
       */
      at: (far, deep) => ({
        x: corner.x - Math.sign(corner.x) * (second ? deep : far),
        y: corner.y - Math.sign(corner.y) * (second ? far : deep),
      }),
    };
  }

  /**
   * @param {Square} square
   * @param {Colour} colour Whose base is meant.
   * @returns {Point}
   */
  centre(square, colour) {
    const found = this.squares.get(square);
    if (found) return found;
    const base = this.baseOf(colour);
    return base.shared ? base.at(base.side * 0.475, 40) : base.at(base.side / 4, base.side / 4);
  }
}

/** @param {Point} point */
export function translate({ x, y }) {
  return `translate(${x} ${y})`;
}

/** @param {Point[]} points */
export function pointList(points) {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}
