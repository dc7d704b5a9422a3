// A table with real blocks: she counts its towers.

import { chip } from "../../games/blocks.js";
import { describeSite } from "../../games/table-top.js";
import { el } from "../../site/js/dom.js";
import { gettext } from "../../site/js/i18n.js";
import { hasRealBlocks } from "../watching/tables.js";
import { act, addressOf, opens, sends, withIcon } from "./controls.js";

/** @import { Table } from "./lesson.js" */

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
