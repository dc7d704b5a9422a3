// The players, by name and by picture.

import { chip } from "../../games/blocks.js";
import { colourName } from "../../games/words.js";
import { bdi, el, picture } from "../../site/js/dom.js";
import { gettext, interpolate, listed, pgettext } from "../../site/js/i18n.js";
import { named } from "../../site/js/names.js";
import { group } from "./input/switches.js";
import { button, ownIcon } from "./parts.js";

/** @import { Person } from "../live/types.js" */
/** @import { Child, Colour, Context, TableView } from "./types.js" */

const MOST_NAMES = 2;

/**
 * A pupil who is erased once the day is over keeps their seat, and is left out beside a partner.
 * @param {TableView} table
 * @param {Colour} colour
 */
function seatOf(table, colour) {
  const seat = table.seats.find((it) => it.colour === colour);
  const people = seat?.people.filter(({ name }) => name);
  return seat && people?.length && table.state === "finished" ? { ...seat, people } : seat;
}

/** @param {TableView} table */
export function peopleAt({ seats, waiting }) {
  return [...seats.flatMap(({ people }) => people), ...waiting];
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
 * A player's name where it stands alone.
 * @param {TableView} table
 * @param {Colour} colour
 */
export function labelOf(table, colour) {
  return listed(namesOf(table, colour));
}

/**
 * A player's name in a sentence. Sentences are in the singular, so a pair or a team is its colour.
 * @param {TableView} table
 * @param {Colour} colour
 */
export function nameOf(table, colour) {
  const { people = [], robot } = seatOf(table, colour) ?? {};
  if (robot) return labelOf(table, colour);
  return (people.length === 1 && people[0].name) || colourName(colour);
}

/** @param {Person[]} people */
function nameList(people) {
  const names = people.map(({ name }) => name).filter(Boolean);
  return names.length ? el("span", { class: "members" }, names.map(bdi)) : null;
}

/**
 * Who is in a team, which its label doesn't tell.
 * @param {TableView} table
 * @param {Colour} colour
 */
export function members(table, colour) {
  const { people = [] } = seatOf(table, colour) ?? {};
  return isTeam(people) ? nameList(people) : null;
}

/**
 * The children whom a sentence calls by their colour.
 * @param {TableView} table
 * @param {Colour} colour
 */
export function sharers(table, colour) {
  const { people = [], robot } = seatOf(table, colour) ?? {};
  return people.length > 1 && !robot ? nameList(people) : null;
}

/**
 * A sentence whose `%(name)s` is a player.
 * @param {string} sentence
 * @param {TableView} table
 * @param {Colour} colour
 */
export function naming(sentence, table, colour) {
  return named(sentence, { name: nameOf(table, colour) });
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
 * The main button of a child's go. It bears their picture and colour, because on a shared tablet
 * the banner may still be telling what the last child did.
 * @param {Pick<Context, "table" | "child">} context
 * @param {string} key
 * @param {() => void} action
 * @param {...Child} children
 */
export function ownButton({ table, child }, key, action, ...children) {
  return button(key, action, { class: `main owned ${child}` }, portrait(table, child), ...children);
}

/**
 * Lets the children of a shared tablet say which of them is tapping.
 * @param {Context<any>} context
 * @param {Colour[]} [colours]
 */
export function whoIsIt({ table, held, child, note }, colours = held) {
  colours = colours.filter((colour) => seatOf(table, colour)?.people.length);
  if (colours.length < 2) return null;
  return el(
    "div",
    { class: "who", ...group(pgettext("pupil", "Who is tapping?")) },
    colours.map((colour) =>
      button(
        `who-${colour}`,
        () => note({ child: colour }),
        { "aria-label": labelOf(table, colour), "aria-pressed": colour === child },
        portrait(table, colour),
      ),
    ),
  );
}

/** @param {Context<any>} context */
export function addFriend({ mine }) {
  const attributes = { class: "button", href: mine.join, "data-key": "join" };
  return mine.join ? el("a", attributes, ownIcon("add-friend"), gettext("Add a friend here")) : null;
}
