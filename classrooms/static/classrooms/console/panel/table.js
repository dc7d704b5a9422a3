// The panel behind a table's "More" button.

import { el } from "../../../site/js/dom.js";
import { gettext } from "../../../site/js/i18n.js";
import { tableName } from "../../watching/tables.js";
import {
  act,
  addressOf,
  opens,
  part,
  playHere,
  row,
  sends,
  undoButton,
  withIcon,
} from "../controls.js";
import { isFollowed, underWay } from "../lesson.js";
import { nextRoundPart } from "../rounds.js";
import { situationLine } from "../situation.js";
import { latecomerPart } from "./latecomers.js";
import { missionPart } from "./missions.js";
import { masterParts, playForPart } from "./playing.js";
import { challengeToggle, rulesPart } from "./rules.js";

/** @import { Board } from "../../../games/board.js" */
/** @import { Table } from "../lesson.js" */
/** @import { Page } from "./panel.js" */

/** @param {Table} table */
function links(table) {
  const replay = addressOf("replay", table)?.replace("/0/", `/${table.round}/`);
  /** @param {string | undefined} href @param {string} icon @param {string} text */
  const link = (href, icon, text) => el("a", { class: "button", href }, withIcon(icon, text));
  return row(
    table.state !== "finished" && playHere(table),
    table.state === "waiting" &&
      link(addressOf("setUp", table), "settings", gettext("Game and level")),
    link(addressOf("observe", table), "eye", gettext("Observe")),
    link(addressOf("notes", table), "note", gettext("Write a note")),
    table.round > 0 && link(replay, "play", gettext("Replay")),
  );
}

/**
 * @param {Table} table
 * @param {Board} board
 * @returns {Page}
 */
export function tablePage(table, board) {
  const { game, state, staff } = table;
  const followed = isFollowed(table);
  const skip = followed && staff.actions.find((action) => action.do === "skip");
  return {
    title: tableName(table),
    table,
    body: [
      situationLine(table),
      row(skip && sends(withIcon("skip", gettext("Skip the turn")), act(table, skip))),
      ...(followed ? masterParts(table, board) : []),
      missionPart(table),
      followed && game?.player && playForPart(table, game.player, board),
      rulesPart(table),
      (state === "over" || state === "damaged") && nextRoundPart(table),
      state !== "finished" && latecomerPart(table),
      part(
        gettext("This table"),
        links(table),
        row(
          undoButton(table),
          challengeToggle(table),
          underWay(table) &&
            opens(gettext("End the game"), { about: "end", table: table.id }, { class: "danger" }),
        ),
      ),
    ],
  };
}
