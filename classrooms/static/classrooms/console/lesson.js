// What the console knows: the latest of everything that the server has sent.

import { withNamesWithin } from "../../site/js/names.js";
import { patch } from "../../site/js/patch.js";
import { hasRealBlocks } from "../watching/tables.js";

/** @import { Child } from "../../site/js/dom.js" */
/** @import { Need, SessionView, Staff, TableView } from "../live/types.js" */
/** @typedef {TableView & {staff: Staff}} Table */

export const lesson = {
  /** @type {SessionView | null} */
  session: null,
  /** @type {Map<number, Table>} */
  tablesById: new Map(),
  /** @type {Record<string, Need[]>} */
  needs: {},
  /** @type {number[]} The devices that have gone quiet. */
  gone: [],
  /** @type {number[]} The tables that are played in this browser. */
  here: [],
  /** Whether it was last played on another day. */
  anotherDay: false,
  /** Whether the class's codes lead to this session. */
  hasCodes: true,
  /** The server's clock at the last pulse, in milliseconds. */
  now: 0,

  get tables() {
    return (this.session?.tables ?? []).flatMap((id) => this.tablesById.get(id) ?? []);
  },

  get pupils() {
    return this.session?.pupils ?? [];
  },
};

/**
 * Redraws a part of the console, with the pupils' names kept from the browser's translator.
 * @param {Element} element
 * @param {...Child} children
 */
export function show(element, ...children) {
  const names = lesson.pupils.map(({ name }) => name);
  patch(element, withNamesWithin(names, ...children));
}

/**
 * Whether its game has begun, and can go on today.
 * @param {Table} table
 */
export function underWay({ state }) {
  return state === "playing" || state === "paused";
}

/**
 * Whether any screen follows its turns. With real blocks and no dealer, nobody is awaited.
 * @param {Table} table
 */
export function isFollowed(table) {
  return !hasRealBlocks(table) || table.seats.some(({ claimed }) => claimed);
}

/**
 * Which device holds a pupil's seat, and which asks for it.
 * @param {Table} table
 * @param {number} pupil
 */
export function placeOf(table, pupil) {
  return table.staff.places.find((place) => place.pupil === pupil);
}

/**
 * The tablets at a table that still answer, each with the names of those who play on it.
 * @param {Table} table
 */
export function workingTablets(table) {
  const devices = new Set(table.staff.places.flatMap(({ device }) => device ?? []));
  return [...devices]
    .filter((device) => !lesson.gone.includes(device))
    .map((device) => {
      const users = lesson.pupils.filter(({ id }) => placeOf(table, id)?.device === device);
      return { device, names: users.map(({ name }) => name) };
    });
}

/**
 * The latecomers at a table about whom she has yet to decide.
 * @param {Table} table
 */
export function toSeat(table) {
  return table.waiting.filter(({ id }) => !placeOf(table, id)?.waits);
}

/**
 * What a command says of the position that the teacher saw.
 * @param {Table} table
 */
export function position({ id, game }) {
  return { table: id, game: game?.id ?? 0, version: game?.version ?? 0 };
}
