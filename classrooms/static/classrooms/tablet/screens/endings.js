// A goal reached, a game over, the end of the day, and the three questions that follow.

import { missionName } from "../../../games/missions.js";
import { bdi, el } from "../../../site/js/dom.js";
import { gettext, pgettext } from "../../../site/js/i18n.js";
import { named } from "../../../site/js/names.js";
import { gameOf } from "../games.js";
import { button, icon, mainButton, ownIcon, vote } from "../parts.js";
import { labelOf, nameOf, portrait } from "../players.js";
import { thanks } from "./afterthoughts.js";

/** @import { Question } from "../../live/types.js" */
/** @import { Ending, Situation } from "../types.js" */
/** @typedef {import("../types.js").Screen<any>} Screen */
/** @typedef {import("../types.js").Context<any>} Context */

const CONFETTI = 36;
const FACES = ["yes", "partly", "no"];

/**
 * The whole table stands under what it made: nobody is left out of an ending.
 * @param {Context} context
 * @param {Ending} ending
 */
function party({ table }, { picture: trophy, winners = [] }) {
  const colours = table.seats.map(({ colour }) => colour);
  const confetti = Array.from({ length: CONFETTI }, (_, n) =>
    el("i", { class: colours[n % colours.length], "--x": (n * 37) % 100, "--n": (n * 7) % 12 }),
  );
  const players = colours.map((colour, n) => {
    const won = winners.includes(colour);
    const player = [portrait(table, colour), bdi(labelOf(table, colour))];
    return el("li", { "--n": n, class: won ? "winner" : null }, won && icon("star"), player);
  });
  return el(
    "div",
    { class: "party" },
    el("div", { class: "confetti" }, confetti),
    trophy && el("div", { class: "trophy" }, trophy),
    el("ul", {}, players),
  );
}

/**
 * @param {Context} context
 * @param {"finished" | "play-on"} choice It holds for the whole table.
 */
function atGoal({ scene, child, commit }, choice) {
  return () => commit({ do: choice, game: scene.id, by: child });
}

/** @type {Screen} */
export const goal = {
  page: (context) => ({
    line: gettext("You reached your goal together!"),
    picture: icon("flag"),
    subject: "goal",
    help: () => [
      [[ownIcon("talk"), icon("flag")], gettext("Decide together: have you finished?")],
      [
        [icon("flag"), icon("play"), icon("tower")],
        gettext("You may go on, and build more towers."),
      ],
    ],
    stage: party(context, gameOf(context.scene).ending(context)),
    main: mainButton(
      "finished",
      atGoal(context, "finished"),
      icon("flag"),
      pgettext("at the goal", "Finished"),
    ),
    others: el(
      "div",
      { class: "afterthoughts" },
      thanks(context),
      button("play-on", atGoal(context, "play-on"), {}, icon("play"), gettext("Keep playing")),
    ),
  }),
};

/** @param {Situation<any>} situation */
function asked({ mine, notes }) {
  return notes.again ?? mine.questions[0];
}

/**
 * Leads to the question that was answered last on this tablet, in case the answer was a slip.
 * @param {Context} context
 */
function wayBack({ notes: { answered }, note }) {
  if (!answered) return null;
  const look = { "aria-label": gettext("Change my last answer"), "data-menu": true };
  const again = () => note({ again: answered, answered: undefined });
  return button("again", again, look, icon("undo"), icon(answered.question));
}

/** @param {Context} context */
function missionButton({ table, held: [by], commit }) {
  const { game, mission_on_offer: number } = table;
  if (!(game && number && by)) return null;
  const start = () => commit({ do: "mission", game: game.id, by });
  return mainButton(`mission-${game.id}`, start, icon("play"), missionName(number));
}

/** @type {Screen} */
export const celebration = {
  page(context) {
    const { table, scene, mine, note } = context;
    /** @type {Ending} */
    const ending = scene ? gameOf(scene).ending(context) : { line: "", picture: icon("star") };
    const finished = table.state === "finished";
    const mission = missionButton(context);
    const next = finished
      ? gettext("That is all for today. Well played!")
      : mission
        ? gettext("When everyone is ready, start a mission.")
        : gettext("Your teacher will say what comes next.");
    const asks = mine.questions.length > 0;
    return {
      line: finished ? next : ending.line,
      picture: icon("star"),
      subject: "celebration",
      help: () => [[[icon(mission ? "people" : "teacher"), icon(mission ? "play" : "speak")], next]],
      stage: party(context, ending),
      aside: !asks && !finished && !mission && el("p", { class: "hint" }, icon("teacher"), next),
      others: wayBack(context) ?? ending.others ?? (!finished && thanks(context)),
      // The tap that ended the game, or its last question, must not start another.
      wary: Boolean(mission),
      main: asks
        ? mainButton("cheered", () => note({ cheered: true }), icon("next"), pgettext("pupil", "Next"))
        : mission,
    };
  },
};

/** @param {Question} question */
function wording(question) {
  return {
    listened: gettext("%(name)s, did the others listen to you?"),
    helped: gettext("%(name)s, did you all help each other?"),
    enjoyed: gettext("%(name)s, did you like playing together?"),
  }[question];
}

/** @type {Screen} */
export const questions = {
  actor: (situation) => asked(situation).colour,
  page(context) {
    const { table, commit } = context;
    const answered = asked(context);
    const { colour, person, question, number, count } = answered;
    const again = Boolean(context.notes.again);
    const notes = { answered, again: undefined };
    /**
     * @param {"yes" | "partly" | "no" | "pass"} answer
     * @param {string} words
     */
    const reply = (answer, words, image = /** @type {string} */ (answer)) =>
      button(
        `${answer}-${person.id}-${question}`,
        () => commit({ do: "answer", pupil: person.id, question, answer, again }, notes),
        { class: answer === "pass" ? null : "answer" },
        icon(image),
        words,
      );
    const dots = Array.from({ length: count }, (_, n) => el("i", { "data-reached": n < number }));
    return {
      about: colour,
      subject: `${person.id}-${question}`,
      person,
      wary: true,
      line: named(wording(question), { name: person.name || nameOf(table, colour) }),
      picture: icon(question),
      help: () => [
        [
          [...FACES.map(icon), ownIcon("finger")],
          gettext("Tap the face that shows what you think."),
        ],
        [FACES.map((it) => vote(icon(it), icon("check"))), gettext("There is no wrong answer.")],
      ],
      stage: el(
        "div",
        { class: "question", "data-key": `${person.id}-${question}` },
        el("div", { class: "dots" }, count > 1 && dots),
        el("div", { class: "subject" }, portrait(table, colour, person), icon(question)),
        el(
          "div",
          { class: "answers" },
          reply("yes", pgettext("pupil", "Yes")),
          reply("partly", pgettext("pupil", "A little")),
          reply("no", pgettext("pupil", "No")),
        ),
      ),
      others: el(
        "div",
        { class: "pair" },
        wayBack(context),
        reply("pass", gettext("I don’t want to say"), "skip"),
      ),
    };
  },
};
