// What the teacher has just done at a table, in words for its pupils and for her.

import { gettext, interpolate } from "../../site/js/i18n.js";

/** @import { Colour, TableView } from "./types.js" */

/**
 * The notice that has come between two views, if any has.
 * @param {TableView} before
 * @param {TableView} after
 */
export function newNotice(before, after) {
  const { notice } = after.talk;
  return notice && notice.number > before.revision ? notice : null;
}

/**
 * @param {NonNullable<TableView["talk"]["notice"]>} notice
 * @param {(colour: Colour) => string} nameOf
 */
export function noticeWords({ what, by }, nameOf) {
  /** @type {Record<string, string>} */
  const sentences = {
    coming: gettext("Your teacher is coming."),
    draw: gettext("%(name)s’s card is put back."),
    choose: gettext("%(name)s’s choice of a square is undone."),
    roll: gettext("%(name)s’s roll is undone."),
    move: gettext("%(name)s’s move is undone."),
    give: gettext("%(name)s’s gift of the roll is undone."),
    build: gettext("The last tower is taken back."),
    settle: gettext("The choice of the square is undone."),
    adjust: gettext("The change of rules is undone."),
    skip: gettext("The skipped turn is given back."),
  };
  const name = by && by !== "master" && by !== "table" ? nameOf(by) : "";
  return interpolate(sentences[what] ?? gettext("The last action is undone."), { name });
}
