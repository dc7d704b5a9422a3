// What concerns the whole class.

import { el, find, picture } from "../../site/js/dom.js";
import { gettext } from "../../site/js/i18n.js";
import { patch } from "../../site/js/patch.js";
import { tableName } from "../watching/tables.js";
import { opens, sends, toggles, withIcon } from "./controls.js";
import { lesson, show } from "./lesson.js";
import { needIcon, needsOf, reason } from "./needs.js";
import { goButton, tablesToStart } from "./rounds.js";
import { stateName } from "./situation.js";

/** @import { SessionView } from "../live/types.js" */
/** @import { Table } from "./lesson.js" */

const STATE_ICONS = {
  waiting: "people",
  playing: "die",
  paused: "pause",
  over: "star",
  finished: "flag",
  damaged: "warning",
};

/** @param {SessionView} session */
function dayButtons({ state }) {
  const some = (/** @type {string} */ wanted) =>
    lesson.tables.some((table) => table.state === wanted);
  if (state === "finished") {
    return [
      sends(
        withIcon("play", gettext("Carry on with this session")),
        { do: "reopen" },
        { class: "primary" },
      ),
    ];
  }
  return [
    tablesToStart().length > 0 && goButton(gettext("Start all"), "start"),
    some("paused") && goButton(gettext("Resume all"), "resume"),
    some("playing") && sends(withIcon("pause", gettext("Pause all")), { do: "pause" }),
    opens(withIcon("people", gettext("Pupils")), { about: "class" }, { class: "minor" }),
    lesson.tables.some((table) => table.round > 0) && finishButton(),
  ];
}

/** A phone shows the short label. */
function finishButton() {
  const name = gettext("Finish for today");
  return opens(
    [
      picture("icon-flag"),
      el("span", { class: "long" }, name),
      el("span", { class: "short" }, gettext("Finish")),
    ],
    { about: "finish" },
    { class: "minor", "aria-label": name },
  );
}

/**
 * The cards may run off the screen, so each table also has a tile at the top.
 * @param {Table} table
 */
function tile(table) {
  const [need] = needsOf(table);
  return el(
    "a",
    { class: "button", href: `#table-${table.id}`, "data-key": table.id, "data-need": need?.why },
    el("span", { "aria-hidden": true }, table.number),
    need ? needIcon(need) : picture(`icon-${STATE_ICONS[table.state]}`),
    el(
      "span",
      { class: "visually-hidden" },
      tableName(table),
      " ",
      need ? reason(table, need) : stateName(table),
    ),
  );
}

/** Its seats are still on the tablets of another day, or of another network. */
function isLeftOver() {
  const devices = lesson.tables.flatMap(({ staff }) => staff.places.flatMap((it) => it.device ?? []));
  const gone = devices.length > 0 && devices.every((device) => lesson.gone.includes(device));
  return gone && (lesson.anotherDay || "moved" in find("#left-over").dataset);
}

/** @param {SessionView} session */
export function drawToolbar(session) {
  const { stage, locked, state } = session;
  patch(find("#day"), dayButtons(session));
  show(find("#tiles"), lesson.tables.length > 1 && lesson.tables.map(tile));
  for (const button of find("#stages").querySelectorAll("button")) {
    button.setAttribute("aria-pressed", String(button.dataset.stage === stage));
  }
  const free = lesson.tables.every(({ staff }) => staff.free_missions);
  const freeing = /** @type {const} */ ({ do: "allow", free_missions: !free });
  patch(
    find("#free-missions"),
    toggles(gettext("Tables that finish may start missions"), "free-missions", free, freeing),
  );
  patch(
    find("#lock"),
    toggles(gettext("Lock joining"), "lock", locked, { do: "lock", locked: !locked }),
  );
  find("#locked").hidden = !locked || state === "finished";
  find("#finished").hidden = state !== "finished";
  find("#left-over").hidden = state === "finished" || !isLeftOver();
  find("#elsewhere").hidden = state === "finished" || lesson.hasCodes;
  find("#welcome").hidden = state === "finished" || locked || stage !== "join" || !lesson.hasCodes;
}
