// A table at a glance.

import { chip } from "../../games/blocks.js";
import { Board, emptyBoard } from "../../games/board.js";
import { missionName, rollStrip } from "../../games/missions.js";
import { colourName } from "../../games/words.js";
import { bdi, el, picture, set } from "../../site/js/dom.js";
import { gettext, interpolate, ngettext } from "../../site/js/i18n.js";
import { hasRealBlocks, playerName, playerNames, seatName, tableName } from "../watching/tables.js";
import { backToGame, opens, playHere, sends, undoButton, withIcon } from "./controls.js";
import { lesson, placeOf, show, toSeat } from "./lesson.js";
import { drawNeeds, needsOf } from "./needs.js";
import { isFollowed, realBlocksButtons } from "./real-blocks.js";
import { finishedButton, gameName, goButton, nextRoundButton, stillAnswering } from "./rounds.js";

/** @import { Seat } from "../live/types.js" */
/** @import { Table } from "./lesson.js" */

/**
 * Robots keep the seats, but never play a game by themselves.
 * @param {Table} table
 */
function deserted({ state, seats }) {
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
export function situation(table) {
  const { game } = table;
  if (!isFollowed(table) && game?.phase !== "over") {
    if (table.state === "finished") return "";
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
function towers({ game, towers: built, goal, challenge }) {
  if (!game || !("undrawn" in game)) return null;
  if ("mission" in game) return rollStrip(game.mission);
  const aiming = goal !== null && built <= goal;
  const count = aiming ? goal : ("cards" in game ? game.cards : game.sites).length + game.undrawn;
  const reached = goal !== null && built >= goal;
  const flagged = challenge && "challenge" in game && game.challenge?.met;
  const text = ngettext("%(built)s of %(count)s tower", "%(built)s of %(count)s towers", count);
  return el(
    "p",
    { class: "towers" },
    el(
      "span",
      { class: "count" },
      picture(aiming ? "icon-flag" : "icon-tower"),
      interpolate(text, { built, count }),
    ),
    flagged && el("span", { class: "tag success" }, gettext("Flag earned")),
    reached && el("span", { class: "tag success" }, gettext("Goal reached")),
    aiming && !reached && el("span", { class: "tag" }, gettext("Goal")),
  );
}

/**
 * @param {Table} table
 * @param {Seat} seat
 * @returns {[picture: string | null, text: string]}
 */
function presence(table, seat) {
  const devices = seat.people.flatMap(({ id }) => placeOf(table, id)?.device ?? []);
  if (seat.robot && table.game) return ["robot", gettext("a robot is playing")];
  if (hasRealBlocks(table) && !(seat.people.length && seat.claimed)) {
    return [null, seat.people.length ? gettext("real blocks") : gettext("free seat")];
  }
  if (!seat.people.length) return ["robot", gettext("free seat")];
  if (!seat.claimed) return ["icon-clock", gettext("no tablet yet")];
  if (devices.length && devices.every((device) => lesson.gone.includes(device))) {
    // Once the day is over, tablets are put away, not lost.
    if (table.state === "finished") return [null, stateName(table)];
    return ["icon-offline", gettext("tablet lost")];
  }
  return ["icon-check", gettext("connected")];
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
function seatButton(table, seat) {
  const { colour, people, claimed } = seat;
  const [icon, state] = presence(table, seat);
  const name = people.length || table.game ? seatName(seat) : gettext("Free");
  const going = table.state === "playing" && !deserted(table) && isFollowed(table);
  const awaited = going && table.game?.player === colour;
  const empty = hasRealBlocks(table) ? !people.length : !claimed;
  const values = { name, colour: colourName(colour), state };
  const label = interpolate(gettext("%(name)s (%(colour)s): %(state)s"), values);
  return opens(
    [chip(colour), bdi(name), icon && picture(icon, { class: `picture presence ${icon}` })],
    { about: "seat", table: table.id, colour },
    {
      class: ["seat", colour, people.length === 2 && "pair", awaited && "awaited", empty && "unclaimed"]
        .filter(Boolean)
        .join(" "),
      "aria-label": label,
      title: label,
    },
  );
}

/**
 * Those whom she has told to wait stay in sight, without an alert, in case she thinks again.
 * @param {Table} table
 */
function waitingButtons(table) {
  const undecided = toSeat(table);
  return table.waiting
    .filter((person) => !undecided.includes(person))
    .map(({ id: pupil, name }) => {
      const label = interpolate(gettext("%(name)s, from the next round"), { name });
      return opens(
        [picture("icon-clock"), bdi(name)],
        { about: "latecomer", table: table.id, pupil },
        { class: "seat unclaimed", "aria-label": label, title: label },
      );
    });
}

/** @param {Table} table */
function mainButton(table) {
  if (table.at_goal && table.state === "playing") return finishedButton(table);
  switch (table.state) {
    case "waiting":
      return goButton(gettext("Start"), "start", table.id);
    case "playing":
      if (!isFollowed(table)) return null;
      return sends(withIcon("pause", gettext("Pause")), { do: "pause", table: table.id });
    case "paused":
      return goButton(gettext("Resume"), "resume", table.id);
    case "over":
    case "damaged":
      return nextRoundButton(table);
    default:
      return null;
  }
}

/**
 * A session's only table is offered her screen for as long as it has no other.
 * @param {Table} table
 */
function mayComeHere({ id, state, seats, mode }) {
  if (mode === "real_blocks" && state !== "waiting") return false;
  const unheld = state === "waiting" || !seats.some(({ claimed }) => claimed);
  return unheld && state !== "finished" && lesson.tables.length === 1 && !lesson.here.includes(id);
}

export class Card {
  /** @param {number} id */
  constructor(id) {
    this.board = new Board(emptyBoard());
    this.top = el("div", { class: "top" });
    this.news = el("div", { class: "news" });
    this.controls = el("div", { class: "controls" });
    this.element = el(
      "article",
      { id: `table-${id}`, class: "card table-card", "aria-labelledby": `name-${id}` },
      this.top,
      this.board.root,
      this.news,
      this.controls,
    );
  }

  /** @param {Table} table */
  draw(table) {
    const { id, game, state, staff, round } = table;
    set(this.element, { "data-state": state, "data-need": needsOf(table)[0]?.why });
    const { scene } = this.board;
    set(this.element, { "data-mode": table.mode });
    if (game && (game.id !== scene?.id || game.version !== scene.version)) this.board.draw(game);
    show(
      this.top,
      el(
        "header",
        { class: "row spread" },
        el("h2", { id: `name-${id}` }, tableName(table)),
        el("span", { class: deserted(table) ? "tag" : `tag ${state}` }, stateName(table)),
      ),
      drawNeeds(table),
    );
    const mission = game && "mission" in game && game.mission;
    const played = mission ? missionName(mission.number) : gameName(table.mode, staff.level);
    show(
      this.news,
      el("p", { class: "situation" }, state !== "damaged" && situation(table)),
      towers(table),
      staff.answering.length > 0 && el("p", {}, stillAnswering(table)),
      el(
        "p",
        { class: "muted" },
        round > 1
          ? interpolate(gettext("%(game)s, round %(round)s"), { game: played, round })
          : played,
        staff.eased && [" ", el("span", { class: "tag" }, gettext("Rules eased"))],
      ),
      el("p", { class: "muted code", translate: "no" }, staff.code),
    );
    show(
      this.controls,
      el(
        "div",
        { class: "seats" },
        table.seats.map((seat) => seatButton(table, seat)),
        waitingButtons(table),
      ),
      realBlocksButtons(table),
      el(
        "div",
        { class: "row actions" },
        backToGame(table),
        mainButton(table),
        undoButton(table),
        opens(gettext("More"), { about: "table", table: id }),
        mayComeHere(table) && playHere(table),
      ),
    );
  }
}
