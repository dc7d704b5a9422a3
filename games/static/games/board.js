// Shows scenes on the board of templates/games/board.html, playing the steps that led to each.

import { find, svg } from "../site/js/dom.js";
import { patch } from "../site/js/patch.js";
import { competitive } from "./competitive.js";
import { cooperative } from "./cooperative.js";
import { Geometry } from "./geometry.js";
import { drawMarkers } from "./markers.js";
import { animate } from "./motion.js";
import { drawBase } from "./pieces.js";
import { tableTop } from "./table-top.js";

/** @import { Point } from "./geometry.js" */
/** @import { Marker } from "./markers.js" */
/** @import { Colour, Scene, Square, Step } from "./types.js" */

/**
 * What differs between modes. The positions between two scenes serve only the eye: the
 * server's scene is always drawn last.
 * @template {Scene} S
 * @typedef {object} Mode
 * @property {(scene: S, geometry: Geometry) => (SVGElement | null)[]} draw All but the bases.
 * @property {(blocks: Colour[]) => SVGElement} drawLoad What travels, centred on 0,0.
 * @property {(scene: S, square: Square, colour: Colour) => {load: Colour[], rest: S}} lift
 * @property {(scene: S, square: Square, load: Colour[]) => S} land
 * @property {(step: Step, coming: S, board: Board) => Promise<void>} follow What a step sets off.
 */

/** @typedef {(step: Step, scene: Scene) => unknown} OnStep */

/** @type {Record<Scene["mode"], Mode<any>>} */
const MODES = { cooperative, mission: cooperative, competitive, real_blocks: tableTop };
const HOP_MILLISECONDS = 210;
/** With more scenes than this waiting, the board catches up without animation. */
const BACKLOG = 6;
const REACH = { units: 70, pixels: 32 };

/**
 * From templates/games/boards.html.
 * @param {string} name
 */
export function emptyBoard(name = "classic") {
  const { content } = /** @type {HTMLTemplateElement} */ (find(`#${name}-board`));
  return document.importNode(find("svg", content), true);
}

export class Board {
  /**
   * @param {Element} root
   * @param {object} [options]
   * @param {boolean} [options.layered] What moves gets a second SVG, for the page to lay over the
   *   first, so that it does not repaint the board.
   */
  constructor(root, { layered = false } = {}) {
    this.root = /** @type {SVGSVGElement} */ (root);
    this.geometry = new Geometry(this.root);
    this.pieces = svg("g", { class: "pieces" });
    this.markers = svg("g", { class: "markers" });
    this.travelling = svg("g");
    this.overlay = layered ? /** @type {Element} */ (root.cloneNode()) : root;
    if (layered) root.after(this.overlay);
    root.append(this.pieces);
    this.overlay.append(this.markers, this.travelling);
    /** @type {Scene | null} What is on show. */
    this.scene = null;
    this.queue = Promise.resolve();
    /** Calls of `show` are numbered. Those up to `hurried` skip their animation. */
    this.calls = 0;
    this.hurried = 0;
    /** Calls up to this one were overtaken by `draw`, and draw nothing. */
    this.overtaken = 0;
    this.current = 0;
    this.interrupt = () => {};
  }

  /**
   * Plays the steps not yet seen, after any that are still playing, then draws the scene.
   * @param {Scene} scene
   * @param {OnStep} [onStep] Awaited before each step's motion.
   */
  show(scene, onStep = () => {}) {
    const call = ++this.calls;
    this.hurried = Math.max(this.hurried, call - BACKLOG);
    const shown = this.queue.then(async () => {
      this.current = call;
      try {
        for (const step of this.unseen(scene)) await this.play(step, scene, onStep);
      } finally {
        this.paint(scene);
      }
    });
    this.queue = shown.catch(() => {});
    return shown;
  }

  /**
   * Draws a scene at once, and drops whatever was playing.
   * @param {Scene} scene
   */
  draw(scene) {
    this.hurry();
    this.overtaken = this.calls;
    this.render(scene);
  }

  /** Cuts short everything that is playing or waiting to. */
  hurry() {
    this.hurried = this.calls;
    this.interrupt();
  }

  /** @param {Marker[]} markers */
  mark(markers) {
    patch(this.markers, drawMarkers(markers, this.geometry));
  }

  /**
   * Lays a pick over the markers on show, until `mark` draws them all.
   * @param {Marker[]} markers
   */
  markPick(markers) {
    this.markers.querySelector('[data-kind="path"]:not(.faint)')?.remove();
    this.markers.append(...drawMarkers(markers, this.geometry));
  }

  /** @param {Square | null | undefined} square */
  pictureOf(square) {
    return this.geometry.squares.get(square ?? "")?.picture ?? null;
  }

  /**
   * The target closest to a tap, if one is within a finger's reach.
   * @template {{square: Square, colour: Colour}} Target
   * @param {number} clientX
   * @param {number} clientY
   * @param {Target[]} targets
   */
  nearest(clientX, clientY, targets) {
    const matrix = this.root.getScreenCTM();
    if (!matrix) return null;
    const tap = new DOMPoint(clientX, clientY).matrixTransform(matrix.inverse());
    let reach = Math.max(REACH.units, REACH.pixels / Math.hypot(matrix.a, matrix.b));
    let closest = null;
    for (const target of targets) {
      const { x, y } = this.geometry.centre(target.square, target.colour);
      // A base is wider than a square.
      const margin = this.geometry.squares.has(target.square) ? 0 : 40;
      const distance = Math.hypot(x - tap.x, y - tap.y) - margin;
      if (distance < reach) [closest, reach] = [target, distance];
    }
    return closest;
  }

  /**
   * The steps from what is on show to this scene; none if some are missing.
   * @param {Scene} scene
   */
  unseen({ id, recent }) {
    if (this.scene?.id !== id || this.current <= this.overtaken) return [];
    const { version } = this.scene;
    const steps = recent.filter((step) => step.number > version);
    return steps[0]?.number === version + 1 ? steps : [];
  }

  /**
   * @param {Step} step
   * @param {Scene} coming
   * @param {OnStep} onStep
   */
  async play(step, coming, onStep) {
    if (this.current <= this.overtaken) return;
    await this.unlessHurried(onStep(step, coming));
    if (!this.scene || this.current <= this.hurried) return;
    const mode = MODES[coming.mode];
    const { start, path } = step;
    const colour = step.action.by;
    if (start && path?.length && colour !== "master" && colour !== "table") {
      const { load, rest } = mode.lift(this.scene, start, colour);
      this.paint(rest);
      const points = [start, ...path].map((square) => this.geometry.centre(square, colour));
      await this.hop(mode.drawLoad(load), points);
      this.paint(mode.land(rest, path[path.length - 1], load));
    }
    if (this.current > this.hurried) await mode.follow(step, coming, this);
  }

  /** @param {unknown} work */
  async unlessHurried(work) {
    if (this.current <= this.hurried) return;
    const interrupted = new Promise((resolve) => (this.interrupt = () => resolve(null)));
    await Promise.race([work, interrupted]);
  }

  /**
   * Draws a position on the way to a scene.
   * @param {Scene} scene
   */
  paint(scene) {
    if (this.current > this.overtaken) this.render(scene);
  }

  /** @param {string} name The board to show from now on. */
  lay(name) {
    if (name === this.root.dataset.board) return;
    const board = emptyBoard(name);
    find(".empty-board", this.root).replaceWith(...board.children);
    for (const layer of [this.root, this.overlay]) {
      for (const { name, value } of board.attributes) layer.setAttribute(name, value);
    }
    this.geometry = new Geometry(this.root);
  }

  /** @param {Scene} scene */
  render(scene) {
    this.lay(scene.board);
    this.scene = scene;
    this.geometry.seats = scene.seats;
    patch(
      this.pieces,
      scene.seats
        .filter(({ base }) => this.geometry.bases.has(base))
        .map(({ colour }) => drawBase(colour, scene.pieces, this.geometry)),
      MODES[scene.mode].draw(scene, this.geometry),
    );
  }

  /**
   * @param {SVGElement} load
   * @param {Point[]} points
   */
  async hop(load, points, milliseconds = HOP_MILLISECONDS) {
    const at = (/** @type {Point} */ { x, y }, scale = 1) =>
      `translate(${x}px, ${y}px) scale(${scale})`;
    const keyframes = points.flatMap((point, index) => {
      const next = points[index + 1];
      const down = { transform: at(point), easing: "ease-out" };
      if (!next) return [down];
      const top = { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 - milliseconds / 7 };
      return [down, { transform: at(top, 1.2), easing: "ease-in" }];
    });
    const traveller = this.travelling.appendChild(svg("g", { class: "traveller" }, load));
    const duration = milliseconds * (points.length - 1);
    await this.unlessHurried(animate(traveller, keyframes, { duration, fill: "forwards" }));
    traveller.remove();
  }

  /** @param {string} selector What to bounce among the pieces. */
  async bounce(selector) {
    const piece = this.pieces.querySelector(selector);
    const keyframes = [1, 1.25, 0.95, 1.08, 1].map((scale) => ({ transform: `scale(${scale})` }));
    if (piece) await this.unlessHurried(animate(piece, keyframes, { duration: 600 }));
  }
}
