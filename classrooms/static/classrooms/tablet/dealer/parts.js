// What the dealer's screens share.

import { bdi, el } from "../../../site/js/dom.js";
import { pgettext } from "../../../site/js/i18n.js";
import { button, icon } from "../parts.js";
import { labelOf, portrait } from "../players.js";

/** @import { Child, Colour, TableView } from "../types.js" */
/** @typedef {import("../types.js").Context<import("../../../games/types.js").RealBlocksScene>} Context */

/**
 * @param {TableView} table
 * @param {Colour} colour
 */
export function player(table, colour) {
  const name = bdi(labelOf(table, colour));
  return el("span", { class: "player", "data-key": colour }, portrait(table, colour), name);
}

/** @param {...Child} buttons */
export function lesser(...buttons) {
  return el("div", { class: "dealer-buttons" }, ...buttons);
}

/**
 * @param {Context} context
 * @param {string} words
 */
export function moveOn({ scene, act }, words) {
  const pass = () => act({ do: "pass", by: "table" });
  return button(`skip-${scene.version}`, pass, {}, icon("skip"), words);
}

/** @param {Context} context */
export function takeBack({ table, scene, commit }) {
  if (!scene.tables_step || table.state === "finished") return null;
  const back = () => commit({ do: "step-back", game: scene.id, version: scene.version });
  const aside = { "data-menu": true };
  return button(`back-${scene.version}`, back, aside, icon("undo"), pgettext("pupil", "Go back"));
}
