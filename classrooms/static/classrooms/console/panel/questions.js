// With real blocks, she may put the closing questions herself.

import { chip } from "../../../games/blocks.js";
import { el, picture } from "../../../site/js/dom.js";
import { gettext, interpolate, pgettext } from "../../../site/js/i18n.js";
import { playerName, portrait, tableName } from "../../watching/tables.js";
import { CLOSES, hint, row, withIcon } from "../controls.js";

/** @import { Question } from "../../live/types.js" */
/** @import { Table } from "../lesson.js" */
/** @import { Page } from "./panel.js" */

/** @param {Question} question */
function faces(question) {
  const asked = {
    listened: gettext("Did the others listen to you?"),
    helped: gettext("Did you all help each other?"),
    enjoyed: gettext("Did you like playing together?"),
  }[question];
  const answers = {
    yes: pgettext("pupil", "Yes"),
    partly: pgettext("pupil", "A little"),
    no: pgettext("pupil", "No"),
  };
  return el(
    "fieldset",
    { class: "faces" },
    el("legend", {}, picture(`icon-${question}`), asked),
    Object.entries(answers).map(([value, words]) =>
      el(
        "label",
        {},
        el("input", { type: "radio", name: question, value, class: "visually-hidden" }),
        el("span", {}, picture(`icon-${value}`), words),
      ),
    ),
  );
}

/**
 * One child at a time, who can change a face until “Next”, and never sees another's.
 * @param {Table} table
 * @returns {Page}
 */
export function questionsPage(table) {
  const [first] = table.staff.questions;
  if (!first) {
    const close = el("button", { type: "button", class: "primary", ...CLOSES }, gettext("Close"));
    const done = el("p", {}, gettext("Everyone at this table has been asked."));
    return { title: tableName(table), body: [done, row(close)] };
  }
  const { person, colour } = first;
  const own = table.staff.questions.filter((it) => it.person.id === person.id);
  const left = new Set(table.staff.questions.map((it) => it.person.id)).size;
  const about = { table: table.id, game: table.game?.id, pupil: person.id };
  const command = JSON.stringify({ do: "answers", ...about });
  const child = person.name ? portrait(person) : playerName(table, colour);
  return {
    title: [chip(colour), " ", child],
    body: [
      el(
        "form",
        { "data-key": command, "data-command": command, "data-answers": true },
        own.map(({ question }) => faces(question)),
        el("button", { class: "primary big" }, withIcon("next", pgettext("pupil", "Next"))),
      ),
      hint(
        interpolate(
          gettext("Read them out, and let the child tap. Blank means “not said”. Still to ask: %(left)s."),
          { left },
        ),
      ),
    ],
  };
}
