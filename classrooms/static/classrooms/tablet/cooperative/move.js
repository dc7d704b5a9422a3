// A move in the cooperative game: the mover may give the roll, and the others suggest or ask.

import { chip } from "../../../games/blocks.js";
import { el } from "../../../site/js/dom.js";
import { gettext, interpolate, pgettext } from "../../../site/js/i18n.js";
import { named } from "../../../site/js/names.js";
import { movesAmong, offered } from "../offers.js";
import { button, glow, icon } from "../parts.js";
import { keysTip, listIsShown } from "../picking.js";
import { faceOf, nameOf, naming, portrait, whoIsIt } from "../players.js";
import {
  awaited,
  awaitedHere,
  givingTips,
  landings,
  moveChoice,
  movePage,
  watchingPage,
} from "../screens/turn.js";

/** @import { CooperativeScene as Scene } from "../../../games/types.js" */
/** @import { Choice, Colour, Marker, Option, Page, Screen, Tip } from "../types.js" */
/** @typedef {import("../types.js").Context<Scene>} Context */

/**
 * @param {Context} context
 * @returns {Marker[]}
 */
function suggestions({ table }) {
  return table.talk.suggestions.map(({ by, to }) => {
    return { kind: "suggestion", square: to, colour: by, face: faceOf(table, by) };
  });
}

/**
 * @param {Context} context
 * @param {Option} gift
 * @returns {Choice}
 */
function giftChoice({ table, scene, child, act }, { action, effect }) {
  const friend = /** @type {Colour} */ (action.to);
  const asks = table.talk.asks.includes(friend);
  const reaches = effect && !scene.needed.includes(child);
  const label = asks
    ? gettext("Give the roll to %(name)s, who is asking for it")
    : gettext("Give the roll to %(name)s");
  return {
    key: `give-${scene.version}-${friend}`,
    label: () => interpolate(label, { name: nameOf(table, friend) }),
    face: () => [
      portrait(table, friend),
      asks && el("span", { class: "asking" }, icon("hand")),
      !asks && reaches && el("span", { class: "reaches" }, icon("star")),
    ],
    confirm: [icon("give"), chip(friend), pgettext("pupil", "Give")],
    take: () => act(action),
  };
}

/**
 * When no tower needs the mover: the gift to whoever asks, else to whoever it takes furthest.
 * @param {Context} context
 */
function handiestGift({ table, scene, child }) {
  const gifts = scene.options.filter(({ action }) => action.do === "give");
  if (!gifts.length || scene.needed.includes(child)) return undefined;
  const far = (/** @type {Option} */ { action, effect, steps = 99 }) =>
    table.talk.asks.some((it) => it === action.to) ? -1 : effect ? 0 : steps;
  return gifts.sort((one, other) => far(one) - far(other))[0];
}

/**
 * @param {Context} context
 * @param {boolean} forced
 * @param {boolean} prompted
 */
function moverLine({ table, scene, child }, forced, prompted) {
  if (scene.turn !== child) {
    const names = { giver: nameOf(table, scene.turn), name: nameOf(table, child) };
    return named(gettext("A gift from %(giver)s! %(name)s, where will you go?"), names);
  }
  if (!forced && !prompted) return undefined;
  const line = prompted
    ? gettext("No tower needs your colour now. %(name)s, help a friend!")
    : gettext("%(name)s, give your roll to a friend!");
  return naming(line, table, child);
}

/**
 * What the child has picked for this roll, and not for an earlier one.
 * @param {import("../types.js").Situation} situation
 */
export function ownPick({ notes: { picked }, scene }) {
  return picked?.includes(`-${scene.version}-`) ? picked : undefined;
}

/**
 * @param {Context} context
 * @returns {Page}
 */
function moverPage(context) {
  const { table, scene, notes } = context;
  const handiest = handiestGift(context);
  const few = offered(context);
  const asked = (/** @type {string | undefined} */ to) => table.talk.asks.some((it) => it === to);
  const forced = movesAmong(few).length === 0;
  // The youngest have one thing to decide at a time, unless a friend asks.
  const shown = scene.first_steps && !forced ? [] : few;
  const gifts = scene.options
    .filter((it) => it.action.do === "give")
    .filter((it) => shown.includes(it) || asked(it.action.to) || it === handiest)
    .map((gift) => ({ ...giftChoice(context, gift), likely: gift === handiest }));
  // It is as good as picked until the child picks something else for this roll.
  const picked = ownPick(context) ?? gifts.find(({ likely }) => likely)?.key;
  const { picking, ...page } = movePage({ ...context, notes: { ...notes, picked } }, gifts);
  const giving = Boolean(handiest) && !picking.shown?.square;
  const markers = (page.markers ?? []).map((it) => (giving ? { ...it, faint: true } : it));
  const row = el(
    "div",
    {
      class: "gifts",
      role: "group",
      "aria-label": gettext("Give the roll"),
      "data-forced": forced || Boolean(handiest),
    },
    el("p", { "aria-hidden": true }, icon("give"), gettext("Give the roll")),
    gifts.map((gift) => picking.button(gift)),
  );
  return {
    ...page,
    line: moverLine(context, forced, Boolean(handiest)) ?? page.line,
    help: () => [...page.help(), ...helpingTips(context)],
    others: gifts.length > 0 && row,
    othersLabel: gettext("Give the roll"),
    markers: [...markers, ...suggestions(context)],
  };
}

/**
 * @param {Context} context
 * @returns {Tip[]}
 */
function helpingTips(context) {
  const { child } = context;
  /** @type {Tip} */
  const aim = [
    [chip(child), icon("next"), icon("tower")],
    gettext("Head for a tower that needs your colour."),
  ];
  return [aim, ...givingTips(context)];
}

/**
 * @param {Context} context
 * @param {Colour} by
 */
function askButton({ table, scene, send }, by) {
  return button(
    `ask-${by}`,
    () => send({ do: "ask", game: scene.id, version: scene.version, by }),
    { class: "ask", "aria-pressed": table.talk.asks.includes(by) },
    portrait(table, by),
    icon("tower"),
    el(
      "span",
      { class: "visually-hidden" },
      naming(gettext("%(name)s can reach a tower."), table, by),
    ),
    el("span", { class: "words" }, gettext("Ask for the roll")),
    icon("hand"),
  );
}

/**
 * @param {Context} context
 * @returns {Page}
 */
function teammatePage(context) {
  const { table, scene, held, child: by, send } = context;
  const mover = awaited(scene);
  const moves = held.length ? movesAmong(scene.options) : [];
  const ideas = moves.map((move) => {
    const { from = "", to = "" } = move.action;
    const tap = () => send({ do: "suggest", game: scene.id, version: scene.version, by, from, to });
    const { key, label, face } = moveChoice(context, move);
    const mine = table.talk.suggestions.some(
      (it) => it.by === by && it.from === from && it.to === to,
    );
    const attributes = {
      class: "choice",
      "aria-label": interpolate(gettext("Suggest: %(move)s"), { move: label() }),
      "aria-pressed": mine,
    };
    return {
      square: to,
      colour: mover,
      tap,
      button: button(`suggest-${key}`, tap, attributes, listIsShown() && face()),
    };
  });
  const couldJoin = held.filter((colour) =>
    scene.options.some(({ action, effect }) => action.to === colour && effect === "joins"),
  );
  const byKey = keysTip(context) && gettext("An idea? Choose a move.");
  return {
    ...watchingPage(context),
    help: () => [
      [
        [portrait(table, by), glow()],
        byKey ?? gettext("Have an idea? Tap a square to show it to your friend."),
      ],
      [
        [icon("hand"), icon("tower")],
        gettext("If this roll takes you to a tower, you can ask for it."),
      ],
    ],
    aside:
      ideas.length > 0 &&
      el("p", { class: "hint" }, icon("eye"), byKey ?? gettext("An idea? Tap a square.")),
    list: () => ideas.map((idea) => idea.button),
    others: [
      couldJoin.length > 0 &&
        el(
          "div",
          { class: "asks" },
          couldJoin.map((it) => askButton(context, it)),
        ),
      ideas.length > 0 && whoIsIt(context),
    ],
    markers: [
      ...landings(moves, mover).map((it) => ({ ...it, faint: true })),
      ...suggestions(context),
    ],
    targets: ideas,
  };
}

/** @type {Screen<Scene>} */
export const move = {
  actor: awaitedHere,
  page: (context) => (context.acting ? moverPage(context) : teammatePage(context)),
};
