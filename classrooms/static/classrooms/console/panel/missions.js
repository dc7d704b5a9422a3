// The teacher's hand in a mission, and in what a table may do or see by itself.

import { hintWords } from "../../../games/missions.js";
import { gettext } from "../../../site/js/i18n.js";
import { playerName } from "../../watching/tables.js";
import { act, hint, part, row, sends, toggles, withIcon } from "../controls.js";
import { underWay } from "../lesson.js";

/** @import { Table } from "../lesson.js" */

/** @param {Table} table */
export function missionPart(table) {
  const { game } = table;
  if (!(game && "mission" in game && underWay(table))) return null;
  const { mission } = game;
  const told = hintWords(mission, (colour) => playerName(table, colour));
  const begun = mission.rolls[0].acted.length > 0;
  const roll = mission.hint?.back_to ?? 0;
  const back = withIcon("again", roll ? gettext("Go back") : gettext("Start again"));
  return part(
    gettext("Help with the mission"),
    told && hint(told),
    row(
      mission.can_hint &&
        sends(withIcon("hint", gettext("Hint")), act(table, { do: "hint", by: "master" })),
      begun && sends(back, act(table, { do: "rewind", by: "master", roll })),
    ),
  );
}

/**
 * It hides the jar at once. A game that began without one gets none.
 * @param {Table} table
 */
export function challengeToggle({ id, game, mode, challenge, state }) {
  const hasJar = game && "challenge" in game && game.challenge;
  if (state === "finished" || mode === "real_blocks" || !(hasJar || !challenge)) return null;
  const command = /** @type {const} */ ({ do: "allow", table: id, challenge: !challenge });
  return toggles(gettext("Team’s challenge"), "challenge", challenge, command);
}
