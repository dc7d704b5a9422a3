// What floats over the board: a lost connection, a refusal, a call, a friend's picture message.

import { el } from "../../site/js/dom.js";
import { gettext } from "../../site/js/i18n.js";
import { icon, portrait } from "./parts.js";
import { messageWords } from "./sheets/messages.js";

/** @import { Child, TableView } from "./types.js" */

const SHOWN_MS = 6000;
const MOST = 3;

export class Notices {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.online = true;
    /** @type {(() => HTMLElement)[]} */
    this.passing = [];
  }

  /** @param {() => HTMLElement} draw */
  add(draw) {
    this.passing = [...this.passing, draw].slice(-MOST);
    setTimeout(() => {
      this.passing = this.passing.filter((other) => other !== draw);
      this.changed();
    }, SHOWN_MS);
  }

  /** @param {string} message */
  refusal(message) {
    this.add(() => bubble("refusal", icon("warning"), message));
  }

  /**
   * @param {TableView} table
   * @param {TableView["talk"]["messages"][number]} message
   */
  message(table, { by, picture }) {
    this.add(() => bubble("message", portrait(table, by), icon(picture), messageWords()[picture]));
  }

  /** @param {TableView} [table] */
  draw(table) {
    return [
      !this.online && bubble("offline", icon("offline"), offlineWords()),
      Boolean(table?.talk.calls.length) && bubble("call", icon("teacher"), gettext("The teacher has been called.")),
      ...this.passing.map((draw) => draw()),
    ];
  }
}

export function offlineWords() {
  return gettext("No connection. Wait a little: nothing is lost.");
}

/**
 * @param {string} kind
 * @param {...Child} children
 */
function bubble(kind, ...children) {
  return el("p", { class: `bubble ${kind}`, "data-key": kind }, ...children);
}
