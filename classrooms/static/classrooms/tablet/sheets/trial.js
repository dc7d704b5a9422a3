// A new way to play, or a new language, is tried before it is kept. A child who chose it by a
// slip may be unable to say no, so it also goes back by itself.

import { el } from "../../../site/js/dom.js";
import { gettext } from "../../../site/js/i18n.js";
import { sender } from "../child.js";
import { button, icon, ownIcon } from "../parts.js";

/** @import { Aids } from "../../live/types.js" */
/** @import { Context, Trial } from "../types.js" */

/** @param {Aids["input"] | undefined} input */
function question(input) {
  if (!input) return gettext("Keep this language?");
  return {
    touch: gettext("To keep it, tap the tick."),
    "one-switch": gettext("To keep it, press your switch when the tick lights up."),
    "two-switches": gettext("To keep it, light up the tick with one switch, then press the other."),
  }[input];
}

/**
 * Long enough for the scan to reach the tick twice.
 * @param {Aids} aids
 */
export function trialSeconds({ scan_seconds }) {
  return 10 + 5 * scan_seconds;
}

/**
 * The focus starts on "no", so the old input alone never reaches "yes".
 * @param {Context<any>} context
 * @returns {import("./sheet.js").Sheet}
 */
export function trialSheet({ mine, notes, note, send }) {
  const trial = /** @type {Trial} */ (notes.trial);
  const { by, input, language, sign, seconds } = trial;
  const keep = async () => {
    note({ sheet: "settings" });
    await send({ do: "aids", by: sender(mine, by), aids: input ? { input } : {}, language });
    if (notes.trial === trial) note({ trial: undefined });
  };
  const undo = () => note({ sheet: "settings", trial: undefined });
  const yes = { class: input && input !== "touch" ? "tile for-switches" : "tile" };
  return {
    title: question(input),
    wary: true,
    close: false,
    body: el(
      "div",
      { class: "trial" },
      ownIcon(sign),
      el(
        "div",
        { class: "tiles pictures" },
        button("undo", undo, { class: "tile" }, icon("undo"), gettext("No, go back")),
        button("keep", keep, yes, icon("check"), gettext("Yes, keep it")),
      ),
      el("div", { class: "running-out", "--seconds": `${seconds}s` }),
    ),
  };
}
