// The team's challenge: a jar of dice, from which each roll takes one.

import { svg, use } from "../site/js/dom.js";
import { gettext, interpolate, ngettext } from "../site/js/i18n.js";
import { counter } from "./blocks.js";
import { VIEW } from "./cards.js";

/** @import { CooperativeScene as Scene } from "./types.js" */

const INSIDE = { left: 17, floor: 130, width: 76, height: 84 };

/** @param {Scene} scene */
export function challengeWords({ challenge, cards, undrawn }) {
  const values = { towers: cards.length + undrawn, rolls: challenge?.rolls ?? 0 };
  return interpolate(gettext("Challenge: %(towers)s towers in %(rolls)s rolls"), values);
}

/** @param {NonNullable<Scene["challenge"]>} challenge */
export function leftWords({ left }) {
  if (left <= 0) return gettext("The jar is empty. Keep building!");
  const sentence = ngettext("%(left)s roll is in the jar.", "%(left)s rolls are in the jar.", left);
  return interpolate(sentence, { left });
}

/**
 * The size of a card. Once empty it holds a tower, since play goes on.
 * @param {NonNullable<Scene["challenge"]>} challenge
 */
export function jar(challenge) {
  const { rolls, left } = challenge;
  const columns = Math.ceil(Math.sqrt((rolls * INSIDE.width) / INSIDE.height));
  const size = INSIDE.width / columns;
  const dice = Array.from({ length: Math.max(0, left) }, (_, n) => ({
    x: (INSIDE.left + size * ((n % columns) + 0.5)).toFixed(1),
    y: (INSIDE.floor - size * (Math.floor(n / columns) + 0.5)).toFixed(1),
  }));
  const half = (size * 0.42).toFixed(1);
  const side = 2 * Number(half);
  const faces = dice.map(({ x, y }) => `M${x} ${y}m-${half}-${half}h${side}v${side}h-${side}z`);
  return svg(
    "svg",
    { class: "game-card jar", viewBox: VIEW, role: "img", "aria-label": leftWords(challenge) },
    svg("path", {
      class: "glass",
      d: "M28 22v6Q10 32 10 50v72q0 15 15 15h60q15 0 15-15V50q0-18-18-22v-6z",
    }),
    svg("path", { class: "dice", d: faces.join("") }),
    svg("path", { class: "pips", d: dice.map(({ x, y }) => `M${x} ${y}h0`).join("") }),
    svg("rect", { class: "lid", x: 22, y: 10, width: 66, height: 15, rx: 6 }),
    left > 0
      ? counter(left, { x: 55, y: 23 }, 21)
      : use("icon-tower", { x: 20, y: 52, width: 70, height: 70 }),
  );
}
