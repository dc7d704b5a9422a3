// Agreeing on a meeting square. On a shared tablet, each child of the trio chooses in turn.

import { chip } from "../../../games/blocks.js";
import { cardFace, towerPicture } from "../../../games/cards.js";
import { pictureName } from "../../../games/words.js";
import { bdi, el, picture } from "../../../site/js/dom.js";
import { gettext, interpolate, ngettext, pgettext } from "../../../site/js/i18n.js";
import { offered } from "../offers.js";
import { footsteps, glow, icon, ownIcon, silverSquare, vote } from "../parts.js";
import { Picking, keysTip } from "../picking.js";
import { labelOf, nameOf, naming, whoIsIt } from "../players.js";
import { nowAndNext } from "./first-steps.js";

/** @import { Card, CooperativeScene as Scene } from "../../../games/types.js" */
/** @import { Choice, Colour, Marker, Option, Page, Screen } from "../types.js" */
/** @typedef {import("../types.js").Situation<Scene>} Situation */
/** @typedef {import("../types.js").Context<Scene>} Context */

/** @param {Card} card */
function isDisputed({ choices }) {
  return new Set(Object.values(choices)).size > 1;
}

/**
 * The first open card of someone here, else of anyone. It stays until it is settled, so that no
 * teammate's change of mind swaps it under a finger. Nobody waits for ever: all three players of
 * the table's first open card are on that card.
 * @param {Situation} situation
 */
function cardAtHand({ scene, held }) {
  const open = scene.cards.filter(({ square }) => square === null);
  return open.find(({ colours }) => colours.some((colour) => held.includes(colour))) ?? open[0];
}

/**
 * Who is asked first on this tablet: of the card's players, whoever has waited longest for that.
 * @param {Situation} situation
 * @param {Card} card
 */
function askedFirst({ table, scene, held }, card) {
  const start = table.round - 1;
  let line = held.map((_, index) => held[(start + index) % held.length]);
  for (const { colours } of scene.cards.slice(0, scene.cards.indexOf(card))) {
    const asked = line.filter((colour) => colours.includes(colour)).slice(0, 1);
    line = [...line.filter((colour) => colour !== asked[0]), ...asked];
  }
  return line.find((colour) => card.colours.includes(colour));
}

/**
 * First whoever has not chosen, then the next who differs from the last choice made here.
 * @param {Situation} situation
 */
function chooser(situation) {
  const { scene, held, notes } = situation;
  const card = cardAtHand(situation);
  const trio = held.filter((colour) => card.colours.includes(colour));
  const last = notes.chose?.card === scene.cards.indexOf(card) ? notes.chose : undefined;
  const first = askedFirst(situation, card);
  const from = last ? trio.indexOf(last.by) + 1 : trio.findIndex((colour) => colour === first);
  const queue = [...trio.slice(from), ...trio.slice(0, from)];
  return (
    trio.find((colour) => colour === notes.child) ??
    queue.find((colour) => !card.choices[colour]) ??
    queue.find((colour) => card.choices[colour] !== last?.square) ??
    last?.by
  );
}

/**
 * @param {Scene} scene
 * @param {Card} card
 * @param {Colour} colour
 * @param {string} [square]
 */
function stepsTo({ options, cards }, card, colour, square) {
  const index = cards.indexOf(card);
  return options.find(
    ({ action }) => action.by === colour && action.card === index && action.square === square,
  )?.steps;
}

/**
 * @param {Context} context
 * @param {Card} card
 * @param {Option} option
 * @returns {Choice}
 */
function squareChoice({ table, scene, board, child, act, note }, card, { action, steps = 0 }) {
  const { square = "", card: index = 0 } = action;
  const id = board.pictureOf(square) ?? "";
  const backers = card.colours.filter((colour) => card.choices[colour] === square);
  const label = () => {
    const distance = ngettext(
      "%(landmark)s, %(count)s step for you.",
      "%(landmark)s, %(count)s steps for you.",
      steps,
    );
    return [
      interpolate(distance, { landmark: pictureName(id), count: steps }),
      ...backers.map((colour) =>
        interpolate(gettext("%(name)s chose it."), { name: nameOf(table, colour) }),
      ),
    ].join(" ");
  };
  return {
    key: `choose-${index}-${child}-${square}`,
    label,
    face: () => [
      picture(`square-${id}`),
      footsteps(steps),
      el(
        "span",
        { class: "backers" },
        backers.map((it) => chip(it)),
      ),
    ],
    confirm: [picture(`square-${id}`), pgettext("pupil", "Here!")],
    square,
    likely: backers.some((colour) => colour !== child),
    rank: steps,
    take() {
      const chose = { card: index, by: child, square };
      // Standing by one's choice changes nothing in the game, but passes the tablet on.
      if (card.choices[child] === square) note({ chose, child: undefined, picked: undefined });
      else act(action, { chose });
    },
    markers: card.colours
      .filter((colour) => !backers.includes(colour))
      .map((colour) => ({ ...badge(scene, card, colour, square), faint: true })),
  };
}

/**
 * @param {Scene} scene
 * @param {Card} card
 * @param {Colour} colour
 * @param {string} square
 * @returns {Marker}
 */
function badge(scene, card, colour, square) {
  return {
    kind: "badge",
    square,
    colour,
    text: String(stepsTo(scene, card, colour, square) ?? ""),
  };
}

/**
 * The card, and what each of its three players has chosen so far.
 * @param {Context} context
 * @param {Card} card
 */
function debate({ table, scene, board }, card) {
  const rows = card.colours.map((colour) => {
    const id = board.pictureOf(card.choices[colour] ?? "");
    const said = id ? pictureName(id) : gettext("has not chosen yet");
    return el(
      "li",
      { class: colour },
      chip(colour),
      bdi(labelOf(table, colour)),
      el(
        "span",
        { class: "wish", role: "img", "aria-label": said },
        id ? picture(`square-${id}`) : "?",
      ),
    );
  });
  return el(
    "div",
    { class: "debate", "data-many": rows.length > 4, "data-key": `card-${scene.cards.indexOf(card)}` },
    cardFace(card, board),
    el("ul", {}, rows.reverse()),
  );
}

/**
 * Whether the child has settled a square before, and has yet to choose for this card.
 * @param {Context} context
 * @param {Card} card
 */
function isNextCard({ scene, child }, card) {
  const settled = scene.cards.some(({ square, colours }) => square && colours.includes(child));
  return settled && !card.choices[child];
}

/**
 * @param {Context} context
 * @param {Card} card
 */
function request(context, card) {
  const { child } = context;
  if (isNextCard(context, card)) return gettext("Next card! %(name)s, where shall we meet?");
  if (!card.choices[child]) return gettext("%(name)s, where shall we meet?");
  if (isDisputed(card)) return gettext("%(name)s, talk to your friends and agree!");
  return gettext("%(name)s, wait for your friends.");
}

/** @type {Screen<Scene>} */
export const agree = {
  actor: chooser,
  page(context) {
    const { table, scene, held, acting, child } = context;
    const card = cardAtHand(context);
    const badges = card.colours.flatMap((colour) => {
      const square = card.choices[colour];
      return square ? [badge(scene, card, colour, square)] : [];
    });
    /** @type {Page} */
    const page = {
      line: gettext("Your friends are choosing where to meet."),
      picture: ownIcon("talk"),
      help: () => [
        [
          [ownIcon("talk"), towerPicture(card.colours)],
          gettext("Talk together: where will you build this tower?"),
        ],
        keysTip(context) ?? [
          [silverSquare(), glow()],
          gettext("Tap a picture on the board, then tap it again."),
        ],
        [[chip(child), footsteps(5)], gettext("The numbers say how far each of you has to go.")],
        [
          card.colours.slice(0, 3).map((it) => vote(picture("square-boat"), chip(it))),
          gettext("You must all choose the same picture."),
        ],
      ],
      score: () => [nowAndNext(context), debate(context, card)],
      markers: badges,
    };
    if (!acting) return page;
    const choices = squaresOffered(context, card).map((it) => squareChoice(context, card, it));
    const picking = new Picking(context, choices);
    const { shown } = picking;
    /** @type {Marker[]} */
    const rings = choices.map(({ square = "" }) => {
      const chosen = square === shown?.square;
      return { kind: "landing", square, colour: child, chosen, faint: shown && !chosen };
    });
    return {
      ...page,
      about: child,
      subject: `agree-${scene.cards.indexOf(card)}-${child}`,
      line: naming(request(context, card), table, child),
      picture: isNextCard(context, card) ? icon("cards") : page.picture,
      list: () => choices.map((choice) => picking.button(choice)),
      main: picking.main(gettext("Tap a picture")),
      others: whoIsIt(
        context,
        held.filter((colour) => card.colours.includes(colour)),
      ),
      markers: [...rings, ...badges, ...(shown?.markers ?? [])],
      targets: picking.targets,
    };
  },
};

/**
 * However few the choices, the friends' squares are among them, or the trio could never agree.
 * @param {Context} context
 * @param {Card} card
 */
function squaresOffered(context, card) {
  const { scene, child } = context;
  const index = scene.cards.indexOf(card);
  const chosen = Object.values(card.choices);
  const all = scene.options.filter(({ action }) => action.by === child && action.card === index);
  const few = offered(context).filter((option) => all.includes(option));
  if (few.length === 0) return all;
  return all.filter(
    (option) => few.includes(option) || chosen.includes(option.action.square ?? ""),
  );
}
