// A child who joined by switch must find the game ready for it.

/** @typedef {import("../../live/types.js").Aids["input"]} Input */

const KEY = "joined-by-switch";

/**
 * @param {string} pupil
 * @param {Input} input
 */
export function rememberSwitches(pupil, input) {
  sessionStorage.setItem(KEY, JSON.stringify([Number(pupil), input]));
}

/**
 * @param {import("../types.js").TableView} table
 * @returns {import("../types.js").Command[]}
 */
export function switchesFromJoining(table) {
  const [pupil, input] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  sessionStorage.removeItem(KEY);
  return table.seats
    .filter(({ people }) => people.some(({ id }) => id === pupil))
    .map(({ colour }) => ({ do: "aids", by: colour, aids: { input } }));
}
