// Settings of the tablet itself rather than of a child. They last as long as the class's table.

/** @import { TableView } from "./types.js" */
/** @typedef {"sound" | "facing"} Preference */

/**
 * @param {TableView} table
 * @param {Preference} name
 */
export function prefers(table, name) {
  return localStorage.getItem(name) === String(table.id);
}

/**
 * @param {TableView} table
 * @param {Preference} name
 */
export function togglePreference(table, name) {
  if (prefers(table, name)) localStorage.removeItem(name);
  else localStorage.setItem(name, String(table.id));
}
