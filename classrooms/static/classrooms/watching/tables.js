// How the console and the projector speak of a table and of the people at it.

import { Board } from "../../games/board.js";
import { colourName } from "../../games/words.js";
import { bdi, el, find, picture } from "../../site/js/dom.js";
import { gettext, interpolate, listed } from "../../site/js/i18n.js";

/** @import { Colour, Person, Seat, TableView } from "../live/types.js" */

/** A board from the page's `<template id="board">`. */
export function newBoard() {
  const { content } = /** @type {HTMLTemplateElement} */ (find("#board"));
  return new Board(document.importNode(find("svg", content), true));
}

/** @param {{number: number}} table */
export function tableName({ number }) {
  return interpolate(gettext("Table %(number)s"), { number });
}

/**
 * A pupil or a pair by name, and a team by its colour.
 * @param {Seat} seat
 */
export function seatName({ colour, people }) {
  if (!people.length) return gettext("Robot");
  if (people.length > 2)
    return interpolate(gettext("Team %(colour)s"), { colour: colourName(colour) });
  return listed(people.map(({ name }) => name).filter(Boolean)) || colourName(colour);
}

/**
 * Who plays a colour. Robots go by their colour, as there may be several.
 * @param {TableView} table
 * @param {Colour} colour
 */
export function playerName(table, colour) {
  const seat = table.seats.find((other) => other.colour === colour);
  return seat?.people.length ? seatName(seat) : colourName(colour);
}

/**
 * @param {TableView} table
 * @param {Colour[]} colours
 */
export function playerNames(table, colours) {
  return listed(colours.map((colour) => playerName(table, colour)));
}

/** @param {Person} person */
export function portrait(person) {
  const face = person.picture && picture(`pupil-${person.picture}`);
  return el("span", { class: "portrait" }, face, bdi(person.name));
}

/**
 * The towers that stand in this round.
 * @param {TableView} table
 */
export function cardsOf({ game }) {
  return game && "cards" in game ? game.cards : [];
}
