// The competitive game on the tablet.

import { chip } from "../../../games/blocks.js";
import { towerPicture } from "../../../games/cards.js";
import { dieFace } from "../../../games/die.js";
import { colourName } from "../../../games/words.js";
import { bdi, el, picture } from "../../../site/js/dom.js";
import { gettext, interpolate, listed, ngettext } from "../../../site/js/i18n.js";
import { withNames } from "../../../site/js/names.js";
import { icon, ownIcon, silverSquare } from "../parts.js";
import { labelOf, namesOf, naming, portrait } from "../players.js";
import { awaitedHere, movePage, rollPage, watchingPage } from "../screens/turn.js";
import { tutorial } from "./tutorial.js";

/** @import { CompetitiveScene as Scene } from "../../../games/types.js" */
/** @import { Colour, Game, Marker, Page, Screen } from "../types.js" */
/** @typedef {import("../types.js").Context<Scene>} Context */

/** @type {Game["aim"]} */
function aim({ child }) {
  const rival = child === "red" ? "blue" : "red";
  const stack = () => towerPicture([rival, child]);
  const prisoner = () => el("span", { class: "prisoner-sign" }, chip(rival));
  const base = picture("icon-base", { class: `picture base-sign ${child}` });
  return [
    [
      [chip(child), icon("capture"), chip(rival), stack()],
      gettext("Land on another colour to capture it."),
    ],
    [
      [chip(child), silverSquare(), icon("shield")],
      gettext("Nobody can capture you on a silver square."),
    ],
    [
      [stack(), ownIcon("steps"), base, prisoner()],
      gettext("Bring your stack home to keep your prisoners."),
    ],
    [
      [prisoner(), prisoner(), chip(child), icon("star")],
      gettext("To win, be the last with a block that is free."),
    ],
  ];
}

/**
 * @param {Context} context
 * @returns {Marker[]}
 */
function waysHome({ scene, child }) {
  return scene.pieces
    .filter(
      ({ square, blocks }) => square in scene.ways_home && blocks[blocks.length - 1] === child,
    )
    .map(({ square }) => {
      return { kind: "path", square, path: scene.ways_home[square], colour: child, faint: true };
    });
}

/**
 * For a child with no free block. Only its owner can free a block, so the spare is the last chance.
 * @param {Context} context
 */
function stillToTry({ table, scene, held }) {
  return held.map((colour) => {
    const out = scene.out[colour];
    if (!out) return null;
    const hope = out.spare
      ? gettext("%(name)s, roll a six to get a new block!")
      : gettext("%(name)s, you have no block left in this game. Cheer your friends on!");
    const sign = out.spare ? dieFace(6) : icon("well-done");
    return el("p", { class: "hint" }, sign, el("span", {}, naming(hope, table, colour)));
  });
}

/**
 * @param {(context: Context) => Page} pageOf
 * @returns {Screen<Scene>}
 */
function turn(pageOf) {
  return {
    actor: awaitedHere,
    page(context) {
      const page = pageOf(context);
      return {
        ...page,
        aside: stillToTry(context),
        help: () => [...page.help(), ...aim(context)],
        markers: [...waysHome(context), ...(page.markers ?? [])],
      };
    },
  };
}

/**
 * @param {string} sign
 * @param {string} sentence
 * @param {Colour[]} blocks
 */
function holding(sign, sentence, blocks) {
  const label = interpolate(sentence, { colours: listed(blocks.map((it) => colourName(it))) });
  return (
    blocks.length > 0 &&
    el(
      "span",
      { class: "holding", role: "img", "aria-label": label },
      icon(sign),
      blocks.map((it) => chip(it)),
    )
  );
}

/**
 * What each player carries and has brought home.
 * @param {Context} context
 */
function score({ table, scene }) {
  const rows = scene.seats.map(({ colour }) => {
    const stacks = scene.pieces.filter(({ blocks }) => blocks[blocks.length - 1] === colour);
    return el(
      "li",
      { class: colour, "aria-current": colour === scene.player ? true : null },
      portrait(table, colour),
      bdi(labelOf(table, colour)),
      stacks.map(({ blocks }) =>
        holding("capture", gettext("Carries: %(colours)s"), blocks.slice(0, -1)),
      ),
      holding("base", gettext("Prisoners: %(colours)s"), scene.prisoners[colour] ?? []),
    );
  });
  return el("ul", { class: "camps" }, rows);
}

/** @param {Context} context */
function opening({ table, scene }) {
  const cards = scene.seats.map(({ colour }, n) =>
    el(
      "span",
      { class: `lot ${colour}`, "--n": n, "data-drawn": colour === scene.first },
      chip(colour),
    ),
  );
  return {
    line: naming(gettext("The card says: %(name)s starts!"), table, scene.first),
    picture: cards,
  };
}

/** @param {Context} context */
function ending({ table, scene }) {
  const { winners } = scene;
  if (winners.length === 0)
    return { line: gettext("Well played, everyone!"), picture: icon("star") };
  const names = winners.flatMap((it) => namesOf(table, it));
  const sentence = ngettext(
    "%(names)s wins this time. Well played, everyone!",
    "%(names)s win this time. Well played, everyone!",
    names.length,
  );
  return {
    line: withNames(interpolate(sentence, { names: listed(names) }), names),
    picture: null,
    winners,
  };
}

/** @type {Game<Scene>} */
export const competitive = {
  screens: {
    roll: turn(rollPage),
    move: turn((context) => (context.acting ? movePage(context) : watchingPage(context))),
  },
  score,
  opening,
  ending,
  aim,
  tutorial,
};
