// A mission on the tablet: the cooperative game's moves, with rolls to plan for and a way back.

import { chip } from "../../../games/blocks.js";
import { cardFace } from "../../../games/cards.js";
import { dieFace } from "../../../games/die.js";
import {
  hintMarkers,
  hintWords,
  ideaOf,
  missionName,
  rollStrip,
  rollWords,
} from "../../../games/missions.js";
import { el } from "../../../site/js/dom.js";
import { gettext, ngettext } from "../../../site/js/i18n.js";
import { cooperative } from "../cooperative/game.js";
import { move, ownPick } from "../cooperative/move.js";
import { tutorial } from "../cooperative/tutorial.js";
import { group } from "../input/switches.js";
import { button, icon, mainButton, ownIcon } from "../parts.js";
import { nameOf, portrait, sharers } from "../players.js";
import { moveLabel } from "../screens/moves.js";

/** @import { MissionScene as Scene } from "../../../games/types.js" */
/** @import { Child, Colour, Game, Page } from "../types.js" */
/** @typedef {import("../types.js").Context<Scene>} Context */

/**
 * A prompt, with what only a voice or a screen reader adds: the others see it on the page.
 * @param {Child} line
 * @param {string[]} sentences
 * @returns {Child}
 */
function alsoSaying(line, sentences) {
  return [...[line].flat(2), " ", el("span", { class: "visually-hidden" }, sentences.join(" "))];
}

/**
 * Nobody rolls on a mission, so nothing else says the dice aloud.
 * @param {Context} context
 */
function rollsLeft({ table, scene: { mission } }) {
  return rollWords(mission, (colour) => nameOf(table, colour)).slice(mission.used);
}

/**
 * The same table, as the cooperative screens see it.
 * @param {Context} context
 * @returns {import("../types.js").Context<any>}
 */
function ownCards(context) {
  const { scene } = context;
  return { ...context, scene: { ...scene, cards: scene.cards.filter((card) => !card.earlier) } };
}

/**
 * Whom to help is the puzzle, so no gift is picked for the mover until a hint has told it, and no
 * teammate is told that the roll would take them to a tower.
 * @param {Context} context
 * @returns {import("../types.js").Context<any>}
 */
function unprompted(context) {
  const { scene, notes } = context;
  const { hint } = scene.mission;
  const gift = hint?.for && hint.for !== scene.player && `give-${scene.version}-${hint.for}`;
  const move = hint?.path && `move-${scene.version}-${hint.from}-${hint.path[hint.path.length - 1]}`;
  const needed = scene.seats.map(({ colour }) => colour);
  const options = scene.options.map((it) => (it.action.do === "give" ? { action: it.action } : it));
  const hinted = gift || move;
  const picked = ownPick(context) ?? hinted;
  return { ...context, scene: { ...scene, needed, options }, notes: { ...notes, picked, hinted } };
}

/**
 * The last roll in which a child had a hand: a robot would only play its own again.
 * @param {Context} context
 */
function lastChoice({ table, scene }) {
  const isChild = (/** @type {Colour} */ it) => table.seats.some((s) => s.colour === it && !s.robot);
  return scene.mission.rolls.map(({ acted }) => acted.some(isChild)).lastIndexOf(true);
}

/**
 * @param {Context} context
 * @param {number} roll
 */
function rewind({ child, act }, roll) {
  return () => act({ do: "rewind", by: child, roll });
}

/**
 * They stay where they are, usable or not, so that none moves under a finger.
 * @param {Context} context
 */
function aidButtons(context) {
  const { scene, held, child, act } = context;
  const last = lastChoice(context);
  /** @type {[string, string, () => void, boolean][]} */
  const aids = [
    ["undo", gettext("Take back"), rewind(context, last), last < 0],
    ["again", gettext("Start again"), rewind(context, 0), last < 0],
    ["hint", gettext("Hint"), () => act({ do: "hint", by: child }), !scene.mission.can_hint],
  ];
  // With no roll left, starting again is the main button.
  const shown = aids.filter(([sign]) => sign !== "again" || scene.phase !== "stuck");
  const buttons = shown.map(([sign, words, action, disabled]) =>
    button(`mission-${sign}`, action, { disabled }, icon(sign), el("span", { class: "words" }, words)),
  );
  // Beside the moves and the gifts, they are a stop of their own for a switch.
  const folded = scene.phase === "move" ? group(gettext("Help with the mission")) : {};
  return held.length > 0 && el("div", { class: "mission-aids", ...folded }, buttons);
}

/**
 * A child who can't see the board is told the hinted move as its button names it.
 * @param {Context} context
 */
function hintLine({ table, scene, board }) {
  const { hint } = scene.mission;
  const words = hintWords(scene.mission, (colour) => nameOf(table, colour));
  const hinted = scene.options.find(
    ({ action, path }) => action.from === hint?.from && `${path}` === `${hint?.path}` && path,
  );
  return words && alsoSaying(words, hinted ? [moveLabel(hinted, board, table)] : []);
}

/**
 * @param {Context} context
 * @param {Page} page
 * @returns {Page}
 */
function onAMission(context, page) {
  const { table, scene, acting, held, child } = context;
  const { hint } = scene.mission;
  const line = hintLine(context);
  const backTo = held.length ? hint?.back_to : undefined;
  const sign = backTo === undefined ? hint?.for && chip(hint.for) : icon("undo");
  // The mover's own landings would pull against a hint that the roll is for a friend.
  const forAFriend = hint?.for && hint.for !== scene.player && !context.notes.picked;
  // A team's names follow the sentence, and would seem to be the friend's.
  const misnamed = hint?.for && hint.for !== child && sharers(table, child);
  return {
    ...page,
    ...(line && {
      line,
      picture: sign ?? icon("hint"),
      about: acting && !misnamed ? page.about : undefined,
      subject: `hint-${scene.version}`,
    }),
    ...(backTo !== undefined && {
      main: mainButton("go-back", rewind(context, backTo), icon("undo"), gettext("Go back")),
    }),
    help: () => [...aim(context), ...page.help().slice(0, 1)],
    others: [...[page.others].flat(2), aidButtons(context)],
    othersLabel: gettext("Other choices"),
    markers: forAFriend || (hint?.path && !acting) ? hintMarkers(scene.mission) : page.markers,
  };
}

/**
 * No square glows yet: it would ask the first child to tap, and the table is meant to talk.
 * @param {Context} context
 * @returns {Page}
 */
function planPage(context) {
  const { scene, held, commit } = context;
  const [by] = held;
  const ready = () => commit({ do: "have-a-plan", game: scene.id, by });
  const towers = scene.cards.filter((card) => !card.earlier).length;
  const line = ngettext(
    "Finish the tower with just these rolls. Talk first!",
    "Finish the towers with just these rolls. Talk first!",
    towers,
  );
  return {
    line: alsoSaying(line, rollsLeft(context)),
    picture: ownIcon("talk"),
    subject: `plan-${scene.id}`,
    // Its button is where the one that started the mission was.
    wary: true,
    help: () => [],
    main: by && mainButton("have-a-plan", ready, icon("check"), gettext("We have a plan")),
    markers: [],
  };
}

/**
 * @param {Context} context
 * @returns {Page}
 */
function playPage(context) {
  const page = move.page(unprompted(context));
  return { ...page, line: alsoSaying(page.line, rollsLeft(context).slice(0, 1)) };
}

/** @type {Game["aim"]} */
function aim({ table, child }) {
  const friend = table.seats.find(({ colour }) => colour !== child)?.colour ?? child;
  return [
    [
      [dieFace(2), dieFace(4), icon("next"), icon("tower")],
      gettext("Finish every tower with just these rolls."),
    ],
    [
      [ownIcon("talk"), icon("give"), portrait(table, friend)],
      gettext("Talk first: who keeps their roll, and who gives it?"),
    ],
    [[icon("undo"), icon("hint")], gettext("You can always go back, or ask for a hint.")],
  ];
}

/** @type {Game<Scene>} */
export const mission = {
  screens: {
    move: {
      actor(situation) {
        const mover = move.actor?.(/** @type {any} */ (situation));
        return situation.table.planning ? undefined : mover;
      },
      page: (context) => onAMission(context, (context.table.planning ? planPage : playPage)(context)),
    },
    stuck: {
      page: (context) =>
        onAMission(context, {
          line: gettext("No rolls are left. Let’s try another way!"),
          picture: icon("again"),
          subject: `stuck-${context.scene.version}`,
          help: () => [],
          main:
            context.held.length > 0 &&
            mainButton("again", rewind(context, 0), icon("again"), gettext("Start again")),
        }),
    },
  },

  score(context) {
    const { table, scene, board } = context;
    const cards = scene.cards.filter((card) => !card.earlier).map((it) => cardFace(it, board));
    return [
      el("p", { class: "progress" }, icon("flag"), missionName(scene.mission.number)),
      rollStrip(scene.mission, (colour) => nameOf(table, colour)),
      el("div", { class: "hand" }, cards),
    ];
  },

  ending(context) {
    const ending = cooperative.ending(ownCards(context));
    if (context.scene.ended) return ending;
    const words = ideaOf(context.scene.mission);
    const idea = el("p", { class: "idea", "aria-hidden": true }, icon("hint"), words);
    return {
      line: alsoSaying(gettext("Mission accomplished!"), [words]),
      picture: [...[ending.picture].flat(2), idea],
    };
  },

  moment: (context, step) => cooperative.moment?.(/** @type {any} */ (context), step),
  aim,
  tutorial: (...cast) => tutorial(...cast).map((it) => ({ ...it, mode: "cooperative" })),
};
