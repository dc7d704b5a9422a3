// What can't be taken back is asked first: ending a game, its questions, or the day.

import { el } from "../../../site/js/dom.js";
import { gettext, interpolate } from "../../../site/js/i18n.js";
import { CLOSES, act, row, sends, withIcon } from "../controls.js";
import { stillAnswering } from "../rounds.js";

/** @import { ConsoleCommand } from "../../live/types.js" */
/** @import { Table } from "../lesson.js" */
/** @import { Page } from "./panel.js" */

/**
 * @param {string} title
 * @param {string} consequence
 * @param {Element} yes
 * @returns {Page}
 */
function question(title, consequence, yes) {
  yes.toggleAttribute("data-closes");
  const no = el("button", { type: "button", ...CLOSES }, gettext("Cancel"));
  return { title, body: [el("p", {}, consequence), row(yes, no)] };
}

/** @param {Table} table */
export function endPage(table) {
  return question(
    interpolate(gettext("End the game at table %(number)s?"), { number: table.number }),
    gettext("It ends as it stands, for good. To carry on another day, use “Finish for today”."),
    sends(gettext("End it for good"), act(table, { do: "end", by: "master" }), { class: "danger" }),
  );
}

/**
 * @param {Table} table
 * @param {ConsoleCommand} command
 */
export function nextRoundPage(table, command) {
  return question(
    gettext("Start the next round now?"),
    table.staff.answering.length ? stillAnswering(table) : gettext("Everyone has answered."),
    sends(withIcon("play", gettext("Start it now")), command, { class: "primary" }),
  );
}

export function finishPage() {
  return question(
    gettext("Finish for today?"),
    gettext(
      "Every table stops and celebrates, and the pupils say how their team worked. Unfinished games are kept for next time.",
    ),
    sends(withIcon("flag", gettext("Finish")), { do: "finish" }, { class: "primary" }),
  );
}
