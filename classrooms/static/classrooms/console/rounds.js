// The buttons that set a table going: its first round, the next one, or after a pause.

import { MISSIONS, missionName } from "../../games/missions.js";
import { gettext, interpolate, pgettext } from "../../site/js/i18n.js";
import { hasRealBlocks, playerNames } from "../watching/tables.js";
import { CLOSES, act, hint, opens, part, row, sends, withIcon } from "./controls.js";
import { lesson, placeOf } from "./lesson.js";

/** @import { Attributes, Child } from "../../site/js/dom.js" */
/** @import { ConsoleCommand } from "../live/types.js" */
/** @import { Table } from "./lesson.js" */

/** @returns {Record<string, string>} */
function levelNames() {
  return {
    "first-steps": pgettext("level", "First steps"),
    discovery: pgettext("level", "Discovery"),
    classic: pgettext("level", "Classic"),
    teamwork: pgettext("level", "Teamwork"),
    expert: pgettext("level", "Expert"),
  };
}

/**
 * @param {string} mode
 * @param {string} level
 */
export function gameName(mode, level) {
  if (mode === "mission") return gettext("Missions");
  if (mode === "competitive") return gettext("Competitive game");
  const name = levelNames()[level];
  return mode === "real_blocks" ? interpolate(gettext("Real blocks, %(level)s"), { level: name }) : name;
}

/** Those that "Start all" starts: empty tables are left out, unless all are empty. */
export function tablesToStart() {
  const occupied = lesson.tables.filter((table) => table.staff.places.length);
  return (occupied.length ? occupied : lesson.tables).filter(({ state }) => state === "waiting");
}

/**
 * The pupils who have no tablet, at the tables that this would set going for the first time today.
 * @param {"start" | "resume"} verb
 * @param {number} [only] One table's id.
 */
export function unclaimed(verb, only) {
  const concerned = (/** @type {Table} */ { state, staff }) =>
    verb === "start" ? state === "waiting" : state === "paused" && staff.seats_freed;
  return lesson.tables
    .filter((table) => concerned(table) && !hasRealBlocks(table) && (only ?? table.id) === table.id)
    .map((table) => ({
      table,
      people: table.seats
        .filter((seat) => !seat.claimed)
        .flatMap((seat) => seat.people)
        .filter(({ id }) => !placeOf(table, id)?.device),
    }))
    .filter(({ people }) => people.length);
}

/**
 * Sets play going at once if everyone is there; otherwise asks what to do about the others.
 * @param {string} text
 * @param {"start" | "resume"} verb
 * @param {number} [table]
 */
export function goButton(text, verb, table) {
  const attributes = { class: "primary", "data-key": verb };
  return unclaimed(verb, table).length
    ? opens(withIcon("play", text), { about: verb, table }, attributes)
    : sends(withIcon("play", text), { do: verb, table }, attributes);
}

/**
 * @param {Table} table
 * @param {string} mode
 * @param {string} level
 */
function nextRound({ id, game }, mode, level, short = false) {
  return /** @type {const} */ ({
    do: "next-round",
    table: id,
    game: game?.id ?? 0,
    mode,
    level,
    short,
  });
}

/**
 * @param {Table} table
 * @param {number} mission
 */
function onMission(table, mission) {
  return { ...nextRound(table, "mission", table.staff.level), mission };
}

/** @param {Table} table */
export function stillAnswering(table) {
  const names = playerNames(table, table.staff.answering);
  return interpolate(gettext("Still to answer the closing questions: %(names)s."), { names });
}

/**
 * A new round ends the closing questions, so she is asked first while some are unanswered.
 * @param {Table} table
 * @param {Child} label
 * @param {ConsoleCommand} command
 * @param {Attributes} attributes
 */
function startsRound(table, label, command, attributes) {
  return table.staff.answering.length
    ? opens(label, { about: "next-round", table: table.id, command }, attributes)
    : sends(label, command, attributes);
}

/** @param {Table} table */
export function finishedButton(table) {
  const label = withIcon("flag", pgettext("at the goal", "Finished"));
  return sends(label, act(table, { do: "end", by: "master" }), { class: "primary" });
}

/**
 * The same game again, at the level that suits the table. Missions lead to the next.
 * @param {Table} table
 */
export function nextRoundButton(table) {
  const level = table.staff.next_level;
  const mission = table.mode === "mission" && table.staff.next_mission;
  const mode = table.mode === "mission" ? "cooperative" : table.mode;
  const game = mission ? missionName(mission) : gameName(mode, level);
  const text = interpolate(gettext("Next round: %(game)s"), { game });
  const command = mission
    ? onMission(table, mission)
    : nextRound(table, mode, level, table.staff.settings.short === true);
  const look = table.staff.answering.length ? {} : { class: "primary" };
  return startsRound(table, withIcon("play", text), command, look);
}

/** @param {Table} table */
export function nextRoundPart(table) {
  const { level } = table.staff;
  const real = hasRealBlocks(table);
  const [same, other] = real ? ["real_blocks", "cooperative"] : ["cooperative", "real_blocks"];
  const change = real ? gettext("Go on with tablets") : gettext("Go on with real blocks");
  return part(
    gettext("Next round"),
    hint(gettext("Cooperative game, from the easiest level to the hardest:")),
    row(
      Object.entries(levelNames()).map(([name, text]) =>
        startsRound(table, text, nextRound(table, same, name), CLOSES),
      ),
      startsRound(table, change, nextRound(table, other, level), { class: "quiet", ...CLOSES }),
    ),
    hint(gettext("Missions, from two rolls to six:")),
    row(
      MISSIONS.map((number) =>
        startsRound(table, String(number), onMission(table, number), {
          ...CLOSES,
          class: number === table.staff.next_mission ? "primary" : null,
          "aria-label": missionName(number),
        }),
      ),
    ),
    hint(gettext("Competitive game. At a table of five or six, pupils pair up:")),
    row(
      startsRound(table, gettext("Competitive game"), nextRound(table, "competitive", level), CLOSES),
      startsRound(
        table,
        gettext("Short competitive game"),
        nextRound(table, "competitive", level, true),
        CLOSES,
      ),
    ),
  );
}
