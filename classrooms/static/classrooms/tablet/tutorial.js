// A scripted game that teaches by doing. It stands in for the server, so that the child learns on
// the real screens, and nothing of it is sent or recorded.

import { gettext } from "../../site/js/i18n.js";
import { settingsOf } from "./child.js";
import { gameOf } from "./games.js";
import { icon, mainButton } from "./parts.js";
import { tool } from "./toolbar.js";

/** @import { Colour, Page, Scene, View } from "./types.js" */

/** @type {Colour[]} */
const COLOURS = ["blue", "yellow", "red"];
const BASES = ["sw", "nw", "se"];
let lastId = 0;

export class Tutorial {
  /**
   * @param {View} real
   * @param {Colour} learner
   * @param {() => void} leave
   */
  constructor({ table, mine }, learner, leave) {
    const { mode, board } = table.game ?? table;
    const friends = COLOURS.filter((colour) => colour !== learner).slice(0, 2);
    const colours = [learner, ...friends];
    const own = settingsOf(mine, learner) ?? { aids: {}, language: mine.language };
    const people = (mine.late ?? table.seats.find(({ colour }) => colour === learner))?.people ?? [];
    this.leave = leave;
    this.beats = gameOf({ mode }).tutorial?.(learner, friends, board) ?? [];
    /** @type {View["mine"]} */
    this.mine = {
      ...mine,
      seats: { [learner]: { ...own, useful: undefined } },
      late: null,
      questions: [],
    };
    /** @type {View["table"]} */
    this.table = {
      ...table,
      state: "playing",
      goal: null,
      at_goal: false,
      towers: 0,
      talk: { suggestions: [], asks: [], calls: [], messages: [] },
      seats: colours.map((colour, n) => ({
        colour,
        people: n ? [] : people,
        claimed: true,
        robot: n > 0,
      })),
    };
    this.scene = /** @type {Scene} */ (
      /** @type {unknown} */ ({
        // No real game has an id below zero, so the board starts afresh on the way in and out.
        id: --lastId,
        version: 0,
        mode,
        board,
        player: learner,
        turn: learner,
        first: learner,
        seats: colours.map((colour, n) => ({ colour, base: BASES[n] })),
        recent: [],
      })
    );
    this.advance();
  }

  get isDone() {
    return this.beats.length === 0;
  }

  /** @returns {View} */
  get view() {
    const state = this.isDone ? "over" : "playing";
    return { table: { ...this.table, state, game: this.scene }, mine: this.mine };
  }

  /**
   * The game's own celebration ends the tutorial, and leads back to the real table.
   * @param {Page} page
   * @returns {Page}
   */
  guide(page) {
    if (!this.isDone) return page;
    return {
      ...page,
      line: gettext("Well done! Now you know how to play."),
      aside: null,
      main: mainButton("ready", this.leave, icon("check"), gettext("Let’s play!")),
    };
  }

  tools() {
    return tool("quit", "close", gettext("Back to the game"), this.leave);
  }

  /** Each beat offers one thing to do, so any action leads to the next. */
  advance() {
    const { steps = [], ...changes } = this.beats.shift() ?? {};
    const { version } = this.scene;
    const recent = steps.map((step, n) => ({ ...step, number: version + n + 1 }));
    const fresh = { roll: null, options: [], recent, version: version + steps.length };
    this.scene = Object.assign({}, this.scene, fresh, changes);
  }
}
