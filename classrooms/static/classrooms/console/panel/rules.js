// Changing a table's rules in mid-game, one tap a rule.

import { chip } from "../../../games/blocks.js";
import { bdi, el } from "../../../site/js/dom.js";
import { gettext } from "../../../site/js/i18n.js";
import { playerName } from "../../watching/tables.js";
import { act, hint, part, row, sends, tells, toggles } from "../controls.js";
import { underWay } from "../lesson.js";

/** @import { Colour } from "../../live/types.js" */
/** @import { Table } from "../lesson.js" */
/**
 * @typedef {object} Rules
 * @property {Colour[]} easy_landing
 * @property {boolean} helping
 * @property {boolean} special_die
 * @property {boolean} ordered
 * @property {boolean} secret_cards
 * @property {number} open_cards
 */

/**
 * With her change that waits for a move to end. Only a cooperative game under way has any.
 * @param {Table} table
 */
function rulesOf(table) {
  const { settings, held } = table.staff;
  if (!underWay(table) || !("helping" in settings)) return null;
  return /** @type {Rules} */ ({ ...settings, ...held });
}

/**
 * @param {Table} table
 * @param {Partial<Rules>} change
 */
function adjusting(table, change) {
  return act(table, { do: "adjust", by: "master", settings: change });
}

/**
 * It looks the same whether or not this player has the aid, as her screen may be on the wall.
 * @param {Table} table
 * @param {Colour} colour
 */
export function easyLandingButton(table, colour) {
  const eased = rulesOf(table)?.easy_landing;
  if (!eased || eased.length === table.seats.length) return null;
  const easy_landing = table.seats
    .map((seat) => seat.colour)
    .filter((other) => other === colour || eased.includes(other));
  return sends(
    gettext("Allow easy landing"),
    adjusting(table, { easy_landing }),
    tells(gettext("This player may now stop on a tower without the exact count.")),
  );
}

/** @param {Table} table */
export function rulesPart(table) {
  const rules = rulesOf(table);
  if (!rules) return null;
  const adjust = (/** @type {Partial<Rules>} */ change) => adjusting(table, change);
  const colours = table.seats.map((seat) => seat.colour);
  const eased = rules.easy_landing;
  /** @type {Partial<Rules>} */
  const easiest = {
    easy_landing: colours,
    helping: true,
    special_die: false,
    ordered: false,
    // Fewer open cards make a game longer, so easing never lowers their number.
    open_cards: colours.length,
  };
  // More cards alone make a game shorter, not simpler, and have their own button.
  const canBeSimpler =
    eased.length < colours.length || !rules.helping || rules.special_die || rules.ordered;
  const cardsWait = rules.open_cards < colours.length;

  return part(
    gettext("Ease the rules"),
    canBeSimpler && [
      hint(gettext("Easy landing for all, rolls to give, any order, a plain die and every card:")),
      row(sends(gettext("Make it as easy as possible"), adjust(easiest))),
    ],
    cardsWait && [
      hint(gettext("More cards to draw and agree on now, but fewer rolls to finish:")),
      row(sends(gettext("Put every card in play"), adjust({ open_cards: colours.length }))),
    ],
    row(
      rules.secret_cards && sends(gettext("No more secret cards"), adjust({ secret_cards: false })),
      rules.ordered && sends(gettext("Build in any order"), adjust({ ordered: false })),
      toggles(
        gettext("Rolls can be given"),
        "helping",
        rules.helping,
        adjust({ helping: !rules.helping }),
      ),
      toggles(
        gettext("Special die"),
        "die",
        rules.special_die,
        adjust({ special_die: !rules.special_die }),
      ),
    ),
    // Her screen may be on the wall, and who has this aid is nobody else's business.
    el(
      "details",
      {},
      el("summary", {}, gettext("Easy landing, pupil by pupil")),
      hint(gettext("These players may stop on their tower without the exact count.")),
      row(
        colours.map((colour) => {
          const on = eased.includes(colour);
          const easy_landing = colours.filter((other) =>
            other === colour ? !on : eased.includes(other),
          );
          return toggles(
            [chip(colour), bdi(playerName(table, colour))],
            colour,
            on,
            adjust({ easy_landing }),
          );
        }),
      ),
    ),
    table.staff.held &&
      el("p", { class: "notice" }, gettext("Your change applies as soon as this move is made.")),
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
