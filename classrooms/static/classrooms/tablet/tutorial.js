// A scripted game that teaches by doing. It stands in for the server, so that the child learns on
// the real screens, and nothing of it is sent or recorded.

import { gettext, pgettext } from "../../site/js/i18n.js";
import { gameOf } from "./games.js";
import { icon, mainButton } from "./parts.js";

/** @typedef {import("./types.js").Colour} Colour */
/** @typedef {import("./types.js").View} View */

/** @type {Colour[]} */
const COLOURS = ["blue", "yellow", "red"];
const BASES = ["sw", "nw", "se"];
let lastId = 0;

export class Tutorial {
  /**
   * @param {View} real
   * @param {Colour} learner
   */
  constructor({ table, mine }, learner) {
    const friends = COLOURS.filter((colour) => colour !== learner).slice(0, 2);
    const colours = [learner, ...friends];
    const own = mine.seats[learner];
    const people = table.seats.find(({ colour }) => colour === learner)?.people ?? [];
    this.beats = gameOf(table).lesson(learner, friends);
    /** @type {View["mine"]} */
    this.mine = { ...mine, seats: own ? { [learner]: { ...own, useful: undefined } } : {}, questions: [] };
    /** @type {View["table"]} */
    this.table = {
      ...table,
      state: "playing",
      goal: null,
      towers: 0,
      talk: { suggestions: [], asks: [], calls: [], messages: [] },
      seats: colours.map((colour, n) => ({ colour, people: n ? [] : people, claimed: true, robot: n > 0 })),
    };
    this.scene = /** @type {import("./types.js").Scene} */ (
      /** @type {unknown} */ ({
        // No real game has an id below zero, so the board starts afresh on the way in and out.
        id: --lastId,
        version: 0,
        mode: (table.game ?? table).mode,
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

  /** Each beat offers one thing to do, so any action leads to the next. */
  advance() {
    const { steps = [], ...changes } = this.beats.shift() ?? {};
    const { version } = this.scene;
    const recent = steps.map((step, n) => ({ ...step, number: version + n + 1 }));
    const fresh = { roll: null, options: [], recent, version: version + steps.length };
    this.scene = Object.assign({}, this.scene, fresh, changes);
  }
}

/**
 * The game's own celebration, leading back to the real table.
 * @param {import("./types.js").Page} celebration
 * @param {() => void} leave
 */
export function graduation(celebration, leave) {
  return {
    ...celebration,
    line: gettext("Well done! Now you know how to play."),
    aside: null,
    main: mainButton("ready", leave, icon("check"), pgettext("pupil", "I'm ready")),
  };
}
