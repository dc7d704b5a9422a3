// Starting, pausing and ending: a table's rounds, and the day.

import { el } from "../../site/js/dom.js";
import { gettext, interpolate, pgettext } from "../../site/js/i18n.js";
import { portrait, tableName } from "../watching/tables.js";
import { CLOSES, act, hint, opens, part, row, sends, toggles, withIcon } from "./controls.js";
import { lesson, placeOf } from "./lesson.js";

/** @import { Table } from "./lesson.js" */
/** @import { Page } from "./panel.js" */

/** @returns {Record<string, string>} */
function levelNames() {
  return {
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
  return mode === "competitive" ? gettext("Competitive game") : levelNames()[level];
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
function unclaimed(verb, only) {
  const concerned = (/** @type {Table} */ { state, staff }) =>
    verb === "start" ? state === "waiting" : state === "paused" && staff.seats_freed;
  return lesson.tables
    .filter((table) => concerned(table) && (only ?? table.id) === table.id)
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
 * @param {"start" | "resume"} verb
 * @param {number} [table]
 * @returns {Page}
 */
export function unclaimedPage(verb, table) {
  const missing = unclaimed(verb, table);
  const going = verb === "start" ? gettext("Start") : gettext("Resume");
  const go = missing.length ? gettext("Play, with robots in their seats") : going;
  return {
    title: missing.length ? gettext("Some pupils have no tablet yet") : gettext("Everyone is here"),
    body: [
      missing.length > 0 && hint(gettext("A robot keeps each seat until its pupil joins.")),
      row(
        sends(
          withIcon("play", go),
          { do: verb, table, robots: true },
          { class: "primary", ...CLOSES },
        ),
        missing.length > 0 &&
          sends(gettext("Play, and wait for them"), { do: verb, table, robots: false }, CLOSES),
      ),
      ...missing.map(({ table, people }) =>
        part(
          tableName(table),
          el(
            "ul",
            { class: "roll" },
            people.map((person) => rollLine(person, portrait(person), false)),
          ),
        ),
      ),
    ],
  };
}

/**
 * A pupil with the switch that marks them absent.
 * @param {{id: number, name: string}} pupil
 * @param {Element} label
 * @param {boolean} absent
 */
export function rollLine({ id, name }, label, absent) {
  const toggle = toggles(gettext("Absent"), "absent", absent, {
    do: "absent",
    pupil: id,
    absent: !absent,
  });
  toggle.setAttribute("aria-label", interpolate(gettext("Absent: %(name)s"), { name }));
  return el("li", { "data-key": id }, label, toggle);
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
 * The same game again, a level up after a win.
 * @param {Table} table
 */
export function nextRoundButton(table) {
  const level = table.staff.next_level ?? table.staff.level;
  const text = interpolate(gettext("Next round: %(game)s"), { game: gameName(table.mode, level) });
  const command = nextRound(table, table.mode, level, table.staff.settings.short === true);
  return sends(withIcon("play", text), command, { class: "primary" });
}

/** @param {Table} table */
export function nextRoundPart(table) {
  const { level } = table.staff;
  return part(
    gettext("Next round"),
    hint(gettext("Cooperative game, from the easiest level to the hardest:")),
    row(
      Object.entries(levelNames()).map(([name, text]) =>
        sends(text, nextRound(table, "cooperative", name), CLOSES),
      ),
    ),
    hint(gettext("Competitive game. At a table of five or six, pupils pair up:")),
    row(
      sends(gettext("Competitive game"), nextRound(table, "competitive", level), CLOSES),
      sends(
        gettext("Short competitive game"),
        nextRound(table, "competitive", level, true),
        CLOSES,
      ),
    ),
  );
}

/**
 * @param {string} title
 * @param {string} consequence
 * @param {Element} yes
 * @returns {Page}
 */
export function question(title, consequence, yes) {
  yes.toggleAttribute("data-closes");
  const no = el("button", { type: "button", "data-closes": true }, gettext("Cancel"));
  return { title, body: [el("p", {}, consequence), row(yes, no)] };
}

/** @param {Table} table */
export function endPage(table) {
  return question(
    interpolate(gettext("End the game at table %(number)s?"), { number: table.number }),
    gettext("It ends as it stands, for good. To carry on another day, use “Finish for today”."),
    sends(gettext("End it for good"), act(table, { do: "end", by: "master" }), { class: "danger" }),
  );
}

export function finishPage() {
  return question(
    gettext("Finish for today?"),
    gettext(
      "Every table stops and celebrates, and the pupils say how their team worked. Unfinished games are kept for next time.",
    ),
    sends(withIcon("flag", gettext("Finish")), { do: "finish" }, { class: "primary" }),
  );
}
