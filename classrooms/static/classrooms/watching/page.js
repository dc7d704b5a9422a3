// The server writes a session's codes and links into the page, once. When they may have changed,
// the page is fetched again.

import { find } from "../../site/js/dom.js";

const LONG_SLEEP_MILLISECONDS = 10 * 60 * 1000;

let wasFinished = false;
// The wall clock, because `performance.now()` may stand still while a laptop sleeps.
let heardAt = Date.now();
let slept = false;

/**
 * The teacher has added or removed a table, replaced the code, or come back on another day.
 * @param {import("../live/types.js").SessionView} session
 */
export function reloadIfLaidAnew({ code, tables, state }) {
  const written = find("[data-live]").dataset;
  const reopened = wasFinished && state === "open";
  wasFinished = state === "finished";
  if (reopened || written.code !== code || written.tables?.trim() !== tables.join(" ")) {
    location.reload();
  }
}

/**
 * Called at each pulse. A laptop that has slept may have woken on another network. A forgotten tab
 * waits until it is looked at, as opening a console may take the class's codes.
 */
export function reloadAfterSleep() {
  slept ||= Date.now() - heardAt > LONG_SLEEP_MILLISECONDS;
  heardAt = Date.now();
  if (slept && !document.hidden) location.reload();
}
