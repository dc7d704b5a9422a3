// The few buttons that are always there.

import { el, find } from "../../site/js/dom.js";
import { gettext } from "../../site/js/i18n.js";
import { sender } from "./child.js";
import { button, icon, ownIcon } from "./parts.js";
import { messengers } from "./sheets/messages.js";

/** @typedef {import("./types.js").Context<any>} Context */

/**
 * @param {string} key
 * @param {string} sign
 * @param {string} label
 * @param {() => void} action
 * @param {boolean} [pressed]
 */
export function tool(key, sign, label, action, pressed) {
  return button(key, action, { "aria-label": label, "aria-pressed": pressed }, icon(sign));
}

/** @param {Context} context */
function callButton({ table, mine, held, child, send }) {
  const callers = held.filter((colour) => table.talk.calls.includes(colour));
  const calling = mine.late?.calling ?? callers.length > 0;
  const toggle = () =>
    (callers.length ? callers : [sender(mine, child)]).forEach((by) =>
      send({ do: "call", by, calling: !calling }),
    );
  return tool(`call-${calling}`, "teacher", gettext("Call the teacher"), toggle, calling);
}

/** @param {string} href */
function joinLink(href) {
  const attributes = { class: "button", href, "aria-label": gettext("Add a friend here") };
  return el("a", { ...attributes, "data-key": "join" }, ownIcon("add-friend"));
}

/** @param {string} href */
function consoleLink(href) {
  const label = gettext("Back to the console");
  const attributes = { class: "button way-out", href, "aria-label": label };
  return el("a", attributes, icon("screen"), el("span", {}, label));
}

/** @param {Context} context */
export function toolbar(context) {
  const { table, mine, held, child, note } = context;
  // Only the teacher's own screen has this, and there she needs no calling.
  const herConsole = find(".tablet").dataset.console;
  // The lobby has a larger button for it.
  const friendMayCome = !herConsole && held.length > 0 && table.game && table.state !== "finished";
  const speakers = messengers(context);
  const say = () =>
    note({ sheet: "messages", child: speakers.includes(child) ? child : speakers[0] });
  return [
    tool("help", "help", gettext("How do I play?"), () => note({ sheet: "help" })),
    (held.length > 0 || mine.late) && !herConsole && callButton(context),
    speakers.length > 0 && tool("messages", "well-done", gettext("Say it with a picture"), say),
    friendMayCome && mine.join && joinLink(mine.join),
    tool("settings", "settings", gettext("Settings"), () => note({ sheet: "settings" })),
    herConsole ? consoleLink(herConsole) : null,
  ];
}
