// Which of the legal actions a child is offered, and in what order.

/** @import { Context, Option, TableView } from "./types.js" */

/**
 * The options that a child is offered: with the "fewer" aid, only the most useful, and any
 * move that a friend suggests.
 * @param {Context} context
 */
export function offered({ table, scene, mine, child }) {
  const useful = mine.seats[child]?.useful;
  const few = useful?.length ? useful.map((index) => scene.options[index]) : scene.options;
  const suggested = scene.options.filter((option) => suggesters(table, option).length > 0);
  return [...new Set([...few, ...suggested])].filter(({ action }) => action.by === child);
}

/**
 * @param {TableView} table
 * @param {Option} move
 */
export function suggesters({ talk }, { action }) {
  return talk.suggestions
    .filter(({ from, to }) => from === action.from && to === action.to)
    .map(({ by }) => by);
}

/**
 * Moves that do something come first, so that a switch or a screen reader reaches them soonest.
 * @param {Option[]} options
 */
export function movesAmong(options) {
  const worth = (/** @type {Option} */ { effect, steps }) =>
    effect ? (effect === "safe" ? -1 : -2) : (steps ?? 0);
  return options.filter(({ action }) => action.do === "move").sort((a, b) => worth(a) - worth(b));
}
