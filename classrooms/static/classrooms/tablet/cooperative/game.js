// The cooperative game on the tablet.

import { chip } from "../../../games/blocks.js";
import { cardBack, cardFace, towerPicture } from "../../../games/cards.js";
import { challengeWords, jar, leftWords } from "../../../games/challenge.js";
import { dieFace } from "../../../games/die.js";
import { bdi, el, picture } from "../../../site/js/dom.js";
import { gettext, interpolate, ngettext } from "../../../site/js/i18n.js";
import { footsteps, icon, ownIcon, silverSquare } from "../parts.js";
import { labelOf, portrait } from "../players.js";
import { awaitedHere, rollPage } from "../screens/turn.js";
import { agree } from "./agree.js";
import { EXAMPLE, cardTurning, draw } from "./draw.js";
import { fanfare } from "./fanfare.js";
import { nowAndNext } from "./first-steps.js";
import { tell, turnedOver } from "./tell.js";
import { tutorial } from "./tutorial.js";
import { move } from "./move.js";

/** @import { Card, CooperativeScene as Scene } from "../../../games/types.js" */
/** @import { Game, Screen, Step, Tip } from "../types.js" */
/** @typedef {import("../types.js").Context<Scene>} Context */

/** With more, a narrow row would cut their names. */
const PLAYERS_IN_A_ROW = 4;

/**
 * @param {Context} context
 * @param {Card} card
 */
function monument({ board }, { blocks, square }, n = 0) {
  const landmark = square && board.pictureOf(square);
  return el(
    "span",
    { class: "monument", "--n": n },
    towerPicture(blocks),
    landmark && picture(`square-${landmark}`),
  );
}

/**
 * A count that runs down is not for a child who needs calm.
 * @param {Context} context
 */
function challengeOf({ table, scene, mine }) {
  const calm = Object.values(mine.seats).some(({ aids }) => aids.calm);
  return table.challenge && !calm ? scene?.challenge : null;
}

/** @param {Context} context */
function score(context) {
  const { table, scene, board } = context;
  const challenge = challengeOf(context);
  const { goal } = table;
  const towers = scene.cards.filter(({ missing }) => missing.length === 0).length;
  const players = scene.seats.map(({ colour }) =>
    el(
      "li",
      { class: colour, "aria-current": colour === scene.player ? true : null },
      portrait(table, colour),
      bdi(labelOf(table, colour)),
    ),
  );
  const count = goal ?? scene.cards.length + scene.undrawn;
  const progress =
    towers > count
      ? gettext("Goal reached!")
      : ngettext("%(built)s of %(count)s tower", "%(built)s of %(count)s towers", count);
  return [
    el("ul", { class: "players", "data-many": players.length > PLAYERS_IN_A_ROW }, players),
    nowAndNext(context) ??
      el(
        "p",
        { class: "progress" },
        icon(goal ? "flag" : "tower"),
        interpolate(progress, { built: towers, count }),
      ),
    challenge &&
      el(
        "p",
        { class: "progress challenge" },
        challenge.left < 0 ? leftWords(challenge) : challengeWords(scene),
      ),
    el(
      "div",
      { class: "hand" },
      challenge && jar(challenge),
      scene.cards.map((card) => cardFace(card, board)),
      scene.undrawn > 0 && cardBack(),
    ),
  ];
}

/** @param {Context} context */
function ending(context) {
  const { cards, undrawn } = context.scene;
  const built = cards.filter(({ missing }) => missing.length === 0);
  const count = built.length;
  const some = ngettext(
    "Well done! You built %(count)s tower together.",
    "Well done! You built %(count)s towers together.",
    count,
  );
  if (count === 0) return { line: gettext("Well played, everyone!"), picture: icon("star") };
  if (context.scene.first_steps) {
    const line = gettext("Finished! You built the tower together.");
    return { line, picture: [monument(context, built[0]), nowAndNext(context)] };
  }
  // A table that missed the challenge has won all the same, and hears nothing of it.
  if (challengeOf(context)?.met) {
    const flag = el("span", { class: "earned" }, icon("flag"));
    const line = gettext("Every tower is built, and you earned the flag together!");
    return { line, picture: [flag, built.map((card, n) => monument(context, card, n))] };
  }
  return {
    line:
      count === cards.length + undrawn
        ? gettext("Every tower is built. You all win!")
        : interpolate(some, { count }),
    picture: built.map((card, n) => monument(context, card, n)),
  };
}

/**
 * @param {Context} context
 * @param {Step} step
 */
function moment(context, step) {
  const { number, action, built, agreed } = step;
  const { scene, board, held } = context;
  if (built?.length && scene.phase !== "over") return fanfare(context, step);
  if (step.shown || step.secret) return turnedOver(context, step);
  if (agreed !== undefined && scene.cards[agreed]) {
    const ours = scene.cards[agreed].colours.some((colour) => held.includes(colour));
    // Another trio's card must not come between a child and their own.
    if (!ours && scene.phase === "agree" && context.acting) return undefined;
    return { line: gettext("Agreed! Meet there."), picture: cardFace(scene.cards[agreed], board) };
  }
  if (action.do !== "draw") return undefined;
  const since = scene.recent.filter((step) => step.number > number && step.action.do === "draw");
  const card = scene.cards[scene.cards.length - 1 - since.length];
  return card && { line: gettext("A new tower to build!"), picture: cardFace(card, board) };
}

/** @type {Game["aim"]} */
function aim(context) {
  return [
    [cardTurning(context), gettext("A card shows the colours of a tower.")],
    [
      [ownIcon("talk"), icon("next"), silverSquare()],
      gettext("Choose together where to build it."),
    ],
    [
      [chip(context.child), ownIcon("steps"), silverSquare(), towerPicture(EXAMPLE)],
      gettext("Bring your blocks there. You all win together!"),
    ],
  ];
}

/** @type {Screen<Scene>} */
const roll = {
  actor: awaitedHere,
  page(context) {
    const { special_die, first_steps } = context.scene;
    /** @returns {Tip} */
    const arrow = () => [
      [dieFace("back"), footsteps(2), icon("back"), chip(context.child)],
      gettext("The arrow sends your last block two squares back."),
    ];
    const page = rollPage(context, special_die ? arrow : first_steps ? null : undefined);
    const challenge = challengeOf(context);
    if (!challenge) return page;
    /** @returns {Tip} */
    const flag = () => [
      [jar(challenge), icon("give"), icon("flag")],
      gettext("Help each other to finish before the jar is empty, and earn a flag."),
    ];
    return { ...page, help: () => [...page.help(), flag()] };
  },
};

/** @type {Game<Scene>} */
export const cooperative = {
  screens: { draw, tell, agree, roll, move },
  score,
  ending,
  moment,
  tutorial,
  aim,
};
