// The dealer: a tablet beside a real board. It says one thing at a time, large enough for a glance.

import { chip } from "../../../games/blocks.js";
import { cardBack, towerPicture } from "../../../games/cards.js";
import { describeSite, siteCard } from "../../../games/table-top.js";
import { el } from "../../../site/js/dom.js";
import { gettext, interpolate, ngettext, pgettext } from "../../../site/js/i18n.js";
import { icon, mainButton, ownIcon, silverSquare } from "../parts.js";
import { naming, ownButton, portrait } from "../players.js";
import { awaited, awaitedHere } from "../screens/turn.js";
import { lesser, moveOn, player, takeBack } from "./parts.js";
import { turn } from "./turn.js";

/** @import { RealBlocksScene as Scene } from "../../../games/types.js" */
/** @import { Game, Screen, Step } from "../types.js" */
/** @typedef {import("../types.js").Context<Scene>} Context */

/** @type {Game["aim"]} */
function aim({ child, scene }) {
  const tower = () => towerPicture(["red", "blue", "yellow"]);
  const cards = scene.secret_cards
    ? gettext("This screen says who takes a secret card.")
    : gettext("This screen deals the cards.");
  return [
    [[cardBack(), icon("next"), tower()], cards],
    [
      [ownIcon("talk"), icon("next"), silverSquare()],
      gettext("Choose together where to build, on your real board."),
    ],
    [
      [icon("die"), chip(child), ownIcon("steps"), tower()],
      gettext("Roll your die and move your real blocks. Tell the screen when a tower is built."),
    ],
  ];
}

/** @type {Screen<Scene>} */
const draw = {
  actor: awaitedHere,
  page(context) {
    const { table, scene, act } = context;
    const about = awaited(scene);
    const secret = scene.secret_cards;
    const take = () => act(secret ? { do: "pass", by: "table" } : { do: "draw", by: about });
    const line = secret
      ? gettext("%(name)s, take a real card and keep it hidden. Tell the others its tower!")
      : gettext("%(name)s, pick a card!");
    const label = secret ? gettext("I have told my card") : gettext("Take a card");
    return {
      about,
      subject: `draw-${scene.version}`,
      line: naming(line, table, about),
      picture: icon("cards"),
      help: () => aim(context),
      stage: el("div", { class: "dealer" }, el("div", {}, player(table, about), cardBack())),
      main: ownButton(context, `draw-${scene.undrawn}`, take, icon(secret ? "check" : "cards"), label),
      others: lesser(takeBack(context), !secret && moveOn(context, gettext("We have our own card"))),
    };
  },
};

/** @type {Screen<Scene>} */
const agree = {
  page(context) {
    const { table, scene, act } = context;
    const card = scene.sites.findIndex(({ discussed }) => !discussed);
    const site = scene.sites[card];
    const builders = scene.seats.filter(({ colour }) => site.colours.includes(colour));
    const agreed = () => act({ do: "agree", by: "table" });
    return {
      subject: `agree-${card}`,
      line: `${describeSite(site)} ${gettext("Where will you build it?")}`,
      picture: ownIcon("talk"),
      help: () => aim(context),
      stage: el(
        "div",
        { class: "dealer", "data-key": `card-${card}` },
        el("div", {}, siteCard(site), el("span", { class: "where" }, silverSquare(), "?")),
        el(
          "div",
          { class: "company" },
          builders.map(({ colour }) => player(table, colour)),
        ),
      ),
      main: mainButton(`agree-${card}`, agreed, icon("check"), pgettext("pupil", "We agree!")),
      others: lesser(takeBack(context), moveOn(context, pgettext("pupil", "Skip"))),
    };
  },
};

/** @param {Context} context */
function score({ table, scene }) {
  const built = scene.sites.filter((site) => site.built).length;
  const count = scene.sites.length + scene.undrawn;
  const progress = ngettext("%(built)s of %(count)s tower", "%(built)s of %(count)s towers", count);
  const players = scene.seats.map(({ colour }) =>
    el(
      "li",
      { class: colour, "aria-current": colour === scene.player ? true : null },
      portrait(table, colour),
    ),
  );
  return [
    el("ul", { class: "players", "aria-hidden": true }, players),
    el("p", { class: "progress" }, icon("tower"), interpolate(progress, { built, count })),
    el("div", { class: "hand" }, scene.sites.map(siteCard), scene.undrawn > 0 && cardBack()),
  ];
}

/** @param {Scene["sites"]} sites */
function monuments(sites) {
  return sites.map(({ colours }, n) =>
    el("span", { class: "monument", "--n": n }, towerPicture(colours)),
  );
}

/** @param {Context} context */
function ending(context) {
  const built = context.scene.sites.filter((site) => site.built);
  const count = built.length;
  const line = ngettext(
    "Well done! You built %(count)s tower together.",
    "Well done! You built %(count)s towers together.",
    count,
  );
  if (!count) return { line: gettext("Well played, everyone!"), picture: icon("star") };
  return { line: interpolate(line, { count }), picture: monuments(built), others: takeBack(context) };
}

/**
 * @param {Context} context
 * @param {Step} step
 */
function moment({ table, scene }, { action, built = [] }) {
  const sites = built.flatMap((card) => scene.sites[card] ?? []);
  if (sites.length && scene.phase !== "over") {
    return { line: gettext("A tower is finished!"), picture: monuments(sites) };
  }
  if (action.do !== "give") return undefined;
  const friend = /** @type {Scene["turn"]} */ (action.to);
  return {
    line: naming(gettext("%(name)s, this roll is for you!"), table, friend),
    picture: el("span", { class: "gift" }, icon("give"), portrait(table, friend)),
  };
}

/** @type {Game<Scene>} */
export const dealer = { screens: { draw, agree, roll: turn, move: turn }, score, ending, moment, aim };
