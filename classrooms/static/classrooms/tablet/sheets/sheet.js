// The frame of whatever covers the game: a title, a body that may scroll, and the way back.

import { el } from "../../../site/js/dom.js";
import { gettext } from "../../../site/js/i18n.js";
import { button, icon } from "../parts.js";
import { helpSheet } from "./help.js";
import { leaveSheet } from "./leave.js";
import { messagesSheet } from "./messages.js";
import { settingsSheet } from "./settings.js";
import { trialSheet } from "./trial.js";

/** @import { Child, Context, Page } from "../types.js" */
/**
 * @typedef {object} Sheet
 * @property {Child} title
 * @property {Child} body
 * @property {Child} [buttons]
 * @property {boolean} [wary] As for a page.
 * @property {"first" | false} [close] The way back is where a switch starts, or is in the body.
 */

/** @type {Record<string, (context: Context<any>, page: Page) => Sheet>} */
const SHEETS = {
  help: helpSheet,
  settings: settingsSheet,
  messages: messagesSheet,
  leave: leaveSheet,
  trial: trialSheet,
};

/**
 * @param {Context<any>} context
 * @param {Page} page
 */
export function sheet(context, page) {
  const { notes, note } = context;
  if (!notes.sheet) return null;
  const { title, body, buttons, wary, close } = SHEETS[notes.sheet](context, page);
  const back = button(
    "close",
    () => note({ sheet: undefined }),
    { class: "primary", "data-likely": close === "first" },
    icon("check"),
    gettext("Back to the game"),
  );
  return el(
    "div",
    {
      role: "dialog",
      "aria-modal": true,
      "aria-labelledby": "sheet-title",
      "data-key": notes.sheet,
      "data-wary": wary,
    },
    el("h2", { id: "sheet-title" }, title),
    el(
      "div",
      { class: "sheet-body", tabindex: 0, role: "group", "aria-labelledby": "sheet-title" },
      body,
    ),
    el("footer", {}, buttons, close !== false && back),
  );
}
