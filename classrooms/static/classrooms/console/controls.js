// The console's buttons carry their command as data, and main.js sends it.

import { el, find, picture } from "../../site/js/dom.js";
import { gettext } from "../../site/js/i18n.js";
import { lesson, position } from "./lesson.js";

/** @import { Attributes, Child } from "../../site/js/dom.js" */
/** @import { Action, ConsoleCommand } from "../live/types.js" */
/** @import { Table } from "./lesson.js" */
/** @import { Topic } from "./panel/panel.js" */

/** For a button that closes the panel once its command is done. */
export const CLOSES = { "data-closes": true };

/**
 * For a button whose effect does not show: it closes the panel, and says what it has done.
 * @param {string} text
 */
export function tells(text) {
  return { ...CLOSES, "data-tells": text };
}

/**
 * @param {string} icon
 * @param {string} text
 */
export function withIcon(icon, text) {
  return [picture(icon === "robot" ? icon : `icon-${icon}`), text];
}

/**
 * @param {Child} label
 * @param {ConsoleCommand | ConsoleCommand[]} command
 * @param {Attributes} [attributes]
 */
export function sends(label, command, attributes = {}) {
  // A new version is the same button; anything else that differs makes another.
  const key = JSON.stringify(command, (name, value) => (name === "version" ? undefined : value));
  const data = { "data-key": key, "data-command": JSON.stringify(command) };
  return el("button", { type: "button", ...data, ...attributes }, label);
}

/**
 * A switch, which stays the same button when pressed.
 * @param {Child} label
 * @param {string} key
 * @param {boolean} on
 * @param {ConsoleCommand} command
 */
export function toggles(label, key, on, command) {
  return sends(label, command, { class: "toggle", "data-key": key, "aria-pressed": on });
}

/**
 * @param {Child} label
 * @param {Topic} topic
 * @param {Attributes} [attributes]
 */
export function opens(label, topic, attributes = {}) {
  const key = JSON.stringify(topic);
  const data = { "data-key": key, "data-topic": key, "aria-haspopup": "dialog" };
  return el("button", { type: "button", ...data, ...attributes }, label);
}

/**
 * A form whose fields complete its command.
 * @param {Partial<ConsoleCommand>} command
 * @param {...Child} children
 */
export function form(command, ...children) {
  const key = JSON.stringify(command);
  return el("form", { class: "row fields", "data-key": key, "data-command": key }, ...children);
}

/**
 * @param {string} label
 * @param {string} [value]
 */
export function nameField(label, value) {
  const input = el("input", {
    name: "name",
    value,
    required: true,
    autocomplete: "off",
    dir: "auto",
  });
  return el("label", {}, label, input);
}

/**
 * @param {Table} table
 * @param {Action} action
 * @returns {Extract<ConsoleCommand, {do: "act"}>}
 */
export function act(table, action) {
  return { do: "act", ...position(table), action };
}

/** @param {Table} table */
export function undoButton(table) {
  const command = /** @type {const} */ ({ do: "undo", ...position(table) });
  return table.staff.can_undo && sends(withIcon("undo", gettext("Undo")), command);
}

/**
 * A titled part of a panel.
 * @param {string} title
 * @param {...Child} children
 */
export function part(title, ...children) {
  return el("section", { "data-key": title }, el("h3", {}, title), ...children);
}

/** @param {...Child} children */
export function row(...children) {
  return el("div", { class: "row" }, ...children);
}

/** @param {string} text */
export function hint(text) {
  return el("p", { class: "muted" }, text);
}

/**
 * One of the page's addresses, for a table.
 * @param {string} name
 * @param {Table} table
 */
export function addressOf(name, table) {
  return document.getElementById(`code-${table.id}`)?.dataset[name];
}

/**
 * The way back to a game that is played in this browser, or on to its closing questions.
 * @param {Table} table
 */
export function backToGame(table) {
  const asks = table.staff.answering.length > 0;
  if (!lesson.here.includes(table.id) || (table.state === "finished" && !asks)) return null;
  const text = asks ? gettext("Ask the closing questions") : gettext("Back to the game");
  const attributes = { class: "button primary", href: addressOf("play", table) };
  return el("a", attributes, withIcon("screen", text));
}

/**
 * In a new tab, so that the console stays open.
 * @param {Table} table
 */
export function playHere(table) {
  return el(
    "form",
    { method: "post", action: addressOf("playHere", table), target: "_blank" },
    el("input", {
      type: "hidden",
      name: "csrfmiddlewaretoken",
      value: find("[data-csrf]").dataset.csrf,
    }),
    el("button", {}, withIcon("screen", gettext("Play on this screen"))),
  );
}
