// How a table stands, in words.

import { el } from "../../site/js/dom.js";
import { gettext, interpolate, ngettext } from "../../site/js/i18n.js";
import { playerName, playerNames } from "../watching/tables.js";
import { isFollowed } from "./lesson.js";

/** @import { Table } from "./lesson.js" */

/**
 * Robots keep the seats, but never play a game by themselves.
 * @param {Table} table
 */
export function deserted({ state, seats }) {
  return state === "playing" && seats.every((seat) => seat.robot);
}

/** @param {Table} table */
export function stateName(table) {
  if (deserted(table)) return gettext("Waiting for pupils");
  return {
    waiting: gettext("Not started"),
    playing: gettext("Playing"),
    paused: gettext("Paused"),
    over: gettext("Round over"),
    finished: gettext("Finished for today"),
    damaged: gettext("Damaged"),
  }[table.state];
}

/**
 * What the table is waiting for, or how its game ended.
 * @param {Table} table
 */
function situation(table) {
  const { game } = table;
  if (table.state === "finished" && game?.phase !== "over") return "";
  if (!isFollowed(table) && game?.phase !== "over") {
    return game ? gettext("You count the towers.") : gettext("Ready. No tablet is needed.");
  }
  if (!game) {
    const seats = table.seats.filter((seat) => seat.people.length);
    if (!seats.length) return gettext("Nobody has joined yet.");
    return interpolate(
      ngettext(
        "%(ready)s of %(count)s player is here.",
        "%(ready)s of %(count)s players are here.",
        seats.length,
      ),
      { ready: seats.filter((seat) => seat.claimed).length, count: seats.length },
    );
  }
  if (deserted(table)) return gettext("The game goes on as soon as a pupil is here.");
  if (table.planning) return gettext("Making a plan.");
  if (table.at_goal) return gettext("They can finish here, or play on.");
  const winners = "winners" in game ? game.winners : [];
  const built = "mission" in game ? gettext("Mission accomplished!") : gettext("Every tower is built!");
  const won = winners.length ? gettext("Won by %(winners)s.") : built;
  const ended =
    table.goal && table.towers >= table.goal
      ? gettext("Finished, with the goal reached.")
      : gettext("You ended this game.");
  const teller = "telling" in game && game.telling?.teller;
  const sentence = {
    draw: gettext("%(name)s to draw a card."),
    tell: gettext("%(teller)s is telling a secret card."),
    agree: gettext("Agreeing on a square."),
    roll: gettext("%(name)s to roll."),
    move: game.roll ? gettext("%(name)s: a %(roll)s to play.") : gettext("%(name)s is moving."),
    stuck: gettext("No rolls are left: they can go back."),
    over: game.ended && !winners.length ? ended : won,
  }[game.phase];
  const name = game.player ? playerName(table, game.player) : "";
  return interpolate(sentence, {
    name,
    teller: teller ? playerName(table, teller) : "",
    roll: game.roll ?? "",
    winners: playerNames(table, winners),
  });
}

/** @param {Table} table */
export function situationLine(table) {
  return el("p", { class: "situation" }, table.state !== "damaged" && situation(table));
}
