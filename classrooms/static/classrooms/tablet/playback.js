// Plays what has happened at a pace that a child can follow: robots act at once on the server.
// It only ever holds back what is shown. The buttons are always those of the latest view.

import { dieFace, tumble } from "../../games/die.js";
import { still, wait } from "../../games/motion.js";
import { find } from "../../site/js/dom.js";

/** @import { Board } from "../../games/board.js" */
/** @import { Moment, Scene, Step } from "./types.js" */

const PAUSES = { robot: 550, die: 450, wasted: 1500, moment: 1500, opening: 2800, still: 500 };
const BACKLOG = 4;

export class Playback {
  /**
   * @param {Board} board
   * @param {{changed(): void, started(step: Step): void, momentAfter(step: Step, scene: Scene): Moment | undefined}} on
   */
  constructor(board, on) {
    this.board = board;
    this.on = on;
    /** @type {Step | undefined} The step being played. */
    this.step = undefined;
    /** @type {Moment | undefined} */
    this.moment = undefined;
    this.tray = find(".tray");
    this.tumbling = false;
    this.queue = Promise.resolve();
    this.added = 0;
    this.played = 0;
    this.hurried = 0;
    this.interrupt = () => {};
  }

  get isIdle() {
    return this.played === this.added;
  }

  get isHurried() {
    return this.played < this.hurried;
  }

  /**
   * @param {Scene} scene
   * @param {Moment} [opening]
   */
  add(scene, opening) {
    const isNewGame = scene.id !== this.board.scene?.id;
    if (isNewGame || document.hidden || this.added - this.played >= BACKLOG) this.hurry();
    // The buttons are drawn at once, and need to know where this game's bases are.
    if (isNewGame) this.board.draw(scene);
    this.added += 1;
    this.queue = this.queue.then(async () => {
      try {
        await this.play(scene, opening);
      } finally {
        this.step = this.moment = undefined;
        this.tray.replaceChildren();
        this.played += 1;
        this.on.changed();
      }
    });
  }

  hurry() {
    this.hurried = this.added;
    this.board.hurry();
    this.interrupt();
  }

  /**
   * @param {Scene} scene
   * @param {Moment} [opening]
   */
  async play(scene, opening) {
    if (scene.id !== this.board.scene?.id) return;
    if (this.isHurried) return this.board.draw(scene);
    await this.board.show(scene, (step) => this.begin(step, scene));
    await this.linger(scene);
    await this.present(opening, PAUSES.opening);
  }

  /**
   * @param {Step} step
   * @param {Scene} scene
   */
  async begin(step, scene) {
    const call = this.played;
    await this.linger(scene);
    if (step.actor === "robot") await this.pause(PAUSES.robot);
    if (this.isHurried || this.played !== call) return;
    const face = "face" in step.action ? step.action.face : undefined;
    this.step = step;
    this.tumbling = face !== undefined;
    this.tray.replaceChildren();
    this.on.started(step);
    this.on.changed();
    if (face === undefined) return this.pause(still() && step.actor === "robot" ? PAUSES.still : 0);
    await this.unlessHurried(tumble(this.tray, face));
    if (this.isHurried || this.played !== call) return;
    this.tumbling = false;
    this.tray.replaceChildren(dieFace(face));
    this.on.changed();
    await this.pause(step.wasted || step.missed_spare ? PAUSES.wasted : PAUSES.die);
  }

  /**
   * Shows what came of the step just played.
   * @param {Scene} scene
   */
  linger(scene) {
    return this.present(this.step && this.on.momentAfter(this.step, scene), PAUSES.moment);
  }

  /**
   * @param {Moment | undefined} moment
   * @param {number} milliseconds
   */
  async present(moment, milliseconds) {
    if (!moment || this.isHurried) return;
    this.moment = moment;
    this.on.changed();
    await this.pause(moment.milliseconds ?? milliseconds);
    this.moment = undefined;
  }

  /** @param {number} milliseconds */
  pause(milliseconds) {
    return this.unlessHurried(wait(milliseconds));
  }

  /** @param {Promise<void>} work */
  async unlessHurried(work) {
    if (this.isHurried) return;
    await Promise.race([work, new Promise((resolve) => (this.interrupt = () => resolve(null)))]);
  }
}
