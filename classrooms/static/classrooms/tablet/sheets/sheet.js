// The frame of whatever covers the game: a title, a body that may scroll, and the way back.

import { el } from "../../../site/js/dom.js";
import { gettext } from "../../../site/js/i18n.js";
import { button, icon } from "../parts.js";
import { helpSheet } from "./help.js";
import { leaveSheet } from "./leave.js";
import { messagesSheet } from "./messages.js";
import { settingsSheet } from "./settings.js";

/** @import { Child, Context, Page } from "../types.js" */
/** @typedef {{title: Child, body: Child, buttons?: Child}} Sheet */

/** @type {Record<string, (context: Context<any>, page: Page) => Sheet>} */
const SHEETS = {
  help: helpSheet,
  settings: settingsSheet,
  messages: messagesSheet,
  leave: leaveSheet,
};

/**
 * @param {Context<any>} context
 * @param {Page} page
 */
export function sheet(context, page) {
  const { notes, note } = context;
  if (!notes.sheet) return null;
  const { title, body, buttons } = SHEETS[notes.sheet](context, page);
  const close = () => note({ sheet: undefined });
  return el(
    "div",
    {
      role: "dialog",
      "aria-modal": true,
      "aria-labelledby": "sheet-title",
      "data-key": notes.sheet,
    },
    el("h2", { id: "sheet-title" }, title),
    el(
      "div",
      { class: "sheet-body", tabindex: 0, role: "group", "aria-labelledby": "sheet-title" },
      body,
    ),
    el(
      "footer",
      {},
      buttons,
      button("close", close, { class: "primary" }, icon("check"), gettext("Back to the game")),
    ),
  );
}
