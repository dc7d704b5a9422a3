// How the console and the projector speak of a table and of the people at it.

import { colourName } from "../../games/words.js";
import { bdi, el, picture } from "../../site/js/dom.js";
import { gettext, interpolate, listed } from "../../site/js/i18n.js";

/** @import { Colour, Person, Seat, TableView } from "../live/types.js" */

/** @param {{number: number}} table */
export function tableName({ number }) {
  return interpolate(gettext("Table %(number)s"), { number });
}

/** @param {TableView} table */
export function hasRealBlocks({ mode }) {
  return mode === "real_blocks";
}

/**
 * A pupil or a pair by name, and a team by its colour, as on the tablets.
 * @param {Seat} seat
 */
function namesOn({ colour, people }) {
  const names = people.map(({ name }) => name).filter(Boolean);
  if (names.length === 1 || names.length === 2) return names;
  return [interpolate(gettext("%(colour)s team"), { colour: colourName(colour) })];
}

/** @param {Seat} seat */
export function seatName(seat) {
  if (seat.people.length) return listed(namesOn(seat));
  return seat.robot ? gettext("Robot") : gettext("Free");
}

/**
 * Who plays a colour. Robots go by their colour, as there may be several.
 * @param {TableView} table
 * @param {Colour} colour
 */
export function playerName(table, colour) {
  return playerNames(table, [colour]);
}

/**
 * One list, with one "and", however many of these colours are played by pairs.
 * @param {TableView} table
 * @param {Colour[]} colours
 * @param {Person[]} [latecomers] They have no colour to be named by.
 */
export function playerNames(table, colours, latecomers = []) {
  const seated = colours.flatMap((colour) => {
    const seat = table.seats.find((other) => other.colour === colour);
    return seat?.people.length ? namesOn(seat) : colourName(colour);
  });
  return listed([...seated, ...latecomers.map(({ name }) => name)]);
}

/** @param {Person} person */
export function portrait(person) {
  const face = person.picture && picture(`pupil-${person.picture}`);
  return el("span", { class: "portrait" }, face, bdi(person.name));
}

/**
 * The cards drawn in this round: none in the competitive game.
 * @param {TableView} table
 */
export function cardsOf({ game }) {
  return game && "cards" in game ? game.cards : [];
}
