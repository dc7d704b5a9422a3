// Small pieces that many of the tablet's screens are made of.

import { chip } from "../../games/blocks.js";
import { colourName } from "../../games/words.js";
import { bdi, el, picture } from "../../site/js/dom.js";
import { compose, gettext, interpolate, listed, pgettext } from "../../site/js/i18n.js";

/** @typedef {import("./types.js").Colour} Colour */
/** @typedef {import("./types.js").TableView} TableView */
/** @typedef {import("./types.js").Child} Child */
/** @typedef {import("../live/types.js").Person} Person */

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
 * The main button of a child's go. It bears their picture and colour, because on a shared tablet
 * the banner may still be telling what the last child did.
 * @param {Pick<import("./types.js").Context, "table" | "child">} context
 * @param {string} key
 * @param {() => void} action
 * @param {...Child} children
 */
export function ownButton({ table, child }, key, action, ...children) {
  return button(key, action, { class: `main owned ${child}` }, portrait(table, child), ...children);
}

/**
 * @param {TableView} table
 * @param {Colour} colour
 */
function seatOf(table, colour) {
  return table.seats.find((seat) => seat.colour === colour);
}

/** @param {Person[]} people */
function isTeam(people) {
  return people.length > MOST_NAMES || people.some(({ name }) => !name);
}

/**
 * What a colour is called: a child's name, a pair's two, or a robot's or a team's.
 * @param {TableView} table
 * @param {Colour} colour
 */
export function namesOf(table, colour) {
  const { people = [], robot } = seatOf(table, colour) ?? {};
  const values = { colour: colourName(colour) };
  if (robot) return [interpolate(gettext("%(colour)s robot"), values)];
  if (people.length && !isTeam(people)) return people.map(({ name }) => name);
  return [interpolate(gettext("%(colour)s team"), values)];
}

/**
 * @param {TableView} table
 * @param {Colour} colour
 */
export function nameOf(table, colour) {
  return listed(namesOf(table, colour));
}

/**
 * Who is in a team, which goes by its colour everywhere else.
 * @param {import("../live/types.js").Seat} seat
 */
export function members({ people }) {
  const names = people.map(({ name }) => name).filter(Boolean);
  if (!isTeam(people) || names.length === 0) return null;
  return el("span", { class: "members" }, names.map(bdi));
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
 * The id of a player's picture. A team has none: it would be one child's.
 * @param {TableView} table
 * @param {Colour} colour
 * @param {Person} [person]
 */
export function faceOf(table, colour, person) {
  const seat = seatOf(table, colour);
  const people = person ? [person] : (seat?.people ?? []);
  if (seat?.robot && !person) return "robot";
  if (isTeam(people)) return undefined;
  return people[0]?.picture ? `pupil-${people[0].picture}` : "icon-people";
}

/**
 * A player's own picture with their block, which a child who can't read knows at a glance.
 * @param {TableView} table
 * @param {Colour} colour
 * @param {Person} [person]
 */
export function portrait(table, colour, person) {
  const face = faceOf(table, colour, person);
  return el("span", { class: `portrait ${colour}` }, face && picture(face), chip(colour));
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

/**
 * A picture over the sign of who or what stands for it.
 * @param {Element} subject
 * @param {Element} sign
 */
export function vote(subject, sign) {
  return el("span", { class: "vote" }, subject, sign);
}

/** Stands for any of the silver squares. */
export function silverSquare() {
  return el("span", { class: "silver-sign" }, picture("square-boat"));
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
