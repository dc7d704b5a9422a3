// What classrooms/observing/grid.py sends, and what taps.py takes.

/** @import { Colour } from "../../games/types.js" */

/**
 * @typedef {object} Child
 * @property {number} id
 * @property {string} name
 * @property {string} picture
 * @property {Colour | ""} colour
 * @property {string} journal The address of their page.
 * @property {string | null} last_watched A date, in words.
 * @property {boolean} watched_lately
 * @property {{id: number, text: string}[]} goals
 */

/**
 * @typedef {object} Group A table, a part of a large one, or those who are at none.
 * @property {number | null} table
 * @property {string} label
 * @property {boolean} calling
 * @property {Child[]} children
 */

/**
 * @typedef {object} Grid
 * @property {number} now The server's clock, in seconds.
 * @property {string} day
 * @property {string} date The day, in words.
 * @property {Group[]} groups
 * @property {Record<string, string>} boxes The help noted, by "pupil row".
 */

/** @typedef {{day: string, pupil: number, row: string | number, help: string, at: number}} Tap */
/** @typedef {Record<"signs" | "sign_help" | "goal_help", [value: string, label: string][]>} Labels */

export {};
