// The order of the cards: the most urgent first, but none runs away from under her thumb.

import { lesson } from "./lesson.js";
import { urgency } from "./needs.js";

/** @import { Table } from "./lesson.js" */

/** Time to walk to a table and see to it. */
const KEEP_MILLISECONDS = 60_000;

/** @type {Map<number, {rank: number, timer: number}>} The tables that she is seeing to. */
const kept = new Map();

/** @param {Table} table */
function rank(table) {
  return Math.min(urgency(table), kept.get(table.id)?.rank ?? Infinity);
}

export function tablesInOrder() {
  return lesson.tables.sort((one, other) => rank(one) - rank(other) || one.number - other.number);
}

/**
 * For a while, this table stays as urgent as it is now, even once its need is met.
 * @param {Table} table
 * @param {() => void} released
 */
export function keepPlace(table, released) {
  clearTimeout(kept.get(table.id)?.timer);
  const timer = setTimeout(() => {
    kept.delete(table.id);
    released();
  }, KEEP_MILLISECONDS);
  kept.set(table.id, { rank: rank(table), timer });
}

/**
 * The tables that only keep their place fall in just behind this one.
 * @param {Table} table
 */
export function giveWayTo(table) {
  for (const place of kept.values()) place.rank = Math.max(place.rank, urgency(table) + 0.5);
}
