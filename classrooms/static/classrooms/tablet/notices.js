// What floats over the board: a lost connection, a refusal, a call, a friend's picture message.

import { el, find, picture } from "../../site/js/dom.js";
import { gettext, interpolate } from "../../site/js/i18n.js";
import { withNames } from "../../site/js/names.js";
import { newNotice, noticeWords } from "../live/notice.js";
import { icon } from "./parts.js";
import { nameOf, portrait } from "./players.js";
import { newMessages } from "./senses/news.js";
import { messageWords } from "./sheets/messages.js";

/** @import { Person } from "../live/types.js" */
/** @import { Child, TableView } from "./types.js" */

const SHOWN_MS = 6000;

export function offlineWords() {
  return gettext("No connection. Wait a little: nothing is lost.");
}

/** @param {Person[]} people */
function notAmong(people) {
  return (/** @type {Person} */ { id }) => people.every((other) => other.id !== id);
}

/** @param {TableView} table */
function calls({ talk, late_callers }) {
  return talk.calls.length + late_callers.length;
}

export class Notices {
  constructor() {
    this.root = find(".notices");
  }

  /**
   * A notice takes the place of the last of its kind.
   * @param {string} kind
   * @param {...Child} children
   */
  show(kind, ...children) {
    this.remove(kind);
    return this.root.appendChild(el("p", { class: "bubble", "data-kind": kind }, ...children));
  }

  /** @param {string} kind */
  remove(kind) {
    this.root.querySelector(`[data-kind="${kind}"]`)?.remove();
  }

  /**
   * @param {string} kind
   * @param {...Child} children
   */
  flash(kind, ...children) {
    const bubble = this.show(kind, ...children);
    setTimeout(() => bubble.remove(), SHOWN_MS);
  }

  /** @param {boolean} online */
  setOnline(online) {
    if (online) this.remove("offline");
    else this.show("offline", icon("offline"), offlineWords());
  }

  /**
   * Shows each request for a seat until the teacher answers it. Returns the words of the new ones.
   * @param {Person[]} before
   * @param {Person[]} now
   */
  setAsked(before, now) {
    before.filter(notAmong(now)).forEach(({ id }) => this.remove(`asked-${id}`));
    return now.filter(notAmong(before)).map(({ id, name, picture: own }) => {
      const words = interpolate(gettext("%(name)s, your teacher has been asked."), { name });
      const caption = el("span", {}, withNames(words, [name]));
      this.show(`asked-${id}`, picture(`pupil-${own}`), icon("teacher"), caption);
      // The others play on, and the words would hide some of their squares.
      setTimeout(() => caption.remove(), SHOWN_MS);
      return words;
    });
  }

  /** @param {string} message */
  refuse(message) {
    this.flash("refusal", icon("warning"), message);
  }

  /**
   * Shows what was said between two views, and tells whether anything was.
   * @param {TableView} before
   * @param {TableView} after
   */
  hear(before, after) {
    const messages = newMessages(before, after);
    for (const { by, picture: sign, to } of messages) {
      // Thanks come while a child is choosing a square, which a name in full would hide.
      const rest = to ? portrait(after, to) : messageWords()[sign];
      this.flash(`message-${by}`, portrait(after, by), icon(sign), rest);
    }
    const called = calls(after) > calls(before);
    if (called) this.flash("call", icon("teacher"), gettext("The teacher has been called."));
    if (calls(after) === 0) this.remove("call");
    const notice = newNotice(before, after);
    if (notice) {
      const words = noticeWords(notice, (colour) => nameOf(after, colour));
      const names = after.seats.map(({ colour }) => nameOf(after, colour));
      const caption = el("span", {}, withNames(words, names));
      this.flash("teacher", icon("teacher"), icon(notice.by ? "undo" : "check"), caption);
    }
    return called || messages.length > 0 || notice !== null;
  }
}
