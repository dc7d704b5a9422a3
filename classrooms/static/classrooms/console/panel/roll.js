// Calling the roll: the whole class, or just those who have no tablet as play begins.

import { el } from "../../../site/js/dom.js";
import { gettext, interpolate } from "../../../site/js/i18n.js";
import { portrait, tableName } from "../../watching/tables.js";
import { CLOSES, opens, part, row, sends, toggles, withIcon } from "../controls.js";
import { lesson } from "../lesson.js";
import { unclaimed } from "../rounds.js";

/** @import { Page } from "./panel.js" */

/** @returns {Page} */
export function classPage() {
  const lines = [...lesson.pupils]
    .sort((one, other) => one.name.localeCompare(other.name))
    .map((pupil) => {
      const table = lesson.tablesById.get(pupil.table ?? 0);
      const seated = table ? tableName(table) : gettext("No table");
      const where = pupil.status === "removed" ? gettext("Removed") : seated;
      const label = opens(
        [portrait(pupil), el("span", { class: "muted" }, where)],
        { about: "pupil", pupil: pupil.id },
        { class: "quiet" },
      );
      if (pupil.status !== "removed") return rollLine(pupil, label, pupil.status === "absent");
      const back =
        table && sends(gettext("Let back in"), { do: "place", pupil: pupil.id, table: table.id });
      return el("li", { "data-key": pupil.id }, label, back);
    });
  const nobody = el("p", { class: "empty" }, gettext("Pupils appear here as they join."));
  return {
    title: gettext("Pupils"),
    body: [lines.length ? el("ul", { class: "roll" }, lines) : nobody],
  };
}

/**
 * @param {"start" | "resume"} verb
 * @param {number} [table]
 * @returns {Page}
 */
export function unclaimedPage(verb, table) {
  const missing = unclaimed(verb, table);
  const going = verb === "start" ? gettext("Start") : gettext("Resume");
  const go = missing.length ? gettext("Play, with robots until they join") : going;
  return {
    title: missing.length ? gettext("Some pupils have no tablet yet") : gettext("Everyone is here"),
    body: [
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
function rollLine({ id, name }, label, absent) {
  const toggle = toggles(gettext("Absent"), "absent", absent, {
    do: "absent",
    pupil: id,
    absent: !absent,
  });
  toggle.setAttribute("aria-label", interpolate(gettext("Absent: %(name)s"), { name }));
  return el("li", { "data-key": id }, label, toggle);
}
