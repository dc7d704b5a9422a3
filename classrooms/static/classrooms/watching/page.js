// The server writes a session's codes and links into the page, once.

import { find } from "../../site/js/dom.js";

/**
 * Fetches the page again when the teacher has added or removed a table, or replaced the code.
 * @param {import("../live/types.js").SessionView} session
 */
export function reloadIfLaidAnew({ code, tables }) {
  const written = find("[data-live]").dataset;
  if (written.code !== code || written.tables?.trim() !== tables.join(" ")) location.reload();
}
