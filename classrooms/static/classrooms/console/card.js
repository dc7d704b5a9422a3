// A table at a glance.

import { chip } from "../../games/blocks.js";
import { Board, emptyBoard } from "../../games/board.js";
import { missionName, rollStrip } from "../../games/missions.js";
import { colourName } from "../../games/words.js";
import { bdi, el, picture, set } from "../../site/js/dom.js";
import { gettext, interpolate, ngettext } from "../../site/js/i18n.js";
import { hasRealBlocks, seatName, tableName } from "../watching/tables.js";
import { backToGame, opens, playHere, sends, undoButton, withIcon } from "./controls.js";
import { isFollowed, lesson, placeOf, show, toSeat } from "./lesson.js";
import { drawNeeds, needsOf } from "./needs.js";
import { realBlocksButtons } from "./real-blocks.js";
import { finishedButton, gameName, goButton, nextRoundButton, stillAnswering } from "./rounds.js";
import { deserted, situationLine, stateName } from "./situation.js";

/** @import { Seat } from "../live/types.js" */
/** @import { Table } from "./lesson.js" */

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
    const { id, game, mode, state, staff, round } = table;
    set(this.element, { "data-state": state, "data-mode": mode, "data-need": needsOf(table)[0]?.why });
    const { scene } = this.board;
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
    const played = mission ? missionName(mission.number) : gameName(mode, staff.level);
    show(
      this.news,
      situationLine(table),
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
