// The prompt while a step is being played: who is acting, and what they did.

import { dieFace } from "../../games/die.js";
import { sentences } from "../../games/words.js";
import { gettext } from "../../site/js/i18n.js";
import { withNames } from "../../site/js/names.js";
import { icon } from "./parts.js";
import { nameOf, naming, peopleAt } from "./players.js";

/** @import { Playback } from "./playback.js" */
/** @import { Context, Prompt } from "./types.js" */

/** @type {Record<string, string>} */
const ICONS = {
  draw: "cards",
  entrust: "cards",
  reveal: "cards",
  agree: "check",
  move: "next",
  give: "give",
  stop: "stop",
  undo: "undo",
  rewind: "undo",
  hint: "hint",
};

/**
 * @param {Playback} playback
 * @param {Context<any>} context
 * @returns {Prompt | undefined}
 */
export function narration({ step, moment, tumbling }, { table, board }) {
  if (table.state === "paused") return undefined;
  if (moment) return { line: moment.line, picture: icon("star") };
  // Choices appear on the board, and must not take the prompt from a child who is still choosing.
  if (!step || ["choose", "lay", "point"].includes(step.action.do)) return undefined;
  const { action } = step;
  const about = action.by === "master" || action.by === "table" ? undefined : action.by;
  if (tumbling && about) {
    return {
      about,
      line: naming(gettext("%(name)s is rolling."), table, about),
      picture: dieFace(null),
    };
  }
  const [told, outcome] = sentences(step, board, (colour) => nameOf(table, colour));
  if (!told) return undefined;
  const face = "face" in action ? action.face : undefined;
  const names = peopleAt(table).map(({ name }) => name);
  const line = withNames(face && outcome ? `${told} ${outcome}` : told, names);
  return { about, line, picture: face ? dieFace(face) : icon(ICONS[action.do] ?? "teacher") };
}
