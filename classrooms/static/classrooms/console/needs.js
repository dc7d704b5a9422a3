// Why a table needs the teacher, and the remedy that she will most likely want.

import { el, picture } from "../../site/js/dom.js";
import { gettext, interpolate, listed } from "../../site/js/i18n.js";
import { cardsOf, playerNames } from "../watching/tables.js";
import { act, opens, row, sends } from "./controls.js";
import { lesson, placeOf, toSeat, workingTablets } from "./lesson.js";

/** @import { ConsoleCommand, Need, Seat } from "../live/types.js" */
/** @import { Table } from "./lesson.js" */

/** @type {Record<Need["why"], string>} The most urgent first. */
const ICONS = {
  damaged: "warning",
  call: "hand",
  "seat-wanted": "tablet",
  "device-gone": "offline",
  "left-behind": "play",
  latecomer: "people",
  unclaimed: "tablet",
  "stuck-telling": "cards",
  "stuck-agreeing": "speak",
  "stuck-planning": "hint",
  "long-wait": "clock",
  "no-captures": "clock",
  "goal-reached": "flag",
  "round-over": "star",
};
const URGENCY = Object.keys(ICONS);
const MENDED_BY_PLAY = [
  "stuck-telling",
  "stuck-agreeing",
  "stuck-planning",
  "long-wait",
  "no-captures",
  "goal-reached",
];

/** @param {Table} table */
export function needsOf(table) {
  const needs = lesson.needs[table.id] ?? [];
  return needs.filter(({ why }) => why !== "latecomer" || toSeat(table).length);
}

/**
 * @param {Table} before
 * @param {Table} now
 */
export function needsMayDiffer(before, now) {
  const signs = (/** @type {Table} */ { state, talk, late_callers, seats, staff }) =>
    JSON.stringify([state, talk.calls, late_callers, seats, staff.places]);
  return (
    signs(before) !== signs(now) || needsOf(now).some(({ why }) => MENDED_BY_PLAY.includes(why))
  );
}

/**
 * Lower is more urgent.
 * @param {Table} table
 */
export function urgency(table) {
  return Math.min(URGENCY.length, ...needsOf(table).map(({ why }) => URGENCY.indexOf(why)));
}

/** @param {Need} need */
export function needIcon({ why }) {
  return picture(`icon-${ICONS[why]}`);
}

/**
 * @param {Table} table
 * @param {Need} need
 */
export function reason(table, { why, colours }) {
  const proposed = cardsOf(table).some(({ choices }) => Object.keys(choices).length);
  const sentence = {
    damaged: gettext("This game’s saved data is damaged. The other tables are safe."),
    call: gettext("Help asked for by %(names)s."),
    "seat-wanted": gettext("Another tablet asks to play as %(names)s."),
    "device-gone": gettext("No news from the tablet of %(names)s."),
    "left-behind": gettext("Waiting for you to start this table: %(names)s."),
    latecomer: gettext("Waiting for a seat: %(latecomers)s."),
    unclaimed: gettext("No tablet yet for %(names)s."),
    "stuck-telling": gettext("They are stuck on a secret card."),
    "stuck-agreeing": proposed
      ? gettext("They have not agreed on a square yet.")
      : gettext("Nobody has proposed a square yet."),
    "stuck-planning": gettext("They have been looking for a plan for a while."),
    "long-wait": gettext("The table has been waiting a while for %(names)s."),
    "no-captures": gettext("Nobody has captured for a long time."),
    "goal-reached": gettext("They have reached their goal, and stopped playing."),
    "round-over": gettext("The round is over."),
  }[why];
  const latecomers = listed(toSeat(table).map(({ name }) => name));
  const wanted = table.waiting.filter(({ id }) => placeOf(table, id)?.wanted_by);
  const waiting = why === "call" ? table.late_callers : why === "seat-wanted" ? wanted : [];
  const names = playerNames(table, colours, waiting);
  return interpolate(sentence, { names, latecomers });
}

/**
 * @param {Table} table
 * @param {Need} need
 */
function remedies(table, { why, colours }) {
  const { id } = table;
  const seats = table.seats.filter((seat) => colours.includes(seat.colour));
  const people = seats.flatMap((seat) => seat.people);
  /** @param {string} text @param {string} name */
  const named = (text, name) => interpolate(text, { name });
  switch (why) {
    case "call":
      return [sends(gettext("I’m coming"), { do: "answer-call", table: id })];
    case "stuck-planning":
      return [opens(gettext("Help with the mission"), { about: "table", table: id })];
    case "seat-wanted":
      return [...people, ...table.waiting].flatMap(({ id: pupil, name }) => {
        const device = placeOf(table, pupil)?.wanted_by;
        if (!device) return [];
        return [
          sends(named(gettext("Yes, it is %(name)s"), name), { do: "hand-over", pupil, device }),
          sends(gettext("Refuse"), { do: "turn-down", pupil }),
        ];
      });
    case "device-gone":
      return rescues(table, people);
    case "unclaimed":
      return keepers(table, seats);
    case "latecomer":
      return toSeat(table).map(({ id: pupil, name }) =>
        opens(named(gettext("Seat %(name)s"), name), { about: "latecomer", table: id, pupil }),
      );
    case "stuck-agreeing":
      return [opens(gettext("Choose the square"), { about: "table", table: id })];
    case "stuck-telling":
      return [sends(gettext("Turn the card over"), act(table, { do: "reveal", by: "master" }))];
    case "long-wait":
      return table.staff.actions
        .filter((action) => action.do === "skip")
        .map((action) => sends(gettext("Skip the turn"), act(table, action)));
    case "no-captures":
      return [opens(gettext("End the game"), { about: "end", table: id })];
    default:
      return [];
  }
}

/** @param {string[]} names Who is on the tablet already. */
export function sharing(names) {
  return interpolate(gettext("Share the tablet of %(names)s"), { names: listed(names) });
}

/**
 * One tap moves everyone who was on a lost tablet: to a neighbour's, or to whichever claims them.
 * @param {Table} table
 * @param {{id: number}[]} people
 */
function rescues(table, people) {
  const lost = people.filter(({ id }) => lesson.gone.includes(placeOf(table, id)?.device ?? 0));
  const dead = new Set(lost.map(({ id }) => placeOf(table, id)?.device ?? 0));
  /** @type {ConsoleCommand[]} */
  const replace = [...dead].map((device) => ({ do: "replace-tablet", table: table.id, device }));
  /** @type {(device: number) => ConsoleCommand[]} */
  const moveTo = (device) => lost.map(({ id }) => ({ do: "hand-over", pupil: id, device }));
  return [
    ...workingTablets(table).map(({ device, names }) => sends(sharing(names), moveTo(device))),
    sends(gettext("Let a new tablet take over"), replace),
  ];
}

/**
 * The game waits for those who have no tablet, unless she says otherwise.
 * @param {Table} table
 * @param {Seat[]} seats
 */
function keepers(table, seats) {
  /** @type {ConsoleCommand[]} */
  const commands = seats
    .filter(({ robot }) => !robot)
    .map(({ colour }) => ({ do: "stand-in", table: table.id, colour, robot: true, until_here: true }));
  const offered = commands.length > 0 && table.state === "playing";
  return offered ? [sends(gettext("A robot plays until they join"), commands)] : [];
}

/** @param {Table} table */
export function drawNeeds(table) {
  return needsOf(table).map((need) =>
    el(
      "div",
      { class: `need ${need.why}`, "data-key": need.why },
      el("p", {}, needIcon(need), reason(table, need)),
      row(remedies(table, need)),
    ),
  );
}
