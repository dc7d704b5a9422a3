// Small pieces that many of the tablet's screens are made of.

import { chip } from "../../games/blocks.js";
import { colourName } from "../../games/words.js";
import { bdi, el, picture } from "../../site/js/dom.js";
import { compose, gettext, interpolate, listed, pgettext } from "../../site/js/i18n.js";

/** @typedef {import("./types.js").Colour} Colour */
/** @typedef {import("./types.js").TableView} TableView */
/** @typedef {import("./types.js").Child} Child */

export const OWN_ICONS = new URL("icons.svg", import.meta.url).href;
const MOST_NAMES = 2;

/** @param {string} name */
export function icon(name) {
  return picture(`icon-${name}`);
}

/**
 * An icon that no other screen needs.
 * @param {string} name
 */
export function ownIcon(name) {
  return picture(name, {}, OWN_ICONS);
}

/**
 * The key tells a button from the one that takes its place. Its action is a property and not a
 * listener, so that `patch` can hand it to the button already on screen.
 * @param {string} key
 * @param {(event: MouseEvent) => void} action
 * @param {import("../../site/js/dom.js").Attributes} attributes
 * @param {...Child} children
 */
export function button(key, action, attributes, ...children) {
  const element = el("button", { type: "button", "data-key": key, ...attributes }, ...children);
  element.onclick = action;
  return element;
}

/**
 * @param {string} key
 * @param {() => void} action
 * @param {...Child} children
 */
export function mainButton(key, action, ...children) {
  return button(key, action, { class: "primary main" }, ...children);
}

/**
 * @param {TableView} table
 * @param {Colour} colour
 */
function seatOf(table, colour) {
  return table.seats.find((seat) => seat.colour === colour);
}

/**
 * @param {TableView} table
 * @param {Colour} colour
 */
export function nameOf(table, colour) {
  const seat = seatOf(table, colour);
  const names = (seat?.people ?? []).map((person) => person.name).filter(Boolean);
  const values = { colour: colourName(colour) };
  if (seat?.robot) return interpolate(gettext("%(colour)s robot"), values);
  if (names.length && names.length <= MOST_NAMES) return listed(names);
  return interpolate(gettext("%(colour)s team"), values);
}

/**
 * A sentence whose `%(name)s` is a player.
 * @param {string} sentence
 * @param {TableView} table
 * @param {Colour} colour
 */
export function naming(sentence, table, colour) {
  return compose(sentence, { name: bdi(nameOf(table, colour)) });
}

/**
 * A player's own picture with their block, which a child who can't read knows at a glance.
 * @param {TableView} table
 * @param {Colour} colour
 * @param {import("../live/types.js").Person} [person]
 */
export function portrait(table, colour, person) {
  const seat = seatOf(table, colour);
  const own = (person ?? seat?.people[0])?.picture;
  const face = seat?.robot && !person ? "robot" : own ? `pupil-${own}` : "icon-people";
  return el("span", { class: `portrait ${colour}` }, picture(face), chip(colour));
}

/**
 * Lets the children of a shared tablet say which of them is tapping.
 * @param {import("./types.js").Context<any>} context
 * @param {Colour[]} [colours]
 */
export function whoIsIt({ table, held, child, note }, colours = held) {
  if (colours.length < 2) return null;
  return el(
    "div",
    { class: "who", role: "group", "aria-label": pgettext("pupil", "Who is tapping?") },
    colours.map((colour) =>
      button(
        `who-${colour}`,
        () => note({ child: colour }),
        { "aria-label": nameOf(table, colour), "aria-pressed": colour === child },
        portrait(table, colour),
      ),
    ),
  );
}

/** @param {number} steps */
export function footsteps(steps) {
  return el("span", { class: "footsteps" }, ownIcon("steps"), steps);
}

/** The ring that the board puts on a square to tap. */
export function glow() {
  return el("span", { class: "halo-sign" }, ownIcon("finger"));
}

/** @param {import("./types.js").Context<any>} context */
export function addFriend({ mine }, look = "") {
  const attributes = { class: `button ${look}`, href: mine.join, "data-key": "join" };
  return mine.join ? el("a", attributes, icon("plus"), gettext("Add a friend here")) : null;
}
