// A table with real blocks: she counts its towers, and may put the closing questions herself.

import { chip } from "../../games/blocks.js";
import { describeSite } from "../../games/table-top.js";
import { el, picture } from "../../site/js/dom.js";
import { gettext, interpolate, pgettext } from "../../site/js/i18n.js";
import { hasRealBlocks, playerName, portrait, tableName } from "../watching/tables.js";
import { CLOSES, act, addressOf, hint, opens, row, sends, withIcon } from "./controls.js";

/** @import { Question } from "../live/types.js" */
/** @import { Table } from "./lesson.js" */
/** @import { Page } from "./panel/panel.js" */

/**
 * Whether any screen follows its turns. With real blocks and no dealer, nobody is awaited.
 * @param {Table} table
 */
export function isFollowed(table) {
  return !hasRealBlocks(table) || table.seats.some(({ claimed }) => claimed);
}

/**
 * One tap a tower. Where a dealer has cards in play, she says which of them it is.
 * @param {Table} table
 */
function towerButtons(table) {
  const { game, staff } = table;
  if (!game || !("sites" in game) || table.state === "finished") return [];
  const builds = staff.actions.filter((action) => action.do === "build");
  const dealt = builds.filter(({ card }) => card !== undefined);
  const count = gettext("+1 tower");
  if (dealt.length < 2) {
    const look = { class: "primary big", "data-key": "tower" };
    return builds.slice(0, 1).map((it) => sends(withIcon("tower", count), act(table, it), look));
  }
  return dealt.map((build) => {
    const site = game.sites[build.card ?? 0];
    const label = `${count}. ${describeSite(site)}`;
    const look = { class: "primary", "aria-label": label, title: label };
    return sends(["+1", el("span", {}, site.colours.map(chip))], act(table, build), look);
  });
}

/** @param {Table} table */
export function realBlocksButtons(table) {
  if (!hasRealBlocks(table) || !table.game) return null;
  const grid = addressOf("observe", table);
  const questions = withIcon("speak", gettext("Closing questions"));
  return el(
    "div",
    { class: "row actions real-blocks" },
    towerButtons(table),
    table.staff.questions.length > 0 && opens(questions, { about: "questions", table: table.id }),
    grid && el("a", { class: "button", href: grid }, withIcon("eye", gettext("Observe"))),
  );
}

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
