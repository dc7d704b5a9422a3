// The teacher's hand in a mission.

import { hintWords } from "../../../games/missions.js";
import { gettext } from "../../../site/js/i18n.js";
import { playerName } from "../../watching/tables.js";
import { act, hint, part, row, sends, withIcon } from "../controls.js";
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
