// The screens with nothing to play: before the start, during a pause, and when a game is broken.

import { bdi, el, find, picture } from "../../../site/js/dom.js";
import { gettext, interpolate, pgettext } from "../../../site/js/i18n.js";
import { gameOf } from "../games.js";
import { group } from "../input/switches.js";
import { icon, mainButton } from "../parts.js";
import { addFriend, labelOf, members, portrait } from "../players.js";

/** @import { Seat } from "../../live/types.js" */
/** @import { Child, Page } from "../types.js" */
/** @typedef {import("../types.js").Screen<any>} Screen */
/** @typedef {import("../types.js").Context<any>} Context */

/**
 * A child who can't read "Add a friend here" will tap their own picture, which seats them. A free
 * or shared seat must still ask who they are.
 * @param {string} join
 * @param {Seat} seat
 * @param {import("../../../site/js/dom.js").Attributes} look
 * @param {Child} sitter
 */
function invitation(join, { people }, look, sitter) {
  if (people.length !== 1) return el("a", { ...look, href: join }, sitter);
  const { csrf } = find(".tablet").dataset;
  return el(
    "form",
    { method: "post", action: join },
    el("input", { type: "hidden", name: "csrfmiddlewaretoken", value: csrf }),
    el("button", { ...look, name: "pupil", value: people[0].id }, sitter),
  );
}

/**
 * @param {Context} context
 * @param {Seat} seat
 */
function chair({ table, mine, held }, seat) {
  const { colour, people, claimed, robot } = seat;
  const here = claimed || robot;
  const sitter = [
    portrait(table, colour),
    people.length || here ? bdi(labelOf(table, colour)) : pgettext("pupil", "Free seat"),
    members(table, colour),
    !here && el("span", { class: "visually-hidden" }, gettext("Not here yet")),
    icon(here ? "check" : "plus"),
  ];
  const look = { class: `chair ${colour}`, "data-here": here, "data-mine": held.includes(colour) };
  const place =
    !here && mine.join ? invitation(mine.join, seat, look, sitter) : el("div", look, sitter);
  return el("li", { "data-key": `${colour}-${here}` }, place);
}

/**
 * @param {Context} context
 * @param {string} line
 * @returns {Page}
 */
function lobbyPage(context, line) {
  const { table, practise, note } = context;
  const title = interpolate(gettext("Table %(number)s"), { number: table.number });
  const late = table.waiting.map((person) =>
    el(
      "li",
      {},
      el(
        "div",
        { class: "chair" },
        picture(`pupil-${person.picture}`),
        bdi(person.name),
        icon("clock"),
      ),
    ),
  );
  return {
    line,
    picture: icon("clock"),
    subject: "lobby",
    help: () => gameOf(table.game ?? table).aim(context),
    stage: el(
      "div",
      { class: "lobby" },
      el("h2", {}, title),
      el(
        "ul",
        { ...group(gettext("Seats")), role: null },
        table.seats.map((seat) => chair(context, seat)),
        late,
      ),
    ),
    others: addFriend(context),
    main: gameOf(table).tutorial
      ? mainButton("practise", practise, icon("play"), gettext("Learn to play"))
      : mainButton("aim", () => note({ sheet: "help" }), icon("help"), gettext("How do I play?")),
  };
}

/** @type {Screen} */
export const lobby = {
  page: (context) => lobbyPage(context, gettext("Hello! Your teacher will start the game.")),
};

/** @type {Screen} */
export const latecomer = {
  page: (context) => lobbyPage(context, gettext("Hello! Wait a little: you will get a seat.")),
};

/**
 * @param {string} name
 * @param {string} line
 * @param {string} tip
 * @returns {Page}
 */
function signPage(name, line, tip) {
  return {
    line,
    picture: icon(name),
    help: () => [[[icon(name), icon("next"), icon("teacher")], tip]],
    stage: el("div", { class: "sign" }, icon("teacher"), el("p", {}, tip)),
  };
}

/** @type {Screen} */
export const paused = {
  page: () => signPage("pause", gettext("The game is paused."), gettext("Listen to your teacher.")),
};

/** @type {Screen} */
export const damaged = {
  page: () =>
    signPage(
      "warning",
      gettext("This game is stuck. It is not your fault."),
      gettext("Your teacher will help you."),
    ),
};
