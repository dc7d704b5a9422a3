// A child who joined by switch must find the game ready for it.

/** @import { Aids } from "../../live/types.js" */
/** @import { Command, TableView } from "../types.js" */
/** @typedef {Aids["input"]} Input */

const KEY = "joined-by-switch";

/**
 * @param {string} pupil
 * @param {Input} input
 */
export function rememberSwitches(pupil, input) {
  sessionStorage.setItem(KEY, JSON.stringify([Number(pupil), input]));
}

/**
 * @param {TableView} table
 * @returns {Command[]}
 */
export function switchesFromJoining(table) {
  const [pupil, input] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  sessionStorage.removeItem(KEY);
  return table.seats
    .filter(({ people }) => people.some(({ id }) => id === pupil))
    .map(({ colour }) => ({ do: "aids", by: colour, aids: { input }, pupil }));
}
