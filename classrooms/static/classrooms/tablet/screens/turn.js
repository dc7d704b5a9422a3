// A turn, as both games have it: roll, then move.

import { chip } from "../../../games/blocks.js";
import { dieFace } from "../../../games/die.js";
import { el } from "../../../site/js/dom.js";
import { gettext, interpolate, pgettext } from "../../../site/js/i18n.js";
import { movesAmong, offered, suggesters } from "../offers.js";
import { button, footsteps, glow, icon, ownIcon } from "../parts.js";
import { Picking, keysTip } from "../picking.js";
import { nameOf, naming, ownButton, portrait } from "../players.js";
import { moveFace, moveLabel } from "./moves.js";

/** @import { Face } from "../../../games/types.js" */
/** @import { Choice, Colour, Context, Marker, Option, Page, Scene, Situation, Tip } from "../types.js" */

/** @param {Situation} situation */
export function awaitedHere({ scene, held }) {
  return held.find((colour) => colour === scene.player);
}

/** @param {Scene} scene */
export function awaited(scene) {
  return scene.player ?? scene.turn;
}

/** @returns {Tip} */
function sixTip() {
  return [[dieFace(6), icon("next"), dieFace(null)], gettext("After a six, you may roll again.")];
}

/**
 * @param {import("../types.js").Context<Scene & {helping: boolean}>} context
 * @returns {Tip[]}
 */
export function givingTips({ table, scene, child }) {
  if (!scene.helping) return [];
  const friend = scene.seats.find(({ colour }) => colour !== child)?.colour ?? child;
  const giving = [dieFace(3), icon("give"), portrait(table, friend)];
  return [[giving, gettext("You can give your roll to a friend who needs it.")]];
}

/**
 * @param {Context} context
 * @param {(() => Tip) | null} [faceTip] Explains the die's special face, if it has one.
 * @returns {Page}
 */
export function rollPage(context, faceTip = sixTip) {
  const { table, scene, acting, child, act } = context;
  const about = awaited(scene);
  /** @type {Page["help"]} */
  const help = () => [
    [[dieFace(null), ownIcon("finger")], gettext("When it is your go, tap the die.")],
    [[dieFace(3), footsteps(3)], gettext("The dots say how many squares your block moves.")],
    ...(faceTip ? [faceTip()] : []),
  ];
  const picture = dieFace(null);
  if (!acting) {
    return { about, help, picture, line: naming(gettext("%(name)s is rolling."), table, about) };
  }
  const stop = scene.options.find(({ action }) => action.do === "stop");
  const line = stop ? gettext("A six! Roll again, %(name)s?") : gettext("%(name)s, roll the die!");
  return {
    about,
    help,
    picture,
    subject: `roll-${scene.version}`,
    line: naming(line, table, about),
    main: ownButton(
      context,
      `roll-${scene.version}`,
      () => act({ do: "roll", by: child }),
      el("span", { class: "throw" }, dieFace(null)),
      pgettext("pupil", "Roll"),
    ),
    others:
      stop &&
      button("stop", () => act(stop.action), {}, icon("stop"), pgettext("pupil", "No, thank you")),
  };
}

/**
 * @param {Option[]} moves
 * @param {Colour} colour
 * @param {string} [chosen]
 * @returns {Marker[]}
 */
export function landings(moves, colour, chosen) {
  const effects = new Map(moves.map(({ action, effect }) => [action.to ?? "", effect]));
  return [...effects].map(([square, effect]) => {
    const faint = chosen !== undefined && square !== chosen;
    return { kind: "landing", square, colour, effect, chosen: square === chosen, faint };
  });
}

/**
 * @param {Context} context
 * @param {Option} move
 * @returns {Choice}
 */
export function moveChoice({ table, scene, board, act }, move) {
  const friends = suggesters(table, move);
  const { from = "", to = "" } = move.action;
  const colour = awaited(scene);
  return {
    key: `move-${scene.version}-${from}-${to}`,
    label: () =>
      [
        moveLabel(move, board, table),
        ...friends.map((it) =>
          interpolate(gettext("%(name)s suggests it."), { name: nameOf(table, it) }),
        ),
      ].join(" "),
    face: () => [
      ...moveFace(move, board),
      friends.length > 0 &&
        el(
          "span",
          { class: "suggesters" },
          friends.map((it) => portrait(table, it)),
        ),
    ],
    confirm: [icon("check"), pgettext("pupil", "Go!")],
    take: () => act(move.action),
    square: to,
    rank: move.effect || friends.length ? -1 : 0,
    markers: [
      { kind: "origin", square: from, colour, chosen: true },
      { kind: "path", square: from, path: move.path ?? [], colour },
    ],
  };
}

/**
 * @param {Context} context
 * @returns {Tip[]}
 */
function moveHelp(context) {
  const byKey = keysTip(context);
  if (byKey) return [byKey];
  const block = () => chip(context.child);
  return [
    [[block(), ownIcon("steps"), glow()], gettext("Tap a glowing square to see the way there.")],
    [[glow(), icon("next"), block()], gettext("Tap it again, and your block goes.")],
  ];
}

/**
 * @param {Context} context
 * @returns {Page}
 */
export function watchingPage(context) {
  const { table, scene } = context;
  const about = awaited(scene);
  return {
    about,
    line: naming(gettext("%(name)s is moving."), table, about),
    picture: dieFace(/** @type {Face} */ (scene.roll)),
    help: () => moveHelp(context),
  };
}

/**
 * @param {Context} context
 * @param {Choice[]} [alternatives] Other things to do with the roll, shown as lesser buttons.
 * @returns {Page & {picking: Picking}}
 */
export function movePage(context, alternatives = []) {
  const { table, child } = context;
  const moves = movesAmong(offered(context));
  const choices = moves.map((move) => moveChoice(context, move));
  const picking = new Picking(context, [...choices, ...alternatives]);
  const { picked, shown } = picking;
  const rivals = choices.filter(({ square }) => square === picked?.square);
  const nextRival = () => rivals[(rivals.findIndex((it) => it === picked) + 1) % rivals.length];
  const swap = button(
    "other-block",
    () => picking.tap(nextRival()),
    { class: "for-fingers", "aria-label": gettext("Use my other block") },
    chip(child),
    ownIcon("swap"),
  );
  return {
    ...watchingPage(context),
    picking,
    subject: `move-${context.scene.version}`,
    line: naming(gettext("%(name)s, where will you go?"), table, child),
    list: () => choices.map((choice) => picking.button(choice)),
    main: [
      picking.main(moves.length ? gettext("Tap a glowing square") : gettext("Tap a friend")),
      rivals.length > 1 && swap,
    ],
    markers: [...(shown?.markers ?? []), ...landings(moves, child, shown?.square)],
    targets: picking.targets,
  };
}
